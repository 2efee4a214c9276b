"""The shape of the skull and the features on it, in the millimetres of the head's drawing."""

import numpy as np
from numpy.typing import ArrayLike

from animnl.body.skin.sheets import Paint, Sheet, bump, curve, grid, ramp, sheet
from animnl.model.geometry import Array

SQUARENESS = 2.3
# Height, half breadth, front and back.
_SKULL = [
    (-121, 0, -60, -60),
    (-119, 21, -82, -28),
    (-113, 36, -91, -2),
    (-101, 50, -95, 24),
    (-86, 60, -94, 46),
    (-68, 65, -96, 62),
    (-48, 68, -95, 75),
    (-24, 72, -93, 87),
    (0, 73, -92, 94),
    (22, 74, -96, 97),
    (56, 72, -91, 93),
]
# Height, how far the nose stands out, and its half breadth.
_NOSE = [
    (-50, 0, 14),
    (-46, 3, 15),
    (-42, 15, 15),
    (-36, 21, 13.5),
    (-28, 19, 10.5),
    (-11, 11, 8.5),
    (4, 4, 8),
    (20, 0, 10),
]
_EYE = 31.5


def skull(heights: Array, female: bool) -> Array:
    """The half breadth, front and back at each height. A woman's jaw is narrower."""
    rows = curve(_SKULL, heights)
    rows[..., 1] *= 1 - 0.13 * female * ramp(heights, -30, -110)
    return rows


def relief(x: Array, z: Array, female: bool) -> Array:
    """How far the nose, cheeks and chin stand forward of the skull, and the eye sockets behind it."""
    _, height, breadth = np.moveaxis(curve(_NOSE, np.clip(z, -50, 20)), -1, 0)
    nose = (0.85 if female else 1) * height * np.exp(-((x / breadth / (0.9 if female else 1)) ** 2.4))
    sockets = 4.5 * bump(x, _EYE - 4, 19) * bump(z, 1, 12)
    cheeks = 3 * bump(x, 42, 18) * bump(z, -32, 18)
    mouth_and_chin = 2.5 * bump(x, 0, 22) * (bump(z, -70, 11) + bump(z, -103, 9))
    return np.asarray(nose - sockets + cheeks + mouth_and_chin)


def features(female: bool) -> list[Sheet]:
    t = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 7))
    arch, disc, slant = 1 - t * t, np.sqrt(1 - t * t), 0.8 * t
    lid = 5.2 * arch**0.75 + slant
    brow = 17.5 + 3.2 * arch + 0.3 * t + female
    u = np.linspace(0, 1, 6)
    mouth, full = -72 + 3.2 * u**2, (1 - u**2) * (1.25 if female else 0.9)
    half = u * (24 if female else 25.5)
    marks = [
        (Paint.WHITE, 0.9, _EYE + 13 * t, slant - 4.4 * arch**0.75, lid),
        (Paint.IRIS, 1.3, _EYE - 0.5 + 5.8 * t, np.maximum(0.8 - 5.8 * disc, -4.3), np.minimum(0.8 + 5.8 * disc, 5)),
        (Paint.PUPIL, 1.7, _EYE - 0.5 + 2.7 * t, 0.8 - 2.7 * disc, 0.8 + 2.7 * disc),
        (Paint.HAIR, 1.9, _EYE + 0.5 + 14 * t, lid - 0.5, lid + (0.9 + 0.8 * female) * (0.6 + arch + 0.4 * t) / 1.4),
        (
            Paint.HAIR,
            1.2,
            _EYE + 1.5 + 20 * t,
            brow - 1,
            brow + (2.2 if female else 3.8) * (0.45 + 0.6 * arch - 0.45 * t),
        ),
        (Paint.LIP, 0.9, half, mouth - 6.5 * full, mouth + 4.6 * full - 1.2 * (u == 0)),
        (Paint.CREASE, 1.4, 1.04 * half, mouth - 0.55, mouth + 0.55),
    ]
    return [_mark(f"mark {number}", female, *mark) for number, mark in enumerate(marks)]


def _mark(shell: str, female: bool, paint: Paint, lift: float, x: Array, low: ArrayLike, high: ArrayLike) -> Sheet:
    """A patch of colour on the face, between two heights at each `x`."""
    z = np.linspace(np.asarray(low), np.asarray(high), 3)
    _, half, front, back = np.moveaxis(skull(z, female), -1, 0)
    y = (front + back) / 2 - (back - front) / 2 * (1 - (x / half) ** SQUARENESS) ** (1 / SQUARENESS)
    return sheet(shell, grid(x, y - relief(x, z, female) - lift, z), "head", paint)
