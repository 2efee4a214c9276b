"""Turns the paragraphs and tables of a Word document into blocks."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from docx.oxml.ns import qn
from lxml.etree import _Element as Element

from animnl.documents.asides import opens_aside
from animnl.documents.blocks import UNMARKED, Block
from animnl.documents.checklists import split_checklist_line
from animnl.documents.docx.numbering import Marker, Numbering
from animnl.documents.docx.runs import contents, is_bold, runs_on, text_of
from animnl.documents.docx.styles import Styles, W, value
from animnl.documents.headings import split_number
from animnl.documents.sheets.columns import Columns, Row, label_in, plain_columns
from animnl.documents.sheets.phrasing import is_response
from animnl.documents.sheets.table import headed_blocks, is_data, prose, step_blocks
from animnl.documents.text import blocks_of, split_label, with_headings
from animnl.model.document import Reference
from animnl.model.errors import InputError

MAX_PARAGRAPHS = 200_000

_CONTENTS_STYLE = re.compile(r"toc |table of |index \d")
_NOTE_STYLE = re.compile(r"\b(warning|caution|danger|note|notice|important|tip)\b")
_LONGEST_HEADING = 10
_MOST_SPANNED = 63


@dataclass(frozen=True)
class _Paragraph:
    element: Element
    line: int
    text: str
    marker: Marker | None

    @property
    def shown(self) -> str:
        """With its number or bullet, as if typed."""
        if self.marker is None:
            return self.text
        return f"{_label(self.marker)}. {self.text}".strip() if self.marker.text else self.text and f"• {self.text}"


@dataclass(frozen=True)
class _Table:
    """Each row's line, its element, and the contents of each of its cells."""

    rows: list[tuple[int, Element, list[list["_Paragraph | _Table"]]]]


