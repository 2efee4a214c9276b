"""A work boot with a flat sole, which bends only at the ball of the foot."""

import numpy as np

from animnl.body import proportions
from animnl.body.measures import Measures
from animnl.body.skin.sheets import Paint, Sheet, curve, grid, mix, oval, ramp, rings, sheet

_WELT = 0.02


def boot(m: Measures) -> list[Sheet]:
    joints = proportions.joints(m)
    (centre, _, ankle), ball = joints["Foot"], joints["Toes"][1]
    heel, toe, half = proportions.heel(m), -proportions.toe(m), m.foot_breadth / 2 + 0.004
    # Sections from toe to heel: Y, half breadth and height.
    profile = [
        (toe, 0.25 * half, 0.034),
        (toe + 0.006, 0.5 * half, 0.044),
        (toe + 0.022, 0.76 * half, 0.053),
        (ball, half, 0.06),
        (0.55 * ball, 0.92 * half, ankle + 0.002),
        (0.25 * ball, 0.83 * half, ankle + 0.03),
        (heel - 0.04, 0.8 * half, ankle + 0.02),
        (heel - 0.018, 0.68 * half, ankle + 0.005),
        (heel - 0.005, 0.45 * half, ankle - 0.015),
        (heel, 0.2 * half, 0.045),
    ]
    stations = sorted([row[0] for row in profile] + [toe, ball - 0.025, ball + 0.012, 0.75 * ball, heel])
    y, breadth, height = curve(profile, stations).T[..., None]
    breadth[[0, -1]], height[[0, -1]] = 0, _WELT
    across, up = oval(np.radians(np.linspace(90, 270, 11)), 3)
    upper = grid(centre + 0.96 * breadth * across, y, _WELT + (height - _WELT) * up)
    sole = grid(
        centre + breadth * [-0.96, -1, -1, -0.92, 0.92, 1, 1, 0.96], y, _WELT * np.array([1, 1, 0.2, 0, 0, 0.2, 1, 1])
    )
    foot, toes = {"Foot": np.ones(1)}, {"Toes": np.ones(1)}
    crease = 0.006 + 0.9 * (upper[..., 2] - _WELT)
    bent = ramp(y, ball + 0.006 + crease, ball + 0.006 - crease)
    leather = sheet("upper", upper, mix(foot, toes, bent), Paint.LEATHER)
    leather.paints[7:10, 4:6] = Paint.RUBBER
    calf = proportions.clothed(m.calf_girth)
    table = [(ankle + up, 0.72 * half, -0.74 * calf, 0.82 * calf) for up in (-0.06, -0.02, 0.015, 0.055)]
    shaft = rings(table, np.linspace(0, 2 * np.pi, 13)) + np.array([centre, 0, 0])
    shin = ramp(shaft[..., 2], ankle - 0.02, ankle + 0.045)
    return [
        leather.flipped(),
        sheet("sole", sole, mix(foot, toes, (y < ball + 0.001) * 1.0), Paint.RUBBER).flipped(),
        sheet("shaft", shaft, mix(foot, {"LowerLeg": np.ones(1)}, shin), Paint.LEATHER),
    ]
