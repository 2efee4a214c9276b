"""Obstacles: each mistake gives exactly one, and a sound procedure gives none."""

import pytest

UNCOVER = [("remove", "screws"), ("remove", "lid")]

CASES = {
    "cover before its screws": ([("remove", "lid"), ("remove", "screws")], [(1, "fastened", "screws")]),
    "screws never removed or refitted": (
        [("open", "lid"), ("install", "lid"), ("install", "screws")],
        [(1, "fastened", "screws")],
    ),
    "loose screws still hold": ([("loosen", "screws"), ("remove", "lid")], [(2, "fastened", "screws")]),
    "a loose clamp does not": ([("loosen", "clamp"), ("remove", "hose")], []),
    "still connected": ([*UNCOVER, ("remove", "bolts"), ("remove", "pump")], [(4, "connected", "lead")]),
    "cover left on": (
        [("disconnect", "lead"), ("remove", "bolts"), ("remove", "pump")],
        [(1, "covered", "lid")],
    ),
    "cover refitted too soon": (
        [*UNCOVER, ("remove", "bolts"), ("install", "lid"), ("install", "bolts")],
        [(5, "covered", "lid")],
    ),
    "a part that is out is not covered": ([*UNCOVER, ("remove", "bolts"), ("install", "lid"), ("clean", "bolts")], []),
    "closed box": ([("take", "shim")], [(1, "enclosed", "case")]),
    "opened box": ([("open", "case"), ("take", "shim")], []),
    "removed twice": ([("remove", "screws"), ("remove", "screws")], [(2, "already", "screws")]),
    "said again in other words": ([("unfasten", "screws"), ("remove", "screws")], []),
    "installed over itself": ([("install", "hose")], [(1, "already", "hose")]),
    "closed twice": ([("close", "tap"), ("close", "tap")], []),
    "tightened when out": ([("remove", "screws"), ("tighten", "screws")], [(2, "not-installed", "screws")]),
    "screws before their cover": (
        [*UNCOVER, ("install", "screws"), ("install", "lid")],
        [(3, "not-installed", "lid")],
    ),
    "read with no power": ([("inspect", "dial"), ("switch_on", "mains")], [(1, "no-power", "mains")]),
    "read with power": ([("switch_on", "mains"), ("inspect", "dial")], []),
    "a wall does not move": ([("lift", "wall")], [(1, "fixed", "wall")]),
    "three hands": ([("hold", "reset"), ("hold", "test"), ("open", "tap")], [(3, "hands-full", "test")]),
    "a hand let go": ([("hold", "reset"), ("hold", "test"), ("release", "test"), ("open", "tap")], []),
    "one hand is too few": ([("hold", "reset"), ("take", "weight")], [(2, "hands-full", "reset")]),
}

DRAFTED = {
    "cover before its screws": CASES["cover before its screws"],
    "tightened when out": CASES["tightened when out"],
    "three hands": CASES["three hands"],
    "restated": ([("remove", "screws"), ("remove", "screws")], []),
    "removed again much later": ([*UNCOVER, ("open", "tap"), ("remove", "lid")], [(4, "already", "lid")]),
    "captive screws": ([("loosen", "screws"), ("remove", "lid")], []),
    "an assumed state": ([("install", "hose"), ("inspect", "dial"), ("lift", "wall")], []),
    "a stand-in's weight": ([("hold", "reset"), ("take", "weight")], []),
    "a hold that the text forgets": (
        [("hold", "reset"), ("open", "tap"), ("close", "tap"), ("hold", "test"), ("open", "tap")],
        [],
    ),
}


@pytest.mark.parametrize(("steps", "faults"), CASES.values(), ids=CASES)
def test_with_a_scene(steps, faults, job):
    for step in steps:
        job.do(*step)
    assert job.faults() == faults


@pytest.mark.parametrize(("steps", "faults"), DRAFTED.values(), ids=DRAFTED)
def test_with_a_drafted_scene(steps, faults, draft):
    for step in steps:
        draft.do(*step)
    assert draft.faults() == faults


def test_an_obstacle_points_to_the_step_that_set_it_up(job):
    job.do("remove", "screws", count=1)
    job.do("loosen", "screws")
    (obstacle,) = job.do("remove", "lid").obstacles
    assert (obstacle.kind, obstacle.thing, obstacle.count, obstacle.since) == ("still-fastened", "lid", 3, 2)
    assert (obstacle.found, obstacle.needed) == ("loose", "removed")
    assert job.end("lid")["state"] == "removed"


def test_a_missing_position_offers_those_that_exist(job):
    (obstacle,) = job.do("set", "mains", state="standby").obstacles
    assert (obstacle.why, obstacle.needed, obstacle.choices) == ("no-such-position", "standby", ("off", "on"))


def test_a_check_that_fails_is_put_right_for_the_later_steps(job):
    job.do("verify", "mains", state="on")
    job.do("inspect", "dial")
    assert job.faults() == [(1, "not-as-stated", "mains")]


def test_three_things_at_once(job):
    job.together([job.task("hold", "reset"), job.task("hold", "test")], [job.task("open", "tap")])
    (obstacle,) = job.obstacles
    assert (obstacle.kind, obstacle.thing, set(obstacle.choices)) == ("not-enough-hands", "tap", {"reset", "test"})
    assert job.end("tap")["state"] == "open" and not job.state.grips


def test_both_hands_are_the_texts_own_word(draft):
    draft.together([], [draft.with_both_hands(draft.task("hold", "hose"))])
    draft.do("open", "tap")
    assert draft.faults() == [(2, "hands-full", "hose")]


def test_access_is_transitive(scene_of, job_in):
    job = job_in(
        scene_of(
            {"name": "locker", "type": "cabinet"},
            {"name": "tin", "type": "box", "inside": "locker", "state": "open", "size": [0.2, 0.15, 0.1]},
            {"name": "key", "type": "washer", "inside": "tin"},
        )
    )
    job.do("take", "key")
    assert job.faults() == [(1, "enclosed", "locker")]
