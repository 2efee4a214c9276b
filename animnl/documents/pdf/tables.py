"""Reads tables by their headings: checks and services, troubleshooting, steps, and lists of parts."""

import re
from dataclasses import dataclass, replace

from animnl.documents.pdf.lines import Cells, Line, joined
from animnl.documents.pdf.wording import CAPTION, END, NOTE, is_finished

_ACTION = re.compile(
    r"(?:.* )?procedures?(?::.*)?|(?:corrective |required |operator )?actions?|tests? or inspections?|instructions?"
    r"|(?:task|step) description|remedy",
    re.IGNORECASE,
)
_VAGUE_ACTION = re.compile(r"tasks?|steps?|checks?|description|operation", re.IGNORECASE)
_COUNTER = re.compile(r"steps?(?: no\.?| #)?|no\.?|#", re.IGNORECASE)
_CHALLENGE = re.compile(r"item|challenge|control|switch|check", re.IGNORECASE)
_RESPONSE = re.compile(r"response|setting|position|action|state", re.IGNORECASE)
_PAGE = re.compile(r"page(?: no\.?)?", re.IGNORECASE)
_NUMBER = re.compile(r"\d{1,3}(?:\.\d+)*[a-z]?\.?")
NAME = re.compile(r"nomenclature|work force\W.*", re.IGNORECASE)
_TIGHT = 1.45
_LONGEST_RESPONSE = 3


@dataclass
class Column:
    name: str
    left: float
    right: float

    def overlap(self, left: float, right: float) -> float:
        """Negative when apart."""
        return min(self.right, right) - max(self.left, left)


class Tables:
    """Reads page after page, since a table may run on to the next with no headings."""

    def __init__(self, repeats_headings: bool) -> None:
        self._repeats_headings = repeats_headings
        self._open: list[Column] = []

    def read(self, lines: list[Line]) -> list[Line]:
        """The lines, with each table reduced to those of its main columns. They carry the other cells of their row."""
        done: list[Line] = []
        columns, start = self._open, 0
        for top, bottom, following in [*_headers(lines), (len(lines), len(lines), [])]:
            body = [_with_number_apart(line, columns) for line in lines[start:top]]
            length = _length(body, columns, headed=start > 0)
            is_contents = any(_PAGE.fullmatch(column.name) for column in columns)
            done += ([] if is_contents else _rows(body[:length], columns)) + lines[start + length : top]
            self._open = columns if body and length == len(body) and not self._repeats_headings else []
            columns, start = following, bottom
        return done


def _headers(lines: list[Line]) -> list[tuple[int, int, list[Column]]]:
    """The first line of each table's headings, the line after their last, and the columns."""
    found: list[tuple[int, int, list[Column]]] = []
    for index, line in enumerate(lines):
        floor = found[-1][1] if found else 0
        cells = [cell.text for cell in line.cells()]
        if index < floor or len(cells) < 2 or any(len(cell.split()) > 5 or not _is_name(cell) for cell in cells):
            continue
        if not _main([Column(cell, 0, 0) for cell in cells]):
            continue
        top, bottom = index, index + 1
        while top > floor and len(lines[top - 1].cells()) > 1 and _is_more(lines[top - 1], lines[top], lines[top - 1]):
            top -= 1
        while bottom < len(lines) and _is_more(lines[bottom - 1], lines[bottom], lines[bottom]):
            bottom += 1
        columns = _columns(lines[top:bottom])
        found += [(top, bottom, columns)] if len(columns) > 1 and _main(columns) else []
    return found


def _is_name(text: str) -> bool:
    return not re.match(r"\(?(?:\d+|[a-z])[.)]|[a-z]|Step \d", text)


def _is_more(above: Line, below: Line, line: Line) -> bool:
    wordy = re.search(r"[a-z]{2}", line.text) and not line.bold
    return below.drop(above) < 1.3 and not wordy and not re.search(r"\d", line.text)


