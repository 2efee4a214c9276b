"""A seeded search for a way through a tight place: two random trees that grow towards each other (RRT-Connect)."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from animnl.model.geometry import Array

_STRIDE, _GRAIN = 0.45, 0.07
_MOST_ROUNDS = 400
_SHORTCUTS = 40


def thread(start: Array, end: Array, low: Array, high: Array, free: Callable[[Array], bool]) -> Array | None:
    """A short polyline (K, N) from `start` to `end`, or None. `free` says whether all of some points (M, N) are."""
    random = np.random.default_rng(0)

    def clear(a: Array, b: Array) -> bool:
        return free(np.linspace(a, b, int(np.linalg.norm(b - a) / _GRAIN) + 2)[1:])

    trees = [_Tree(start), _Tree(end)]
    for number in range(_MOST_ROUNDS):
        growing, other = trees[number % 2], trees[1 - number % 2]
        if not growing.extend(random.uniform(low, high), clear):
            continue
        while other.extend(growing.points[-1], clear):
            if np.allclose(other.points[-1], growing.points[-1]):
                return _shortened([*trees[0].branch()[::-1], *trees[1].branch()[1:]], clear, random)
    return None


class _Tree:
    def __init__(self, root: Array) -> None:
        self.points, self._parents = root[None], [0]

    def extend(self, towards: Array, clear: Callable[[Array, Array], bool]) -> bool:
        apart = np.linalg.norm(self.points - towards, axis=1)
        nearest = int(apart.argmin())
        point = self.points[nearest] + (towards - self.points[nearest]) * _STRIDE / max(apart[nearest], _STRIDE)
        if not clear(self.points[nearest], point):
            return False
        self.points = np.vstack([self.points, point])
        self._parents.append(nearest)
        return True

    def branch(self) -> list[Array]:
        """From the newest point back to the root."""
        numbers = [len(self._parents) - 1]
        while numbers[-1]:
            numbers.append(self._parents[numbers[-1]])
        return list(self.points[numbers])


def _shortened(points: list[Array], clear: Callable[[Array, Array], bool], random: np.random.Generator) -> Array:
    """Drop the corners that are not needed, and draw the rest in towards their neighbours."""
    for _ in range(_SHORTCUTS):
        if len(points) == 2:
            break
        k = int(random.integers(1, len(points) - 1))
        before, after = points[k - 1], points[k + 1]
        drawn = points[k] + ((before + after) / 2 - points[k]) * (random.random(len(before)) < 0.5) * 0.7
        if clear(before, after):
            del points[k]
        elif all(clear(a, b) for a, b in pairwise((before, drawn, after))):
            points[k] = drawn
    return np.array(points)
