"""Reads checklists from CSV, TSV, XLSX and XLS files."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from animnl.documents.asides import opens_aside
from animnl.documents.blocks import Block
from animnl.documents.outline import procedures_of
from animnl.documents.sheets.columns import Row, find_header, plain_columns
from animnl.documents.sheets.delimited import read_rows
from animnl.documents.sheets.table import headed_blocks, prose, step_blocks
from animnl.documents.sheets.workbooks import read_sheets
from animnl.documents.source import Source
from animnl.model.document import Note, Procedure
from animnl.model.errors import InputError

_LEVEL = 2


def read(source: Source) -> list[Procedure]:
    """Each sheet of steps is a document of its own, which shares the sheets that list tools and parts."""
    path = source.path
    sheets = read_sheets(path) if path.suffix.lower().startswith(".xls") else {"": read_rows(path)}
    sheets = {name: rows for name, rows in sheets.items() if rows}
    tables = _tables(path, sheets)
    checklists = {name: blocks for name, blocks in tables.items() if any(block.kind == "item" for block in blocks)}
    if not checklists and sheets:
        raise _unclear(path, sheets)
    lists = [block for name, blocks in tables.items() if name not in checklists for block in blocks]
    unread = [Note("text", 1, f"Sheet '{name}' holds no table of steps.", 1) for name in sheets if name not in tables]
    procedures = []
    for name, blocks in checklists.items():
        title, *rest = _titled(blocks, name if len(checklists) > 1 else path.stem)
        found = procedures_of(path, [title, *lists, *rest])
        if len(checklists) > 1:
            found = [replace(one, title=f"{name}: {one.title}" if found[1:] else name) for one in found]
        for procedure in found:
            steps = tuple(replace(step, sheet=name, row=step.line) for step in procedure.steps)
            procedures.append(replace(procedure, steps=steps, notes=(*unread, *procedure.notes)))
            unread = []
    return procedures


def _tables(path: Path, sheets: Mapping[str, list[Row]]) -> dict[str, list[Block]]:
    """A bare column of text is taken for steps only if no other sheet is a table of steps."""
    tables: dict[str, list[Block]] = {}
    bare: dict[str, list[Block]] = {}
    for name, rows in sheets.items():
        try:
            if blocks := headed_blocks(path, rows, _LEVEL):
                tables[name] = blocks
            elif opens_aside(name):
                entries = rows[(find_header(rows) == 0) :]
                tables[name] = [Block("row", 1, name), *(replace(prose(row), spaced=False) for row in entries)]
            elif find_header(rows) is None and (columns := plain_columns(rows)):
                is_plain = "label" in columns.roles or sum(columns.value(row, "response").isupper() for row in rows) > 1
                (tables if is_plain else bare)[name] = step_blocks(path, columns, rows, _LEVEL)
        except InputError as error:
            raise InputError(_in(name) + error.cause, path, error.line, error.help) from error
    if any(block.kind == "item" for blocks in tables.values() for block in blocks):
        return tables
    return tables | bare


def _titled(blocks: list[Block], default: str) -> list[Block]:
    """The blocks after a title: the row above the header, or else `default`."""
    first = blocks[0]
    if first.kind == "row" and ": " not in first.text and not opens_aside(first.text):
        return [replace(first, kind="heading", depth=1), *blocks[1:]]
    return [Block("heading", 1, default, depth=1), *blocks]


def _unclear(path: Path, sheets: Mapping[str, Sequence[Row]]) -> InputError:
    name, rows = max(sheets.items(), key=lambda sheet: len(sheet[1]))
    at = find_header(rows)
    row = max(rows[:5], key=lambda row: len(row.filled)) if at is None else rows[at]
    if at == len(rows) - 1:
        return InputError(f"{_in(name)}The table has a header but no steps under it.", path, row.line)
    cells = ", ".join(repr(cell[:30]) for cell in row.filled[:8])
    cause = f"{_in(name)}It is not clear which column holds the steps: the row reads {cells}."
    return InputError(cause, path, row.line, "Head one column 'Action', or two columns 'Challenge' and 'Response'.")


def _in(sheet: str) -> str:
    return f"Sheet '{sheet}': " if sheet else ""
