"""What the readers of structured XML share: elements made into sentences, and steps gathered with their notes."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from animnl.documents.limits import Budget, require_count
from animnl.documents.xml import Element, line_of, squeezed
from animnl.model.document import Note, Reference, Step

_TAG = 50
"""What an element costs of the budget, beside its characters."""

_ENDED = re.compile(r"[.!?:;,][\"')\u201d\u2019]*$")
_GAP_BEFORE_STOP = re.compile(r" (?=[.,;)](?: |$|[.,)]))|(?<=\() ")
_NAMED_TWICE = re.compile(r"\b((step|figure|table)s?) \2(?= \w)", re.IGNORECASE)


def joined(pieces: Iterable[str], stop: str = ".") -> str:
    """The pieces in a row, with `stop` between two where the first has no punctuation of its own."""
    kept = [piece for piece in pieces if piece]
    return " ".join([*(piece if _ENDED.search(piece[-4:]) else piece + stop for piece in kept[:-1]), *kept[-1:]])


class Gatherer(ABC):
    """Gathers one procedure. The references met in making words wait for the next step or note to take them."""

    paragraphs: ClassVar[frozenset[str]]
    lists: ClassVar[frozenset[str]]

    def __init__(self, path: Path, budget: Budget) -> None:
        self.path = path
        self._budget = budget
        self.steps: list[Step] = []
        self.notes: list[Note] = []
        self.references: list[Reference] = []

    @abstractmethod
    def stand_in(self, element: Element) -> str | None:
        """The words that take an element's place, or None if its content speaks for it."""

    def lead_in(self, element: Element) -> str:
        """The words that join an inline element to the one before it."""
        return ""

    def words(self, *elements: Element) -> str:
        text = joined(self._words(element).strip() for element in elements)
        return _NAMED_TWICE.sub(r"\1", _GAP_BEFORE_STOP.sub("", squeezed(text)))

    def add_step(self, step: Step) -> None:
        require_count(len(self.steps) + 1, self.path, step.line)
        self.steps.append(replace(step, number=len(self.steps) + 1, references=self._take_references()))

    def add_note(self, kind: str, *elements: Element, lead: str = "") -> None:
        """A note on the step that is added next."""
        waiting, self.references = self.references, []
        if text := self.words(*elements):
            note = Note(kind, line_of(elements[0]), lead + text, len(self.steps) + 1)
            self.notes.append(replace(note, references=self._take_references()))
        self.references[:0] = waiting

    def _take_references(self) -> tuple[Reference, ...]:
        taken, self.references = tuple(dict.fromkeys(self.references)), []
        return taken

    def _words(self, element: Element) -> str:
        words = self.stand_in(element)
        self._budget.spend(
            len(words or element.text or "") + len(element.tail or "") + _TAG, self.path, line_of(element)
        )
        if words is not None:
            return words
        pieces, run = [], [element.text or ""]
        for child in element:
            words = self._words(child)
            if child.tag in self.lists:
                run += [" ", words, " "]
            elif child.tag in self.paragraphs or element.tag in self.lists:
                pieces += ["".join(run), words]
                run = []
            else:
                run += [self.lead_in(child), words]
            run.append(child.tail or "")
        if not pieces:
            return "".join(run)
        return joined(map(str.strip, [*pieces, "".join(run)]), "," if element.tag in self.lists else ".")
