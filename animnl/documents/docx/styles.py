"""The properties of a Word paragraph, whether it has them itself or from its style."""

import re

from docx.oxml.ns import nsmap, qn
from lxml.etree import _Element as Element

W = {"w": nsmap["w"]}
_BODY_TEXT = 9


def value(element: Element | None, path: str) -> str | None:
    """The `w:val` of the descendant at `path`; empty where it is present without one."""
    found = None if element is None else element.find(path, W)
    return None if found is None else found.get(qn("w:val"), "")


def is_on(flag: str | None) -> bool:
    return flag not in (None, "0", "false", "off")


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get(qn("w:styleId"), ""): style for style in root.iterfind("w:style", W)}
        self._lineages: dict[str, list[Element]] = {}

    def named(self, style_id: str) -> Element | None:
        return self._styles.get(style_id)

    def lineage(self, paragraph: Element) -> list[Element]:
        """A paragraph's style, then the styles that it is based on."""
        style_id = value(paragraph, "w:pPr/w:pStyle") or ""
        if style_id not in self._lineages:
            chain: dict[Element, None] = {}
            style = self.named(style_id)
            while style is not None and style not in chain:
                chain[style] = None
                style = self.named(value(style, "w:basedOn") or "")
            self._lineages[style_id] = list(chain)
        return self._lineages[style_id]

    def inherited(self, paragraph: Element, path: str) -> str | None:
        values = (value(owner, path) for owner in (paragraph, *self.lineage(paragraph)))
        return next((found for found in values if found is not None), None)

    def name(self, paragraph: Element) -> str:
        """In lower case. Word stores the English names of its own styles in every language."""
        return (self.inherited(paragraph, "w:name") or "").lower()

    def heading_level(self, paragraph: Element) -> int | None:
        """From 1."""
        if outline := self.inherited(paragraph, "w:pPr/w:outlineLvl"):
            return int(outline) + 1 if int(outline) < _BODY_TEXT else None
        named = re.fullmatch(r"heading (\d)", self.name(paragraph))
        return int(named[1]) if named else None

    def indent(self, paragraph: Element) -> int:
        """In twentieths of a point."""
        for owner in (paragraph, *self.lineage(paragraph)):
            indent = owner.find("w:pPr/w:ind", W)
            left = None if indent is None else indent.get(qn("w:left")) or indent.get(qn("w:start"))
            if left and left.isdigit():
                return int(left)
        return 0
