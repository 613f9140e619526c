"""Thresholds and the chart, against `verify` and `analyze`."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from odds.cards import Cards
from odds.vengeance import Position, analyze, thresholds, verify
from tests.odds.vengeance.positions import MIDDLING, stay_if


@pytest.mark.parametrize("actions", ["give_away", "self"])
def test_each_threshold_is_worth_what_verify_says(actions):
    position = replace(MIDDLING, actions=actions, brutal=True)
    answer = thresholds(position, include=["fractions"], chart=False)

    def value(strategy):
        return verify(strategy, position, include=["fractions"], most_mistakes=0).value

    for row in answer.stay_at[::9]:
        assert row.value == value({"stay_at": row.threshold}) == answer.optimal - row.loss
    risk = answer.best_bust_chance
    assert risk.value == value(stay_if(bust_next_card={"min": risk.threshold}))
    assert answer.best_stay_at.value == max(row.value for row in answer.stay_at)
    assert answer.stay_at[-1].value == value({"rules": [], "otherwise": "hit"})
    assert answer.best_stay_at.value <= answer.by_numbers.value <= answer.optimal
    assert answer.by_numbers.value == value(answer.by_numbers.strategy)


@pytest.mark.parametrize("actions", ["give_away", "self"])
def test_the_chart_is_the_odds_of_each_hand(actions):
    position = replace(MIDDLING, actions=actions, draw_pile=MIDDLING.draw_pile + {"zero": 1})
    chart = thresholds(position).chart
    assert len(chart) == len({row.numbers for row in chart}) == 163  # Up to 4 of 8 new numbers.
    for row in chart[::7]:
        hand = Cards(Counter(row.numbers))
        pile = position.draw_pile - (hand - position.hand)
        analysis = analyze(replace(position, hand=hand, draw_pile=pile))
        assert (row.advice, row.stay) == (analysis.advice, analysis.stay)
        assert row.hit == pytest.approx(analysis.hit)


def test_thresholds_with_no_choice_to_make():
    answer = thresholds(Position("zero", draw_pile="3 4", forced_draws=1, stay_pending=True))
    assert (answer.optimal, answer.best_stay_at.value, answer.chart) == (0, 0, ())


@pytest.mark.parametrize(
    ("fields", "points"),
    [
        ({"hand": "1 2 3 4 5 6 7"}, 43),
        ({"hand": "9 4", "stay_pending": True, "actions": "self"}, 13),
        ({"hand": "zero 4", "stay_pending": True}, 0),
        ({"hand": "2 -10", "draw_pile": [], "brutal": True}, -8),
        ({"hand": "5", "draw_pile": [], "forced_draws": 2}, 5),
        ({"draw_pile": []}, 0),
    ],
)
def test_every_rule_banks_a_finished_hand(fields, points):
    position = Position(**fields)
    answer = thresholds(position, include=["fractions"], exact=True)
    assert (answer.optimal, type(answer.optimal)) == (points, Fraction)
    assert answer.method == analyze(position).method
    for row in (*answer.stay_at, answer.best_stay_at, *answer.bust_chance, answer.best_bust_chance):
        assert (row.value, row.expected_score, row.loss) == (points, points, 0)
    assert (answer.by_numbers, answer.chart) == (None, ())


def test_a_finished_hand_is_valued_by_its_objective():
    answer = thresholds(Position("1 2 3 4 5 6 7", objective={"reach": 40}))
    assert (answer.optimal, answer.best_stay_at.expected_score) == (1, 43)
