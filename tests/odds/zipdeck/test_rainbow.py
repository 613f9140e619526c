from random import Random

import pytest

from odds.errors import ImpossiblePosition
from odds.zipdeck import RainbowFinish
from tests.reference import zipdeck as plain
from tests.reference.zipdeck_cases import small_deck


@pytest.mark.parametrize("seed", range(60))
def test_finishing_matches_the_reference(seed):
    random = Random(seed)
    held = random.randint(4, 7)
    hand = [f"{n}-star" for n in range(1, held + 1)]
    hand += random.choices(["activity", "1-circle"], k=7 - held)
    unseen = small_deck(random, random.randint(0, 9), numbers=range(min(held, 6), 8), gold=3)
    golds, turns = random.randint(0, 1), random.randint(0, 8)
    hidden = random.randint(0, min(3, sum(card != "gold" for card in unseen)))
    deck = [*hand, *unseen, *["gold"] * (golds + 1)]

    odds = RainbowFinish(
        hand, golds=golds, seen="gold", hidden=hidden, turns=turns, deck=deck
    ).answer()

    expected = plain.rainbow_finish(hand, golds, unseen, hidden, turns)
    assert (odds.by_rainbow, odds.by_gold, odds.finish) == (*expected, sum(expected))
    assert odds.missing == tuple(range(held + 1, 8))
    assert odds.outs == sum(plain.number(card) in odds.missing for card in unseen)


def test_two_gold_have_already_won():
    odds = RainbowFinish("1 1 2 2 3 3 4", golds=2, turns=0).answer()
    assert (odds.by_rainbow, odds.by_gold) == (0, 1)


def test_the_face_up_card_may_be_judged_before_the_discard():
    before = RainbowFinish("1 2 3 4 5 6 6 act", turns=3).answer()
    assert before == RainbowFinish("1 2 3 4 5 6 6", seen="act", turns=3).answer()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hand": "1 2 3"}, "hand: a hand has 7 cards"),
        ({"hand": "1 2 3 4 5 6 gold"}, "hand: Gold lies outside"),
        ({"golds": 1, "seen": {"gold": 3}}, "golds: 4 copies of gold"),
        ({"hidden": 43}, "hidden: 43 cards are hidden, but only 42"),
        ({"hand": "1 2 3 4 5 6 7", "golds": 2}, "golds: a rainbow or a second Gold"),
    ],
)
def test_impossible_positions_are_refused(fields, message):
    with pytest.raises(ImpossiblePosition, match=message):
        RainbowFinish(**{"hand": "1 2 3 4 5 6 6", **fields})
