from fractions import Fraction
from random import Random

import pytest

from odds.errors import ImpossiblePosition, OverBudget
from odds.zipdeck import Deck, HiLoCall, HiLoHand, HiLoMatch, HiLoRow
from odds.zipdeck.hilo import solver
from odds.zipdeck.hilo.solver import win_match
from tests.reference import zipdeck as plain
from tests.reference.zipdeck_cases import agrees, small_deck


@pytest.mark.parametrize("seed", range(40))
def test_calls_match_the_reference(seed):
    random = Random(seed)
    deck = small_deck(random, random.randint(7, 10))
    row = [card for card in deck if card != "gold"][: random.randint(0, 2)]
    seen = plain.without(deck, *row)[: random.randint(0, 1)]
    unseen, places = plain.without(deck, *row, *seen), random.randint(1, 4)
    reference = ([None] + [plain.number(card) for card in row if card != "activity"])[-1]

    odds = HiLoCall(row, seen=seen, row_length=len(row) + places, deck=deck).answer()

    for call in ("higher", "lower"):
        safe = plain.mean(plain.is_safe(card, reference, call) for card in unseen)
        assert getattr(odds.next_card_safe, call) == safe
        assert getattr(odds.win_row, call) == plain.hilo_win(unseen, reference, places, call)
    assert odds.best_call == (reference and plain.hilo_best_call(unseen, reference, places))


@pytest.mark.parametrize("seed", range(25))
def test_hands_and_matches_match_the_reference(seed):
    random = Random(seed)
    deck = small_deck(random, random.randint(2, 9), gold=seed % 3)
    length = max(1, len(deck) // 2 - random.randint(0, 1))
    score = [random.randint(0, 2), random.randint(0, 2)]
    expected = plain.hilo_hand(deck, length)

    hand = HiLoHand(deck=deck, row_length=length).answer()
    match = HiLoMatch(score, deck=deck, row_length=length).answer()

    assert (hand.starter, hand.second, hand.drawn) == expected
    assert HiLoRow(deck=deck, row_length=length).answer().win_row == expected[0]
    assert match.next_starter_wins == plain.hilo_match(expected, score, 3)


def test_counts_past_64_bits_stay_exact():
    deck = ["1-star"] * 9 + ["2-star"] * 9 + ["3-star"] * 9
    row = HiLoRow(deck=deck, row_length=17).answer()
    assert row.win_row == plain.hilo_win(tuple(deck), None, 17, "higher")


def test_a_deck_of_gold_alone_is_always_won_by_the_starter():
    assert HiLoHand(deck={"gold": 6}, row_length=3).answer().starter == 1


def test_the_second_row_is_as_good_as_the_cards_that_the_first_left():
    hand = HiLoHand().answer()
    assert hand.starter == Fraction(84498271, 180094600)
    assert hand.starter < hand.second / (1 - hand.starter) < 0.55  # A lost row used no Gold.


@pytest.mark.parametrize(("score", "chance"), [((3, 1), 1), ((0, 3), 0)])
def test_a_finished_match_has_its_winner(score, chance):
    assert HiLoMatch(score).answer().next_starter_wins == chance


def test_estimates_agree_with_exact_answers_where_the_safer_call_is_best(monkeypatch):
    table = {"deck": Deck(shapes=2, gold=1, activity=2), "row_length": 2}
    questions = HiLoCall("3", **table), HiLoHand(**table), HiLoMatch((1, 2), **table)
    call, hand, match = (question.answer() for question in questions)
    solver.win_row.cache_clear()
    solver.win_hand.cache_clear()
    monkeypatch.setattr(solver, "MOST_LINES", 0)

    rough_call, rough_hand, rough_match = (question.answer() for question in questions)

    assert agrees(rough_call.win_row.higher, call.win_row.higher)
    assert agrees(rough_call.win_row.lower, call.win_row.lower)
    assert agrees(rough_hand.second, hand.second)
    assert agrees(rough_hand.drawn, hand.drawn)
    assert agrees(rough_match.next_starter_wins, match.next_starter_wins)


def test_a_long_row_is_a_labelled_estimate_or_refused():
    question = HiLoRow(row_length=26)
    assert question.answer().method.kind == "estimate"
    assert question.answer() == question.answer()
    with pytest.raises(OverBudget):
        question.answer(exact=True)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: HiLoCall("3 gold"), "row: a Gold has already won"),
        (lambda: HiLoCall("3 4", row_length=2), "row: 2 cards leave nothing to call"),
        (lambda: HiLoCall("3-star", seen="3-star"), "seen: 2 copies of 3-star"),
        (lambda: HiLoCall("3 3 3-star", seen={"3": 4}), "seen: 7 copies of 3"),
        (lambda: HiLoCall("1", seen="2 3", row_length=2, deck="1-a 2-a 3-a"), "only 0 cards"),
        (lambda: HiLoHand(row_length=27), "two rows of 27 take 54 cards"),
        (lambda: HiLoMatch((3, 3)), "score: only one player"),
    ],
)
def test_impossible_positions_are_refused(ask, message):
    with pytest.raises(ImpossiblePosition, match=message):
        ask()


def test_a_match_whose_every_hand_is_drawn_has_no_winner():
    assert win_match(Fraction(0), Fraction(0), (3, 3)) is None


def test_a_fraction_too_long_to_print_is_over_the_budget():
    with pytest.raises(OverBudget, match="4,000 digits"):
        win_match(Fraction(1, 10**300 + 1), Fraction(1, 3), (10, 10))
