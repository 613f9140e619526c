"""The odds of a position against the reference, and what an answer says of itself."""

from dataclasses import replace
from fractions import Fraction

import pytest

from odds.errors import OverBudget
from odds.stopping.position import TOO_CLOSE
from odds.vengeance import Position, analyze
from odds.vengeance.budget import ONE_ANSWER
from odds.vengeance.rules.cards import full_deck
from odds.vengeance.solver.plan import exact_plan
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


def test_a_simplified_pile_says_when_it_cannot_tell_the_moves_apart():
    def odds(staying, **fields):
        """A hit is sure to change the score, so the worth of 9 is that of staying alone."""
        worths = [staying if points == 9 else points for points in range(92)]
        return analyze(Position("9", objective={"utility": worths}, **fields))

    pile = "1 2 3 4 5 6 7 8 9 9 10 11 12 13 unlucky_7 unlucky_7 1 2 3 4 5 6 7 8 10 11 12"
    simplified, exact = {"draw_pile": pile, "deck_count": 2}, {"draw_pile": "1 2 9"}
    assert odds(9, **simplified).warnings == ()
    assert odds(odds(9, **simplified).hit, **simplified).warnings == (TOO_CLOSE,)
    assert odds(odds(9, **exact).hit, **exact).warnings == ()


def test_a_model_under_give_away_has_fractions():
    position = Position("3 7", deck_count=2, forced_draws=2)
    analysis = analyze(position, include=["fractions", "outcomes"])
    assert "simplified" in " ".join(analysis.method.assumptions)
    assert isinstance(analysis.hit, Fraction)
    assert analysis.hit == analysis.outcomes.expected_score


def test_staying_is_said_to_be_unsafe():
    for position in (Position("12 11 10 9"), Position("12", stay_pending=True)):
        assert "Staying banks nothing" in " ".join(analyze(position).method.assumptions)
