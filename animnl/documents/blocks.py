"""The pieces of a flowing document, in whatever format it came."""

from dataclasses import dataclass
from typing import Literal

from animnl.model.document import Reference

UNMARKED = 7
"""The level of a heading that has no markup: under all of those that have."""


@dataclass
class Block:
    """A heading, a numbered `item`, a `bullet`, a table's `row` or a paragraph, without its marker. `depth` is its
    indentation or its nesting, or a heading's level; `spaced` tells that an empty line comes before it."""

    kind: Literal["heading", "item", "bullet", "row", "paragraph"]
    line: int
    text: str
    label: str = ""
    depth: int = 0
    spaced: bool = True
    page: int | None = None
    columns: tuple[tuple[str, str], ...] = ()
    references: tuple[Reference, ...] = ()
