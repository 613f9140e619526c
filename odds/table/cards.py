"""The numbers that both editions' rules share, and a row of an edition's catalogue of cards."""

from dataclasses import dataclass
from typing import Literal

from odds.reading.inputs import whole_number

FLIP7_NUMBERS = 7
FLIP7_BONUS = 15  # As printed. A house rule may set another.
HIGHEST_BONUS = 100
TARGET = 200
MOST_DECKS = 2
MOST_PLAYERS_A_DECK = 18
MOST_PLAYERS = MOST_DECKS * MOST_PLAYERS_A_DECK


@dataclass(frozen=True, slots=True)
class Card:
    """One row of the catalogue. `copies` is for one deck."""

    id: str
    name: str
    kind: Literal["number", "modifier", "action"]
    copies: int
    effect: str
    aliases: tuple[str, ...] = ()


def read_deck_count(deck_count: object) -> int:
    return whole_number(deck_count, "deck_count", 1, MOST_DECKS)
