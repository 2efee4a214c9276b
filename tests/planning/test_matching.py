import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Open the Blue Valve.", "open blue valve"),
        ("Open valve V3.", "open V-3"),
        ("Open the drain valve.", "open V-3"),
        ("Press pushbutton PB-9.", "press PB-9"),
        ("Press the PB-8 button.", "press PB-8"),
        ("Open the tool box.", "open toolbox"),
        ("Pick up the spanner.", "take wrench"),
        ("Pick up the screwdriver.", "take Phillips screwdriver"),
        ("Inspect the old filter.", "inspect old_filter"),
        ("Inspect the new filter.", "inspect new filter"),
        ("Remove the four guard screws.", "remove guard screws"),
        ("Remove the screws securing the guard.", "remove guard screws"),
        ("Remove the screws from the fan.", "remove mounting screws"),
        ("Remove the two screws.", "remove mounting screws"),
        ("Bilge pump ..... ON", "set bilge pump switch"),
        ("Turn the door handle.", "turn door"),
        ("Unscrew the lid of the jar.", "open jar"),
        ("Lift the toolbox lid.", "open toolbox"),
    ],
)
def test_a_phrase_names_its_object(actions, workshop, text, expected):
    assert actions(text, scene=workshop) == [expected]


@pytest.mark.parametrize(
    "text", ["Open the red valve.", "Press PB-4.", "Remove the bolts.", "Remove the motor screws."]
)
def test_a_near_miss_names_nothing(planned, workshop, text):
    step = planned(text, scene=workshop).steps[0]
    assert (step.tasks, [unbound.kind for unbound in step.unbound]) == ((), ["unknown"])
