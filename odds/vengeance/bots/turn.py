"""What With a Vengeance shows a bot in Python, or an outside program."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from odds.cards import Cards
from odds.errors import OddsError
from odds.table.house_rules import PRINTED, HouseRules
from odds.table.referee import codes
from odds.vengeance.position import Position
from odds.vengeance.rules.cards import READER
from odds.vengeance.rules.rulebook import RULEBOOK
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
    reshuffled: bool = False
    rules: HouseRules = PRINTED
    record: dict[str, Any] | None = field(default=None, repr=False, compare=False)

    def hand_position(self) -> Position:
        """My round as its own problem, which is what `analyze` takes."""
        if self.targets or self.picks:
            raise OddsError("position", "this turn is to play a card, which game.advise values")
        discards = Cards() if self.reshuffled else self.discards  # One reshuffle a round (R8).
        is_alone = sum(seat.status in ("active", "stayed") for seat in self.players) == 1
        deck = RULEBOOK.deck(self.deck_count, self.rules)
        return Position(
            self.hand,
            table=deck - self.hand - self.draw_pile - discards,
            discards=discards,
            draw_pile=self.draw_pile,
            deck_count=self.deck_count,
            actions="self" if is_alone else "give_away",
            rules=self.rules,
            brutal=self.brutal,
        )


def seen_seats(game: np.void) -> tuple[Seen, ...]:
    seats = game["seats"][: game["players"]][["total", "hand", "status", "score"]].tolist()
    return tuple(
        Seen(total, READER.as_cards(bytes(hand)), codes.STATUSES[status], score)
        for total, hand, status, score in seats
    )
