"""What a question about one hand has in both editions: its options, and the notes on it."""

from typing import Any, Literal, Protocol, TypeAlias

from odds.cards import Cards
from odds.stopping.objective import Objective

Actions: TypeAlias = Literal["give_away", "self"]
ACTION_MODELS: tuple[Actions, ...] = ("give_away", "self")
INCLUDES = ("fractions", "outcomes", "next_card")

NO_FRACTIONS = (
    "Fractions for this position are past the work budget, so values are in floating point."
)
TOO_CLOSE = (
    "Hit and stay are too close to tell apart: the gap is within the error of a hit's value."
)


class HandPosition(Protocol):
    """Either edition's `Position`."""

    @property
    def hand(self) -> Cards: ...

    @property
    def objective(self) -> Objective: ...

    @property
    def can_stay(self) -> bool: ...


def no_cards_left(piles: Any, deck: Cards, *elsewhere: Cards) -> tuple[str, ...]:
    """Warn of a position or a table whose empty `draw_pile` leaves part of the deck nowhere."""
    if piles.draw_pile or piles.discards:
        return ()
    unlisted = deck.size - sum(cards.size for cards in (piles.table, *elsewhere))
    cause = f"draw_pile: no card is left to draw, and {unlisted} are listed nowhere"
    return (f"{cause}; give discards, or leave draw_pile out",) if unlisted > 0 else ()
