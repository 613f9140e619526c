"""After a misfit, the fault that a separately written simulator was given is named."""

import random

import pytest

from odds.flip7 import Position, check_sample, verify

HAND, PILE = [1, 2, 3, 4], [0, 2, 3, 4, 5, 6, 7, 8, "+4", "x2", "sc", "freeze"]
POSITION = Position(HAND, draw_pile=PILE)


def simulate(rng, fault):
    """A round of "stay at 22"."""
    pile = [card for card in PILE if (card, fault) != (0, "no_zero")]
    rng.shuffle(pile)
    hand = list(HAND)
    while True:
        numbers = [card for card in hand if isinstance(card, int)]
        factor = 2 if "x2" in hand and fault != "x2_ignored" else 1
        plus = 4 * ("+4" in hand) * (factor if fault == "x2_doubles_plus_cards" else 1)
        points = sum(numbers) * factor + plus
        if len(numbers) == 7:
            return points + 15 * (fault != "no_flip7_bonus")
        limit = 22 + (fault == "threshold_one_higher") - (fault == "threshold_one_lower")
        hits_on = fault == "hits_on_second_chance" and "sc" in hand
        if (points >= limit and not hits_on) or (fault == "actions" and "freeze" in hand):
            return points
        if (card := pile.pop()) not in numbers:
            hand.append(card)
        elif "sc" in hand:
            hand.remove("sc")
        else:
            return None if fault == "busts_left_out" else 0


def scores(fault):
    rng = random.Random(1)
    return [each for each in (simulate(rng, fault) for _ in range(4000)) if each is not None]


@pytest.mark.parametrize(
    "fault",
    [
        *("actions", "busts_left_out", "threshold_one_higher", "threshold_one_lower", "no_zero"),
        *("no_flip7_bonus", "x2_ignored", "x2_doubles_plus_cards", "hits_on_second_chance"),
    ],
)
def test_the_fault_is_named_first(fault):
    check = check_sample({"stay_at": 22}, scores(fault), POSITION)
    assert not check.fit.fits
    assert check.causes[0].code == fault


def test_a_function_is_shown_the_wrong_points_too():
    check = check_sample(lambda state: state.points < 22, scores("x2_ignored"), POSITION)
    assert [each.code for each in check.causes] == ["x2_ignored"]


def test_another_deck_count_is_named():
    rng, hand = random.Random(1), [1, 2, 3, 4, 5, 6]
    position = Position(hand, table="+2 +4 +6 +8 +10 x2 sc sc sc", deck_count=1)
    two = Position(hand, table=position.table, deck_count=2)
    exact = verify({"stay_at": 99}, two).distribution
    sample = rng.choices(list(exact), list(exact.values()), k=3000)
    assert check_sample({"stay_at": 99}, sample, position).causes[0].code == "deck_count"


def test_no_cause_is_made_up():
    assert check_sample({"stay_at": 22}, scores(None), POSITION).causes == ()
    check = check_sample({"stay_at": 22}, [7] * 100, POSITION)
    assert check.causes == ()
    assert check.fit.warnings[-1].startswith("None of the")
