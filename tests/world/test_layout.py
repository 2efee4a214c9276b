import random
from itertools import combinations

import numpy as np
import pytest

from animnl.packs.scenes import SceneSpec
from animnl.packs.types import load_types
from animnl.world.graph import Assembly
from animnl.world.loading import build_scene
from animnl.world.poses import collider_bounds, union

WALL = {"name": "wall", "type": "wall"}
BENCH = {"name": "bench", "type": "table"}
PARTS = ["part", "board", "battery", "fan", "filter", "pump", "motor", "bracket", "cable", "hose", "knob", "valve"]


def lay_out(*objects, drafted=False):
    return Assembly.of(build_scene(SceneSpec(objects=objects), drafted))


def thing(name, kind, **keys):
    return {"name": name, "type": kind, **keys}


def boxes(assembly, name, member=0):
    return [
        collider_bounds(collider, assembly.pose(piece))
        for piece in assembly.pieces
        if piece[:2] == (name, member)
        for collider in assembly.graph.nodes[piece]["segment"].colliders
    ]


def bounds(assembly, name, member=0):
    return union(boxes(assembly, name, member))


def overlaps(assembly):
    """Pairs of things that share more than 2 mm of space, but for a fastener's shank and what it goes into."""
    things = assembly.scene.things
    found = {(name, m): np.array(boxes(assembly, name, m)) for name, each in things.items() for m in range(each.count)}
    for (one, first), (other, second) in combinations(found.items(), 2):
        if ("fastener" in things[one[0]].traits) == ("fastener" in things[other[0]].traits):
            shared = np.minimum(first[:, None, 1], second[:, 1]) - np.maximum(first[:, None, 0], second[:, 0])
            if shared.min(axis=2).max() > 0.002:
                yield one, other


def random_draft(seed):
    rng = random.Random(seed)
    host = ["device", "appliance", "vehicle", "panel", "rack", "wall"][seed % 6]
    objects, blockers = [BENCH, thing("host", host, rests_on="bench" if host == "device" else None)], []
    for index in range(rng.randint(3, 12)):
        name, kind = f"part {index}", rng.choice(["cover", "hatch", *PARTS])
        fittings = rng.sample(["screw", "bolt", "latch", "connector", "line"], rng.randint(0, 2))
        fittings = [] if load_types()[kind].traits & {"rigid_size"} else fittings
        objects += [thing(f"{name} {each}", each, count=rng.choice([1, 1, 2, 4, 7])) for each in fittings]
        keys = {"fastened_by": [f"{name} {each}" for each in fittings], "mounted_on": "host"}
        objects.append(
            thing(name, kind, blocked_by=rng.sample(blockers, min(len(blockers), rng.randint(0, 2))), **keys)
        )
        blockers += [name] * (kind in ("cover", "hatch") or rng.random() < 0.2)
    tools = rng.sample(["wrench", "drill", "tray", "box", "rag", "bottle", "screwdriver"], rng.randint(0, 6))
    return [*objects, *(thing(each, each, rests_on="bench") for each in tools)]


@pytest.mark.parametrize("seed", range(24))
def test_nothing_in_a_draft_overlaps_or_hangs_off_its_host(seed):
    assembly = lay_out(*random_draft(seed), drafted=True)
    assert list(overlaps(assembly)) == []
    for name, each in assembly.scene.things.items():
        if carrier := each.rests_on or (each.mounted_on == "host" and "host"):
            axes = [0, 1] if each.rests_on else [0]
            own, under = bounds(assembly, name)[:, axes], bounds(assembly, carrier)[:, axes]
            assert (under[0] - 1e-3 <= own[0]).all() and (own[1] <= under[1] + 1e-3).all(), name


def test_a_tangled_draft_still_gets_a_layout():
    rng, kinds = random.Random(1), sorted(load_types())
    for _ in range(25):
        names = [f"n{index}" for index in range(7)]
        objects = [
            thing(name, rng.choice(kinds), count=rng.choice([1, 1, 3]), state=rng.choice([None, "removed", "armed"]))
            | {key: rng.choice(names) for key in ("mounted_on", "rests_on", "inside") if rng.random() < 0.35}
            | {key: rng.sample(names, 2) for key in ("fastened_by", "blocked_by") if rng.random() < 0.4}
            for name in names
        ]
        assembly = lay_out(*objects, drafted=True)
        assert [each.count for each in assembly.scene.things.values()] == [each["count"] for each in objects]
        assert np.isfinite(list(assembly.poses().values())).all()


