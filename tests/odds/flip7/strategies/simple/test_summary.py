from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import ceil

import pytest

from odds.flip7 import Position, analyze, thresholds, verify
from odds.flip7.rules.cards import NUMBERS, full_deck
from odds.flip7.rules.scoring import plus_total, score
from odds.stopping.search import limit_rules, single_steps
from tests.odds.flip7.positions import small_position
from tests.reference import flip7 as reference
from tests.reference.flip7_strategy import Follower, as_function, root


def played(position, hits):
    """The value and the mean score, by the plain solver."""
    follower = Follower(position, hits)
    mean = sum(points * chance for points, chance in follower.outcomes()[0].items())
    return follower.value(follower.root), mean


def assert_worth(rated, position, hits):
    expected = [float(each) for each in played(position, hits)]
    assert [rated.value, rated.expected_score] == pytest.approx(expected, abs=1e-11)


def tables_of(answer):
    return answer.by_numbers, answer.by_second_chance, answer.by_numbers_and_second_chance


@pytest.mark.parametrize("seed", range(18))
def test_every_kind_of_rule_agrees_with_the_plain_solver(seed):
    position = small_position(seed)
    answer = thresholds(position, chart=False)
    for row in (*answer.stay_at[score(position.hand) :: 9], answer.best_stay_at):
        assert_worth(row, position, lambda state, at=row.threshold: state.points < at)
    for row in (*answer.bust_chance[2::7], answer.best_bust_chance):
        limit = Fraction(str(row.threshold))
        assert_worth(row, position, lambda state, at=limit: state.bust_next_card < at)
    for table in tables_of(answer):
        assert_worth(table, position, as_function(table.strategy.as_data()))
        assert table.loss <= answer.best_stay_at.loss + 1e-11
    assert answer.best_stay_at.value == pytest.approx(max(row.value for row in answer.stay_at))
    if answer.stay_at[-1].threshold:
        assert_worth(answer.stay_at[-1], position, lambda state: True)


@pytest.mark.parametrize("actions", ["give_away", "self"])
@pytest.mark.parametrize("options", [{"objective": {"reach": 45}}, {"forced_draws": 2}])
def test_the_shortcuts_agree_with_verify_on_a_full_deck(actions, options):
    position = Position("1 5 9", actions=actions, **options)
    answer = thresholds(position, chart=False)
    for row, feature in ((answer.stay_at[33], "points"), (answer.bust_chance[6], "bust_next_card")):
        rule = {"if": {feature: {"min": row.threshold}}, "then": "stay"}
        report = verify({"rules": [rule], "otherwise": "hit"}, position)
        assert (row.value, row.loss) == pytest.approx((report.value, report.loss))
        assert row.expected_score == pytest.approx(report.expected_score)


def test_no_other_pair_of_thresholds_does_better():
    position = Position("5 8", draw_pile="2 3 5 5 7 8 9 9 sc flip3", actions="self")
    table = thresholds(position, chart=False).by_second_chance
    without, with_one = table.limits
    best = max(
        verify(
            limit_rules((replace(without, stay_at=a), replace(with_one, stay_at=b))), position
        ).value
        for a, b in product(range(13, 36), range(13, 36, 2))
    )
    assert table.value >= best - 1e-12


def test_no_single_step_improves_the_table_by_numbers_on_a_full_deck():
    position = Position("3 7")
    table = thresholds(position, chart=False).by_numbers
    steps = [verify(limit_rules(each), position).value for each in single_steps(table.limits)]
    assert max(steps) <= table.value + 1e-12


def test_the_published_best_rule_for_number_cards_alone():
    """From GitHub Eppie/flip-seven."""
    answer = thresholds(Position(draw_pile={card: full_deck()[card] for card in NUMBERS}))
    assert (answer.best_stay_at.threshold, round(answer.best_stay_at.value, 4)) == (23, 18.5212)
    assert (round(answer.optimal, 7), round(answer.stay_at[-1].value, 4)) == (18.5652176, 5.7433)
    assert len(answer.chart) == 4096


@pytest.mark.parametrize("seed", range(6))
def test_fractions_are_those_of_the_plain_solver(seed):
    position = small_position(seed)
    answer = thresholds(position, include=["fractions"], chart=False)
    row = answer.stay_at[-1 - len(answer.stay_at) // 4]
    value, mean = played(position, lambda state: state.points < row.threshold)
    assert (row.value, row.expected_score, row.loss) == (value, mean, answer.optimal - value)
    rated = (*answer.bust_chance, *tables_of(answer))
    assert all(isinstance(each.loss, Fraction) for each in rated)


@pytest.mark.parametrize(
    "position",
    [
        Position("12 +4", discards="11 11 10 6"),
        Position("3 x2 sc", draw_pile="3 4 4 5 9 12 12 +2 flip3 freeze", actions="self"),
        Position("3", draw_pile="3 4 5 freeze", discards="4 6", objective={"reach": 9}),
    ],
)
def test_each_row_of_the_chart_is_the_odds_of_that_hand(position):
    numbers = {card: position.hand[card] for card in NUMBERS}
    chart = thresholds(position).chart
    assert [len(row.numbers) for row in chart] == sorted(len(row.numbers) for row in chart)
    for row in chart[:: len(chart) // 40 + 1]:
        drawn = dict.fromkeys(row.numbers, 1)
        odds = analyze(
            Position(
                position.hand - numbers + drawn,
                draw_pile=position.draw_pile + numbers - drawn,
                discards=position.discards,
                actions=position.actions,
                objective=position.objective,
            )
        )
        assert (row.advice, row.stay, row.hit) == (odds.advice, odds.stay, pytest.approx(odds.hit))


class WithBonus(reference.Solver):
    """Every hand that does not bust banks `extra` points more."""

    def __init__(self, position, extra):
        super().__init__(position.actions, lambda points: position.objective.worth(points + extra))
        self.bust, self.root = position.objective.worth(0), root(position)

    def _value(self, state):
        return self.bust if state == reference.End(0, "bust") else super()._value(state)

    def gain(self):
        return self.value(self.root._replace(draws=1)) - self.worth(reference.score(self.root.hand))


@pytest.mark.parametrize("seed", range(36))
def test_hit_turns_to_stay_at_the_break_even(seed):
    position = small_position(seed)
    even, plus = thresholds(position, chart=False).break_even, plus_total(position.hand)
    if even is None:
        gain = position.can_stay and WithBonus(position, 500).gain()
        assert gain >= 0 or not position.can_stay or WithBonus(position, 0).gain() <= 0
        return
    assert WithBonus(position, even.bonus - plus).gain() <= 0
    assert even.bonus == 0 or WithBonus(position, even.bonus - 1 - plus).gain() > 0
    assert even.points == score(position.hand) - plus + even.bonus


@pytest.mark.parametrize("actions", ["give_away", "self"])
def test_at_the_exact_crossing_hit_and_stay_are_equal(actions):
    position = Position("2 5 +2", draw_pile="2 3 6 9 9 12 x2 sc flip3", actions=actions)
    even = thresholds(position, include=["fractions"], chart=False).break_even
    assert WithBonus(position, even.crossing - 2).gain() == 0
    assert even.bonus == ceil(even.crossing) > 2


def test_no_bonus_stops_a_hand_that_cannot_bust():
    assert thresholds(Position("9 10 11 12 sc"), chart=False).break_even is None


def test_every_rule_banks_a_finished_hand():
    answer = thresholds(Position("0 1 2 3 4 5 6"))
    assert (answer.best_stay_at.value, answer.best_bust_chance.loss) == (36, 0)
