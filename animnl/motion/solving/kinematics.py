"""Compiled forward kinematics and Jacobians of a skeleton."""

from typing import NamedTuple

import numpy as np
from numba import njit

from animnl.model.geometry import Array, Indices


class Rig(NamedTuple):
    """A skeleton as plain arrays: B bones, H hinges sorted by bone, and Q parameters led by the hips' x, y, z."""

    parents: Indices
    offsets: Array
    hinge_bone: Indices
    hinge_axis: Array
    hinge_parameter: Indices
    hinge_gain: Array
    chains: Indices
    """(B, H): the hinges that move each bone, then -1."""
    lower: Array
    upper: Array
    mass_shares: Array
    mass_centres: Array


@njit(cache=True)
def forward(rig: Rig, q: Array, poses: Array, axes: Array) -> None:
    """Fill `poses` (B, 3, 4) with each bone's world pose, and `axes` (H, 3) with each hinge's world axis."""
    hinge = 0
    for bone in range(len(rig.parents)):
        parent = rig.parents[bone]
        for i in range(3):
            poses[bone, i, 3] = q[i] if bone == 0 else poses[parent, i, 3]
            for j in range(3):
                if bone == 0:
                    poses[bone, i, j] = 1.0 if i == j else 0.0
                else:
                    poses[bone, i, j] = poses[parent, i, j]
                    poses[bone, i, 3] += poses[parent, i, j] * rig.offsets[bone, j]
        while hinge < len(rig.hinge_bone) and rig.hinge_bone[hinge] == bone:
            x, y, z = rig.hinge_axis[hinge, 0], rig.hinge_axis[hinge, 1], rig.hinge_axis[hinge, 2]
            angle = rig.hinge_gain[hinge] * q[rig.hinge_parameter[hinge]]
            cos, sin = np.cos(angle), np.sin(angle)
            for i in range(3):
                a, b, c = poses[bone, i, 0], poses[bone, i, 1], poses[bone, i, 2]
                axes[hinge, i] = a * x + b * y + c * z
                along = axes[hinge, i] * (1 - cos)
                poses[bone, i, 0] = a * cos + (b * z - c * y) * sin + along * x
                poses[bone, i, 1] = b * cos + (c * x - a * z) * sin + along * y
                poses[bone, i, 2] = c * cos + (a * y - b * x) * sin + along * z
            hinge += 1


@njit(cache=True)
def transform(poses: Array, bone: int, x: float, y: float, z: float, w: float) -> tuple[float, float, float]:
    """A bone's point (`w` 1) or direction (`w` 0) in the world."""
    return (
        poses[bone, 0, 0] * x + poses[bone, 0, 1] * y + poses[bone, 0, 2] * z + poses[bone, 0, 3] * w,
        poses[bone, 1, 0] * x + poses[bone, 1, 1] * y + poses[bone, 1, 2] * z + poses[bone, 1, 3] * w,
        poses[bone, 2, 0] * x + poses[bone, 2, 1] * y + poses[bone, 2, 2] * z + poses[bone, 2, 3] * w,
    )


@njit(cache=True)
def add_gradient(
    rig: Rig,
    poses: Array,
    axes: Array,
    bone: int,
    point: tuple[float, float, float],
    w: float,
    along: tuple[float, float, float],
    row: Array,
) -> None:
    """Add to `row` (Q,) the derivative of `along` . `point`, a world point or direction that moves with `bone`."""
    for i in range(3):
        row[i] += along[i] * w
    for k in range(rig.chains.shape[1]):
        hinge = rig.chains[bone, k]
        if hinge < 0:
            break
        pivot = rig.hinge_bone[hinge]
        x, y, z = (
            point[0] - w * poses[pivot, 0, 3],
            point[1] - w * poses[pivot, 1, 3],
            point[2] - w * poses[pivot, 2, 3],
        )
        row[rig.hinge_parameter[hinge]] += rig.hinge_gain[hinge] * (
            axes[hinge, 0] * (y * along[2] - z * along[1])
            + axes[hinge, 1] * (z * along[0] - x * along[2])
            + axes[hinge, 2] * (x * along[1] - y * along[0])
        )


@njit(cache=True)
def _world_poses(rig: Rig, postures: Array) -> Array:
    poses = np.zeros((len(postures), len(rig.parents), 4, 4))
    own, axes = np.empty((len(rig.parents), 3, 4)), np.empty((len(rig.hinge_bone), 3))
    for k in range(len(postures)):
        forward(rig, postures[k], own, axes)
        for bone in range(len(rig.parents)):
            poses[k, bone, 3, 3] = 1.0
            for i in range(3):
                for j in range(4):
                    poses[k, bone, i, j] = own[bone, i, j]
    return poses


def world_poses(rig: Rig, postures: Array) -> Array:
    """Each bone in the world: shape (..., Q) gives shape (..., B, 4, 4)."""
    flat = np.array(postures, dtype=float).reshape(-1, postures.shape[-1])
    poses: Array = _world_poses(rig, flat).reshape(*postures.shape[:-1], -1, 4, 4)
    return poses
