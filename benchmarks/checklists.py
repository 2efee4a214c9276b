"""Compares parsed steps with the switch and position that each row of a NASSP checklist workbook also gives.

python benchmarks/checklists.py WORKBOOK.xls
"""

import re
import sys
from collections import Counter, defaultdict

from animnl.api import parse
from animnl.model.frame import Frame

NO_SWITCH = "-1"


def abbreviates(word: str, identifier: str) -> bool:
    """Whether the word's letters come in order from the start of one of the identifier's words: PWR in MainPower."""
    starts = (found.start() for found in re.finditer(r"[A-Z]|\d", identifier))
    return any(re.match(".{0,4}".join(word), identifier[start:].lower()) for start in starts)


def names(frame: Frame, switch: str) -> bool:
    words = [word for thing in frame.roles.get("object", ()) for word in re.findall(r"[a-z\d]+", thing.name)]
    return bool(words) and sum(abbreviates(word, switch) for word in words) * 2 >= len(words)


def state_of(frame: Frame) -> str:
    return " ".join(state.name for state in frame.roles.get("state", ())) or frame.meaning


def main(path: str) -> None:
    tallies: dict[str, list[bool]] = defaultdict(list)
    positions: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for parsed in parse(path):
        cells = dict(parsed.step.columns)
        switch, position = cells.get("Item", ""), cells.get("Position", "")
        if " - " not in parsed.step.text or " " in switch:
            continue
        tallies["gives a frame"].append(bool(parsed.frames))
        if not parsed.frames:
            continue
        verifies = all(frame.meaning in ("verify", "inspect") for frame in parsed.frames)
        if not switch and position == NO_SWITCH:
            tallies["no switch: read as a check"].append(verifies)
        elif switch:
            if "verify" not in parsed.step.text.lower():
                tallies["a switch: read as an action"].append(not verifies)
            tallies["the object names the switch"].append(names(parsed.frames[0], switch))
            positions[switch, state_of(parsed.frames[-1])][position.rstrip("GH")] += 1
    for counts in (counts for counts in positions.values() if counts.total() > 1):
        usual = max(counts.values())
        tallies["a repeated state has its usual position"] += [True] * usual + [False] * (counts.total() - usual)
    for name, results in tallies.items():
        print(f"{name}: {sum(results)} of {len(results)} ({sum(results) / len(results):.0%})")


if __name__ == "__main__":
    main(sys.argv[1])
