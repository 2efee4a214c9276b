"""Puts the content that a DITA topic reuses in the place of each `conref` and `conkeyref`."""

from pathlib import Path

from lxml import etree

from animnl.documents.dita.library import Library, Place
from animnl.documents.xml import LINE, MAX_DEPTH, Element, line_of
from animnl.model.errors import InputError

MAX_REUSED = 50_000

ORIGIN = "origin"
"""An attribute of reused content: the file from which its own addresses count."""
MISSING = "missing"
"""An attribute of an element whose content is not at hand: the address that it gave."""

_POINTERS = ("conref", "conkeyref", "conrefend")


class Reuse:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._elements = 0
        self._targets: dict[Element, Place | None] = {}

    def resolved(self, path: Path) -> Element:
        """A copy of a file's tree. Reused content takes the line of the element that asks for it."""
        return self._copies(path, self._library.root(path), (), None)[0]

    def _copies(self, path: Path, element: Element, around: tuple[Element, ...], asker: Place | None) -> list[Element]:
        """`around` holds the elements being copied, and `asker` is the topic's own one whose reference led here."""
        place = asker or (path, element)
        self._require_limits(element, around, place, asker is not None)
        around = (*around, element)
        own = {name: value for name, value in element.items() if name not in _POINTERS}
        if target := self._target(path, element):
            copies = []
            for reused in _range(element, target[1]):
                copies += self._copies(target[0], reused, around, place)
            for copy in copies:
                copy.set(ORIGIN, copy.get(ORIGIN, str(target[0])))
                copy.attrib.update({name: value for name, value in own.items() if value != "-dita-use-conref-target"})
        else:
            copy = etree.Element(element.tag, own)
            copy.text = element.text
            copy.set(LINE, str(line_of(place[1])))
            if address := element.get("conkeyref") or element.get("conref"):
                copy.set(MISSING, address)
            for child in element:
                copy.extend(self._copies(path, child, around, asker))
            copies = [copy]
        copies[-1].tail = element.tail
        return copies

    def _target(self, path: Path, element: Element) -> Place | None:
        by_key, by_address = element.get("conkeyref"), element.get("conref")
        if (by_key or by_address) and element not in self._targets:
            found = self._library.at_key(by_key) if by_key else None
            self._targets[element] = found or (
                self._library.at_address(by_address, path, element) if by_address else None
            )
        return self._targets.get(element)

    def _require_limits(self, element: Element, around: tuple[Element, ...], place: Place, reused: bool) -> None:
        if reused:
            self._elements += 1
            size = sum(map(len, (element.text or "", element.tail or "", *element.values())))
            self._library.budget.spend(size, place[0], line_of(place[1]))
        if reused and element in around:
            cause = "The content reference leads back to itself."
        elif len(around) > MAX_DEPTH:
            cause = f"The reused content is nested deeper than the limit of {MAX_DEPTH}."
        elif self._elements > MAX_REUSED:
            cause = f"The reused content passes the limit of {MAX_REUSED:,} elements."
        else:
            return
        raise InputError(cause, place[0], line_of(place[1]))


def _range(pointer: Element, first: Element) -> list[Element]:
    last = pointer.get("conrefend", "").rpartition("/")[2]
    run = [first, *first.itersiblings()] if last else []
    ids = [sibling.get("id") for sibling in run]
    return run[: ids.index(last) + 1] if last in ids else [first]
