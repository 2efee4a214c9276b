import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The nut should be tightened.", ["tighten object=nut"]),
        ("The pump is lifted off.", ["remove object=pump"]),
        ("The valve is then closed.", ["close object=valve"]),
        ("The new seal is placed in the groove.", ["put destination=groove object=seal"]),
        ("The seals shall be removed and discarded.", ["remove object=seal", "put_aside object=seal"]),
        ("Undo the nut. The lid can now be removed.", ["unfasten object=nut", "remove object=lid"]),
        ("The lid is free and can now be lifted off.", ["remove object=lid"]),
        ("The lid is removed by the assistant.", ["remove agent=assistant object=lid"]),
        ("During reassembly, tighten the nut.", ["tighten object=nut"]),
        ("Undo the nut. During reassembly, grease it.", ["unfasten object=nut"]),
        ("Undo the nut. The lid is lifted off in one piece.", ["unfasten object=nut"]),
    ],
)
def test_a_passive_may_ask(commands, text, expected):
    assert commands(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "The valve is closed.",
        "The pump is mounted on the frame.",
        "The first lead is connected to the coil.",
        "The lid is now removed.",
        "The lid can be removed.",
        "The lid was removed.",
        "The vane is turned by the motor.",
        "The seal will be removed later.",
    ],
)
def test_a_passive_may_describe(commands, text):
    assert commands(text) == []
