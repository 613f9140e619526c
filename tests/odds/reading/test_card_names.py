"""Cards as people type them, in every game: read rightly, or refused with the cause."""

import random

import pytest

from odds.errors import UnknownCard
from odds.flip7.rules.cards import READER as FLIP7
from odds.fliptoons.rules import names as fliptoons
from odds.vengeance.rules.cards import READER as VENGEANCE
from odds.zipdeck.cards import reader

ZIP = reader(bare_numbers=True)
READ = {
    "flip7": FLIP7.read,
    "vengeance": VENGEANCE.read,
    "zip": ZIP.read,
    "toons": fliptoons.read_cards,
}


@pytest.mark.parametrize(
    ("game", "typed", "cards"),
    [
        ("flip7", "Second Chance! FLIP THREE! freeze !", "freeze flip_three second_chance"),
        ("flip7", "12 Card", "12"),
        ("flip7", "1 2 card", "1 2"),
        ("flip7", "a 12 and the Second Chance card & 7.", "7 12 second_chance"),
        ("flip7", "7 plus_4 multiply_2", "7 +4 x2"),
        ("flip7", ["NUMBER_7", "modifier_x2", "action_freeze"], "7 x2 freeze"),
        ("flip7", "7 plus four times two", "7 +4 x2"),
        ("flip7", "7 plus 4", "7 +4"),
        ("flip7", "3, + 4", "3 +4"),
        ("flip7", "12 x2", "12 x2"),
        ("flip7", "three seven ten", "3 7 10"),
        ("flip7", "twelve 3", "3 12"),  # No deck has twelve 3s.
        ("flip7", "5 2 freeze", "2 5 freeze"),
        *(("flip7", text, "12 12 12") for text in ("12x3", "3×12", "12 * 3", "12: 3", ["12x3"])),
        *(("flip7", text, "12 12 12") for text in ("three 12s", "3 12's", "3 twelves")),
        ("flip7", "5 12x3 7", "5 7 12 12 12"),
        ("flip7", "Second Chance x3, 2 freezes", "freeze freeze" + " second_chance" * 3),
        ("vengeance", "Just One More! Lucky 13!", "lucky_13 just_one_more"),
        ("vengeance", "13x3, minus four, 12 ÷ 2", "12 13 13 13 -4 div_2"),
        ("vengeance", "zero 12 one more", "12 zero just_one_more"),
        ("zip", "Zip Gold! 3-square card", "3-square gold"),
        ("zip", "gold x2, two activity, three 7s", "7 7 7 gold gold activity activity"),
        ("toons", "a Dog! and two bees", "bee bee dog"),
        ("toons", "bee 2 dogs", "bee dog dog"),
        ("toons", "2 bee 2 dog", "bee bee dog dog"),
    ],
)
def test_what_has_one_reading_is_read(game, typed, cards):
    assert READ[game](typed, "discards").elements() == cards.split()


TWO_READINGS = [
    (FLIP7, "12 + 10 + 8", "12 +10 +8", "the cards 12 +10 +8, or the cards 12 10 8"),
    (FLIP7, "12 plus 10 plus 8", "12 +10 +8", "or the cards 12 10 8"),
    (FLIP7, "three 12", "3 12", "the cards 3 and 12, or three 12s"),
    (FLIP7, "5 Three 12", "5 3 12", "or three 12s"),
    (FLIP7, "three twelve", "3 12", "or three 12s"),
    (FLIP7, "two Freeze", "2 freeze", "or two of freeze"),
    (FLIP7, "3 SC, 12", "3 second_chance 12", "or three of second_chance"),
    (FLIP7, "3 twelve", "3 12", "or three 12s"),
    (FLIP7, "2 Second Chance", "2 second_chance", "or two of second_chance"),
    (FLIP7, "freeze 2, two 5s", "freeze 2 5 5", "or two of freeze"),
    (FLIP7, "12 x2, 11 x3", "12 x2 11 11 11", "or two 12s"),
    (FLIP7, "12x3 11 x2", "12 12 12 11 x2", "or two 11s"),
    (FLIP7, "12 add 10 add 8", "12 +10 +8", "or the cards 12 10 8"),
    (FLIP7, "2x 12", "x2 12", "or two 12s"),
    (FLIP7, "2 x 12", "x2 12", "or two 12s"),
    (FLIP7, "12 × 2", "12 x2", "or two 12s"),
    (FLIP7, "double 12", "x2 12", "or two 12s"),
    (FLIP7, "12 TWELVE", "12 12", "or one of 12"),
    (FLIP7, "12 (3)", "12 3", "a count or a sum"),
    (FLIP7, "12 (x2)", "12 x2", "a count or a sum"),
    (FLIP7, "1) 7 2) 4", "1 7 2 4", "or 7 alone"),
    (VENGEANCE, "12 - 10 – 8", "12 -10 -8", "or the cards 12 10 8"),
    (VENGEANCE, "12 / 2", "12 div_2", "or the cards 12 2"),
    (VENGEANCE, "- 4\n- 6\n", "-4 -6", "the card -4, or the card 4"),
    (VENGEANCE, "two 13", "2 13", "or two 13s"),
    (ZIP, "2 gold, 3 activity", "2 gold 3 activity", "or two of gold"),
]


