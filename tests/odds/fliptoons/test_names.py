import pytest

from odds import OddsError
from odds.fliptoons import Context, MarketPosition, Position, score
from odds.fliptoons.cards import starter_deck
from odds.fliptoons.names import read_cards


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


@pytest.mark.parametrize("typed", ["(sheep)", "[sheep]", "{Sheep}", "( sheep )", "?", "[?]"])
def test_any_brackets_mark_a_face_down_card(typed):
    assert score(Position(grid=f"bee {typed} snail")).fame == 3


@pytest.mark.parametrize("grid", ["(bee, snail, dog)", "[bee snail]", "(ostrich+bee)", "bee?"])
def test_unclear_brackets_are_refused(grid):
    with pytest.raises(OddsError, match="face-down"):
        Position(grid=grid)


@pytest.mark.parametrize(
    ("given", "season"),
    [
        ({"market": "rat hen"}, 2),
        ({"market": "rat hen", "face_up": "starter", "free_dismiss": "starter"}, 2),
        ({"market": "", "grid": "spider mosquito"}, 2),
        ({"market": "rat dog"}, 1),
        ({"market": "rat hen", "face_up": "bee"}, 1),
        ({"market": "rat hen", "context": Context(seasons=[1, 2])}, 1),
    ],
)
def test_a_bare_starter_is_of_the_season_on_the_table(given, season):
    assert MarketPosition("starter", fame=3, **given).deck == starter_deck(season)
