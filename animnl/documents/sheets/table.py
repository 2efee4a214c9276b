"""Turns the rows of a table, from a spreadsheet or from Word, into the blocks of a document."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from unicodedata import normalize

from animnl.documents.asides import opens_aside
from animnl.documents.blocks import Block
from animnl.documents.checklists import split_checklist_line
from animnl.documents.sheets.columns import (
    Columns,
    Row,
    columns_of,
    find_header,
    header_score,
    key_of,
    label_in,
    wording,
)
from animnl.documents.sheets.phrasing import is_heading, is_response, step_text
from animnl.documents.text import split_label, without_box
from animnl.model.errors import InputError

_WORDED = ("action", "challenge", "response", "expected", "torque", "tool", "quantity", "who")
_NOTES = {"warning": "WARNING", "caution": "CAUTION", "note": "NOTE", "detail": "NOTE"}
_NOTHING = re.compile(r"[\W_]*|n/?a|nan", re.IGNORECASE)
_AMOUNT = re.compile(r"\b\d+$")
_EXPONENT = re.compile(r"-?\d(?:\.\d+)?E[-+]\d\d", re.IGNORECASE)
_CODE = re.compile(r"-?\d+[A-Z]*")
_ERROR = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|N/A)")
_BULLET = re.compile(r"[-*•]\s+")
_SIGNAL = re.compile(r"danger|warning|caution|notice|note", re.IGNORECASE)
_LONGEST_HEADING = 8


def headed_blocks(path: Path, rows: Sequence[Row], level: int) -> list[Block] | None:
    """A table of steps, or a list of tools or parts, or several such one under another, with its headings from `level`
    down. None if no header says that it is one."""
    rows = [row for row in rows if not all(_NOTHING.fullmatch(cell) for cell in row.cells)]
    first = find_header(rows)
    if first is None:
        return None
    heads = [index for index, row in enumerate(rows) if index == first or _heads_anew(row, rows[first])]
    blocks: list[Block] = []
    for head, stop in zip(heads, [*heads[1:], len(rows)], strict=True):
        body = rows[head + 1 : stop]
        columns = columns_of(rows[head], body)
        if listed := _listing(columns, body):
            blocks += listed
        elif _holds_steps(columns):
            _require_one_table(path, columns)
            blocks += step_blocks(path, _without_codes(columns, body), body, level)
    above = [prose(row) for row in rows[: heads[0]]]
    return [*above, *blocks] if blocks else None


def is_data(rows: Sequence[Row]) -> bool:
    """Whether a table gives things and their figures, such as torques, with no word of what to do to them."""
    first = find_header(rows)
    if first is None:
        return False
    body = rows[first + 1 :]
    columns = columns_of(rows[first], body)
    answers = sum(is_response(columns.value(row, "response")) for row in body)
    return _holds_steps(columns) and "action" not in columns.roles and answers * 2 <= len(body)


def prose(row: Row) -> Block:
    """A row outside a table's columns: a title, a warning, or a key and its value."""
    first, *rest = (" ".join(cell.split()) for cell in row.filled)
    return Block("row", row.line, f"{first.rstrip(':')}: {' '.join(rest)}" if rest else first)


def step_blocks(path: Path, columns: Columns, rows: Sequence[Row], level: int) -> list[Block]:
    blocks: list[Block] = []
    above: dict[str, str] = {}
    numbered = sum(bool(label_in(columns.value(row, "label"))) for row in rows) * 2 > len(rows)
    all_bold = all(row.bold for row in rows)
    for row in rows:
        for depth, role in enumerate(("section", "subsection"), level):
            if (name := columns.value(row, role)) and name != above.get(role):
                blocks.append(Block("heading", row.line, " ".join(name.split()), depth=depth))
                above[role] = name
        values = _values(path, columns, row)
        if aside := _aside(columns, replace(row, bold=row.bold and not all_bold), numbered):
            blocks.append(replace(aside, depth=level) if aside.kind == "heading" else aside)
            continue
        notes = ((word, columns.value(row, role)) for role, word in _NOTES.items())
        blocks += [prose(Row(row.line, note)) for note in notes if not _NOTHING.fullmatch(note[1])]
        if "challenge" not in values and "action" not in values and {"response", "expected"} & set(values):
            # The challenge is merged over several rows, or is left out as a ditto.
            values["challenge"] = above.get("challenge", "")
        if values.get("challenge") or "action" in values or "response" in values:
            above["challenge"] = values.get("challenge", "")
            blocks += _steps(columns, row, values)
    return blocks


