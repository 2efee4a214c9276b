import pickle

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from animnl.model.scene import Piece
from animnl.packs.scenes import SceneSpec
from animnl.world.graph import Assembly
from animnl.world.loading import build_scene
from animnl.world.rigid import applied, shift

OBJECTS = [
    {"name": "wall", "type": "wall"},
    {"name": "lid", "type": "cover", "mounted_on": "wall", "fastened_by": "screws"},
    {"name": "screws", "type": "screw", "count": 2},
    {"name": "bench", "type": "table"},
    {"name": "stud", "type": "bolt", "mounted_on": "wall", "rests_on": "bench"},
    {"name": "jar", "type": "jar", "rests_on": "bench"},
    {"name": "drawer", "type": "drawer"},
    {"name": "rag", "type": "rag", "inside": "drawer"},
    {"name": "door", "type": "hinged_door", "state": "open"},
    {"name": "sign", "type": "tape", "mounted_on": "door"},
]
LID, SCREW, STUD, BENCH = (Piece(name, 0, "base") for name in ("lid", "screws", "stud", "bench"))


@pytest.fixture(scope="module")
def start():
    return Assembly.of(build_scene(SceneSpec(objects=OBJECTS)))


def test_joints_start_at_the_stop_of_their_state(start):
    assert start.value("door", 0, "hinge") == pytest.approx(np.radians(75))
    assert start.value("screws", 1, "thread") == 0
    assert start.value("stud", 0, "thread") == start.joint(STUD).limits[1]


def test_a_hinge_turns_its_segment_and_riders_about_its_axis(start):
    door, sign = Piece("door", 0, "door"), Piece("sign", 0, "base")
    shut, hinge = start.driven("door", 0, "hinge", 0), start.joint(door)
    pivot, closed = applied(shut.pose(door), hinge.origin), shut.pose(sign)[:3, 3]
    expected = pivot + Rotation.from_euler("z", -75, degrees=True).apply(closed - pivot)
    assert start.pose(sign)[:3, 3] == pytest.approx(expected)
    assert start.riders(door) == (door, sign)


def test_a_drawer_carries_what_is_in_it(start):
    rag = Piece("rag", 0, "base")
    pulled = start.driven("drawer", 0, "slide", 0.2)
    assert (pulled.pose(rag) - start.pose(rag))[:3, 3] == pytest.approx((0, -0.2, 0))


def test_a_thread_comes_out_anticlockwise(start):
    turned = start.driven("screws", 0, "thread", start.joint(SCREW).pitch / 4).pose(SCREW)
    assert (turned - start.pose(SCREW))[:3, 3] == pytest.approx((0, -0.002, 0))
    assert turned[:3, 0] == pytest.approx((0, 0, 1))


def test_a_joint_stops_at_its_limits(start):
    assert start.driven("door", 0, "hinge", -1).value("door", 0, "hinge") == 0


def test_a_detached_piece_takes_its_riders_and_leaves_the_original_alone(start):
    before, target = start.poses(), shift((1, -2, 1))
    after = start.attached(LID, BENCH, target)
    assert after.pose(LID) == pytest.approx(target)
    assert (after.pose(SCREW) - target)[:3, 3] == pytest.approx((before[SCREW] - before[LID])[:3, 3])
    assert (after.carrier(LID), after.is_seated(LID), after.is_seated(SCREW)) == (BENCH, False, True)
    assert SCREW in after.riders(BENCH) and SCREW not in start.riders(BENCH)
    assert after.seated(LID).pose(SCREW) == pytest.approx(before[SCREW])


@pytest.mark.parametrize("piece", [SCREW, STUD, Piece("jar", 0, "lid")])
def test_what_a_thread_frees_is_seated_at_the_end_of_it(start, piece):
    away = start.attached(piece, None, shift((0, -1, 1)))
    back = away.seated(piece)
    assert back.is_seated(piece) and not away.is_seated(piece)
    assert back.pose(piece) == pytest.approx(away.home_pose(piece))
    assert back.value(piece.thing, 0, "thread") == start.joint(piece).limits[1]


def test_a_removed_part_starts_on_its_resting_place(start):
    assert (start.carrier(STUD), start.is_seated(STUD)) == (BENCH, False)
    assert start.seated(STUD).carrier(STUD).thing == "wall"


def test_a_part_can_be_seated_in_what_lies_on_it(start):
    stacked = start.attached(SCREW, None, np.eye(4)).attached(LID, SCREW, shift((0, 0, 1)))
    assert stacked.seated(SCREW).pose(LID) == pytest.approx(shift((0, 0, 1)))


def test_impossible_attachments_are_refused(start):
    with pytest.raises(ValueError, match="does not come away"):
        start.attached(Piece("door", 0, "door"), None, np.eye(4))
    with pytest.raises(ValueError, match="which it carries"):
        start.attached(LID, SCREW, np.eye(4))


def test_it_survives_pickling(start):
    changed = start.attached(LID, BENCH, shift((1, 0, 1)))
    poses = changed.poses()
    copy = pickle.loads(pickle.dumps(changed))
    assert all(np.array_equal(pose, copy.pose(piece)) for piece, pose in poses.items())
