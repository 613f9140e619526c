"""A deck's cards, described."""

from dataclasses import dataclass

from odds.method import Method
from odds.zipdeck.cards import ACTIVITY, COLOURS, GOLD, number_of, other_names, shape_of
from odds.zipdeck.deck import Deck

_NAMES = {GOLD: "Zip Gold", ACTIVITY: "Activity"}
_PLACEHOLDERS = "The order of the colours is assumed, and every shape but the square is a guess."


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


@dataclass(frozen=True, slots=True)
class Catalogue:
    """Every kind of card in a deck."""

    method: Method
    cards: tuple[Entry, ...]


def catalogue(deck: Deck) -> Catalogue:
    """Describe the cards of `deck`."""
    entries = tuple(_entry(card, copies) for card, copies in deck.cards.items())
    return Catalogue(Method("exact", (*deck.assumptions, _PLACEHOLDERS)), entries)


def _entry(card: str, copies: int) -> Entry:
    if card in _NAMES:
        return Entry(card, _NAMES[card], card, copies, other_names(card))
    number, shape = number_of(card), shape_of(card)
    name = f"{number} {shape.title()}"
    return Entry(
        card, name, "number", copies, other_names(card), number, COLOURS[number - 1], shape
    )
