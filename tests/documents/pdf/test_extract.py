import random

import pytest
from PIL import Image
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.pdfgen.canvas import Canvas

from animnl.documents.pdf import extract
from animnl.documents.readers import read_procedures
from animnl.model.errors import InputError

STEP = "1. Open the door."


@pytest.mark.parametrize(
    ("content", "message"), [(b"", "empty"), (b"1. Open the door.", "not a PDF"), (b"%PDF-1.7\n1 0 obj <<", "corrupt")]
)
def test_broken_files(tmp_path, content, message):
    path = tmp_path / "broken.pdf"
    path.write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_procedures(path)


def test_a_password_is_refused_but_a_ban_on_printing_is_not(typed):
    with pytest.raises(InputError, match="encrypted"):
        read_procedures(typed(STEP, encrypt="secret"))
    (procedure,) = read_procedures(typed(STEP, encrypt=StandardEncryption("", "owner", canPrint=0)))
    assert procedure.steps[0].text == "Open the door."


def test_a_scan_needs_ocr(tmp_path):
    Image.new("L", (200, 200), 128).save(tmp_path / "scan.pdf")
    with pytest.raises(InputError, match=r"only images.*OCR"):
        read_procedures(tmp_path / "scan.pdf")


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_MB", 0), ("MAX_PAGES", 1), ("MAX_PAGE_CHARACTERS", 10), ("MAX_CHARACTERS", 20)]
)
def test_limits(typed, monkeypatch, limit, value):
    monkeypatch.setattr(extract, limit, value)
    with pytest.raises(InputError, match=f"limit of {value} "):
        read_procedures(typed(STEP, STEP))


def test_a_watermark_and_overprinting_leave_the_text_alone(tmp_path):
    canvas = Canvas(str(tmp_path / "draft.pdf"))
    for shift in (0, 0.3):
        canvas.drawString(72 + shift, 600, STEP)
    canvas.rotate(45)
    canvas.drawString(500, 330, "DRAFT COPY")
    canvas.save()
    (procedure,) = read_procedures(tmp_path / "draft.pdf")
    assert ([step.text for step in procedure.steps], procedure.notes) == (["Open the door."], ())


@pytest.mark.parametrize("seed", range(40))
def test_any_jumble_is_read_or_refused(typed, seed):
    chance = random.Random(seed)
    pieces = ["1.", "(a)", "2-1.", "NOTE", "Remove nut.", "PROCEDURE", "ITEM", "NOMENCLATURE", "QTY", "Tools", "•", "7"]
    pieces += ["INITIAL SETUP:", "Personnel", "and-", "FOLLOW-ON TASK:", "Step 3", "Figure 1", "ACTION", "...", ""]

    def row():
        places = sorted(chance.sample(range(100, 500, 80), chance.randint(0, 3)))
        return chance.choice(pieces) + "".join(f"|{x} {chance.choice(pieces)}" for x in places)

    pages = ["\n".join(row() for _ in range(chance.randint(0, 30))) for _ in range(3)]
    try:
        procedures = read_procedures(typed(*pages))
    except InputError as error:
        assert "no steps" in error.cause or "no text" in error.cause
    else:
        assert all(step.text and 1 <= step.page <= 3 for one in procedures for step in one.steps)
