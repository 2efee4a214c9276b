"""Joins the sheets of a figure's left half and their mirror images into one skinned mesh."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from animnl.body.ranges import SIDES
from animnl.body.rig import MIRROR
from animnl.body.skeleton import Skeleton
from animnl.body.skin.sheets import Paint, Sheet
from animnl.model.geometry import Array, Indices
from animnl.world.rigid import unit

INFLUENCES = 4


@dataclass(frozen=True, eq=False)
class Surface:
    """A skin whose vertices have paints in place of colours."""

    vertices: Array
    normals: Array
    paints: Indices
    faces: Indices
    bones: Indices
    weights: Array


def assemble(sheets: Sequence[Sheet], skeleton: Skeleton) -> Surface:
    shells = list(dict.fromkeys(sheet.shell for sheet in sheets))
    points, weights, faces, paints = [], [], [], []
    shell_of: list[int] = []
    for sheet in sheets:
        triangles, own_paints = _triangles(sheet)
        for side, flip, winding in zip(SIDES, (np.ones(3), MIRROR), (1, -1), strict=True):
            faces.append(triangles[:, ::winding] + len(shell_of))
            paints.append(own_paints)
            points.append(sheet.points.reshape(-1, 3) * flip)
            weights.append(_dense(sheet, side, skeleton))
            shell_of += [shells.index(sheet.shell)] * len(points[-1])
    vertices = np.concatenate(points)
    keys = np.column_stack([shell_of, np.rint(vertices * 1e6)]).astype(np.int64)
    _, first, welded = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    shares = np.zeros((len(first), len(skeleton.bones)))
    np.add.at(shares, welded, np.concatenate(weights))
    corners = welded[np.concatenate(faces)]
    a, b, c = triangle = vertices[first][corners.T]
    # A triangle that lies in the mirror's plane is hidden between the two halves.
    seen = (np.linalg.norm(np.cross(b - a, c - a), axis=1) > 1e-10) & triangle[..., 0].any(axis=0)
    return _painted(vertices[first], shares, corners[seen], np.concatenate(paints)[seen])


def _triangles(sheet: Sheet) -> tuple[Indices, Indices]:
    rows, columns, _ = sheet.points.shape
    number = np.arange(rows * columns).reshape(rows, columns)
    solid = sheet.paints != Paint.HOLE
    quads = np.stack([number[:-1, :-1], number[:-1, 1:], number[1:, 1:], number[1:, :-1]], axis=-1)[solid]
    return quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3), sheet.paints[solid].repeat(2)


def _dense(sheet: Sheet, side: str, skeleton: Skeleton) -> Array:
    weights = np.zeros((sheet.points[..., 0].size, len(skeleton.bones)))
    for bone, shares in sheet.weights.items():
        weights[:, skeleton.bone(bone if bone in skeleton.bones else side + bone)] = shares.ravel()
    return weights


def _painted(vertices: Array, shares: Array, faces: Indices, paints: Indices) -> Surface:
    """Splits each vertex where paints meet, after finding its normal, so that colours are sharp and shading smooth."""
    a, b, c = vertices[faces.T]
    normals = np.zeros_like(vertices)
    np.add.at(normals, faces, np.cross(b - a, c - a)[:, None])
    keys, corners = np.unique(faces * len(Paint) + paints[:, None], return_inverse=True)
    source, paint = np.divmod(keys, len(Paint))
    bones = np.argsort(-shares[source], axis=1, kind="stable")[:, :INFLUENCES]
    weights = np.take_along_axis(shares[source], bones, axis=1)
    weights[weights < 1e-3 * weights[:, :1]] = 0
    weights /= weights.sum(axis=1, keepdims=True)
    return Surface(
        vertices[source], unit(normals)[source], paint, corners.reshape(-1, 3), bones * (weights > 0), weights
    )
