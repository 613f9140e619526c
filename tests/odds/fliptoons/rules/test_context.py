import pytest

from odds.fliptoons import Context
from odds.fliptoons.rules.names import read_cards


@pytest.mark.parametrize(
    ("deck", "context", "size"),
    [
        ("snake", {}, 52),
        ("snake", {"solo": True, "market": "dog", "seen": "2 goats", "opponents": ["cow"]}, 47),
        ("mongoose", {"dismissed": "rat"}, 51),
        ("mongoose bee", {}, 105),
        ("snake", {"seasons": [1, 2]}, 105),
        ("snake", {"toon_deck": {}}, 0),
    ],
)
def test_default_toon_deck(deck, context, size):
    assert Context(**context).toon_cards(read_cards(deck, "deck")).size == size


@pytest.mark.parametrize("market", ["- dog, gap, goat", [None, "dog", "-", "goat"]])
def test_a_contexts_market_may_have_gaps(market):
    assert Context(market=market).market == {"dog": 1, "goat": 1}
