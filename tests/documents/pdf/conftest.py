import pytest
from reportlab.pdfgen.canvas import Canvas


@pytest.fixture
def typed(tmp_path):
    """Prints pages as they are typed. A row is 12 points, a leading space 6, and "|300 " moves to that place. A row
    that starts with "*" is bold."""

    def make(*pages, head="", foot="", font="Helvetica", turned=False, backwards=False, **options):
        path = tmp_path / "sample.pdf"
        canvas = Canvas(str(path), pagesize=(792, 612) if turned else (612, 792), **options)
        for number, page in enumerate(pages, 1):
            if turned:
                canvas.transform(0, 1, -1, 0, 792, 0)
            rows = [(700 - 12 * index, row) for index, row in enumerate(page.strip("\n").split("\n"))]
            rows += [(750, head.format(number)), (40, foot.format(number))]
            marks = []
            for y, row in rows:
                first, *cells = row.removeprefix("*").split("|")
                face = f"{font}-Bold" if row.startswith("*") else font
                marks.append((face, 60 + 6 * (len(first) - len(first.lstrip())), y, first.strip()))
                marks += [(face, int(cell.partition(" ")[0]), y, cell.partition(" ")[2].strip()) for cell in cells]
            for face, x, y, text in marks[:: -1 if backwards else 1]:
                canvas.setFont(face, 10)
                canvas.drawString(x, y, text)
            canvas.showPage()
        canvas.save()
        return path

    return make
