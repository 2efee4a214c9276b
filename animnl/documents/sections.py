"""Chooses one of a file's procedures."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rapidfuzz.utils import default_process

from animnl.model.document import Procedure
from animnl.model.errors import InputError, suggest


def pick(procedures: Sequence[Procedure], section: str, path: Path) -> Procedure:
    """The procedure that has this number, code or title; or is at this position, from 1; or failing those, the steps
    under this heading; or the only procedure whose title has these words."""
    wanted = _plain(section)
    position = wanted if section.strip().lstrip("#").isdigit() else ""
    by_position = [procedure for number, procedure in enumerate(procedures, 1) if str(number) == position]
    if by_position and section.strip().startswith("#"):
        return by_position[0]
    # Where a file is one run of steps, its title may be only the first of its headings.
    if len(procedures) == 1 and wanted and (part := _under_heading(procedures[0], wanted)).steps:
        return part
    matches = (
        [procedure for procedure in procedures if wanted in map(_plain, _names(procedure))]
        or by_position
        or [part for procedure in procedures if (part := _under_heading(procedure, wanted)).steps]
        or [procedure for procedure in procedures if not position and f" {wanted} " in f" {_plain(procedure.title)} "]
    )
    if wanted and len(matches) == 1:
        return matches[0]
    if wanted and matches:
        cause = f"'{section}' names {len(matches)} procedures."
        raise InputError(cause, path, help=f"Choose one by its position.\n{_listing(procedures)}")
    names = {name for procedure in procedures for name in _names(procedure)}
    names |= {heading for procedure in procedures for step in procedure.steps for heading in step.headings}
    advice = "" if position else suggest(section, names)
    raise InputError(
        f"There is no section '{section}'.", path, help=f"{advice} It holds:\n{_listing(procedures)}".strip()
    )


def only(procedures: Sequence[Procedure], path: Path) -> Procedure:
    if len(procedures) > 1:
        help = f"Choose one with --section, by its position, number, code or title:\n{_listing(procedures)}"
        raise InputError(f"The file holds {len(procedures)} procedures.", path, help=help)
    return procedures[0]


def _names(procedure: Procedure) -> list[str]:
    numbered = procedure.section and f"{procedure.section} {procedure.title}"
    return [name for name in (procedure.section, procedure.code, procedure.title, numbered) if name]


def _plain(name: str) -> str:
    return " ".join(default_process(name).split()).removeprefix("dmc ")


def _under_heading(procedure: Procedure, heading: str) -> Procedure:
    """The steps under one heading, with their notes and those that open the procedure."""
    steps = [step for step in procedure.steps if heading in map(_plain, step.headings)]
    named = [name for step in steps[:1] for name in step.headings if _plain(name) == heading]
    numbers = {1: 1} | {step.number: number for number, step in enumerate(steps, 1)}
    return replace(
        procedure,
        title=": ".join(dict.fromkeys((procedure.title, *named))),
        steps=tuple(replace(step, number=numbers[step.number]) for step in steps),
        notes=tuple(replace(note, before=numbers[note.before]) for note in procedure.notes if note.before in numbers),
    )


def _listing(procedures: Sequence[Procedure]) -> str:
    codes_differ = len({procedure.code for procedure in procedures}) > 1
    lines = []
    for number, procedure in enumerate(procedures, 1):
        code = f"[{procedure.code}]" if codes_differ and procedure.code else ""
        size = f"({len(procedure.steps)} step{'s' if len(procedure.steps) > 1 else ''})"
        lines.append(" ".join(filter(None, (f"#{number}", procedure.section, procedure.title, code, size))))
    return "\n".join(lines)
