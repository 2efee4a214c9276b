import numpy as np
import pytest

from animnl.body.human import COVERALLS, build_body


def test_standing_is_within_the_limits_with_both_soles_flat_on_the_floor():
    body = build_body("female", 5)
    skeleton, q = body.skeleton, body.standing()
    assert ((skeleton.lower <= q) & (q <= skeleton.upper)).all()
    for site in ("left_heel", "left_ball", "right_heel", "right_ball"):
        assert skeleton.site_positions(site, q)[2] == pytest.approx(0, abs=1e-9)


def test_a_body_is_built_once_and_its_skin_only_when_wanted():
    body = build_body("male", 12.5)
    assert body is build_body("male", 12.5)
    assert "skin" not in vars(body)
    assert body.skin is body.skin


def test_each_of_a_crew_wears_another_colour_over_the_same_skin():
    body = build_body("male", 50)
    first, second = body.skin, body.skin_for(1)
    cloth = (first.colours == COVERALLS[0]).all(axis=1)
    assert cloth.any()
    assert (second.colours[cloth] == COVERALLS[1]).all()
    assert (first.colours == second.colours).all(axis=1).any()
    assert np.array_equal(body.skin_for(len(COVERALLS)).colours, first.colours)
