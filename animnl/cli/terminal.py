"""Lines for a terminal, in which a user's words can never act as markup or control codes."""

import re
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def line(*parts: str | tuple[str, str]) -> Text:
    """One line from plain parts and (text, style) parts. Control characters are shown by their escapes."""
    text = Text()
    for part in parts:
        words, style = (part, "") if isinstance(part, str) else part
        text.append(_CONTROLS.sub(_visible, words), style)
    return text


def show(lines: Iterable[Text], stderr: bool = False) -> None:
    console = Console(stderr=stderr, soft_wrap=True)
    for text in lines:
        console.print(text)


def _visible(match: re.Match[str]) -> str:
    return " " if match[0] in "\t\n" else ascii(match[0])[1:-1]
