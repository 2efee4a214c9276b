"""A load shifting in the hand: the fingers loosen, and it rides clear of the palm until it is in its new grip."""

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from animnl.model.geometry import Array, Pose
from animnl.motion.grasping.hands import Hand
from animnl.motion.grasping.loads import Load
from animnl.world import collision
from animnl.world.rigid import applied, inverse, shift

_SLIP = 0.025
"""A load that has slipped this many metres is wholly loose."""


def loosened(hand: Hand, load: Load, offsets: Pose, grips: Pose, fingers: Array) -> tuple[Pose, Array]:
    """Mend F frames of `hand_from_object` and of finger parameters, which go between the firm `grips` (K, 4, 4)."""
    outlines = applied(offsets[:, None], load.outline)
    slips = np.linalg.norm(outlines[:, None] - applied(grips[:, None], load.outline), axis=-1).max(axis=-1).min(axis=1)
    if slips.max() < 0.004 or np.sort(load.extent)[1] < 0.015:
        return offsets, fingers
    looseness = np.minimum(slips / _SLIP, 1.0)
    fingers = fingers + (0.85 * looseness)[:, None] * (hand.closings["fist"].fingers[0] - fingers)
    centres, lifts = hand.centres(fingers), np.zeros(len(offsets))
    for _ in range(6):
        inside = applied(inverse(shift(np.outer(lifts, hand.palmward)) @ offsets)[:, None], centres)
        overlaps = np.where(hand.digits < 1, hand.radii - collision.distances(load.colliders, inside), 0).max(axis=1)
        lifts += np.maximum(overlaps - 0.003, 0)
    lifts = gaussian_filter1d(maximum_filter1d(lifts, 3), 1.0) * np.minimum(2 * looseness, 1.0)
    return shift(np.outer(lifts, hand.palmward)) @ offsets, fingers
