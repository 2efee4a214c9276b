"""Sorts the blocks of a flowing document into procedures, each with its title, steps, notes and lists."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from animnl.documents.asides import with_asides
from animnl.documents.blocks import UNMARKED, Block
from animnl.documents.checklists import split_checklist_line
from animnl.documents.headings import Entry, divide, split_number
from animnl.documents.particulars import Particular, particular_in
from animnl.model.document import Item, Note, Procedure, Step
from animnl.model.errors import InputError

MAX_INHERITED = 200_000

_PREAMBLE = 3
_CLOSE_UP = re.compile(r"\W*(?:\w\W+)?(?:close[- ]?up|follow[- ]on)\b", re.IGNORECASE)


def procedures_of(path: Path, blocks: list[Block]) -> list[Procedure]:
    """Each procedure inherits the warnings and particulars that open the document, and its lists if it has none."""
    opening, parts = divide(_sorted(with_asides(blocks)))
    shared = [e for e in opening if isinstance(e, Particular) or (isinstance(e, Note) and e.kind != "text")]
    if len(shared) * len(parts) > MAX_INHERITED:
        cause = f"The notes that open the file, repeated for each procedure, pass the limit of {MAX_INHERITED:,}."
        raise InputError(cause, path, help="Split it into several files.")
    items = tuple(entry for entry in opening if isinstance(entry, Item))
    procedures = [_procedure(path, part.heading, [*shared, *part.entries]) for part in parts]
    return [replace(procedure, items=procedure.items or items) for procedure in procedures]


def _sorted(body: list[Block | Note | Item]) -> list[Entry]:
    """Numbered items and checklist lines are the steps; failing those, bullets, and paragraphs if they prevail."""
    present: Counter[str] = Counter(
        block.kind for block in body if isinstance(block, Block) and not particular_in(block.text)
    )
    entries: list[Entry] = []
    levels: list[Block] = []
    begun = titled = False
    for block in body:
        last = entries[-1] if entries else None
        if not isinstance(block, Block):
            entries.append(block)
        elif not levels and block.kind != "item" and (particular := particular_in(block.text)):
            entries.append(particular)
        elif block.kind == "heading":
            entries.append(block)
            levels, titled = [], True
        elif _is_step(block, present, begun):
            step = Step(0, block.line, block.text, block.label, depth=_depth(block, levels), page=block.page)
            entries.append(replace(step, columns=block.columns, references=block.references))
            begun = True
        elif isinstance(last, Note) and last.kind != "text" and block.kind == "paragraph" and not block.spaced:
            entries[-1] = replace(last, text=f"{last.text} {block.text}")
        elif not titled and all(isinstance(entry, Particular) for entry in entries):
            entries.append(replace(block, kind="heading", depth=UNMARKED))
        else:
            entries.append(Note("text", block.line, block.text, 0, block.page, block.references))
    return entries


def _is_step(block: Block, present: Counter[str], begun: bool) -> bool:
    if block.kind == "item" or (
        split_checklist_line(block.text) and (begun or ": " not in block.text or "item" not in present)
    ):
        return True
    if block.kind == "bullet":
        return "item" not in present or begun
    is_prose = "bullet" not in present or present["paragraph"] > present["bullet"] + _PREAMBLE
    return block.kind == "paragraph" and "item" not in present and is_prose


def _depth(block: Block, levels: list[Block]) -> int:
    """A step is under the one before if it is indented more, or marked in a new way. `levels` holds the latest step
    of each list that is open."""
    if block.kind not in ("item", "bullet"):
        levels[:] = [block]
        return 0
    levels[:] = [last for last in levels if last.depth <= block.depth and last.kind in ("item", "bullet")]
    alike = [depth for depth, last in enumerate(levels) if (last.depth, _mark(last)) == (block.depth, _mark(block))]
    carried_on = [
        depth for depth in alike if block.label.isdecimal() and levels[depth].label == str(int(block.label) - 1)
    ]
    # As in "1." "a." "(1)", whose brackets are gone from the label.
    starts_within = block.label == "1" and levels and levels[-1].label.isalpha() and levels[-1].depth == block.depth
    if alike and not starts_within:
        del levels[(carried_on or alike)[-1] :]
    levels.append(block)
    return len(levels) - 1


def _mark(block: Block) -> str:
    return re.sub(r"\d+", "1", re.sub(r"[a-z]+", "a", re.sub(r"[A-Z]+", "A", block.label)))


def _procedure(path: Path, title: Block | None, entries: Sequence[Entry]) -> Procedure:
    section, name = split_number(title) if title else ("", path.stem)
    procedure = Procedure(path, " ".join(name.split()), (), section=section)
    steps: list[Step] = []
    notes: list[Note] = []
    above: list[Block] = []
    has_peers = any(isinstance(e, Block) and title and e is not title and e.depth <= title.depth for e in entries)
    for entry in entries:
        if isinstance(entry, Step):
            headings = tuple(split_number(heading)[1].rstrip(":") for heading in above)
            step = replace(entry, number=len(steps) + 1, headings=headings)
            steps.append(replace(step, phase="close-up") if any(map(_CLOSE_UP.match, headings)) else step)
        elif isinstance(entry, Note):
            notes.append(replace(entry, before=len(steps) + 1))
        elif isinstance(entry, Particular):
            procedure = entry.given_to(procedure)
        elif isinstance(entry, Block) and (entry is not title or has_peers):
            above = [*(heading for heading in above if heading.depth < entry.depth), entry]
    items = tuple(entry for entry in entries if isinstance(entry, Item))
    return replace(procedure, steps=tuple(steps), notes=tuple(notes), items=items)
