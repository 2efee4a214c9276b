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
