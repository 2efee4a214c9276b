"""From case frames to the plan that the scheduler runs."""

from collections.abc import Sequence

from animnl.model.document import Procedure
from animnl.model.frame import ParsedStep
from animnl.model.scene import Scene
from animnl.model.task import Plan
from animnl.planning.binding import bind
from animnl.planning.crew import as_commands, people_addressed, people_named
from animnl.planning.drafting.draft import draft
from animnl.planning.matching import Catalogue
from animnl.planning.naming import words
from animnl.planning.repeating import unroll
from animnl.planning.requests import read_requests
from animnl.planning.reversal import reverse
from animnl.planning.tasks import plan_steps
from animnl.world.loading import with_agents


def make_plan(procedure: Procedure, parsed: Sequence[ParsedStep], scene: Scene | None = None) -> Plan:
    """Each step's tasks, bound to `scene`, or with none to a stand-in that is drafted from the text."""
    people = people_addressed(parsed) | {words(agent.name) for agent in (scene.agents if scene else ())}
    parsed = [as_commands(step, people) for step in parsed]
    if scene is None:
        drafted = draft(procedure, parsed)
        return Plan(procedure, drafted.scene, drafted.steps)
    catalogue = Catalogue(scene)
    requests = reverse(unroll(read_requests(parsed, catalogue.labels, people), procedure.steps), procedure.steps)
    if not scene.agents:
        scene = with_agents(scene, people_named(requests))
    return Plan(procedure, scene, plan_steps(parsed, bind(requests, scene, catalogue), scene))
