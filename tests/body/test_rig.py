import numpy as np
import pytest
from scipy.optimize import least_squares

from animnl.body.human import build_body

SKELETON = build_body("male", 50).skeleton
LEFT, BACK, UP = np.eye(3)


def test_bones_and_hinges_are_in_order():
    assert SKELETON.bones[0] == "hips"
    assert (SKELETON.parents < np.arange(len(SKELETON.bones))).all()
    assert (np.diff(SKELETON.hinge_bone) >= 0).all()
    assert np.linalg.norm(SKELETON.hinge_axis, axis=1) == pytest.approx(1)
    assert set(SKELETON.hinge_parameter) == set(range(3, len(SKELETON.parameters)))


def test_a_posture_starts_with_the_hips_and_ends_with_the_fingers():
    assert SKELETON.parameters[:6] == ("x", "y", "z", "yaw", "pitch", "roll")
    assert SKELETON.parameters[-22::11] == ("left_thumb_oppose", "right_thumb_oppose")
    assert np.isinf(SKELETON.upper).tolist() == [True] * 4 + [False] * (len(SKELETON.parameters) - 4)


@pytest.mark.parametrize(
    ("parameter", "site", "way"),
    [
        ("pitch", "eyes", -BACK),
        ("roll", "eyes", LEFT),
        ("spine_bend", "eyes", -BACK),
        ("spine_side", "eyes", LEFT),
        ("spine_twist", "eyes", LEFT),
        ("neck_bend", "eyes", -UP),
        ("neck_twist", "eyes", LEFT),
        ("clavicle_raise", "left_palm", UP),
        ("clavicle_forward", "left_palm", -BACK),
        ("shoulder_flex", "left_palm", -BACK),
        ("shoulder_abduct", "left_palm", LEFT),
        ("shoulder_twist", "left_thumb_tip", -LEFT),
        ("elbow_flex", "left_palm", -BACK),
        ("forearm_twist", "left_thumb_tip", -LEFT),
        ("wrist_flex", "left_palm", -LEFT),
        ("wrist_deviate", "left_palm", -BACK),
        ("hip_flex", "left_knee", -BACK),
        ("hip_abduct", "left_knee", LEFT),
        ("hip_twist", "left_ball", -LEFT),
        ("knee_flex", "left_heel", BACK),
        ("ankle_flex", "left_ball", UP),
        ("ankle_roll", "left_heel", -LEFT),
        ("toes_flex", "left_ball", -BACK),
        ("thumb_oppose", "left_thumb_tip", -LEFT),
        ("thumb_close", "left_thumb_tip", BACK),
        ("index_knuckle", "left_index_tip", -LEFT),
        ("index_curl", "left_index_tip", -LEFT),
    ],
)
def test_a_positive_angle_moves_the_way_its_name_says(parameter, site, way):
    before, after = (SKELETON.site_positions(site, SKELETON.posture(**{parameter: angle})) for angle in (0, 15))
    assert (after - before) @ way > 0.005


def test_the_back_bends_in_a_curve():
    poses = SKELETON.world_poses(SKELETON.posture(spine_bend=60))
    leans = np.degrees(np.arccos(poses[: SKELETON.bone("neck"), 2, 2]))
    assert leans[-1] == pytest.approx(60)
    assert 5 < np.diff(leans).min() <= np.diff(leans).max() < 20


@pytest.mark.parametrize(("sex", "percentile"), [("female", 1), ("male", 99)])
def test_the_thumb_can_meet_the_forefinger(sex, percentile):
    skeleton = build_body(sex, percentile).skeleton
    first = skeleton.index("left_thumb_oppose")
    free = slice(first, first + 5)

    def apart(angles):
        q = skeleton.posture()
        q[free] = angles
        return skeleton.site_positions("left_thumb_tip", q) - skeleton.site_positions("left_index_tip", q)

    found = least_squares(apart, skeleton.upper[free] / 2, bounds=(skeleton.lower[free], skeleton.upper[free]))
    assert np.linalg.norm(found.fun) < 0.001


@pytest.mark.parametrize(("sex", "surveyed"), [("male", 0.848), ("female", 0.794)])
def test_the_wrist_hangs_at_the_surveyed_height(sex, surveyed):
    body = build_body(sex, 50)
    wrist = body.skeleton.world_poses(body.standing())[body.skeleton.bone("leftHand"), 2, 3]
    assert wrist == pytest.approx(surveyed, abs=0.015)
