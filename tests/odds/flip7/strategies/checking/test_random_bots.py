"""Bots that answer with their chance to hit."""

import sys
from fractions import Fraction

import numpy as np
import pytest

from odds.flip7 import Position, check_sample, compare, review, verify
from odds.flip7.estimates.sampled_rounds import SampledRounds
from odds.flip7.strategies.checking import counting
from odds.flip7.strategies.policy import read_agent
from odds.stopping import Program
from odds.stopping.position import NO_FRACTIONS
from tests.odds.flip7.positions import small_position
from tests.reference.random_play import RandomFollower

MIDDLE = Position("2 5 9 11")
BOTS = [
    lambda state: Fraction(1, 2),
    lambda state: Fraction(state.points % 5, 4),
    lambda state: 1 - state.bust_next_card,
    lambda state: state.second_chance or Fraction(1 + state.cards_left % 3, 3),
]


def counting_as(bot):
    return lambda state: bot(state) if state.draw_pile is not None else 0


def total_loss(report):
    return sum(each.visits * each.cost for each in report.mistakes) + report.other_mistakes_loss


@pytest.mark.parametrize("seed", range(48))
def test_it_agrees_with_the_plain_solver(seed):
    position, bot, counts = small_position(seed), BOTS[seed % 4], seed >= 36
    follower = RandomFollower(position, bot)
    scores, hows = follower.outcomes()
    asked = counting_as(bot) if counts else bot
    report = verify(asked, position, include=["fractions"], most_mistakes=100)
    assert report.value == follower.value(follower.root)
    assert report.optimal == follower.best.value(follower.root)
    assert dict(report.distribution) == scores
    assert (report.bust, report.flip7) == (hows["bust"], hows["flip7"])
    expected = follower.mistakes()
    assert len(report.mistakes) == min(100, len(expected))
    for each in report.mistakes:
        row = [*map(float, expected[tuple(sorted(each.hand.elements())), each.chosen])]
        assert [each.visits, each.loss] == pytest.approx(row[1:])
        assert counts or each.reach == pytest.approx(row[0])


@pytest.mark.parametrize("actions", ["give_away", "self"])
def test_a_pile_that_cannot_run_out(actions):
    pile = "1 5 5 9 12 +4 x2 freeze freeze flip_three second_chance"
    position = Position("2 3 5 9 11", draw_pile=pile, actions=actions)
    follower = RandomFollower(position, lambda _: Fraction(7, 10))
    report = verify(lambda _: 0.7, position, include=["fractions"])
    assert dict(report.distribution) == follower.outcomes()[0]
    assert total_loss(report) == pytest.approx(report.loss)


def test_0_and_1_are_stay_and_hit():
    expected = verify({"stay_at": 35}, MIDDLE)
    report = verify(lambda state: np.array([int(state.points < 35)]), MIDDLE)
    assert (report.value, report.mistakes) == (expected.value, expected.mistakes)
    assert review("hand,decision\n3 7,1\n12 11,0").decisions[1].decision == "stay"


def test_sampled_answers_cover_the_exact_one(monkeypatch):
    exact = verify(lambda _: 0.6, MIDDLE)
    mean = SampledRounds(MIDDLE, 20_000).play(read_agent(lambda _: 0.6)).expected_score
    assert mean.low < exact.value < mean.high
    monkeypatch.setattr(counting, "MOST_DRAWS", 0)
    counted = verify(counting_as(lambda _: 0.6), MIDDLE)
    assert counted.loss.low < exact.loss < counted.loss.high
    assert counted.bust.low < exact.bust < counted.bust.high


def test_compare_and_check_sample_take_it():
    exact = verify(lambda _: 0.5, MIDDLE)
    result = compare({"coin": lambda _: 0.5, "best": "optimal"}, MIDDLE)
    assert result.pairs[0].gap == pytest.approx(exact.loss)
    assert check_sample(lambda _: 0.5, [27] * 9, MIDDLE).expected_score == exact.expected_score


def test_a_program_answers_with_a_chance():
    source = "import sys\nfor line in sys.stdin: print(0.5, flush=True)"
    position = Position("12", draw_pile="12 6 freeze")
    with Program([sys.executable, "-c", source]) as program:
        assert verify(program, position).value == verify(lambda _: 0.5, position).value


@pytest.mark.parametrize("wrap", [lambda bot: bot, counting_as])
def test_chances_too_fine_for_fractions_say_so(wrap):
    bot = wrap(lambda _: Fraction(3**400 - 1, 2 * 3**400))
    position = Position("12", draw_pile="12 6 freeze")
    report = verify(bot, position, include=["fractions"])
    assert report.value == verify(lambda _: 0.5, position).value
    assert NO_FRACTIONS in report.method.assumptions
