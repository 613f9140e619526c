from fractions import Fraction
from functools import cache

import numpy as np

from odds import Estimate
from odds.stopping.results import Limit
from odds.stopping.search import RuleEvaluator, Worth, best_of, best_table, loss, rate_thresholds


class PigTurn(RuleEvaluator):
    """Roll a die and add it up; a 1 loses all. It is well known that staying at 20 is best."""

    def __init__(self):
        self.optimal = rate(20)

    def worth(self, strategy):
        hits = strategy.hits({"points": np.arange(100)})
        value = rate(int(np.argmin(hits)))
        return Worth(value, value)


@cache
def rate(limit, points=0):
    if points >= limit:
        return Fraction(points)
    return sum(rate(limit, points + face) for face in range(2, 7)) / 6


def test_the_best_threshold_is_found_and_the_first_of_equals_is_named():
    rows = rate_thresholds(PigTurn(), "points", range(10, 30))
    assert best_of(rows).threshold == 20
    assert [row.threshold for row in rows if row.loss == 0] == [20, 21]


def test_a_table_climbs_to_the_best_threshold_within_its_trials():
    start = (Limit(None, None, 15),)
    table = best_table(PigTurn(), start, most_trials=20)
    assert (table.limits[0].stay_at, table.loss) == (20, 0)
    assert best_table(PigTurn(), start, most_trials=2).limits[0].stay_at == 17


def test_a_loss_reaches_as_far_as_a_lopsided_estimate_of_best_play():
    assert loss(Estimate(20, 19, 25), Estimate(17, 16, 18)) == Estimate(3, 1, 9)
    assert loss(20.0, Estimate(20.5, 19.5, 21.5)) == Estimate(0, 0, 0.5)
