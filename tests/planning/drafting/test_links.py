import pytest

CHATTY = " It is the grey one, and it can be very stiff if nobody has had it apart since it left the factory."


@pytest.mark.parametrize(
    ("rule", "first", "second"),
    [
        ("still-fastened", "Remove the bolts that hold the motor.", "Lift the motor off the frame."),
        ("still-fastened", "Remove the guard mounting screws.", "Remove the guard."),
        ("still-fastened", "Release the two latches holding the hatch.", "Open the hatch."),
        ("still-fastened", "Disconnect the hose from the tank.", "Remove the tank."),
        ("no-access", "Open the hatch to gain access to the fuse.", "Remove the fuse."),
        ("no-access", "Remove the guard.", "Remove the belt behind the guard."),
        ("no-access", "Open the box.", "Take the fuse out of the box."),
    ],
)
def test_only_the_wrong_order_is_an_error(errors, rule, first, second):
    assert errors(first, second) == []
    assert errors(second, first) == [(rule, 1)]


def test_a_description_says_what_holds_what(errors):
    steps = ("The plate is held by five screws.", "Remove the plate.", "Remove the five screws.")
    assert errors(*steps) == [("still-fastened", 2)]


def test_tightening_what_was_removed(errors):
    assert errors("Remove the lock nut.", "Clean the shaft.", "Tighten the lock nut.") == [("wrong-state", 3)]


@pytest.mark.parametrize(
    "steps",
    [
        ("Remove the bolt." + CHATTY, "Remove the bolt." + CHATTY),
        ("Unscrew the drain plug. Remove the drain plug.",),
        ("Remove the guard.", "Remove the three screws.", "Remove the fan."),
        ("Loosen the screws securing the bracket.", "Remove the bracket."),
        ("Pull the board out." + CHATTY, "Disconnect the cable from the board." + CHATTY),
        ("Remove the guard.", "Remove the fan.", "Install the guard.", "Clean the fan."),
        ("Install the handle on the hatch.",),
    ],
)
def test_a_guess_raises_no_error(errors, steps):
    assert errors(*steps) == []
