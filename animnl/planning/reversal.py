"""Turns "installation is the reverse of removal" into the earlier requests, undone from the last to the first."""

from collections.abc import Sequence
from dataclasses import replace

from animnl.model.document import Step
from animnl.model.frame import Filler, Frame
from animnl.packs.verbs import load_lexicon
from animnl.planning.anaphora import Mention
from animnl.planning.naming import words
from animnl.planning.repeating import steps_named
from animnl.planning.requests import Request

_REFITTING = ("install", "fasten")
_OTHER_END = {"source": "destination", "destination": "source"}


def reverse(requests: Sequence[Request], steps: Sequence[Step]) -> list[Request]:
    """The requests, with each reversal replaced by the inverses of what stands done since the reversal before it."""
    result: list[Request] = []
    since = 0
    for request in requests:
        if request.meaning != "reverse":
            result.append(request)
            continue
        named = steps_named(request, steps) if request.frame.steps else None
        standing = _standing([one for one in result[since:] if named is None or one.step in named])
        result += [_undone(one, request) for one in reversed(standing)] or [request]
        since = len(result) if named is None else since
    return result


def _standing(requests: Sequence[Request]) -> list[Request]:
    """Those that have an inverse, less the pairs of which the text has itself undone the one by the other."""
    inverses = load_lexicon().inverses
    standing: list[Request] = []
    for request in requests:
        if "object" not in request.mentions:
            continue
        same = [one for one in standing if _thing(one) == _thing(request)]
        if undone := [one for one in same if _undoes(request, one)]:
            standing = [one for one in standing if one not in undone]
        elif inverses.get(request.meaning) in _REFITTING and any(inverses[one.meaning] in _REFITTING for one in same):
            # "Unscrew the nut. Remove the nut." is undone once.
            continue
        elif request.meaning in inverses and (request.meaning != "set" or _former_state(request)):
            standing.append(request)
    return standing


def _thing(request: Request) -> tuple[object, ...]:
    named = request.mentions["object"].named
    return words(named.name), named.callout


def _undoes(later: Request, earlier: Request) -> bool:
    """Putting a part back undoes its removal by whichever words: "unscrew the plug", and then "fit the plug"."""
    inverse = load_lexicon().inverses[earlier.meaning]
    if inverse == "set":
        return later.meaning == "set" and later.state == _former_state(earlier)
    if inverse in _REFITTING:
        return later.meaning in (*_REFITTING, "replace")
    return later.meaning == inverse


def _former_state(request: Request) -> str:
    stated = next((one.name for one in request.frame.roles.get("initial_state", ())), "")
    return stated or load_lexicon().opposites.get(request.state, "")


def _undone(earlier: Request, reversal: Request) -> Request:
    meaning = load_lexicon().inverses[earlier.meaning]
    span = reversal.frame.span
    roles = {role: fillers for role, fillers in earlier.frame.roles.items() if role in ("object", "instrument")}
    roles |= {role: fillers for role, fillers in reversal.frame.roles.items() if role == "agent"}
    if meaning == "set":
        roles["state"] = (Filler("", span, span, _former_state(earlier)),)
    mentions = {
        _OTHER_END.get(role, role): Mention(mention.phrase, mention.first)
        for role, mention in earlier.mentions.items()
        if not (role == "destination" and earlier.meaning not in ("install", "fasten", "connect"))
    }
    frame = Frame(meaning.replace("_", " "), span, meaning, roles, sentence=reversal.frame.sentence)
    return replace(reversal, frame=frame, meaning=meaning, mentions=mentions, repeats=earlier.step)