def test_at_is_the_middle_of_the_base_or_of_the_back():
    assembly = lay_out(
        thing("wall", "wall", at=[1, 2.05, 0], size=[3, 0.1, 2]),
        thing("box", "plate", mounted_on="wall", at=[1.5, 2, 1.2], size=[0.2, 0.1, 0.4]),
    )
    assert bounds(assembly, "wall") == pytest.approx(np.array([[-0.5, 2, 0], [2.5, 2.1, 2]]))
    assert bounds(assembly, "box") == pytest.approx(np.array([[1.4, 1.9, 1.0], [1.6, 2, 1.4]]))


@pytest.mark.parametrize(
    ("at", "front"),
    [([0.5, 0, 0.5], (1, 0, 0)), ([-0.5, 0, 0.5], (-1, 0, 0)), ([0, 0.5, 0.5], (0, 1, 0)), ([0, 0, 1], (0, 0, 1))],
)
def test_a_mounted_thing_faces_out_of_the_side_that_its_point_is_on(at, front):
    crate = thing("crate", "plate", at=[0, 0, 0], size=[1, 1, 1], turn=90)
    assembly = lay_out(crate, thing("button", "pushbutton", mounted_on="crate", at=at))
    pose = assembly.pose(assembly.scene.things["button"].base())
    assert -pose[:3, 1] == pytest.approx(front)
    assert pose[:3, 3] == pytest.approx(np.add(at, np.multiply(front, 0.017)))


def test_a_stated_size_stays_in_world_axes_on_a_level_face():
    assembly = lay_out(BENCH, thing("slab", "plate", mounted_on="bench", size=[0.3, 0.2, 0.05]))
    assert np.ptp(bounds(assembly, "slab"), axis=0) == pytest.approx((0.3, 0.2, 0.05))


@pytest.mark.parametrize("cover_at", [None, [0.5, 0, 1.3]])
@pytest.mark.parametrize("pump_at", [None, [0.6, 0, 1.4]])
def test_a_cover_encloses_what_it_blocks(cover_at, pump_at):
    assembly = lay_out(
        WALL,
        thing("cover", "cover", mounted_on="wall", at=cover_at),
        thing("pump", "pump", mounted_on="wall", at=pump_at, blocked_by="cover", fastened_by="lead"),
        thing("lead", "cable"),
        thing("fuse", "fuse", blocked_by="cover"),
    )
    shell = union(boxes(assembly, "cover")[:5])
    for name in ("pump", "lead", "fuse"):
        own = bounds(assembly, name)
        assert (shell[0] < own[0]).all() and (own[1] <= shell[1] + 1e-6).all(), name
    assert list(overlaps(assembly)) == []


def test_a_part_lies_in_front_of_what_it_blocks():
    assembly = lay_out(WALL, thing("a", "fan", mounted_on="wall"), thing("b", "board", blocked_by="a"))
    assert bounds(assembly, "a")[1, 1] == pytest.approx(bounds(assembly, "b")[0, 1])
    assert bounds(assembly, "a").mean(0)[[0, 2]] == pytest.approx(bounds(assembly, "b").mean(0)[[0, 2]])


def test_screws_sit_in_the_corners_of_their_cover_with_heads_outside():
    cover = thing("cover", "cover", mounted_on="wall", fastened_by="screws")
    assembly = lay_out(WALL, cover, thing("screws", "screw", count=4))
    plate = boxes(assembly, "cover")[0]
    heads = np.array([boxes(assembly, "screws", member)[0] for member in range(4)])
    assert heads[:, 1, 1] == pytest.approx(plate[0, 1])
    offsets = (heads.mean(1) - plate.mean(0))[:, [0, 2]]
    assert len({tuple(np.sign(each)) for each in offsets}) == 4
    assert (np.abs(offsets) > np.ptp(plate, axis=0)[[0, 2]] / 2 - 0.03).all()