def _heads_anew(row: Row, header: Row) -> bool:
    keys = [key_of(cell) for cell in row.filled[:3]]
    if keys == [key_of(cell) for cell in header.filled[:3]]:
        return True
    if not header_score(row) == len(row.filled) > 1 or set(keys) & set(wording().weak):
        return False
    columns = columns_of(row, [])
    return _holds_steps(columns) or bool(columns.roles.keys() & {"quantity", "code"})


def _holds_steps(columns: Columns) -> bool:
    roles = set(columns.roles)
    if "action" in roles:
        return key_of(columns.value(columns.header, "action")) not in wording().weak or "revision" not in roles
    return "challenge" in roles and bool(roles & {"response", "expected", "torque", "label"})


def _require_one_table(path: Path, columns: Columns) -> None:
    counts = Counter(key_of(cell) for cell in columns.header.filled)
    for role in ("challenge", "action"):
        if counts[key_of(heading := columns.value(columns.header, role))] > 1 and heading:
            cause = f"Two columns are headed '{heading}', so the order of the steps is not clear."
            raise InputError(cause, path, columns.header.line, "Put one table under the other, or rename a column.")


def _without_codes(columns: Columns, rows: Sequence[Row]) -> Columns:
    """Beside full instructions, a switch whose positions are all bare numbers is there for a program to read."""
    codes = all(_CODE.fullmatch(cell) for row in rows if (cell := columns.value(row, "response")))
    if codes and {"action", "challenge", "response"} <= set(columns.roles) and not columns.unit("response"):
        verbs = {verb for verbs in wording().takes.values() for verb in verbs}
        if "unit" not in columns.roles and not any(columns.value(row, "action").lower() in verbs for row in rows):
            kept = {role: index for role, index in columns.roles.items() if role not in ("challenge", "response")}
            return replace(columns, roles=kept)
    return columns


def _listing(columns: Columns, rows: Sequence[Row]) -> list[Block]:
    """A table of things with their quantities or numbers, and nothing to do to them."""
    roles = set(columns.roles)
    acts = "action" in roles and key_of(columns.value(columns.header, "action")) != "description"
    numbers_steps = key_of(columns.value(columns.header, "label")).startswith(("step", "task"))
    name = next((role for role in ("tool", "name", "challenge", "action") if role in roles), None)
    is_list = roles & {"quantity", "code"} or (name == "tool" and "action" not in roles)
    if acts or numbers_steps or name is None or not is_list or roles & {"response", "expected", "torque"}:
        return []
    blocks = [Block("row", columns.header.line, "Tools:" if name == "tool" else "Parts:")]
    for row in rows:
        text, count, code = (" ".join(columns.value(row, role).split()) for role in (name, "quantity", "code"))
        if len(row.filled) == 1 and opens_aside(row.filled[0]):
            blocks.append(prose(row))
        elif text:
            cells = ("Name", text), ("Quantity", count), ("Part number", code)
            blocks.append(Block("row", row.line, text, spaced=False, columns=cells))
    return blocks


