import pytest


def test_a_name_is_free_of_count_size_callout_and_new(objects):
    (screws,) = objects("Install the four new 7 mm cover screws (2).")
    assert (screws.name, screws.count, screws.size, screws.callout) == ("cover screw", 4, "7 mm", "2")
    assert screws.new and screws.plural and "fastener" in screws.kinds


@pytest.mark.parametrize(
    ("phrase", "name", "count", "size"),
    [
        ("the hoses (qty 3)", "hose", 3, ""),
        ("both hoses", "hose", 2, ""),
        ("the six, 12 mm hinge bolts", "hinge bolt", 6, "12 mm"),
        ('the 3/8" socket', "socket", None, '3/8"'),
        ("the two 9mm Philips #1 screws", "phillips screw", 2, "9mm #1"),
        ("the last 3 clips", "clip", 3, ""),
        ("a pair of springs", "spring", 2, ""),
        ("one of the batteries", "battery", 1, ""),
        ("2 litres of coolant", "coolant", None, "2 litres"),
        ("the old flat head screw driver", "flathead screwdriver", None, ""),
        ("the 10 mm long dowel", "dowel", None, "10 mm long"),
        ("the pliers", "pliers", None, ""),
        ("the fan guard retaining clip", "fan guard retaining clip", None, ""),
        ("the gearbox housing", "gearbox housing", None, ""),
        ("the back panel", "back panel", None, ""),
        ("the ON button", "on button", None, ""),
        ("button A", "button a", None, ""),
        ("V-12", "v-12", None, ""),
        ("the [link|42|drip tray]", "drip tray", None, ""),
        ("the\u00a0drip\u00a0tray", "drip tray", None, ""),
    ],
)
def test_names(objects, phrase, name, count, size):
    (filler,) = objects(f"Remove {phrase}.")
    assert (filler.name, filler.count, filler.size) == (name, count, size)


def test_spans_point_at_the_phrase_and_its_head(parse):
    frame = parse("Remove two bolts from the pump.").frames[0]
    (bolts,), (pump,) = frame.roles["object"], frame.roles["source"]
    assert frame.span == (0, 6)
    assert (bolts.text, bolts.span, bolts.head) == ("two bolts", (7, 16), (11, 16))
    assert (pump.text, pump.span, pump.head) == ("the pump", (22, 30), (26, 30))
