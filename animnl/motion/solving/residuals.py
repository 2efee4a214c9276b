"""Compiled goal terms. Each adds its weighted residuals to the normal equations and returns their squares."""

from typing import NamedTuple

import numpy as np
from numba import njit

from animnl.model.geometry import Array, Indices
from animnl.motion.solving.kinematics import Rig, add_gradient, transform
from animnl.world.collision import AXES, BOUND, CENTRE, signed_distance

POINT, DIRECTION, AIM, HEIGHT = 0, 1, 2, 3
KIND, BONE, LOCAL, TARGET, WEIGHT, GOAL_WIDTH = 0, 1, 2, 5, 8, 9
"""Columns of a goal: its kind, its bone, a vector in that bone's frame (3), a world target (3), and its weight."""

BALANCE_WEIGHT = 30.0
CONTACT_WEIGHT = 70.0


class Volumes(NamedTuple):
    """Spheres on the body, in clusters that share a bone, and the colliders that they keep out of.

    A collider repels a cluster when their masks share a bit. One that a bone carries is in that bone's frame.
    """

    spheres: Array
    """(S, 4): centre in the bone's frame, and radius."""
    clusters: Indices
    """(C, 4): bone, first sphere, one past its last sphere, and mask."""
    cluster_bounds: Array
    """(C, 5): a sphere round the cluster, and the margin that it would like to keep."""
    colliders: Array
    carriers: Indices
    """(N, 2): each collider's bone, or -1 for the world, and its mask."""


class System(NamedTuple):
    """The normal equations, and the Jacobian row that is being built."""

    hessian: Array
    gradient: Array
    row: Array
    used: Indices


@njit(cache=True)
def new_system(size: int) -> System:
    return System(np.zeros((size, size)), np.zeros(size), np.zeros(size), np.zeros(size, dtype=np.int64))


@njit(cache=True)
def _commit(system: System, residual: float) -> float:
    row, used, count = system.row, system.used, 0
    for i in range(len(row)):
        if row[i] != 0.0:
            used[count] = i
            count += 1
    for a in range(count):
        i = used[a]
        system.gradient[i] += row[i] * residual
        for b in range(a + 1):
            system.hessian[i, used[b]] += row[i] * row[used[b]]
    for a in range(count):
        row[used[a]] = 0.0
    return residual * residual


@njit(cache=True)
def add_goals(rig: Rig, poses: Array, axes: Array, goals: Array, system: System) -> float:
    cost = 0.0
    for g in range(len(goals)):
        kind, bone, weight = int(goals[g, KIND]), int(goals[g, BONE]), goals[g, WEIGHT]
        if weight == 0.0:
            continue
        w = 1.0 if kind in (POINT, HEIGHT) else 0.0
        now = transform(poses, bone, goals[g, LOCAL], goals[g, LOCAL + 1], goals[g, LOCAL + 2], w)
        x, y, z = goals[g, TARGET], goals[g, TARGET + 1], goals[g, TARGET + 2]
        if kind == AIM:
            x, y, z = x - poses[bone, 0, 3], y - poses[bone, 1, 3], z - poses[bone, 2, 3]
            length = np.sqrt(x * x + y * y + z * z) + 1e-9
            x, y, z = x / length, y / length, z / length
        target = (x, y, z)
        for i in range(2 if kind == HEIGHT else 0, 3):
            along = (weight * (i == 0), weight * (i == 1), weight * (i == 2))
            add_gradient(rig, poses, axes, bone, now, w, along, system.row)
            cost += _commit(system, weight * (now[i] - target[i]))
    return cost


@njit(cache=True)
def add_balance(rig: Rig, poses: Array, axes: Array, support: Array, system: System) -> float:
    """Keep the centre of mass over `support`: two floor points and a radius round the line between them."""
    x = y = 0.0
    centres = rig.mass_centres
    for bone in range(len(rig.parents)):
        point = transform(poses, bone, centres[bone, 0], centres[bone, 1], centres[bone, 2], 1.0)
        x, y = x + rig.mass_shares[bone] * point[0], y + rig.mass_shares[bone] * point[1]
    x, y, dx, dy = x - support[0], y - support[1], support[2] - support[0], support[3] - support[1]
    share = min(max((x * dx + y * dy) / (dx * dx + dy * dy + 1e-12), 0.0), 1.0)
    x, y = x - share * dx, y - share * dy
    away = np.sqrt(x * x + y * y)
    if away <= support[4]:
        return 0.0
    for bone in range(len(rig.parents)):
        if rig.mass_shares[bone] > 0:
            point = transform(poses, bone, centres[bone, 0], centres[bone, 1], centres[bone, 2], 1.0)
            scale = BALANCE_WEIGHT * rig.mass_shares[bone] / away
            add_gradient(rig, poses, axes, bone, point, 1.0, (scale * x, scale * y, 0.0), system.row)
    return _commit(system, BALANCE_WEIGHT * (away - support[4]))


@njit(cache=True)
def add_contacts(
    rig: Rig, poses: Array, axes: Array, volumes: Volumes, colliders: Array, system: System
) -> tuple[float, float]:
    """Push spheres out of colliders. `colliders` is scratch, a copy of the volumes'. Also gives the deepest overlap."""
    own, carriers, spheres, around = volumes.colliders, volumes.carriers, volumes.spheres, volumes.cluster_bounds
    for i in range(len(own)):
        if carriers[i, 0] >= 0:
            for column in (CENTRE, AXES, AXES + 3, AXES + 6):
                w = 1.0 if column == CENTRE else 0.0
                moved = transform(poses, carriers[i, 0], own[i, column], own[i, column + 1], own[i, column + 2], w)
                colliders[i, column], colliders[i, column + 1], colliders[i, column + 2] = moved
    cost = deepest = 0.0
    for c in range(len(volumes.clusters)):
        bone, mask = volumes.clusters[c, 0], volumes.clusters[c, 3]
        x, y, z = transform(poses, bone, around[c, 0], around[c, 1], around[c, 2], 1.0)
        for i in range(len(colliders)):
            if not mask & carriers[i, 1]:
                continue
            margin = around[c, 4]
            reach = around[c, 3] + margin
            apart = (x - colliders[i, CENTRE]) ** 2 + (y - colliders[i, CENTRE + 1]) ** 2
            if apart + (z - colliders[i, CENTRE + 2]) ** 2 > (reach + colliders[i, BOUND]) ** 2:
                continue
            if signed_distance(colliders, i, x, y, z)[0] > reach:
                continue
            for s in range(volumes.clusters[c, 1], volumes.clusters[c, 2]):
                point = transform(poses, bone, spheres[s, 0], spheres[s, 1], spheres[s, 2], 1.0)
                distance, nx, ny, nz = signed_distance(colliders, i, point[0], point[1], point[2])
                overlap = spheres[s, 3] - distance
                if overlap + margin <= 0:
                    continue
                deepest = max(deepest, overlap)
                nx, ny, nz = CONTACT_WEIGHT * nx, CONTACT_WEIGHT * ny, CONTACT_WEIGHT * nz
                add_gradient(rig, poses, axes, bone, point, 1.0, (nx, ny, nz), system.row)
                if carriers[i, 0] >= 0:
                    add_gradient(rig, poses, axes, carriers[i, 0], point, 1.0, (-nx, -ny, -nz), system.row)
                cost += _commit(system, -CONTACT_WEIGHT * (overlap + margin))
    return cost, deepest