def _values(path: Path, columns: Columns, row: Row) -> dict[str, str]:
    values = {}
    for role in _WORDED:
        cell = columns.value(row, role)
        if _ERROR.fullmatch(cell):
            raise InputError(
                f"A cell shows the error {cell} in place of its value.", path, row.line, "Mend the formula."
            )
        if _NOTHING.fullmatch(cell) and not (role == "response" and cell.isupper()):
            continue
        if _EXPONENT.fullmatch(cell):
            cell = f"{Decimal(cell).normalize():f}"
        if role in ("response", "expected", "torque") and _AMOUNT.search(cell[-20:]):
            cell = f"{normalize('NFKC', cell)} {columns.unit(role) or columns.value(row, 'unit')}".strip()
        values[role] = cell if role == "action" else " ".join(cell.split())
    return values


def _aside(columns: Columns, row: Row, numbered: bool) -> Block | None:
    """The warning or the heading that a row is, if it is no step."""
    label = columns.value(row, "label")
    if _SIGNAL.fullmatch(kind := columns.value(row, "kind")) and columns.value(row, "action"):
        return prose(Row(row.line, (kind, columns.value(row, "action"))))
    words = [cell for cell in row.filled if cell != label or not label_in(label)]
    if not words:
        return None
    said = prose(Row(row.line, tuple(words)))
    if (words[0] == label and opens_aside(label)) or (
        len(words) == len(_cell_lines(words[0])) == 1 and _is_aside(said.text, label)
    ):
        return said
    role = next((role for role in columns.roles if columns.value(row, role) == words[0]), "")
    if len(words) > 1 or role in ("section", "subsection", *_NOTES) or opens_aside(words[0]):
        return None
    text = said.text.strip("-=*#_ ")
    short = len(text.split()) <= _LONGEST_HEADING and not text.endswith(".") and not split_checklist_line(text)
    if role not in ("action", "challenge", "response"):
        return replace(said, kind="heading", text=text) if short and row.cells.index(words[0]) < 2 else said
    marked = row.bold or said.text[0] in "=*#" or said.text.startswith("--") or (numbered and not label)
    if (
        short
        and text
        and (marked or (role != "response" and (role == "challenge" or text.isupper()) and is_heading(text)))
    ):
        return replace(said, kind="heading", text=text) if row.bold or not label else None
    return None


def _is_aside(text: str, label: str) -> bool:
    """A numbered row is a step unless it is a warning or a note."""
    return opens_aside(text) and (" " in text if _SIGNAL.match(text) else ":" in text and not label)


def _steps(columns: Columns, row: Row, values: dict[str, str]) -> Iterator[Block]:
    """The step of a row, and the warnings and substeps that stand on lines of their own in its cell."""
    label = label_in(columns.value(row, "label"))
    others = tuple(
        (" ".join(heading.split()), row[index])
        for index, heading in enumerate(columns.header.cells)
        if heading and row[index] and index not in map(columns.roles.get, ("label", "action"))
    )
    begun = False
    for line in _cell_lines(values.get("action", "")):
        bullet = _BULLET.match(line)
        own, text = split_label(line[bullet.end() :] if bullet else line)
        if not own and _is_aside(line, label):
            yield Block("row", row.line, line)
        elif begun:
            yield Block("item", row.line, text, own, depth=int(bool(label)))
        else:
            begun = True
            text = step_text(values | {"action": without_box(text)})
            yield Block("item", row.line, text, label or own, label.count("."), columns=others)


def _cell_lines(cell: str) -> list[str]:
    """A cell's lines, joined where they only wrap."""
    lines: list[list[str]] = []
    for line in filter(None, (" ".join(line.split()) for line in cell.splitlines())):
        ends_note = lines and opens_aside(lines[-1][0]) and lines[-1][-1].endswith((".", "!"))
        if not lines or ends_note or split_label(line)[0] or _BULLET.match(line) or opens_aside(line):
            lines.append([f"{line}:" if line.isalpha() and opens_aside(line) and "\n" in cell else line])
        else:
            lines[-1].append(line)
    return [" ".join(line) for line in lines] or [""]
