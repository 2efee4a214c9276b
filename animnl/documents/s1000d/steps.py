"""The steps of a data module and the notes on them, with each reference made into the words that a reader sees."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from animnl.documents.limits import Budget
from animnl.documents.markup import Gatherer
from animnl.documents.s1000d.applicability import Applicability
from animnl.documents.s1000d.identification import Folder
from animnl.documents.s1000d.requirements import name_of
from animnl.documents.xml import Element, line_of, text_of
from animnl.model.document import Reference, Step

_NOTES = ("warning", "caution", "note")
_SHOWN = ("figure", "multimedia", "table")
_NAMED = ("functionalItemRef", "zoneRef", "accessPointRef", "circuitBreakerRef", "toolRef", "supplyRef", "partRef")
_SILENT = ("indexFlag", "footnote", "acronymDefinition", "symbol", "reasonForAmendment")
_SIGNS = {"plus": "+", "minus": "-", "plusorminus": "±"}


class Steps(Gatherer):
    paragraphs = frozenset({"para", "notePara", "warningAndCautionPara", "simplePara", "title", "listItemTerm"})
    lists = frozenset({"randomList", "sequentialList", "definitionList", "attentionRandomList", "row"})

    def __init__(self, path: Path, root: Element, applicability: Applicability) -> None:
        super().__init__(path, Budget())
        self._applicability = applicability
        self._folder = Folder(path)
        self._by_id = {element.get("id"): element for element in root.iterfind(".//*[@id]")}
        self._labels = {element: str(number) for tag in _SHOWN for number, element in enumerate(root.iter(tag), 1)}
        self._order = list(_labelled(root.findall("content/procedure/mainProcedure/*"), ""))
        self._labels.update(self._order)

    def read(self, body: Element) -> None:
        for paragraph in body.iterfind("commonInfo//para"):
            self.add_note("text", paragraph)
        for condition in body.iterfind("preliminaryRqmts/reqCondGroup/*"):
            self.add_note("condition", condition)
        for source in body.iterfind("preliminaryRqmts//reqTechInfo"):
            self.add_note("text", source, lead="Required information: ")
        for safety in body.iterfind("preliminaryRqmts//safetyRqmts"):
            self._add_notes(safety)
        for step, label in self._order:
            self._add_step(step, label)
        for condition in body.iterfind("closeRqmts/reqCondGroup/*"):
            if text := self.words(*condition.iterfind("reqCond")):
                self.words(*condition.iterfind("dmRef"), *condition.iterfind("externalPubRef"))
                self._add(condition, Step(0, line_of(condition), text, phase="close-up"))

    def stand_in(self, element: Element) -> str | None:
        tag = element.tag
        if tag in _SILENT or element.get("changeType") == "delete" or self._is_filtered_out(element):
            return ""
        if tag == "internalRef":
            return self._internal(element)
        if tag == "dmRef":
            self.references.append(self._folder.reference(element))
            return f" {self.references[-1].target}"
        if tag == "externalPubRef":
            title = text_of(element.find(".//externalPubTitle"))
            self.references.append(Reference("link", text_of(element.find(".//externalPubCode")) or title, title))
            return title or self.references[-1].target
        if tag == "quantityGroup":
            return _quantity(element)
        return name_of(element) if tag in _NAMED else None

    def _is_filtered_out(self, element: Element) -> bool:
        """A step that is skipped keeps its words."""
        parent = element.getparent()
        if parent is None or not self._applicability.excludes(element):
            return False
        return parent.tag in ("reqCondGroup", "safetyRqmts") or not self._applicability.excludes(parent)

    def _add_step(self, step: Element, label: str) -> None:
        titles, paragraphs = step.findall("title"), step.findall("para")
        has_substeps = step.find(".//proceduralStep") is not None
        if paragraphs or titles or has_substeps:
            if paragraphs and titles:
                self.add_note("title", *titles)
            self._add_notes(step)
            text = self.words(*(paragraphs or titles))
        else:
            text = " ".join(f"{str(note.tag).capitalize()}: {self.words(note)}" for note in step.iterchildren(*_NOTES))
        for shown in (*step.iterchildren(*_SHOWN), *step.iterfind("figureAlts/figure")):
            self._shown(shown)
        for row in step.iterfind("table//row"):
            self.add_note("table", row)
        if text:
            self._add(step, Step(0, line_of(step), text, label, depth=label.count(".")))

    def _add(self, element: Element, step: Step) -> None:
        applies, skipped = self._applicability.wording(element), self._applicability.why_skipped(element)
        self.add_step(replace(step, id=element.get("id", ""), applicability=applies, skipped=skipped))

    def _add_notes(self, holder: Element) -> None:
        named = f"{holder.get('warningRefs', '')} {holder.get('cautionRefs', '')}".split()
        for note in (*(self._by_id[name] for name in named if name in self._by_id), *holder.iterchildren(*_NOTES)):
            self.add_note(str(note.tag).removesuffix("Ref"), note)

    def _internal(self, pointer: Element) -> str:
        name = pointer.get("internalRefId", "")
        target = self._by_id.get(name)
        if target is None:
            self.references.append(Reference("content", name))
            return text_of(pointer) or f"[{name}]"
        if target.tag in ("figureAlts", "proceduralStepAlts") and len(target):
            target = target[0]
        if target.tag == "proceduralStep" and target in self._labels:
            self.references.append(Reference("step", self._labels[target], resolved=True))
            return f"step {self._labels[target]}"
        for shown in (target, *target.iterancestors()):
            if shown.tag in _SHOWN:
                number = self._shown(shown)
                return text_of(pointer) or target.get("applicationStructureName") or number
        return name_of(target) or text_of(pointer) or text_of(target.find("title")) or f"[{name}]"

    def _shown(self, shown: Element) -> str:
        label, title = self._labels[shown], text_of(shown.find("title"))
        self.references.append(Reference("table" if shown.tag == "table" else "figure", label, title, True))
        return f"{shown.tag!s} {label}"


def _labelled(siblings: list[Element], prefix: str) -> Iterator[tuple[Element, str]]:
    """Each step in reading order with its number, "2.1". Alternatives share one."""
    places = [place for place in siblings if place.tag in ("proceduralStep", "proceduralStepAlts")]
    for number, place in enumerate((place for place in places if place.get("changeType") != "delete"), 1):
        for step in [place] if place.tag == "proceduralStep" else place.findall("proceduralStep"):
            yield step, f"{prefix}{number}"
            yield from _labelled(list(step), f"{prefix}{number}.")


def _quantity(group: Element) -> str:
    """A value with its tolerance and unit. A maximum after a minimum ends a range."""
    words, before = [], group.getprevious()
    kind = group.get("quantityGroupType")
    if before is not None and not (before.tail or "").strip():
        words.append("to" if (before.get("quantityGroupType"), kind) == ("minimum", "maximum") else "or")
    for value in group:
        sign = _SIGNS.get(value.get("quantityToleranceType", "plusorminus"), "")
        words.append(text_of(value) if value.tag == "quantityValue" else sign + text_of(value))
    units = (inner.get("quantityUnitOfMeasure") for inner in (*group, group))
    return " ".join(("", *words, next(filter(None, units), ""))).rstrip()
