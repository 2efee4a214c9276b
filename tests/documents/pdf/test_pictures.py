import json

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas
from typer.testing import CliRunner

from animnl.cli.main import app
from animnl.documents.readers import read_procedures
from animnl.model.errors import InputError

FIRST, SECOND = ["Belt", "", "1. Stop the motor."], ["Lamp", "", "1. Open the door."]


@pytest.fixture
def printed(tmp_path):
    """Each page is its lines, of which "scan", "wrapped scan" and "outlines" are drawn and not written."""

    def make(*pages):
        canvas = Canvas(str(tmp_path / "book.pdf"))
        canvas.beginForm("wrapper", 0, 0, 4, 4)
        canvas.drawInlineImage(Image.new("L", (8, 8)), 0, 0, 4, 4)
        canvas.endForm()
        for page in pages:
            for row, text in enumerate(page):
                if text == "scan":
                    canvas.drawInlineImage(Image.new("L", (8, 8)), 60, 60, 400, 400)
                elif text == "wrapped scan":
                    canvas.scale(100, 100)
                    canvas.doForm("wrapper")
                elif text == "outlines":
                    for letter in range(400):
                        canvas.rect(60 + letter, 300, 1, 8)
                else:
                    canvas.drawString(60, 680 - 14 * row, text)
            canvas.showPage()
        canvas.save()
        return tmp_path / "book.pdf"

    return make


@pytest.mark.parametrize(
    ("page", "unread"),
    [
        (["scan"], (2,)),
        (["wrapped scan"], (2,)),
        (["outlines"], (2,)),
        (["Table 2. Daily checks", "scan"], (2,)),
        (["Figure 2. The motor", "scan"], ()),
        (["2. Cut the belt.", "scan"], ()),
        ([], ()),
    ],
)
def test_a_picture_is_unread_unless_it_illustrates(printed, page, unread):
    [found] = read_procedures(printed(FIRST, page))
    assert found.unread_pages == unread


def test_a_picture_goes_with_the_procedure_before_it(printed):
    path = printed(["scan"], FIRST, ["scan"], SECOND, ["scan"])
    assert [found.unread_pages for found in read_procedures(path)] == [(1, 3), (5,)]


def test_a_scan_with_a_typed_cover_is_refused_for_its_pictures(printed):
    with pytest.raises(InputError, match="pictures on pages 2-3 cannot be read"):
        read_procedures(printed(["Figure 1. Cover"], ["scan"], ["scan"]))


def test_the_commands_name_the_unread_pages(printed):
    path = str(printed(FIRST, ["scan"], ["scan"], [], ["scan"]))
    parsed, checked = (CliRunner().invoke(app, [command, path, "--format", "json"]) for command in ("parse", "check"))
    for result in (parsed, checked):
        assert result.exit_code == 0
        assert "warning: The pictures on pages 2-3, 5 cannot be read." in result.stderr
    assert json.loads(parsed.stdout)["procedures"][0]["unread_pages"] == [2, 3, 5]
    assert json.loads(checked.stdout)["unread_pages"] == [{"file": path, "pages": [2, 3, 5]}]
