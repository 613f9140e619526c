"""The 108 cards of With a Vengeance, and the names that people give them."""

from functools import cache

from odds.cards import Cards
from odds.reading.card_names import CardReader
from odds.reading.words import NUMBER_WORDS
from odds.table.cards import MOST_DECKS, Card

ZERO, UNLUCKY_7, LUCKY_13 = "zero", "unlucky_7", "lucky_13"
NUMBER_VALUES = {**{str(n): n for n in range(1, 14)}, ZERO: 0, UNLUCKY_7: 7, LUCKY_13: 13}
MINUS_POINTS = {f"-{points}": points for points in (2, 4, 6, 8, 10)}
DIV_2 = "div_2"
MODIFIERS = (*MINUS_POINTS, DIV_2)
HELD_CARDS = (*NUMBER_VALUES, *MODIFIERS)
JUST_ONE_MORE, FLIP_FOUR, DISCARD, SWAP, STEAL = ACTIONS = (
    "just_one_more",
    "flip_four",
    "discard",
    "swap",
    "steal",
)

FLIP_FOUR_DRAWS = 4


def _number(number: int) -> Card:
    copies = number - 1 if number in (7, 13) else number  # A special takes one place.
    effect = f"Adds {number} and counts toward seven numbers. A second one busts the hand."
    return Card(str(number), str(number), "number", copies, effect, (NUMBER_WORDS[number],))


def _minus(card: str, points: int) -> Card:
    effect = f"Takes {points} off, after any halving."
    aliases = (f"minus{points}", f"minus {NUMBER_WORDS[points]}", f"subtract{points}")
    return Card(card, f"−{points}", "modifier", 1, effect, aliases)


CATALOGUE = (
    *map(_number, range(1, 14)),
    Card(
        ZERO,
        "The Zero",
        "number",
        1,
        "The hand scores 0 unless it makes a Flip 7, and an active holder must hit.",
        ("0", "the zero"),
    ),
    Card(
        UNLUCKY_7,
        "Unlucky 7",
        "number",
        1,
        "Clears every other card from the hand. It never busts, but a later 7 does.",
        ("unlucky seven", "u7"),
    ),
    Card(
        LUCKY_13,
        "Lucky 13",
        "number",
        1,
        "May share a hand with one other 13. Both score, and both count toward seven numbers.",
        ("lucky thirteen", "l13"),
    ),
    *(_minus(card, points) for card, points in MINUS_POINTS.items()),
    Card(
        DIV_2,
        "÷2",
        "modifier",
        1,
        "Halves the sum of the numbers, rounding down.",
        (
            "÷2",
            "/2",
            ":2",
            "half",
            "halve",
            "divide2",
            "divide by 2",
            "divide by two",
            "divided by 2",
        ),
    ),
    Card(
        JUST_ONE_MORE,
        "Just One More",
        "action",
        2,
        "Its target draws one card and must then stay.",
        ("jom", "one more", "just 1 more"),
    ),
    Card(
        FLIP_FOUR,
        "Flip Four",
        "action",
        2,
        "Its target draws four cards. Modifiers and actions among them wait until the end.",
        ("flip4", "f4"),
    ),
    Card(DISCARD, "Discard", "action", 2, "Its target loses a card that the drawer picks."),
    Card(SWAP, "Swap", "action", 2, "Its target exchanges two cards held by different players."),
    Card(STEAL, "Steal", "action", 2, "Its target takes a card from another player."),
)

_BASE_GAME = "+2 +4 +6 +8 +10 x2 2x freeze flip_three flip3 second_chance sc"
READER = CardReader(
    {card.id: card.aliases for card in CATALOGUE},
    hints={
        **dict.fromkeys(_BASE_GAME.split(), "it belongs to the base game, not With a Vengeance"),
        **{
            f"-{odd}": f"the minus cards are {', '.join(MINUS_POINTS)}"
            for odd in (0, 1, 3, 5, 7, 9, 11, 12, 13)
        },
        # As names, these would turn "lucky 13" into two cards.
        "lucky": f"write {LUCKY_13}",
        "unlucky": f"write {UNLUCKY_7}",
        "14": "the numbers run up to 13",
        **{f"m{points}": f"did you mean {card!r}?" for card, points in MINUS_POINTS.items()},
    },
    most_copies={card.id: card.copies * MOST_DECKS for card in CATALOGUE},
)

# Where speed matters, a card is its index in the catalogue: numbers, modifiers, and then actions.
IDS = READER.ids
NUMBER_CARDS, KEPT_CARDS = len(NUMBER_VALUES), len(HELD_CARDS)
ZERO_INDEX, UNLUCKY_7_INDEX, LUCKY_13_INDEX = map(IDS.index, (ZERO, UNLUCKY_7, LUCKY_13))
DIV_2_INDEX = IDS.index(DIV_2)
JUST_ONE_MORE_INDEX, FLIP_FOUR_INDEX, DISCARD_INDEX, SWAP_INDEX, STEAL_INDEX = map(
    IDS.index, ACTIONS
)


@cache
def full_deck(deck_count: int = 1) -> Cards:
    """Every card of one deck or of two."""
    return Cards({card.id: card.copies * deck_count for card in CATALOGUE})
