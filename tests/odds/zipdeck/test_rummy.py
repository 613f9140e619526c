from itertools import product
from random import Random

import pytest

from odds.errors import ImpossiblePosition, OverBudget
from odds.zipdeck import Deck, RummyDiscard
from odds.zipdeck.rummy import solver
from odds.zipdeck.rummy.melds import meld_table
from tests.reference import zipdeck as plain
from tests.reference.zipdeck_cases import agrees, small_deck

HAND = ["2-star", "2-heart", "2-circle", "4-star", "5-star", "7-heart", "1-square"]


def check_against_the_reference(hand, unseen, hidden, turns):
    odds = RummyDiscard(hand, hidden=hidden, turns=turns, deck=[*hand, *unseen]).answer(exact=True)
    choices = {card: plain.without(hand, card) for card in hand} if len(hand) == 7 else {}
    kept = [(odds.discards[card], six) for card, six in choices.items()]
    for prospects, six in kept or [(odds, plain.without(hand))]:
        assert prospects.finish == plain.rummy_finish(six, plain.without(unseen), hidden, turns)
        assert prospects.won == plain.rummy_wins(six)
        assert list(prospects.outs) == ([] if prospects.won else plain.rummy_outs(six, unseen))
    most = max((prospects.finish for prospects, _ in kept), default=odds.finish)
    assert odds.finish == most
    assert list(odds.best) == sorted(c for c in choices if odds.discards[c].finish == most)


@pytest.mark.parametrize("seed", range(60))
def test_discards_match_the_reference(seed):
    random = Random(seed)
    pool = {"numbers": range(1, random.randint(5, 8)), "shapes": random.randint(2, 3)}
    hand = small_deck(random, random.randint(6, 7), gold=0, activity=0, **pool)
    unseen = small_deck(random, random.randint(0, 8), gold=1, activity=2, **pool)
    hidden = random.randint(0, min(2, sum(card[0].isdigit() for card in unseen)))
    check_against_the_reference(hand, unseen, hidden, turns=seed % 6)


def test_two_turns_on_the_default_deck_match_the_reference():
    unseen = plain.without(Deck().cards.elements(), *HAND[:6])
    check_against_the_reference(HAND[:6], unseen, hidden=6, turns=2)


def test_more_than_64_unseen_numbers_match_the_reference():
    hand = ["7-star", "7-heart", "7-ring", "5-ring", "6-ring", "1-star", "1-moon"]
    unseen = plain.without(Deck(shapes=12).cards.elements(), *hand)
    check_against_the_reference(hand, unseen, hidden=6, turns=1)


def test_counts_past_64_bits_stay_exact():
    unseen = ["3-star", "6-star", "7-circle", *["activity"] * 50]
    check_against_the_reference(HAND[:6], unseen, hidden=1, turns=14)


def test_the_table_of_melds_follows_the_rules():
    kinds = [f"{number}-{shape}" for number in range(1, 8) for shape in ("star", "heart")]
    table = meld_table(kinds)
    for places in product(range(len(kinds)), repeat=3):
        assert table[places] == plain.is_meld([kinds[place] for place in places])


def test_the_estimate_is_close_below_best_play(monkeypatch):
    question = RummyDiscard(HAND, hidden=12, turns=4)
    exact = question.answer(exact=True)
    monkeypatch.setattr(solver, "MOST_WORK", 0)

    rough = question.answer()

    assert rough.method.kind == "estimate"
    assert all(agrees(rough.discards[card].finish, exact.discards[card].finish) for card in HAND)
    assert rough.outs == exact.outs


def test_many_turns_are_a_labelled_estimate_or_refused():
    question = RummyDiscard(HAND, turns=6)
    assert question.answer().method.kind == "estimate"
    assert question.answer() == question.answer()
    with pytest.raises(OverBudget):
        question.answer(exact=True)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hand": HAND[:5]}, "hand: a hand has 6 cards"),
        ({"hand": [*HAND[:6], "gold"]}, "hand: Gold and Activities go face up"),
        ({"seen": "2-star"}, "seen: 2 copies of 2-star"),
        ({"hidden": 36}, "hidden: 36 cards are hidden, but only 35"),
    ],
)
def test_impossible_positions_are_refused(fields, message):
    with pytest.raises(ImpossiblePosition, match=message):
        RummyDiscard(**{"hand": HAND, **fields})
