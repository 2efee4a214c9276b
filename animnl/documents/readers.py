"""Reads a procedure from a file, in the format that its suffix names."""

from collections.abc import Callable
from pathlib import Path

from animnl.documents import markdown, text
from animnl.documents.outline import Block, assemble
from animnl.model.document import Procedure, Step
from animnl.model.errors import InputError, suggest
from animnl.packs.reading import read_text

MAX_STEPS = 20_000
MAX_STEP_LENGTH = 10_000

_SPACES = str.maketrans("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\f", " " * 8, "\u00ad\u200b\ufeff")

READERS: dict[str, Callable[[str], list[Block]]] = {
    ".txt": text.read_blocks,
    ".text": text.read_blocks,
    "": text.read_blocks,
    ".md": markdown.read_blocks,
    ".markdown": markdown.read_blocks,
}


def read_procedure(path: Path, lines: bool = False) -> Procedure:
    """With `lines`, the file is text of any suffix, and each of its lines is exactly one step, unchanged."""
    suffix = path.suffix.lower()
    if suffix not in READERS and not lines:
        known = [known for known in READERS if known]
        help = f"The formats are {', '.join(known)}. {suggest(suffix, known)}"
        raise InputError(f"There is no reader for '{suffix}' files.", path, help=help)
    content = read_text(path)
    if "\0" in content:
        line = content.count("\n", 0, content.index("\0")) + 1
        raise InputError("The file is not UTF-8 text.", path, line, "Save it as UTF-8.")
    if not content.strip():
        raise InputError("The file is empty.", path, help="Write one step a line: '1. Open the door.'")
    rows = content.removesuffix("\n").split("\n")
    for number, row in enumerate(rows, 1):
        _check_length(row, path, number)
    if lines:
        procedure = Procedure(path, path.stem, tuple(Step(number, number, row) for number, row in enumerate(rows, 1)))
    else:
        procedure = assemble(path, READERS[suffix](content.translate(_SPACES)))
    if not procedure.steps:
        raise InputError("The file has no steps.", path, help="Number each step: '1. Open the door.'")
    if len(procedure.steps) > MAX_STEPS:
        cause = f"The file has more than the limit of {MAX_STEPS:,} steps."
        raise InputError(cause, path, procedure.steps[MAX_STEPS].line, "Split it into several procedures.")
    for step in procedure.steps:
        _check_length(step.text, path, step.line)
    return procedure


def _check_length(step: str, path: Path, line: int) -> None:
    if len(step) > MAX_STEP_LENGTH:
        cause = f"The step is longer than the limit of {MAX_STEP_LENGTH:,} characters."
        raise InputError(cause, path, line, "Split it into several steps.")
