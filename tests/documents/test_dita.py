import pytest

from animnl.documents.readers import read_procedure, read_procedures
from animnl.model.errors import InputError

TASK = """<!DOCTYPE task PUBLIC "-//OASIS//DTD DITA Task//EN" "task.dtd">
<task id="strainer"><title>Clean the <keyword keyref="unit"/></title><prolog><metadata>
<othermeta name="issue" content="B"/><othermeta name="classification" content="Internal"/></metadata></prolog>
<taskbody><prereq>The pump is off.</prereq><steps>
<stepsection>Opening</stepsection>
<step id="lid"><note type="caution">Do not pry.</note><cmd>Open the <ph product="big">heavy </ph>lid.</cmd>
<info>It sticks.<fig id="f"><title>The lid</title></fig><note>Tap it.</note></info><substeps>
<substep><cmd>Lift the <keyword keyref="unit"/><indexterm>x</indexterm>.</cmd></substep>
</substeps><stepresult>It drains.</stepresult></step>
<step conkeyref="common/rinse"><cmd/></step>
<step product="big" audience="expert"><cmd>Oil the hinge.</cmd><choices><choice>Spray</choice></choices></step>
<step props="site(sea)"><hazardstatement type="danger"><messagepanel><typeofhazard>Brine</typeofhazard>
<howtoavoid>Wear gloves.</howtoavoid></messagepanel></hazardstatement>
<cmd>Repeat <xref href="#strainer/lid"/>, then see <xref href="common.dita"/>.</cmd></step>
</steps><postreq><ul><li>Close the lid.</li><li>Start the pump.</li></ul></postreq></taskbody></task>"""
COMMON = """<task id="common"><title>Rinsing</title><taskbody><steps>
<step id="rinse"><cmd>Rinse the <ph conref="#./what"/>.</cmd></step>
<step id="dry"><cmd>Dry the <ph id="what">basket</ph>.</cmd></step></steps></taskbody></task>"""
MAP = """<map><keydef keys="unit" product="small"><topicmeta><keywords><keyword>sieve</keyword></keywords></topicmeta>
</keydef><mapref href="keys.ditamap"/><topicref href="topics/task.dita"><topicref keyref="common" platform="ship"/>
</topicref><topicref href="topics/absent.dita"/></map>"""
KEYS = """<map><keydef keys="unit"><topicmeta><keywords><keyword>strainer</keyword></keywords></topicmeta></keydef>
<keydef keys="common" href="topics/common.dita"/><mapref href="book.ditamap"/></map>"""


def task(steps):
    return f'<task id="t"><title>Job</title><taskbody><steps>{steps}</steps></taskbody></task>'


@pytest.fixture
def path(tmp_path):
    (tmp_path / "topics").mkdir()
    files = {"topics/task.dita": TASK, "topics/common.dita": COMMON, "book.ditamap": MAP, "keys.ditamap": KEYS}
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    return tmp_path / "topics/task.dita"


def test_steps_are_filled_in_from_the_maps_above(path):
    assert [(step.line, step.label, step.depth, step.phase, step.text) for step in read_procedure(path).steps] == [
        (6, "1", 0, "main", "Open the heavy lid."),
        (8, "a", 1, "main", "Lift the sieve."),
        (10, "2", 0, "main", "Rinse the basket."),
        (11, "3", 0, "main", "Oil the hinge."),
        (12, "4", 0, "main", "Repeat step 1, then see Rinsing."),
        (15, "", 0, "close-up", "Close the lid."),
        (15, "", 0, "close-up", "Start the pump."),
    ]


def test_what_stands_beside_the_steps_is_kept(path):
    found = read_procedure(path)
    assert (found.title, found.code, found.issue, found.marking) == ("Clean the sieve", "strainer", "B", "Internal")
    assert [(note.kind, note.text, note.before) for note in found.notes] == [
        ("condition", "The pump is off.", 1),
        ("title", "Opening", 1),
        ("caution", "Do not pry.", 1),
        ("note", "Tap it.", 1),
        ("info", "It sticks.", 1),
        ("result", "It drains.", 1),
        ("choice", "Spray", 4),
        ("danger", "Brine. Wear gloves.", 5),
    ]
    assert [(r.kind, r.text) for note in found.notes for r in note.references] == [("figure", "The lid")]
    assert [(r.kind, r.resolved) for r in found.steps[4].references] == [("step", True), ("procedure", True)]
    assert found.steps[0].id == "lid"


