"""Finds a phrase that fits several objects where the step needs one.

The technician has to guess, and may work on the wrong one.

Scene:

```yaml
format: 1
objects:
  - {name: wall, type: wall}
  - {name: start button, type: pushbutton, mounted_on: wall}
  - {name: purge button, type: pushbutton, mounted_on: wall}
```

Bad:

```markdown
1. Press the button.
```

Fixed:

```markdown
1. Press the purge button.
```
"""

from collections.abc import Iterator

from animnl.checks.fault import Fault
from animnl.checks.story import Story
from animnl.checks.wording import quote, series, the


def find(story: Story) -> Iterator[Fault]:
    for number, step in story.steps.items():
        ambiguous = {
            miss.phrase.name: miss for miss in (*step.unbound, *step.unbound_again) if miss.kind == "ambiguous"
        }
        for name, miss in ambiguous.items():
            choices = [choice if miss.role == "agent" else the(choice) for choice in miss.choices]
            message = f"{quote(miss.phrase.text)} could be {series(choices, 'or')}."
            yield Fault(number, message, f"Say which, as in {quote(choices[0])}.", subject=name)
