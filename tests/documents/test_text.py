import pytest

DOCUMENT = """Filter Change

Tools: 7 mm socket, rag (clean, dry) and tray
Parts:
- 1 filter
- 2 seals

WARNING: Fuel burns.
Keep flames away.

1. Open the door.
2. Remove the screws holding the
   cover to the housing.
   (a) Loosen each screw.
NOTE: The screws are captive.
3) Remove the bolt
   (3) from the pump.
3.1 Tighten the nut to
2.5 Nm and stop.

AFTER START

Boost pump ..... ON
Ammeter ..... CHECK
"""


def test_steps_keep_their_lines_and_labels(read):
    assert [(step.number, step.line, step.label, step.text) for step in read(DOCUMENT).steps] == [
        (1, 11, "1", "Open the door."),
        (2, 12, "2", "Remove the screws holding the cover to the housing."),
        (3, 14, "a", "Loosen each screw."),
        (4, 16, "3", "Remove the bolt (3) from the pump."),
        (5, 18, "3.1", "Tighten the nut to 2.5 Nm and stop."),
        (6, 23, "", "Boost pump ..... ON"),
        (7, 24, "", "Ammeter ..... CHECK"),
    ]


def test_what_stands_beside_the_steps_is_kept(read):
    procedure = read(DOCUMENT)
    assert procedure.title == "Filter Change"
    assert procedure.tools == ("7 mm socket", "rag (clean, dry)", "tray")
    assert procedure.parts == ("1 filter", "2 seals")
    assert [(note.kind, note.line, note.text, note.before) for note in procedure.notes] == [
        ("warning", 8, "Fuel burns. Keep flames away.", 1),
        ("note", 15, "The screws are captive.", 4),
    ]


@pytest.mark.parametrize("suffix", [".txt", ".md"])
@pytest.mark.parametrize(
    "marker",
    [
        "1. ",
        "1.",
        "1) ",
        "(1) ",
        "1 - ",
        "1: ",
        "1\t",
        "Step 1: ",
        "STEP 1. ",
        "(a) ",
        "a. ",
        "1.1 ",
        "- ",
        "• ",
        "- [x] ",
        "",
    ],
)
def test_every_marker_gives_the_same_steps(read, marker, suffix):
    steps = read(f"{marker}Open the door.\n{marker}Close the door.\n", suffix).steps
    assert [(step.line, step.text) for step in steps] == [(1, "Open the door."), (2, "Close the door.")]


@pytest.mark.parametrize("suffix", [".txt", ".md"])
def test_a_numbered_warning_is_a_step(read, suffix):
    steps = read("1. Caution: it is hot. Open the door.\n2. Close it.\n", suffix).steps
    assert [step.text for step in steps] == ["Caution: it is hot. Open the door.", "Close it."]


@pytest.mark.parametrize("suffix", [".txt", ".md"])
def test_a_checklist_has_no_numbers(read, suffix):
    procedure = read("Before start\n\nBeacon ..... ON\nWarning lights ..... CHECK\n\nTaxi\n\nFlaps - UP\n", suffix)
    assert procedure.title == "Before start"
    assert [step.line for step in procedure.steps] == [3, 4, 8]


def test_a_bare_caution_takes_the_paragraph_under_it(read):
    procedure = read("1. Open the door.\n\nCAUTION\n\nDo not drop the fan.\n\n2. Remove the fan.\n")
    assert [(note.kind, note.text, note.before) for note in procedure.notes] == [("caution", "Do not drop the fan.", 2)]


def test_bulleted_steps_may_follow_a_bulleted_tool_list(read):
    procedure = read("Tools:\n- rag\n- file\n\n- Open the door.\n- Close it.\n")
    assert procedure.tools == ("rag", "file")
    assert [step.text for step in procedure.steps] == ["Open the door.", "Close it."]


def test_bare_lines_may_follow_a_parts_line(read):
    procedure = read("Parts: 1 rail, 6 screws\nPosition the rail.\nWipe it\n")
    assert (procedure.parts, len(procedure.steps)) == (("1 rail", "6 screws"), 2)
