"""Divides a flowing document into procedures: one begins at a heading under which the numbering starts again."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from animnl.documents.blocks import Block
from animnl.documents.listings import list_opener
from animnl.documents.particulars import Particular
from animnl.model.document import Item, Note, Step

Entry = Block | Step | Note | Item | Particular
"""Something in a sorted document, where the only blocks left are headings."""

_NUMBER = re.compile(
    r"(?:(?:section|chapter|task|procedure|para(?:graph)?) )?"
    r"((?:[A-Z]-?)?\d+(?:[.-]\d+)*)(?:[.:)]| [-\u2013\u2014])? +(?=\w)",
    re.IGNORECASE,
)
_YEAR = re.compile(r"(?:19|20)\d\d")


@dataclass(frozen=True)
class Part:
    """One procedure's entries, and the heading that names it."""

    heading: Block | None
    entries: Sequence[Entry]


def divide(entries: Sequence[Entry]) -> tuple[Sequence[Entry], list[Part]]:
    """What opens the whole document, if it has several procedures, and then each of them."""
    starts = _starts(entries)
    first_step = next((index for index, entry in enumerate(entries) if isinstance(entry, Step)), len(entries))
    above = [(index, entry) for index, entry in enumerate(entries[:first_step]) if isinstance(entry, Block)]
    if not starts:
        return (), [Part(above[0][1] if above else None, entries)]
    named = [(index, heading) for index, heading in above if heading.depth <= starts[0][1].depth]
    named = [start for start in named if not _is_phase(start[1])] or named
    first = named[-1] if named else (0, None)
    ends = [*(index for index, _ in starts), len(entries)]
    parts = [Part(heading, entries[index:end]) for (index, heading), end in zip([first, *starts], ends, strict=True)]
    return entries[: first[0]], parts


def split_number(heading: Block) -> tuple[str, str]:
    """A heading's section number, if it has one, and its title."""
    found = None if heading.label else _NUMBER.match(heading.text)
    if found is None or _YEAR.match(found[1]) or re.fullmatch(r"\w+ +", found[0]):
        return heading.label, heading.text
    return found[1], heading.text[found.end() :]


def is_preamble(text: str) -> bool:
    """Whether the words only name a section that has no steps, such as "Scope" or "Tools required"."""
    opener = list_opener(text)
    return _is_made_of(text, "preambles") or bool(opener and opener.end() == len(text))


def names_a_phase(text: str) -> bool:
    return _is_made_of(text, "phases")


def _is_made_of(text: str, vocabulary: str) -> bool:
    words = text.lower().rstrip(".:").split()
    return bool(words) and set(words) <= _vocabulary(vocabulary)


def _starts(entries: Sequence[Entry]) -> list[tuple[int, Block]]:
    """The heading that opens each procedure after the first."""
    starts: list[tuple[int, Block]] = []
    pending: list[tuple[int, Block]] = []
    passed: set[str] = set()
    first_label = ""
    for index, entry in enumerate(entries):
        if isinstance(entry, Block):
            pending.append((index, entry))
        elif isinstance(entry, Step) and entry.label:
            if pending and _restarts(entry, first_label, pending[-1][1]) and (start := _opener(pending, passed)):
                starts.append(start)
                passed.clear()
            passed.update(_words(heading) for _, heading in pending)
            first_label, pending = first_label or entry.label, []
    return starts


def _restarts(step: Step, first_label: str, heading: Block) -> bool:
    """Under a numbered heading, the steps may start again in another style than the document's first."""
    in_other_style = first_label and step.label in ("1", "a", "A") and split_number(heading)[0]
    return step.label == first_label or bool(in_other_style)


def _opener(headings: Sequence[tuple[int, Block]], passed: set[str]) -> tuple[int, Block] | None:
    """The last of the highest headings. A phase, such as "Installation", carries on unless it has been `passed`."""
    level = min(heading.depth for _, heading in headings)
    highest = [start for start in headings if start[1].depth == level]
    if _is_phase(highest[-1][1]) and _words(highest[-1][1]) not in passed:
        return None
    return next((start for start in reversed(highest) if not _is_phase(start[1])), None)


def _words(heading: Block) -> str:
    return " ".join(re.findall(r"[^\W\d]{2,}", heading.text.lower()))


def _is_phase(heading: Block) -> bool:
    words = _words(heading).split()
    is_numbered = words == ["procedure"] and any(map(str.isdigit, heading.text))
    return set(words) <= _vocabulary("phases") and not is_numbered


@cache
def _vocabulary(name: str) -> set[str]:
    return set(files(__package__).joinpath(f"{name}.txt").read_text(encoding="utf-8").split())
