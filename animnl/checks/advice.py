"""The fix for an obstacle that is a matter of order: move a step that exists, or add one that does not."""

from collections.abc import Sequence

from animnl.checks.story import Story
from animnl.checks.wording import brings_about, sentence, series, the
from animnl.model.obstacle import Obstacle


def reorder(story: Story, obstacles: Sequence[Obstacle]) -> str:
    """One fix for all the obstacles of a step."""
    step = obstacles[0].step
    cures = {obstacle: story.cure(obstacle) for obstacle in obstacles}
    fixes = []
    if later := sorted({cure for cure in cures.values() if cure and cure > step}):
        fixes.append(f"move {series(map(story.cite, later))} before this step")
    if within := [obstacle for obstacle, cure in cures.items() if cure == step]:
        fixes.append(f"reorder this step, so that it first {_remedy(within)}")
    if missing := [obstacle for obstacle, cure in cures.items() if not cure]:
        fixes.append(f"add a step before this one that {_remedy(missing)}")
    culprit = min(obstacle.since for obstacle in obstacles)
    if not later and 0 < culprit < step and all(story.was_clear(obstacle, culprit) for obstacle in obstacles):
        options = [f"move this step before {story.name(culprit)}", fixes[0]]
        # A part that was taken out has more often been forgotten than taken out too soon.
        fixes[0] = ", or ".join(reversed(options) if obstacles[0].why == "not-installed" else options)
    return " ".join(map(sentence, fixes))


def history(story: Story, obstacle: Obstacle) -> str:
    """A sentence that names the step which set up the trouble, if an earlier one did."""
    if not 0 < obstacle.since < obstacle.step:
        return ""
    return " " + sentence(f"{story.cite(obstacle.since)} left {the(obstacle.cause)} {obstacle.found or 'there'}")


def _remedy(obstacles: Sequence[Obstacle]) -> str:
    return series(dict.fromkeys(brings_about(obstacle.cause, obstacle.needed) for obstacle in obstacles))
