"""Getting from one key posture to the next: a way round what is between them, and the time that it takes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from animnl.model.geometry import Array
from animnl.motion.footing import SIDES, Footing, Side, foot_pose
from animnl.motion.manikin import Manikin, pose_goals
from animnl.motion.posing import Poser
from animnl.motion.residuals import Volumes
from animnl.motion.rigid import angle_between
from animnl.motion.solver import LOCKED, NO_SUPPORT, overlap, solve
from animnl.motion.stage import Knot

# Arms drawn in, in degrees: the shoulder's flex, abduct and twist, and the elbow.
_TUCKED = np.radians([(-22, 16, 12, 122), (-42, 20, 10, 88), (20, 28, 25, 128)])
GAZE_LEAD = 1.4
"""How many times sooner than the hands the head arrives."""

_BRUSHING = 0.005
_FASTEST_TURN = 7.5
"""Radians a second, for any limb."""

_PACES = {"hips": 3.0, "head": 1.8, "leftHand": 1.0, "rightHand": 1.0, "leftLowerArm": 1.0, "rightLowerArm": 1.0}
"""How much longer a metre takes for each bone than for a hand."""


def timing(manikin: Manikin, knots: Sequence[Knot]) -> tuple[Array, float]:
    """The share of the movement at which each knot is passed, and a natural time for it all, in seconds."""
    poses = manikin.poses(np.array([knot.q for knot in knots]))[:, [manikin.bone(name) for name in _PACES]]
    travel = (np.linalg.norm(np.diff(poses[..., :3, 3], axis=0), axis=2) * list(_PACES.values())).max(axis=1)
    turns = (angle_between(poses[:-1], poses[1:]) * [GAZE_LEAD if name == "head" else 1 for name in _PACES]).max(axis=1)
    for k, (a, b) in enumerate(pairwise(knots)):
        turns[k] = max([turns[k], *(0.7 * angle_between(a.offsets[piece], b.offsets[piece]) for piece in a.offsets)])
    efforts = np.maximum(travel, turns / 3.5)
    spans = (efforts + 0.015) ** 0.85
    spans /= spans.sum()
    # The eased movement peaks at 1.875 times its mean speed.
    least = 1.875 * float((turns / spans).max()) / _FASTEST_TURN
    return np.append(0, spans.cumsum()), max(0.2 + 0.85 * float(np.sqrt(efforts.sum())), least)


def detour(poser: Poser, footing: Footing, start: Knot, end: Knot, obstacles: Array) -> list[Knot]:
    """The postures to pass through so that the body and what it carries go round things; none if the way is clear."""
    manikin = poser.manikin
    loads = [hold.loads[-1] for hold in poser.holds.values() if hold.loads]
    loads = [replace(load, hand_from_object=end.offsets[load.piece]) for load in loads]
    volumes = manikin.volumes.among(obstacles, loads, [load for load in loads if not poser.holds[load.side].tied])
    allowed = max(_BRUSHING, overlap(manikin.rig, end.q, volumes) + 0.002)
    best: list[Knot] = []
    least = _bumping(manikin, [start, end], volumes, allowed)
    if least == 0:
        return best
    for sketch in _sketches(poser, start, end):
        vias = [_eased(poser, footing, via, volumes) for via in sketch]
        cost = _bumping(manikin, [start, *vias, end], volumes, allowed)
        if cost + 0.003 < least:
            best, least = vias, cost
            if cost == 0:
                break
    return best


def _bumping(manikin: Manikin, knots: Sequence[Knot], volumes: Volumes, allowed: float) -> float:
    """The overlap along a movement, past what is allowed, summed over samples a few centimetres apart."""
    total = 0.0
    for a, b in pairwise(knots):
        count = int(np.clip(np.abs(b.q - a.q)[: manikin.hands["left"].fingers.start].max() / 0.09, 2, 18))
        for share in np.arange(1, count + 1) / count:
            total += max(overlap(manikin.rig, a.q + share * (b.q - a.q), volumes) - allowed, 0.0)
    return total


def _sketches(poser: Poser, start: Knot, end: Knot) -> Iterator[list[Knot]]:
    """Ways that people go round things, simplest first."""
    manikin = poser.manikin
    ends = manikin.poses(np.array([start.q, end.q]))[..., :3, 3]
    moving = [
        side
        for side in SIDES
        if not poser.holds[side].tied and np.linalg.norm(np.ptp(ends[:, manikin.hands[side].bone], axis=0)) > 0.1
    ]

    def between(trunk: float, arms: float, tucked: Array | None = None, sides: Sequence[Side] = moving) -> Knot:
        q = start.q + trunk * (end.q - start.q)
        for side in moving:
            joints = manikin.arms[side]
            q[joints] = (start.q + arms * (end.q - start.q))[joints]
            if tucked is not None and side in sides:
                q[joints[2:6]] = tucked
        offsets = {piece: end.offsets[piece] if arms >= 0.5 else at for piece, at in start.offsets.items()}
        for side in SIDES:
            if poser.holds[side].loads:
                q[manikin.hands[side].fingers] = (end if arms >= 0.5 else start).q[manikin.hands[side].fingers]
        return Knot(q, start.pitches + trunk * (end.pitches - start.pitches), offsets)

    yield [between(0.5, 0.5)]
    busiest = sorted(moving, key=lambda side: -np.abs(end.q - start.q)[manikin.arms[side]].sum())
    for sides in (busiest[:1], busiest)[: len(busiest)]:
        for tucked in _TUCKED:
            for trunk in (0.5, 0.15, 0.85):
                yield [between(trunk, 0.5, tucked, sides)]
        for first, second in ((0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (2, 0)):
            yield [between(0.1, 0.25, _TUCKED[first], sides), between(0.9, 0.75, _TUCKED[second], sides)]
    yield [between(0.9, 0.1)]
    yield [between(0.1, 0.9)]
    yield [between(share, share) for share in (0.25, 0.5, 0.75)]


def _eased(poser: Poser, footing: Footing, knot: Knot, volumes: Volumes) -> Knot:
    """The nearest posture with the feet and any tied hand in place, and a little room to spare."""
    manikin, goals = poser.manikin, []
    for side, pitch in zip(SIDES, knot.pitches, strict=True):
        goals.append(manikin.foot_goals(side, foot_pose(manikin.body, side, footing.foot(side), float(pitch))[0]))
        if poser.holds[side].tied:
            kept = poser.as_now(side)
            goals.append(pose_goals(manikin.hands[side].bone, kept.world_from_hand, kept.point, 100.0, kept.firmness))
    stiffness = np.where(manikin.stiffness < LOCKED, 2 * manikin.stiffness, LOCKED)
    roomy = manikin.volumes.padded(volumes, 0.025, [side for side in SIDES if not poser.holds[side].tied])
    found = solve(manikin.rig, knot.q, knot.q, stiffness, np.concatenate(goals), NO_SUPPORT, roomy, iterations=15)
    return replace(knot, q=found.q)
