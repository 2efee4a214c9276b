import pytest

from animnl.model.errors import InputError

DOCUMENT = """---
author: someone
---
# Filter **Change**

<!-- 9. Not a step. -->

## Tools required

- 7 mm socket
- [screwdriver](tools.md)

**Parts:** 1 filter, 2 seals

> **WARNING:** Fuel burns.

## Procedure

1. Open the *access* door ![photo](door.png)
2. Remove the screws holding the
   `cover`.
   1. Loosen each screw.

   > NOTE: The screws are captive.
3. Drain the <b>filter</b> <script>x</script>.

   Catch the fuel.
   - [ ] Close the valve.
"""


def test_steps_are_plain_text_with_their_lines(read):
    assert [(step.line, step.text) for step in read(DOCUMENT, ".md").steps] == [
        (19, "Open the access door"),
        (20, "Remove the screws holding the cover."),
        (22, "Loosen each screw."),
        (25, "Drain the <b>filter</b> <script>x</script>. Catch the fuel."),
        (28, "Close the valve."),
    ]


def test_what_stands_beside_the_steps_is_kept(read):
    procedure = read(DOCUMENT, ".md")
    assert procedure.title == "Filter Change"
    assert (procedure.tools, procedure.parts) == (("7 mm socket", "screwdriver"), ("1 filter", "2 seals"))
    assert [(note.kind, note.line, note.before) for note in procedure.notes] == [("warning", 15, 1), ("note", 24, 4)]


def test_a_step_heading_takes_its_paragraphs(read):
    steps = read("# Job\n\n## Step 1\n\nOpen it.\n\nLook in.\n\n## Step 2: Close it.\n", ".md").steps
    assert [(step.line, step.text) for step in steps] == [(3, "Open it. Look in."), (9, "Close it.")]


def test_only_a_table_of_steps_or_of_responses_gives_steps(read):
    tables = "|Qty|Name|\n|-|-|\n|2|bolt|\n\n|Step|Action|\n|-|-|\n|1|Open it.|\n\n|Item|Setting|\n|-|-|\n|Fan|ON|\n"
    assert [(step.line, step.text) for step in read(tables, ".md").steps] == [(7, "Open it."), (11, "Fan ... ON")]


def test_an_indented_list_is_not_code(read):
    assert len(read("# Job\n\n    1. Open it.\n    2. Close it.\n", ".md").steps) == 2


def test_prose_stays_steps_beside_a_few_bullets(read):
    assert len(read("Open the lid.\n\n" * 6 + "- Wipe it.\n", ".md").steps) == 7


def test_images_are_references_and_bold_lines_are_headings(read):
    content = '# Job\n\n__Door__\n\nOpen it.\n\n<img width="9" src="a.png"/>\n\n![The door](my door.png)\n\nShut it.\n'
    steps = read(content, ".md").steps
    assert [(*step.headings, step.text) for step in steps] == [("Door", "Open it."), ("Door", "Shut it.")]
    assert [reference.target for reference in steps[0].references] == ["a.png", "my%20door.png"]


def test_a_link_to_another_procedure_resolves_if_it_is_at_hand(read, tmp_path):
    (tmp_path / "drain.md").write_text("1. Drain it.\n")
    (step,) = read("1. [Drain](drain.md#top) and [fill](fill.md) it.\n", ".md").steps
    assert [(r.text, r.missing) for r in step.references] == [("Drain", False), ("fill", True)]


def test_lists_may_be_tables_or_follow_a_sentence(read):
    lists = "|No.|Name|Qty|\n|-|-|-|\n|1|bolt|2|\n\nFor this you'll need these tools:\n\n- __1 x__ hex key\n- rag\n\n"
    procedure = read(f"{lists}Fit the bolts.\n", ".md")
    assert (procedure.tools, procedure.parts, len(procedure.steps)) == (("hex key", "rag"), ("2 bolt",), 1)


def test_a_step_keeps_its_rows_other_columns(read):
    (step,) = read("|Step|Action|Torque|\n|-|-|-|\n|1|Tighten the nut.|9 Nm|\n", ".md").steps
    assert (step.label, step.text, step.columns) == ("1", "Tighten the nut.", (("Torque", "9 Nm"),))


def test_front_matter_gives_the_title_and_the_issue(read):
    procedure = read('---\ntitle: "Oiling"\nrevision: C\n---\n1. Oil it.\n', ".md")
    assert (procedure.title, procedure.issue) == ("Oiling", "C")


def test_nothing_under_a_step_heading_is_lost_after_a_note(read):
    steps = read("## Step 1: Access\n\nOpen it.\n\nNOTE: It sticks.\n\nProp it up.\n", ".md").steps
    assert [(step.depth, step.text) for step in steps] == [(0, "Access. Open it."), (1, "Prop it up.")]


def test_no_step_is_lost_to_deep_nesting(read):
    lines = [f"{'   ' * depth}1. Open door {depth}.\n" for depth in range(50)]
    assert len(read("".join(lines[:49]), ".md").steps) == 49
    with pytest.raises(InputError, match="limit of 49") as refusal:
        read("".join(lines), ".md")
    assert refusal.value.line == 50


def test_too_many_entries_are_refused_before_parsing(read, monkeypatch):
    monkeypatch.setattr("animnl.documents.markdown._PARSER", None)
    with pytest.raises(InputError, match="20,000 steps"):
        read("1. Go.\n" * 20_001, ".md")
