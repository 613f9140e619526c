"""The deck in use, and its catalogue. Its make-up is not published, so every question names it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TypeAlias

from odds.cards import Cards, CardsLike, check_copies
from odds.errors import OddsError, TooLarge, UnknownCard
from odds.method import Method
from odds.reading.card_names import LONGEST_TEXT, MOST_CARDS, CardReader
from odds.reading.inputs import set_fields, whole_number
from odds.zipdeck.cards import (
    ACTIVITY,
    GOLD,
    NUMBERS,
    SHAPES,
    Entry,
    by_kind,
    describe,
    reader,
    refuse_tally,
    shape_of,
)

LARGEST_DECK = 250
MOST_SHAPES = len(SHAPES)
MOST_SPECIAL_CARDS = 50
DEFAULT_COUNTS = {"shapes": 6, GOLD: 3, ACTIVITY: 7}

_SHAPE_IN_AN_ID = re.compile(rf"(?<!\w)[1-{NUMBERS[-1]}]-([a-z][a-z0-9]{{0,19}})(?![\w-])")
_PLACEHOLDERS = "The order of the colours is assumed, and every shape but the square is a guess."


@dataclass(frozen=True, slots=True, init=False)
class Deck:
    """Either every card, or how many `shapes`, `gold` and `activity` cards there are.

    A count that is left out is assumed, and answers say so. `cards` may name its own shapes.

    >>> Deck().cards.size, Deck(shapes=4, activity=0).cards.size
    (52, 31)
    >>> Deck("1-square 1-paw gold").cards
    Cards({'1-square': 1, '1-paw': 1, 'gold': 1})
    """

    cards: Cards
    assumed: tuple[str, ...]

    def __init__(
        self,
        cards: CardsLike | None = None,
        *,
        shapes: int | None = None,
        gold: int | None = None,
        activity: int | None = None,
    ) -> None:
        counts = {"shapes": shapes, GOLD: gold, ACTIVITY: activity}
        given = {name: count for name, count in counts.items() if count is not None}
        if cards is None:
            assumed = tuple(name for name in counts if name not in given)
            set_fields(self, cards=_of_counts(DEFAULT_COUNTS | given), assumed=assumed)
        elif given:
            detail = "give either deck, or shapes, gold and activity as counts, not both"
            raise OddsError(next(iter(given)), detail)
        else:
            set_fields(self, cards=_of_cards(cards), assumed=())

    @property
    def assumptions(self) -> tuple[str, ...]:
        """What an answer must say about the counts that were not given."""
        if not self.assumed:
            return ()
        shapes = DEFAULT_COUNTS["shapes"]
        parts = {
            "shapes": f"numbers 1 to {NUMBERS[-1]} once in each of {shapes} shapes",
            GOLD: f"{self.cards[GOLD]} Gold",
            ACTIVITY: f"{self.cards[ACTIVITY] or 'no'} Activity cards",
        }
        listed = ", ".join(parts[name] for name in self.assumed)
        return (
            f"The deck's make-up is not published, so this much is assumed: {listed}. "
            "Give deck, or shapes, gold and activity, to match yours.",
        )

    def assuming(self, **copies: int) -> "Deck":
        """This deck with other numbers of Gold or Activity cards, where those were not given."""
        changed = {card: count for card, count in copies.items() if card in self.assumed}
        deck = object.__new__(Deck)
        cards = self.reader().ordered({**self.cards, **changed})
        set_fields(deck, cards=cards, assumed=self.assumed)
        return deck

    def reader(self, *, bare_numbers: bool = False) -> CardReader:
        """Reads this deck's cards. Where shapes play no part, `bare_numbers` lets `3` be a card."""
        own_shapes = {shape_of(card) for card in self.cards} - {"", *SHAPES}
        return reader(tuple(sorted(own_shapes)), bare_numbers=bare_numbers)

    def read_seen(self, cards: CardsLike, *, bare_numbers: bool) -> Cards:
        """A row's order and a hand's size tell a count from a card, but nothing does in `seen`."""
        seen = self.reader(bare_numbers=bare_numbers).read(cards, "seen")
        if isinstance(cards, str):
            refuse_tally(cards, "seen", self.cards)
        return seen

    def unseen_kinds(self, places: Mapping[str, Cards]) -> Cards:
        """The numbers, Gold and Activities that are in none of `places`, which must all fit."""
        named = {
            field: Cards({card: count for card, count in cards.items() if shape_of(card)})
            for field, cards in places.items()
        }
        check_copies(self.cards, named)
        kinds = {field: by_kind(cards) for field, cards in places.items()}
        check_copies(by_kind(self.cards), kinds)
        return by_kind(self.cards) - sum(kinds.values(), Cards())


DeckLike: TypeAlias = Deck | CardsLike | None


def read_deck(deck: DeckLike) -> Deck:
    """A question's `deck`: a `Deck`, its cards, or None for the default."""
    return deck if isinstance(deck, Deck) else Deck(deck)


def _of_counts(counts: Mapping[str, int]) -> Cards:
    shapes = SHAPES[: whole_number(counts["shapes"], "shapes", 1, MOST_SHAPES)]
    cards = {f"{number}-{shape}": 1 for number in NUMBERS for shape in shapes}
    for card in (GOLD, ACTIVITY):
        cards[card] = whole_number(counts[card], card, 0, MOST_SPECIAL_CARDS)
    return Cards(cards)


def _of_cards(given: CardsLike) -> Cards:
    if isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping):
        given = list(given)
    cards = reader(_own_shapes(given)).read(given, "deck")
    if not cards:
        raise OddsError("deck", "has no cards; leave it out for the default deck")
    if cards.size > LARGEST_DECK:
        raise TooLarge("deck", f"at most {LARGEST_DECK} cards, not {cards.size}")
    _check_shapes({shape_of(card) for card in cards} - {""})
    return cards


def _own_shapes(cards: CardsLike) -> tuple[str, ...]:
    """The shapes that `cards` names besides the usual ones."""
    names = list(cards) if isinstance(cards, Mapping | list) else [cards]
    text = " ".join(name[:LONGEST_TEXT] for name in names[:MOST_CARDS] if isinstance(name, str))
    usual = {*SHAPES, *(f"{shape}s" for shape in SHAPES), GOLD, ACTIVITY}
    shapes = set(_SHAPE_IN_AN_ID.findall(text.casefold())) - usual
    if len(shapes) > MOST_SHAPES:
        raise TooLarge("deck", f"at most {MOST_SHAPES} shapes")
    return tuple(sorted(shapes))


def _check_shapes(shapes: set[str]) -> None:
    if len(shapes) > MOST_SHAPES:
        raise TooLarge("deck", f"at most {MOST_SHAPES} shapes")
    # A slip of the finger would otherwise become a new shape, and change the odds unnoticed.
    for shape in sorted(shapes.difference(SHAPES)):
        if close := get_close_matches(shape, shapes.intersection(SHAPES), n=1, cutoff=0.8):
            detail = f"has both {shape!r} and {close[0]!r} as shapes; did you mean {close[0]!r}?"
            raise UnknownCard("deck", detail)


@dataclass(frozen=True, slots=True)
class Catalogue:
    """Every kind of card in a deck."""

    method: Method
    cards: tuple[Entry, ...]


def catalogue(deck: Deck) -> Catalogue:
    """Describe the cards of `deck`."""
    entries = tuple(describe(card, copies) for card, copies in deck.cards.items())
    return Catalogue(Method("exact", (*deck.assumptions, _PLACEHOLDERS)), entries)
