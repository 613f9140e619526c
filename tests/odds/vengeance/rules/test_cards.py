"""The deck, and the names of its cards."""

import pytest

from odds.vengeance.rules.cards import ACTIONS, MODIFIERS, NUMBER_VALUES, READER, full_deck


def test_the_deck():
    deck = full_deck()
    groups = (NUMBER_VALUES, MODIFIERS, ACTIONS)
    assert [sum(deck[card] for card in group) for group in groups] == [92, 6, 10]
    for value in range(1, 14):
        assert sum(deck[card] for card, worth in NUMBER_VALUES.items() if worth == value) == value
    assert (deck["7"], deck["13"], full_deck(2).size) == (6, 12, 216)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Lucky 13, Unlucky 7; The Zero", "lucky_13 unlucky_7 zero"),
        ("lucky 13 13 unlucky 7", "lucky_13 13 unlucky_7"),
        ("÷2 −4 minus 6 0", "div_2 -4 -6 zero"),
        ("Just One More flip 4 4 /2", "just_one_more flip_four 4 div_2"),
        ([-10, 1, "FlipFour"], "-10 1 flip_four"),
    ],
)
def test_cards_as_people_type_them(text, cards):
    assert READER.sequence(text, "hand") == cards.split()
