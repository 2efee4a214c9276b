"""Results as a person reads them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import shorten

from rich.text import Text

from animnl.cli.terminal import line
from animnl.model.errors import InputError
from animnl.model.frame import Filler, ParsedStep
from animnl.model.report import Report

_SEVERITY_STYLES = {"error": "bold red", "warning": "bold yellow", "note": "bold blue"}
_QUOTE_WIDTH = 160


def finding_lines(path: Path, report: Report) -> Iterator[Text]:
    """Each finding as a compiler would give it: place, severity, message and rule; the step; the fix."""
    for finding in report.findings:
        yield line(
            (f"{path}:{finding.line}: ", "bold"),
            (f"{finding.severity}: ", _SEVERITY_STYLES[finding.severity]),
            finding.message,
            (f" [{finding.rule}]", "dim"),
        )
        step = report.steps[finding.step - 1]
        yield line((f"  step {finding.step}: ", "dim"), shorten(step.text, _QUOTE_WIDTH, placeholder=" ..."))
        if finding.help:
            yield line(("  help: ", "cyan"), finding.help)
        yield line()


def tally(reports: Iterable[Report]) -> Text:
    """One line that counts the steps and the findings."""
    reports = list(reports)
    counts = Counter(finding.severity for report in reports for finding in report.findings)
    found = ", ".join(_count(number, severity) for severity, number in sorted(counts.items()))
    steps = _count(sum(len(report.steps) for report in reports), "step")
    return line(f"Checked {steps}: ", (found, "bold") if found else ("no findings", "green"), ".")


def animation_lines(path: Path, report: Report, folder: Path) -> Iterator[Text]:
    """The findings, each step that was not animated with its reason, and where the page is."""
    yield from finding_lines(path, report)
    others = [(number, step) for number, step in enumerate(report.steps, 1) if step.status != "animated"]
    for number, step in others:
        yield line((f"{path}:{step.line}: ", "bold"), f"step {number}: ", (f"{step.status}: ", "yellow"), step.reason)
    if others:
        yield line()
    yield tally([report])
    minutes, seconds = divmod(int(report.duration), 60)
    animated = len(report.steps) - len(others)
    yield line(f"Animated {animated} of {_count(len(report.steps), 'step')}; the clip lasts {minutes}:{seconds:02}.")
    if report.stand_in:
        yield line("The geometry is a stand-in, drafted from the text. Give --scene to use your own.")
    yield line("Open ", (str(folder / "index.html"), "bold"))


def frame_lines(steps: Iterable[ParsedStep]) -> Iterator[Text]:
    """Each step, then its verbs with their roles."""
    for parsed in steps:
        text = parsed.step.text
        yield line((f"line {parsed.step.line}: ", "dim"), (text, "bold"))
        for frame in parsed.frames:
            notes = [frame.meaning or "unknown verb", *([] if frame.mood == "command" else [frame.mood])]
            yield line("  ", (f"{frame.lemma} {frame.particle}".strip(), "green"), (f" ({', '.join(notes)})", "dim"))
            for role, fillers in frame.roles.items():
                yield line((f"    {role}: ", "cyan"), "; ".join(_phrase(filler, text) for filler in fillers))
        for start, end in parsed.unread:
            yield line(("  not read: ", "yellow"), text[start:end])


def error_lines(error: InputError) -> Iterator[Text]:
    place = ":".join(str(part) for part in (error.path, error.line) if part is not None)
    yield line((f"{place or 'animnl'}: ", "bold"), ("error: ", _SEVERITY_STYLES["error"]), error.cause)
    if error.help:
        yield line(("  help: ", "cyan"), error.help)


def _phrase(filler: Filler, text: str) -> str:
    words = filler.text or "(omitted)"
    return f"{words} = {text[slice(*filler.antecedent)]}" if filler.antecedent else words


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
