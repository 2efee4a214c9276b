"""One DITA topic as a procedure: a task's steps, or the ordered lists and checklist tables of another topic."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from animnl.documents.amounts import number_in, seconds_in
from animnl.documents.dita.filtering import wanted, wording
from animnl.documents.dita.library import Library
from animnl.documents.dita.reuse import MISSING
from animnl.documents.dita.words import NOTES, STEPS, Words
from animnl.documents.xml import Element, line_of, text_of
from animnl.model.document import Item, Procedure, Step, Worker

_GROUPS = ("steps", "steps-unordered", "substeps")
_NOTE_KINDS = {
    "prereq": "condition",
    "reqcond": "condition",
    "stepsection": "title",
    "info": "info",
    "stepresult": "result",
    "result": "result",
    "choice": "choice",
    "chrow": "choice",
}
_ITEM_KINDS: dict[str, Literal["tool", "part", "supply"]] = {"supequi": "tool", "supply": "supply", "spare": "part"}
_CONTAINERS = ("prelreqs", "reqconds", "safety", "choices", "choicetable")
_LISTED = ("reqpers", "supequip", "supplies", "spares")


class Topic(Words):
    """`entry` is the element of a map that names the topic, whose filtering attributes it inherits."""

    def __init__(self, library: Library, path: Path, topic: Element, entry: Element | None) -> None:
        super().__init__(library, path)
        self._topic = topic
        self._inherited = [] if entry is None else [entry, *entry.iterancestors()]
        self._taken: set[Element] = set()

    def procedure(self) -> Procedure:
        topic = self._topic
        title = self.words(*topic.iterfind("title"))
        for summary in topic.iterchildren("shortdesc", "abstract"):
            self.add_note("text", summary)
        bodies = [child for child in topic if str(child.tag).lower().endswith("body")]
        for body in bodies:
            has_steps = next(body.iter(*_GROUPS), None) is not None
            for part in body:
                self._add_part(part, informal=part.tag == "steps-informal" or not (has_steps or topic.tag == "task"))
        for link in topic.iterfind("related-links//link"):
            self.add_note("text", link, lead="Related: ")
        listed = [entry for body in bodies for entry in body.iter(*_ITEM_KINDS) if self._is_wanted(entry)]
        people = topic.find("taskbody/prelreqs/reqpers")
        return Procedure(
            self.path,
            title or self.path.stem,
            tuple(self.steps),
            tuple(self.notes),
            items=tuple(Item(_ITEM_KINDS[str(entry.tag)], self.words(entry), line_of(entry)) for entry in listed),
            crew=() if people is None else (_worker(people),),
            seconds=None if people is None else _worker(people).seconds,
            code=topic.get("id", ""),
            issue=self._declared("issue", "revision") or topic.get("rev", ""),
            marking=self._declared("classification", "security", "marking")
            or "".join(entry.get("view", "") for entry in topic.iterfind("prolog/permissions")),
        )

    def stand_in(self, element: Element) -> str | None:
        return " " if element in self._taken else super().stand_in(element)

    def _add_part(self, part: Element, informal: bool = False) -> None:
        if part.tag in STEPS:
            self._add_step(part)
        elif part.tag in _GROUPS and part.get(MISSING):
            self._add(part, self.words(part))
        elif part.tag in _GROUPS or part.tag in _CONTAINERS or part.find(".//steps") is not None:
            for inner in part:
                self._add_part(inner)
        elif part.tag in ("postreq", "closereqs"):
            self._add_close_up(part)
        elif informal:
            self._add_informal(part)
        elif part.tag not in _LISTED:
            self.add_note(_NOTE_KINDS.get(str(part.tag), "text"), part)

    def _add_step(self, step: Element) -> None:
        self.references.clear()
        for part in step:
            if part.tag != "cmd" and part.tag not in _GROUPS:
                self._add_part(part)
        text = self._own_words(step) if step.get(MISSING) else self._own_words(*step.iterfind("cmd"))
        self._add(step, text, self.label(step))
        for group in step.iterchildren(*_GROUPS):
            self._add_part(group)

    def _add_close_up(self, part: Element) -> None:
        entries = [entry for entry in part.iter("li", "reqcond") if next(entry.iterancestors("li"), None) is None]
        self._taken.update(entries)
        self.references.clear()
        if entries:
            self.add_note("text", part)
        self._taken.difference_update(entries)
        for entry in entries or [part]:
            self._add(entry, self._own_words(entry), phase="close-up")

    def _add_informal(self, part: Element) -> None:
        """The items of ordered lists and the rows of checklists are steps. What lies between them is text."""
        is_informal = part.tag == "steps-informal" or next(part.iterancestors("steps-informal"), None) is not None
        lists = ("ol", "ul") if is_informal else ("ol",)
        if part.tag in lists:
            for item in part.iterchildren("li"):
                sublists = list(item.iterchildren(*lists))
                self._taken.update(sublists)
                self._add(item, self._own_words(item), self.label(item))
                for sublist in sublists:
                    self._add_informal(sublist)
        elif _is_checklist(part):
            for row in _rows(part):
                self._add(row, " ... ".join(self.words(cell) for cell in row))
        elif part.tag not in NOTES and any(inner.tag in lists or _is_checklist(inner) for inner in part.iter()):
            for inner in part:
                self._add_informal(inner)
        else:
            self.add_note("text", part)

    def _own_words(self, *elements: Element) -> str:
        """A step that is filtered out keeps its words."""
        self.kept.update(elements)
        return self.words(*elements)

    def _add(self, element: Element, text: str, label: str = "", phase: Literal["main", "close-up"] = "main") -> None:
        scope = [*element.iterchildren("cmd"), element, *element.iterancestors(), *self._inherited]
        applies = wording(*scope)
        skipped = "" if wanted(self.library.variants, *scope) else self.library.variants.reason(applies)
        depth = len(list(element.iterancestors(*STEPS, "li")))
        if text:
            step = Step(0, line_of(element), text, label, element.get("id", ""), depth, phase=phase)
            self.add_step(replace(step, applicability=applies, skipped=skipped))

    def _is_wanted(self, element: Element) -> bool:
        return wanted(self.library.variants, element, *element.iterancestors())

    def _declared(self, *names: str) -> str:
        entries = (
            entry for entry in self._topic.iterfind("prolog//*[@name]") if entry.get("name", "").lower() in names
        )
        return next((entry.get("content") or entry.get("value") or text_of(entry) for entry in entries), "")


def _rows(table: Element) -> list[Element]:
    return [*table.iterfind("strow"), *table.iterfind("tgroup/tbody/row")]


def _is_checklist(table: Element) -> bool:
    """Two columns, of which the second is mostly words in capitals."""
    rows = _rows(table)
    if not rows or any(len(row) != 2 for row in rows):
        return False
    return 2 * sum(text_of(row[1]).isupper() and text_of(row[1])[0].isalpha() for row in rows) > len(rows)


def _worker(people: Element) -> Worker:
    count = int(number_in(text_of(people.find("personnel"))) or 1)
    name = text_of(people.find("perscat")) or "Person"
    return Worker(name, count, seconds=seconds_in(text_of(people.find("esttime"))))
