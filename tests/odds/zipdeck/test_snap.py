from fractions import Fraction
from random import Random

import pytest

from odds.errors import ImpossiblePosition, OverBudget, UnknownCard
from odds.zipdeck import Deck, SnapFirstPile, SnapNext
from odds.zipdeck.snap import solver
from tests.reference import zipdeck as plain
from tests.reference.zipdeck_cases import agrees, small_deck


@pytest.mark.parametrize("match", ["number", "colour", "shape"])
def test_the_next_card_matches_the_reference(match):
    for seed in range(20):
        deck = small_deck(Random(seed), 12, numbers=range(1, 4))
        pile, seen, unseen = deck[:1], deck[1:4], deck[4:]
        expected = plain.mean(plain.snaps(card, pile[-1], match) for card in unseen)
        assert SnapNext(pile, seen=seen, match=match, deck=deck).answer().snap == expected


def test_a_card_on_an_empty_pile_never_snaps():
    assert SnapNext().answer().snap == 0


def test_the_next_card_is_refused_when_all_have_been_turned():
    with pytest.raises(ImpossiblePosition, match="every card has been turned"):
        SnapNext("1-star", seen="gold", deck="1-star gold")


def test_matching_shapes_needs_the_shapes():
    with pytest.raises(UnknownCard, match="give its shape too"):
        SnapNext("3", match="shape")


@pytest.mark.parametrize("seed", range(42))
def test_the_first_pile_matches_the_reference(seed):
    random = Random(seed)
    deck = small_deck(random, 1 + seed % 7, numbers=range(1, 4), activity=4)
    players, match = 2 + seed % 3, random.choice(["number", "shape"])
    ends = plain.snap_first_pile(deck, players, match)

    def chance(event):
        return sum(chance for end, chance in ends.items() if event(*end))

    odds = SnapFirstPile(players, match=match, deck=deck).answer()

    assert odds.no_snap == chance(lambda _, taker: taker is None)
    assert odds.expected_size == sum(size * chance for (size, _), chance in ends.items())
    assert odds.taken_by_seat == tuple(
        chance(lambda _, taker, seat=seat: taker == seat) for seat in range(players)
    )
    assert dict(odds.snap_at_size) == {
        size: chance(lambda at, taker, size=size: at == size and taker is not None)
        for size, seat in ends
        if seat is not None
    }


def test_the_default_deck_snaps_on_the_second_card_as_counted_by_hand():
    odds = SnapFirstPile(2).answer(exact=True)
    assert odds.snap_at_size[2] == Fraction(42 * 5 + 3 * 2 + 7 * 6, 52 * 51)
    assert 0 < odds.no_snap < Fraction(1, 100)


def test_the_estimate_agrees_with_the_exact_answer(monkeypatch):
    question = SnapFirstPile(4, deck=Deck(shapes=2, gold=1, activity=3))
    exact = question.answer()
    monkeypatch.setattr(solver, "MOST_WORK", 0)

    rough = question.answer()

    assert rough.method.kind == "estimate"
    assert all(map(agrees, rough.taken_by_seat, exact.taken_by_seat))
    assert all(agrees(rough.snap_at_size[n], chance) for n, chance in exact.snap_at_size.items())
    assert agrees(rough.no_snap, exact.no_snap)
    assert agrees(rough.expected_size, exact.expected_size)


def test_a_large_deck_is_refused_when_only_exact_will_do():
    with pytest.raises(OverBudget):
        SnapFirstPile(4, deck=Deck(shapes=12)).answer(exact=True)
