"""Rigid transforms, singly or in stacks of shape (..., 4, 4)."""

import numpy as np
from numpy.typing import ArrayLike

from animnl.model.geometry import Array, Pose

UP = np.array([0.0, 0.0, 1.0])


def unit(vectors: ArrayLike) -> Array:
    array = np.asarray(vectors, dtype=float)
    scaled: Array = array / np.maximum(np.linalg.norm(array, axis=-1, keepdims=True), 1e-12)
    return scaled


def pose_of(rotation: ArrayLike, position: ArrayLike) -> Pose:
    pose = np.zeros((*max(np.shape(rotation)[:-2], np.shape(position)[:-1], key=len), 4, 4))
    pose[..., :3, :3], pose[..., :3, 3], pose[..., 3, 3] = rotation, position, 1
    return pose


def shift(offset: ArrayLike) -> Pose:
    return pose_of(np.eye(3), offset)


def turn(axis: ArrayLike, angle: ArrayLike, through: ArrayLike = (0, 0, 0)) -> Pose:
    """A right-handed turn about a line, by Rodrigues' formula; several angles give a stack."""
    x, y, z = unit(axis)
    cross = np.array([[0.0, -z, y], [z, 0.0, -x], [-y, x, 0.0]])
    rotation = np.eye(3) + np.multiply.outer(np.sin(angle), cross) + np.multiply.outer(1 - np.cos(angle), cross @ cross)
    return pose_of(rotation, np.asarray(through) - rotation @ np.asarray(through))


def inverse(pose: Pose) -> Pose:
    rotation = np.swapaxes(pose[..., :3, :3], -1, -2)
    return pose_of(rotation, -(rotation @ pose[..., :3, 3:])[..., 0])


def rotated(pose: Pose, direction: ArrayLike) -> Array:
    found: Array = (pose[..., :3, :3] @ np.asarray(direction, dtype=float)[..., None])[..., 0]
    return found


def applied(pose: Pose, point: ArrayLike) -> Array:
    return rotated(pose, point) + pose[..., :3, 3]


def basis(first: ArrayLike, second: ArrayLike) -> Array:
    """The rotation whose columns are `first`, what is left of `second` square to it, and their cross product."""
    a = unit(first)
    b = unit(np.asarray(second) - a * (a * np.asarray(second)).sum(-1, keepdims=True))
    return np.stack(np.broadcast_arrays(a, b, np.cross(a, b)), axis=-1)


def square_to(direction: ArrayLike) -> Array:
    """Some unit vector at right angles to one direction."""
    return unit(np.cross(np.asarray(direction), np.eye(3)[np.abs(direction).argmin()]))


def round_about(axis: ArrayLike, first: ArrayLike, count: int) -> Array:
    """`count` directions evenly spaced round `axis`, starting from `first`."""
    return rotated(turn(axis, np.arange(count) * 2 * np.pi / count), first)


def angle_between(a: Pose, b: Pose) -> Array:
    trace = (a[..., :3, :3] * b[..., :3, :3]).sum((-1, -2))
    angles: Array = np.arccos(np.clip((trace - 1) / 2, -1, 1))
    return angles
