import zipfile

import docx
import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image

from animnl.documents.readers import read_procedure, read_procedures
from animnl.model.errors import InputError

LEVELS = [("decimal", "%1."), ("lowerLetter", "(%2)"), ("upperRoman", "%1.%2.%3")]


def add(parent, xml, at=None):
    for element in parse_xml(f"<w:body {nsdecls('w', 'r')}>{xml}</w:body>"):
        parent.insert(len(parent) if at is None else at, element)


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def listed(content, level=0, number=90, mark=""):
    numbering = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{number}"/></w:numPr>'
    return f"<w:p><w:pPr>{numbering}{mark}</w:pPr>{content if '<' in content else run(content)}</w:p>"


def table(document, rows):
    made = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(made.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return made


def steps(procedure):
    return [(step.label, step.text) for step in procedure.steps]


@pytest.fixture
def document():
    """List 90 has three levels; 91 carries it on, and 92 restarts it at 5."""
    made = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{at}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for at, (form, text) in enumerate(LEVELS)
    )
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="5"/></w:lvlOverride>'
    numbering = made.part.numbering_part.element
    add(numbering, f'<w:abstractNum w:abstractNumId="90">{levels}</w:abstractNum>')
    for number, override in ((90, ""), (91, ""), (92, restart)):
        add(numbering, f'<w:num w:numId="{number}"><w:abstractNumId w:val="90"/>{override}</w:num>')
    return made


@pytest.fixture
def saved(document, tmp_path):
    def save(xml=""):
        add(document.element.body, xml)
        document.save(tmp_path / "job.docx")
        return tmp_path / "job.docx"

    return save


def test_labels_are_those_that_word_shows(saved):
    places = [(0, 90), (1, 90), (1, 90), (2, 90), (2, 90), (0, 91), (1, 91), (0, 92), (0, 92)]
    procedure = read_procedure(saved("".join(listed("Turn the knob.", *place) for place in places)))
    assert [step.label for step in procedure.steps] == ["1", "a", "b", "1.b.I", "1.b.II", "2", "a", "5", "6"]
    assert [step.depth for step in procedure.steps] == [level for level, _ in places]


def test_a_procedure_written_with_styles(document, saved):
    document.add_heading("Changing the wick", 0)
    document.add_paragraph("This takes little skill.")
    document.add_heading("1. Tools", 2)
    document.add_paragraph("Pliers", "List Bullet")
    document.add_heading("Parts", 2)
    table(document, [["Item", "Description", "Part No.", "Qty"], ["1", "Wick", "W-4", "2"]])
    document.add_heading("Removal", 1)
    document.add_paragraph("The glass is hot.", document.styles.add_style("Warning Text", 1))
    document.add_paragraph("Lift the glass.", "List Number")
    document.add_paragraph("Figure 1. The lamp", "Caption")
    own = document.styles.add_style("Job step", 1)
    own.base_style = document.styles["List Number"]
    document.add_paragraph("Pull out\nthe wick.", own)
    document.sections[0].header.paragraphs[0].text = "Lamps\tUNCLASSIFIED\tRev B"
    document.core_properties.identifier = "LM-7"
    procedure = read_procedure(saved())
    assert steps(procedure) == [("1", "Lift the glass."), ("2", "Pull out the wick.")]
    assert (procedure.title, procedure.steps[0].headings[-1]) == ("Changing the wick", "Removal")
    assert [(item.kind, item.name, item.quantity, item.code) for item in procedure.items] == [
        ("tool", "Pliers", None, ""),
        ("part", "Wick", 2, "W-4"),
    ]
    assert [note.text for note in procedure.notes if note.kind == "warning"] == ["The glass is hot."]
    assert (procedure.marking, procedure.issue, procedure.code) == ("UNCLASSIFIED", "B", "LM-7")


@pytest.mark.parametrize(
    ("style", "marks", "labels"),
    [(None, ["1.\t", "2) "], ["1", "2"]), ("List Bullet", ["", ""], ["", ""]), (None, ["", ""], ["", ""])],
)
def test_typed_numbers_bullets_and_prose(document, saved, style, marks, labels):
    document.core_properties.title = "Lamp care"
    for mark in marks:
        document.add_paragraph(f"{mark}Wipe the glass.", style)
    procedure = read_procedure(saved())
    assert (procedure.title, steps(procedure)) == ("Lamp care", [(label, "Wipe the glass.") for label in labels])


def test_the_second_list_style_gives_substeps(document, saved):
    for style in ("List Number", "List Number 2", "List Number"):
        document.add_paragraph("Wipe the glass.", style)
    assert [(step.label, step.depth) for step in read_procedure(saved()).steps] == [("1", 0), ("1", 1), ("2", 0)]


def test_headings_part_the_procedures_of_a_manual(document, saved):
    for title in ("Lamp", "Stove"):
        document.add_heading(title, 1)
        document.add_paragraph("1. Light it.")
    assert [procedure.title for procedure in read_procedures(saved())] == ["Lamp", "Stove"]


