"""Grids of points, from which every part of the skin is made. Only the left half is built; the right mirrors it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

import numpy as np
from numpy.typing import ArrayLike

from animnl.model.geometry import Array, Indices, Pose
from animnl.world.rigid import unit

Weights = Mapping[str, Array]
"""Each bone's share in some points. A limb's bone is named without its side."""


class Paint(IntEnum):
    HOLE = 0
    CLOTH = auto()
    TRIM = auto()
    REFLECTOR = auto()
    WEBBING = auto()
    STEEL = auto()
    LEATHER = auto()
    RUBBER = auto()
    SKIN = auto()
    NAIL = auto()
    LIP = auto()
    CREASE = auto()
    HAIR = auto()
    WHITE = auto()
    IRIS = auto()
    PUPIL = auto()


@dataclass(frozen=True, eq=False)
class Sheet:
    """R by C points in the bind pose. From outside, columns run to the right when rows run up.

    Sheets of one `shell` are joined smoothly wherever their points coincide.
    """

    shell: str
    points: Array
    weights: Weights
    """Each is (R, C)."""
    paints: Indices
    """(R - 1, C - 1): one for each quad."""

    def moved(self, pose: Pose) -> "Sheet":
        return replace(self, points=self.points @ pose[:3, :3].T + pose[:3, 3])

    def flipped(self) -> "Sheet":
        """The same surface facing the other way, for a sheet whose rows run down."""
        weights = {bone: shares[::-1] for bone, shares in self.weights.items()}
        return Sheet(self.shell, self.points[::-1], weights, self.paints[::-1])

    def patch(self, rows: tuple[int, int], columns: tuple[int, int], lift: float, paint: Paint) -> "Sheet":
        """A piece sewn on between those rows and columns, standing `lift` proud."""
        part = np.s_[rows[0] : rows[1] + 1, columns[0] : columns[1] + 1]
        normals = unit(np.cross(np.gradient(self.points, axis=1), np.gradient(self.points, axis=0))[part])
        normals[self.points[part][..., 0] == 0, 0] = 0
        points = np.pad(self.points[part], ((1, 1), (1, 1), (0, 0)), mode="edge")
        points[1:-1, 1:-1] += lift * normals
        weights = {bone: np.pad(shares[part], 1, mode="edge") for bone, shares in self.weights.items()}
        return sheet(f"{self.shell} {rows} {columns}", points, weights, paint)


def sheet(shell: str, points: Array, weights: Weights | str, paint: Paint) -> Sheet:
    """A sheet of one paint. `weights` are broadcast over it, or name the one bone that it follows."""
    rows, columns, _ = points.shape
    shares = {weights: np.ones(1)} if isinstance(weights, str) else weights
    spread = {bone: np.broadcast_to(share, (rows, columns)) for bone, share in shares.items()}
    return Sheet(shell, points, spread, np.full((rows - 1, columns - 1), paint))


def grid(x: ArrayLike, y: ArrayLike, z: ArrayLike) -> Array:
    return np.stack(np.broadcast_arrays(x, y, z), axis=-1).astype(float)


def oval(angles: Array, squareness: ArrayLike = 2.0) -> tuple[Array, Array]:
    """X and Y on a unit superellipse. Angles start at the front (-Y) and go round by the left (+X)."""
    sin, cos, power = np.sin(angles).round(12), np.cos(angles).round(12), np.asarray(squareness)
    radius = (np.abs(sin) ** power + np.abs(cos) ** power) ** (-1 / power)
    return radius * sin, -radius * cos


def rings(table: ArrayLike, angles: Array, squareness: ArrayLike = 2.0) -> Array:
    """Level rings, one for each row of `table`: height, half breadth, and the Y of its front and of its back."""
    z, half, front, back = np.asarray(table, float).T[..., None]
    x, y = oval(angles, squareness)
    return grid(half * x, (front + back) / 2 + (back - front) / 2 * y, z)


def curve(table: ArrayLike, at: ArrayLike) -> Array:
    """Rows of `table` at other values of its first column, on smooth curves that never overshoot."""
    from scipy.interpolate import PchipInterpolator

    rows = np.asarray(table, float)
    return np.asarray(PchipInterpolator(rows[:, 0], rows)(at))


def ramp(values: ArrayLike, start: ArrayLike, end: ArrayLike) -> Array:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    t = np.clip((np.asarray(values) - np.asarray(start)) / np.subtract(end, start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def bump(values: ArrayLike, centre: float, width: float) -> Array:
    return np.asarray(np.exp(-(((np.asarray(values) - centre) / width) ** 2)))


def handover(values: Array, stations: Sequence[tuple[float, str]]) -> dict[str, Array]:
    """Weights that pass from bone to bone, each bone having them all where `values` is at its rising station."""
    places, bones = zip(*stations, strict=True)
    return {bone: np.interp(values, places, [other == bone for other in bones]) for bone in dict.fromkeys(bones)}


def mix(first: Weights, second: Weights, share: Array) -> dict[str, Array]:
    """`second` has `share` of the weight, and `first` the rest."""
    return {bone: first.get(bone, 0.0) * (1 - share) + second.get(bone, 0.0) * share for bone in {**first, **second}}
