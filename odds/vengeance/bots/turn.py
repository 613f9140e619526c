"""What With a Vengeance shows a bot in Python, or an outside program."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from odds.cards import Cards
from odds.table.referee import codes
from odds.vengeance.rules.cards import READER
from odds.vengeance.strategies.state import State


class Seen(NamedTuple):
    """A seat, as everyone sees it."""

    total: int
    hand: Cards
    status: codes.Status
    score: int


@dataclass(frozen=True, slots=True)
class Turn(State):
    """What a bot is shown: the `State` that `verify` shows it, and the table besides.

    `me` is its seat in `players`. With a card to play, that is `action_card`, and it chooses one
    of the seats in `targets` or one of the `picks`, such as `@2:11`. After a Flip 7 in Brutal Mode
    there are `targets` and no card. `record` is the game so far.
    """

    me: int
    players: tuple[Seen, ...]
    dealer: int
    draw_pile: Cards
    discards: Cards
    deck_count: int
    target: int
    brutal: bool
    action_card: str | None
    targets: tuple[int, ...]
    picks: tuple[str, ...]
    record: dict[str, Any] | None = field(default=None, repr=False, compare=False)


def seen_seats(game: np.void) -> tuple[Seen, ...]:
    seats = game["seats"][: game["players"]][["total", "hand", "status", "score"]].tolist()
    return tuple(
        Seen(total, READER.as_cards(bytes(hand)), codes.STATUSES[status], score)
        for total, hand, status, score in seats
    )
