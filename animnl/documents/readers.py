"""Reads a file with the reader that its suffix names, or for XML, its root element. Each is imported when used."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import cast

from animnl.documents.identity import with_ids
from animnl.documents.limits import MAX_STEPS, require_length
from animnl.documents.source import Reader, Source
from animnl.documents.text import read_lines
from animnl.model.document import Item, Procedure
from animnl.model.errors import InputError, suggest

BY_SUFFIX = {
    "": "text",
    ".txt": "text",
    ".text": "text",
    ".md": "markdown",
    ".markdown": "markdown",
    ".docx": "docx",
    ".pdf": "pdf",
    ".csv": "sheets",
    ".tsv": "sheets",
    ".xlsx": "sheets",
    ".xls": "sheets",
}
BY_ROOT = {
    "PropertyList": "flightgear",
}
_XML = (".xml",)


def read_procedures(path: Path, lines: bool = False) -> tuple[Procedure, ...]:
    """Every procedure in a file. With `lines`, the file is text of any suffix, and each of its lines is exactly one
    step, unchanged."""
    source = Source(path)
    found = [read_lines(path)] if lines else _reader(source).read(source)
    procedures = [procedure for procedure in found if procedure.steps]
    if not procedures:
        raise InputError("The file has no steps.", path, help="Number each step: '1. Open the door.'")
    _require_limits(procedures)
    taken: Counter[str] = Counter()
    return tuple(_finished(procedure, taken) for procedure in procedures)


def read_procedure(path: Path, lines: bool = False) -> Procedure:
    """The first procedure in a file."""
    return read_procedures(path, lines)[0]


def _reader(source: Source) -> Reader:
    suffix = source.path.suffix.lower()
    if suffix in _XML:
        root = str(source.root.tag).rpartition("}")[2]
        if root not in BY_ROOT:
            help = f"The root element must be one of {', '.join(BY_ROOT)}. {suggest(root, BY_ROOT)}"
            raise InputError(f"A <{root}> document is not a procedure.", source.path, source.root.sourceline, help)
        module = BY_ROOT[root]
    elif suffix in BY_SUFFIX:
        module = BY_SUFFIX[suffix]
    else:
        known = [*filter(None, BY_SUFFIX), *_XML]
        help = f"The formats are {', '.join(known)}. {suggest(suffix, known)}"
        raise InputError(f"There is no reader for '{suffix}' files.", source.path, help=help)
    return cast(Reader, import_module(f"animnl.documents.{module}"))


def _require_limits(procedures: Sequence[Procedure]) -> None:
    steps = [(procedure.path, step) for procedure in procedures for step in procedure.steps]
    if len(steps) > MAX_STEPS:
        path, step = steps[MAX_STEPS]
        cause = f"The file has more than the limit of {MAX_STEPS:,} steps."
        raise InputError(cause, path, step.line, "Split it into several files.")
    for path, step in steps:
        require_length(step.text, path, step.line)


def _finished(procedure: Procedure, taken: Counter[str]) -> Procedure:
    return replace(
        procedure,
        steps=tuple(with_ids(procedure.steps, taken)),
        tools=procedure.tools or tuple(item.name for item in procedure.items if item.kind == "tool"),
        parts=procedure.parts or tuple(_phrase(item) for item in procedure.items if item.kind != "tool"),
    )


def _phrase(item: Item) -> str:
    return item.name if item.quantity is None or item.unit else f"{item.quantity:g} {item.name}"
