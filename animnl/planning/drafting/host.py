"""The equipment that a text is about, and so its scale: a device on a bench, an appliance, a vehicle, a panel."""

from collections.abc import Sequence

from animnl.model.document import Procedure
from animnl.packs.reference import Host, load_reference
from animnl.packs.types import load_types
from animnl.planning.naming import Words, contains, in_class, type_named, words
from animnl.planning.requests import Request

CONTROL_SHARE = 0.6
"""A text is about a control panel when more than this share of its commands work or read controls."""


def choose_host(procedure: Procedure, requests: Sequence[Request]) -> Host:
    """The host, under the text's own noun for it if there is one."""
    drafting = load_reference().drafting
    about = [request for request in requests if "object" in request.mentions]
    if sum(map(_operates, about)) > CONTROL_SHARE * len(about):
        return drafting.control_host
    title = words(procedure.title)
    body = words(" . ".join((*procedure.tools, *(step.text for step in procedure.steps if not step.skipped))))
    scores = [(_evidence(host, title, True) > 0, _evidence(host, body, False)) for host in drafting.hosts]
    if max(scores) == (False, 0):
        return drafting.default_host
    host = drafting.hosts[scores.index(max(scores))]
    nouns = tuple(
        noun for noun in host.nouns if contains(title, words(noun)) or type_named(words(noun)) in (None, host.type)
    )
    named = [noun for text in (title, body) for noun in nouns if contains(text, words(noun))]
    return host.model_copy(update={"name": named[0] if named else host.name})


def _evidence(host: Host, text: Words, in_title: bool) -> int:
    """How many of the host's words the text has; a noun counts twice. Outside a title, a "washer" is the small kind."""
    nouns = [words(noun) for noun in host.nouns]
    terms = [*nouns, *map(words, host.clues)]
    return sum(
        contains(text, term) * (1 + (term in nouns)) for term in terms if in_title or not in_class(term, "fastener")
    )


def _operates(request: Request) -> bool:
    groups = load_reference().meanings
    kind = type_named(words(request.mentions["object"].named.name))
    if kind and not {"control", "indicator"}.isdisjoint(load_types()[kind].traits):
        return request.meaning not in ("remove", "install", "replace", "disconnect", "connect")
    return request.meaning in groups.operating or (request.meaning in groups.looking and bool(request.state))
