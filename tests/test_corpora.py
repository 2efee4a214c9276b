"""Every procedure in corpora/ gives exactly the findings, statuses and end state that its expected.yaml lists."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

import animnl
from animnl.checks.fault import all_rules

CORPORA = Path(__file__).parents[1] / "corpora"
FOLDERS = sorted(path.parent for path in CORPORA.glob("*/procedure.md"))


def expected(folder):
    return YAML(typ="safe").load(folder / "expected.yaml")


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_procedure_ends_as_expected(folder):
    scene, wanted = folder / "scene.yaml", expected(folder)
    report = animnl.check(folder / "procedure.md", scene if scene.exists() else None)

    assert [{"step": f.step, "rule": f.rule, "severity": f.severity} for f in report.findings] == wanted["findings"]
    others = {n: step.status for n, step in enumerate(report.steps, 1) if step.status != "animated"}
    assert others == wanted.get("statuses", {})
    for name, facts in wanted.get("end_state", {}).items():
        assert facts.items() <= report.end_state[name].items(), name


def test_every_rule_has_a_faulty_procedure():
    raised = {finding["rule"] for folder in FOLDERS for finding in expected(folder)["findings"]}
    assert raised == {rule.name for rule in all_rules()}


def test_two_swapped_steps_give_one_error_with_its_reason_and_fix(tmp_path):
    folder = CORPORA / "fuel-control-valve"
    steps = [parsed.step.text for parsed in animnl.parse(folder / "procedure.md")]
    bolts = next(index for index, text in enumerate(steps) if "mounting bolts" in text)
    steps[bolts], steps[bolts + 1] = steps[bolts + 1], steps[bolts]
    (tmp_path / "swapped.md").write_text("".join(f"{n}. {text}\n" for n, text in enumerate(steps, 1)))

    report = animnl.check(tmp_path / "swapped.md", folder / "scene.yaml")

    (finding,) = report.findings
    assert not report.ok
    assert (finding.rule, finding.step) == ("still-fastened", bolts + 1)
    assert finding.message == "The fuel control valve is still held by the mounting bolts."
    assert finding.help.startswith(f"Move step {bolts + 2} (")
    assert [n for n, step in enumerate(report.steps) if step.status != "animated"] == [bolts]