def _columns(header: list[Line]) -> list[Column]:
    cells = [cell for line in header for cell in line.cells()]
    columns = _bands([(cell.left, cell.right) for cell in cells], 0)
    for column in columns:
        column.name = " ".join(cell.text for cell in cells if column.overlap(cell.left, cell.right) > 0)
    return columns


def _bands(spans: list[tuple[float, float]], gap: float) -> list[Column]:
    bands: list[Column] = []
    for left, right in sorted(spans):
        if bands and left < bands[-1].right + gap:
            bands[-1].right = max(right, bands[-1].right)
        else:
            bands.append(Column("", left, right))
    return bands


def _main(columns: list[Column]) -> list[int]:
    """The columns that say what to do, or that name a part."""
    names = [column.name for column in columns]

    def named(pattern: re.Pattern[str]) -> list[int]:
        return [index for index, name in enumerate(names) if pattern.fullmatch(name)]

    counted = _COUNTER.fullmatch(names[0])
    vague = [index for index in named(_VAGUE_ACTION) if index] if counted else []
    return named(_ACTION) or named(NAME) or vague[:1] or (named(_RESPONSE)[:1] if named(_CHALLENGE) else [])


def _with_number_apart(line: Line, columns: list[Column]) -> Line:
    """A spreadsheet sets a number at the right of its cell, close against the words of the next."""
    number, *words = line.words
    if not (columns and words and _COUNTER.fullmatch(columns[0].name) and _NUMBER.fullmatch(number.text)):
        return line
    if abs(words[0].left - columns[1].left) > 2:
        return line
    return line.only([replace(number, left=columns[0].left, right=columns[0].left + 1), *words])


def _spans(line: Line, columns: list[Column]) -> bool:
    """Whether the line runs across columns, as a note or the text after a table does."""
    wide = any(sum(column.overlap(cell.left, cell.right) > 0 for column in columns) > 1 for cell in line.cells(0.7))
    return wide or line.row is not None or bool(CAPTION.match(line.text) or END.match(line.text))


def _length(lines: list[Line], columns: list[Column], headed: bool) -> int:
    """How many of the lines belong to the table."""
    length = 0
    noted = False
    for index, line in enumerate(lines if columns else []):
        noted = noted or bool(NOTE.match(line.text))
        if _spans(line, columns):
            if not noted and (len(line.cells()) < 3 or not (headed or length)):
                break
        elif len(line.cells()) > 1 and line.left < columns[-1].left and line.right > columns[1].left:
            length, noted = index + 1, False
        elif length == index and length and (line.left > columns[0].right or line.drop(lines[index - 1]) < _TIGHT):
            length += 1
    return length


def _rows(lines: list[Line], columns: list[Column]) -> list[Line]:
    inside = [line for line in lines if not _spans(line, columns)]
    bands = _bands([(cell.left, cell.right) for line in inside for cell in line.cells(0.7)], 2)

    def column_at(left: float, right: float) -> int:
        return max(range(len(columns)), key=lambda index: columns[index].overlap(left, right))

    def split(line: Line) -> dict[int, Line]:
        parts: dict[int, Line] = {}
        for cell in line.cells(0.7):
            band = next((band for band in bands if band.overlap(cell.left, cell.right) > 0), None)
            single = band and sum(column.overlap(band.left, band.right) > 0 for column in columns) < 2
            index = column_at(band.left, band.right) if band and single else column_at(cell.left, cell.right)
            parts[index] = cell.only((*parts[index].words, *cell.words)) if index in parts else cell
        return parts

    done: list[Line] = []
    chunk: list[Line] = []
    for line in lines:
        if _spans(line, columns) and len(line.cells()) < 3:
            done += [*_records(chunk, [split(line) for line in chunk], columns), line]
            chunk = []
        else:
            chunk.append(line)
    return done + _records(chunk, [split(line) for line in chunk], columns)


