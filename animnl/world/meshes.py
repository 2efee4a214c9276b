"""Triangles for a segment's solids. Nothing else in the world stage imports trimesh."""

from collections import defaultdict
from functools import lru_cache
from itertools import permutations, product

import numpy as np
import trimesh

from animnl.model.geometry import Array, Indices, Mesh, Segment, Vector
from animnl.world.rigid import applied

CREASE = np.radians(38)
"""Faces that meet more sharply than this are shaded apart."""
FINEST_BEVEL = 0.0004
TUBE_BORE = 0.8
CONE_TIP = 0.4


@lru_cache(maxsize=2048)
def segment_meshes(segment: Segment) -> tuple[Mesh, ...]:
    """One mesh for each finish, in the object's frame. Each solid in it is a closed shell."""
    finishes = defaultdict(list)
    for solid in segment.solids:
        vertices, normals, faces = _shaded(solid.shape, solid.size)
        pose = solid.object_from_solid
        finishes[solid.colour, solid.metallic].append((applied(pose, vertices), normals @ pose[:3, :3].T, faces))
    meshes = []
    for (colour, metallic), shells in finishes.items():
        points, directions, triangles = zip(*shells, strict=True)
        starts = np.cumsum([0, *map(len, points[:-1])])
        faces = np.concatenate([each + start for each, start in zip(triangles, starts, strict=True)])
        meshes.append(Mesh(np.concatenate(points), np.concatenate(directions), faces, colour, metallic))
    return tuple(meshes)


@lru_cache(maxsize=4096)
def _shaded(shape: str, size: Vector) -> tuple[Array, Array, Indices]:
    """A shape's vertices, normals and faces. A corner's normal is the mean of the faces there that lie like its own."""
    shell = _bevelled_box(size) if shape == "box" else _turned(shape, size)
    faces, flat = np.asarray(shell.faces), np.asarray(shell.face_normals)

    alike = (flat @ flat.T > np.cos(CREASE))[:, None]
    weights = np.einsum("fcgk,gk->fcg", faces[:, :, None, None] == faces[None, None], shell.face_angles)
    normals = trimesh.util.unitize((alike * weights @ flat).reshape(-1, 3))
    corners = np.column_stack([faces.ravel(), normals.round(3) + 0.0])
    _, first, index = np.unique(corners, axis=0, return_index=True, return_inverse=True)
    return np.asarray(shell.vertices)[faces.ravel()[first]], normals[first], index.reshape(-1, 3).astype(np.int64)


def _bevel(size: Vector) -> float:
    return min(0.12 * min(size), 0.006)


def _bevelled_box(size: Vector) -> trimesh.Trimesh:
    bevel, half = _bevel(size), np.array(size) / 2
    insets = sorted(set(permutations((0.0, bevel, bevel)))) if bevel >= FINEST_BEVEL else [(0.0, 0.0, 0.0)]
    corners = np.array([(half - inset) * sign for inset in insets for sign in product((-1, 1), repeat=3)])
    hull: trimesh.Trimesh = trimesh.convex.convex_hull(corners)
    return hull


def _turned(shape: str, size: Vector) -> trimesh.Trimesh:
    """A profile of (radius, height) points swept round Z, and stretched in Y to the size."""
    radius, half, bevel = size[0] / 2, size[2] / 2, _bevel(size)
    sections = 6 if shape == "hex" else 12 if radius < 0.01 else 20 if radius < 0.06 else 32
    if shape == "ring":
        angles = np.linspace(0, 2 * np.pi, 11)
        profile = np.column_stack([radius - half + half * np.cos(angles), half * np.sin(angles)])
    elif shape == "capsule":
        angles, dome = np.linspace(0, np.pi / 2, 4), min(radius, 0.99 * half)
        low = np.column_stack([radius * np.sin(angles), dome - half - dome * np.cos(angles)])
        profile = np.concatenate([low, low[::-1] * (1, -1)])
    elif shape == "tube":
        bore = TUBE_BORE * radius
        profile = np.array([(bore, -half), (radius, -half), (radius, half), (bore, half), (bore, -half)])
    elif shape == "cone" or bevel < 0.001:
        top = radius * (CONE_TIP if shape == "cone" else 1)
        profile = np.array([(0, -half), (radius, -half), (top, half), (0, half)])
    else:
        low = np.array([(0, -half), (radius - bevel, -half), (radius, bevel - half)])
        profile = np.concatenate([low, low[::-1] * (1, -1)])
    # Built at unit radius, since trimesh drops triangles below a fixed area.
    shell = trimesh.creation.revolve(profile / radius, sections=sections)
    return trimesh.Trimesh(shell.vertices * (radius, size[1] / 2, radius), shell.faces, process=False)
