import pytest

from animnl.documents.readers import read_procedure, read_procedures
from animnl.model.document import Worker
from animnl.model.errors import InputError

MANUAL = """{top}Plant manual

Document: PM-7
Issue: 4
Classification: RESTRICTED

WARNING: Lock out the supply.

{mid}3-1. Replace the belt

Personnel required: 2 fitters and one helper
Time: 1 h 30 min

Tools: 10 mm wrench, 2 levers

Equipment condition: The motor is cold.

{low}Removal

1. Remove the guard (see figure 2-4).
2. Remove the belt.

{low}Installation

1. Install the belt.

{mid}3-2. Replace the lamp

{low}Removal

1. Remove the lamp.

{low}Close-up

1. Close the hood.
"""


@pytest.fixture(params=[".txt", ".md"])
def manual(request, tmp_path):
    marks = ("# ", "## ", "### ") if request.param == ".md" else ("", "", "")
    path = tmp_path / f"manual{request.param}"
    path.write_text(MANUAL.format(**dict(zip(("top", "mid", "low"), marks, strict=True))))
    return path


def test_a_procedure_begins_where_the_numbering_starts_again_but_a_phase_does_not(manual):
    assert [(found.section, found.title, len(found.steps)) for found in read_procedures(manual)] == [
        ("3-1", "Replace the belt", 3),
        ("3-2", "Replace the lamp", 2),
    ]


def test_each_procedure_has_its_own_particulars_and_the_documents(manual):
    belt, lamp = read_procedures(manual)
    assert (belt.crew, belt.seconds) == ((Worker("fitters", 2), Worker("helper", 1)), 5400)
    assert [(item.name, item.quantity) for item in belt.items] == [("10 mm wrench", None), ("levers", 2)]
    assert [(note.kind, note.before) for note in belt.notes] == [("warning", 1), ("condition", 1)]
    assert [(r.kind, r.target) for r in belt.steps[0].references] == [("figure", "2-4")]
    assert (lamp.code, lamp.issue, lamp.marking, lamp.crew, lamp.items) == ("PM-7", "4", "RESTRICTED", (), ())
    assert [note.kind for note in lamp.notes] == ["warning"]
    assert [step.phase for step in lamp.steps] == ["main", "close-up"]


@pytest.mark.parametrize("section", ["3-2", "2", "#2", "replace the LAMP", "3-2. Replace the lamp", "lamp"])
def test_a_section_is_chosen_by_number_position_or_title(manual, section):
    assert read_procedure(manual, section=section) == read_procedures(manual)[1]


def test_a_heading_within_a_procedure_can_be_chosen(manual):
    found = read_procedure(manual, section="installation")
    assert [(step.number, step.text) for step in found.steps] == [(1, "Install the belt.")]
    assert found.notes[0].text == "Lock out the supply."


@pytest.mark.parametrize(
    ("section", "message"),
    [
        (None, "holds 2 procedures"),
        ("Replace the lump", "no section 'Replace the lump'. Did you mean 'Replace the lamp'"),
        ("Removal", "'Removal' names 2 procedures"),
        ("3", "no section '3'"),
        ("", "no section ''"),
    ],
)
def test_the_error_lists_the_procedures(manual, section, message):
    with pytest.raises(InputError, match=message) as caught:
        read_procedure(manual, section=section)
    assert caught.value.help.endswith("#1 3-1 Replace the belt (3 steps)\n#2 3-2 Replace the lamp (2 steps)")


@pytest.mark.parametrize("suffix", [".txt", ".md"])
def test_numbering_that_runs_on_under_headings_is_one_procedure(read, suffix):
    assert len(read("# Job\n\n## Door\n\n1. Open it.\n\n## Fan\n\n2. Wipe it.\n", suffix).steps) == 2


@pytest.mark.parametrize(("section", "texts"), [("Door", ["Open it."]), ("Fan", ["Stop it.", "Wipe it."])])
def test_a_heading_takes_all_that_is_under_it(tmp_path, section, texts):
    (tmp_path / "job.md").write_text("# Door\n\n- Open it.\n\n# Fan\n\n- Stop it.\n\n## Blades\n\n- Wipe it.\n")
    assert [step.text for step in read_procedure(tmp_path / "job.md", section=section).steps] == texts


def test_an_id_does_not_depend_on_how_an_accent_is_stored(read):
    assert read("1. Open the caf\u00e9.").steps[0].id == read("1. Open the cafe\u0301.").steps[0].id


def test_what_procedures_inherit_is_limited(read):
    with pytest.raises(InputError, match="repeated for each procedure, pass the limit"):
        read("WARNING: Hot.\n\n" * 500 + "Job\n\n1. Open it.\n\n" * 500)


def test_a_dotted_number_over_a_list_is_a_section(tmp_path):
    (tmp_path / "job.txt").write_text("4.1 Belt\n\n1. Pull it.\n\n4.2 Lamp\n\n1. Turn it.\n")
    assert [(p.section, p.title) for p in read_procedures(tmp_path / "job.txt")] == [("4.1", "Belt"), ("4.2", "Lamp")]


