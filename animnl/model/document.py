"""A procedure as its author wrote it."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Step:
    """One step. `number` counts the document's steps from 1; `label` is the author's own ("3", "a")."""

    number: int
    line: int
    text: str
    label: str = ""


@dataclass(frozen=True)
class Note:
    """A warning, caution or note. `before` is the number of the step that follows it."""

    kind: str
    line: int
    text: str
    before: int


@dataclass(frozen=True)
class Procedure:
    """The steps of one document, and what it says beside them."""

    path: Path
    title: str
    steps: tuple[Step, ...]
    notes: tuple[Note, ...] = ()
    tools: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
