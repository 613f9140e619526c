"""A Market turn under way, as small immutable values."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from odds.cards import Cards
from odds.fliptoons.grid import Spot
from odds.fliptoons.names import READER

ACTIONS = 2
SMALLEST_DECK = 3

Pile: TypeAlias = tuple[str, ...]  # Sorted, so that equal piles compare equal.
Market: TypeAlias = tuple[str | None, ...]  # In price order, with None for a gap.
Destination: TypeAlias = Literal["deck", "toon_deck", "opponent"]


class Shown(NamedTuple):
    """A face-up card. `number` counts in reading order; `spot` is None where it is not known."""

    id: str
    spot: Spot | None = None
    number: int = 0


class Move(NamedTuple):
    """One step of a turn. It uses an action unless `by` names the effect that grants it.

    `take` is a hire from a dismissed pile, which is `seat`'s if that is known. `give` sends a
    pig `to` a deck. `redraw` is a horse's.
    """

    action: Literal["hire", "dismiss", "take", "give", "redraw"]
    card: str
    cost: int = 0
    by: str | None = None
    spot: Spot | None = None
    to: Destination | None = None
    seat: int | None = None


class Stage(NamedTuple):
    """All that the rest of a turn depends on. `deck` includes the cards of the grid."""

    deck: Pile
    grid: tuple[Shown, ...]
    market: Market
    fame: int
    actions: int = ACTIONS
    dismissed: Pile = ()
    rival_piles: tuple[tuple[int | None, str], ...] = ()  # Each card with its owner's seat.
    must_dismiss: Pile = ()  # One of these goes first, for free.
    victims: tuple[Shown, ...] = ()  # An alligator's choices, where no spots are known.
    due: tuple[Shown, ...] = ()  # Cards whose effects happen next, in this order.
    given: Move | None = None  # How the pig left.
    resets: Pile = ()  # The hires that turned a Big Button face up.
    redrawn: tuple[int, ...] = ()  # The positions that a horse is replacing.
    awaits_cards: bool = False  # The market has changed in a way that is not known yet.
    closed: bool = False  # The actions are over, and only after-market effects remain.


@dataclass(frozen=True, slots=True)
class Rules:
    """What stays the same through a turn.

    `rivals` has the seats that can be given a pig, or None for any opponent. `market_waits`
    says that no one else touches the market before the after-market effects.
    """

    prices: tuple[int, ...]
    smallest_deck: int = SMALLEST_DECK
    rivals: tuple[int | None, ...] = ()
    market_waits: bool = True
    most_redraws: int = 0


def pile_of(cards: Cards) -> Pile:
    return tuple(sorted(cards.elements()))


def cards_of(pile: Iterable[str | None]) -> Cards:
    """The cards of a pile or a market, in display order."""
    return READER.ordered(Counter(card for card in pile if card))


def with_card(pile: Pile, card: str) -> Pile:
    return tuple(sorted((*pile, card)))


def without_card(pile: Pile, card: str) -> Pile:
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]
