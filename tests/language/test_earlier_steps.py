import pytest


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("Installation is the reverse of removal.", ["reverse"]),
        ("Refitting is a reversal of the removal procedure.", ["reverse"]),
        ("To put it back together, follow these directions in reverse.", ["reverse"]),
        ("Reassemble in reverse order.", ["reverse"]),
        ("Clean the flange and install the pump in the reverse order of removal.", ["clean", "reverse"]),
        ("Installation is the reverse of removal, but torque the nuts to 9 N·m.", ["reverse", "tighten"]),
        ("Remove the bolts in reverse order.", ["remove"]),
        ("Install the shims in reverse order.", ["install"]),
        ("Install the reverse gear.", ["install"]),
        ("Reverse the motor.", ["handle"]),
        ("Installation is not the reverse of removal.", []),
    ],
)
def test_a_reversal_takes_the_place_of_its_wording(commands, text, meanings):
    assert [command.split()[0] for command in commands(text)] == meanings
