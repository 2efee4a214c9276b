"""A scene for a procedure that comes with none: the one that makes its steps most sensible."""

from collections.abc import Sequence
from typing import NamedTuple

from animnl.model.document import Procedure
from animnl.model.errors import InputError
from animnl.model.frame import ParsedStep
from animnl.packs.scenes import MAX_OBJECTS, AgentSpec, SceneSpec
from animnl.packs.types import load_types
from animnl.planning.crew import people_named
from animnl.planning.drafting.cast import Cast
from animnl.planning.drafting.host import choose_host
from animnl.planning.drafting.links import coverings, fastenings
from animnl.planning.drafting.reading import Reading
from animnl.planning.drafting.writing import object_specs
from animnl.planning.naming import is_tool, type_named, words
from animnl.planning.repeating import unroll
from animnl.planning.requests import Bound, read_requests


class Draft(NamedTuple):
    """The scene, and every request bound to its objects."""

    spec: SceneSpec
    bound: list[Bound]


def draft(procedure: Procedure, parsed: Sequence[ParsedStep]) -> Draft:
    requests = unroll(read_requests(parsed), procedure.steps)
    reading = Reading(choose_host(procedure, requests))
    cast, bound = reading.cast, []
    for request in requests:
        bound.append(reading.read(request))
        _check_size(cast, procedure, request.parsed.step.line)
    _add_tools(cast, procedure.tools)
    _check_size(cast, procedure, None)
    holding, hiding = fastenings(cast.parts, reading.holding), coverings(cast.parts, reading.hiding, cast.host)
    agents = tuple(AgentSpec(name=name) for name in people_named(requests))
    return Draft(SceneSpec(agents=agents, objects=object_specs(cast, holding, hiding)), bound)


def _add_tools(cast: Cast, listed: Sequence[str]) -> None:
    """Those of the document's list that the steps do not name, then any more that the parts need."""
    types = load_types()
    for name in listed:
        if is_tool(words(name)) and not any(part.type == type_named(words(name)) for part in cast.parts):
            cast.tool(name)
    for part in [part for part in cast.parts if part.events]:
        needed = types[part.type].tools
        if needed and not any(tool.is_a(frozenset(needed)) for tool in cast.parts):
            cast.add(needed[0].replace("_", " "), needed[0])


def _check_size(cast: Cast, procedure: Procedure, line: int | None) -> None:
    if len(cast.parts) > MAX_OBJECTS:
        cause = f"The procedure names more objects than the limit of {MAX_OBJECTS}."
        raise InputError(cause, procedure.path, line, "Split it into several procedures.")
