import pytest

from animnl.language.units import Unit
from animnl.packs.verbs import load_lexicon

# Conversion factors of NIST Special Publication 811.
LB_FT, LB_IN, PSI = 1.355818, 0.1129848, 6894.757


@pytest.mark.parametrize(
    ("text", "dimension", "low", "high"),
    [
        ("Torque it to 25 N·m.", "torque", 25, 25),
        ("Torque it to 2,5 Nm.", "torque", 2.5, 2.5),
        ("Torque it to 1,200 in-lb.", "torque", 1200 * LB_IN, 1200 * LB_IN),
        ("TIGHTEN NUT (3) TO 30-45 LB-FT.", "torque", 30 * LB_FT, 45 * LB_FT),
        ("Torque it to 40 to 30 ft. lbs.", "torque", 40 * LB_FT, 30 * LB_FT),
        ("Torque it to 50 N.m ± 10%.", "torque", 45, 55),
        ("Inflate it to between 30 and 35 psi.", "pressure", 30 * PSI, 35 * PSI),
        ("Pump it to no more than 5 bar.", "pressure", None, 5e5),
        ("Pump it to 200 kPa min.", "pressure", 2e5, None),
        ("Set valve 2 to 30 psi.", "pressure", 30 * PSI, 30 * PSI),
        ("Lower it from 9 to 4 bar.", "pressure", 4e5, 4e5),
        ("TANK 1 - 3 bar", "pressure", 3e5, 3e5),
        ("Set the gap to 0.7 mm +/- 0.1 mm.", "length", 0.0006, 0.0008),
        ("Drill a 1-1/2 in. hole.", "length", 0.0381, 0.0381),
        ("Drill a .25 in hole.", "length", 0.00635, 0.00635),
        ('Fit a ¾" plug.', "length", 0.01905, 0.01905),
        ("Heat it to 212 degrees F.", "temperature", 373.15, 373.15),
        ("Cool it to -40 °C.", "temperature", 233.15, 233.15),
        ("Wait at least half an hour.", "time", 1800, None),
        ("Wait 30 s to 2 min.", "time", 30, 120),
        ("Turn it a quarter turn.", "angle", 1.570796, 1.570796),
    ],
)
def test_an_amount_is_read_in_si(parse, text, dimension, low, high):
    (quantity,) = parse(text).quantities
    assert quantity.dimension == dimension
    assert (quantity.si_low, quantity.si_high) == tuple(end and pytest.approx(end, rel=1e-6) for end in (low, high))


@pytest.mark.parametrize(
    "text",
    [
        "Put 2 in the box.",
        "Fit a second screw.",
        "Remove two feet.",
        'Select "mode 2".',
        "Press PB-2 in.",
        "Cut 1/0 mm.",
    ],
)
def test_what_only_looks_like_an_amount(parse, text):
    assert parse(text).quantities == ()


def test_a_second_unit_belongs_to_the_first_and_both_to_the_role(parse):
    parsed = parse("Torque the nut to 24.5 N·m (18 lb-ft).")
    (quantity,) = parsed.quantities
    assert parsed.frames[0].roles["state"][0].quantity == quantity
    assert (quantity.precision, quantity.also.low, quantity.also.precision) == pytest.approx((0.1, 18, LB_FT))


def test_pint_knows_every_unit_and_those_of_a_dimension_agree():
    from pint import UnitRegistry

    registry = UnitRegistry()
    for dimension, units in load_lexicon().units.items():
        assert len({registry.Unit(name).dimensionality for name in units}) == 1
        assert all(Unit(dimension, name).to_si(1) > 0 for name in units)
