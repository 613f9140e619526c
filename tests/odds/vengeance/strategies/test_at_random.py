"""Bots that answer with their chance to hit."""

from fractions import Fraction

import pytest

from odds.vengeance import Position, budget, verify
from odds.vengeance.solver.plan import exact_plan, model_plan, seeing_plan
from odds.vengeance.strategies import verification
from tests.odds.vengeance.positions import small_position, summary
from tests.odds.vengeance.strategies.test_verification import total_loss
from tests.reference import vengeance as reference
from tests.reference.random_play import RandomRound


def assert_agrees(position, chance):
    report = verify(lambda s: chance(s.points), position, include="fractions", most_mistakes=100)
    plain = RandomRound(position, lambda t: chance(reference.score(t.hand, position.brutal)))
    results = plain.results(plain.start)
    assert report.value == plain.value(results)
    assert (report.bust, report.flip7, dict(report.distribution)) == summary(results)
    expected = plain.mistakes()
    assert len(report.mistakes) == min(100, len(expected))
    for each in report.mistakes:
        row = expected[tuple(sorted(each.hand.elements())), each.chosen]
        assert [each.reach, each.visits, each.loss] == pytest.approx([*map(float, row)])


@pytest.mark.parametrize("seed", range(200, 230))
def test_it_equals_the_reference(seed):
    assert_agrees(small_position(seed), lambda points: Fraction((points + seed) % 4, 3))


@pytest.mark.parametrize(
    ("hand", "pile"),
    [
        ("9 12", "unlucky_7 9 9 12 7 7 13 13 -4 steal swap"),
        ("unlucky_7", "7 13 13 12 12 zero discard -2 unlucky_7"),
    ],
)
def test_the_blanks_of_a_restart_are_counted(monkeypatch, hand, pile):
    position = Position(hand, draw_pile=f"{pile} 12 12 7", deck_count=2)
    plan = exact_plan(position, budget.ONE_ANSWER, sees_pile=True, restarts=True)
    assert plan.restarts
    monkeypatch.setattr(verification, "_shown", lambda *_: plan)
    assert_agrees(position, lambda points: Fraction(1 + points % 3, 4))


def on_a_simplified_pile(monkeypatch, position):
    plan = seeing_plan(model_plan(position, budget.ONE_ANSWER), budget.ONE_ANSWER)
    monkeypatch.setattr(verification, "_shown", lambda *_: plan)
    return verify(lambda _: 0.5, position)


def test_a_simplified_pile_hands_the_choice_back_for_ever(monkeypatch):
    # Each time, a stay has 1/2, a bust 1/4 and a return 1/4.
    report = on_a_simplified_pile(monkeypatch, Position("12", draw_pile="12 swap"))
    [mistake] = report.mistakes
    assert (report.bust, mistake.reach) == pytest.approx((1 / 3, 1 / 2))
    assert (mistake.visits, mistake.loss) == pytest.approx((2 / 3, 4))


def test_a_simplified_piles_mistakes_add_up(monkeypatch):
    pile = "3 5 9 9 9 9 12 12 -2 -4 -6 div_2 swap steal flip_four unlucky_7"
    report = on_a_simplified_pile(monkeypatch, Position("9 12", draw_pile=pile, actions="self"))
    assert total_loss(report) == pytest.approx(report.loss)
    assert all(0 < each.reach <= each.visits for each in report.mistakes)