class Body:
    """A block's `line` counts the document's paragraphs, those in tables too."""

    def __init__(self, path: Path, styles: Styles, numbering: Numbering, links: Mapping[str, str]) -> None:
        self._path, self._styles, self._numbering, self._links = path, styles, numbering, links
        self._lines = count(1)
        self._has_list = False

    def blocks(self, body: Element) -> list[Block]:
        if sum(1 for _ in body.iter(qn("w:p"))) > MAX_PARAGRAPHS:
            raise InputError(f"The document has more than the limit of {MAX_PARAGRAPHS:,} paragraphs.", self._path)
        parts = list(self._parts(body))
        self._has_list = any(isinstance(part, _Paragraph) and self._is_numbered_step(part) for part in parts)
        return with_headings(list(self._blocks(parts)))

    def _is_numbered_step(self, paragraph: _Paragraph) -> bool:
        return all(split_label(paragraph.shown)) and self._styles.heading_level(paragraph.element) is None

    def _parts(self, parent: Element) -> Iterator[_Paragraph | _Table]:
        carried = ""
        for element in contents(parent, "p", "tbl"):
            if element.tag == qn("w:tbl"):
                rows = (row for row in contents(element, "tr") if row.find("w:trPr/w:del", W) is None)
                yield _Table([self._row(row) for row in rows])
                continue
            line, text = next(self._lines), carried + text_of(element)
            carried = text if runs_on(element) else ""
            if not runs_on(element):
                marker = self._numbering.advance(element)
                for box in contents(element, "txbxContent"):
                    yield from self._parts(box)
                yield _Paragraph(element, line, text.strip(), marker)
        if carried.strip():
            yield _Paragraph(element, line, carried.strip(), None)

    def _row(self, row: Element) -> tuple[int, Element, list[list[_Paragraph | _Table]]]:
        cells: list[list[_Paragraph | _Table]] = [[]] * _span(row, "w:trPr/w:gridBefore", 0)
        for cell in contents(row, "tc"):
            cells += [list(self._parts(cell)), *[[]] * (_span(cell, "w:tcPr/w:gridSpan", 1) - 1)]
        return next((part.line for cell in cells for part in _flat(cell)), 1), row, cells

    def _blocks(self, parts: list[_Paragraph | _Table]) -> Iterator[Block]:
        for part in parts:
            if isinstance(part, _Table):
                yield from self._table(part)
            elif part.text and not _CONTENTS_STYLE.match(self._styles.name(part.element)):
                for index, block in enumerate(self._paragraph(part)):
                    yield block if index else replace(block, references=self._references(part.element))

    def _paragraph(self, paragraph: _Paragraph) -> list[Block]:
        element, line, marker = paragraph.element, paragraph.line, paragraph.marker
        style, flat = self._styles.name(element), " ".join(paragraph.text.split())
        label = _label(marker) if marker else ""
        level = 0 if style == "title" else self._styles.heading_level(element)
        if level is not None and not (label and flat.endswith(".")):
            step, rest = split_label(f"{marker.text} {flat}" if marker else flat)
            if step and (marker.text if marker else flat).lower().startswith("step"):
                return [Block("item", line, rest, step)]
            return [_heading(line, flat, label, level)]
        if style in ("caption", "subtitle"):
            return [Block("row", line, flat)]
        if (note := _NOTE_STYLE.search(f"{style} {marker.text.lower() if marker else ''}")) and not opens_aside(flat):
            return [Block("row", line, f"{note[1].upper()}: {flat}")]
        lines = [(line, text) for text in paragraph.text.split("\n")]
        if marker or style.startswith("list bullet"):
            # Word's own "List Number 2" is a list apart, at the first level, that is only indented like a second.
            styled = int(style[-1]) - 1 if re.fullmatch(r"list \w+ \d", style) else 0
            depth = max(marker.level if marker else 0, styled)
            start = Block("item" if label else "bullet", line, "", label, depth, spaced=False)
            return blocks_of(lines, first=start)
        blocks = blocks_of(lines)
        if len(blocks) == 1 and blocks[0].kind == "paragraph" and _looks_like_heading(flat) and is_bold(element):
            return [_heading(line, flat, "", UNMARKED)]
        indent = self._styles.indent(element) // 360
        return [replace(block, depth=block.depth + indent) if block.kind != "heading" else block for block in blocks]

    def _table(self, table: _Table) -> Iterator[Block]:
        """A table that is neither steps nor a list only lays out its paragraphs, or holds data."""
        rows = [
            Row(line, tuple("\n".join(part.shown for part in _flat(cell)).strip() for cell in cells), is_bold(element))
            for line, element, cells in table.rows
        ]
        filled = [row for row in rows if row.filled]
        wide = [row for row in filled if len(row.filled) > 1]
        if self._has_list and is_data(filled):
            yield from map(prose, filled)
        elif wide and (blocks := headed_blocks(self._path, filled, UNMARKED)):
            yield from blocks
        elif wide and (columns := plain_columns(filled)) and _holds_steps(columns, wide):
            yield from step_blocks(self._path, columns, filled, UNMARKED)
        else:
            for row, (_, _, cells) in zip(rows, table.rows, strict=True):
                parts = [part for cell in cells for part in cell]
                if len(row.filled) == 1 or any(all(split_label(part.shown)) for part in _flat(parts)):
                    yield from self._blocks(parts)
                elif row.filled:
                    yield replace(prose(row), spaced=False)

    def _references(self, paragraph: Element) -> tuple[Reference, ...]:
        links = ((self._links.get(link.get(qn("r:id"), "")), link) for link in contents(paragraph, "hyperlink"))
        return tuple(Reference("link", target, text_of(link)) for target, link in links if target)


def _flat(parts: list[_Paragraph | _Table]) -> Iterator[_Paragraph]:
    for part in parts:
        if isinstance(part, _Table):
            yield from _flat([inner for _, _, cells in part.rows for cell in cells for inner in cell])
        else:
            yield part


def _span(element: Element, path: str, default: int) -> int:
    return min(int(value(element, path) or default), _MOST_SPANNED)


def _label(marker: Marker) -> str:
    return label_in(marker.text) or marker.text.strip("().:[] ")


def _heading(line: int, text: str, label: str, level: int) -> Block:
    """A typed number becomes the label, as an automatic one is."""
    label, title = split_number(Block("heading", line, text, label))
    return Block("heading", line, title, label, level)


def _looks_like_heading(text: str) -> bool:
    plain = not text.endswith((".", "!")) and not opens_aside(text) and not split_checklist_line(text)
    return plain and len(text.split()) <= _LONGEST_HEADING and ": " not in text


def _holds_steps(columns: Columns, rows: list[Row]) -> bool:
    """With no header, a table must number its rows or give most of them a response."""
    if "response" not in columns.roles:
        return "label" in columns.roles
    answers = sum(is_response(columns.value(row, "response")) and not opens_aside(prose(row).text) for row in rows)
    return answers * 2 > len(rows)
