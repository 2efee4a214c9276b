"""Loads XML without ever loading a DTD or an external entity."""

from pathlib import Path

from lxml import etree

from animnl.documents.limits import require_size
from animnl.model.errors import InputError

Element = etree._Element

MAX_MB = 20


def load_xml(path: Path) -> Element:
    """The root element, with comments and processing instructions left out."""
    require_size(path, MAX_MB)
    parser = etree.XMLParser(resolve_entities=False, load_dtd=False, remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(path.read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"This is not well-formed XML: {error.msg}.", path, error.lineno) from error


def text_of(element: Element | None) -> str:
    """All the text in an element, with each run of white space made one space."""
    return "" if element is None else " ".join("".join(element.itertext()).split())


def line_of(element: Element) -> int:
    return element.sourceline or 1
