"""Takes running heads, feet and page numbers off the pages, and sets aside the pages that hold no procedure."""

import re
from collections import defaultdict
from itertools import pairwise
from statistics import median

from animnl.documents.pdf.lines import Line, Page
from animnl.documents.pdf.wording import (
    CLOSE_UP,
    CONTINUED,
    NOTE,
    is_check,
    is_finished,
    is_instruction,
    is_title_case,
    marker_of,
)

_MARGIN = 0.17
_MOST_LINES = 3
_INCH = 72
_FOLIO = re.compile(
    r"(?:change \d+ )?[-–— ]*(?:[A-Z]?[\d -]{1,12}|[ivx]{1,5}|[a-z])[-–— ]*(?:[/(].*blank\)?|/ ?\d+)?(?: change \d+)?"  # noqa: RUF001
    r"|change \d+|(?:.* )?page \d+(?: ?(?:of|/) ?\d+)?|page \d+ of \d+ .*|\d+ of \d+",
    re.IGNORECASE,
)
_FRONT_FOLIO = re.compile(r"(?:Change \d+ )?(?:[ivx]{1,5}|[a-h])(?: ?/? ?\(.*blank\))?(?: Change \d+)?")
_CHAPTER_FOLIO = re.compile(r"\d[\d ]*-\d")
_CHANGE_SHEET = re.compile(r"remove old pages and insert new pages|list of effective pages", re.IGNORECASE)
_CONTENTS = re.compile(r"(?:(?:table of )?contents|(?:alphabetical )?index|list of (?:figures|tables))\W*", re.I)
_ENTRY = re.compile(r"(?:\. ?){3,} ?(?:[A-Z]?[\d -]+|[ivx]+)$")


def strip_furniture(pages: list[Page]) -> None:
    """A line at a page's edge is furniture if it is a page number, or recurs at the edges of other pages."""
    edges = {page.number: _edge(page.lines, page, 0) + _edge(page.lines[::-1], page, page.height) for page in pages}
    seen: defaultdict[str, set[int]] = defaultdict(set)
    for number, lines in edges.items():
        for line in lines:
            seen[_key(line)].add(number)
    often = max(2, sum(bool(page.lines) for page in pages) // 4)
    for page in pages:
        above = {_exact(line) for line in edges.get(page.number - 1, ())}
        for line in edges[page.number]:
            is_folio = (line is page.lines[0] or line is page.lines[-1]) and _FOLIO.fullmatch(line.text)
            recurs = len(seen[_key(line)]) >= often or _exact(line) in above or _is_set_apart(line, page)
            is_title = any(_key(other) == _key(line) and other.size < line.size for other in page.furniture)
            if is_folio or (recurs and not is_title and not _is_content(line, page)):
                page.furniture.append(line)
        page.lines = [line for line in page.lines if not any(line is other for other in page.furniture)]


def _edge(lines: list[Line], page: Page, edge: float) -> list[Line]:
    """The first few of `lines`, if they lie in the margin and a gap parts them from the rest."""
    near = [line for line in lines[:_MOST_LINES] if abs(line.baseline - edge) < _MARGIN * page.height]
    gaps = [abs(after.drop(before)) for before, after in pairwise(lines[: len(near) + 1])]
    gaps += [page.height] * (len(near) - len(gaps))
    return near[: max((index + 1 for index, gap in enumerate(gaps) if gap > 1.7), default=0)]


def _is_set_apart(line: Line, page: Page) -> bool:
    """A head or foot that a single page gives no chance to recur: in small print, or far from the text."""
    if min(line.baseline, page.height - line.baseline) >= 0.75 * _INCH:
        return False
    size = line.size / median(other.size for other in page.lines)
    gap = min((abs(line.drop(other)) for other in page.lines if other is not line), default=0)
    return size < 0.95 or (size < 1.05 and gap > 2.8 and not is_check(line.text) and not is_finished(line.text))


def _key(line: Line) -> str:
    return re.sub(r"[\W\d]+", "", line.text.lower())


def _exact(line: Line) -> str:
    return CONTINUED.sub("", line.text).strip()


def _is_content(line: Line, page: Page) -> bool:
    """Steps, warnings and a table's headings may well recur at the same place on two pages."""
    marker, cells = marker_of(line), [cell.text for cell in line.cells()]
    if (marker and marker.style != "paragraph") or NOTE.match(line.text) or CLOSE_UP.match(line.text):
        return True
    if not _INCH < line.baseline < page.height - _INCH + line.size:
        return False
    heads_table = len(cells) > 2 and not re.search(r"\d", line.text)
    is_text = any(cell[0].islower() or (is_instruction(cell) and not is_title_case(cell)) for cell in cells)
    return heads_table or is_text or is_check(line.text)


def strip_contents(pages: list[Page]) -> None:
    """Drops the entries of tables of contents and indexes."""
    for page in pages:
        titled = any(_CONTENTS.fullmatch(CONTINUED.sub("", line.text)) for line in page.lines[:6])
        entries = [line for line in page.lines if _ENTRY.search(line.text) or (titled and _ends_in_folio(line))]
        by_chapter = sum(bool(re.search(r"\d-\d+$", line.text)) for line in entries) > max(2, len(entries) / 2)
        if entries and (titled or by_chapter or len(entries) > 0.6 * len(page.lines) > 6):
            start, stop = page.lines.index(entries[0]), page.lines.index(entries[-1])
            kept = page.lines[:start] + page.lines[stop + 1 :]
            page.lines = [line for line in kept if not _CONTENTS.fullmatch(line.text)]


def _ends_in_folio(line: Line) -> bool:
    *title, last = line.cells(2)
    return bool(title and _FOLIO.fullmatch(last.text))


def strip_front_matter(pages: list[Page]) -> None:
    """Drops a manual's change sheets, and the lettered pages before its first chapter: the safety summary, and how to
    use the book."""
    begun = False
    for page in pages:
        begun = begun or any(_CHAPTER_FOLIO.match(line.text) for line in page.furniture)
        lettered = not begun and any(_FRONT_FOLIO.fullmatch(line.text) for line in page.furniture)
        if lettered or any(_CHANGE_SHEET.search(line.text) for line in page.lines):
            page.lines = []
