import pytest

from animnl.model.errors import InputError
from animnl.world.loading import load_scene

HEAD = "format: 1\nobjects:\n  - {name: bench, type: table}\n"


@pytest.mark.parametrize(
    ("entry", "line", "words"),
    [
        ("{name: a, type: scerw}", 4, "There is no type 'scerw'. Did you mean 'screw'?"),
        ("{name: a, type: tabel}", 4, "Did you mean 'table'?"),
        ("{name: a, type: spanner}", 4, "Did you mean 'wrench'?"),
        ("{name: a, type: part, rest_on: bench}", 4, "There is no key 'rest_on'. Did you mean 'rests_on'?"),
        ("{name: a}", 4, "The key 'type' is missing."),
        ("name: a\n    type: part\n    rests_on: bnech", 6, "There is no object 'bnech'. Did you mean 'bench'?"),
        ("name: a\n    type: part\n    blocked_by:\n      - bench\n      - lid", 8, "There is no object 'lid'."),
        ("{name: a, type: valve, state: shut}", 4, "Its states are closed, open"),
        ("{name: a, type: toggle_switch, states: [low, high], state: hgih}", 4, "Did you mean 'high'?"),
        ("{name: a, type: part, colour: rde}", 4, "Did you mean 'red'?"),
        ("{name: a, type: part, traits: [fixd]}", 4, "Did you mean 'fixed'?"),
        ("{name: a, type: part, face: frnt}", 4, "Did you mean 'front'?"),
        ("{name: bench, type: part}", 4, "Two objects are named 'bench'."),
        ("{name: a, type: part, mounted_on: a}", 4, "circle"),
        ("{name: a, type: part, rests_on: b}\n  - {name: b, type: part, mounted_on: a}", 5, "'a' has 'rests_on: b'"),
        ("{name: a, type: cover, blocked_by: b}\n  - {name: b, type: cover, blocked_by: a}", 5, "circle"),
        ("{name: a, type: part, size: [300, 1, 1]}", 4, "0.5 mm to 100 m"),
        ("{name: a, type: part, size: [1, -1, 1]}", 4, "0.5 mm to 100 m"),
        ("{name: a, type: part, size: [1, 1]}", 4, "three values"),
        ("{name: a, type: part, size: [3 kg, 1, 1]}", 4, "as in '30 cm'"),
        ("{name: a, type: part, mass: 3 blorps}", 4, "as in '5 lb'"),
        ("{name: a, type: part, at: [.nan, 0, 0]}", 4, "'at' cannot be"),
        ("{name: a, type: screw, count: 5000}", 4, "100"),
        ("{name: a, type: part, mounted_on: bench, rests_on: bench, state: installed}", 4, "cannot be installed"),
        ("\n  - ".join(f"{{name: s{n}, type: screw, count: 100}}" for n in range(21)), 18, "limit of 1500"),
        (
            "\n  - ".join(
                f"{{name: s{n}, type: part, rests_on: {f's{n + 1}' if n < 40 else 'bench'}}}" for n in range(41)
            ),
            4,
            "limit of 40",
        ),
        ("\n  - ".join(f"{{name: s{n}, type: screw}}" for n in range(500)), 2, "at most 500"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_gives_its_line_cause_and_remedy(tmp_path, entry, line, words):
    path = tmp_path / "scene.yaml"
    path.write_text(f"{HEAD}  - {entry}\n")
    with pytest.raises(InputError) as caught:
        load_scene(path)
    assert (caught.value.path, caught.value.line) == (path, line)
    assert words in str(caught.value)
