"""Word's automatic numbering: the label that each paragraph shows (ECMA-376 part 1, 17.9)."""

import re
from dataclasses import dataclass
from itertools import product

from docx.oxml.ns import qn
from lxml.etree import _Element as Element

from animnl.documents.docx.styles import Styles, W, is_on, value

_LEVELS = range(9)
_ROMAN = ["".join(digits) for digits in product(*(
    ("", one, one * 2, one * 3, one + five, five, five + one, five + one * 2, five + one * 3, one + ten)
    for one, five, ten in ("cdm", "xlc", "ivx")
))]  # fmt: skip


@dataclass(frozen=True)
class Marker:
    """What stands before a list paragraph: "2.1", "(a)" or, for a bullet, nothing. `level` counts from 0."""

    text: str
    level: int


@dataclass(frozen=True)
class _List:
    """Lists of one `definition` share their counters; `restarts` apply when a list first uses that level."""

    definition: str
    levels: dict[int, Element]
    restarts: dict[int, int]


class Numbering:
    """Counts the paragraphs that it is shown, which must come in document order."""

    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._numbers = _by(root, "w:num", "w:numId")
        self._definitions = _by(root, "w:abstractNum", "w:abstractNumId")
        self._lists = {number: self._list(element) for number, element in self._numbers.items()}
        self._counters: dict[str, dict[int, int]] = {}

    def advance(self, paragraph: Element) -> Marker | None:
        listing = self._lists.get(self._styles.inherited(paragraph, "w:pPr/w:numPr/w:numId") or "")
        if listing is None or (level := self._level(paragraph, listing)) not in listing.levels:
            return None
        counters = self._counters.setdefault(listing.definition, {})
        for above in range(level):
            counters.setdefault(above, _start(listing, above))
        following = counters[level] + 1 if level in counters else _start(listing, level)
        counters[level] = listing.restarts.pop(level, following)
        for below in _LEVELS[level + 1 :]:
            if level < int(value(listing.levels.get(below), "w:lvlRestart") or below):
                counters.pop(below, None)
        own = listing.levels[level]
        if value(own, "w:numFmt") == "bullet":
            return Marker("", level)

        def numeral(found: re.Match[str]) -> str:
            cited = int(found[1]) - 1
            form = None if is_on(value(own, "w:isLgl")) else value(listing.levels.get(cited), ".//w:numFmt")
            return _numeral(counters.get(cited, 0), form or "decimal")

        text = re.sub(r"%([1-9])", numeral, value(own, "w:lvlText") or "").strip()
        return Marker(text, level) if text else None

    def _list(self, number: Element) -> _List:
        definition = value(number, "w:abstractNumId") or ""
        if link := value(self._definitions.get(definition), "w:numStyleLink"):
            linked = self._numbers.get(value(self._styles.named(link), "w:pPr/w:numPr/w:numId") or "")
            definition = value(linked, "w:abstractNumId") or definition
        levels = _by(self._definitions.get(definition), "w:lvl", "w:ilvl") | _by(
            number, "w:lvlOverride/w:lvl", "w:ilvl"
        )
        overrides = _by(number, "w:lvlOverride", "w:ilvl")
        restarts = {int(at): int(start) for at, each in overrides.items() if (start := value(each, "w:startOverride"))}
        return _List(definition, {int(at): level for at, level in levels.items() if int(at) in _LEVELS}, restarts)

    def _level(self, paragraph: Element, listing: _List) -> int:
        """A style's level is the one that names the style."""
        if own := value(paragraph, "w:pPr/w:numPr/w:ilvl"):
            return int(own)
        for style in self._styles.lineage(paragraph):
            for at, level in listing.levels.items():
                if value(level, "w:pStyle") == style.get(qn("w:styleId")):
                    return at
            if stated := value(style, "w:pPr/w:numPr/w:ilvl"):
                return int(stated)
        return 0


def _by(parent: Element | None, path: str, key: str) -> dict[str, Element]:
    return {} if parent is None else {child.get(qn(key), "0"): child for child in parent.iterfind(path, W)}


def _start(listing: _List, level: int) -> int:
    return int(value(listing.levels.get(level), "w:start") or 0)


def _numeral(count: int, form: str) -> str:
    if form.endswith("Letter") and 0 < count < len(_ROMAN):
        repeats, letter = divmod(count - 1, 26)
        text = chr(ord("a") + letter) * (repeats + 1)
    elif form.endswith("Roman") and 0 < count < len(_ROMAN):
        text = _ROMAN[count]
    else:
        text = "" if form in ("none", "bullet") else str(count).zfill(2 if form == "decimalZero" else 1)
    return text.upper() if form.startswith("upper") else text
