"""A scene for a procedure that comes with none: the one that makes its steps most sensible."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from animnl.model.document import Procedure
from animnl.model.errors import InputError
from animnl.model.frame import ParsedStep
from animnl.model.obstacle import Obstacle
from animnl.model.scene import Scene
from animnl.model.task import PlannedStep, Task
from animnl.packs.reference import load_reference
from animnl.packs.scenes import MAX_OBJECTS, AgentSpec, SceneSpec
from animnl.packs.types import load_types
from animnl.planning.crew import people_addressed, people_named
from animnl.planning.drafting.cast import Cast
from animnl.planning.drafting.host import choose_host
from animnl.planning.drafting.links import Link, coverings, fastenings
from animnl.planning.drafting.reading import Reading
from animnl.planning.drafting.rehearsal import guesses_behind, rehearse, without_object
from animnl.planning.drafting.writing import object_specs
from animnl.planning.naming import is_tool, type_named, words
from animnl.planning.repeating import unroll
from animnl.planning.requests import Bound, Request, read_requests
from animnl.planning.reversal import reverse
from animnl.planning.tasks import plan_steps
from animnl.world.loading import build_scene

MAX_REHEARSALS = 5


class Draft(NamedTuple):
    """The scene as a file would give it, that scene built, and the steps bound to its objects."""

    spec: SceneSpec
    scene: Scene
    steps: tuple[PlannedStep, ...]


def draft(procedure: Procedure, parsed: Sequence[ParsedStep]) -> Draft:
    requests = _with_brief_holds(
        reverse(unroll(read_requests(parsed, people=people_addressed(parsed)), procedure.steps), procedure.steps)
    )
    cast = Cast(choose_host(procedure, requests), procedure.title)
    reading, bound, waiting = Reading(cast), [], deque(requests)
    for step in parsed:
        reading.evidence.describe(step)
        while waiting and waiting[0].parsed is step:
            bound.append(reading.read(waiting.popleft()))
            _check_size(cast, procedure, step.step.line)
    _add_tools(cast, procedure.tools)
    _check_size(cast, procedure, None)
    evidence = reading.evidence
    links = [*fastenings(cast.parts, evidence.holding), *coverings(cast.parts, evidence.hiding, cast.host)]
    agents = tuple(AgentSpec(name=name) for name in people_named(requests))
    for _ in range(MAX_REHEARSALS):
        spec = SceneSpec(agents=agents, objects=object_specs(cast, links))
        scene = build_scene(spec, drafted=True)
        steps = plan_steps(parsed, bound, scene)
        revised = _revised(links, bound, rehearse(steps, scene))
        if revised == (links, bound):
            break
        links, bound = revised
    return Draft(spec, scene, steps)


def _with_brief_holds(requests: Sequence[Request]) -> list[Request]:
    """A chatty step's "hold the top and bottom" takes one hand, and only until the next action is done."""
    kept: list[Request] = []
    for request, following in zip_longest(requests, requests[1:]):
        lasting = request.meaning == "hold" or request.during
        if lasting and not request.terse and following and following.parsed is request.parsed:
            if following.meaning == "hold" or following.index == request.index:
                continue
            request = replace(request, during=request.during or (following.index,))
        kept.append(request)
    return kept


def _revised(
    links: list[Link], bound: list[Bound], obstacles: Iterable[tuple[Task, Obstacle]]
) -> tuple[list[Link], list[Bound]]:
    for task, obstacle in obstacles:
        if guesses := guesses_behind(obstacle, links):
            links = [link for link in links if link not in guesses]
        elif obstacle.why in ("not-installed", "enclosed"):
            bound = [without_object(item, task, obstacle) for item in bound]
    return links, bound


def _add_tools(cast: Cast, listed: Sequence[str]) -> None:
    """Those of the document's list that the steps do not name, then any more that the parts need."""
    types = load_types()
    for name in listed:
        if is_tool(words(name)) and not any(part.type == type_named(words(name)) for part in cast.parts):
            cast.tool(name)
    unaided = [(part, e.meaning) for part in cast.parts for e in part.events if _names_no_tool(e.request)]
    for part, meaning in unaided:
        needed = load_reference().drafting.tools_for.get(meaning, types[part.type].tools)
        if needed and not any(tool.is_a(frozenset(needed)) for tool in cast.parts):
            cast.add(needed[0].replace("_", " "), needed[0])


def _names_no_tool(request: Request) -> bool:
    return "instrument" not in request.mentions and not request.by_hand


def _check_size(cast: Cast, procedure: Procedure, line: int | None) -> None:
    if len(cast.parts) > MAX_OBJECTS:
        cause = f"The procedure names more objects than the limit of {MAX_OBJECTS}."
        raise InputError(cause, procedure.path, line, "Split it into several procedures.")
