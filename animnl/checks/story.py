"""A run as the rules read it: by step and by object, with the knock-on effects of each mistake left out."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from animnl.checks.wording import quote
from animnl.model.directive import SetState
from animnl.model.obstacle import Kind, Obstacle
from animnl.model.run import Firing, Run


class Story:
    """`steps` and `firings` are keyed by step number."""

    def __init__(self, run: Run[Any]) -> None:
        self.scene = run.plan.scene
        self.steps = {step.parsed.step.number: step for step in run.plan.steps}
        self.firings: dict[int, list[Firing]] = {number: [] for number in self.steps}
        for firing in run.firings:
            self.firings[firing.step].append(firing)
        self._makers: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        for number, firings in self.firings.items():
            for firing in firings:
                for effect in _effects(firing):
                    self._makers[effect].append(number)
        self._obstacles = list(self._first_causes())

    def obstacles(self, kind: Kind) -> Iterator[list[Obstacle]]:
        """For each step that met obstacles of this kind, those that no earlier mistake explains."""
        for met in self._obstacles:
            if own := [obstacle for obstacle in met if obstacle.kind == kind]:
                yield own

    def cure(self, obstacle: Obstacle) -> int | None:
        """The first step, from the obstacle's own on, that would have cleared it."""
        makers = self._makers.get((obstacle.cause, obstacle.needed), [])
        index = bisect_right(makers, obstacle.step - 1)
        return makers[index] if index < len(makers) else None

    def name(self, number: int) -> str:
        """A step as its writer knows it. Where the document counts differently, its line settles which is meant."""
        step = self.steps[number].parsed.step
        if step.label == str(number):
            return f"step {number}"
        return f"step {step.label} on line {step.line}" if step.label else f"the step on line {step.line}"

    def cite(self, number: int) -> str:
        return f"{self.name(number)} ({quote(self.steps[number].parsed.step.text)})"

    def _first_causes(self) -> Iterator[list[Obstacle]]:
        """An obstacle is a knock-on effect if its cause has been blamed and not changed since by another step, or if
        a step that could not be followed may have been meant to deal with it.
        """
        blamed: set[tuple[str, int]] = set()
        doubted: dict[str, int] = {}
        for number, step in self.steps.items():
            doubted |= {name: number for phrase in step.unbound for name in phrase.choices}
            if unread := " ".join(step.not_understood).lower():
                doubted |= {name: number for name in self.scene.things if name.lower() in unread}
            met = []
            for firing in self.firings[number]:
                for obstacle in firing.expansion.obstacles:
                    # Full hands and a wrong word are faults of the step itself, whatever came before.
                    own = obstacle.why in ("hands-full", "no-such-position")
                    known = (obstacle.cause, obstacle.since) in blamed or doubted.get(
                        obstacle.cause, 0
                    ) > obstacle.since
                    if own or not known:
                        met.append(obstacle)
                    if not own:
                        blamed |= {(obstacle.cause, obstacle.since), (obstacle.cause, number)}
            yield met


def _effects(firing: Firing) -> Iterator[tuple[str, str]]:
    """The states that a firing gives objects, or would have given had they not been so already."""
    for directive in firing.expansion.directives:
        if isinstance(directive, SetState):
            yield directive.piece.thing, directive.state
    for obstacle in firing.expansion.obstacles:
        if obstacle.why == "already":
            yield obstacle.cause, obstacle.found
