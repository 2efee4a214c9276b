import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Boost pump ..... ON", ["set object=boost pump state=on"]),
        ("Boost pump . . . . off", ["set object=boost pump state=off"]),
        ("Boost pump\tON", ["set object=boost pump state=on"]),
        ("Boost pump: OFF", ["set object=boost pump state=off"]),
        ("Boost pump - ON, then OFF", ["set object=boost pump state=on", "set object=boost pump state=off"]),
        ("Start switch…START", ["set object=start switch state=start"]),
        ("Throttle ____ 1200 RPM", ["set object=throttle state=1200 rpm"]),
        ("Ammeter ..... CHECK", ["verify object=ammeter"]),
        ("Ammeter ..... CHECK GREEN", ["verify object=ammeter state=green"]),
        ("Trim ..... AS REQUIRED", ["set object=trim"]),
        ("Intake cover ..... REMOVED", ["remove object=intake cover"]),
        ("Copilot: Beacon ..... ON", ["set agent=copilot object=beacon state=on"]),
        ("Remove the lid... carefully", ["remove object=lid"]),
    ],
)
def test_checklist_lines(commands, text, expected):
    assert commands(text) == expected


def test_the_verb_spans_the_response(parse):
    assert parse("Beacon ..... ON").frames[0].span == (13, 15)
