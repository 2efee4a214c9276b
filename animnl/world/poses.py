"""How a joint moves a segment, and the boxes that bound things."""

from collections.abc import Iterable
from itertools import product
from math import tau

import numpy as np

from animnl.model.geometry import Array, Collider, Joint, Pose
from animnl.world.rigid import applied, shift, turn

_CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))


def joint_motion(joint: Joint, value: float) -> Pose:
    """parent_from_segment with the joint at `value`."""
    travel = 0.0 if joint.kind == "hinge" else value
    angle = value if joint.kind == "hinge" else tau * value / joint.pitch if joint.kind == "thread" else 0.0
    return shift(np.multiply(joint.axis, travel)) @ turn(joint.axis, angle, joint.origin)


def collider_bounds(collider: Collider, pose: Pose) -> Array:
    """The low and high corners, shape (2, 3), of a box round the collider of an object that is at `pose`."""
    placed = pose @ collider.object_from_collider
    if collider.shape == "capsule":
        radius = collider.size[0] / 2
        half = np.abs(placed[:3, 2]) * max(collider.size[2] / 2 - radius, 0.0) + radius
    else:
        half = np.abs(placed[:3, :3]) @ collider.size / 2
    return np.array([placed[:3, 3] - half, placed[:3, 3] + half])


def moved_bounds(pose: Pose, bounds: Array) -> Array:
    return union([applied(pose, bounds.mean(0) + _CORNERS * (bounds[1] - bounds[0]))])


def union(boxes: Iterable[Array]) -> Array:
    """The box round several boxes or sets of points."""
    points = np.concatenate(list(boxes))
    return np.array([points.min(0), points.max(0)])
