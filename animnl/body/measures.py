"""A person's size, from the ANSUR II survey: stature by sex and percentile, and the rest by regression on stature."""

import json
from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from animnl.model.scene import Sex


@dataclass(frozen=True)
class Measures:
    """Metres, and kilograms for `mass`. Heights are from the floor, and a figure's boots lie within them.

    The landmarks are the survey's: the neck's is the seventh vertebra, the shoulder's the acromion, the waist's the
    navel and the hip's the trochanter. `upper_arm_length` starts at the acromion, and `face_length` runs from the chin
    to the bridge of the nose.
    """

    sex: Sex
    stature: float
    mass: float
    neck_height: float
    shoulder_height: float
    chest_height: float
    waist_height: float
    hip_height: float
    crotch_height: float
    knee_height: float
    ankle_height: float
    shoulder_breadth: float
    chest_breadth: float
    chest_depth: float
    waist_breadth: float
    waist_depth: float
    hip_breadth: float
    hip_depth: float
    upper_arm_length: float
    forearm_length: float
    hand_length: float
    hand_breadth: float
    foot_length: float
    foot_breadth: float
    head_length: float
    head_breadth: float
    face_length: float
    neck_girth: float
    upper_arm_girth: float
    forearm_girth: float
    wrist_girth: float
    thigh_girth: float
    knee_girth: float
    calf_girth: float


def measure(sex: Sex, percentile: float) -> Measures:
    """The average person of that stature. Percentiles beyond 0.1 and 99.9, where the survey ends, count as those."""
    survey = json.loads(files("animnl.body").joinpath("measures.json").read_bytes())
    stature = float(np.interp(percentile, survey["percentiles"], survey[sex]["statures"]))
    rest = {name: intercept + slope * stature for name, (intercept, slope) in survey[sex]["lines"].items()}
    return Measures(sex, stature, **rest)
