import datetime
import re
import zipfile

import openpyxl
import pytest
import xlwt
from openpyxl.styles import Font

from animnl.documents.readers import read_procedure, read_procedures
from animnl.documents.sheets import workbooks
from animnl.documents.sheets.formats import shown
from animnl.model.errors import InputError

CHECKLIST = "Challenge,Response\nBilge pump,ON\nOil level,CHECK\n"
STEPS = ["Bilge pump ..... ON", "Oil level ..... CHECK"]
ROWS = [["Challenge", "Response"], ["Bilge pump", "ON"], ["Oil level", "CHECK"]]


def texts(procedure):
    return [step.text for step in procedure.steps]


@pytest.fixture(params=[".xlsx", ".xls"])
def workbook(request, tmp_path):
    """Writes sheets of rows. A cell is a value, or a value and its number format or "bold"."""

    def write(hidden=(), **sheets):
        path, new = tmp_path / f"job{request.param}", request.param == ".xlsx"
        book = openpyxl.Workbook() if new else xlwt.Workbook()
        for name, rows in sheets.items():
            sheet = book.create_sheet(name) if new else book.add_sheet(name)
            sheet.sheet_state, sheet.visibility = ("hidden", 1) if name in hidden else ("visible", 0)
            for r, c, cell in ((r, c, cell) for r, row in enumerate(rows) for c, cell in enumerate(row)):
                value, style = cell if isinstance(cell, tuple) else (cell, "General")
                bold, code = style == "bold", style.replace("bold", "General")
                if new:
                    written = sheet.cell(r + 1, c + 1, value)
                    written.number_format, written.font = code, Font(bold=bold)
                else:
                    sheet.write(r, c, value, xlwt.easyxf("font: bold on" if bold else "", code))
        book.save(path)
        return path

    return write


@pytest.mark.parametrize(
    "content",
    [
        CHECKLIST,
        "\ufeff" + CHECKLIST.replace("\n", "\r\n"),
        CHECKLIST.replace(",", ";"),
        CHECKLIST.replace(",", "\t"),
        CHECKLIST.replace(",", ", "),
        CHECKLIST.replace("\n", ",,\n,,,\n\n"),
        "sep=;\n" + CHECKLIST.replace(",", ";"),
        "Harbour checks, daily\nProcedure,Leaving port\n\n" + CHECKLIST,
        'RESPONSE , challenge\n"ON","Bilge pump"\nCHECK,Oil level',
        "Item,Action,Done\nBilge pump,ON,x\nOil level,CHECK,\n",
        "Item,Description,Setting\n1,Bilge pump,ON\n2,Oil level,CHECK\n",
        "Switch name,Switch position\nBilge pump,ON\n---,---\nSwitch name,Switch position\nOil level,CHECK\n",
        "Bilge pump,ON\nOil level,CHECK\n",
        "1;Bilge pump;ON\n2;Oil level;CHECK\n",
    ],
)
def test_every_saved_form_gives_the_same_steps(read, content):
    assert texts(read(content, ".csv")) == STEPS


@pytest.mark.parametrize(
    ("table", "text"),
    [
        ("Action,Torque (N·m)\nTighten the nuts.,25", "Tighten the nuts to 25 N·m."),
        ("Action,Torque,Unit\nFit the nuts,25,Nm", "Fit the nuts. Torque to 25 Nm."),
        ("Action,Torque\nTighten the nuts to 25 Nm.,25 Nm", "Tighten the nuts to 25 Nm."),
        ("Task,Tool,Who\nUndo the nut. Keep it.,wrench,Mate", "Mate: Undo the nut with wrench. Keep it."),
        ("Action,Switch,Position\nSet,Flap lever,10", "Set Flap lever to 10"),
        ("Action,Switch,Position\nVerify,Horn switch,OFF", "Verify Horn switch is OFF"),
        ("Step,Expected value\nCheck the gauge,30 psi", "Check the gauge is 30 psi"),
        ("Step,Expected result\nPress the button,Lamp is lit", "Press the button. Verify Lamp is lit."),
        ("Item,Expected value\nOil pressure,30 psi", "Oil pressure ..... CHECK 30 psi"),
        ("Item,Action,Expected\nOil pressure,Check,30 psi", "Oil pressure ..... CHECK 30 psi"),
        ("Component,Action\nPump,Remove the four bolts.", "Remove the four bolts (Pump)."),
        ("Component,Action\nPump,Remove bolts", "Remove bolts (Pump)"),
        ("Component,Action\nSeal,Remove and discard", "Seal ..... Remove and discard"),
        ("Action,Value\nTighten nuts,25 Nm", "Tighten nuts to 25 Nm"),
        ("Action,Status\nLift lid,Done", "Lift lid"),
        ("Item,Description,Setting\nFan,Cools the cabin,ON", "Fan ..... ON"),
        ("Item,Torque (Nm)\nNut,1.25E+01", "Nut ..... TORQUE to 12.5 Nm"),
        ("Item,Torque [Nm]\nNut,about 12", "Nut ..... TORQUE to about 12 Nm"),
        ("Text,Item,Position\nHORN - off,HornSwitch,2", "HORN - off"),
        ('Action\n"Lift the\nlid, slowly."', "Lift the lid, slowly."),
        ("Lift the lid, slowly.", "Lift the lid, slowly."),
        ("Action,Tool\nLift the lid.,N/A", "Lift the lid."),
    ],
)
def test_the_values_of_a_row_are_worded_into_its_step(read, table, text):
    assert texts(read(table, ".csv")) == [text]


