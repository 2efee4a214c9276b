import pytest

BENCH = {
    "agents": [{"name": "Fitter"}, {"name": "Helper"}],
    "objects": [
        {"name": "wall", "type": "wall"},
        {"name": "bench", "type": "table"},
        {"name": "bracket", "type": "part", "mounted_on": "wall"},
        {"name": "crate", "type": "tray", "rests_on": "bench"},
        {"name": "shim", "type": "washer", "inside": "crate"},
        {"name": "wrench", "type": "wrench", "rests_on": "bench"},
    ],
}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Turn the bracket clockwise.", "nothing to turn on"),
        ("Push the bracket to the left.", "no way to travel"),
        ("Pull the bracket upward.", "no way to travel"),
        ("Slide the crate to the left.", "there and back"),
        ("Put the crate on the shim.", "on or in the crate itself"),
        ("Put the crate in the crate.", "does not show where"),
        ("Put the wrench in the slot.", '"the slot"'),
        ("Remove everything.", '"everything"'),
        ("Pull the slack through.", '"the slack"'),
        ("Wipe the bracket and release the pressure.", '"the pressure"'),
    ],
)
def test_what_is_not_shown_as_written_is_approximate(report, text, reason):
    (step,) = report([text], BENCH).steps
    assert step.status == "approximate"
    assert reason in step.reason


@pytest.mark.parametrize("text", ["Put the pieces aside.", "Remove the available."])
def test_a_drafted_part_with_no_real_name_is_approximate(report, text):
    assert report([text]).steps[0].status in ("approximate", "not-understood")


def test_what_is_handed_over_never_touches_the_bench(report):
    result = report(["Fitter: hand the wrench to the Helper."], BENCH)
    assert (result.steps[0].status, result.steps[0].agents) == ("animated", ("Fitter", "Helper"))
    assert result.end_state["wrench"] == {"held_by": "Helper"}
