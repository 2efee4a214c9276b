"""Stances: where the feet are, and whether the body stands, squats, kneels or rises on its toes."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from animnl.model.geometry import Array
from animnl.motion.solving import residuals
from animnl.motion.solving.manikin import Manikin, goal
from animnl.motion.walking.footing import SIDES, Foot, Footing, foot_pose, forward, leftward
from animnl.motion.walking.legs import place_leg
from animnl.world.rigid import applied

Mode = Literal["stand", "tiptoe", "squat", "kneel"]
MODES: tuple[Mode, ...] = ("stand", "tiptoe", "squat", "kneel")


@dataclass(frozen=True)
class _Form:
    """A mode's ideal: degrees, and lengths as shares of the height of the standing hips."""

    hips: float
    back: float
    pitch: float
    bend: float
    heels: tuple[float, float]


_FORMS: dict[Mode, _Form] = {
    "stand": _Form(hips=1.0, back=-0.02, pitch=2, bend=2, heels=(0, 0)),
    "tiptoe": _Form(hips=1.07, back=-0.09, pitch=0, bend=0, heels=(32, 32)),
    "squat": _Form(hips=0.58, back=0.1, pitch=28, bend=14, heels=(14, 14)),
    "kneel": _Form(hips=0.5, back=0.02, pitch=10, bend=8, heels=(0, 68)),
}
_KNEEL_FEET = ((0.16, 0.2), (-0.11, -0.49))
"""The left and right ankles, to the left of the hips and before them. The right knee goes down."""


@dataclass(frozen=True)
class Stance:
    """A mode at a floor point. At a `yaw` of zero the body faces -Y."""

    mode: Mode
    x: float
    y: float
    yaw: float

    @property
    def point(self) -> Array:
        return np.array([self.x, self.y])

    @property
    def ahead(self) -> Array:
        return np.append(forward(self.yaw), 0.0)


@dataclass(frozen=True, eq=False)
class Base:
    """All that a stance asks of the solver."""

    footing: Footing

    reference: Array
    goals: Array
    support: Array


@lru_cache(maxsize=512)
def base_of(manikin: Manikin, stance: Stance) -> Base:
    body, form, scale = manikin.body, _FORMS[stance.mode], float(manikin.relaxed[2])
    ahead, left = forward(stance.yaw), leftward(stance.yaw)
    footing = Footing.square(body, stance.x, stance.y, stance.yaw)
    if stance.mode == "kneel":
        points = [stance.point + scale * (across * left + along * ahead) for across, along in _KNEEL_FEET]
        footing = Footing(*(Foot(float(x), float(y), stance.yaw) for x, y in points))

    q, index = manikin.relaxed.copy(), body.skeleton.index
    q[:3] = (*(stance.point - form.back * scale * ahead), form.hips * scale)
    q[[index("yaw"), index("pitch"), index("spine_bend")]] = footing.yaw, *np.radians([form.pitch, form.bend])
    pitches, goals, soles = np.radians(form.heels), [], []
    for side, pitch in zip(SIDES, pitches, strict=True):
        pose, toes = foot_pose(body, side, footing.foot(side), float(pitch))
        place_leg(body, q, side, pose, toes)
        goals.append(manikin.foot_goals(side, pose))
        ball = applied(pose, body.skeleton.offsets[manikin.bone(f"{side}Toes")])[:2]
        soles.append(ball - ahead * (0.02 if pitch else 0.08) * scale)
    radius = 0.03 if pitches.all() else 0.045
    if stance.mode == "kneel":
        knee = manikin.bone("rightLowerLeg")
        height = float(np.linalg.norm(body.skeleton.sites["right_knee"][1])) + 0.003
        goals.append(goal(residuals.HEIGHT, knee, np.zeros(3), (0, 0, height), 40.0))
        soles[1], radius = stance.point - 0.06 * scale * (left + ahead), 0.11
    return Base(footing, q, np.concatenate(goals), np.array([*soles[0], *soles[1], radius]))
