"""Rewrites the last section of docs/rules.md from the rules' own docstrings."""

from pathlib import Path

from animnl.checks.fault import all_rules

PAGE = Path(__file__).parents[1] / "docs" / "rules.md"
HEADING = "\n## The rules\n"

if __name__ == "__main__":
    introduction = PAGE.read_text(encoding="utf-8").partition(HEADING)[0]
    sections = "".join(f"\n### {rule.name}\n\n{rule.documentation}" for rule in all_rules())
    PAGE.write_text(introduction + HEADING + sections, encoding="utf-8")
