"""Reads Markdown. Emphasis and links are reduced to their text; anything like an HTML tag stays as it was typed."""

import re
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.token import Token

from animnl.documents.outline import Block, procedures_of
from animnl.documents.source import Source
from animnl.documents.text import SPACES, blocks_of, load_text, split_label, with_headings
from animnl.model.document import Procedure

_FRONT_MATTER = re.compile(r"\A---\n\w+:.*\n(?:.*\n){0,100}?---\n")
_COMMENT = re.compile(r"^[ \t]*<!--(?:(?!<!--).)*?-->[ \t]*$", re.DOTALL | re.MULTILINE)
_STEP_COLUMN = re.compile(r"\W*(?:step|no|#)\W*", re.IGNORECASE)
_HEADING_DEPTH = -1
# Indented code is off, because people indent their lists by any amount.
_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table").disable("code")


def read(source: Source) -> list[Procedure]:
    return procedures_of(source.path, read_blocks(load_text(source.path).translate(SPACES)))


def read_blocks(text: str) -> list[Block]:
    for hidden in (_FRONT_MATTER, _COMMENT):
        text = hidden.sub(lambda found: "\n" * found[0].count("\n"), text)
    source = text.split("\n")
    tokens = _PARSER.parse(text)
    blocks: list[Block] = []
    items: list[Block] = []
    cells: list[str] = []
    numbered = False
    has_numbered_list = any(token.type == "ordered_list_open" for token in tokens)
    for index, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else 0
        if token.type == "list_item_open":
            spaced = line < 2 or not source[line - 2].strip()
            items.append(Block("item" if token.info else "bullet", line, "", token.info, len(items), spaced))
        elif token.type == "list_item_close":
            items.pop()
        elif token.type == "tr_open":
            cells = []
        elif token.type == "fence":
            fenced = blocks_of(enumerate(token.content.split("\n"), line + 1))
            blocks += [block for block in fenced if block.kind == "item" and not items]
        elif token.type == "inline":
            opener = tokens[index - 1].type
            if opener == "heading_open":
                blocks.append(_heading(line, " ".join(_lines(token)), has_numbered_list))
            elif opener == "th_open" and tokens[index - 2].type == "tr_open":
                numbered = _STEP_COLUMN.fullmatch(token.content) is not None
            elif opener == "td_open":
                cells.append(" ".join(_lines(token)))
                if tokens[index + 2].type == "tr_close":
                    blocks.append(_row(line, cells, numbered))
            elif opener == "paragraph_open":
                _add_paragraph(blocks, items[-1] if items else None, list(enumerate(_lines(token), line)))
    return with_headings(blocks)


def _lines(inline: Token) -> list[str]:
    pieces = (
        "\n" if child.type in ("softbreak", "hardbreak") else child.content.replace("\n", " ")
        for child in inline.children or ()
        if child.type != "image"
    )
    return "".join(pieces).split("\n")


def _heading(line: int, text: str, has_numbered_list: bool) -> Block:
    """A numbered heading is a step, with the paragraphs under it, unless it only heads a section of steps."""
    label, rest = split_label(text)
    if label and (text.lower().startswith("step") or not has_numbered_list):
        return Block("item", line, rest, label, depth=_HEADING_DEPTH)
    return Block("heading", line, text)


def _row(line: int, cells: list[str], numbered: bool) -> Block:
    """A row of a `numbered` table is a step, and a row of two cells may be a challenge and its response."""
    filled = [cell for cell in cells[numbered:] if cell]
    text = " ... ".join(filled) if len(filled) == 2 and filled[1].isupper() else " ".join(filled)
    return Block("item" if numbered else "row", line, text, cells[0].rstrip(".") if numbered else "", spaced=False)


def _add_paragraph(blocks: list[Block], item: Block | None, lines: list[tuple[int, str]]) -> None:
    last = blocks[-1] if blocks else None
    if item is not None and not item.text and last is not item:
        blocks += blocks_of(lines, first=item)
    elif last and (last is item or last.depth == _HEADING_DEPTH or (last.kind == "item" and not last.text)):
        blocks += blocks_of(lines, first=blocks.pop())
    else:
        for block in blocks_of(lines):
            blocks.append(replace(block, kind="bullet") if item and block.kind == "paragraph" else block)
