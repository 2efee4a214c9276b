"""Finds a step that needs a hand when both of the worker's are taken.

One person cannot do it as written. They will let go of something that had to be held, or go to fetch help.

Bad:

```markdown
1. While holding the left lever and the right lever, press the start button.
```

Fixed:

```markdown
1. While holding the left lever, press the start button.
```
"""

from collections.abc import Iterator

from animnl.checks.fault import Fault
from animnl.checks.story import Story
from animnl.checks.wording import sentence, series, the


def find(story: Story) -> Iterator[Fault]:
    for obstacle, *_ in story.obstacles("not-enough-hands"):
        held = list(dict.fromkeys(obstacle.choices))
        message = f"{obstacle.agent} has no hand free for {the(obstacle.thing)} while holding {series(map(the, held))}"
        if 0 < obstacle.since < obstacle.step:
            message += f". That hold began in {story.cite(obstacle.since)}"
        yield Fault(
            obstacle.step,
            sentence(message),
            f"Have a second person hold {the(obstacle.cause)}, or say to let go of {series(map(the, held), 'or')} first.",
            subject=repr((obstacle.agent, held, obstacle.since)) if obstacle.since else "",
        )
