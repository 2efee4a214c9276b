import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Use a wrench to remove the nut.", ["remove nut"]),
        ("Remove the fuse by twisting it.", ["remove fuse"]),
        ("Pull the knob to remove it.", ["remove knob"]),
        ("Turn the catch to release the guard.", ["loosen catch"]),
        ("Remove the guard by removing the two screws.", ["remove screws", "remove guard"]),
        ("Loosen the nut to remove it.", ["loosen nut", "remove nut"]),
        ("Wipe or brush the gear.", ["clean gear"]),
        ("Remove the bolt, washer, and nut.", ["remove bolt", "remove washer", "remove nut"]),
        ("Remove the fan after disconnecting the cable.", ["disconnect cable", "remove fan"]),
        ("Before removing the fan, disconnect the cable.", ["disconnect cable", "remove fan"]),
        ("Press and hold the reset button.", ["hold reset button"]),
        ("Do not remove the fan.", []),
    ],
)
def test_the_frames_done_and_their_order(actions, text, expected):
    assert actions(text) == expected


def test_what_is_announced_is_left_to_the_step_that_does_it(actions):
    steps = ("Before removing the fan, disconnect the cable.", "Remove the fan.")
    assert actions(*steps) == ["disconnect cable", "remove fan"]


@pytest.mark.parametrize("text", ["Hold the lever while turning the knob.", "Turn the knob while holding the lever."])
def test_the_hold_lasts_through_the_other_action(planned, text):
    hold, turn = planned(text).steps[0].tasks
    assert (hold.meaning, hold.during, turn.during) == ("hold", (turn.number,), ())
