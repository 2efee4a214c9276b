"""Leg angles in closed form, for any number of postures at once."""

import numpy as np

from animnl.body.human import Body
from animnl.model.geometry import Array
from animnl.motion.walking.footing import OUTWARD, Side, about


def place_leg(body: Body, q: Array, side: Side, world_from_foot: Array, toes: Array | float) -> None:
    """Set one leg of `q` (..., Q) so that its foot has the given pose, if that is in reach. Limits are not applied.

    The distance from ankle to hip fixes the knee, the hip's bearing in the foot's frame fixes the ankle, and the
    hip takes the turn that is left.
    """
    thigh, shank = _lengths(body, side)
    pelvis, hip = _hip(body, q, side)
    foot = world_from_foot[..., :3, :3]
    x, y, z = np.moveaxis(np.einsum("...ji,...j->...i", foot, hip - world_from_foot[..., :3, 3]), -1, 0)
    knee = np.arccos(np.clip((x * x + y * y + z * z - thigh**2 - shank**2) / (2 * thigh * shank), -1, 1))
    roll = np.arctan2(-x, z)
    flex = np.arctan2(thigh * np.sin(knee), shank + thigh * np.cos(knee)) - np.arctan2(y, np.hypot(x, z))
    turn = np.swapaxes(pelvis, -1, -2) @ foot @ about(1, -roll) @ about(0, flex - knee)
    angles = {
        "hip_flex": np.arctan2(turn[..., 1, 2], turn[..., 2, 2]),
        "hip_abduct": -OUTWARD[side] * np.arcsin(turn[..., 0, 2]),
        "hip_twist": OUTWARD[side] * np.arctan2(turn[..., 0, 1], turn[..., 0, 0]),
        "knee_flex": knee,
        "ankle_flex": flex,
        "ankle_roll": OUTWARD[side] * roll,
        "toes_flex": toes,
    }
    for name, angle in angles.items():
        q[..., body.skeleton.index(f"{side}_{name}")] = angle


def pelvis_height(body: Body, q: Array, side: Side, world_from_foot: Array, knee: Array | float) -> Array:
    """(...): the height of the hips at which that leg's knee is bent by `knee`, with the rest of `q` as it is."""
    thigh, shank = _lengths(body, side)
    apart = _hip(body, q, side)[1] - world_from_foot[..., :3, 3]
    span = thigh**2 + shank**2 + 2 * thigh * shank * np.cos(knee)
    return np.asarray(q[..., 2] - apart[..., 2] + np.sqrt(np.maximum(span - (apart[..., :2] ** 2).sum(-1), 0)))


def _lengths(body: Body, side: Side) -> tuple[float, float]:
    skeleton = body.skeleton
    thigh, shank = (-float(skeleton.offsets[skeleton.bone(side + bone), 2]) for bone in ("LowerLeg", "Foot"))
    return thigh, shank


def _hip(body: Body, q: Array, side: Side) -> tuple[Array, Array]:
    """The pelvis's rotation and the hip joint's place, in the world."""
    skeleton = body.skeleton
    yaw, pitch, roll = (q[..., skeleton.index(name)] for name in ("yaw", "pitch", "roll"))
    pelvis = about(2, yaw) @ about(0, pitch) @ about(1, roll)
    return pelvis, q[..., :3] + pelvis @ skeleton.offsets[skeleton.bone(f"{side}UpperLeg")]
