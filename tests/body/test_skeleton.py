import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from animnl.body.human import build_body

SKELETON = build_body("female", 30).skeleton


def random_postures(*shape):
    low, high = SKELETON.lower.clip(-3), SKELETON.upper.clip(max=3)
    return np.random.default_rng(1).uniform(low, high, (*shape, len(low)))


def test_poses_match_a_slow_reference():
    q = random_postures(2, 2)
    poses, rotations = SKELETON.world_poses(q), SKELETON.local_rotations(q)
    one, world = q[1, 0], []
    for bone, parent in enumerate(SKELETON.parents):
        turn = Rotation.identity()
        for h in np.flatnonzero(SKELETON.hinge_bone == bone):
            turn *= Rotation.from_rotvec(
                SKELETON.hinge_axis[h] * SKELETON.hinge_gain[h] * one[SKELETON.hinge_parameter[h]]
            )
        local = np.eye(4)
        local[:3, :3], local[:3, 3] = turn.as_matrix(), SKELETON.offsets[bone] if bone else one[:3]
        world.append(world[parent] @ local if bone else local)
        assert Rotation.from_quat(rotations[1, 0, bone]).approx_equal(turn, atol=1e-7)
    assert poses[1, 0] == pytest.approx(np.array(world))


def test_the_zero_posture_aligns_every_bone_with_the_world():
    assert np.allclose(SKELETON.world_poses(SKELETON.posture())[:, :3, :3], np.eye(3))


def test_the_same_values_on_the_other_side_give_the_mirror_image():
    def other(name):
        return name.replace("left", "right") if name.startswith("left") else name.replace("right", "left")

    q = random_postures()
    mirrored = q[[SKELETON.index(other(name)) for name in SKELETON.parameters]]
    for name in ("x", "yaw", "roll", "spine_side", "spine_twist", "neck_side", "neck_twist"):
        mirrored[SKELETON.index(name)] *= -1
    flip = np.diag([-1, 1, 1, 1])
    bones = [SKELETON.bone(other(name)) for name in SKELETON.bones]
    assert SKELETON.world_poses(mirrored)[bones] == pytest.approx(flip @ SKELETON.world_poses(q) @ flip)
