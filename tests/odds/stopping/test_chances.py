from decimal import Decimal
from enum import IntEnum
from fractions import Fraction

import numpy as np
import pytest

from odds import OddsError
from odds.stopping.chances import ExactChances, hit_chance

Move = IntEnum("Move", {"HIT": 0, "STAY": 1})
Own = IntEnum("Own", {"MORE": 0, "ENOUGH": 1})


@pytest.mark.parametrize("hit", [0, 1])
@pytest.mark.parametrize(
    "form",
    [int, float, Fraction, np.int64, np.uint8, np.float32, np.bool_, np.array, np.atleast_2d],
)
def test_0_is_a_stay_and_1_is_a_hit(hit, form):
    assert hit_chance(form(hit)) is hit_chance({"action": form(hit)}) is bool(hit)


def test_a_chance_is_kept_as_it_is():
    given = 0.25, np.float32(0.25), np.array([0.25]), [0.25], Decimal("0.25"), Fraction(1, 4)
    assert [hit_chance(each) for each in given] == [0.25] * 6


def test_an_enum_goes_by_its_name():
    assert (hit_chance(Move.HIT), hit_chance(Move.STAY)) == (True, False)


@pytest.mark.parametrize(
    "answer",
    [2, -1, 1.5, -0.1, float("nan"), np.inf, Decimal("NaN"), np.array([0.3, 0.7]), 1j, Own.ENOUGH],
    ids=repr,
)
def test_any_other_number_is_refused(answer):
    with pytest.raises(OddsError, match="the chance to hit"):
        hit_chance(answer)


def test_fractions_are_given_up_where_floats_cannot_tell_them_apart():
    exact = ExactChances()
    for chance in (0.2, Fraction(1, 5), Fraction(1, 3)):
        exact.add(chance)
    assert exact.denominator == 15
    exact.add(1 / 3)
    assert exact.denominator is None
