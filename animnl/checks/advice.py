"""The fix for an obstacle that is a matter of order: move a step that exists, or add one that does not."""

from collections.abc import Sequence

from animnl.checks.story import Story
from animnl.checks.wording import agree, sentence, series, the
from animnl.model.obstacle import Obstacle


def reorder(story: Story, obstacles: Sequence[Obstacle]) -> str:
    """One fix for all the obstacles of a step."""
    step = obstacles[0].step
    cures = {obstacle: story.cure(obstacle) for obstacle in obstacles}
    later = sorted({cure for cure in cures.values() if cure and cure > step})
    missing = [obstacle for obstacle, cure in cures.items() if not cure]
    fixes = []
    if later:
        fixes.append(f"move {series(map(story.cite, later))} before this step")
    if within := [obstacle for obstacle, cure in cures.items() if cure == step]:
        fixes.append(f"reorder this step, so that it first leaves {_wanted(within)}")
    if missing:
        add = f"add a step before this one that leaves {_wanted(missing)}"
        culprits = [obstacle.since for obstacle in missing]
        if 0 < min(culprits) < step:
            add = f"move this step before {story.name(min(culprits))}, or {add}"
        fixes.append(add)
    return " ".join(map(sentence, fixes))


def history(story: Story, obstacle: Obstacle) -> str:
    """A sentence that names the step which set up the trouble, if an earlier one did."""
    if not 0 < obstacle.since < obstacle.step:
        return ""
    cause = f"{the(obstacle.cause)} {agree(obstacle.cause, 'has', 'have')}"
    return " " + sentence(f"{cause} been {obstacle.found or 'so'} since {story.cite(obstacle.since)}")


def _wanted(obstacles: Sequence[Obstacle]) -> str:
    return series(dict.fromkeys(f"{the(obstacle.cause)} {obstacle.needed}" for obstacle in obstacles))
