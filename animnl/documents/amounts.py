"""Counts and times as a document's lists give them."""

import re

_NUMBER = r"\d{1,9}(?:[.,]\d+)?"
_SECONDS = {"d": 86_400, "h": 3600, "m": 60, "s": 1}
_SPAN = re.compile(rf"({_NUMBER}) ?(d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])")


def number_in(text: str) -> float | None:
    """The number that `text` is. A comma is a decimal mark, unless it sets off thousands."""
    text = text.strip()
    if re.fullmatch(r"[1-9]\d{0,2}(?:,\d{3}){1,2}", text):
        return float(text.replace(",", ""))
    return float(text.replace(",", ".")) if re.fullmatch(_NUMBER, text) else None


def seconds_in(text: str) -> float | None:
    """The time in "1 h 30 min" or "0,5 hours"; of a range, its upper end."""
    spans = {unit[0]: number_in(number) or 0 for number, unit in _SPAN.findall(text.lower())}
    return round(sum(number * _SECONDS[unit] for unit, number in spans.items()), 3) if spans else None
