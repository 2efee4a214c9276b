from itertools import combinations
from math import dist

import numpy as np
import pytest

from animnl.packs.scenes import SceneSpec
from animnl.world.graph import Assembly
from animnl.world.loading import build_scene, load_scene, with_agents

ROOM = [{"name": "wall", "type": "wall"}, {"name": "bench", "type": "table", "at": [0, -1.5, 0]}]


def one(kind, **keys):
    return build_scene(SceneSpec(objects=[*ROOM, {"name": "it", "type": kind, **keys}])).things["it"]


@pytest.mark.parametrize(
    ("kind", "keys", "state"),
    [
        ("part", {"mounted_on": "wall"}, "installed"),
        ("part", {"mounted_on": "wall", "rests_on": "bench"}, "removed"),
        ("part", {"rests_on": "bench"}, None),
        ("valve", {"mounted_on": "wall", "state": "installed"}, "closed"),
        ("toggle_switch", {"state": "ON"}, "on"),
        ("toggle_switch", {"states": ["Left", "Both", "Right"]}, "left"),
    ],
)
def test_the_starting_state(kind, keys, state):
    assert one(kind, **keys).state == state


def test_a_removed_part_has_a_home_and_lies_elsewhere():
    cover = one("cover", mounted_on="wall", state="removed")
    assert (cover.homes[0].carrier.thing, cover.seats[0].carrier.thing) == ("wall", "bench")
    assert (cover.mounted_on, cover.rests_on) == ("wall", "bench")
    assert cover.seats[0].carrier_from_object[:3, 1] == pytest.approx((0, 0, -1))


def test_what_names_no_place_finds_a_sensible_one():
    assert one("wrench").rests_on == "bench"
    assert one("pushbutton").mounted_on == "wall"
    assert one("box", size=[1, 0.4, 0.4]).seats[0].carrier is None


@pytest.mark.parametrize(
    ("states", "degrees"), [(["low", "off", "high"], [0, 25, 50]), (["off", "on", "test"], [0, 50, 25])]
)
def test_further_positions_share_the_travel(states, degrees):
    stops = one("toggle_switch", states=states).joints[0].stops
    assert np.degrees([stops[state] for state in states]) == pytest.approx(degrees)


def test_an_object_adds_to_its_type():
    part = one("part", needs_support=True, traits=["fixed"], colour="#ff0000", mass=7)
    assert part.traits == {"needs_support", "fixed"}
    assert (part.segments[0].solids[0].colour, part.mass) == ((1, 0, 0, 1), 7)


def test_workers_get_free_floor_in_front_of_things():
    scene = build_scene(SceneSpec(objects=ROOM))
    assert scene.agents == ()
    assert [agent.name for agent in with_agents(scene, []).agents] == ["Technician"]
    agents = with_agents(with_agents(scene, ["A"]), ["A", "B", "C"]).agents
    assert [agent.name for agent in agents] == ["A", "B", "C"]
    assert all(dist(a.at, b.at) > 0.99 for a, b in combinations(agents, 2))
    assert all(y < -1 and (abs(x) > 1.0 or abs(y + 1.5) > 0.65) for x, y, _ in (agent.at for agent in agents))


def test_the_valve_bay_loads_alike_every_time():
    first, second = (Assembly.of(load_scene("corpora/fuel-control-valve/scene.yaml")) for _ in range(2))
    assert all(np.array_equal(pose, second.pose(piece)) for piece, pose in first.poses().items())
    bolts = first.scene.things["mounting bolts"]
    assert {first.carrier(bolts.base(member)).thing for member in range(4)} == {"fuel control valve"}
