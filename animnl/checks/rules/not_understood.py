"""Finds words that seem to ask for something, but from which no action could be read.

Those words are neither shown nor checked, so a mistake in them would go unseen. A reader may stumble there too.

Bad:

```markdown
1. Open the access door.
2. Frobnicate the filter.
```

Fixed:

```markdown
1. Open the access door.
2. Clean the filter.
```
"""

from collections.abc import Iterator

from animnl.checks.fault import Fault
from animnl.checks.story import Story
from animnl.checks.wording import quote, series


def find(story: Story) -> Iterator[Fault]:
    for number, step in story.steps.items():
        if step.not_understood:
            words = series(quote(words, 120) for words in step.not_understood)
            yield Fault(
                number,
                f"No action could be read from {words}, so those words are neither shown nor checked.",
                "Check the spelling, or reword it as a command: a common verb first, then the part that it acts on.",
                "warning",
            )
