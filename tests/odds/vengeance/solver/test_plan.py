"""The choice of plan, and the model against the full rules."""

from dataclasses import replace
from random import Random

import pytest

from odds.vengeance import Position, analyze
from odds.vengeance.budget import ONE_ANSWER
from odds.vengeance.rules.cards import full_deck
from odds.vengeance.solver.plan import Budget, can_run_out, exact_plan, model_plan
from odds.vengeance.solver.round import Round


def hit_value(plan):
    return Round(plan).values([plan.hit_node])[0]


def test_restarts_on_a_large_pile_equal_the_plain_graph():
    position = Position(
        "2 8 9 11 12",
        table="-2 -4 -6 -8 -10 swap swap steal steal discard discard flip_four flip_four",
        objective={"reach": 55},
    )
    plain = exact_plan(position, Budget(1_000_000, 0), sees_pile=True)
    assert not plain.restarts
    exactly = analyze(position, include=["fractions", "outcomes"])
    chances = exactly.outcomes.distribution
    assert exactly.hit == sum(chances[score] for score in chances if score >= 55)
    assert sum(exactly.outcomes.distribution.values()) == 1
    assert hit_value(plain) == pytest.approx(exactly.hit, abs=1e-13)


@pytest.mark.parametrize(
    "extras", ["-4 div_2 swap steal", "just_one_more", "flip_four", "-10 -2", "swap"]
)
@pytest.mark.parametrize("hand", ["", "zero 3", "9 -6"])
def test_the_model_is_exact_where_it_leaves_nothing_out(hand, extras):
    position = Position(hand, draw_pile=f"1 2 4 4 9 12 12 12 {extras}", actions="self", brutal=True)
    exact = analyze(position, include=["next_card"], exact=True)
    plan = model_plan(position, ONE_ANSWER)
    values = Round(plan).values([plan.node_after(each.card) for each in exact.next_card])
    assert values == pytest.approx([each.value for each in exact.next_card])
    assert hit_value(plan) == pytest.approx(exact.hit)


@pytest.mark.parametrize("seed", range(6))
def test_the_model_is_close_on_half_a_deck(seed):
    random = Random(seed)
    rare = random.sample(["unlucky_7", "flip_four", "discard", "just_one_more"], 1)
    rare += random.sample(["-2", "-6", "-10", "div_2", "swap"], 2)
    plain = [card for card in full_deck().elements() if card.isdigit() and card not in "38"]
    pile = [*rare, "3", *random.sample(plain, 40)]
    position = Position("3 zero 8 lucky_13" if seed % 2 else "3 8 -4 lucky_13", draw_pile=pile)
    position = replace(position, actions="self")
    exact = exact_plan(position, Budget(2_000_000, 0))
    assert hit_value(model_plan(position, ONE_ANSWER)) == pytest.approx(hit_value(exact), abs=0.1)


@pytest.mark.parametrize(
    ("hand", "pile", "runs_out"),
    [
        ("5", "6 7", True),
        ("5", "5", False),
        ("5", "5 unlucky_7", True),
        ("5", "5 discard", True),
        ("1 2 3 4 5", "6 7", False),
    ],
)
def test_whether_the_pile_can_run_out(hand, pile, runs_out):
    assert can_run_out(Position(hand, draw_pile=pile, actions="self")) == runs_out
