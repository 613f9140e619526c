import pytest

from odds.cards import Cards
from odds.errors import OddsError
from odds.fliptoons import Context, MarketPosition
from odds.fliptoons.rules.cards import starter_deck


@pytest.mark.parametrize(
    "market",
    ["Eagle - goats", "eagle, null, GOAT", ["eagle", None, "goat"], ["eagle", "", "goat", "gap"]],
)
def test_a_market_can_be_typed_many_ways(market):
    read = MarketPosition("starter", fame=0, market=market).market
    assert read == ("eagle", None, "goat", None, None)


def test_starter_means_the_decks_own_season_in_face_up():
    position = MarketPosition("starter rat", face_up="starter", fame=0, market=[])
    assert position.face_up == position.deck - Cards({"rat": 1})


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"market": "bee"}, "market"),
        ({"market": "cow cow"}, "market"),
        ({"market": "eagle,,goat"}, "market"),
        ({"market": {"eagle": 1}}, "market"),
        ({"market": "eagle eagle dog dog dog dog"}, "market"),
        ({"grid": "lion"}, "grid"),
        ({"face_up": "2 bees"}, "face_up"),
        ({"grid": "bee", "face_up": "bee"}, "face_up"),
        ({"face_up": "bee", "free_dismiss": "snail"}, "free_dismiss"),
        ({"pending": "bee"}, "pending"),
        ({"pending": "butterfly"}, "pending"),
        ({"smallest_deck": 2}, "smallest_deck"),
        ({"actions_left": 5}, "actions_left"),
    ],
)
def test_impossible_positions_name_their_field(given, field):
    with pytest.raises(OddsError) as raised:
        MarketPosition("starter", **{"fame": 5, "market": "eagle", **given})
    assert raised.value.field == field


@pytest.mark.parametrize(
    ("given", "season"),
    [
        ({"market": "rat hen"}, 2),
        ({"market": "rat hen", "face_up": "starter", "free_dismiss": "starter"}, 2),
        ({"market": [], "grid": "spider mosquito"}, 2),
        ({"market": "rat dog"}, 1),
        ({"market": "rat hen", "face_up": "bee"}, 1),
        ({"market": "rat hen", "context": Context(seasons=[1, 2])}, 1),
    ],
)
def test_a_bare_starter_is_of_the_season_on_the_table(given, season):
    assert MarketPosition("starter", fame=3, **given).deck == starter_deck(season)
