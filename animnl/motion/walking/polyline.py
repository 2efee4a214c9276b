"""Measuring along a polyline of shape (K, 2)."""

import numpy as np

from animnl.model.geometry import Array


def distances(points: Array) -> Array:
    """How far along the line each of its points lies."""
    return np.append(0.0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum())


def length(points: Array) -> float:
    return float(distances(points)[-1])


def points_at(points: Array, along: Array) -> Array:
    """The places at the distances `along` the line, held at its ends."""
    known = distances(points)
    return np.column_stack([np.interp(along, known, column) for column in points.T])


def resampled(points: Array, spacing: float) -> Array:
    """The same line through even points, at most `spacing` apart."""
    total = length(points)
    return points_at(points, np.linspace(0, total, int(total / spacing) + 2))
