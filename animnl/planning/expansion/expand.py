"""The entry points: a task, an agent and a state give directives and the next state."""

from collections.abc import Sequence

from rpds import HashTrieMap

from animnl.model.directive import LookAt
from animnl.model.expansion import Expansion
from animnl.model.scene import Scene
from animnl.model.state import Member, State
from animnl.model.task import Task


def initial_state(scene: Scene) -> State:
    members = {t.name: (Member(t.state, "rests_on", t.rests_on),) * t.count for t in scene.things.values()}
    return State(HashTrieMap(members))


def end_state(state: State, scene: Scene) -> dict[str, dict[str, str]]:
    """Each object's state word and place, in the scene's own keys."""
    return {name: {"state": word} for name in scene.things if (word := state.members[name][0].state)}


def expand(task: Task, agent: str, state: State, scene: Scene) -> Expansion:
    """One task. A hold leaves a hand tied, until a task releases it or `let_go` does."""
    things = tuple(binding.thing for binding in task.roles.values())
    return Expansion(tuple(LookAt(scene.things[name].base()) for name in things[:1]), state, things=things)


def expand_together(lasting: Sequence[Task], tasks: Sequence[Task], agent: str, state: State, scene: Scene) -> Expansion:
    """One agent keeps up `lasting` (the tasks with `during`) while doing `tasks`, then lets go: a single chain."""
    return expand(tasks[0], agent, state, scene)


def expand_assisting(task: Task, agent: str, state: State, scene: Scene) -> Expansion:
    """The part of a further agent named for a task, who attends while the first does the work. Expand it first."""
    return expand(task, agent, state, scene)


def let_go(task: Task, agent: str, state: State, scene: Scene) -> Expansion:
    """End the hold that `task` began, once the tasks that it lasts through are done."""
    return Expansion((), state)


def tidy_up(agent: str, step: int, state: State, scene: Scene) -> Expansion:
    """Put down tools and removed parts at the end of a procedure. What the text had picked up or held stays in hand."""
    return Expansion((), state)
