import pytest


@pytest.mark.parametrize("text", ["Take care.", "Get the picture.", "Take your time."])
def test_an_abstract_object_asks_for_nothing(planned, text):
    step = planned(text).steps[0]
    assert (step.tasks, step.unbound) == ((), ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Apply grease to the fan.", "apply fan"),
        ("Pour water into the jar.", "pour jar"),
        ("Remove any dust from the fan.", "clean fan"),
        ("Put the wrench on the floor.", "put wrench"),
        ("Put the wrench in a safe place.", "put wrench"),
    ],
)
def test_substances_and_vague_places_need_no_object(planned, actions, workshop, text, expected):
    assert actions(text, scene=workshop) == [expected]
    assert planned(text, scene=workshop).steps[0].unbound == ()


@pytest.mark.parametrize("text", ["Tighten the nut by hand.", "Using your fingers, tighten the nut."])
def test_by_hand(planned, text):
    (task,) = planned(text).steps[0].tasks
    assert task.by_hand
    assert "instrument" not in task.roles


def test_state_direction_and_seconds(planned):
    steps = planned("Set the dial to 7.", "Turn the dial clockwise.", "Wait 2 minutes.").steps
    first, second, third = (step.tasks[0] for step in steps)
    assert (first.state, second.direction, third.seconds) == ("7", "clockwise", 120)


def test_a_part_is_attached_and_then_its_fasteners_are_done_up(actions):
    assert actions("Attach the bracket to the frame with three bolts.") == ["install bracket", "fasten bolts"]


def test_a_place_that_is_worked_on_is_a_thing(actions):
    assert actions("Remove the body.", "Disconnect the ground.") == ["remove body", "disconnect ground"]


def test_an_unknown_verb_is_not_understood(planned):
    step = planned("Frobnicate the fan.").steps[0]
    assert (step.tasks, step.not_understood) == ((), ("Frobnicate the fan",))
