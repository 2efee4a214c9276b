"""Reads Markdown. Emphasis and links are reduced to their text; anything like an HTML tag stays as it was typed."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from animnl.documents.outline import Block
from animnl.documents.text import blocks_of, split_label

_FRONT_MATTER = re.compile(r"\A---\n\w+:.*\n(?:.*\n){0,100}?---\n")
_COMMENT = re.compile(r"^[ \t]*<!--(?:(?!<!--).)*?-->[ \t]*$", re.DOTALL | re.MULTILINE)
# Indented code is off, because people indent their lists by any amount.
_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table").disable("code")


def read_blocks(text: str) -> list[Block]:
    for hidden in (_FRONT_MATTER, _COMMENT):
        text = hidden.sub(lambda found: "\n" * found[0].count("\n"), text)
    source = text.split("\n")
    tokens = _PARSER.parse(text)
    blocks: list[Block] = []
    items: list[Block] = []
    cells: list[str] = []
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
                blocks.append(_heading(line, " ".join(_lines(token))))
            elif opener == "td_open":
                cells.append(" ".join(_lines(token)))
                if tokens[index + 2].type == "tr_close":
                    blocks.append(_row(line, cells))
            elif opener == "paragraph_open":
                _add_paragraph(blocks, items[-1] if items else None, list(enumerate(_lines(token), line)))
    return blocks


def _lines(inline: Token) -> list[str]:
    pieces = (
        "\n" if child.type in ("softbreak", "hardbreak") else child.content.replace("\n", " ")
        for child in inline.children or ()
        if child.type != "image"
    )
    return "".join(pieces).split("\n")


def _heading(line: int, text: str) -> Block:
    label, rest = split_label(text)
    is_step = label and text.lower().startswith("step")
    return Block("item", line, rest, label, depth=-1) if is_step else Block("heading", line, text)


def _row(line: int, cells: list[str]) -> Block:
    """A numbered row is a step, and a row of two cells is a challenge and its response."""
    label = cells[0].rstrip(".") if cells[0].rstrip(".").isdigit() else ""
    filled = [cell for cell in cells[bool(label) :] if cell]
    text = " ... ".join(filled) if len(filled) == 2 and filled[1].isupper() else " ".join(filled)
    return Block("item" if label else "bullet", line, text, label, spaced=False)


def _add_paragraph(blocks: list[Block], item: Block | None, lines: list[tuple[int, str]]) -> None:
    if item is not None and not item.text and (not blocks or blocks[-1] is not item):
        blocks += blocks_of(lines, first=item)
        return
    found = blocks_of(lines)
    carries_on = blocks and (
        blocks[-1] is item or (blocks[-1].depth < 0 or (blocks[-1].kind == "item" and not blocks[-1].text))
    )
    if carries_on:
        blocks += blocks_of(lines, first=blocks.pop())
        return
    for block in found:
        if item is not None and block.kind == "paragraph":
            block.kind = "bullet"
    blocks += found
