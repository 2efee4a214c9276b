"""Sorts the blocks of a document into its title, steps, notes and lists. Every reader ends here."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from animnl.documents.checklists import split_checklist_line
from animnl.model.document import Note, Procedure, Reference, Step

_NOTE = re.compile(
    r"\W{0,4}(warning|caution|danger|note|notice|important|tip)s?(?: \d+)?(?:\s*[:!\]]+\s*|\s*[.–—-]\s+|\s*$)",  # noqa: RUF001
    re.IGNORECASE,
)
_SHOUTED_NOTE = re.compile(r"(WARNING|CAUTION|DANGER|NOTE)\s+(?=[A-Z][a-z])")
_LIST = re.compile(
    r"(?:(?:required|special|recommended) )?(?:(tools?|equipment)|parts?|materials?|supplies|consumables|spares)"
    r"(?: (?:and|&) \w+)?(?: (?:required|needed|list|used|you(?: will|'ll)? need))?\s*(?::\s*|$)",
    re.IGNORECASE,
)
_PREAMBLE = 3
_QUANTITY = re.compile(r"\d+ ?[x×] ")  # noqa: RUF001
_COMMA = re.compile(r"(?:[,;](?!\d{3})\s*(?:and\s+)?| and )(?![^()]*\))")


@dataclass
class Block:
    """A heading, a numbered `item`, a `bullet`, a table's `row` or a paragraph, without its marker. `depth` is its
    indentation or its nesting, or a heading's level; `spaced` tells that an empty line comes before it."""

    kind: Literal["heading", "item", "bullet", "row", "paragraph"]
    line: int
    text: str
    label: str = ""
    depth: int = 0
    spaced: bool = True
    page: int | None = None
    columns: tuple[tuple[str, str], ...] = ()
    references: tuple[Reference, ...] = ()


def opens_aside(text: str) -> bool:
    """Whether a line begins a note or a list of tools or parts."""
    return bool(_note(text) or _LIST.match(text))


def _note(text: str) -> re.Match[str] | None:
    if split_checklist_line(text) and not re.match(r"\W*\w+[:!]", text):
        return None
    return _NOTE.match(text) or _SHOUTED_NOTE.match(text)


def procedures_of(path: Path, blocks: list[Block]) -> list[Procedure]:
    return [assemble(path, blocks)]


def assemble(path: Path, blocks: list[Block]) -> Procedure:
    """Numbered items and checklist lines are the steps; failing those, bullets, and paragraphs if they prevail."""
    lists: dict[str, list[str]] = {"tools": [], "parts": []}
    body = _without_asides(blocks, lists)
    present: Counter[str] = Counter(block.kind for block in body if isinstance(block, Block))
    title = ""
    steps: list[Step] = []
    notes: list[Note] = []
    previous: Block | Note | None = None
    for block in body:
        if isinstance(block, Note):
            notes.append(Note(block.kind, block.line, block.text, len(steps) + 1))
        elif block.kind != "heading" and _is_step(block, present, bool(steps)):
            steps.append(
                Step(len(steps) + 1, block.line, block.text, block.label, page=block.page, columns=block.columns)
            )
        elif notes and isinstance(previous, Note) and block.kind == "paragraph" and not block.spaced:
            notes[-1] = replace(notes[-1], text=f"{notes[-1].text} {block.text}")
            continue
        elif not title and not steps and (block.kind == "heading" or block is body[0]):
            title = block.text
        elif block.kind != "heading":
            notes.append(Note("text", block.line, block.text, len(steps) + 1))
        previous = block
    return Procedure(path, title or path.stem, tuple(steps), tuple(notes), tuple(lists["tools"]), tuple(lists["parts"]))


def _is_step(block: Block, present: Counter[str], begun: bool) -> bool:
    if block.kind == "item" or (
        split_checklist_line(block.text) and (begun or ": " not in block.text or "item" not in present)
    ):
        return True
    if block.kind == "bullet":
        return "item" not in present or begun
    is_prose = "bullet" not in present or present["paragraph"] > present["bullet"] + _PREAMBLE
    return block.kind == "paragraph" and "item" not in present and is_prose


def _without_asides(blocks: list[Block], lists: dict[str, list[str]]) -> list[Block | Note]:
    """Turns warnings into notes, and moves the entries of tool and parts lists into `lists`."""
    body: list[Block | Note] = []
    index = 0
    while index < len(blocks):
        block = blocks[index]
        index += 1
        if block.kind == "bullet" and _QUANTITY.match(block.text):
            lists["parts"].append(block.text)
            continue
        note, listing = _note(block.text) if block.kind != "item" else None, _LIST.match(block.text)
        opener = note or (listing if block.kind != "item" or block.text.endswith(":") else None)
        if opener is None:
            body += [block] if block.text else []
            continue
        rest = block.text[opener.end() :].strip()
        under = [] if rest else _listed_under(blocks, index, one_paragraph=bool(note))
        index += len(under)
        if note:
            texts = [(block.line, rest)] if rest else [(entry.line, entry.text) for entry in under]
            body += [Note(note[1].lower(), line, text, 0) for line, text in texts]
        else:
            lines = [rest, *(entry.text for entry in under if entry.kind == "paragraph")]
            entries = [entry for line in lines for entry in _COMMA.split(line)]
            entries += [entry.text for entry in under if entry.kind != "paragraph"]
            names = [entry.strip().rstrip(".") for entry in entries]
            lists["tools" if opener[1] else "parts"] += [name for name in names if name.lower() not in ("", "none")]
    return body


def _listed_under(blocks: list[Block], start: int, one_paragraph: bool) -> list[Block]:
    """The blocks that belong to a bare "Tools" or "WARNING": a run of one kind."""
    if start == len(blocks) or blocks[start].kind == "heading" or opens_aside(blocks[start].text):
        return []
    first, stop = blocks[start], start + 1
    while stop < len(blocks) and not (one_paragraph and first.kind == "paragraph"):
        block = blocks[stop]
        restarts = block.label == first.label if first.kind == "item" else first.kind == "paragraph" and block.spaced
        if block.kind != first.kind or block.depth < first.depth or restarts or opens_aside(block.text):
            break
        stop += 1
    run = blocks[start:stop]
    if first.kind == "item":
        more_items = any(blocks[later].kind == "item" for later in range(stop, len(blocks)))
        return run if more_items and not one_paragraph else []
    # Bullets that run to the end of the document are its steps too, from the first gap on.
    gap = next((offset for offset, block in enumerate(run) if offset and block.spaced), None)
    return run[:gap] if stop == len(blocks) else run
