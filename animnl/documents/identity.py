"""Gives each step an id that survives inserting another step."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from animnl.model.document import Step


def with_ids(steps: Sequence[Step], scope: str, taken: Counter[str]) -> Iterator[Step]:
    """The author's own id, or else a digest of `scope`, the step's words and those of its parents. A repeat of an id
    that is already `taken` gains a count: "-2", "-3"."""
    parents: list[str] = []
    for step in steps:
        parents[step.depth :] = [" ".join(re.findall(r"\w+", unicodedata.normalize("NFKC", step.text).casefold()))]
        name = step.id or hashlib.sha256("\n".join((scope, *parents)).encode(errors="replace")).hexdigest()[:8]
        taken[name] += 1
        yield replace(step, id=name if taken[name] == 1 else f"{name}-{taken[name]}")
