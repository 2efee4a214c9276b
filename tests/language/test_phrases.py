import pytest


def relations(filler):
    return [(relation.kind, relation.other.name) for relation in filler.relations]


@pytest.mark.parametrize(
    ("phrase", "names"),
    [
        ("bolt, washer, and nut", ["bolt", "washer", "nut"]),
        ("nut (1), seal (2) and drain plug (3)", ["nut", "seal", "drain plug"]),
        ("bolt, washer, nut", ["bolt", "washer", "nut"]),
        ("the MODE, SET and RESET buttons", ["mode button", "set button", "reset button"]),
        ("the clamp and cover", ["clamp", "cover"]),
        ("the upper and lower hinge pins", ["upper hinge pin", "lower hinge pin"]),
        ("both the fan and pump belts", ["fan belt", "pump belt"]),
        ("fuses A, B and C", ["fuse a", "fuse b", "fuse c"]),
        ("the nut from the stud and the pin from the arm", ["nut", "pin"]),
        ("the plug and the ball and spring will drop", ["plug"]),
        ("these parts: bowl, seal", ["bowl", "seal"]),
        ("the (Drip tray)", ["drip tray"]),
        ("the following parts: the lid, the tray and the fan", ["lid", "tray", "fan"]),
    ],
)
def test_each_member_of_a_list_is_a_filler(objects, phrase, names):
    assert [filler.name for filler in objects(f"Remove {phrase}.")] == names


def test_items_only_detail_a_named_object(objects):
    fillers = objects("Remove three screws: Two 4 mm screws. One 6 mm screw.")
    assert [(one.count, one.itemizes) for one in fillers] == [(3, False), (2, True), (1, True)]


def test_sized_items_need_no_colon(objects):
    assert [one.size for one in objects("Remove the screws. One 4 mm Phillips screw near the fan.")] == ["", "4 mm"]


def test_a_member_after_or_is_an_alternative(parse):
    tools = parse("Use a mallet or pry bar to free the lid.").frames[0].roles["instrument"]
    assert [(tool.name, tool.alternative) for tool in tools] == [("mallet", False), ("pry bar", True)]


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("the screws that hold the lid in place", [("fastens", "lid")]),
        ("the screws holding down the lid", [("fastens", "lid")]),
        ("the fuse behind the panel", [("behind", "panel")]),
        ("the fuse located inside the plug", [("inside", "plug")]),
        ("the lens covering the bulb", [("on", "bulb")]),
        ("the stem of the tap", [("of", "tap")]),
        ("the tap's stem", [("of", "tap")]),
    ],
)
def test_relations(objects, phrase, expected):
    assert relations(objects(f"Remove {phrase}.")[0]) == expected


def test_what_is_fastened_keeps_what_it_is_fastened_to(parse):
    frame = parse("Remove the nuts and washers attaching the lid to the tank with a wrench.").frames[0]
    nuts, washers = frame.roles["object"]
    assert relations(nuts) == relations(washers) == [("fastens", "lid")]
    assert relations(nuts.relations[0].other) == [("on", "tank")]
    assert set(frame.roles) == {"object", "instrument"}


def test_a_side_of_a_thing_names_the_thing(objects):
    (trailer,) = objects("Raise the rear of the trailer.")
    assert (trailer.name, trailer.region, trailer.text) == ("trailer", "rear", "the rear of the trailer")
