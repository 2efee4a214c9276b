"""Reads a PDF by its layout."""

from dataclasses import replace

from animnl.documents.asides import opens_aside
from animnl.documents.blocks import Block
from animnl.documents.outline import procedures_of
from animnl.documents.pdf.columns import in_reading_order
from animnl.documents.pdf.cover import cover_of
from animnl.documents.pdf.extract import NEEDS_TEXT, pages_of
from animnl.documents.pdf.furniture import strip_contents, strip_front_matter, strip_furniture
from animnl.documents.pdf.manual import is_manual, procedures_in
from animnl.documents.pdf.paragraphs import Paragraph, Typography, paragraphs_of
from animnl.documents.pdf.pictures import picture_pages, with_unread_pages
from animnl.documents.pdf.setup import with_setup
from animnl.documents.pdf.tables import Tables
from animnl.documents.pdf.wording import NOTE
from animnl.documents.source import Source
from animnl.documents.text import with_headings
from animnl.model.document import Procedure, page_ranges
from animnl.model.errors import InputError


def read(source: Source) -> list[Procedure]:
    pages = pages_of(source.path)
    pictures = picture_pages(pages)
    strip_furniture(pages)
    cover = cover_of(pages)
    strip_contents(pages)
    manual = is_manual(pages, cover.code)
    if manual:
        strip_front_matter(pages)
    tables = Tables(repeats_headings=manual)
    for page in pages:
        page.lines = in_reading_order(tables.read(with_setup(page.lines) if manual else page.lines))
    style = Typography(pages, manual)
    paragraphs = paragraphs_of(pages, style)
    if manual:
        found = procedures_in(source.path, pages, paragraphs)
    else:
        found = procedures_of(source.path, _blocks(paragraphs, style))
    if pictures and not any(one.steps for one in found):
        cause = f"The PDF's text has no steps, and the pictures on {page_ranges(pictures)} cannot be read."
        raise InputError(cause, source.path, help=NEEDS_TEXT)
    return [
        replace(one, code=one.code or cover.code, issue=one.issue or cover.issue, marking=one.marking or cover.marking)
        for one in with_unread_pages(found, pictures)
    ]


def _blocks(paragraphs: list[Paragraph], style: Typography) -> list[Block]:
    """An ordinary document is sorted into steps and notes by the same rules as text in any other format."""
    sizes = sorted({round(paragraph.first.size) for paragraph in paragraphs if paragraph.heading}, reverse=True)
    blocks = []
    for before, paragraph in zip([None, *paragraphs], paragraphs, strict=False):
        line = paragraph.first
        block = Block("paragraph", paragraph.number, paragraph.text, paragraph.label or line.label, page=line.page)
        block.spaced = not (before and 0 < line.drop(before.lines[-1]) <= style.leading)
        block.depth = round((line.left - style.margin(line)) / line.size * 2)
        if paragraph.heading:
            block.kind, block.depth = "heading", sizes.index(round(line.size)) + 1
        elif line.row is not None and NOTE.match(block.text) and not (block.label and line.opens):
            block.label = ""
        elif block.label or line.row is not None:
            block.kind, block.columns = "item", line.row or ()
        elif paragraph.marker:
            block.kind = "bullet"
        elif before and before.style == "step" and style.is_large(before.first) and not opens_aside(block.text):
            block.kind, block.depth = "item", block.depth + 2
        blocks.append(block)
    return blocks if sizes else with_headings(blocks)
