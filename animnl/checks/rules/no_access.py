"""Finds a step that works on something behind a closed cover or an installed part.

The technician cannot get at it, and has to undo work or take off a part with no instructions for doing so.

Scene:

```yaml
format: 1
objects:
  - {name: wall, type: wall}
  - {name: hood, type: cover, mounted_on: wall, at: [0, 0, 1.2]}
  - {name: reset button, type: pushbutton, mounted_on: wall, at: [0, 0, 1.2], blocked_by: [hood]}
```

Bad:

```markdown
1. Press the reset button.
2. Remove the hood.
```

Fixed:

```markdown
1. Remove the hood.
2. Press the reset button.
```
"""

from collections.abc import Iterator

from animnl.checks.advice import history, reorder
from animnl.checks.fault import Fault
from animnl.checks.story import Story
from animnl.checks.wording import agree, is_, sentence, the
from animnl.model.obstacle import Obstacle


def find(story: Story) -> Iterator[Fault]:
    for obstacles in story.obstacles("no-access"):
        message = " ".join(map(_claim, obstacles)) + history(story, obstacles[0])
        yield Fault(obstacles[0].step, message, reorder(story, obstacles))


def _claim(obstacle: Obstacle) -> str:
    where = "inside" if obstacle.why == "enclosed" else "behind"
    how = f"{agree(obstacle.cause, 'is', 'are')} {obstacle.found or 'in the way'}"
    return sentence(f"{is_(obstacle.thing)} {where} {the(obstacle.cause)}, which {how}")
