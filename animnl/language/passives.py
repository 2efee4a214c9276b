"""Tells a passive that asks for something from one that describes."""

from typing import Literal

from animnl.language.subjects import Subject
from animnl.language.words import Sentence
from animnl.model.frame import Frame

_NEARBY = 20

Force = Literal["none", "alone", "always"]
"""A passive that asks only `alone` does so where its step has no other command: "The pump is lifted off."."""


def force_of(sentence: Sentence, subject: Subject, frame: Frame) -> Force:
    """How firmly a main clause with no "must" asks for `frame`."""
    if subject.verb is None or subject.negated or frame.meaning in ("", "none", "use", "hold", "locate", "handle"):
        return "none"
    helpers, verb = subject.helpers, sentence[subject.verb]
    if subject.fillers[0].text.lower() in ("this", "that") or not helpers.isdisjoint(("past", "been", "being")):
        return "none"
    if any("person" not in doer.kinds for doer in frame.roles.get("agent", ())):
        return "none"
    if any(word.has("untimely") for word in sentence.words[max(subject.verb - _NEARBY, 0) : subject.verb + _NEARBY]):
        return "none"
    start, end = subject.fillers[0].span[0], subject.fillers[-1].span[1]
    nearby = sentence.words[max(subject.verb - _NEARBY, 0) : subject.verb]
    adverbs = [word for word in nearby if word.has("sequence") and not start <= word.start < end]
    now = any(word.key == "now" for word in adverbs)
    if not helpers.isdisjoint(("can", "may")):
        return "always" if adverbs and not verb.has("stative") else "none"
    if now or "tentative" in helpers:
        return "none"
    if adverbs:
        return "always"
    if verb.has("state", "result") or (verb.has("stative") and not subject.fillers[0].new):
        return "alone" if "should" in helpers and not verb.has("state", "result") else "none"
    return "always" if "should" in helpers else "alone"