def test_headings_notes_and_lists_are_kept_beside_the_steps(read):
    procedure = read(
        "Leaving port\nRevision,4\nTool,Qty\nTorch,1\nStep,Challenge,Response,Remarks,Panel\nON DECK\n"
        "1,Hatch,CLOSED,Both dogs,7\nWARNING,Keep clear of the shaft.\n,Engine room\n2,Bilge pump,ON\n,,then OFF\n",
        ".csv",
    )
    assert (procedure.title, procedure.issue, procedure.tools) == ("Leaving port", "4", ("Torch",))
    assert [(step.label, step.row, *step.headings, step.text) for step in procedure.steps] == [
        ("1", 7, "ON DECK", "Hatch ..... CLOSED"),
        ("2", 10, "Engine room", "Bilge pump ..... ON"),
        ("", 11, "Engine room", "Bilge pump ..... then OFF"),
    ]
    assert ("Panel", "7") in procedure.steps[0].columns
    assert [(note.kind, note.text, note.before) for note in procedure.notes] == [
        ("note", "Both dogs", 1),
        ("warning", "Keep clear of the shaft.", 2),
    ]


def test_rows_that_resemble_a_header_or_a_list_are_steps(read):
    procedure = read("No,Item,Action\n,Time,NOTE\n,Switch,Check\n3,,Tools: stow them\n", ".csv")
    assert texts(procedure) == ["Time ..... NOTE", "Switch ..... Check", "Tools: stow them"]


@pytest.mark.parametrize("row", ["warning,It is hot.", ",WARNING - It is hot.", ",WARNING It is hot."])
def test_a_row_may_be_a_warning(read, row):
    procedure = read(f"Type,Text\n{row}\nstep,Lift the lid.\n", ".csv")
    assert (texts(procedure), procedure.notes[0].kind) == (["Lift the lid."], "warning")


def test_a_section_column_can_be_picked(tmp_path):
    path = tmp_path / "job.tsv"
    path.write_text("Phase\tItem\tSetting\nStart\tFan\tON\n\tLamp\tON\nStop\tFan\tOFF\n")
    assert texts(read_procedure(path, section="start")) == ["Fan ..... ON", "Lamp ..... ON"]


def test_a_cell_may_hold_a_warning_and_substeps(read):
    procedure = read('No.,Action\n4,"CAUTION\nIt is hot.\nFree the lid.\na. Undo the clip.\nb. Lift it."', ".csv")
    assert [(step.label, step.depth) for step in procedure.steps] == [("4", 0), ("a", 1), ("b", 1)]
    assert [(note.kind, note.text) for note in procedure.notes] == [("caution", "It is hot.")]


@pytest.mark.parametrize(
    ("content", "cause", "line"),
    [
        ("", "empty", None),
        pytest.param("Action\n" + "Wait.\n" * 25_000, "25,000 filled rows", 25_001, id="long"),
        ("PK\x03\x04", "Office file, not text", None),
        ("Challenge,Response\n", "header but no steps", 1),
        ("Fan,Lamp,Horn\nred,green,blue\n", "which column", 1),
        ("Action,Who\nUndo the nut, then the bolt,Mate\n", "3 cells, but the header has 2", 2),
        ('Action\nOpen it.\n"Shut it.\nLock it.\n', "never closed", 3),
        ("Item,Setting,Item,Setting\nFan,ON,Lamp,OFF\n", "Two columns are headed 'Item'", 1),
        ("Action,Torque\nTighten the nut.,#REF!\n", "#REF!", 2),
    ],
)
def test_an_unclear_table_is_refused_with_its_cause(read, content, cause, line):
    with pytest.raises(InputError, match=cause) as error:
        read(content, ".csv")
    assert error.value.line == line