@pytest.mark.parametrize(
    ("content", "suffix"),
    [
        ("1. One.\na. Two.\n(1) Three.\nb. Four.\n2. Five.\n", ".txt"),
        ("1. One.\n1.1 Two.\n1.1.1 Three.\n1.2 Four.\n2. Five.\n", ".txt"),
        ("1. One.\n   1. Two.\n      - Three.\n   2. Four.\n2. Five.\n", ".md"),
    ],
)
def test_substeps_have_their_depth(read, content, suffix):
    assert [step.depth for step in read(content, suffix).steps] == [0, 1, 2, 1, 0]


@pytest.mark.parametrize(
    ("entry", "name", "quantity"),
    [
        ("4 x M5 nut", "M5 nut", 4),
        ("3x washer", "washer", 3),
        ("1 2.5mm pin", "2.5mm pin", 1),
        ("seal (qty 2)", "seal", 2),
        ("2 x seal (P/N 12-3)", "seal", 2),
        ("8 mm bolt", "8 mm bolt", None),
        ("2 x 4 timber", "2 x 4 timber", None),
        ("1 1/2 in pipe", "1 1/2 in pipe", None),
    ],
)
def test_a_quantity_is_told_from_a_size(read, entry, name, quantity):
    (item,) = read(f"Parts:\n- {entry}\n\n1. Fit it.\n").items
    assert (item.name, item.quantity) == (name, quantity)


def test_a_legend_in_capitals_may_have_a_response_in_lower_case(read):
    procedure = read("1. Sit down.\n\ncb PUMP A - close\n\nCAUTION - it is live\n\nThe pump - a small one\n")
    assert [step.text for step in procedure.steps] == ["Sit down.", "cb PUMP A - close"]


def test_lines_of_a_checklist_are_not_particulars(read):
    assert len(read("Crew: BRIEFED\nTime: SET\n").steps) == 2


def test_ids_survive_an_insertion_and_repeats_stay_distinct(read):
    steps = ["Open it.", "Wipe it.", "Close it.", "Wipe it."]

    def ids(texts):
        return [step.id for step in read("".join(f"{n}. {text}\n" for n, text in enumerate(texts, 1))).steps]

    before = ids(steps)
    assert len(set(before)) == len(steps)
    for place in range(len(steps)):
        after = ids([*steps[:place], "Wait.", *steps[place:]])
        assert after[:place] + after[place + 1 :] == before


@pytest.mark.parametrize(("suffix", "mark"), [(".txt", ""), (".md", "## ")])
def test_numbered_headings_are_not_steps(read, suffix, mark):
    found = read(
        f"Job\n\n{mark}1. Purpose and scope\nIt is yearly.\n\n{mark}2. Tools required\n\n- Rag\n\n"
        f"{mark}3. Procedure\n\n3.1 Close the valve.\n\n3.2 Wipe the cap.\n\n{mark}4. Records\n\nThe log is kept.",
        suffix,
    )
    assert [step.label for step in found.steps] == ["3.1", "3.2"]
    assert found.tools == ("Rag",)


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        ("Book\n\n1. Belt\n\n1. Stop it.\n2. Cut it.\n\n2. Lamp\n\n1. Cool it.\n2. Turn it.", {"1": 2, "2": 2}),
        ("3-4. BELT\n\na. Stop it.\n\n3-5. LAMP\n\n1. Cool it.\n2. Turn it.", {"3-4": 1, "3-5": 2}),
        ("Removal\n\n1. Stop it.\n\n2. Cut it\n\nInstallation\n\n1. Fit it.\n\n2. Start it.", {"": 4}),
        ("1. Stop it\n\n1. Cut it.\n\n1. Fit it.", {"": 3}),
        ("1. Cut the belt\n1.1 Stop it.", {"": 2}),
    ],
)
def test_a_numbered_title_opens_a_procedure_but_a_step_with_no_full_stop_does_not(tmp_path, text, sections):
    path = tmp_path / "book.txt"
    path.write_text(text)
    assert {found.section: len(found.steps) for found in read_procedures(path)} == sections


@pytest.mark.parametrize("suffix", [".txt", ".md", ".csv"])
@pytest.mark.parametrize(("start", "name"), [("%PDF-1.4", "a PDF"), ("{\\rtf1", "RTF"), ("<?xml ?>", "XML")])
def test_a_renamed_file_is_not_read_as_text(read, suffix, start, name):
    with pytest.raises(InputError, match=f"is {name}, not text"):
        read(f"{start}\n1. Open the door.", suffix)


@pytest.mark.parametrize("marking", ["TOP SECRET", "FOR OFFICIAL USE ONLY", "COMPANY CONFIDENTIAL"])
def test_a_marking_may_have_several_words(read, marking):
    assert read(f"Job\n\n{marking}\n\n1. Open the door.").marking == marking
