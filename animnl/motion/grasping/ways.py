"""Ways: the alternative places for one hand, or for both at once, among which a search chooses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from animnl.model.geometry import Array, Indices, Pose
from animnl.motion.walking.footing import Side
from animnl.world.rigid import applied, inverse, shift

FIRM = 9.0
"""The weight of a hand's orientation when it matters."""

_FOR_EACH_HAND = ("poses", "points", "backs", "fingers", "opened")
_ARRAYS = (*_FOR_EACH_HAND, "objects", "costs")


@dataclass(frozen=True, eq=False)
class HandGoal:
    """Where a hand is wanted. `point`, in its frame, must arrive; the orientation is wanted by `firmness`.

    `back` is the way by which it came and will leave, in its frame, with its fingers `opened`.
    """

    world_from_hand: Pose
    point: Array
    back: Array
    fingers: Array
    opened: Array
    firmness: float = FIRM
    weight: float = 100.0

    @property
    def position(self) -> Array:
        return applied(self.world_from_hand, self.point)

    def moved(self, delta: Pose) -> "HandGoal":
        return replace(self, world_from_hand=delta @ self.world_from_hand)

    def stood_off(self, offset: Array) -> "HandGoal":
        """A loose goal a little way off, by an offset in the hand's frame."""
        return replace(
            self, world_from_hand=self.world_from_hand @ shift(offset), firmness=self.firmness / 3, weight=30.0
        )


@dataclass(frozen=True, eq=False)
class Ways:
    """N alternatives for H hands. The first five arrays lead with (N, H), and mirror the fields of `HandGoal`."""

    sides: tuple[Side, ...]
    poses: Pose
    points: Array
    backs: Array
    fingers: Array
    opened: Array
    objects: Pose
    """(N, 4, 4): where the thing in the hand then is."""
    costs: Array
    carries: bool = False
    """Whether the first hand brings the thing there, rather than finds it there."""

    def __len__(self) -> int:
        return len(self.costs)

    def goals(self, n: int) -> dict[Side, HandGoal]:
        return {
            side: HandGoal(*(getattr(self, name)[n, h] for name in _FOR_EACH_HAND)) for h, side in enumerate(self.sides)
        }

    def hand_from_object(self) -> Pose:
        """For the first hand, shape (N, 4, 4)."""
        return inverse(self.poses[:, 0]) @ self.objects

    def picked(self, which: Indices) -> "Ways":
        return replace(self, **{name: getattr(self, name)[which] for name in _ARRAYS})

    def dearer(self, extra: Array | float) -> "Ways":
        return replace(self, costs=self.costs + extra)

    def moved(self, deltas: Pose) -> "Ways":
        """Every way under each of M transforms: M times N ways."""
        tiled = self.picked(np.tile(np.arange(len(self)), len(deltas)))
        each = np.repeat(deltas, len(self), axis=0)
        return replace(tiled, poses=each[:, None] @ tiled.poses, objects=each @ tiled.objects)


def way_of(goals: dict[Side, HandGoal], world_from_object: Pose) -> Ways:
    """Just one way."""
    rows = [(goal.world_from_hand, goal.point, goal.back, goal.fingers, goal.opened) for goal in goals.values()]
    poses, points, backs, fingers, opened = (np.array(column)[None] for column in zip(*rows, strict=True))
    return Ways(tuple(goals), poses, points, backs, fingers, opened, world_from_object[None], np.zeros(1))


def merged(several: Sequence[Ways]) -> Ways:
    """All the alternatives of several sets for the same hands."""
    arrays: dict[str, Any] = {name: np.concatenate([getattr(ways, name) for ways in several]) for name in _ARRAYS}
    return replace(several[0], **arrays)


def paired(a: Ways, b: Ways, first: Indices, second: Indices) -> Ways:
    """Two hands at once: way `first[k]` of `a` with way `second[k]` of `b`."""
    a, b = a.picked(first), b.picked(second)
    both: dict[str, Any] = {name: np.hstack([getattr(a, name), getattr(b, name)]) for name in _FOR_EACH_HAND}
    return replace(a, sides=a.sides + b.sides, costs=a.costs + b.costs, **both)
