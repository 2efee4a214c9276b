"""A walk in outline: when each foot lifts, where it lands, and the path of the body above."""

from dataclasses import dataclass

import numpy as np

from animnl.body.human import Body
from animnl.model.animation import FPS
from animnl.model.geometry import Array
from animnl.motion.walking.curves import balanced
from animnl.motion.walking.floor import OPEN, Floor
from animnl.motion.walking.footing import OTHER, OUTWARD, SIDES, Foot, Footing, Side, forward, leftward, wrapped
from animnl.motion.walking.treads import STRIDE, choose_treads

__all__ = ["TRAIL_FRAMES", "Foot", "Footing", "Step", "Steps", "pelvis_point", "plan_steps"]

TRAIL_FRAMES = 3
_GRAVITY = 9.81
_POISE = 0.025
"""How far before the ankles the pelvis stands."""


@dataclass(frozen=True)
class Step:
    """One foot's swing, from `lift` to `land` seconds. Yaws run on without wrapping.

    `behind` is how far it starts behind the `stance` foot, and `ahead` how far it lands before it, in full steps.
    """

    side: Side
    origin: Foot
    target: Foot
    stance: Foot
    lift: float
    land: float
    behind: float
    ahead: float


@dataclass(frozen=True, eq=False)
class Steps:
    """`path` (frames + 1, 2) is the pelvis's X and Y in each frame, and `room` its clearance there."""

    start: Footing
    end: Footing
    steps: tuple[Step, ...]
    path: Array
    room: Array

    @property
    def frames(self) -> int:
        return len(self.path) - 1

    @property
    def seconds(self) -> float:
        return self.frames / FPS

    @property
    def trail(self) -> Array:
        """(K, 2): the path every `TRAIL_FRAMES` frames, from the first to the last."""
        return self.path[::TRAIL_FRAMES]


def plan_steps(
    body: Body, start: Footing, end: Footing, route: Array | None = None, floor: Floor | None = None
) -> Steps:
    """The steps from `start` to `end` along `route` (K, 2), whose ends are moved to their centres; None is straight.

    Given the `floor`, the walker holds the arms in wherever it is tight.
    """
    between = np.empty((0, 2)) if route is None else np.asarray(route)[1:-1]
    treads = choose_treads(body, start, end, np.vstack([start.centre, between, end.centre]))
    if not treads:
        return Steps(start, end, (), pelvis_point(start)[None], np.full(1, OPEN))
    hip = body.measures.hip_height
    lag = float(np.sqrt(hip / _GRAVITY))
    feet = {side: _near_yaw(start.foot(side), start.yaw) for side in SIDES}
    steps: list[Step] = []
    clock = 0.45 * lag
    for side, placement in treads:
        origin, target, stance = feet[side], Foot(*placement.tolist()), feet[OTHER[side]]
        behind, ahead = _lead(stance, origin) / (STRIDE * hip), _lead(target, stance) / (STRIDE * hip)
        lift = clock + _transfer(origin, stance, behind) * lag
        travel = float(np.hypot(target.x - origin.x, target.y - origin.y)) / hip + 0.5 * abs(target.yaw - origin.yaw)
        clock = lift + float(np.interp(travel, (0, 0.6, 1.4, 2.0), (0.95, 1.22, 1.28, 1.7))) * lag
        steps.append(Step(side, origin, target, stance, lift, clock, behind, ahead))
        feet[side] = target
    seconds = clock + (0.6 + _transfer(end.left, end.right, 0.0)) * lag
    times = np.arange(int(np.ceil(seconds * FPS / TRAIL_FRAMES)) * TRAIL_FRAMES + 1) / FPS
    path = balanced(_pressure(body, start, end, steps, times), lag * FPS)
    return Steps(start, end, tuple(steps), path, floor.clearance(path) if floor else np.full(len(path), OPEN))


def pelvis_point(footing: Footing) -> Array:
    """(2,): where the pelvis stands over a footing."""
    return footing.centre + (_POISE + 0.08 * abs(footing.stagger)) * forward(footing.yaw)


def _near_yaw(foot: Foot, yaw: float) -> Foot:
    return foot._replace(yaw=yaw + float(wrapped(foot.yaw - yaw)))


def _lead(foot: Foot, other: Foot) -> float:
    return float(np.subtract(foot[:2], other[:2]) @ forward((foot.yaw + other.yaw) / 2))


def _transfer(origin: Foot, stance: Foot, behind: float) -> float:
    """The time on both feet, in pendulum lags: short in a stride, and long when the weight must cross a wide gap."""
    apart = abs(float(np.subtract(origin[:2], stance[:2]) @ leftward((origin.yaw + stance.yaw) / 2)))
    return 0.4 + 0.7 * apart * (1 - float(np.clip(behind / 0.7, 0, 1)))


def _pressure(body: Body, start: Footing, end: Footing, steps: list[Step], times: Array) -> Array:
    """(F, 2): the centre of pressure, which runs along the standing foot and crosses while both are down."""
    knots, points = [0.0], [pelvis_point(start)]
    for step in steps:
        inside = np.array(step.stance[:2]) - 0.015 * OUTWARD[OTHER[step.side]] * leftward(step.stance.yaw)
        for time, share in ((step.lift, 0.11 * step.behind), (step.land, 0.35 * step.ahead)):
            knots.append(time)
            points.append(inside + (_POISE + share * body.measures.foot_length) * forward(step.stance.yaw))
    # Nobody balances on one foot of a long stance: the body pushes off from it, and falls into it.
    points[1] += 0.4 * OUTWARD[steps[0].side] * start.stagger * forward(start.yaw)
    points[-1] += 0.4 * OUTWARD[steps[-1].side] * end.stagger * forward(end.yaw)
    knots.append((steps[-1].land + times[-1]) / 2)
    points.append(pelvis_point(end))
    return np.column_stack([np.interp(times, knots, column) for column in np.transpose(points)])
