"""Extreme utilities, and intervals from small samples."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from odds import flip7, vengeance
from odds.flip7 import arena
from odds.method import Estimate, Method
from odds.stopping.objective import Utility
from odds.stopping.precision import is_extreme, solved_in_floats, solved_precisely
from odds.stopping.sample import check_fit
from odds.tournament import mean_length
from tests.reference import vengeance as reference
from tests.reference.flip7_strategy import Follower

EXTREME = {
    "deep bust": [-(10**15), *range(1, 90)],
    "high bust": [10**15, *range(1, 90)],
    "far pit": [*range(150), -(10**15)],
    "offset": [10**15 - 100 + score for score in range(90)],
}
CARDS = {"hand": "3 7 sc", "draw_pile": "1 2 3 7 12 +4"}
each_utility = pytest.mark.parametrize("worths", EXTREME.values(), ids=list(EXTREME))


@each_utility
def test_flip7_proves_best_play(worths):
    position = flip7.Position(**CARDS, objective={"utility": worths})
    follower = Follower(position, lambda state: state.points < 15)
    report = flip7.verify({"stay_at": 15}, position, include=["fractions"])
    assert report.optimal == follower.best.value(follower.root)
    assert report.loss == report.optimal - follower.value(follower.root) > 0
    plain = flip7.verify({"stay_at": 15}, position)
    assert (plain.optimal, plain.loss) == (float(report.optimal), float(report.loss))


def test_fractions_come_only_when_asked_for():
    position = flip7.Position(**CARDS, objective={"utility": EXTREME["deep bust"]})
    odds = flip7.analyze(position, include=["outcomes", "next_card"])
    report, rules = flip7.verify({"stay_at": 15}, position), flip7.thresholds(position)
    values = [odds.stay, odds.hit, odds.next_card[0].value, *odds.outcomes.distribution.values()]
    values += [report.value, report.bust, rules.optimal, rules.by_numbers.loss, rules.chart[0].hit]
    assert {type(each) for each in values} == {float}
    assert type(odds.bust_next_card) is type(odds.next_card[0].probability) is Fraction


def test_exact_does_not_refuse_for_fractions_that_nobody_asked_for():
    position = flip7.Position("3 7 10", actions="self", objective={"utility": EXTREME["deep bust"]})
    odds = flip7.analyze(position, exact=True)
    assert (odds.advice, odds.method.kind) == ("stay", "model")


@pytest.mark.parametrize("include", [[], ["fractions"]])
@pytest.mark.parametrize("worths", [EXTREME["deep bust"], EXTREME["far pit"]])
def test_vengeance_finds_best_play_and_admits_the_doubt(worths, include):
    """No card can bust, so the best is to take them all."""
    position = vengeance.Position("3 7", draw_pile="1 2 4", objective={"utility": worths})
    report = vengeance.verify({"stay_at": 12}, position, include=include)
    assert report.optimal == pytest.approx(17)
    assert report.loss == pytest.approx(17 - report.value)
    assert report.loss > 1
    assert report.method.kind == "model"
    assert "may be off by up to 1e+04" in " ".join(report.method.assumptions)
    odds = vengeance.analyze(replace(position, actions="self"), include=include)
    assert (odds.advice, odds.hit, odds.method.kind) == ("hit", pytest.approx(17), "model")


def plain_flip7(position, limit):
    plain = Follower(position, lambda state: state.points < limit)
    return plain.value(plain.root), plain.best.value(plain.root)


def plain_vengeance(position, limit):
    played = reference.Round(position, lambda table: reference.score(table.hand) < limit)
    return [each.value(each.results(each.start)) for each in (played, reference.Round(position))]


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize(("game", "plain"), [(flip7, plain_flip7), (vengeance, plain_vengeance)])
def test_value_and_optimal_are_those_of_the_plain_solver(game, plain, seed):
    rng = random.Random(seed)
    scale = 10 ** rng.randrange(15)
    worths = [rng.choice([scale, -scale, 1]) * rng.random() + at for at in range(40)]
    position = game.Position("3 7", draw_pile="1 2 3 7 12 5", objective={"utility": worths})
    for limit in (0, 14, 99):
        value, optimal = plain(position, limit)
        report = game.verify({"stay_at": limit}, position)
        expected = [float(each) for each in (value, optimal, optimal - value)]
        close = pytest.approx(expected, rel=1e-11, abs=1e-12 * scale)
        assert [report.value, report.optimal, report.loss] == close


def test_only_rounding_is_taken_off_a_value_above_optimal():
    exact = flip7.verify("optimal", flip7.Position("10 11 12"))
    assert solved_in_floats(replace(exact, value=33 + 1e-13)).value == exact.optimal == 33
    assert solved_in_floats(replace(exact, value=33 + 1e-9)).value > exact.optimal


def test_usual_utilities_are_not_extreme():
    scores = np.arange(200)
    usual = [scores, [0, 1], [-1, 0], 1 / (1 + np.exp(5 - scores / 4)), -np.exp(-scores / 20)]
    assert not any(is_extreme(Utility(list(map(float, each)))) for each in usual)
    assert all(is_extreme(Utility(each)) for each in EXTREME.values())


@pytest.mark.parametrize("size", [2, 5, 20])
@pytest.mark.parametrize("limit", [18, 25, 60])
def test_a_small_samples_interval_covers_the_mean(limit, size):
    exact = flip7.verify({"stay_at": limit}, flip7.Position("2 4 7")).distribution
    rng, mean = random.Random(size), exact.mean()
    samples = (rng.choices(list(exact), list(exact.values()), k=size) for _ in range(200))
    means = [check_fit(Counter(scores), exact).mean for scores in samples]
    assert np.mean([each.low <= mean <= each.high for each in means]) >= 0.93


def test_two_busts_do_not_rule_out_the_mean():
    """One pair in eleven is two busts."""
    exact = flip7.verify({"stay_at": 25}).distribution
    assert check_fit({0: 2}, exact).mean.high > exact.mean()


@pytest.mark.parametrize("games", [1, 2, 5])
def test_so_does_the_arenas_of_a_games_length(games):
    players = ["tally", "one_step"]
    mean = arena.play(players, games=5000).rounds.value
    means = [arena.play(players, games=games, seed=seed).rounds for seed in range(100)]
    assert np.mean([each.low <= mean <= each.high for each in means]) >= 0.93
    assert mean_length(8 * games, 64 * games, games).high > 8


def test_an_estimate_above_an_exact_optimal_stays_an_estimate():
    exact = flip7.verify("optimal", flip7.Position("10 11 12"))
    sampled = replace(
        exact, method=Method("estimate", seed=0, trials=9), value=Estimate(33.1, 32.9, 33.3)
    )
    assert solved_precisely(lambda _: sampled, exact.position.objective, False) == sampled
