"""The Zip Deck's cards and their names."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from odds.cards import Cards
from odds.errors import UnknownCard
from odds.reading.card_names import CardReader, phrases_in
from odds.reading.two_readings import two_readings
from odds.reading.words import NUMBER_WORDS

GOLD = "gold"
ACTIVITY = "activity"
NUMBERS = range(1, 8)
COLOURS = ("red", "orange", "yellow", "green", "blue", "indigo", "violet")
# The publisher names only the square. The rest are placeholders.
SHAPES = (
    *("square", "circle", "triangle", "star", "heart", "diamond"),
    *("oval", "hexagon", "cross", "moon", "arrow", "ring"),
)

_NAMES = {GOLD: "Zip Gold", ACTIVITY: "Activity"}
_OTHER_NAMES = {GOLD: ("zip", "zip gold"), ACTIVITY: ("act",)}
_ZIP_GOLD = re.compile(r"\bzip\s{1,9}gold\b", re.IGNORECASE)
_COLOUR_AND_NUMBER = re.compile(
    "|".join(
        rf"\b{colour} {n}\b|\b({n}|{NUMBER_WORDS[n]}) {colour}\b"
        for n, colour in zip(NUMBERS, COLOURS, strict=True)
    ),
    re.IGNORECASE,
)
# Numbers are colours, so nobody who names a card by its number names the next by its colour.
# The other way round, it takes a tally to cast doubt: "red 2, blue 3".
_COUNT_AND_COLOUR = re.compile(
    rf"(?<![\w-])([1-7]) ({'|'.join(COLOURS)})\b(?![ -][a-z])"
    rf"|(?<![\w-])({'|'.join(COLOURS)}) ([1-7])(?=[,;\r\n]\s*(?:{'|'.join(COLOURS)}) \d\b)",
    re.IGNORECASE,
)


class _Reader(CardReader):
    """Knows the pairs of words that would otherwise be taken for two cards."""

    def sequence(self, cards: object, field: str) -> list[str]:
        if isinstance(cards, str):
            if both := _COLOUR_AND_NUMBER.search(cards):
                detail = "may be one card or two: give its colour or its number, or add a comma"
                raise UnknownCard(field, f"{both[0]!r} {detail}")
            if both := _COUNT_AND_COLOUR.search(cards):
                count, colour = both[1] or both[4], both[2] or both[3]
                pair, copies = f"the cards {count} and {colour}", f"{count} of that colour"
                advice = "add a comma, or repeat the colour for each copy"
                raise UnknownCard(field, two_readings(both[0], pair, copies, advice))
            cards = _ZIP_GOLD.sub(GOLD, cards)
        return super().sequence(cards, field)


def refuse_tally(text: str, field: str, deck: Cards) -> None:
    """Refuse `2 gold` and `gold 2 activity 3`, whose every bare number could count its neighbour.

    Not so in `5 2 gold`, or where the deck has fewer copies.
    """
    cards = reader(bare_numbers=True)
    for phrase in phrases_in(text):
        names = list(cards.names_in(phrase))
        for order in (1, -1):
            counted = [
                (count, name)
                for count, name in pairwise(names[::order])
                if count.isdecimal()
                and cards.find(name) in _NAMES
                and 0 < int(count) <= deck[cards.find(name)]
            ]
            if counted and len(counted) == sum(map(str.isdecimal, names)):
                count, name = counted[0]
                pair, copies = f"the cards {count} and {name}", f"{count} of {cards.find(name)}"
                advice = f"write '{count}, {name}' or '{name} x{count}'"
                typed = " ".join((count, name)[::order])
                raise UnknownCard(field, two_readings(typed, pair, copies, advice))


def number_of(card: str) -> int:
    """A card's number; 0 for Gold and Activities."""
    return 0 if card in _OTHER_NAMES else int(card[0])


def shape_of(card: str) -> str:
    """A card's shape; empty if it has none, or was named by its number alone."""
    return card[2:] if number_of(card) else ""


def kind_of(card: str) -> str:
    """What a card is where shapes play no part.

    >>> kind_of("7-square"), kind_of("gold")
    ('7', 'gold')
    """
    return card[0] if number_of(card) else card


def by_kind(cards: Cards) -> Cards:
    """The same cards without their shapes."""
    return Cards(Counter(map(kind_of, cards.elements())))


def other_names(card: str) -> tuple[str, ...]:
    """What else a card may be called."""
    if card in _OTHER_NAMES:
        return _OTHER_NAMES[card]
    number, shape = number_of(card), shape_of(card)
    colour = COLOURS[number - 1]
    if not shape:
        return (colour,)
    plural = (f"{number} {shape}s", f"{number} of {shape}s") if shape in SHAPES else ()
    return (f"{number} {shape}", f"{colour} {shape}", *plural)


@lru_cache(maxsize=64)
def reader(own_shapes: tuple[str, ...] = (), *, bare_numbers: bool = False) -> CardReader:
    """Reads cards of the usual shapes and `own_shapes`; with `bare_numbers`, also of none."""
    endings = [f"-{shape}" for shape in (*SHAPES, *own_shapes)]
    if bare_numbers:
        endings.append("")
    ids = [f"{number}{ending}" for number in NUMBERS for ending in endings]
    hints = {
        name: f"give its shape too, as in {number}-square"
        for number, colour in zip(NUMBERS, COLOURS, strict=True)
        for name in (str(number), colour)
    }
    return _Reader({card: other_names(card) for card in (*ids, GOLD, ACTIVITY)}, hints)


@dataclass(frozen=True, slots=True)
class Entry:
    """One kind of card. Only a Number has a number, a colour and a shape."""

    id: str
    name: str
    kind: str
    copies: int
    aliases: tuple[str, ...]
    number: int | None = None
    colour: str | None = None
    shape: str | None = None


def describe(card: str, copies: int) -> Entry:
    if card in _NAMES:
        return Entry(card, _NAMES[card], card, copies, other_names(card))
    number, shape = number_of(card), shape_of(card)
    name, colour = f"{number} {shape.title()}", COLOURS[number - 1]
    return Entry(card, name, "number", copies, other_names(card), number, colour, shape)
