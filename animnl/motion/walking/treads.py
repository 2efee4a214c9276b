"""Where each foot lands on the way from one footing to another.

A course gives the body's place and heading along the route. Each foot in turn goes as far along it as is comfortable
from where the other stands, so that strides, side steps, back steps and pivots all come from one rule.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d

from animnl.body.human import Body
from animnl.model.geometry import Array
from animnl.motion.walking.curves import ease
from animnl.motion.walking.footing import (
    OTHER,
    OUTWARD,
    SIDES,
    TOE_OUT,
    Footing,
    Side,
    beside,
    forward,
    half_stance,
    leftward,
    sole_gap,
    wrapped,
)
from animnl.motion.walking.polyline import length, points_at, resampled

Tread = tuple[Side, Array]
"""A foot and its new placement, whose yaw runs on from the last without wrapping."""

STRIDE = 0.71
"""The longest step forwards, in hip heights."""
_BACK, _ASIDE = 0.45, 0.38
_OPENING, _TOE_IN = np.radians(60), np.radians(20)
_SHUFFLE, _WALK = 0.6, 1.3
"""Metres: a shorter move never faces along the route, and a longer one always does."""
_SAMPLE = 0.02
_CUT = 0.16


def choose_treads(body: Body, start: Footing, end: Footing, route: Array) -> list[Tread]:
    """The fewest comfortable steps along `route`, as even as they can be."""
    total, turn = length(route), float(wrapped(end.yaw - start.yaw))
    facings = [False] * (total < _WALK) + [True] * (total > _SHUFFLE)
    tracks = [_tracks(body, start, end, _course(start, end, route, along)) for along in facings]
    leftwards = (points_at(route, np.array([0.4]))[0] - route[0]) @ leftward(start.yaw) + 0.2 * turn
    firsts = SIDES if leftwards > 0 else SIDES[::-1]
    trials = [(_tread_along(body, track, first, 1.0), track, first) for track in tracks for first in firsts]
    best, track, first = min(trials, key=lambda trial: len(trial[0]))
    low, high = 0.6, 1.0
    for _ in range(4 if len(best) > 2 else 0):
        effort = (low + high) / 2
        gentler = _tread_along(body, track, first, effort)
        if len(gentler) <= len(best):
            best, high = gentler, effort
        else:
            low = effort
    return best


def _course(start: Footing, end: Footing, route: Array, along: bool) -> Array:
    """(N, 4): x, y, yaw, and how fully the figure is walking. It faces `along` the route, or turns evenly."""
    route = _widened(route)
    total = length(route)
    share = np.linspace(0, 1, int(total / _SAMPLE) + 60)
    gone = share * total
    if not along:
        yaw = start.yaw + share * wrapped(end.yaw - start.yaw)
        return np.column_stack([points_at(route, gone), yaw, np.zeros_like(yaw)])
    margin = min(0.45, total / 2)
    inner = gone.clip(margin, total - margin)
    chords = points_at(route, inner + 0.25) - points_at(route, inner - 0.25)
    heading = np.unwrap(np.arctan2(chords[:, 0], -chords[:, 1]))
    heading += start.yaw + wrapped(heading[0] - start.yaw) - heading[0]
    # The turn waits for the first few centimetres, which take the figure back from whatever it faces.
    leaving, arriving = (1 - ease((part - 0.06) / min(0.55, 0.6 * total)) for part in (gone, total - gone))
    yaw = heading + leaving * (start.yaw - heading[0]) + arriving * wrapped(end.yaw - heading[-1])
    return np.column_stack([points_at(route, gone), yaw, (1 - leaving) * (1 - arriving)])


def _widened(route: Array) -> Array:
    """The route swung wide at its bends, by about as much as a walker's body cuts them."""
    points = resampled(route, _SAMPLE)
    reach = 60
    onward = np.pad(points, ((reach, reach), (0, 0)), mode="reflect", reflect_type="odd")
    cut = gaussian_filter1d(onward, 0.28 / _SAMPLE, axis=0, radius=reach)[reach:-reach]
    return np.asarray(points + gaussian_filter1d(points - cut, 0.1 / _SAMPLE, axis=0, mode="constant"))


def _tracks(body: Body, start: Footing, end: Footing, course: Array) -> dict[Side, Array]:
    """For each foot, the placements (N + 2, 3) that it may use, from its first to its last."""
    tracks = {}
    for side in SIDES:
        middle = beside(course[:, :3], side, half_stance(body) * (1 - 0.25 * course[:, 3]))
        track = np.vstack([start.foot(side), middle, end.foot(side)])
        track[[0, -1], 2] = middle[[0, -1], 2] + wrapped(track[[0, -1], 2] - middle[[0, -1], 2])
        tracks[side] = track
    return tracks


def _tread_along(body: Body, tracks: dict[Side, Array], side: Side, effort: float) -> list[Tread]:
    last = len(tracks[side]) - 1
    at = dict.fromkeys(SIDES, 0)
    treads: list[Tread] = []
    while min(at.values()) < last:
        track, own, other = tracks[side], at[side], at[OTHER[side]]
        nearest = max(own + 1, other)
        choices = np.arange(nearest, min(nearest + int(1.6 / _SAMPLE), last) + 1)
        # The first step and the last full one are shorter, so that the body gathers speed and loses it.
        stride = np.where((choices == last) | (not treads), 0.75, 1.0)
        fits = _comfortable(body, side, track[choices], tracks[OTHER[side]][other], effort, stride)
        # A swing goes straight, so it must be short enough not to cut across a bend.
        chords, halfway = (track[max(own, 1), :2] + track[choices, :2]) / 2, track[(own + choices) // 2, :2]
        fits &= (choices == last) | (choices <= other) | (np.linalg.norm(chords - halfway, axis=1) < _CUT)
        at[side] = int(choices[fits].max(initial=nearest))
        if not np.allclose(track[at[side]], track[own], rtol=0, atol=1e-9):
            treads.append((side, track[at[side]]))
        side = OTHER[side]
    return treads


def _comfortable(
    body: Body, side: Side, placements: Array, stance: Array, effort: float, stride: Array
) -> NDArray[np.bool_]:
    """Which placements are in easy reach of the other foot, on their own side of it and clear of it."""
    hip = body.measures.hip_height
    apart, facing = placements[:, :2] - stance[:2], (placements[:, 2] + stance[2]) / 2
    ahead = (apart * forward(facing)).sum(1)
    aside = (apart * leftward(facing)).sum(1) * OUTWARD[side]
    splay = (placements[:, 2] - stance[2]) * OUTWARD[side]
    strain = (
        (ahead / (hip * np.where(ahead > 0, STRIDE * stride, _BACK))) ** 2
        + (np.maximum(aside - 2 * half_stance(body), 0) / (_ASIDE * hip)) ** 2
        + ((splay - 2 * TOE_OUT) / _OPENING) ** 2
    )
    clear = (aside > 0.6 * half_stance(body)) & (sole_gap(body, placements, stance) > 0.015)
    return np.asarray((strain <= effort**2) & (splay > -_TOE_IN) & clear)
