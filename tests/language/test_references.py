import pytest

from animnl.language.parser import parse_steps
from animnl.model.document import Step
from animnl.model.frame import Earlier


@pytest.mark.parametrize(
    ("text", "role", "heads"),
    [
        ("Take off the lid and set it on the shelf.", "object", ["lid"]),
        ("Remove the nuts holding the lid and lift it off.", "object", ["lid"]),
        ("Remove the nuts from the lid. Discard them.", "object", ["nuts"]),
        ("Remove the pin and the clip and discard them.", "object", ["pin", "clip"]),
        ("The lid is loose. Remove it.", "object", ["lid"]),
        ("There are two pins behind the lid. Remove them.", "object", ["pins"]),
        ("Remove the seal and discard.", "object", ["seal"]),
        ("Lift the lid from the tin and put the lid beside it.", "destination", ["tin"]),
        ("Pick up the file and use it to deburr the edge.", "instrument", ["file"]),
        ("Replace the seal with a new one.", "replacement", ["seal"]),
    ],
)
def test_an_anaphor_gets_its_antecedent(parse, text, role, heads):
    fillers = parse(text).frames[-1].roles[role]
    assert [text[slice(*filler.antecedent)] for filler in fillers] == heads
    assert all(filler.anaphoric and filler.name for filler in fillers)


def test_joined_verbs_share_an_object(commands):
    assert commands("Remove and discard the gasket.") == ["remove object=gasket", "put_aside object=gasket"]


def test_a_pronoun_with_no_antecedent_in_its_step_has_no_name(objects):
    (pronoun,) = objects("Put them on the shelf.")
    assert (pronoun.anaphoric, pronoun.plural, pronoun.name, pronoun.antecedent) == (True, True, "", None)


def test_a_pronoun_stands_for_what_agrees_with_it_in_an_earlier_step():
    texts = ("Undo the nuts.", "Lift the lid.", "Discard them.")
    (pronoun,) = parse_steps([Step(n, n, text) for n, text in enumerate(texts, 1)])[2].frames[0].roles["object"]
    assert pronoun.earlier == (Earlier(1, (9, 13), "nut"),)
