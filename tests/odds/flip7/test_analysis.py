"""Properties of every answer, the rules' own examples, and values that a peer has published."""

import random
from fractions import Fraction

import pytest

from odds import OddsError
from odds.flip7 import Position, analyze, budget
from odds.flip7.assumptions import RUNS_DRY
from odds.flip7.rules.cards import MODIFIERS, NUMBERS, full_deck
from odds.flip7.solver.round import Round
from odds.stopping.position import NO_FRACTIONS

NUMBER_CARDS = {card: full_deck()[card] for card in NUMBERS}
WITH_MODIFIERS = NUMBER_CARDS | dict.fromkeys(MODIFIERS, 1)


def mid_game(seed):
    rng = random.Random(seed)
    hand = rng.sample(NUMBERS, rng.randrange(3, 7)) + rng.sample(MODIFIERS, rng.randrange(3))
    rest = (full_deck() - dict.fromkeys(hand, 1)).elements()
    rng.shuffle(rest)
    return {
        "hand": hand,
        "table": rest[:8],
        "discards": rest[8 : rng.randrange(8, len(rest) + 1)],
        "actions": rng.choice(["self", "give_away"]),
    }


@pytest.mark.parametrize("seed", range(40))
def test_the_parts_of_an_answer_agree(seed):
    answer = analyze(Position(**mid_game(seed)), include=["fractions", "outcomes", "next_card"])
    scores = answer.outcomes.distribution
    assert sum(scores.values()) == 1
    assert scores.mean() == answer.outcomes.expected_score == answer.hit
    assert sum(row.probability * row.value for row in answer.next_card) == answer.hit
    assert sum(row.probability for row in answer.next_card if row.busts) == answer.bust_next_card
    assert answer.best == max(answer.stay, answer.hit)
    assert answer.bust_next_card <= min(answer.bust_in_three, answer.outcomes.bust)


@pytest.mark.parametrize("seed", range(20))
def test_floats_are_the_fractions_to_twelve_digits(seed):
    position = Position(**mid_game(seed))
    floats = analyze(position, include=["outcomes"])
    exact = analyze(position, include=["outcomes", "fractions"])
    assert floats.best >= floats.stay
    assert floats.hit == pytest.approx(exact.hit, rel=1e-12)
    assert dict(floats.outcomes.distribution) == pytest.approx(
        dict(exact.outcomes.distribution), rel=1e-12, abs=0
    )


@pytest.mark.parametrize("seed", range(10))
def test_the_order_of_cards_changes_nothing(seed):
    request, rng = mid_game(seed), random.Random(seed)
    shuffled = {
        field: rng.sample(value, len(value)) if isinstance(value, list) else value
        for field, value in request.items()
    }
    assert repr(analyze(Position(**shuffled), include=["next_card"])) == repr(
        analyze(Position(**request), include=["next_card"])
    )


# The figures are Eppie/flip-seven's. On 94 cards it has 20.2980, since it resolves a Freeze last.
@pytest.mark.parametrize(
    ("pile", "published"),
    [
        (NUMBER_CARDS, "18.5652176"),
        (WITH_MODIFIERS, "20.229105"),
        (WITH_MODIFIERS | {"second_chance": 3}, "22.250403"),
        (full_deck(), "20.2976"),
    ],
)
def test_published_round_values(pile, published):
    hit = analyze(Position(draw_pile=pile, actions="self")).hit
    assert f"{hit:.{len(published) - 3}f}" == published


def test_published_outcomes_on_number_cards():
    outcomes = analyze(Position(draw_pile=NUMBER_CARDS), include=["outcomes"]).outcomes
    assert (round(outcomes.bust, 7), round(outcomes.flip7, 7)) == (0.3134965, 0.0028113)


@pytest.mark.parametrize(
    "position", [Position("1 2 3 4 5 6 7"), Position("12 11 10 +10", freeze_pending=True)]
)
def test_a_finished_hand_has_its_score_and_no_hit(position):
    answer = analyze(position, include=["outcomes", "next_card"])
    assert (answer.advice, answer.stay, answer.best) == ("stay", 43, 43)
    assert (answer.hit, answer.outcomes, answer.next_card) == (None, None, None)


def test_r3_an_empty_hand_hits_even_when_every_point_hurts():
    answer = analyze(
        Position(draw_pile="5 7", objective={"utility": [0, -1]}), include=["fractions"]
    )
    assert (answer.advice, answer.stay, answer.hit) == ("hit", None, -1)


def test_r8_is_stated_only_where_the_cards_can_run_out_twice():
    assert analyze(
        Position("5 sc", draw_pile="5 8", discards="3", actions="self")
    ).method.assumptions == (RUNS_DRY,)
    assert not analyze(
        Position("5", draw_pile="8", discards="5 3", actions="self")
    ).method.assumptions


def test_a_tie_is_a_stay_though_floats_cannot_see_it():
    answer = analyze(Position("2", draw_pile="2 3 3", objective={"utility": [0, 0, 0.2, 0.3]}))
    assert (answer.advice, answer.hit, answer.stay) == ("stay", 0.2, 0.2)


def test_a_gain_too_small_for_floats_is_a_hit():
    worths = [0, 0, 1, 1 + Fraction(1, 10**30)]
    assert analyze(Position("2", draw_pile="1", objective={"utility": worths})).advice == "hit"


@pytest.mark.parametrize("forced_draws", [0, 3, 9])
@pytest.mark.parametrize("discards", [False, True])
def test_one_deck_is_always_within_the_budget(forced_draws, discards):
    pile = {"draw_pile": "flip3", "discards": full_deck() - {"flip_three": 1}} if discards else {}
    position = Position(actions="self", forced_draws=forced_draws, **pile)
    assert budget.fits(Round(position, next_cards=True), passes=10)


def test_fractions_past_the_budget_fall_back_to_floats_and_say_so():
    position = Position(
        "2 3 7 10", deck_count=2, actions="self", objective={"utility": [0, 1e-300, 1]}
    )
    answer = analyze(position, include=["fractions"])
    assert isinstance(answer.hit, float)
    assert NO_FRACTIONS in answer.method.assumptions
    with pytest.raises(OddsError, match="in fractions"):
        analyze(position, include=["fractions"], exact=True)
