"""Progress on standard error: a bar on a terminal, and otherwise one plain line for each stage."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from animnl.cli.terminal import line, show


@contextmanager
def shown_progress() -> Iterator[Callable[[str, int, int], None]]:
    """Gives the `progress(stage, done, total)` that the API calls."""
    if not sys.stderr.isatty():
        announced: set[str] = set()

        def announce(stage: str, done: int, total: int) -> None:
            if stage not in announced:
                announced.add(stage)
                show([line(f"{stage}...")], stderr=True)

        yield announce
        return
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda stage, done, total: bar.update(task, description=stage, completed=done, total=total)
