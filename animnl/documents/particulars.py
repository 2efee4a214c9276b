"""The lines above a procedure's steps that declare its code, issue, marking, crew and time."""

import re
from dataclasses import dataclass, replace

from animnl.documents.amounts import seconds_in
from animnl.model.document import Procedure, Worker

MARKINGS = r"UNCLASSIFIED|RESTRICTED|(?:COMPANY )?CONFIDENTIAL|(?:TOP )?SECRET|CUI|PROPRIETARY|FOR OFFICIAL USE ONLY"
_LINE = re.compile(
    rf"""(?:(?:document|doc|procedure|task)\.?\ (?:code|number|no\.?|id)|document|code|dmc)\s*:\s*(?P<code>\S.{{0,60}})
    | (?:issue|revision|rev\.?|version)(?:\s*:\s*|\ )(?P<issue>\d[\w.-]*(?:,?\ .{{1,24}})?|[a-z]{{1,2}}\d*)
    | (?:security(?:\ classification|\ marking)?|classification|marking)\s*:\s*(?P<marking>\S.{{0,60}})
    | (?P<level>(?-ix:(?:{MARKINGS})(?://[A-Z/ ]+)?))
    | (?:personnel|crew|people|persons)(?:\ required|\ needed|\ size)?\s*:\s*(?P<crew>\S.{{0,120}})
    | (?:(?:estimated|total)\ )?(?:time|duration)(?:\ required|\ needed)?\s*:\s*(?P<seconds>\S.{{0,40}})""",
    re.IGNORECASE | re.VERBOSE,
)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_COUNT = re.compile(rf"^(\d{{1,3}}|{'|'.join(_NUMBERS)})\b(?: \(\d+\))?(?: ?x\b)?|\((\d{{1,3}})\)$", re.IGNORECASE)


@dataclass(frozen=True)
class Particular:
    """`name` is the field of a procedure that it fills."""

    name: str
    value: str

    def given_to(self, procedure: Procedure) -> Procedure:
        match self.name:
            case "crew":
                return replace(procedure, crew=tuple(map(_worker, re.split(r",? and |[,;] ", self.value))))
            case "seconds":
                return replace(procedure, seconds=seconds_in(self.value))
            case "code":
                return replace(procedure, code=self.value)
            case "issue":
                return replace(procedure, issue=self.value)
        return replace(procedure, marking=self.value)


def particular_in(text: str) -> Particular | None:
    found = _LINE.fullmatch(text.rstrip("."))
    if found is None or found.lastgroup is None or (found["seconds"] and seconds_in(found["seconds"]) is None):
        return None
    # "Crew: BRIEFED" is a line of a checklist.
    if found["crew"] and found["crew"].isupper() and not _COUNT.search(found["crew"]):
        return None
    return Particular("marking" if found["level"] else found.lastgroup, found[found.lastgroup])


def _worker(entry: str) -> Worker:
    count = _COUNT.search(entry)
    number = (count[1] or count[2]).lower() if count else "1"
    name = _COUNT.sub("", entry).strip() or "Person"
    return Worker(name, int(number) if number.isdigit() else _NUMBERS.index(number) + 1)
