"""Getting from one key posture to the next, round whatever is between them.

The joints go evenly from one to the other if nothing is in the way. Otherwise the trunk leads or lags, and each arm in
turn takes the shortest of a family of detours that is clear.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

import numpy as np

from animnl.model.geometry import Array, Indices
from animnl.motion.postures.posing import Poser
from animnl.motion.solving.manikin import pose_goals
from animnl.motion.solving.residuals import Volumes
from animnl.motion.solving.solver import LOCKED, NO_SUPPORT, overlaps, solve
from animnl.motion.solving.volumes import ARM, EVERY, only, padded
from animnl.motion.stage import Knot
from animnl.motion.walking.footing import SIDES, Footing, foot_pose

_SHARES = np.array([0, 0.3, 0.5, 0.7, 1])
_SAMPLES = np.column_stack([np.interp(np.linspace(0, 1, 25)[1:-1], _SHARES, row) for row in np.eye(len(_SHARES))])
"""Multiplies a path's five postures to give those at which it is tested."""

# Arm postures to pass through, in degrees: the shoulder's flex, abduct and twist, and the elbow.
_VIAS = np.radians(list(product((-50, -28, -5, 20, 45), (14, 36), (-35, 15), (65, 95, 128))))
_TUCKS = np.radians([(-45, 18, 5, 85), (-25, 16, 10, 125), (25, 30, 20, 130), (5, 40, -10, 60)])
_TIMINGS = np.array([_SHARES, [0, 0.08, 0.25, 0.55, 1], [0, 0.45, 0.75, 0.92, 1], [0, 0, 0, 0.4, 1], [0, 0.6, 1, 1, 1]])
_NUDGES = np.radians([6, 6, 14, 14, 18, 14, 22, 22, 8])
_MOST_NUDGES = 150
_BRUSHING = 0.004


def detour(poser: Poser, footing: Footing, start: Knot, end: Knot, obstacles: Array) -> list[Knot]:
    """The postures to pass through so that the body and what it carries go round things; none if the way is clear."""
    manikin = poser.manikin
    loads = [hold.loads[-1] for hold in poser.holds.values() if hold.loads]
    loads = [replace(load, hand_from_object=end.offsets[load.piece]) for load in loads]
    volumes = manikin.volumes.among(obstacles, loads, [load for load in loads if not poser.holds[load.side].tied])
    straight = start.q + np.outer(_SHARES, end.q - start.q)
    if _bumping(poser, straight, volumes) == 0:
        return []

    trunk = np.setdiff1d(np.arange(manikin.hands["left"].fingers.start), [*manikin.arms.values()])
    paths = start.q[trunk] + _TIMINGS[..., None] * (end.q - start.q)[trunk]
    number, path = _clearest(poser, straight, trunk, paths, only(volumes, EVERY & ~sum(ARM.values())))
    for side in SIDES:
        if not poser.holds[side].tied:
            joints = np.array(manikin.arms[side])
            own = only(volumes, ARM[side])
            path = _clearest(poser, path, joints, _arm_paths(start.q[joints], end.q[joints]), own)[1]
            path = _nudged(poser, path, joints, own)
    if np.array_equal(path, straight):
        return []
    for load in loads:
        path[1:, manikin.hands[load.side].fingers] = end.q[manikin.hands[load.side].fingers]
    offsets = {**start.offsets, **{load.piece: load.hand_from_object for load in loads}}
    pitches = start.pitches + np.outer(_TIMINGS[number], end.pitches - start.pitches)
    return [_eased(poser, footing, Knot(path[k], pitches[k], offsets), volumes) for k in (1, 2, 3)]


def _bumping(poser: Poser, path: Array, volumes: Volumes) -> float:
    """The overlap along a path, past what its end has anyway, summed over its samples."""
    depths = overlaps(poser.manikin.rig, np.vstack([_SAMPLES @ path, path[-1]]), volumes)
    return float(np.maximum(depths - max(_BRUSHING, depths[-1] + 0.002), 0).sum())


def _clearest(
    poser: Poser, path: Array, joints: Indices, options: Iterable[Array], volumes: Volumes
) -> tuple[int, Array]:
    """The first option for some joints that is clear, or else the least bad: its number, and the path with it."""
    best, least = (0, path), np.inf
    for number, option in enumerate(options):
        trial = path.copy()
        trial[:, joints] = option
        if (cost := _bumping(poser, trial, volumes)) + 0.01 < least:
            best, least = (number, trial), cost
            if cost < 0.01:
                break
    return best


def _nudged(poser: Poser, path: Array, joints: Indices, volumes: Volumes) -> Array:
    """Where no detour of the family is clear, a seeded random search near the least bad."""
    rig, random, least = poser.manikin.rig, np.random.default_rng(0), _bumping(poser, path, volumes)
    for _ in range(_MOST_NUDGES):
        if least < 0.01:
            break
        bulge = np.exp(-(((_SHARES[1:-1] - random.uniform(0.2, 0.8)) / 0.25) ** 2))
        trial = path.copy()
        trial[1:-1, joints] += np.outer(bulge, random.normal(0, _NUDGES))
        trial[1:-1] = trial[1:-1].clip(rig.lower, rig.upper)
        if (cost := _bumping(poser, trial, volumes)) + 0.003 < least:
            path, least = trial, cost
    return path


def _arm_paths(start: Array, end: Array) -> Array:
    """Ways for an arm's joints to go, shape (N, 5, 9), shortest first."""
    timed = start + _TIMINGS[..., None] * (end - start)
    ends, vias = (start[2:6], end[2:6]), []
    for share in _SHARES[1:-1]:
        weights = np.column_stack([np.interp(_SHARES, (0, share, 1), row) for row in np.eye(3)])
        vias += [weights @ (ends[0], via, ends[1]) for via in _VIAS]
    vias += [np.array([ends[0], a, (a + b) / 2, b, ends[1]]) for a, b in product(_TUCKS, repeat=2)]
    bent = np.tile(timed[0], (len(vias), 1, 1))
    bent[:, :, 2:6] = vias
    steps = np.diff(bent, axis=1)
    lengths = np.linalg.norm(steps, axis=2).sum(axis=1) + 0.3 * (steps**2).sum(axis=(1, 2))
    order = np.argsort(lengths, kind="stable")
    return np.concatenate([timed, bent[order[:70]], bent[order[70::3]]])


def _eased(poser: Poser, footing: Footing, knot: Knot, volumes: Volumes) -> Knot:
    """The nearest posture with the feet and any tied hand in place, and a little room to spare."""
    manikin, goals = poser.manikin, []
    for side, pitch in zip(SIDES, knot.pitches, strict=True):
        goals.append(manikin.foot_goals(side, foot_pose(manikin.body, side, footing.foot(side), float(pitch))[0]))
        if poser.holds[side].tied:
            kept = poser.as_now(side)
            goals.append(pose_goals(manikin.hands[side].bone, kept.world_from_hand, kept.point, 100.0, kept.firmness))
    stiffness = np.where(manikin.stiffness < LOCKED, 2 * manikin.stiffness, LOCKED)
    roomy = padded(volumes, 0.015, [side for side in SIDES if not poser.holds[side].tied])
    found = solve(manikin.rig, knot.q, knot.q, stiffness, np.concatenate(goals), NO_SUPPORT, roomy, iterations=15)
    return replace(knot, q=found.q)
