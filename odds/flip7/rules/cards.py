"""The 94 cards of Flip 7, and the names that people give them."""

from odds.cards import Cards
from odds.reading.card_names import CardReader
from odds.reading.words import NUMBER_WORDS
from odds.table.cards import MOST_DECKS, Card

NUMBERS = tuple(str(number) for number in range(13))
PLUS_POINTS = {f"+{points}": points for points in (2, 4, 6, 8, 10)}
X2 = "x2"
MODIFIERS = (*PLUS_POINTS, X2)
FREEZE, FLIP_THREE, SECOND_CHANCE = ACTIONS = ("freeze", "flip_three", "second_chance")

FLIP_THREE_DRAWS = 3


def _number(number: int) -> Card:
    effect = f"Adds {number} and counts toward seven numbers. A second one busts the hand."
    return Card(str(number), str(number), "number", max(1, number), effect, (NUMBER_WORDS[number],))


def _plus(card: str, points: int) -> Card:
    effect = f"Adds {points}, after any doubling."
    aliases = (f"plus{points}", f"plus {NUMBER_WORDS[points]}", f"add{points}", f"bonus{points}")
    return Card(card, card, "modifier", 1, effect, aliases)


_DOUBLING = (
    *("2x", "*2", "times2", "times two", "double"),
    *("multiply2", "multiply by 2", "mult2", "multiplier2", "x2 multiplier"),
)

CATALOGUE = (
    *map(_number, range(len(NUMBERS))),
    *(_plus(card, points) for card, points in PLUS_POINTS.items()),
    Card(X2, "×2", "modifier", 1, "Doubles the sum of the numbers.", _DOUBLING),
    Card(FREEZE, "Freeze", "action", 3, "Its target stays at once and keeps their score.", ("fz",)),
    Card(
        FLIP_THREE,
        "Flip Three",
        "action",
        3,
        "Its target draws three cards and may not stay in between.",
        ("flip3", "f3", "take3", "take three", "deal3", "deal three", "draw3", "draw three"),
    ),
    Card(
        SECOND_CHANCE,
        "Second Chance",
        "action",
        3,
        "Cancels one duplicate number, and is discarded with it. Nobody holds two.",
        ("sc", "2nd chance"),
    ),
)

_LETTER_HINT = "tools use this letter for different cards, so write {}"
_SEQUEL = "-2 -4 -6 -8 -10 div_2 ÷2 flip_four flip4 just_one_more steal swap lucky_13 unlucky_7"
READER = CardReader(
    {card.id: card.aliases for card in CATALOGUE},
    hints={
        "t": _LETTER_HINT.format("10, x2 or flip_three"),
        "s": _LETTER_HINT.format("second_chance or freeze"),
        "f": _LETTER_HINT.format("freeze or flip_three"),
        **{
            f"+{odd}": f"the plus cards are {', '.join(PLUS_POINTS)}"
            for odd in (0, 1, 3, 5, 7, 9, 11, 12)
        },
        **dict.fromkeys(("13", "thirteen"), "the numbers run from 0 to 12"),
        **dict.fromkeys(_SEQUEL.split(), "it belongs to With a Vengeance, not the base game"),
    },
    most_copies={card.id: card.copies * MOST_DECKS for card in CATALOGUE},
)

# Where speed matters, a card is its index in the catalogue. A number card's index is its number.
IDS = READER.ids
NUMBER_CARDS = len(NUMBERS)
X2_INDEX, FREEZE_INDEX, FLIP_THREE_INDEX, SECOND_CHANCE_INDEX = map(IDS.index, (X2, *ACTIONS))
PLUS_BY_INDEX = tuple(PLUS_POINTS.get(card, 0) for card in IDS)

_DECKS = [Cards({card.id: card.copies * n for card in CATALOGUE}) for n in range(MOST_DECKS + 1)]


def full_deck(deck_count: int = 1) -> Cards:
    """Every card of one deck or of two."""
    return _DECKS[deck_count]


def most_forced_draws(deck_count: int = MOST_DECKS) -> int:
    """What one player owes who is given every Flip Three."""
    return FLIP_THREE_DRAWS * full_deck(deck_count)[FLIP_THREE]
