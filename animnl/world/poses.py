"""Rigid transforms, and the boxes that bound things."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import cos, sin, tau

import numpy as np

from animnl.model.geometry import Array, Collider, Joint, Pose

_CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))


def shift(offset: Sequence[float] | Array) -> Pose:
    pose = np.eye(4)
    pose[:3, 3] = offset
    return pose


def spin(axis: Sequence[float], angle: float) -> Pose:
    """A right-handed turn of `angle` radians about a unit `axis` through the origin (Rodrigues' formula)."""
    x, y, z = axis
    cross = np.array([[0.0, -z, y], [z, 0.0, -x], [-y, x, 0.0]])
    pose = np.eye(4)
    pose[:3, :3] += sin(angle) * cross + (1 - cos(angle)) * cross @ cross
    return pose


def inverse(pose: Pose) -> Pose:
    result = np.eye(4)
    result[:3, :3] = pose[:3, :3].T
    result[:3, 3] = -pose[:3, :3].T @ pose[:3, 3]
    return result


def moved(pose: Pose, points: Sequence[float] | Array) -> Array:
    """One point, shape (3,), or many, shape (n, 3), in the frame that `pose` leads to."""
    result: Array = np.asarray(points) @ pose[:3, :3].T + pose[:3, 3]
    return result


def joint_motion(joint: Joint, value: float) -> Pose:
    """parent_from_segment with the joint at `value`."""
    travel = 0.0 if joint.kind == "hinge" else value
    angle = value if joint.kind == "hinge" else tau * value / joint.pitch if joint.kind == "thread" else 0.0
    pose = spin(joint.axis, angle)
    pose[:3, 3] = np.add(joint.origin, np.multiply(joint.axis, travel)) - pose[:3, :3] @ joint.origin
    return pose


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
    return union([moved(pose, bounds.mean(0) + _CORNERS * (bounds[1] - bounds[0]))])


def union(boxes: Iterable[Array]) -> Array:
    """The box round several boxes or sets of points."""
    points = np.concatenate(list(boxes))
    return np.array([points.min(0), points.max(0)])
