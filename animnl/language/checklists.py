"""Frames for a checklist line: "Fuel pump ..... ON" sets the pump, and "Fuel gauge ..... CHECK" verifies the gauge."""

from dataclasses import replace

from animnl.documents.checklists import split_checklist_line
from animnl.language.complements import read_complements
from animnl.language.names import literal
from animnl.language.phrases import read_list
from animnl.language.roles import Roles, build_frame
from animnl.language.words import Sentence, Word
from animnl.model.frame import Filler, Frame


def checklist_frames(step: Sentence, agents: tuple[Filler, ...]) -> list[Frame]:
    """A frame for each response ("ON, then OFF"), whose verb spans that response; none if this is no checklist line."""
    offset = step[0].start
    parts = split_checklist_line(step.text[offset:])
    if parts is None:
        return []
    challenge, response = (
        replace(step, words=[word for word in step.words if start <= word.start - offset < stop])
        for start, stop in parts
    )
    if not challenge.words or (challenge[0].entry.verb and challenge[1].has("determiner", "pronoun")):
        return []
    if challenge[0].has("heading") and len(challenge.words) == 1:
        return []
    roles: Roles = {"object": _things(challenge)} | ({"agent": agents} if agents else {})
    frames = [_frame(replace(step, words=words)) for words in _responses(response)]
    return [replace(frame, roles={**frame.roles, **roles}) for frame in frames]


def _things(challenge: Sentence) -> tuple[Filler, ...]:
    things, stop = read_list(challenge, 0)
    if stop == len(challenge.words):
        return tuple(things)
    name = " ".join(word.key for word in challenge.words if not word.has("aside", "punctuation"))
    return (literal(challenge, 0, len(challenge.words), name),)


def _responses(response: Sentence) -> list[list[Word]]:
    runs: list[list[Word]] = [[]]
    for word in response.words:
        if word.has("conjunction", "sequence", "punctuation"):
            runs.append([])
        elif not word.has("aside"):
            runs[-1].append(word)
    return [run for run in runs if run]


def _frame(response: Sentence) -> Frame:
    first, size = response[0], len(response.words)
    span, verb = response.span(0, size), first.entry.verb
    if first.has("adverb"):
        return Frame("set", span, "set")
    if verb is None or first.has("state"):
        return Frame("set", span, "set", {"state": (_state(response, 0),)})
    if verb.meaning in ("set", "verify", "inspect"):
        start = 1 + response[1].has("goal", "for")
        roles = {"state": (_state(response, start),)} if start < size and not response[start].has("adverb") else {}
        return Frame(first.entry.lemma, span, "set" if verb.meaning == "set" else "verify", roles)
    return replace(build_frame(response, first, read_complements(response, 1, verb)[0]), span=span)


def _state(response: Sentence, start: int) -> Filler:
    return literal(response, start, len(response.words), " ".join(word.key for word in response.words[start:]))
