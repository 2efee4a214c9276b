"""The spheres that stand for a body when it must be kept out of objects."""

from dataclasses import dataclass

import numpy as np

from animnl.body import proportions
from animnl.body.measures import Measures
from animnl.body.ranges import SIDES
from animnl.body.rig import MIRROR
from animnl.body.skeleton import Skeleton
from animnl.model.geometry import Array, Indices

Sphere = tuple[str, Array, float]


@dataclass(frozen=True, eq=False)
class Spheres:
    """S spheres whose union covers the skin in any posture. `centres` (S, 3) are in the frames of their `bones`."""

    bones: Indices
    centres: Array
    radii: Array

    def placed(self, world_from_bone: Array) -> Array:
        """(..., B, 4, 4) -> (..., S, 3): the centres in the world."""
        poses = world_from_bone[..., self.bones, :3, :]
        return (poses[..., :3] * self.centres[:, None, :]).sum(-1) + poses[..., 3]  # type: ignore[no-any-return]


def build_spheres(m: Measures, skeleton: Skeleton) -> Spheres:
    spheres = []
    for bone, centre, radius in _body(m) + _hand(m):
        if bone[0].isupper():
            spheres += [(SIDES[0] + bone, centre, radius), (SIDES[1] + bone, centre * MIRROR, radius)]
        else:
            spheres += [(bone, centre * flip, radius) for flip in ([1, MIRROR] if centre[0] else [1])]
    spheres.sort(key=lambda sphere: skeleton.bone(sphere[0]))
    bones, centres, radii = zip(*spheres, strict=True)
    return Spheres(np.array([skeleton.bone(bone) for bone in bones]), np.array(centres), np.array(radii))


def _body(m: Measures) -> list[Sphere]:
    j, clothed = proportions.joints(m), proportions.clothed
    spheres: list[Sphere] = []
    for bone, end, count, girths in (
        ("UpperArm", "LowerArm", 6, (m.upper_arm_girth, 0.9 * m.forearm_girth)),
        ("LowerArm", "Hand", 6, (0.95 * m.forearm_girth, 1.1 * m.wrist_girth)),
        ("UpperLeg", "LowerLeg", 6, (m.thigh_girth, m.knee_girth)),
        ("LowerLeg", "Foot", 7, (m.knee_girth, 0.8 * m.calf_girth)),
    ):
        for t in np.arange(count) / count:
            spheres.append((bone, t * (j[end] - j[bone]), clothed(np.interp(t, [0, 1], girths)) + 0.002))
    for bone, breadth, depth in (
        ("hips", m.hip_breadth, m.hip_depth),
        ("spine", m.waist_breadth, m.waist_depth),
        ("upperSpine", m.waist_breadth, m.waist_depth),
        ("chest", m.chest_breadth * 1.1, m.chest_depth),
        ("upperChest", m.chest_breadth * 1.15, m.chest_depth),
    ):
        spheres.append((bone, np.array([(breadth - depth) / 2, -j[bone][1], 0.02]), depth / 2 + 0.005))
    spheres += [("Shoulder", np.array([0.08, 0.01, 0.0]), 0.075), ("neck", np.array([0, -0.01, 0.03]), 0.075)]
    spheres += [("head", np.array([0, -0.01, z]), r) for z, r in ((0.06, 0.105), (0.0, 0.095))]
    spheres += [("Foot", np.array([0, y, 0.05 - j["Foot"][2]]), 0.055) for y in (0.02, -0.04, -0.1)]
    return [*spheres, ("Toes", np.array([0, -0.035, 0.015]), 0.045)]


def _hand(m: Measures) -> list[Sphere]:
    spheres: list[Sphere] = []
    for digit in proportions.digits(m).values():
        for bone, start, end in zip(digit.bones, digit.stations, digit.stations[1:], strict=False):
            for t in (0.25, 0.75):
                along = min(start + t * (end - start), digit.last_centre)
                spheres.append((bone, (along - start) * digit.direction, digit.radius(along) + 0.001))
    for y in (-0.3, 0, 0.3):
        for z in (0.1, 0.23, 0.36, 0.48):
            spheres.append(("Hand", np.array([0, y * m.hand_breadth, -z * m.hand_length]), 0.175 * m.hand_breadth))
    return spheres
