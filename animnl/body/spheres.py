"""The spheres that stand for a body when it must be kept out of objects."""

import json
from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from animnl.body.measures import Measures
from animnl.body.ranges import SIDES
from animnl.body.rig import MIRROR
from animnl.body.skeleton import Skeleton
from animnl.model.geometry import Array, Indices


@dataclass(frozen=True, eq=False)
class Spheres:
    """S spheres whose union covers the skin in any posture. `centres` (S, 3) are in the frames of their `bones`."""

    bones: Indices
    centres: Array
    radii: Array

    def placed(self, world_from_bone: Array) -> Array:
        """(..., B, 4, 4) -> (..., S, 3): the centres in the world."""
        poses = world_from_bone[..., self.bones, :3, :]
        return np.asarray((poses[..., :3] * self.centres[:, None, :]).sum(-1) + poses[..., 3])


def build_spheres(m: Measures, skeleton: Skeleton) -> Spheres:
    """Sorted by bone. They lie between those that tools/fit_spheres.py fitted to the shortest and tallest figures."""
    fitted = json.loads(files("animnl.body").joinpath("spheres.json").read_bytes())[m.sex]
    share = np.interp(m.stature, fitted["statures"], [0, 1])
    spheres = []
    for bone, short, tall in fitted["spheres"]:
        left = (1 - share) * np.array(short) + share * np.array(tall)
        pair = left, left * [*MIRROR, 1]
        if bone in skeleton.bones:
            spheres += [(skeleton.bone(bone), sphere) for sphere in (pair if left[0] else pair[:1])]
        else:
            spheres += [(skeleton.bone(side + bone), sphere) for side, sphere in zip(SIDES, pair, strict=True)]
    spheres.sort(key=lambda entry: entry[0])
    bones, rows = map(np.array, zip(*spheres, strict=True))
    return Spheres(bones, rows[:, :3].copy(), rows[:, 3].copy())
