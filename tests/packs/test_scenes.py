import pytest

from animnl.packs.scenes import read_scene


def read(tmp_path, keys):
    path = tmp_path / "scene.yaml"
    path.write_text(f"format: 1\nobjects:\n  - {{name: a, type: part, {keys}}}\n")
    return read_scene(path).objects[0]


def test_a_value_may_name_its_unit(tmp_path):
    spec = read(tmp_path, "size: [30 cm, 2 in, 0.5], at: [-1 ft, 0, 1200mm], mass: 2 lb, turn: 1 rad")
    assert spec.size == pytest.approx((0.3, 0.0508, 0.5))
    assert spec.at == pytest.approx((-0.3048, 0, 1.2))
    assert (spec.mass, spec.turn) == pytest.approx((0.90718474, 57.29578))


def test_on_and_off_are_words(tmp_path):
    spec = read(tmp_path, "state: off, states: [off, on, 2]")
    assert (spec.state, spec.states) == ("off", ("off", "on", "2"))


def test_one_name_stands_for_a_list(tmp_path):
    spec = read(tmp_path, "powered_by: main switch, blocked_by: [b, c]")
    assert (spec.powered_by, spec.blocked_by) == (("main switch",), ("b", "c"))
