import pytest

from animnl.model.frame import Link


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Open hatch, remove fuse, close hatch.", ["open object=hatch", "remove object=fuse", "close object=hatch"]),
        ("Go to the rack and pick up the file.", ["go destination=rack", "take direction=up object=file"]),
        ("Open the hatch and switch off the fan.", ["open object=hatch", "switch_off object=fan"]),
        ("Use a spanner to loosen the nut.", ["loosen instrument=spanner object=nut"]),
        (
            "Using pliers, open the clip and pull the hose.",
            ["open instrument=pliers object=clip", "pull instrument=pliers object=hose"],
        ),
        ("On the side panel, press PB-4.", ["press location=side panel object=pb-4"]),
        ("You will need to drain the tank.", ["drain object=tank"]),
        ("Be sure to close the tap.", ["close object=tap"]),
        ("Start by opening the lid.", ["open object=lid"]),
        ("The lid must be removed.", ["remove object=lid"]),
        ("Make sure that the tap is closed and open the lid.", ["verify object=tap state=closed", "open object=lid"]),
        ("Check the tap is closed.", ["verify object=tap state=closed"]),
        ("Undo the bung Remove the bung", ["unfasten object=bung", "remove object=bung"]),
        ("Pull the tray out The fan is now visible.", ["remove object=tray"]),
        ("Loosen, but do not remove, the nuts.", ["loosen object=nut"]),
        ("open valve close lid remove filter", ["open object=valve", "close object=lid", "remove object=filter"]),
        ("go to the shed find a rake", ["go destination=shed", "locate object=rake"]),
        ("Do a check of the chain.", ["inspect object=chain"]),
        ("Carry out a full test on the horn.", ["verify object=horn"]),
        ("Make sure that the lever is in the UP position.", ["verify object=lever state=up"]),
        ("Make sure that the gauge reads 3 bar.", ["verify object=gauge state=3 bar"]),
        ("Make sure that the nut is not loose.", ["verify excluded_state=loose object=nut"]),
        ("Turn the cam so that the dot is visible.", ["turn object=cam result=the dot is visible"]),
        ("Tighten the nuts in a star pattern.", ["tighten manner=star pattern object=nut"]),
        (
            "REMOVE TWO NUTS (1), SHIM (2), AND TEMPLATE FROM LEFT GEARHOUSING (4). DISCARD NUTS.",
            ["remove object=nut,shim,template source=left gearhousing", "put_aside object=nut"],
        ),
        ("Connect hoses (1) and (2) to pump (3).", ["connect destination=pump object=hose,hose"]),
        ("If the gap is incorrect, adjust shim.", ["set condition=the gap is incorrect object=shim"]),
        ("Make sure that the seat is clean and dry.", ["verify object=seat state=clean"]),
        ("Make sure that there is no rust.", ["verify object=rust"]),
        ("Clean the plate and reanodize in acid.", ["clean object=plate", "? location=acid object=plate"]),
        ("Lift the top off.", ["remove object=top"]),
        ("If the belt is worn, replace it.", ["replace condition=the belt is worn object=belt"]),
    ],
)
def test_commands(commands, text, expected):
    assert commands(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Oil will run down the side.",
        "Drain plug is hot.",
        "Two clips hold the lid in place.",
        "You may have to use a mallet.",
        "It is easy to bend the pins.",
        "The lid may stick or crack.",
        "I removed mine with a knife.",
        "Congratulations, you are done!",
        "Be careful.",
    ],
)
def test_descriptions_and_chat_ask_for_nothing(parse, commands, text):
    assert commands(text) == []
    assert parse(text).unread == ()


def test_words_with_no_verb_are_unread(parse):
    assert parse("Blorp.").unread == ((0, 5),)


@pytest.mark.parametrize(
    "text",
    [
        "Do not turn the screw.",
        "Don\u2019t turn the screw.",
        "DON'T TURN THE SCREW.",
        "Never turn or loosen the screw.",
        "Be careful not to turn the screw.",
        "Avoid turning the screw.",
        "The screw must not be turned.",
    ],
)
def test_prohibitions(parse, text):
    frames = parse(text).frames
    assert {frame.mood for frame in frames} == {"prohibition"}
    assert (frames[0].meaning, frames[0].roles["object"][0].name) == ("turn", "screw")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("While holding down A and B, turn C.", [("hold", "command", Link("while", 1)), ("turn", "command", None)]),
        ("Hold PB-1 while opening V-3.", [("hold", "command", None), ("open", "command", Link("while", 0))]),
        ("Holding the lid, undo the nut.", [("hold", "command", Link("while", 1)), ("unfasten", "command", None)]),
        ("After draining it, lift the tank.", [("drain", "command", Link("after", 1)), ("lift", "command", None)]),
        ("Drain it before lifting it.", [("drain", "command", None), ("lift", "condition", Link("before", 0))]),
        ("Push it until the lid opens.", [("push", "command", None), ("open", "condition", Link("until", 0))]),
        ("Twist it to release the lid.", [("turn", "command", None), ("release", "purpose", Link("purpose", 0))]),
        ("To open the lid, press it.", [("open", "purpose", Link("purpose", 1)), ("press", "command", None)]),
        ("Remove it by first twisting it.", [("remove", "command", None), ("turn", "means", Link("means", 0))]),
        ("Clean or replace the mesh.", [("clean", "command", None), ("replace", "command", Link("or", 0))]),
    ],
)
def test_links(parse, text, expected):
    assert [(frame.meaning, frame.mood, frame.link) for frame in parse(text).frames] == expected


def test_otherwise_gives_the_other_choice(parse):
    assert parse("If it leaks, replace the seal; otherwise, clean it.").frames[-1].link == Link("or", 1)


def test_the_main_clause_keeps_the_words_of_its_temporal_clause(parse):
    (until,) = parse("Turn the nut until it is tight.").frames[0].roles["temporal"]
    assert (until.text, until.preposition) == ("until it is tight", "until")


@pytest.mark.parametrize(
    ("text", "agents"),
    [
        ("Assistant: hold the lid. Lift it.", [["assistant"], ["assistant"]]),
        ("Fitter and Helper: lift the beam.", [["fitter", "helper"]]),
        ("Technician 1: hold the lid. Technician 2: undo the nut.", [["technician 1"], ["technician 2"]]),
        ("Both: go to the bench.", [["both"]]),
        ("Both lift the beam.", [["both"]]),
        ("Bob, open the lid.", [["bob"]]),
        ("Priya: open the lid.", [["priya"]]),
        ("Reassembly: close the lid.", [[]]),
        ("Assistant, hold the lamp.", [["assistant"]]),
        ("Have the assistant hold the lid while you undo the nut.", [["assistant"], []]),
        ("The pilot opens the canopy and presses the horn button.", [["pilot"], ["pilot"]]),
        ("The helper holds the lid while the mechanic removes the pin.", [["helper"], ["mechanic"]]),
    ],
)
def test_agents(parse, text, agents):
    frames = parse(text).frames
    assert [[agent.name for agent in frame.roles.get("agent", ())] for frame in frames] == agents
    assert {frame.mood for frame in frames} == {"command"}


def test_a_passive_description_names_its_agent(parse):
    (frame,) = parse("The lid is held in place by six screws.").frames
    assert (frame.mood, frame.meaning) == ("description", "hold")
    assert (frame.roles["agent"][0].name, frame.roles["object"][0].name) == ("screw", "lid")
