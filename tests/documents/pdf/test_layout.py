import random

import pytest
from reportlab.lib.styles import ParagraphStyle, getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, SimpleDocTemplate, Table

from animnl.documents.readers import read_procedures

STYLES = getSampleStyleSheet()
SIMPLE = """
*Pump Service

Tools: wrench, rag

1. Close the inlet valve.

*WARNING

The casing may be hot.

2. Remove the four bolts that hold the guard to the frame of the pump, and then lift the
   guard clear.
   a. Keep the washers.
3. Wipe the shaft.
"""
SIMPLE_STEPS = [
    "Close the inlet valve.",
    "Remove the four bolts that hold the guard to the frame of the pump, and then lift the guard clear.",
    "Keep the washers.",
    "Wipe the shaft.",
]


def steps(path):
    return [step for procedure in read_procedures(path) for step in procedure.steps]


def texts(path):
    return [step.text for step in steps(path)]


@pytest.mark.parametrize(
    "saved",
    [
        {},
        {"font": "Courier"},
        {"turned": True},
        {"backwards": True},
        {"pageCompression": 0},
        {"foot": "Page {} of 1"},
        {"encrypt": ""},
    ],
)
def test_the_way_a_file_was_saved_changes_nothing(typed, saved):
    (procedure,) = read_procedures(typed(SIMPLE, **saved))
    assert [step.text for step in procedure.steps] == SIMPLE_STEPS
    assert [(step.label, step.page, step.line) for step in procedure.steps] == [
        ("1", 1, 3),
        ("2", 1, 6),
        ("a", 1, 8),
        ("3", 1, 9),
    ]
    assert (procedure.title, procedure.tools) == ("Pump Service", ("wrench", "rag"))
    assert [(note.kind, note.text, note.before) for note in procedure.notes] == [
        ("warning", "The casing may be hot.", 2)
    ]


@pytest.mark.parametrize("label", ["{}.", "{})", "({})", "Step {}:", "Step {}.", "{}|90", "1.{}", "•"])
def test_labels(typed, label):
    wanted = ["Open the door.", "Drain the tank.", "Close the door."]
    assert texts(typed("\n".join(f"{label.format(n)} {text}" for n, text in enumerate(wanted, 1)))) == wanted


def test_a_step_crosses_a_page_past_its_furniture_and_a_caption(typed):
    first = "1. Open the door.\n2. Pull the long lever beside the left end of the tank until it touches the\n\n"
    second = "   Stop Plate.\n3. Close the door."
    path = typed(first + "Figure 1. The lever", second, head="Acme Pumps |400 Rev B", foot="CONFIDENTIAL |500 {}")
    (procedure,) = read_procedures(path)
    assert [(step.text, step.page) for step in procedure.steps] == [
        ("Open the door.", 1),
        ("Pull the long lever beside the left end of the tank until it touches the Stop Plate.", 1),
        ("Close the door.", 2),
    ]
    assert (procedure.issue, procedure.marking, procedure.notes) == ("B", "CONFIDENTIAL", ())


def test_a_hyphen_goes_only_where_it_broke_a_word(typed):
    page = "1. Remove the com-\n   pressor and the self-\n   locking nut, and torque to 35-\n   40 N m."
    assert texts(typed(page)) == ["Remove the compressor and the self-locking nut, and torque to 35-40 N m."]


def test_a_wrapped_number_is_not_a_label(typed):
    page = """
(1) Remove the two long screws and the spring washers from the upper bracket
(2) and the lower bracket, and lay them all out on the bench as shown in figure
2. Keep the screws.
(3) Lift the bracket.
""".replace("(2) and", "(7) and").replace("(3)", "(2)")
    assert [step.label for step in steps(typed(page))] == ["1", "2"]


def test_contents_and_callouts_are_not_steps(typed):
    contents = "*Contents\n\n1. Draining ........ 2\n2. Filling ........ 2"
    page = "1. Open the drain valve under the tank. |480 3\n\n|300 1 |400 2\n\n2. Close the drain valve."
    assert texts(typed(contents, page)) == ["Open the drain valve under the tank.", "Close the drain valve."]


def test_checklist_lines(typed):
    page = "*BEFORE START\n\nFuel selector |300 BOTH\nMixture |300 RICH\nMaster switch |300 ON\nFlaps .......... UP"
    assert texts(typed(page)) == [
        "Fuel selector ... BOTH",
        "Mixture ... RICH",
        "Master switch ... ON",
        "Flaps .......... UP",
    ]


