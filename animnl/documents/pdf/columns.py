"""Puts the lines of a page that is set in columns into reading order."""

from itertools import groupby
from statistics import median

from animnl.documents.checklists import split_checklist_line
from animnl.documents.pdf.lines import Line, lines_of
from animnl.documents.pdf.wording import marker_of

_NARROWEST = 110
_MOST_GUTTERS = 12


def in_reading_order(lines: list[Line]) -> list[Line]:
    """Finds the longest run of lines that a gutter divides, and reads its left side first."""
    if len(lines) < 2:
        return lines
    best: tuple[int, int, list[Line], list[Line]] | None = None
    for gutter in _gutters(lines):
        start = 0
        for clear, group in groupby([_is_clear(line, gutter) for line in lines]):
            stop = start + len(list(group))
            if clear and (best is None or stop - start > best[1] - best[0]):
                left, right = _sides(lines[start:stop], gutter)
                if _are_columns(left, right):
                    best = start, stop, left, right
            start = stop
    if best is None:
        return lines
    start, stop, left, right = best
    return [line for part in (lines[:start], left, right, lines[stop:]) for line in in_reading_order(part)]


def _gutters(lines: list[Line]) -> list[float]:
    """Just left of the places where text most often starts, away from the margins."""
    least, most = min(line.left for line in lines) + _NARROWEST, max(line.right for line in lines) - _NARROWEST / 2
    starts = [round(cell.left) for line in lines for cell in line.cells() if least < cell.left < most]
    common = sorted(set(starts), key=lambda start: (-starts.count(start), start))[:_MOST_GUTTERS]
    return [start - 4 for start in sorted(common)]


def _is_clear(line: Line, gutter: float) -> bool:
    return line.row is None and not any(cell.left < gutter < cell.right for cell in line.cells())


def _sides(run: list[Line], gutter: float) -> tuple[list[Line], list[Line]]:
    words = [word for line in run for word in line.words]
    page = run[0].page
    return (
        lines_of(page, (word for word in words if word.left < gutter)),
        lines_of(page, (word for word in words if word.left >= gutter)),
    )


def _are_columns(left: list[Line], right: list[Line]) -> bool:
    """Each side must be text in its own right, which the responses of a checklist and a figure's labels are not."""
    if not left or not right or right[0].drop(left[-1]) > 0.5 or left[0].drop(right[-1]) > 0.5:
        return False
    marked = [sum(bool((marker := marker_of(line)) and marker.rest) for line in side) for side in (left, right)]
    if all(marked):
        return True
    # Typewritten text has wide spaces after its full stops, and two of those may happen to line up.
    if sum(line.left < right[0].left + 2 * line.size for line in right) < 3:
        return False
    return all(
        len(side) >= 2 and (count or all(map(_is_check, side[1:])) or median(len(line.words) for line in side) >= 4)
        for side, count in zip((left, right), marked, strict=True)
    )


def _is_check(line: Line) -> bool:
    return bool(split_checklist_line(line.text))
