"""The public functions: each does what the command of its name does."""

from pathlib import Path

from animnl import pipeline
from animnl.model.frame import ParsedStep
from animnl.model.report import Progress, Report


def parse(path: str | Path, *, lines: bool = False) -> tuple[ParsedStep, ...]:
    """The case frames of each step. With `lines`, each line of the file is exactly one step."""
    return pipeline.read(Path(path), lines)[1]


def check(path: str | Path, scene: str | Path | None = None, *, progress: Progress | None = None) -> Report:
    """Find the steps that cannot be done. With no scene, only what the text itself contradicts is found."""
    return pipeline.check(Path(path), None if scene is None else Path(scene), progress)


def animate(
    path: str | Path, out: str | Path, scene: str | Path | None = None, *, progress: Progress | None = None
) -> Report:
    """Write `index.html`, `animation.glb` and `report.json` in the folder `out`, whatever the findings."""
    from animnl.export.outputs import require_writable, write_outputs

    require_writable(Path(out))
    report, world, animation = pipeline.animate(Path(path), None if scene is None else Path(scene), progress)
    write_outputs(Path(out), report, world, animation)
    return report
