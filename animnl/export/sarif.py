"""Findings as SARIF 2.1.0, which editors and code-review tools read."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from animnl.export.procedures import Json
from animnl.model.report import Finding, Report


def check_sarif(reports: Mapping[Path, Report]) -> Json:
    results = [_result(report.file(path), finding) for path, report in reports.items() for finding in report.findings]
    rules = [{"id": rule} for rule in sorted({result["ruleId"] for result in results})]
    return {"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "animnl", "rules": rules}}, "results": results}]}


def _result(path: Path, finding: Finding) -> Json:
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix())
    return {
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": {"text": f"Step {finding.step}: {finding.message} {finding.help}".strip()},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": finding.line}}}],
    }
