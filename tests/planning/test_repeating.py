import pytest

STEPS = ("Open the valve.", "Close the valve.", "Press the button.")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Repeat steps 1 and 2.", ["open valve", "close valve"]),
        ("Repeat steps 1 through 3.", ["open valve", "close valve", "press button"]),
        ("Repeat the previous step.", ["press button"]),
        ("Repeat steps 2 to 9.", ["repeat"]),
    ],
)
def test_the_steps_repeated(actions, text, expected):
    assert actions(*STEPS, text)[3:] == expected


def test_repeating_for_the_other_side(actions):
    steps = ("Remove the upper clip.", "Repeat step 1 for the lower side.")
    assert actions(*steps) == ["remove upper clip", "remove lower clip"]


def test_steps_may_be_named_in_brackets_or_counted_back(actions, workshop):
    steps = ("Press PB-8.", "Press PB-9.")
    for again in ("Repeat steps (1) thru (2).", "Repeat the last two steps."):
        assert actions(*steps, again, scene=workshop)[2:] == ["press PB-8", "press PB-9"]
