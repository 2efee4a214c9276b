import pytest


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("Remvoe teh cover.", "Remove the cover."),
        ("Tigthen the scerw with a wrnech.", "Tighten the screw with a wrench."),
        ("Disconect the hose and losen the brackt.", "Disconnect the hose and loosen the bracket."),
        ("Rernove the c0ver and insta11 the fi1ter.", "Remove the cover and install the filter."),
        ("REMVOE GASKTE.", "Remove gasket."),
    ],
)
def test_a_misspelling_is_read_as_its_likely_word(commands, slip, meant):
    assert commands(slip) == commands(meant)


def test_a_correction_gives_its_place_and_word(parse):
    assert [(one.span, one.word) for one in parse("Now remvoe it.").corrections] == [((4, 10), "remove")]


@pytest.mark.parametrize(
    "text",
    [
        "Remote the lose clam form the bold.",
        "Collet the ferrule to the pitot zerk.",
        "Unseam the backfill.",
        "Press the Relase key and set TRUN to M10.",
        "Frobnicate the widget.",
    ],
)
def test_real_words_names_and_strange_words_stay(parse, text):
    assert parse(text).corrections == ()
