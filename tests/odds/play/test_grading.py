"""The sums of a graded run, on games whose grades are made up."""

from dataclasses import dataclass

import numpy as np
import pytest

from odds.intervals import mean_with_rare_values
from odds.method import Estimate
from odds.play.grading import Choice, Grade, _mean_loss, graded
from odds.tournament import GivenAway, Mistake, PlayedGame, Tally, Tournament


@dataclass(frozen=True)
class Lost(GivenAway):
    buying: Estimate
    selling: Estimate


def test_seats_are_summed_by_player_and_mistakes_are_examined_again():
    def mistake_at(game, number):
        cost = 0 if game.game == 11 else game.game / 50  # A closer look clears the worst.
        return Mistake(game.game, number, 1, game.game % 2, "a", "b", cost, None, {})

    games = [PlayedGame(n, ("", ""), (n % 2, 1 - n % 2), 0, {}) for n in range(12)]
    grades = [
        Grade(
            np.array([0.3, -0.3]) if n % 2 else np.array([0.1, -0.1]),
            [Choice(7, n % 2, "buying", n / 100), Choice(9, n % 2, "selling", -0.01)],
        )
        for n in range(12)
    ]
    results = Tournament(lambda *_: Tally([6, 6], [12, 0], 12, 12), "AB", 0).play(12, None, False)
    first, second = graded(
        results, games, grades, given_away=Lost, mistake_at=mistake_at, assumptions=[]
    ).players
    assert first.adjusted_win_rate.value == pytest.approx((0.9 + 0.3) / 2)
    assert second.adjusted_win_rate.value == pytest.approx((0.1 + 0.7) / 2)
    lost = first.given_away
    assert [lost.total.value, lost.buying.value, lost.selling.value] == pytest.approx(
        [0.055] * 2 + [0]
    )
    assert [each.game for each in first.mistakes] == list(range(10, 1, -1))
    assert (float(second.given_away), second.mistakes) == (0, ())


@pytest.mark.parametrize("count", [3, 20, 100, 1000])
def test_an_interval_holds_where_a_few_values_are_far_off(count):
    random = np.random.default_rng(count)
    samples = random.normal(0.5, 0.03, (500, count)) + 0.4 * (random.random((500, count)) < 0.03)
    found = [mean_with_rare_values(each, 0.4, most=1) for each in samples]
    assert np.mean([each.low <= 0.512 <= each.high for each in found]) >= 0.93


def test_an_interval_of_losses_holds_though_most_games_lose_little():
    samples = np.random.default_rng(0).gamma(0.5, 0.2, (1000, 20))
    assert np.mean([each.low <= 0.1 <= each.high for each in map(_mean_loss, samples)]) >= 0.93
