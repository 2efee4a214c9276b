from dataclasses import astuple

import pytest

from animnl.body.measures import measure


@pytest.mark.parametrize(("sex", "published"), [("male", (1.648, 1.755, 1.870)), ("female", (1.525, 1.626, 1.740))])
def test_statures_are_the_surveys(sex, published):
    assert [measure(sex, percentile).stature for percentile in (5, 50, 95)] == pytest.approx(published, abs=0.001)


@pytest.mark.parametrize(("sex", "mass", "hand_length"), [("male", 85.5, 0.193), ("female", 67.8, 0.181)])
def test_the_middle_person_has_the_surveys_means(sex, mass, hand_length):
    middle = measure(sex, 50)
    assert (middle.mass, middle.hand_length) == pytest.approx((mass, hand_length), rel=0.005)


@pytest.mark.parametrize("sex", ["female", "male"])
def test_every_measure_grows_with_the_percentile(sex):
    small, large = astuple(measure(sex, 1))[1:], astuple(measure(sex, 99))[1:]
    assert all(0 < a < b for a, b in zip(small, large, strict=True))


def test_percentiles_past_the_survey_count_as_its_ends():
    assert measure("male", 100) == measure("male", 99.9)
    assert measure("female", 0) == measure("female", 0.1)
