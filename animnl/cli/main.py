"""The `animnl` command. Exit status: 0, no error finding; 1, error findings; 2, the input could not be used."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Literal

import typer

import animnl
from animnl.cli import text
from animnl.cli.progress import shown_progress
from animnl.cli.terminal import show
from animnl.export.documents import check_json, dumps, parse_json
from animnl.export.sarif import check_sarif
from animnl.model.errors import InputError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

Procedure = Annotated[
    Path, typer.Argument(metavar="PROCEDURE", help="Numbered steps or a checklist: text or Markdown.")
]
SceneFile = Annotated[
    Path | None,
    typer.Option("--scene", metavar="SCENE", help="A YAML scene. Without one, a stand-in is drafted from the text."),
]


def _print_version(wanted: bool) -> None:
    if wanted:
        print("animnl", version("animnl"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")] = False,
) -> None:
    """Read a maintenance procedure, show people doing it in 3D, and say which steps cannot be done."""


@app.command()
def animate(
    procedure: Procedure,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The folder to write to.")],
    scene: SceneFile = None,
) -> None:
    """Write index.html, animation.glb and report.json."""
    with _refusing_bad_input(), shown_progress() as progress:
        report = animnl.animate(procedure, out, scene, progress=progress)
    show(text.animation_lines(procedure, report, out))
    raise typer.Exit(0 if report.ok else 1)


@app.command()
def check(
    procedures: Annotated[list[Path], typer.Argument(metavar="PROCEDURE", help="One procedure or several.")],
    scene: SceneFile = None,
    format: Annotated[Literal["text", "json", "sarif"], typer.Option(help="How to print the findings.")] = "text",
) -> None:
    """List the steps that cannot be done, with why and how to mend them."""
    with _refusing_bad_input(), shown_progress() as progress:
        reports = {path: animnl.check(path, scene, progress=progress) for path in procedures}
    if format == "text":
        for path, report in reports.items():
            show(text.finding_lines(path, report))
        show([text.tally(reports.values())])
    else:
        sys.stdout.write(dumps(check_json(reports) if format == "json" else check_sarif(reports)))
    raise typer.Exit(0 if all(report.ok for report in reports.values()) else 1)


@app.command()
def parse(
    procedure: Procedure,
    lines: Annotated[bool, typer.Option("--lines", help="Take each line as exactly one step.")] = False,
    format: Annotated[Literal["text", "json"], typer.Option(help="How to print the frames.")] = "text",
) -> None:
    """Show how each step is read: its verbs and their roles."""
    with _refusing_bad_input():
        steps = animnl.parse(procedure, lines=lines)
    if format == "text":
        show(text.frame_lines(steps))
    else:
        sys.stdout.write(dumps(parse_json(steps)))


@contextmanager
def _refusing_bad_input() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        show(text.error_lines(error), stderr=True)
        raise typer.Exit(2) from error


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="animnl")