@pytest.mark.parametrize(
    ("variant", "skipped", "opening"),
    [
        ({}, [], "Open the heavy lid. Lift the sieve."),
        ({"product": "small"}, [4], "Open the lid. Lift the sieve."),
        ({"product": "big", "site": "other"}, [5], "Open the heavy lid. Lift the strainer."),
        ({"product": ["big", "small"], "audience": "other"}, [4], "Open the heavy lid. Lift the sieve."),
    ],
)
def test_a_variant_filters_steps_phrases_and_keys(path, variant, skipped, opening):
    steps = read_procedure(path, variant=variant).steps
    assert [step.number for step in steps if step.skipped] == skipped
    assert f"{steps[0].text} {steps[1].text}" == opening
    assert steps[3].text == "Oil the hinge."


def test_a_map_gives_its_tasks_and_says_which_is_missing(path):
    first, second = read_procedures(path.parents[1] / "book.ditamap", variant={"platform": "other"})
    assert (first.path, second.title) == (path, "Rinsing")
    assert first.notes[0].text == "The map's topic 'topics/absent.dita' is not at hand."
    assert [bool(step.skipped) for step in (first.steps[0], *second.steps)] == [False, True, True]


def test_what_is_not_at_hand_is_named_in_its_place(read):
    steps = read(TASK, ".dita").steps
    assert [step.text for step in steps[1:3]] == ["Lift the [unit].", "[common/rinse]"]
    assert [r.target for step in steps for r in step.references if r.missing] == ["unit", "common/rinse", "common.dita"]


@pytest.mark.parametrize("form", ["file://{}", "/{}"])
def test_only_a_plain_path_is_followed(read, path, form):
    address = form.format(path.with_name("common.dita").as_posix()) + "#common/dry"
    assert read(task(f'<step conref="{address}"/>'), ".dita").steps[0].text == f"[{address}]"


def test_a_range_of_steps_is_reused(read, path):
    steps = '<step conref="topics/common.dita#common/rinse" conrefend="topics/common.dita#common/dry"/>'
    assert [(step.label, step.text) for step in read(task(steps), ".dita").steps] == [
        ("1", "Rinse the basket."),
        ("2", "Dry the basket."),
    ]


def test_another_topic_gives_its_ordered_lists_and_checklists(read):
    body = """<section><p>Before starting:</p><ol><li>Open the tap<ol><li>Wait.</li></ol></li></ol><ul><li>Tip</li></ul>
    <simpletable><sthead><stentry>Item</stentry><stentry>Set</stentry></sthead>
    <strow><stentry>Fan</stentry><stentry>ON</stentry></strow></simpletable>
    <simpletable><strow><stentry>Mass</stentry><stentry>4 kg</stentry></strow></simpletable></section>"""
    found = read(f'<reference id="r"><title>Start</title><refbody>{body}</refbody></reference>', ".dita")
    assert [(step.label, step.depth, step.text) for step in found.steps] == [
        ("1", 0, "Open the tap"),
        ("a", 1, "Wait."),
        ("", 0, "Fan ... ON"),
    ]


def test_a_machinery_task_gives_its_crew_and_lists(read):
    needs = """<prelreqs><reqpers><personnel>2</personnel><esttime>20 minutes</esttime></reqpers>
    <supequip><supeqli><supequi>Hoist</supequi></supeqli></supequip><safety><safecond>Stand clear.</safecond></safety>
    </prelreqs><steps>"""
    found = read(task("<step><cmd>Lift it.</cmd></step>").replace("<steps>", needs), ".dita")
    assert (found.tools, found.crew[0].count, found.seconds) == (("Hoist",), 2, 1200)
    assert [(note.kind, note.text) for note in found.notes] == [("caution", "Stand clear.")]


DOUBLING = "".join(f'<ph id="p{n}">' + f'<ph conref="#t/p{n + 1}"/>' * 2 + "</ph>" for n in range(40))
CHAIN = "".join(f'<ph id="p{n}" conref="#t/p{n + 1}"/>' for n in range(300))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (task("<step><cmd/></step>"), ":1: The <task> has no steps"),
        ('<map><topicref href="gone.dita"/></map>', "The <map> has no steps. The map's topic 'gone.dita' is not at"),
        (task('\n<step id="a"><cmd><ph conref="#t/a"/></cmd></step>'), ":2: The content reference leads back"),
        (task(f"<step><cmd>{DOUBLING}</cmd></step>"), "reused content passes the limit"),
        (task(f"<step><cmd>{CHAIN}</cmd></step>"), "nested deeper than the limit"),
    ],
    ids=["empty", "map", "loop", "doubling", "chain"],
)
def test_refusals(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content, ".dita")


@pytest.mark.parametrize(("variant", "count"), [({}, "four or six"), ({"product": "big"}, "six")])
def test_adjacent_alternatives_stay_separate_words(tmp_path, variant, count):
    path = tmp_path / "bolts.dita"
    path.write_text(task('<step><cmd>Undo <ph product="small">four</ph><ph product="big">six</ph> bolts.</cmd></step>'))
    assert read_procedure(path, variant=variant).steps[0].text == f"Undo {count} bolts."
