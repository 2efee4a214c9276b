"""The parameters of a posture in their order, each with its range in degrees. docs/bodies.md gives the sources."""

from math import inf

SIDES = ("left", "right")
FINGERS = ("index", "middle", "ring", "little")

_TRUNK = {
    "x": (-inf, inf),
    "y": (-inf, inf),
    "z": (-inf, inf),
    "yaw": (-inf, inf),
    "pitch": (-30, 85),
    "roll": (-30, 30),
    "spine_bend": (-25, 75),
    "spine_side": (-35, 35),
    "spine_twist": (-45, 45),
    "neck_bend": (-45, 45),
    "neck_side": (-45, 45),
    "neck_twist": (-70, 70),
}
_LIMBS = {
    "clavicle_raise": (-8, 35),
    "clavicle_forward": (-20, 25),
    "shoulder_flex": (-60, 167),
    "shoulder_abduct": (-45, 145),
    "shoulder_twist": (-90, 70),
    "elbow_flex": (0, 150),
    "forearm_twist": (-80, 80),
    "wrist_flex": (-70, 80),
    "wrist_deviate": (-30, 20),
    "hip_flex": (-25, 130),
    "hip_abduct": (-30, 45),
    "hip_twist": (-45, 45),
    "knee_flex": (0, 155),
    "ankle_flex": (-50, 40),
    "ankle_roll": (-20, 30),
    "toes_flex": (-10, 80),
}
_HAND = {"thumb_oppose": (0, 100), "thumb_close": (0, 45), "thumb_curl": (0, 65)} | {
    f"{finger}_{joint}": limits for finger in FINGERS for joint, limits in (("knuckle", (-15, 90)), ("curl", (0, 100)))
}

RANGES: dict[str, tuple[float, float]] = _TRUNK | {
    f"{side}_{name}": limits for group in (_LIMBS, _HAND) for side in SIDES for name, limits in group.items()
}