def test_steps_in_a_table_with_automatic_numbers(document, saved):
    table(document, [["Rev", "Date", "Description"], ["A", "May", "First issue"]])
    table(document, [["CAUTION", "Do not bend the rod."]])
    made = table(document, [["Step", "Action", "Torque"], ["", "Fit the rod.", ""], ["", "Tighten the nut.", "9 Nm"]])
    for row in made.rows[1:]:
        row.cells[0]._tc.clear_content()
        add(row.cells[0]._tc, listed(""))
    procedure = read_procedure(saved())
    assert steps(procedure) == [("1", "Fit the rod."), ("2", "Tighten the nut to 9 Nm.")]
    assert [note.text for note in procedure.notes if note.kind == "caution"] == ["Do not bend the rod."]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([["1", "Fit the rod."], ["2", "Oil it."]], [("1", "Fit the rod."), ("2", "Oil it.")]),
        ([["Fan", "ON"], ["Lamp", "OFF"]], [("", "Fan ..... ON"), ("", "Lamp ..... OFF")]),
        ([["1. Fit the rod.", ""], ["2. Oil it.", ""]], [("1", "Fit the rod."), ("2", "Oil it.")]),
        ([["1. Fit the rod.", "2. Oil it."]], [("1", "Fit the rod."), ("2", "Oil it.")]),
    ],
)
def test_tables_with_no_header(document, saved, rows, expected):
    table(document, rows)
    assert steps(read_procedure(saved())) == expected


def test_a_table_of_data_beside_numbered_steps_is_no_checklist(document, saved):
    table(document, [["Model", "LX-40"], ["Owner", "ACME"]])
    table(document, [["Item", "Torque"], ["Rod nut", "9 Nm"]])
    assert steps(read_procedure(saved(listed("Fit the rod.")))) == [("1", "Fit the rod.")]


def test_tracked_changes_are_read_as_accepted(saved):
    changed = f"{run('Undo ')}<w:del><w:r><w:delText>two</w:delText></w:r></w:del><w:ins>{run('six')}</w:ins>"
    gone = "<w:rPr><w:del/></w:rPr>"
    xml = (
        listed(f"<w:moveFrom>{run('Rest.')}</w:moveFrom>", mark=gone)
        + listed(changed, mark=gone)
        + listed(" nuts.")
        + listed(f"<w:moveTo>{run('Rest.')}</w:moveTo>")
    )
    assert steps(read_procedure(saved(xml))) == [("1", "Undo six nuts."), ("2", "Rest.")]


def test_links_controls_fields_symbols_and_text_boxes(document, saved):
    link = document.part.relate_to("rod.pdf", RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    content = (
        f'{run("Turn ")}<w:hyperlink r:id="{link}">{run("the rod")}</w:hyperlink>'
        f"<w:r><w:instrText>REF angle</w:instrText></w:r><w:sdt><w:sdtContent>{run(' 90')}</w:sdtContent></w:sdt>"
        '<w:r><w:sym w:font="Symbol" w:char="F0B0"/></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>ask Jo</w:t></w:r>'
        f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('Click here')}</w:sdtContent></w:sdt>"
        f"<w:r><w:pict><w:txbxContent><w:p>{run('WARNING: It is sharp.')}</w:p></w:txbxContent></w:pict></w:r>"
    )
    procedure = read_procedure(saved(f"<w:sdt><w:sdtContent>{listed(content)}</w:sdtContent></w:sdt>"))
    assert steps(procedure) == [("1", "Turn the rod 90°")]
    assert [(each.target, each.text) for each in procedure.steps[0].references] == [("rod.pdf", "the rod")]
    assert [(note.kind, note.before) for note in procedure.notes] == [("warning", 1)]


def rewritten(path, old, new):
    with zipfile.ZipFile(path) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    with zipfile.ZipFile(path, "w") as package:
        for name, part in parts.items():
            package.writestr(name, part.replace(old, new))
    return path


def test_strict_open_xml(saved):
    usual, strict = b"schemas.openxmlformats.org/wordprocessingml/2006/", b"purl.oclc.org/ooxml/wordprocessingml/"
    assert steps(read_procedure(rewritten(saved(listed("Oil it.")), usual, strict))) == [("1", "Oil it.")]


@pytest.mark.parametrize(
    ("body", "cause"),
    [(b"", "no steps"), (b"<w:p>", "damaged"), (b"<w:sdt>" * 300 + b"</w:sdt>" * 300, "256 levels")],
    ids=["blank", "malformed", "nested"],
)
def test_refusals(saved, body, cause):
    with pytest.raises(InputError, match=cause):
        read_procedure(rewritten(saved(), b"<w:body>", b"<w:body>" + body))


def test_a_document_of_pictures_is_refused_as_such(tmp_path):
    Image.new("L", (8, 8)).save(tmp_path / "scan.png")
    document = docx.Document()
    document.add_picture(str(tmp_path / "scan.png"))
    document.save(tmp_path / "scan.docx")
    with pytest.raises(InputError, match="only pictures"):
        read_procedure(tmp_path / "scan.docx")
