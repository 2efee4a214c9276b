import pytest

from animnl.documents.readers import read_procedure, read_procedures
from animnl.model.errors import InputError


def item(name, *values):
    return f"<item><name>{name}</name>{''.join(f'<value>{value}</value>' for value in values)}</item>\n"


@pytest.fixture
def write(tmp_path):
    def write_list(body, name="lists.xml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"<PropertyList>\n{body}</PropertyList>")
        return path

    return write_list


def test_items_become_steps_headings_and_warnings(write):
    bound = "<item><name>Fan</name><value>ON</value><binding><value>1</value></binding></item>\n"
    first = bound + item("TAIL BOOM") + item("Winch....", "SET", "(two turns)") + item("", "then LOCKED") + item("---")
    second = item("CAUTION: Stand clear.") + item("Stow the rope") + item("Cabin heat and") + item("vent", "OFF")
    procedure = read_procedure(write(f"<title>Tow</title><page>{first}</page><page>{second}</page>"))
    assert procedure.title == "Tow"
    assert [(step.line, *step.headings, step.text) for step in procedure.steps] == [
        (2, "Fan ..... ON"),
        (4, "TAIL BOOM", "Winch ..... SET (two turns) then LOCKED"),
        (8, "TAIL BOOM", "Stow the rope"),
        (9, "TAIL BOOM", "Cabin heat and vent ..... OFF"),
    ]
    assert [(note.kind, note.before) for note in procedure.notes] == [("caution", 3)]


def test_a_nameless_command_and_a_tabbed_name_are_steps_of_their_own(write):
    procedure = read_procedure(write(item("Brake", "OFF") + item("", "Pull the knob") + item("Flap\t10")))
    assert [step.text for step in procedure.steps] == ["Brake ..... OFF", "Pull the knob", "Flap ..... 10"]


def test_each_checklist_of_a_group_or_an_include_is_a_procedure(write):
    included = write("<title>Fire</title>" + item("Fuel", "OFF"), "more/fire.xml")
    path = write(
        f"<checklist><title>Start</title>{item('Fuel', 'ON')}</checklist>"
        '<group><name>Urgent</name><checklist include="Aircraft/Kite/more/fire.xml"/></group>'
    )
    assert [(one.title, one.path) for one in read_procedures(path)] == [("Start", path), ("Urgent: Fire", included)]
    assert read_procedure(path, section="fire").steps[0].text == "Fuel ..... OFF"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<checklist include="list.xml"/>', "Did you mean 'lists.xml'"),
        ('<checklist include="lists.xml"/>', "includes itself"),
        ('<checklist include="../outside.xml"/>', "not in the checklist's folder"),
        ("<sim><description>A kite</description></sim>", "no steps"),
        ("<checklist>", "well-formed"),
    ],
)
def test_refusals(write, body, cause):
    write(item("Fuel", "ON"), "outside.xml")
    with pytest.raises(InputError, match=cause):
        read_procedures(write(body, "kite/lists.xml"))


@pytest.mark.parametrize(("files", "width", "cause"), [(12, 1, "10 levels"), (5, 9, "500 files")])
def test_includes_cannot_multiply(write, files, width, cause):
    write("", f"{files}.xml")
    paths = [write(f'<checklist include="{number + 1}.xml"/>' * width, f"{number}.xml") for number in range(files)]
    with pytest.raises(InputError, match=cause):
        read_procedures(paths[0])
