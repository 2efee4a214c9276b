"""The grammar of messages."""

import re
from collections.abc import Iterable

_LABELLED = re.compile(r"(^| )([A-Z]|\S*\d)$")
_PLURAL = re.compile(r"[^sui]s$")


def the(name: str) -> str:
    """A name with its article. A labelled one, such as "V-7" or "button A", takes none."""
    return name if _LABELLED.search(name) else f"the {name}"


def agree(name: str, singular: str, plural: str) -> str:
    return plural if _PLURAL.search(name) else singular


def is_(name: str) -> str:
    """ "the cover is", or "the screws are"."""
    return f"{the(name)} {agree(name, 'is', 'are')}"


def them(name: str) -> str:
    return agree(name, "it", "them")


def series(items: Iterable[str], conjunction: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def quote(text: str, width: int = 70) -> str:
    """Words in quotation marks, on one line and cut short if they are long."""
    words = " ".join(text.split()).rstrip(".")
    return f'"{words}"' if len(words) <= width else f'"{words[:width].rsplit(" ", 1)[0]}..."'