def test_each_visible_sheet_of_steps_is_a_procedure(workbook):
    path = workbook(
        hidden=["Old"],
        About=[["Kept by the mate"], ["Ask before changing"]],
        Tools=[["Torch"], ["Rag"]],
        Start=[[], ["", *ROWS[0]], ["", ("Start engine", "bold")], ["", *ROWS[1]]],
        Stop=ROWS[1:],
        Old=ROWS,
    )
    start, stop = read_procedures(path)
    assert [(step.sheet, step.row, step.heading) for step in start.steps] == [("Start", 4, "Start engine")]
    assert (stop.title, texts(stop), stop.tools) == ("Stop", STEPS, ("Torch", "Rag"))
    assert "'About'" in start.notes[0].text


def test_cells_are_read_as_they_are_shown(workbook):
    values = [(0.75, "0%"), (25, '0.0 "psi"'), (datetime.date(2031, 2, 3), "d mmm yyyy"), 3.0, True]
    rows = [[(1.1, "0.00"), "Dial", value] for value in values]
    steps = read_procedure(workbook(Start=[["Step", "Item", "Value"], *rows])).steps
    assert [step.text.partition("..... ")[2] for step in steps] == ["75%", "25.0 psi", "3 Feb 2031", "3", "TRUE"]
    assert steps[0].label == "1.10"


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (2.5, "0", "3"),
        (1234.5, "#,##0.00_)", "1,234.50"),
        (-4, "0;[Red](0)", "(4)"),
        (-4, r"0\ \°\C", "-4 °C"),
        (7, "000", "007"),
        (1.5, "0.0#", "1.5"),
        (1.375, "# ?/?", "1 3/8"),
        (51234, "000-000", "051-234"),
        (12000, "0.0E+00", "1.2E+04"),
        (datetime.time(14, 5), "h:mm AM/PM", "2:05 PM"),
        (datetime.time(0, 1, 30), "mm:ss", "01:30"),
        (datetime.timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
        (datetime.datetime(2031, 2, 3), "dd/mm/yy;@", "03/02/31"),
        (datetime.datetime(2031, 2, 3), "mm-dd-yy", "2031-02-03"),
    ],
)
def test_number_formats(value, code, text):
    assert shown(value, code) == text


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_COLUMNS", "MAX_CELLS", "MAX_CHARACTERS"])
def test_a_sheet_past_a_limit_is_refused(workbook, monkeypatch, limit):
    monkeypatch.setattr(workbooks, limit, 1)
    with pytest.raises(InputError, match="limit of 1 "):
        read_procedure(workbook(Start=ROWS))


def test_a_workbook_cut_short_is_refused(workbook):
    path = workbook(Start=ROWS)
    path.write_bytes(path.read_bytes()[:1500])
    with pytest.raises(InputError, match="damaged"):
        read_procedure(path)


def test_a_misnamed_workbook_is_told_its_name(workbook):
    path = workbook(Start=ROWS)
    for wrong in {".xls", ".xlsx", ".docx"} - {path.suffix}:
        path.with_suffix(wrong).write_bytes(path.read_bytes())
        with pytest.raises(InputError, match=rf"end in \{path.suffix}\.$"):
            read_procedure(path.with_suffix(wrong))


@pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".docx"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Fan,ON", "is not a"),
        (b"%PDF-1.7", "is a PDF"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    ],
)
def test_what_is_no_office_file_is_refused(read, suffix, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content, suffix)


@pytest.mark.parametrize("suffix", [".xlsx", ".docx"])
@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        (b" ", 60_000_001, "60 MB"),
        (b"<a/>", 3_000_001, "XML tags"),
        (b"<!DOCTYPE a>", 1, "DTD"),
        (b"<a/>", 1, "damaged"),
    ],
)
def test_a_package_past_the_limits_is_refused(tmp_path, suffix, piece, times, cause):
    path = tmp_path / f"job{suffix}"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        package.writestr("part.xml", piece * times)
    with pytest.raises(InputError, match=cause):
        read_procedure(path)


@pytest.mark.parametrize("result", [None, "", "ON"])
def test_a_formula_is_read_by_its_saved_result_and_refused_without_one(tmp_path, result):
    book = openpyxl.Workbook()
    for row in (["Action", "Notes"], ["Open the door.", "=C1"]):
        book.active.append(row)
    book.save(written := tmp_path / "written.xlsx")
    if result is None:
        with pytest.raises(InputError, match="formula in B2 was saved without its result"):
            read_procedure(written)
        return
    calculated = f'<c r="B2" t="str"><f>C1</f><v>{result}</v></c>'.encode()
    with zipfile.ZipFile(written) as source, zipfile.ZipFile(saved := tmp_path / "saved.xlsx", "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(rb'<c r="B2".*?</c>', calculated, source.read(name)))
    assert [note.text for note in read_procedure(saved).notes] == ([result] if result else [])