def test_a_connection_meets_its_part_but_stays_with_the_carrier():
    assembly = lay_out(WALL, thing("pump", "pump", mounted_on="wall", fastened_by="pipe"), thing("pipe", "line"))
    assert bounds(assembly, "pipe")[1, 0] == pytest.approx(bounds(assembly, "pump")[0, 0])
    assert assembly.carrier(assembly.scene.things["pipe"].base()).thing == "wall"
    assert bounds(assembly.driven("pipe", 0, "hinge", 9), "pipe")[0, 1] < bounds(assembly, "pipe")[0, 1] - 0.05


def test_mounted_things_are_at_a_comfortable_height_with_room_for_a_hand():
    assembly = lay_out(WALL, thing("knobs", "knob", count=40, mounted_on="wall"))
    knobs = np.array([bounds(assembly, "knobs", member) for member in range(40)])
    assert knobs[:, 0, 2].min() >= 0.8 - 1e-6 and knobs[:, 1, 2].max() <= 1.6 + 1e-6
    assert all(np.maximum(a[0] - b[1], b[0] - a[1]).max() > 0.069 for a, b in combinations(knobs, 2))


def test_resting_things_lie_within_reach_and_leave_room():
    kinds = ["wrench", "drill", "tray", "box", "jar", "cover", "hammer", "pump"]
    assembly = lay_out(BENCH, *(thing(kind, kind, rests_on="bench") for kind in kinds))
    bench, things = bounds(assembly, "bench"), np.array([bounds(assembly, kind) for kind in kinds])
    assert things[:, 0, 2] == pytest.approx(bench[1, 2])
    assert things[:, 0, 1].min() >= bench[0, 1] and things[:, :, 1].mean(1).max() <= bench[0, 1] + 0.4
    assert np.ptp(bench[:, 0]) - np.ptp(things[:, :, 0]) >= 0.6


def test_floor_things_stand_apart():
    fixed = thing("crate", "box", at=[0, 0.2, 0], size=[1, 0.4, 0.4])
    assembly = lay_out(WALL, BENCH, thing("door", "hinged_door"), thing("locker", "cabinet"), fixed)
    stands = [bounds(assembly, name) for name in assembly.scene.things]
    assert [box[0, 2] for box in stands] == pytest.approx([0] * 5)
    assert all(np.maximum(a[0] - b[1], b[0] - a[1]).max() > 0.79 for a, b in combinations(stands, 2))


@pytest.mark.parametrize("container", ["box", "cabinet", "drawer"])
def test_a_container_grows_round_its_contents(container):
    contents = [thing("bottles", "bottle", count=3, inside="c"), thing("saw", "saw", inside="c")]
    assembly = lay_out(thing("c", container), *contents)
    assert list(overlaps(assembly)) == []
    outer, inner = bounds(assembly, "c"), union([bounds(assembly, "bottles", 2), bounds(assembly, "saw")])
    assert (outer[0] < inner[0]).all() and (inner[1] < outer[1]).all()


def test_furniture_on_a_wall_stands_on_the_floor():
    assembly = lay_out(WALL, thing("door", "hinged_door", mounted_on="wall"), thing("s", "knob", mounted_on="wall"))
    assert bounds(assembly, "door")[0, 2] == pytest.approx(0)
    assert list(overlaps(assembly)) == []


def test_a_bench_stands_to_hand_at_wide_equipment():
    assembly = lay_out(BENCH, thing("van", "vehicle"), thing("pump", "pump", mounted_on="van"))
    bench, pump = bounds(assembly, "bench"), bounds(assembly, "pump")
    assert 0.7 < bench[0, 0] - pump[1, 0] < 1 and -0.6 < bench[1, 1] < -0.3
    assert assembly.pose(assembly.scene.things["bench"].base())[:3, 1] == pytest.approx((1, 0, 0))


@pytest.mark.parametrize("kind", ["connector", "cable", "line"])
def test_a_part_on_a_connection_lies_clear_of_it(kind):
    assembly = lay_out(WALL, thing("lead", kind, mounted_on="wall"), thing("tag", "part", mounted_on="lead"))
    assert list(overlaps(assembly)) == []
