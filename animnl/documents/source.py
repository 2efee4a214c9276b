"""What a reader is given, and what it must give back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from animnl.documents.xml import Element
    from animnl.model.document import Procedure


@dataclass(frozen=True)
class Source:
    """A file to read, and the values chosen for each key of its variants."""

    path: Path
    variant: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @cached_property
    def root(self) -> Element:
        """The root element, if the file is XML."""
        from animnl.documents.xml import load_xml

        return load_xml(self.path)


class Reader(Protocol):
    """A module that reads one format."""

    def read(self, source: Source) -> Sequence[Procedure]:
        """Every procedure in the file, in order, each with its steps numbered from 1."""
