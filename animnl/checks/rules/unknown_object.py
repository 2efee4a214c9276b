"""Finds a phrase that names nothing in the scene.

The technician will look for a part that is not there, or that goes by another name on the equipment.

Scene:

```yaml
format: 1
objects:
  - {name: bench, type: table}
  - {name: strainer, type: part, rests_on: bench}
```

Bad:

```markdown
1. Pick up the sieve.
```

Fixed:

```markdown
1. Pick up the strainer.
```
"""

from collections.abc import Iterator

from animnl.checks.fault import Fault
from animnl.checks.story import Story
from animnl.checks.wording import quote, series, the


def find(story: Story) -> Iterator[Fault]:
    for number, step in story.steps.items():
        unknown = {miss.phrase.name: miss for miss in step.unbound if miss.kind == "unknown"}
        for name, miss in unknown.items():
            words = quote(miss.phrase.text)
            if not name:
                yield Fault(number, f"Nothing before this step says what {words} stands for.", "Name the part.")
                continue
            help = f"Add {quote(name)} to the scene, as an object or as an alias of one."
            if miss.choices:
                help = f"Did you mean {series(map(the, miss.choices), 'or')}? If not, a{help[1:]}"
            yield Fault(number, f"The scene has nothing called {words}.", help, subject=name)
