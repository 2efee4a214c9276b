"""Recognises a checklist line: a challenge, a leader, and a short response."""

import re

from animnl.model.frame import Span

_LEADER = re.compile(r"(?:\. ?){3,}|(?: ?[…·]){2,}|…|\.\.|_{2,}|-{2,}|={2,}|\t")
_WEAK_LEADER = re.compile(r" [-–—=] |—|: | {2,}")  # noqa: RUF001
_LONGEST_LINE = 300
_MOST_WORDS = 8
_MOST_WORDS_BY_DOTS = 24


def split_checklist_line(line: str) -> tuple[Span, Span] | None:
    """The spans of the challenge and the response. After a mere dash, colon or gap, the response must be in
    capitals or be "on" or "off", or the challenge mostly in capitals, to tell it from prose."""
    if len(line) > _LONGEST_LINE:
        return None
    start = len(line) - len(line.lstrip())
    strong = _LEADER.search(line, start)
    leader = strong or _WEAK_LEADER.search(line, start)
    if leader is None:
        return None
    challenge = line[start : leader.start()].rstrip()
    response = line[leader.end() :].lstrip(" \t.…·_=")
    most_words = _MOST_WORDS_BY_DOTS if leader[0].count(".") > 3 else _MOST_WORDS
    for part in (challenge, response):
        if not any(map(str.isalnum, part)) or len(part.split()) > most_words or re.search(r"[a-z]{4}[.!?] ", part):
            return None
    if challenge[-1] in ".!?" and not strong:
        return None
    if (
        not strong
        and not (leader[0] == " - " and not response[0].isupper() and _names_a_control(challenge))
        and not re.sub(r"\b(then|and|or)\b", "", response).isupper()
        and response.rstrip(". ").lower() not in ("on", "off")
    ):
        return None
    return (start, start + len(challenge)), (len(line) - len(response), len(line.rstrip()))


def _names_a_control(challenge: str) -> bool:
    """Mostly capitals, as a panel's legend is, and not the word that opens a warning."""
    return sum(map(str.isupper, challenge)) > sum(map(str.islower, challenge)) and len(challenge.split()) > 1
