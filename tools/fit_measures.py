"""Derives animnl/body/measures.json from the two public ANSUR II files.

Usage: python tools/fit_measures.py FOLDER, where FOLDER holds ANSUR_II_FEMALE_Public.csv and ANSUR_II_MALE_Public.csv.
"""

import csv
import json
import sys
from pathlib import Path

import numpy as np

TARGET = Path(__file__).parents[1] / "animnl" / "body" / "measures.json"
CREDIT = (
    "Derived by tools/fit_measures.py from the 2012 US Army Anthropometric Survey (ANSUR II, public release):"
    " 1,986 women and 4,082 men. Each line is [intercept, slope] on stature, in metres and kilograms."
)
PERCENTILES = [0.1, 0.5, 1, 2.5, 5, 10, 25, 50, 75, 90, 95, 97.5, 99, 99.5, 99.9]
COLUMNS = {
    "mass": "weightkg",
    "neck_height": "cervicaleheight",
    "shoulder_height": "acromialheight",
    "chest_height": "chestheight",
    "waist_height": "waistheightomphalion",
    "hip_height": "trochanterionheight",
    "crotch_height": "crotchheight",
    "knee_height": "lateralfemoralepicondyleheight",
    "ankle_height": "lateralmalleolusheight",
    "shoulder_breadth": "biacromialbreadth",
    "chest_breadth": "chestbreadth",
    "chest_depth": "chestdepth",
    "waist_breadth": "waistbreadth",
    "waist_depth": "waistdepth",
    "hip_breadth": "hipbreadth",
    "hip_depth": "buttockdepth",
    "upper_arm_length": "acromionradialelength",
    "forearm_length": "radialestylionlength",
    "hand_length": "handlength",
    "hand_breadth": "handbreadth",
    "foot_length": "footlength",
    "foot_breadth": "footbreadthhorizontal",
    "head_length": "headlength",
    "head_breadth": "headbreadth",
    "face_length": "mentonsellionlength",
    "neck_girth": "neckcircumference",
    "upper_arm_girth": "bicepscircumferenceflexed",
    "forearm_girth": "forearmcircumferenceflexed",
    "wrist_girth": "wristcircumference",
    "thigh_girth": "thighcircumference",
    "knee_girth": "lowerthighcircumference",
    "calf_girth": "calfcircumference",
}


def fit(path: Path) -> dict[str, object]:
    with path.open(encoding="cp1252") as file:
        people = list(csv.DictReader(file))

    def column(name: str) -> np.ndarray:
        return np.array([float(person[name]) for person in people]) / (10 if name == "weightkg" else 1000)

    stature = column("stature")
    return {
        "statures": np.percentile(stature, PERCENTILES).round(4).tolist(),
        "lines": {name: np.polyfit(stature, column(key), 1)[::-1].round(5).tolist() for name, key in COLUMNS.items()},
    }


if __name__ == "__main__":
    sexes = {sex: fit(Path(sys.argv[1]) / f"ANSUR_II_{sex.upper()}_Public.csv") for sex in ("female", "male")}
    text = json.dumps({"credit": CREDIT, "percentiles": PERCENTILES, **sexes}, separators=(", ", ": "))
    TARGET.write_text(text.replace(', "', ',\n "') + "\n")