def test_a_table_of_steps_runs_over_pages(tmp_path):
    wanted = [
        f"Turn knob {n} to the left until the pointer is level with the red mark on the dial." for n in range(1, 41)
    ]
    rows = [[str(n), Paragraph(text, STYLES["Normal"]), "Lamp is lit"] for n, text in enumerate(wanted, 1)]
    path = tmp_path / "table.pdf"
    SimpleDocTemplate(str(path)).build([Table([["Step", "Action", "Result"], *rows], [50, 250, 120])])
    assert [(step.label, step.text, step.columns) for step in steps(path)] == [
        (str(n), text, (("Result", "Lamp is lit"),)) for n, text in enumerate(wanted, 1)
    ]


@pytest.mark.parametrize("columns", [1, 2, 3])
@pytest.mark.parametrize("seed", range(6))
def test_flowed_text_comes_back_whole_and_in_order(tmp_path, columns, seed):
    chance = random.Random(seed)
    phrases = ["the bolt (3)", "from the Main Panel", "as in figure 2.", "Check the seal", "with 10 mm wrench", "and"]
    wanted = [
        " ".join([chance.choice(["Remove", "Frobnicate"]), *chance.choices(phrases, k=chance.randint(1, 9)), "now."])
        for _ in range(70)
    ]
    style = ParagraphStyle(
        "step",
        leftIndent=chance.choice([0, 24]),
        leading=chance.choice([12, 14, 20]),
        spaceAfter=chance.choice([0, 8]),
        alignment=chance.choice([0, 4]) if columns < 3 else 0,
    )

    def furnish(canvas, document):
        canvas.drawString(72, 800, "Acme workshop manual")
        canvas.drawString(280, 36, f"Page {document.page}")

    path = tmp_path / "flowed.pdf"
    frames = [Frame(50 + 500 / columns * n, 72, 500 / columns - 10, 700) for n in range(columns)]
    document = BaseDocTemplate(str(path), pageTemplates=[PageTemplate(frames=frames, onPage=furnish)])
    body = [Paragraph(text, style, bulletText=f"{n}.") for n, text in enumerate(wanted, 1)]
    document.build([Paragraph("Overhaul", STYLES["Heading1"]), *body])
    assert texts(path) == wanted


def test_small_print_at_the_edge_of_a_single_page_is_furniture(tmp_path):
    canvas = Canvas(str(tmp_path / "printed.pdf"))
    canvas.drawString(72, 700, "1. Open the door.")
    canvas.drawString(72, 680, "2. Shut the door.")
    canvas.setFontSize(8)
    canvas.drawString(30, 820, "Printed on Monday")
    canvas.drawString(400, 820, "DOOR")
    canvas.save()
    assert texts(tmp_path / "printed.pdf") == ["Open the door.", "Shut the door."]


def test_a_lone_page_loses_a_head_and_foot_of_the_size_of_its_text(typed):
    path = typed("*Pump Service\n\n1. Close the valve.", head="Acme Pumps |450 SOP-12 Rev B", foot="Copy |450 DRAFT 2")
    [found] = read_procedures(path)
    assert (found.title, found.issue, [step.text for step in found.steps]) == (
        "Pump Service",
        "B",
        ["Close the valve."],
    )


def test_a_warning_in_a_table_of_steps_is_a_note(typed):
    rows = ["*Step |110 Action", "1 |110 Close the valve.", "|110 WARNING: The oil is hot.", "2 |110 Drain the sump."]
    [found] = read_procedures(typed("\n\n".join(rows)))
    assert [step.text for step in found.steps] == ["Close the valve.", "Drain the sump."]
    assert [(note.kind, note.text, note.before) for note in found.notes] == [("warning", "The oil is hot.", 2)]


def test_numbered_headings_are_not_steps(typed):
    text = "*Job\n\n*1. Scope\n\nIt is yearly.\n\n*2. Tools\n\n- Rag\n\n*3. Procedure\n\n3.1 Close the valve."
    [found] = read_procedures(typed(text))
    assert (found.tools, [step.text for step in found.steps]) == (("Rag",), ["Close the valve."])


@pytest.mark.parametrize(
    ("rows", "steps"),
    [
        (
            "Challenge |200 Response\nMixture |200 Rich\nFlaps |200 10 degrees\nOil level |200 Check",
            [("", "Mixture ... Rich"), ("", "Flaps ... 10 degrees"), ("", "Oil level ... Check")],
        ),
        (
            "Step |110 Action\n|102 1 |110 Close the valve.\n|110 Drain the sump into\n|102 2 |110 the tray.",
            [("1", "Close the valve."), ("2", "Drain the sump into the tray.")],
        ),
        (
            "Step |110 Action\n\n|110 Drain the sump\n1 |110 into the\n|110 tray.\n\n2 |110 Close the valve.",
            [("1", "Drain the sump into the tray."), ("2", "Close the valve.")],
        ),
    ],
)
def test_rows_may_be_tight_and_numbered_at_any_height(typed, rows, steps):
    [found] = read_procedures(typed(rows))
    assert [(step.label, step.text) for step in found.steps] == steps
