"""Loads XML without ever loading a DTD or an external entity."""

import html
import re
from functools import cache
from itertools import islice
from pathlib import Path

from lxml import etree

from animnl.documents.limits import require_size
from animnl.model.errors import InputError

Element = etree._Element

MAX_MB = 20
MAX_ELEMENTS = 250_000
MAX_DEPTH = 256
"""libxml2's own limit, as is the one on how far entities may expand."""
LINE = "source-line"
"""The attribute that gives the line of an element that was made and not parsed."""

_ENTITY = re.compile(r"&#?[\w.-]+;")
_TAG = re.compile(r"<[^<>]*>")
_PLACE = re.compile(r"\s*, line \d+, column \d+$")
_INVISIBLE = str.maketrans("", "", "\u00ad\u200b\ufeff")


def load_xml(path: Path) -> Element:
    """The root element, with entities made text, and comments and processing instructions left out."""
    require_size(path, MAX_MB)
    parser = etree.XMLParser(
        resolve_entities=False, load_dtd=False, no_network=True, remove_comments=True, remove_pis=True
    )
    content = path.read_bytes()
    if not content.strip():
        raise InputError("The file is empty.", path)
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(_cause(error.msg), path, error.lineno) from error
    if (excess := next(islice(root.iter(), MAX_ELEMENTS, None), None)) is not None:
        raise InputError(f"The file has more than the limit of {MAX_ELEMENTS:,} elements.", path, line_of(excess))
    _spell_out_entities(root, path)
    return root


def text_of(element: Element | None) -> str:
    """All the text in an element, with each run of white space made one space."""
    return "" if element is None else squeezed("".join(element.itertext()))


def squeezed(text: str) -> str:
    return " ".join(text.translate(_INVISIBLE).split())


def line_of(element: Element) -> int:
    return element.sourceline or int(element.get(LINE, 1))


def _cause(message: str) -> str:
    if "amplification" in message:
        return "The file's entities expand past the limit of 1 MB and five times its own size."
    if "Excessive depth" in message:
        return f"The elements are nested deeper than the limit of {MAX_DEPTH}."
    return f"This is not well-formed XML: {_PLACE.sub('', message).rstrip('.')}."


def _spell_out_entities(root: Element, path: Path) -> None:
    """The file's own entities give their words. The ISO sets, which are not loaded, have the same names as HTML's."""
    subset = root.getroottree().docinfo.internalDTD
    declared = {f"&{entity.name};": entity for entity in subset.iterentities()} if subset is not None else {}

    @cache
    def words(reference: str) -> str:
        if reference not in declared:
            return html.unescape(reference)
        if declared[reference].system_url is not None:
            raise LookupError(reference)
        return _ENTITY.sub(lambda inner: words(inner[0]), _TAG.sub("", declared[reference].content or ""))

    for parent in list(root.iter(etree.Element)):
        for entity in parent.iterchildren(etree.Entity):
            try:
                entity.tail = words(entity.text or "") + (entity.tail or "")
            except LookupError as error:
                cause = f"'{error.args[0]}' is an external entity, and those are never loaded."
                raise InputError(cause, path, line_of(parent), "Put its content in the file.") from error
    etree.strip_elements(root, etree.Entity, with_tail=False)