@pytest.mark.parametrize(("game", "typed", "first", "words"), TWO_READINGS)
def test_two_readings_are_refused_and_spelled_out(game, typed, first, words):
    with pytest.raises(UnknownCard, match="two readings") as refusal:
        game.read(typed, "discards")
    assert words in refusal.value.detail
    cards, warnings, readings = game.spell(typed, "discards")
    assert cards == readings[0] == first.split()
    assert words in warnings[0]
    assert len(readings) > 1
    assert {card for reading in readings for card in reading} <= {*game.ids}


@pytest.mark.parametrize(
    ("spell", "typed", "others"),
    [
        (FLIP7.spell, "12 10 +8", ""),
        (FLIP7.spell, "SC, 12 + 10 + 8", "second_chance 12 10 8"),
        (FLIP7.spell, "5 three 12", "5 12 12 12"),
        (FLIP7.spell, "three 12, two 9", "12 12 12 2 9 | 12 12 12 9 9 | 3 12 9 9"),
        (FLIP7.spell, "12 TWELVE", "12"),
        (FLIP7.spell, "12 (3)", "12 12 12 | 12"),
        (FLIP7.spell, "12 10 (22)", "12 10"),
        (FLIP7.spell, "1) 7 2) 4", "7 4"),
        (VENGEANCE.spell, "- 4\n- 6\n", "4 6"),
        (VENGEANCE.spell, "12 / 2", "12 2"),
        (fliptoons.spell, "starter, bee 2 dog", "starter bee bee dog"),
    ],
)
def test_every_other_reading_is_listed(spell, typed, others):
    assert " | ".join(map(" ".join, spell(typed, "cards").readings[1:])) == others


@pytest.mark.parametrize("doubts", [3, 100])
def test_at_most_eight_readings_are_listed(doubts):
    assert len(FLIP7.spell("three 12, " * doubts, "cards").readings) == 8


@pytest.mark.parametrize(
    ("game", "typed"),
    [("zip", "2 red"), ("zip", "red 2, blue 3"), ("toons", "bee 2 dog"), ("toons", "dog 2x bee")],
)
def test_a_games_own_two_readings_are_refused(game, typed):
    with pytest.raises(UnknownCard, match="two readings"):
        READ[game](typed, "seen")


@pytest.mark.parametrize("typed", ["2x 12", "12 x 2", "double 12", "12 (x2)"])
def test_a_hand_holds_no_card_twice_so_x2_is_the_card(typed):
    assert FLIP7.for_hands.read(typed, "cards") == {"12": 1, "x2": 1}


def test_commas_may_part_the_cards_of_several_players():
    assert FLIP7.sequence("12 x2; freeze 2, 5", "table") == ["12", "x2", "freeze", "2", "5"]


def test_a_number_word_in_a_longer_hand_is_a_card():
    assert FLIP7.for_hands.read("three 7 10", "cards").elements() == ["3", "7", "10"]


@pytest.mark.parametrize("game", [FLIP7, VENGEANCE, ZIP])
def test_ids_with_spaces_or_commas_between_have_one_reading(game):
    choose = random.Random(0).choices
    for _ in range(300):
        ids = choose(game.ids[-22:], k=choose((2, 3, 6))[0])
        assert game.sequence(" ".join(ids), "seen") == game.sequence(", ".join(ids), "seen") == ids


@pytest.mark.parametrize(
    ("game", "typed", "ending"),
    [
        *(("flip7", text, 'as in {"12": 2}') for text in ("12x2", "2x12", "12s", "5 12 x3")),
        ("flip7", "4x5", 'as in {"5": 2}'),
        ("flip7", "12+11+9", "a card's sign next to its number"),
        ("flip7", "-4", "With a Vengeance, not the base game"),
        ("flip7", "frezee", "did you mean 'freeze'?"),
        *(("flip7", text, "is not a card") for text in ("p4", "12a", "3 cards", "1 card", "1. 7")),
        ("flip7", "modifier 4", "is not a card"),
        ("vengeance", "steal: 2", 'as in {"steal": 2}'),
        ("vengeance", "d2", "did you mean 'div_2'?"),
        ("vengeance", "m4", "did you mean '-4'?"),
        ("vengeance", "12 x2", "not With a Vengeance"),
        ("zip", "3-sqare", "did you mean '3-square'?"),
        ("zip", "8-square", "is not a card"),
        ("zip", "sqare", "is not a card"),
    ],
)
def test_a_hint_never_names_another_card(game, typed, ending):
    with pytest.raises(UnknownCard) as refusal:
        READ[game](typed, "discards")
    assert refusal.value.detail.endswith(ending)
