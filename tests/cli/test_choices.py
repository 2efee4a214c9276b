import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from animnl.cli.main import app

TASK = """<task id="{0}"><title>The {0}</title><prolog><metadata><othermeta name="issue" content="7"/>
<othermeta name="marking" content="Internal"/></metadata></prolog><taskbody><steps>
<step id="{0}-1"><note type="warning">Mind the &lt;edge&gt;.</note><cmd>Press the {0} button.</cmd></step>
<step product="large"><cmd>Frobnicate the hatch.</cmd></step>
</steps></taskbody></task>"""


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("start", "stop"):
        Path(f"{name}.dita").write_text(TASK.format(name))
    Path("book.ditamap").write_text('<map><topicref href="start.dita"/><topicref href="stop.dita"/></map>')


def run(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False)


def test_parse_gives_one_list_of_steps_over_all_procedures():
    parsed = json.loads(run("parse book.ditamap --format json").stdout)
    assert [(step["procedure"], step["label"], step["line"]) for step in parsed["steps"]] == [
        (1, "1", 3),
        (1, "2", 4),
        (2, "1", 3),
        (2, "2", 4),
    ]
    assert len({step["id"] for step in parsed["steps"]}) == 4
    assert parsed["steps"][2]["notes"] == [{"kind": "warning", "line": 3, "text": "Mind the <edge>."}]
    assert parsed["procedures"][1]["variants"] == {"product": ["large"]}


def test_parse_shows_what_stands_beside_a_step():
    printed = set(run("parse book.ditamap --section stop").stdout.splitlines())
    step = {"line 3: (1) Press the stop button. [stop-1]", "  WARNING: Mind the <edge>."}
    assert {"The stop", "code: stop", "issue: 7", "marking: Internal", *step} <= printed
    assert "The start" not in printed


def test_check_lists_the_procedures_to_choose_from():
    result = run("check book.ditamap")
    assert result.exit_code == 2
    assert result.stderr.endswith("    #1 The start [start] (2 steps)\n    #2 The stop [stop] (2 steps)\n")


def test_a_finding_names_the_topic_and_a_skipped_step_has_none():
    def findings(options):
        return json.loads(run(f"check book.ditamap --section 2 --format json {options}").stdout)["findings"]

    assert {(finding["file"], finding["line"]) for finding in findings("")} == {("stop.dita", 4)}
    assert findings("--variant product=other") == []


@pytest.mark.parametrize(
    ("pair", "message"), [("large", "cannot be 'large'"), ("product=larg", "Did you mean 'large'")]
)
def test_a_bad_variant_is_refused(pair, message):
    result = run(f"check start.dita --variant {pair}")
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_report_and_the_page_keep_the_documents_own_words():
    assert run("animate book.ditamap --section start --variant product=other -o out").exit_code == 0
    report = json.loads(Path("out/report.json").read_text())
    assert (report["code"], report["issue"], report["marking"]) == ("start", "7", "Internal")
    done, skipped = report["steps"]
    assert (done["id"], done["label"], done["status"]) == ("start-1", "1", "animated")
    assert done["notes"][0]["text"] == "Mind the <edge>."
    assert skipped["status"] == "skipped"
    assert skipped["reason"] == "It applies to product=large, and the variant is product=other."
    page = Path("out/index.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("Mind the &lt;edge&gt;.", "start · issue 7", ">Internal<", "start-1"))
