"""Reads what a task needs: its initial-setup block, and the rows of its tables of parts, tools and people."""

import re
from dataclasses import dataclass, field
from typing import Literal

from animnl.documents.pdf.lines import Cells, Line, joined, lines_of
from animnl.documents.pdf.wording import CONTINUED, NOTE, is_instruction, marker_of
from animnl.model.document import Item, Note, Worker
from animnl.packs.verbs import load_lexicon

OPENER = re.compile(r"INITIAL SET-? ?UP\b|This (?:task|work package) covers", re.IGNORECASE)
_HEADINGS = {
    "tool": r"(?:special |common )?tools?(?: and special tools| required)?|(?:test|support) equipment",
    "part": r"materials?(?: ?/ ?parts| required)?|(?:mandatory replacement |repair )?parts|supplies",
    "crew": r"personnel(?: required)?",
    "condition": r"(?:equipment|special environmental) conditions?(?: description)?",
    "warning": r"general safety instructions",
    "time": r"(?:estimated )?time(?: to complete| required)?",
    "text": r"(?:manual |troubleshooting )?references?|maintenance level|applicable (?:models|configurations?)",
}
_HEADING = re.compile("(?:" + "|".join(f"(?P<{k}>{v})" for k, v in _HEADINGS.items()) + r")\s*(?::\s*|$)", re.I)
_TOOLS = re.compile(r"Tools(?: required)?:", re.IGNORECASE)
_CODE = re.compile(r",? ?\(?\b(?:P/N|NSN) ?([\w/-]+)\)?")
_SOURCE = re.compile(r",? ?\((?:Item|Appendix|App|WP)\b[^)]*\)?", re.IGNORECASE)
_TIME = re.compile(r"(\d*\.?\d+) ?(h|m)", re.IGNORECASE)
_GAP = 2.7


@dataclass
class Needs:
    items: list[Item] = field(default_factory=list)
    crew: list[Worker] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    seconds: float | None = None

    def add(self, kind: str, text: str, line: int, page: int) -> None:
        """Adds an entry of the block, under a heading of that `kind`."""
        if text.lower().rstrip(".") in ("none", "n/a", ""):
            return
        if kind in ("tool", "part"):
            self.items.append(_item("tool" if kind == "tool" else "part", text, line))
        elif kind == "crew":
            self.crew.append(_worker(text))
        elif kind == "time" and (time := _TIME.search(text)):
            self.seconds = float(time[1]) * (3600 if time[2] in "hH" else 60)
        else:
            self.notes.append(Note(kind, line, text, 1, page))

    def add_row(self, row: Cells, line: int, tools: bool) -> None:
        """Adds a row of a table whose first cell names a part, a tool or a trade."""
        (heading, name), *others = row

        def cell(pattern: str) -> str:
            return next((value for key, value in others if re.search(pattern, key, re.IGNORECASE)), "")

        if hours := re.fullmatch(r"\d*\.?\d+", cell("hour").replace(" ", "")):
            worker = _worker(name)
            self.crew.append(Worker(worker.name, worker.count, worker.trade, float(hours[0]) * 3600))
        elif heading.lower() == "nomenclature" and (tools or cell("qty|quantity")):
            count = re.fullmatch(r"(\d+) ?([A-Za-z]*)", cell("qty|quantity"))
            quantity, unit = (float(count[1]), count[2]) if count else (None, "")
            self.items.append(
                Item("tool" if tools else "part", name, line, quantity, unit, cell("part") or cell("nsn"))
            )


def _counted(text: str) -> tuple[int | None, str]:
    first, rest = re.match(r"\W*(\w*)[ -]?(.*)", text).groups()  # type: ignore[union-attr]
    count = int(first) if first.isdecimal() else load_lexicon().numbers.get(first.lower())
    return (None, text) if count is None else (count, rest)


def _item(kind: Literal["tool", "part"], text: str, line: int) -> Item:
    code = _CODE.search(text)
    name = _CODE.sub("", _SOURCE.sub("", text)).strip(" ,;.") or text
    count, rest = (None, name) if name[0].isdigit() else _counted(name)
    return Item(kind, rest or name, line, count, code=code[1] if code else "")


def _worker(text: str) -> Worker:
    trade = re.search(r" ?\(?MOS ?(\w+)\)?.*", text)
    name = text[: trade.start()] if trade and trade.start() else text
    after = re.search(r" ?\((\d{1,2})\)", name)
    count, name = (int(after[1]), name.replace(after[0], "")) if after else _counted(name)
    return Worker(name.strip("() ") or "Worker", count or 1, trade[1] if trade else "")


def with_setup(lines: list[Line]) -> list[Line]:
    """The lines, with each setup block reduced to one line an entry, whose `row` gives its kind and text."""
    done: list[Line] = []
    index = 0
    while index < len(lines):
        first = lines[index].cells(2)[0].text
        resumes = CONTINUED.search(first) and _heading(first)
        if not (OPENER.match(first) or resumes or _TOOLS.match(first)):
            done.append(lines[index])
            index += 1
            continue
        stop = index + 1
        while stop < len(lines) and not _ends_block(lines[stop - 1], lines[stop]):
            stop += 1
        done += _entries(lines[index:stop])
        index = stop
    return done


def _heading(text: str) -> re.Match[str] | None:
    return _HEADING.match(CONTINUED.sub("", text).strip())


def _ends_block(above: Line, line: Line) -> bool:
    cells = line.cells(2)
    if OPENER.match(line.text):
        return True
    if _heading(cells[0].text):
        return False
    marker = marker_of(line)
    numbered = marker and (
        marker.style == "paragraph" or marker.label == "1" or (marker.label.isdigit() and is_instruction(marker.rest))
    )
    titled = line.bold and line.text.isupper() and line.drop(above) > 1.6
    return bool(numbered or titled or NOTE.fullmatch(line.text) or line.drop(above) > _GAP)


def _entries(block: list[Line]) -> list[Line]:
    starts = sorted(cell.left for line in block for cell in line.cells(2) if _heading(cell.text))
    if not starts:
        return []
    edge = next((start - 12 for start in starts if start > starts[0] + 100), float("inf"))
    words = [word for line in block for word in line.words]
    entries: list[tuple[str, list[Line]]] = []
    kind = ""
    for side in ([word for word in words if word.left < edge], [word for word in words if word.left >= edge]):
        begun = False
        for line in lines_of(block[0].page, side):
            if heading := _heading(line.text):
                kind, begun = str(heading.lastgroup), False
                rest = heading.string[heading.end() :].split()
                entries += [(kind, [line.only(line.words[-len(rest) :])])] if rest else []
            elif begun and _wraps(entries[-1][1], line):
                entries[-1][1].append(line)
            elif kind:
                entries.append((kind, [line]))
                begun = True
    return [
        Line(lines[0].page, lines[0].words, ((kind, text.strip("•●. ")),), opens=True)
        for kind, lines in entries
        if not ((marker := marker_of(lines[0])) and marker.style.startswith("letter"))
        for text in joined(line.text for line in lines).split(";")
    ]


def _wraps(entry: list[Line], line: Line) -> bool:
    if marker_of(line):
        return False
    text = " ".join(line.text for line in entry)
    return (
        line.left > entry[0].left + 3
        or text.count("(") > text.count(")")
        or text.endswith(",")
        or (";" in text and not text.endswith(";"))
        or bool(re.match(r"[a-z(]|P/N|No\.", line.text))
    )


def is_entry(row: Cells | None) -> bool:
    return bool(row and row[0][0] in _HEADINGS)
