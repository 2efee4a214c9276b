import pytest

from animnl.documents.readers import read_procedures
from animnl.model.document import Worker

CODE = "TM 5-1234-567-20"
COVER = "*TECHNICAL MANUAL\n\n\n3 March 1999\n\n\nApproved for public release; distribution is unlimited."
GENERAL = """
*2-1. SCOPE

a. This chapter is about the winch.

b. The winch has one drum.


*2-2. DRUM REPLACEMENT

This task covers:
* a. Removal |300 b. Installation

*INITIAL SETUP:
*Tools |300 Personnel Required
 Torque wrench (Item 4, |306 Two mechanics
  Appendix B) |300 Equipment Condition
*Materials/Parts |306 Cable unwound (para 2-9)
 Three lockwashers
  P/N AB12-3


*a. Removal

1.   Remove three screws (l) from drum (2).

|280 CAUTION

|150 The drum is heavy.

2,   Lift drum (2) as follows:
     (a) Hold both flanges.
     (b) Raise drum (2).
"""
REST = """
*2-2. DRUM REPLACEMENT (Cont'd)

*b. Installation

Lower drum (2) onto shaft.

2.   Install three screws (1).

*FOLLOW-ON TASK: Wind cable (para 2-9).


*2-3. BRAKE ADJUSTMENT

1.   Tighten nut (4).
"""


def test_each_numbered_paragraph_with_steps_is_a_procedure(typed):
    drum, brake = read_procedures(typed(COVER, GENERAL, REST, head=CODE, foot="2-{} |480 Change 2"))
    assert [(one.section, one.title) for one in (drum, brake)] == [
        ("2-2", "DRUM REPLACEMENT"),
        ("2-3", "BRAKE ADJUSTMENT"),
    ]
    assert [(step.label, step.depth, step.page, step.phase, step.text) for step in drum.steps] == [
        ("1", 0, 2, "main", "Remove three screws (1) from drum (2)."),
        ("2", 0, 2, "main", "Lift drum (2) as follows:"),
        ("a", 1, 2, "main", "Hold both flanges."),
        ("b", 1, 2, "main", "Raise drum (2)."),
        ("", 0, 3, "main", "Lower drum (2) onto shaft."),
        ("2", 0, 3, "main", "Install three screws (1)."),
        ("", 0, 3, "close-up", "Wind cable (para 2-9)."),
    ]
    assert [(item.kind, item.name, item.quantity, item.code) for item in drum.items] == [
        ("tool", "Torque wrench", None, ""),
        ("part", "lockwashers", 3, "AB12-3"),
    ]
    assert drum.crew == (Worker("mechanics", 2),)
    assert [(note.kind, note.text, note.before) for note in drum.notes if note.kind != "text"] == [
        ("condition", "Cable unwound (para 2-9)", 1),
        ("caution", "The drum is heavy.", 2),
    ]
    assert (brake.code, brake.issue) == (CODE, "3 March 1999, Change 2")
    assert brake.marking == "Approved for public release; distribution is unlimited"


def test_work_packages_are_named_by_their_page_numbers(typed):
    def package(title, step):
        return f"*{title}\n\n*INITIAL SETUP:\n*Tools\n Mallet\n\n\n*REMOVAL\n\n1. {step}\n\n*END OF TASK"

    path = typed(package("LATCH", "Remove latch."), package("HINGE", "Remove hinge."), head=CODE, foot="000{} 00-1")
    assert [
        (one.section, one.title, one.tools, [step.text for step in one.steps]) for one in read_procedures(path)
    ] == [
        ("0001 00", "LATCH", ("Mallet",), ["Remove latch."]),
        ("0002 00", "HINGE", ("Mallet",), ["Remove hinge."]),
    ]


def test_a_work_order_gives_its_kit_and_crew_to_its_procedure(typed):
    lists = """
1. APPLICATION.

WORK FORCE/SKILLS |300 MAN-HOURS

1 Mechanic (MOS 12X) |310 0.5

2. KITS AND PARTS.

a. The kit is listed below.

NOMENCLATURE |250 PART NO. |400 QTY.

Clamp |250 777 |400 2
Hose, short |250 778 |400 1
"""
    work = "3. MODIFICATION PROCEDURES.\n\n a. HOSE INSTALLATION.\n\n  (1) Install hose.\n\n  (2) Two clamps go on it."
    (procedure,) = read_procedures(typed(lists, work, head="MWO 5-1234-567-20-1", foot="{}"))
    assert [step.text for step in procedure.steps] == ["Install hose.", "Two clamps go on it."]
    assert (procedure.parts, procedure.seconds) == (("2 Clamp", "1 Hose, short"), 1800)
    assert procedure.crew == (Worker("Mechanic", 1, "12X", 1800),)


def test_checks_and_services(typed):
    table = """
*2-4. CHECKS

Table 2-1. Checks and Services

*ITEM |110 INTERVAL |190 ITEM TO BE |290 PROCEDURE |450 NOT READY IF:
*NO. |190 CHECKED

1 |110 Before |190 Winch |290 Inspect the cable for |450 Cable is
|190 cable |290 broken strands. |450 frayed.

2 |110 After |190 Drum |290 a. Wipe the drum.

|290 b. Oil the shaft.
"""
    (procedure,) = read_procedures(typed(COVER, table, head=CODE))
    assert [(step.label, step.text) for step in procedure.steps] == [
        ("1", "Inspect the cable for broken strands."),
        ("a", "Wipe the drum."),
        ("b", "Oil the shaft."),
    ]
    assert dict(procedure.steps[0].columns) == {
        "INTERVAL": "Before",
        "ITEM TO BE CHECKED": "Winch cable",
        "NOT READY IF:": "Cable is frayed.",
    }


def test_troubleshooting_keeps_each_branch_under_its_step(typed):
    page = """
*2-5. TROUBLESHOOTING

*1. DRUM DOES NOT TURN

     Step 1.  Check the fuse.  Look at both ends.

                 If the fuse is sound at both of its ends, go to
                 step 2.

     Step 2.  Check the motor.
"""
    (procedure,) = read_procedures(typed(COVER, page, head=CODE, font="Courier"))
    assert (procedure.section, procedure.title) == ("2-5/1", "DRUM DOES NOT TURN")
    assert [(step.depth, step.text) for step in procedure.steps] == [
        (0, "Check the fuse. Look at both ends."),
        (1, "If the fuse is sound at both of its ends, go to step 2."),
        (0, "Check the motor."),
    ]


@pytest.mark.parametrize(
    "entries",
    [
        ["a. Glorp the rivet.", "b. Snarfle outer plate (2)."],
        ["a. The lid is heavy. Lift the lid.", "b. The pin is under the LID. Pull the pin."],
        ["The hatch is at the front. Slide the hatch open."],
    ],
)
def test_an_instruction_may_have_an_unknown_verb_or_describe_first(typed, entries):
    described = "*2-1. GAUGES\n\na. Fuel gauge (1) shows the level.\n\nb. Lists the parts. See Chapter 3 for more."
    [found] = read_procedures(typed(described + "\n\n\n*2-2. REPAIR\n\n" + "\n\n".join(entries)))
    assert found.section == "2-2"
    assert [f"{step.label}. {step.text}".lstrip(". ") for step in found.steps] == entries
