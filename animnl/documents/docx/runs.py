"""The text of a Word paragraph as it reads with every tracked change accepted."""

import re
from collections.abc import Iterator

from lxml.etree import _Element as Element

from animnl.documents.docx.styles import W, is_on, value
from animnl.documents.text import SPACES

_UNSEEN = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "Fallback", "txbxContent", "rt"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# The Symbol font's characters, which Word stores by their place in the font.
_SYMBOLS = dict(zip("\uf0b0\uf0b1\uf0b4\uf0a3\uf0b3\uf06d\uf057\uf0d7\uf0b7\uf02d", "°±×≤≥µΩ·•-", strict=True))  # noqa: RUF001
_PRIVATE = re.compile("[\uf000-\uf0ff]")


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def contents(parent: Element, *names: str) -> Iterator[Element]:
    """The elements of those names in `parent`, looking into content controls, links and insertions."""
    for child in parent:
        name = name_of(child)
        if name in names:
            yield child
        elif name not in _UNSEEN and not (name == "sdt" and _is_filler(child)):
            yield from contents(child, *names)


def text_of(paragraph: Element) -> str:
    text = "".join(_run_text(run) for run in _runs(paragraph))
    return _PRIVATE.sub(lambda found: _SYMBOLS.get(found[0], ""), text).translate(SPACES)


def is_bold(parent: Element) -> bool:
    runs = [run for run in _runs(parent) if _run_text(run).strip()]
    return bool(runs) and all(
        is_on(value(run, "w:rPr/w:b")) or value(run, "w:rPr/w:rStyle") == "Strong" for run in runs
    )


def runs_on(paragraph: Element) -> bool:
    """Whether the paragraph's mark is deleted or hidden, which joins it to the next."""
    marks = ("del", "moveFrom", "vanish")
    return any(is_on(value(paragraph, f"w:pPr/w:rPr/w:{mark}")) for mark in marks)


def _is_filler(control: Element) -> bool:
    """A control that only shows its prompt, or a table of contents."""
    gallery = value(control, "w:sdtPr/w:docPartObj/w:docPartGallery")
    return control.find("w:sdtPr/w:showingPlcHdr", W) is not None or gallery == "Table of Contents"


def _runs(parent: Element) -> Iterator[Element]:
    return (run for run in contents(parent, "r") if not is_on(value(run, "w:rPr/w:vanish")))


def _run_text(run: Element) -> str:
    pieces = []
    for child in run:
        name = name_of(child)
        if name == "t":
            pieces.append(child.text or "")
        elif name == "sym":
            pieces.append(chr(0xF000 | int(child.get(f"{{{W['w']}}}char", "0"), 16) & 0xFF))
        else:
            pieces.append(_CHARACTERS.get(name, ""))
    return "".join(pieces)
