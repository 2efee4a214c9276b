"""The shortest way for a disc among polygons, through the graph of lines tangent to their grown outlines."""

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from animnl.model.geometry import Array


def shortest_way(solid: shapely.Geometry, start: Array, end: Array, radius: float) -> Array | None:
    """A polyline (K, 2) that keeps `radius` from `solid`, less 4% round corners; None if there is none."""
    grown = shapely.simplify(shapely.buffer(solid, radius, quad_segs=3), 0.002)
    shapely.prepare(grown)
    if shapely.intersects_xy(grown, np.array([start, end])).any():
        return None
    corners, before, after = _corners(grown)
    nodes = np.vstack([start, end, corners])
    before, after = (np.vstack([np.zeros((2, 2)), edges]) for edges in (before, after))
    # No way through a corner is shorter than its `detour`, so a search of the near corners is usually enough.
    detour = np.linalg.norm(nodes - start, axis=1) + np.linalg.norm(nodes - end, axis=1)
    slack = 1.0
    while True:
        near = detour <= detour[0] + slack
        way, distance = _search(grown, nodes[near], before[near], after[near])
        if near.all() or distance <= detour[0] + slack + 1e-9:
            return way
        slack = 4 * slack if way is None else distance - detour[0] + 1e-6


def _corners(grown: shapely.Geometry) -> tuple[Array, Array, Array]:
    """Each outward corner, moved a hair into the open, and the edges that arrive at it and leave it."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(grown)))
    loops = [shapely.get_coordinates(ring)[:-1] for ring in rings]
    points = np.concatenate(loops)
    before = points - np.concatenate([np.roll(loop, 1, axis=0) for loop in loops])
    after = np.concatenate([np.roll(loop, -1, axis=0) for loop in loops]) - points
    before, after = (edges / np.linalg.norm(edges, axis=1, keepdims=True) for edges in (before, after))
    outward = _cross(before, after) > 0
    points += 1e-6 * (before + after)[:, ::-1] * (1, -1)
    return points[outward], before[outward], after[outward]


def _search(grown: shapely.Geometry, nodes: Array, before: Array, after: Array) -> tuple[Array | None, float]:
    """The shortest way from node 0 to node 1, and its length."""
    lines = nodes[None] - nodes[:, None]
    tangent = _cross(before[:, None], lines) * _cross(after[:, None], lines) <= 1e-4
    first, second = np.nonzero(np.triu(tangent & tangent.T, 1))
    clear = ~shapely.intersects(grown, shapely.linestrings(np.stack([nodes[first], nodes[second]], axis=1)))
    first, second = first[clear], second[clear]
    graph = coo_array((np.linalg.norm(lines[first, second], axis=1) + 1e-12, (first, second)), shape=tangent.shape)
    distance, towards_end = dijkstra(graph.tocsr(), directed=False, indices=1, return_predecessors=True)
    if np.isinf(distance[0]):
        return None, np.inf
    way = [0]
    while way[-1] != 1:
        way.append(towards_end[way[-1]])
    return nodes[way], float(distance[0])


def _cross(a: Array, b: Array) -> Array:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
