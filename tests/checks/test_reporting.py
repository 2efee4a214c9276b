from dataclasses import replace
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from animnl.model.performer import Shortfall
from animnl.scheduling.symbolic import SymbolicPerformer

FILE = YAML(typ="safe").load(Path(__file__).with_name("cases.yaml"))
SCENES, CASES = FILE["scenes"], FILE["cases"]


@pytest.mark.parametrize("name", CASES)
def test_one_mistake_gives_one_finding(name, report):
    case = CASES[name]
    alarms = [f for f in report(case["faulty"], SCENES.get(case.get("scene"))).findings if f.severity != "note"]
    assert [(finding.rule, finding.step) for finding in alarms] == [(case["rule"], case["at"])]
    for words in case.get("says", ()):
        assert words.lower() in f"{alarms[0].message} {alarms[0].help}".lower()


@pytest.mark.parametrize("name", CASES)
def test_the_fixed_twin_gives_none(name, report):
    case = CASES[name]
    assert report(case["fixed"], SCENES.get(case.get("scene"))).findings == ()


def test_a_repeated_mistake_fails_its_step_with_a_note(report):
    result = report(["Open the bypass cock.", "Close the bypass cock."], SCENES["panel"])
    assert [step.status for step in result.steps] == ["failed", "failed"]
    assert [(finding.severity, finding.step) for finding in result.findings] == [("error", 1), ("note", 2)]
    assert "step 1" in result.findings[1].help


def test_the_steps_after_a_failure_go_on(report):
    result = report(["Remove the relay bolts.", "Remove the relay."], SCENES["panel"])
    assert [step.status for step in result.steps] == ["failed", "animated"]
    assert result.end_state["relay"]["state"] == "removed"
    assert not result.ok


@pytest.mark.parametrize(
    ("text", "reason"), [("The housing is grey.", "only describes"), ("Do not touch the fan.", "warns or forbids")]
)
def test_a_step_with_no_action_says_why_and_takes_no_time(report, text, reason):
    first, idle, last = report(["Open the lid.", text, "Close the lid."]).steps
    assert idle.status == "no-action"
    assert reason in idle.reason
    assert first.end == idle.start == idle.end == last.start


def test_a_general_gesture_is_not_called_animated(report):
    (step,) = report(["Repair the gearbox."]).steps
    assert step.status == "approximate"
    assert step.reason


class ShortArms(SymbolicPerformer):
    def perform(self, job, stage):
        return replace(super().perform(job, stage), shortfalls=(Shortfall("test button", (0, 0, 2.4), 0.137),))


def test_a_shortfall_says_who_and_by_how_much(report):
    scene = SCENES["panel"] | {"agents": [{"name": "Fitter", "sex": "female", "percentile": 5}]}
    (finding,) = report(["Press the test button."], scene, ShortArms()).findings
    assert finding.rule == "out-of-reach"
    assert all(words in finding.message for words in ("Fitter", "female", "14 cm", "2.40 m"))


def test_a_shortfall_in_a_drafted_scene_is_no_finding(report):
    result = report(["Press the test button."], performer=ShortArms())
    assert result.findings == ()
    assert result.steps[0].status == "approximate"
    assert "test button" in result.steps[0].reason
