"""Smooth curves through evenly spaced samples."""

import numpy as np
from scipy.linalg import solveh_banded

from animnl.model.geometry import Array

_HELD = 1e9


def ease(share: Array | float) -> Array:
    """Rises from 0 at 0 to 1 at 1, and is level outside."""
    share = np.clip(share, 0.0, 1.0)
    return np.asarray(share * share * (3 - 2 * share))


def balanced(pressure: Array, lag: float) -> Array:
    """The path (F, 2) of an inverted pendulum, at rest at both ends, whose centre of pressure best fits `pressure`.

    It minimises |x - lag^2 x'' - pressure|^2, where `lag` is sqrt(height / g) in frames.
    """
    stencil = np.array([-(lag**2), 1 + 2 * lag**2, -(lag**2)])
    shift = pressure - pressure[0]
    padded = np.pad(shift, ((1, 1), (0, 0)), mode="edge")
    bands = _normal_bands(stencil, len(padded))
    right = np.column_stack([np.convolve(column, stencil) for column in shift.T])
    ends = [0, 1, -2, -1]
    bands[-1, ends] += _HELD
    right[ends] += _HELD * padded[ends]
    path: Array = solveh_banded(bands, right)[1:-1] + pressure[0]
    path[[0, -1]] = pressure[[0, -1]]
    return path


def smooth_under(ceiling: Array, first: float, last: float, stiffness: float) -> Array:
    """A curve from rest at `first` to rest at `last` that hugs `ceiling` from below, without its corners.

    It is a Whittaker smoother of that `stiffness`, whose samples weigh more each time that it passes above them.
    """
    target = np.concatenate([[first] * 2, ceiling[1:-1], [last] * 2])
    weights = np.ones(len(target))
    weights[[0, 1, -2, -1]] = _HELD
    bending = stiffness * _normal_bands(np.array([1.0, -2, 1]), len(target))
    for _ in range(8):
        bands = bending.copy()
        bands[-1] += weights
        curve: Array = solveh_banded(bands, weights * target)
        weights[2:-2] *= 1 + np.clip((curve - target)[2:-2] / 0.001, 0, 2)
    return curve[1:-1]


def _normal_bands(stencil: Array, size: int) -> Array:
    """The upper bands of A'A, where A slides a stencil of three along `size` samples."""
    bands = np.zeros((3, size))
    for first in range(3):
        for second in range(first, 3):
            bands[2 - second + first, second : size - 2 + second] += stencil[first] * stencil[second]
    return bands
