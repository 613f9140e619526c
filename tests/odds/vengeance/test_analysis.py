"""The solver against the reference, and the model against the solver."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from odds.errors import OverBudget
from odds.vengeance import Position, analyze
from odds.vengeance.budget import ONE_ANSWER
from odds.vengeance.cards import full_deck
from odds.vengeance.solver.plan import Budget, can_run_out, exact_plan, model_plan
from odds.vengeance.solver.round import Round
from tests.odds.vengeance.positions import small_position, summary
from tests.reference import vengeance as reference

EVERYTHING = ("fractions", "outcomes", "next_card")


def check_against_the_reference(position):
    analysis, plain = analyze(position, include=EVERYTHING, exact=True), reference.Round(position)
    outcomes = analysis.outcomes
    assert analysis.hit == plain.value(plain.after_hit())
    assert analysis.best == plain.value(plain.results(plain.start))
    assert (outcomes.bust, outcomes.flip7, dict(outcomes.distribution)) == summary(
        plain.after_hit()
    )
    for each in analysis.next_card:
        assert each.value == plain.value(plain.after_card(each.card))
    assert analysis.advice == ("stay" if analysis.stay == analysis.best else "hit")
    assert analysis.method.kind == ("exact" if position.actions == "self" else "model")
    assert analyze(position).hit == pytest.approx(analysis.hit, abs=1e-11)


def hit_value(plan):
    return Round(plan).values([plan.hit_node])[0]


@pytest.mark.parametrize("seed", range(100, 200))
def test_small_positions(seed):
    check_against_the_reference(small_position(seed))


@pytest.mark.parametrize(
    "fields",
    [
        {"hand": "5", "draw_pile": "5 5 5 1 2 3 13 lucky_13 zero unlucky_7 -2"},
        {"hand": "4 -6", "draw_pile": "4 4 4 7 8 9 unlucky_7 swap", "forced_draws": 3},
        {"hand": "1 2 3", "draw_pile": "4 steal", "discards": "2 5 6 7 7 zero unlucky_7"},
        {"hand": "unlucky_7 2", "draw_pile": "2 2 2 3 7 lucky_13 unlucky_7", "deck_count": 2},
    ],
)
def test_restarts_after_unlucky_7(fields):
    position = Position(**fields)
    assert exact_plan(position, ONE_ANSWER).restarts
    check_against_the_reference(position)


def test_restarts_on_a_large_pile_equal_the_plain_graph():
    position = Position(
        "2 8 9 11 12",
        table="-2 -4 -6 -8 -10 swap swap steal steal discard discard flip_four flip_four",
        objective={"reach": 55},
    )
    plain = exact_plan(position, Budget(1_000_000, 0), sees_pile=True)
    assert not plain.restarts
    exactly = analyze(position, include=["fractions", "outcomes"])
    assert exactly.hit == exactly.outcomes.distribution.at_least(55)
    assert sum(exactly.outcomes.distribution.values()) == 1
    assert hit_value(plain) == pytest.approx(exactly.hit, abs=1e-13)


@pytest.mark.parametrize("seed", range(40))
def test_bust_within_three_and_four(seed):
    position = small_position(seed, most_cards=8)
    analysis = analyze(replace(position, stay_pending=True, forced_draws=0, set_aside=()))
    chances = {1: analysis.bust_next_card, 3: analysis.bust_in_three, 4: analysis.bust_in_four}
    for draws, chance in chances.items():
        forced = {"forced_draws": draws, "set_aside": (), "stay_pending": True}
        plain = reference.Round(replace(position, actions="give_away", **forced))
        assert chance == summary(plain.after_hit())[0]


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
    "position",
    [
        Position("3 7 10 -4", actions="self", brutal=True),
        Position("5 6", draw_pile="discard", discards=full_deck() - {"5": 1, "6": 1, "discard": 1}),
        Position("3 7 10", actions="self", forced_draws=2, set_aside="flip_four -2"),
        Position("3 7 10", deck_count=2),
    ],
)
def test_a_large_answer_agrees_with_itself(position):
    analysis = analyze(position, include=["outcomes", "next_card"])
    assert sum(analysis.outcomes.distribution.values()) == pytest.approx(1)
    assert analysis.outcomes.expected_score == pytest.approx(analysis.hit)
    mean = sum(each.probability * each.value for each in analysis.next_card)
    assert mean == pytest.approx(analysis.hit)


def test_a_model_says_so_and_exact_refuses_it():
    position = Position("3 7 10 12", actions="self")
    analysis = analyze(position, include=["fractions"])
    said = " ".join(analysis.method.assumptions)
    assert analysis.method.kind == "model"
    assert "simplified" in said
    assert "floating point" in said
    assert analysis.bust_next_card == Fraction(27, 104)
    with pytest.raises(OverBudget, match="exact"):
        analyze(position, exact=True)


def test_a_model_under_give_away_has_fractions():
    position = Position("3 7", deck_count=2, forced_draws=2)
    analysis = analyze(position, include=["fractions", "outcomes"])
    assert "simplified" in " ".join(analysis.method.assumptions)
    assert isinstance(analysis.hit, Fraction)
    assert analysis.hit == analysis.outcomes.expected_score


def test_staying_is_said_to_be_unsafe():
    for position in (Position("12 11 10 9"), Position("12", stay_pending=True)):
        assert "Staying banks nothing" in " ".join(analyze(position).method.assumptions)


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
