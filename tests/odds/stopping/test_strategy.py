import base64
import random
from fractions import Fraction

import numpy as np
import pytest

from odds import vengeance
from odds.errors import OddsError, TooLarge
from odds.flip7.strategies.state import VOCABULARY
from odds.stopping.reading import MOST_RULES, dead_rule_warnings, read_strategy
from odds.stopping.strategy import Between, Optimal


def read(data):
    return read_strategy(data, VOCABULARY)


def rules(*listed, otherwise="hit"):
    return {"rules": [{"if": test, "then": then} for test, then in listed], "otherwise": otherwise}


def test_the_first_match_wins_and_bounds_are_inclusive():
    strategy = read(rules(({"second_chance": True}, "hit"), ({"points": {"min": 25}}, "stay")))
    states = {"points": np.array([24, 25, 26]), "second_chance": np.array([[False], [True]])}
    assert strategy.hits(states).tolist() == [[True, False, False], [True, True, True]]


def test_every_condition_of_a_rule_must_hold():
    strategy = read(rules(({"holds": "3 7", "bonus": {"min": 1.5, "max": 4.5}}, "stay")))
    states = {"holds": np.array([[0b10001000], [0b1000]]), "bonus": np.array([1, 2, 4, 5])}
    assert strategy.hits(states).tolist() == [[True, False, False, True], [True] * 4]


def test_decimal_bounds_mean_exactly_what_is_written():
    chances = {"bust_next_card": np.array([1 / 5, 1 / 3])}
    for bounds, met in [
        ({"min": 0.2, "max": 0.2}, [True, False]),
        ({"max": 0.3333333333333333}, [True, False]),
        ({"min": 0.3333333333333333}, [False, True]),
    ]:
        strategy = read(rules(({"bust_next_card": bounds}, "hit"), otherwise="stay"))
        assert strategy.hits(chances).tolist() == met


def test_ratios_compare_as_fractions_do():
    rng = random.Random(1)
    ratios = [Fraction(rng.randint(-300, 300), rng.randint(1, 188)) for _ in range(200)]
    states = {"gain": np.array([ratio.numerator / ratio.denominator for ratio in ratios])}
    for ratio in ratios[:40]:
        for nudge in (0, Fraction(1, 10**30), Fraction(-1, 10**30), Fraction(1, 10**7)):
            bound = ratio + nudge
            assert Between("gain", low=bound).met(states).tolist() == [r >= bound for r in ratios]
            assert Between("gain", high=bound).met(states).tolist() == [r <= bound for r in ratios]


def test_shorthands():
    assert read({"stay_at": 25}) == read(rules(({"points": {"min": 25}}, "STAY")))
    assert read(" Optimal") == Optimal()


def test_a_strategy_reads_back_from_its_own_data():
    strategy = read(
        rules(({"holds": [12, 0], "x2": False, "one_card_gain": {"max": -0.5}}, "stay"))
    )
    assert read(strategy.as_data()) == strategy


@pytest.mark.parametrize("encode", [base64.b64encode, base64.urlsafe_b64encode, base64.encodebytes])
def test_a_bitmap_has_its_lowest_bit_first_in_any_flavour_of_base64(encode):
    bits = bytes([0b10, 0xFF, 0xFB]) + bytes(2**17 - 3)
    strategy = read({"bitmap": encode(bits).decode()})
    hits = strategy.hits({"bitmap_index": np.array([0, 1, 7, 8, 18, 2**20 - 1])})
    assert hits.tolist() == [False, True, False, True, False, False]


