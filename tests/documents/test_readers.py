import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from animnl.documents import markdown, text
from animnl.documents.limits import MAX_STEP_LENGTH, MAX_STEPS
from animnl.documents.outline import procedures_of
from animnl.documents.readers import read_procedure
from animnl.model.errors import InputError

PLAIN = "1. Open the door.\n2. Close the door.\n"


@pytest.mark.parametrize("suffix", [".txt", ".MD"])
@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", "  \n"),
        PLAIN.replace(" ", "\u00a0"),
        "\ufeff" + PLAIN.rstrip(),
    ],
)
def test_the_way_of_saving_changes_nothing(read, saved, suffix):
    assert read(saved, suffix).steps == read(PLAIN).steps


def test_with_lines_each_line_is_one_step_unchanged(read):
    rows = ["1. Open it. ", "", "  Tools: none", "a\u2028b\x0cc\x85d"]
    assert [step.text for step in read("\n".join(rows) + "\n", ".any", lines=True).steps] == rows


def test_ten_thousand_steps_are_read(read):
    assert read("".join(f"{number}. Open it.\n" for number in range(1, 10_001))).steps[-1].line == 10_000


@pytest.mark.parametrize(
    ("content", "suffix", "message"),
    [
        (" \n", ".txt", "job.txt: The file is empty"),
        ("# Title\n\nTools: rag\n", ".md", "job.md: The file has no steps"),
        (b"1. Open it.\n\x00\x01", ".txt", "job.txt:2: The file is not UTF-8"),
        (b"\x89PNG", ".txt", "job.txt:1: The file is not UTF-8"),
        (PLAIN, ".tx", "no reader for '.tx' files.*Did you mean '.txt'"),
        ("1. a\n2. " + "a" * MAX_STEP_LENGTH, ".txt", "job.txt:2: The step is longer"),
        ("1. a\n" + "   word word\n" * MAX_STEP_LENGTH, ".txt", "job.txt:1: The step is longer"),
        ("1. a\n" * (MAX_STEPS + 1), ".txt", f"job.txt:{MAX_STEPS + 1}: The file has more than"),
        ("a" * 2_000_001, ".txt", "larger than the limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(read, content, suffix, message):
    with pytest.raises(InputError, match=message):
        read(content, suffix)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.md: The file cannot be read"):
        read_procedure(tmp_path / "gone.md")


PIECES = [
    "1. ",
    "(a) ",
    "- ",
    "# ",
    "> ",
    "\n",
    "\n\n",
    "  ",
    "Tools:",
    "NOTE",
    "Step 2",
    "it",
    " ... ON",
    "|",
    "---",
    "```",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join), st.sampled_from([text, markdown]))
def test_steps_are_never_empty_and_lie_on_lines_in_order(tmp_path_factory, content, reader):
    path = tmp_path_factory.getbasetemp() / "job"
    blocks = markdown.read_blocks(content, path) if reader is markdown else text.read_blocks(content)
    steps = [step for procedure in procedures_of(path, blocks) for step in procedure.steps]
    lines = [step.line for step in steps]
    assert lines == sorted(lines)
    assert all(step.text and 1 <= step.line <= content.count("\n") + 1 for step in steps)