def _records(lines: list[Line], parts: list[dict[int, Line]], columns: list[Column]) -> list[Line]:
    """A row begins at a number in the first column, or after a gap if that column has text before the next gap."""
    if not lines:
        return []
    main = _main(columns)
    gaps = [index for index in range(len(lines)) if not index or lines[index].drop(lines[index - 1]) > _TIGHT]
    listing = NAME.fullmatch(columns[main[0]].name)
    starts = [0]
    for start, stop in zip(gaps, [*gaps[1:], len(lines)], strict=True):
        if listing:
            keys = [index for index in range(start, stop) if len(parts[index]) > 1]
        else:
            keys = [index for index in range(start, stop) if 0 in parts[index]]
            keys = keys[:1] + [index for index in keys[1:] if _begins_row(parts[index], parts[index - 1], columns)]
        starts += [start, *keys[1:]] if keys else []
    starts = _starts_over_numbers(parts, main[0]) or sorted(set(starts))
    spans = zip(starts, [*starts[1:], len(lines)], strict=True)
    return [line for start, stop in spans for line in _record(parts[start:stop], columns, main)]


def _starts_over_numbers(parts: list[dict[int, Line]], main: int) -> list[int]:
    """Where rows begin if each has its number on its last line, as a spreadsheet sets it. Otherwise none."""
    ends = [index for index, part in enumerate(parts) if 0 in part and _NUMBER.fullmatch(part[0].text)]
    wrapped = {index for index, part in enumerate(parts) if main in part and part[main].text[0].islower()}
    starts = [0, *(end + 1 for end in ends[:-1])]
    return starts if wrapped & set(ends) and not wrapped & set(starts) and ends[-1] == len(parts) - 1 else []


def _begins_row(parts: dict[int, Line], above: dict[int, Line], columns: list[Column]) -> bool:
    main = _main(columns)
    if _NUMBER.fullmatch(parts[0].text):
        return True
    if _CHALLENGE.fullmatch(columns[0].name) and main[0] in parts and main[0] in above and parts[0].text[0].isupper():
        response = above[main[0]].text
        if len(response.split()) <= _LONGEST_RESPONSE and not parts[main[0]].text[0].islower():
            return True
    return (
        len(parts) == len(above) > 1
        and all(part.text[0].isupper() for part in parts.values())
        and (main[0] in above and (is_finished(above[main[0]].text) or above[main[0]].text.isupper()))
    )


def _record(parts: list[dict[int, Line]], columns: list[Column], main: list[int]) -> list[Line]:
    cells = [[part[index] for part in parts if index in part] for index in range(len(columns))]
    texts = [joined(line.text for line in cell) for cell in cells]
    label = texts[0].rstrip(".") if _NUMBER.fullmatch(texts[0]) else ""
    others = [index for index, text in enumerate(texts) if index not in main and re.search(r"\w", text)]
    others = [index for index in others if index or not label]
    row: Cells = tuple((columns[index].name, texts[index]) for index in others)
    if NAME.fullmatch(columns[main[0]].name):
        row = ((columns[main[0]].name, texts[main[0]]), *row)
        return [replace(line, row=row, opens=True) for line in cells[main[0]][:1]]
    challenge = next((index for index in others if _CHALLENGE.fullmatch(columns[index].name)), None)
    if (
        challenge is not None
        and cells[main[0]]
        and len(texts[main[0]].split()) <= _LONGEST_RESPONSE
        and texts[main[0]][-1] != "."
    ):
        first = cells[main[0]][0]
        check = replace(first.words[0], text=f"{texts[challenge]} ... {texts[main[0]]}")
        cells[main[0]] = [first.only([check])]
        row = tuple(cell for cell in row if cell[0] != columns[challenge].name)
    return [
        replace(line, row=row, label=label, opens=line is cells[index][0]) for index in main for line in cells[index]
    ]