@pytest.mark.parametrize(
    ("data", "field", "words"),
    [
        (25, "strategy", "stay_at"),
        ({}, "strategy", "must be"),
        ({"stayat": 25}, "strategy", "did you mean 'stay_at'"),
        ({"stay_at": "25"}, "strategy.stay_at", "number"),
        ({"stay_at": float("nan")}, "strategy.stay_at", "finite"),
        ({"stay_at": 25, "rules": []}, "strategy", "mixes"),
        ({"rules": []}, "strategy.otherwise", "required"),
        ({"rules": {}, "otherwise": "hit"}, "strategy.rules", "list"),
        ({"rules": [{"if": {}}], "otherwise": "hit"}, "strategy.rules.0.then", "required"),
        (rules(({}, "fold")), "strategy.rules.0.then", "hit, stay"),
        (rules(({"pionts": {"min": 1}}, "hit")), "strategy.rules.0.if", "did you mean 'points'"),
        (rules(({"points": 25}, "hit")), "strategy.rules.0.if.points", "min, max"),
        (rules(({"points": {"mni": 2}}, "hit")), "strategy.rules.0.if.points", "'min'"),
        (rules(({"points": {"min": True}}, "hit")), "strategy.rules.0.if.points.min", "number"),
        (rules(({"x2": 1}, "hit")), "strategy.rules.0.if.x2", "true or false"),
        (rules(({"holds": [3, "x2"]}, "hit")), "strategy.rules.0.if.holds", "number cards"),
        (rules(({"holds": [3, 3]}, "hit")), "strategy.rules.0.if.holds", "duplicate"),
        ({"stay_at": 0.25}, "strategy.stay_at", "in points, not a chance"),
        (rules(({"points": {"min": 9, "max": 3}}, "hit")), "strategy.rules.0.if.points", "above"),
        (rules(({"numbers": {"min": 25}}, "stay")), "strategy.rules.0.if.numbers", "number_sum"),
        (rules(({"numbers": {"max": 24}}, "hit")), "strategy.rules.0.if.numbers", "number_sum"),
        ({"bitmap": "AAAA"}, "strategy.bitmap", "this has 3"),
        ({"bitmap": "é!"}, "strategy.bitmap", "not base64"),
    ],
)
def test_a_bad_strategy_is_refused_by_field(data, field, words):
    with pytest.raises(OddsError, match=words) as refusal:
        read(data)
    assert refusal.value.field == field


def test_the_number_of_rules_is_limited():
    with pytest.raises(TooLarge):
        read(rules(*[({}, "hit")] * (MOST_RULES + 1)))
    with pytest.raises(TooLarge, match="looks at the pile"):
        read(rules(*[({"x2": True, "bust_next_card": {"min": 0.2}}, "hit")] * MOST_RULES))


def test_each_dead_rule_gets_its_cause():
    strategy = read(
        rules(
            ({"points": {"min": 20}}, "stay"),
            ({"points": {"min": 30}}, "hit"),
            ({"points": {"max": 0}}, "hit"),
            ({"points": {"max": 10}}, "hit"),
        )
    )
    states = {"points": np.array([0, 10, 40])}
    shadowed, unmet = dead_rule_warnings(strategy, [(states, np.array([False, True, True]))])
    assert shadowed.startswith("rules.1 can never fire: earlier rules")
    assert unmet.startswith("rules.2 can never fire: no decision")


@pytest.mark.parametrize("side", ["min", "max"])
@pytest.mark.parametrize(
    ("bound", "words"),
    [
        (25, "for 25%, write 0.25"),
        (1.5, "write 0.015"),
        ("250%", "from 0 to 1"),
        (-0.2, "not -0.2"),
    ],
)
def test_a_bust_chance_outside_0_to_1_is_refused(side, bound, words):
    with pytest.raises(OddsError, match=words) as refusal:
        read(rules(({"bust_next_card": {side: bound}}, "hit")))
    assert refusal.value.field == f"strategy.rules.0.if.bust_next_card.{side}"


@pytest.mark.parametrize(
    "condition",
    [
        {"bust_next_card": {"min": 0, "max": 1}},
        {"numbers": {"min": 5, "max": 99}},
        {"numbers": {"min": 7}},
        {"points": {"min": 25, "max": 25}},
        {"points": {"max": 999}},
        {"one_card_gain": {"min": -100}},
    ],
)
def test_a_wide_or_narrow_range_with_one_reading_is_kept(condition):
    assert read(rules((condition, "stay"))).as_data() == rules((condition, "stay"))


def test_a_minus_total_is_positive():
    with pytest.raises(OddsError, match="so 4 for a -4"):
        vengeance.verify(rules(({"minus": {"max": -4}}, "hit")))
