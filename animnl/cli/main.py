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
from animnl.cli.parsed import parse_lines
from animnl.cli.progress import shown_progress
from animnl.cli.terminal import show
from animnl.export.documents import check_json, dumps, parse_json
from animnl.export.sarif import check_sarif
from animnl.model.errors import InputError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

Procedure = Annotated[
    Path, typer.Argument(metavar="PROCEDURE", help="Text, Markdown, DITA, S1000D, DOCX, PDF or a checklist.")
]
SceneFile = Annotated[
    Path | None,
    typer.Option("--scene", metavar="SCENE", help="A YAML scene. Without one, a stand-in is drafted from the text."),
]
Section = Annotated[
    str | None,
    typer.Option("--section", metavar="NAME", help="One of the file's procedures, by its number, code or title."),
]
Variants = Annotated[
    list[str] | None,
    typer.Option("--variant", metavar="KEY=VALUE", help="The product or condition to follow. May be repeated."),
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
    section: Section = None,
    variant: Variants = None,
) -> None:
    """Write index.html, animation.glb and report.json."""
    with _refusing_bad_input(), shown_progress() as progress:
        report = animnl.animate(procedure, out, scene, section=section, variant=_chosen(variant), progress=progress)
    show(text.unread_lines(procedure, [report.procedure]), stderr=True)
    show(text.animation_lines(report.file(procedure), report, out))
    raise typer.Exit(0 if report.ok else 1)


@app.command()
def check(
    procedures: Annotated[list[Path], typer.Argument(metavar="PROCEDURE", help="One procedure or several.")],
    scene: SceneFile = None,
    section: Section = None,
    variant: Variants = None,
    format: Annotated[Literal["text", "json", "sarif"], typer.Option(help="How to print the findings.")] = "text",
) -> None:
    """List the steps that cannot be done, with why and how to mend them."""
    with _refusing_bad_input(), shown_progress() as progress:
        chosen = _chosen(variant)
        reports = {
            path: animnl.check(path, scene, section=section, variant=chosen, progress=progress) for path in procedures
        }
    for path, report in reports.items():
        show(text.unread_lines(path, [report.procedure]), stderr=True)
    if format == "text":
        for path, report in reports.items():
            show(text.finding_lines(report.file(path), report))
        show([text.tally(reports.values())])
    else:
        sys.stdout.write(dumps(check_json(reports) if format == "json" else check_sarif(reports)))
    raise typer.Exit(0 if all(report.ok for report in reports.values()) else 1)


@app.command()
def parse(
    procedure: Procedure,
    lines: Annotated[bool, typer.Option("--lines", help="Take each line as exactly one step.")] = False,
    section: Section = None,
    variant: Variants = None,
    format: Annotated[Literal["text", "json"], typer.Option(help="How to print the frames.")] = "text",
) -> None:
    """Show how each step is read: its verbs and their roles."""
    with _refusing_bad_input():
        parsed = animnl.parse_procedures(procedure, lines=lines, section=section, variant=_chosen(variant))
    show(text.unread_lines(procedure, [found for found, _ in parsed]), stderr=True)
    if format == "text":
        show(parse_lines(parsed))
    else:
        sys.stdout.write(dumps(parse_json(parsed)))


def _chosen(pairs: list[str] | None) -> dict[str, list[str]]:
    chosen: dict[str, list[str]] = {}
    for pair in pairs or ():
        key, _, value = pair.partition("=")
        if not key.strip() or not value.strip():
            raise InputError(f"--variant cannot be '{pair}'.", help="Give a key and a value: --variant model=Mk2.")
        chosen.setdefault(key, []).append(value)
    return chosen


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
