"""Finds what stands beside the steps of a flowing document: notes, required conditions and lists."""

import re
from dataclasses import replace

from animnl.documents.blocks import Block
from animnl.documents.checklists import split_checklist_line
from animnl.documents.headings import split_number
from animnl.documents.listings import items_in, kind_of, list_announcement, list_opener, lone_item
from animnl.documents.particulars import particular_in
from animnl.model.document import Item, Note

_NOTE = re.compile(
    r"\W{0,4}(warning|caution|danger|note|notice|important|tip)s?(?: \d+)?(?:\s*[:!\]]+\s*|\s*[.–—-]\s+|\s*$)",  # noqa: RUF001
    re.IGNORECASE,
)
_SHOUTED_NOTE = re.compile(r"(WARNING|CAUTION|DANGER|NOTE)\s+(?=[A-Z][a-z])")
_CONDITION = re.compile(
    r"(?:(?:required|equipment|initial) conditions?|pre-?conditions?|pre-?requisites?)\s*(?::\s*|$)", re.IGNORECASE
)


def opens_aside(text: str) -> bool:
    """Whether a line begins a note or a list of tools or parts, or declares one of the procedure's particulars."""
    return bool(_note(text) or list_opener(text) or particular_in(text))


def with_asides(blocks: list[Block]) -> list[Block | Note | Item]:
    """The blocks, with warnings made notes and the entries of lists made items."""
    body: list[Block | Note | Item] = []
    last_item = max((index for index, block in enumerate(blocks) if block.kind == "item"), default=-1)
    index = 0
    while index < len(blocks):
        block = blocks[index]
        index += 1
        if block.kind == "heading" and opens_aside(title := split_number(block)[1]):
            block = replace(block, text=title)
        if item := lone_item(block):
            body.append(item)
            continue
        note = _note(block.text) if block.kind != "item" else None
        opener = note or (list_opener(block.text) if block.kind != "item" or block.text.endswith(":") else None)
        if block.kind == "paragraph" and index < len(blocks) and blocks[index].kind == "bullet":
            opener = opener or list_announcement(block.text)
        if opener is None:
            body += [block] if block.text else []
            continue
        rest = block.text[opener.end() :].strip()
        under = [] if rest else _listed_under(blocks, index, last_item, one_paragraph=bool(note))
        index += len(under)
        entries = [replace(block, kind="paragraph", text=rest, columns=())] if rest else under
        if note:
            kind = "condition" if note.re is _CONDITION else note[1].lower()
            body += [Note(kind, entry.line, entry.text, 0, entry.page, entry.references) for entry in entries]
        else:
            body += [item for entry in entries for item in items_in(kind_of(opener), entry)]
    return body


def _note(text: str) -> re.Match[str] | None:
    if split_checklist_line(text) and not re.match(r"\W*\w+[:!]", text):
        return None
    return _NOTE.match(text) or _SHOUTED_NOTE.match(text) or _CONDITION.match(text)


def _listed_under(blocks: list[Block], start: int, last_item: int, one_paragraph: bool) -> list[Block]:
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
        return run if stop <= last_item and not one_paragraph else []
    # Bullets that run to the end of the document are its steps too, from the first gap on.
    gap = next((offset for offset, block in enumerate(run) if offset and block.spaced), None)
    return run[:gap] if stop == len(blocks) else run
