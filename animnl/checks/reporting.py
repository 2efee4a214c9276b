"""Turns a run into its report."""

from collections.abc import Iterator
from typing import Any

from animnl.checks.fault import Fault, all_rules
from animnl.checks.statuses import status
from animnl.checks.story import Story
from animnl.model.report import Finding, Report, StepReport
from animnl.model.run import Run
from animnl.planning.expansion.expand import end_state

Faults = dict[int, list[tuple[str, Fault]]]
"""Each step's faults, with the names of their rules."""


def make_report(run: Run[Any]) -> Report:
    story = Story(run)
    faults: Faults = {number: [] for number in story.steps}
    for rule in all_rules():
        for fault in rule.find(story):
            faults[fault.step].append((rule.name, fault))
    return Report(
        title=run.plan.procedure.title,
        duration=run.duration,
        steps=tuple(_steps(story, faults)),
        findings=tuple(_findings(story, faults)),
        end_state=end_state(run.state, story.scene),
        stand_in=story.scene.drafted,
    )


def _findings(story: Story, faults: Faults) -> Iterator[Finding]:
    """A mistake counts once. A later step that repeats it gets a note, which points to the first."""
    first: dict[tuple[str, str], int] = {}
    for number, own in faults.items():
        line = story.steps[number].parsed.step.line
        for rule, fault in own:
            earliest = first.setdefault((rule, fault.subject), number) if fault.subject else number
            if earliest == number:
                yield Finding(rule, fault.severity, number, line, fault.message, fault.help)
            else:
                yield Finding(rule, "note", number, line, fault.message, f"Mend it as for {story.name(earliest)}.")


def _steps(story: Story, faults: Faults) -> Iterator[StepReport]:
    """A step in which nothing is done takes no time, at the end of the one before."""
    end = 0.0
    for number, planned in story.steps.items():
        done = [firing for firing in story.firings[number] if firing.expansion.directives]
        work = [firing for firing in done if firing.part != "tidy"]
        start = min((firing.start for firing in work), default=end)
        end = max([start, *(firing.end for firing in done)])
        outcome, reason = status(story, number, [fault for _, fault in faults[number]])
        agents = tuple(dict.fromkeys(firing.agent for firing in work))
        objects = tuple(dict.fromkeys(task.roles["object"].thing for task in planned.tasks if "object" in task.roles))
        step = planned.parsed.step
        yield StepReport(step.line, step.text, outcome, start, end, agents, objects, reason)
