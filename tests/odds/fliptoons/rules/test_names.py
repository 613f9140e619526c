import pytest

from odds import OddsError
from odds.fliptoons import Context, Position
from odds.fliptoons.rules.cards import starter_deck
from odds.fliptoons.rules.names import read_cards


@pytest.mark.parametrize(
    "typed",
    [
        "Dog DOG butterfly",
        "2 dogs, 1 Butterfly",
        "dogs ×2; butterflies",
        "dog x 2 butter fly",
        "2x dog + butterfly",
        "2 x dogs and butterfly",
        "dog: 2\r\nbutterfly: 1\r\n",
        ["2 Dogs", " Butterfly "],
        {"Dogs": 2, "butterflies": 1, "cow": 0},
    ],
)
def test_names_as_people_type_them(typed):
    assert read_cards(typed, "deck") == {"dog": 2, "butterfly": 1}


@pytest.mark.parametrize("typed", ["dog 2", "dog 2 cow 1", "-2 dogs", "1.5 dogs", "500 dogs", "2"])
def test_unclear_counts_are_refused(typed):
    with pytest.raises(OddsError):
        read_cards(typed, "deck")


@pytest.mark.parametrize(
    ("deck", "context", "expected"),
    [
        ("Starter deck", {}, starter_deck()),
        ({"starter": 1, "goat": 2}, {}, starter_deck() + {"goat": 2}),
        ("starter", {"solo": True}, starter_deck(solo=True)),
        ("solo starter", {}, starter_deck(solo=True)),
        ("starter", {"seasons": [2]}, starter_deck(2)),
        ("Season 2 starter", {}, starter_deck(2)),
        (["starter", "rat"], {}, starter_deck(2) + {"rat": 1}),
        (["season 1 starter", "rat"], {}, starter_deck() + {"rat": 1}),
    ],
)
def test_starter(deck, context, expected):
    assert Position(deck, context=Context(**context)).deck == expected
