import pytest

from odds import zipdeck
from odds.errors import OddsError
from odds.zipdeck import Deck, HiLoCall, HiLoRow


def test_an_answer_says_which_counts_were_assumed():
    def assumed(deck):
        return [
            text for text in HiLoRow(deck=deck).answer().method.assumptions if "assumed" in text
        ]

    assert "6 shapes, 3 Gold, 7 Activity cards." in assumed(None)[0]
    assert "assumed: 3 Gold." in assumed(Deck(shapes=4, activity=2))[0]
    assert assumed(Deck(shapes=6, gold=3, activity=7)) == []
    assert assumed(Deck().cards) == []


@pytest.mark.parametrize(
    "row",
    [
        "3-square, activity, 7-star",
        "3 Square; ACT; 7 stars",
        "yellow square activity violet-star",
        "3square Activity 7_star",
        ["3 of squares", " Activity ", "7–Star"],
    ],
)
def test_cards_are_read_as_people_type_them(row):
    assert HiLoCall(row).row == ("3-square", "activity", "7-star")


def test_shapes_may_be_left_out_where_they_play_no_part():
    assert (
        HiLoCall("yellow 5", seen="zip").answer()
        == HiLoCall("3-star 5-heart", seen="gold").answer()
    )


def test_a_deck_may_name_its_own_shapes():
    question = HiLoCall("2 Paw", deck={"1-paw": 2, "2-PAW": 1, "3-bone": 1}, row_length=2)
    assert question.row == ("2-paw",)
    assert question.answer().best_call == "lower"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"cards": "1-star", "gold": 1}, "gold: give either deck, or"),
        ({"cards": {}}, "deck: has no cards"),
        ({"cards": "8-star"}, "deck: '8-star' is not a card"),
        ({"cards": "1-square 2-sqare"}, "did you mean 'square'"),
        ({"cards": {"1-star": 251}}, "at most 250 cards"),
        ({"cards": [f"1-s{n}" for n in range(13)]}, "at most 12 shapes"),
        ({"shapes": 0}, "shapes: must be a whole number from 1 to 12"),
        ({"activity": True}, "activity: must be a whole number"),
    ],
)
def test_bad_decks_are_refused(fields, message):
    with pytest.raises(OddsError, match=message):
        Deck(**fields)


def test_two_names_of_one_card_are_never_taken_for_two_cards():
    assert HiLoCall(seen="Zip Gold").seen == {"gold": 1}
    assert HiLoCall("yellow, 3").row == ("3", "3")
    with pytest.raises(OddsError, match="'yellow 3' may be one card or two"):
        HiLoCall("yellow 3")


WITH_SEEN = [
    lambda seen: HiLoCall("4", seen=seen),
    lambda seen: zipdeck.SnapNext("4", seen=seen),
    lambda seen: zipdeck.RainbowFinish("1 2 3 4 5 5 6", seen=seen),
]


@pytest.mark.parametrize("ask", WITH_SEEN)
@pytest.mark.parametrize(
    "seen", ["2 gold", "1 Gold", "gold 2", "2 gold 3 activity", "2 zip gold", "7 activity 3-star"]
)
def test_a_number_that_could_count_its_neighbour_is_refused(ask, seen):
    with pytest.raises(OddsError, match=r"two readings: the cards \d and \w+, or \w+ of [ga]"):
        ask(seen)


@pytest.mark.parametrize("ask", WITH_SEEN)
@pytest.mark.parametrize(
    ("seen", "cards"),
    [
        *((text, {"2": 1, "gold": 1}) for text in ("2, gold", [2, "gold"], "orange gold")),
        *((text, {"gold": 2}) for text in ("gold x2", "2 golds", "gold: 2", "gold gold")),
        ("5 2 gold", {"2": 1, "5": 1, "gold": 1}),
        ("5 gold", {"5": 1, "gold": 1}),  # The deck has three.
        ("2 star gold", {"2-star": 1, "gold": 1}),
    ],
)
def test_seen_cards_with_one_reading_are_read(ask, seen, cards):
    assert ask(seen).seen == cards
