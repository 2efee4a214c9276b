import pytest

from animnl.documents.limits import MAX_STEPS
from animnl.documents.xml import MAX_DEPTH, MAX_ELEMENTS
from animnl.model.errors import InputError

DECLARATION = '<?xml version="1.0" encoding="{}"?>'
SHELLS = {
    "task": '<task id="t"><title>Job</title><taskbody><steps>\n<step><cmd>{}</cmd></step></steps></taskbody></task>',
    "dmodule": "<dmodule><content><procedure><mainProcedure>\n<proceduralStep><para>{}</para></proceduralStep>"
    "</mainProcedure></procedure></content></dmodule>",
}
WORDS = "Turn the knob 90° and wait."


@pytest.fixture(params=SHELLS)
def document(request):
    def with_step(words, doctype=""):
        return (f"<!DOCTYPE {request.param} {doctype}>" if doctype else "") + SHELLS[request.param].format(words)

    return with_step


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "iso-8859-1", "windows-1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_way_of_saving_changes_nothing(read, document, encoding, line_end):
    saved = (DECLARATION.format(encoding.removesuffix("-sig")) + document(WORDS)).replace("\n", line_end)
    assert read(saved.encode(encoding), ".XML").steps == read(document(WORDS), ".xml").steps


@pytest.mark.parametrize(
    ("words", "doctype"),
    [
        ("\n  Turn the\n\tknob <!-- gently --><?pi x?>90&#176; and <![CDATA[wait]]>.\n", ""),
        ("Turn the&nbsp;knob 90&deg; and wait.", 'PUBLIC "-//A//B" "absent.dtd"'),
        ("Turn the knob 90&deg; and wait.", '[<!ENTITY % iso SYSTEM "absent.ent"> %iso;]'),
        (
            "Turn &it;&gap;&turn; and wait.",
            '[<!ENTITY it "the <b>knob</b>"><!ENTITY gap " "><!ENTITY turn "9&rest;"><!ENTITY rest "0&#176;">]',
        ),
    ],
)
def test_the_way_of_typing_changes_nothing(read, document, words, doctype):
    assert [step.text for step in read(document(words, doctype), ".xml").steps] == [WORDS]


@pytest.mark.parametrize("doctype", ['SYSTEM "{}"', '[<!ENTITY % set SYSTEM "{}"> %set;]'])
def test_a_dtd_that_is_at_hand_is_not_loaded(read, document, tmp_path, doctype):
    dtd = tmp_path / "own.dtd"
    dtd.write_text('<!ENTITY thing "loaded">')
    assert read(document("Open &thing;", doctype.format(dtd.as_uri())), ".xml").steps[0].text == "Open &thing;"


@pytest.mark.parametrize("used", ["&outer;", "&inner;"])
def test_an_external_entity_is_refused_by_name(read, document, tmp_path, used):
    (tmp_path / "own.txt").write_text("loaded")
    doctype = f'[<!ENTITY outer SYSTEM "{(tmp_path / "own.txt").as_uri()}"><!ENTITY inner "a &outer;">]'
    with pytest.raises(InputError, match=r"job\.xml:2: '&outer;' is an external entity"):
        read(document(used, doctype), ".xml")


NESTED_ENTITIES = '<!ENTITY e0 "words">' + "".join(f"<!ENTITY e{n + 1} '" + f"&e{n};" * 10 + "'>" for n in range(9))


@pytest.mark.parametrize(
    ("words", "doctype", "message"),
    [
        ("&e9;", f"[{NESTED_ENTITIES}]", "entities expand past the limit"),
        ("&e;" * 5000, f'[<!ENTITY e "{"a" * 5000}">]', "entities expand past the limit"),
        ("&e;", '[<!ENTITY e "&e;">]', "not well-formed"),
        ("<b>" * MAX_DEPTH + "</b>" * MAX_DEPTH, "", ":2: The elements are nested deeper than the limit"),
        ("<b/>" * MAX_ELEMENTS, "", ":2: The file has more than the limit of 250,000 elements"),
        ("Open <b>it.", "", ":2: This is not well-formed XML: Opening and ending tag mismatch"),
        ("word " * 2001, "", ":2: The step is longer"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_within_a_document(read, document, words, doctype, message):
    with pytest.raises(InputError, match=message):
        read(document(words, doctype), ".xml")


@pytest.mark.parametrize("tag", ["b", "note"])
def test_nesting_up_to_the_limit_is_read(read, document, tag):
    depth = MAX_DEPTH - 7
    assert read(document("Open it." + f"<{tag}>" * depth + f"</{tag}>" * depth), ".xml").steps[0].text == "Open it."


def test_the_steps_are_limited(read):
    with pytest.raises(InputError, match="more than the limit of 20,000 steps"):
        read(SHELLS["task"].format("a</cmd></step><step><cmd>a" * MAX_STEPS), ".dita")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "The file is empty"),
        (" \n", "The file is empty"),
        ("1. Open it.", ":1: This is not well-formed XML"),
        ("\n<tsak/>", ":2: A <tsak> document is not a procedure.*Did you mean 'task'"),
    ],
)
def test_refusals_of_a_whole_file(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content, ".xml")
