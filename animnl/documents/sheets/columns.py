"""Finds a table's header, and tells what each column holds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from animnl.packs.reading import Schema, read_yaml

HEADER_ROWS = 50
MAX_ROWS = 25_000

_LABEL = re.compile(r"(?:step ?)?[(#]?((?:[a-z]{1,3}[-.]?)?\d+(?:[.-]\d+)*\.?[a-z]?|[a-z]|[ivx]{2,4})[.):]*", re.I)
_UNIT = re.compile(r"\s*[(\[\uff08]([^()\[\]]*)[)\]\uff09]")
_LONGEST_NAME = 60
_LONGEST_RESPONSE = 5


class Wording(Schema):
    format: Literal[1]
    roles: Mapping[str, tuple[str, ...]]
    weak: tuple[str, ...]
    takes: Mapping[str, tuple[str, ...]]
    joined: Mapping[str, str]
    apart: Mapping[str, str]
    responses: Mapping[str, str]


@dataclass(frozen=True)
class Row:
    """The cells of one row as they are shown. A row is `bold` if all its text is."""

    line: int
    cells: tuple[str, ...]
    bold: bool = False

    def __getitem__(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Columns:
    """The index of the column that has each role, and the heading of every column."""

    roles: Mapping[str, int]
    header: Row

    def value(self, row: Row, role: str) -> str:
        return row[self.roles[role]] if role in self.roles else ""

    def unit(self, role: str) -> str:
        """The unit in a heading such as "Torque (N·m)"."""
        found = _UNIT.search(self.value(self.header, role))
        return found[1] if found else ""


@cache
def wording() -> Wording:
    return read_yaml(Path(__file__).with_suffix(".yaml"), Wording)


def label_in(cell: str) -> str:
    """The step number that is all of a cell, without its brackets or full stop."""
    found = _LABEL.fullmatch(cell)
    return found[1].rstrip(".") if found else ""


def key_of(heading: str) -> str:
    """A heading as `columns.yaml` spells it."""
    words = re.findall(r"[a-z]+|\d+|#", _UNIT.sub("", heading[:_LONGEST_NAME]).lower())
    plain, singular = " ".join(words), " ".join(word.removesuffix("s") for word in words)
    return singular if singular in _roles() else plain


def header_score(row: Row) -> int:
    """How many of a row's cells are the names of columns; 0 if it is no header."""
    keys = [key_of(cell) for cell in row.filled]
    if keys == ["description"]:
        return 1
    if any(len(cell) > _LONGEST_NAME for cell in row.filled):
        return 0
    telling = [key for key in keys if key not in wording().weak]
    known = [_roles()[key][0] for key in telling if key in _roles()]
    compound = sum(bool(key) and all(word in _roles() for word in key.split()) for key in telling)
    named = sum(bool(_role(cell)) for cell in row.filled)
    return named if (known and named > 1) or compound > 1 or {"action", "tool"} & set(known) else 0


def find_header(rows: Sequence[Row]) -> int | None:
    scores = [header_score(row) for row in rows[:HEADER_ROWS]]
    return scores.index(max(scores)) if any(scores) else None


def columns_of(header: Row, rows: Sequence[Row]) -> Columns:
    """Where two columns claim a role, the more telling name has it. "Step" or "Item" over numbers is the label."""
    roles: dict[str, int] = {}
    claims = sorted((*claim, index) for index, cell in enumerate(header.cells) if (claim := _role(cell)))
    for role, _, index in claims:
        cells = [row[index] for row in rows if row[index] and len(row.filled) > 1]
        if role in ("action", "challenge") and _mostly_labels(cells) and any(map(str.isdigit, "".join(cells))):
            roles.setdefault("label", index)
        elif role != "label" or _mostly_labels(cells) or not cells:
            # In "Task, Action" the first names the thing, and in "Task, Description" the second adds to it.
            spare = {"action": "detail", "name": "other"}.get(role, "other")
            roles.setdefault(spare if role in roles else role, index)
    if "name" in roles and not {"challenge", "action"} & set(roles) and {"response", "expected"} & set(roles):
        roles["challenge"] = roles.pop("name")
    weak = {role for role, index in roles.items() if key_of(header[index]) in wording().weak}
    if "action" in weak and {"challenge", "response"} <= set(roles) - weak:
        roles["detail"] = roles.pop("action")
    elif "response" in weak and "action" in set(roles) - weak:
        # Beside an instruction, "Status" records how the work went.
        del roles["response"]
    return Columns(roles, header)


def plain_columns(rows: Sequence[Row]) -> Columns | None:
    """The columns of a table with no header: perhaps numbers, then instructions, or challenges and short responses."""
    wide = [row for row in rows if len(row.filled) > 1] or rows
    used = sorted({index for row in wide for index, cell in enumerate(row.cells) if cell})
    roles = {}
    if len(used) > 1 and _mostly_labels([row[used[0]] for row in wide if row[used[0]]]):
        roles["label"] = used.pop(0)
    if not used or sum(any(map(str.isalpha, row[used[0]])) for row in wide) * 2 <= len(wide):
        return None
    if len(used) == 1:
        return Columns(roles | {"action": used[0]}, Row(0, ()))
    short = sum(len(row[used[1]].split()) <= _LONGEST_RESPONSE for row in wide)
    if len(used) == 2 and short * 2 > len(wide):
        return Columns(roles | {"challenge": used[0], "response": used[1]}, Row(0, ()))
    return None


@cache
def _roles() -> dict[str, tuple[str, int]]:
    return {name: (role, rank) for role, names in wording().roles.items() for rank, name in enumerate(names)}


def _role(heading: str) -> tuple[str, int] | None:
    """A longer heading has the role of its first word if that says what a value is for, else that of its last."""
    key = key_of(heading)
    if key in _roles():
        return _roles()[key]
    words = key.split()
    if not 1 < len(words) <= 4:
        return None
    first, last = (_roles().get(key_of(word), ("", 0))[0] for word in (words[0], words[-1]))
    role = first if first in ("expected", "torque", "tool", "note", "warning", "caution") or "/" in heading else last
    return (role, len(_roles())) if role else None


def _mostly_labels(cells: Sequence[str]) -> bool:
    return sum(bool(label_in(cell)) for cell in cells) * 2 > len(cells)
