"""What Flip 7 shows a bot in Python, or an outside program."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from odds.cards import Cards
from odds.errors import OddsError
from odds.flip7.position import Position
from odds.flip7.rules.cards import NUMBER_CARDS, READER
from odds.flip7.rules.rulebook import RULEBOOK
from odds.flip7.seats import NOTHING_OWED, owed_by_seat
from odds.flip7.strategies.state import State
from odds.table.cards import MOST_DECKS
from odds.table.house_rules import PRINTED, HouseRules
from odds.table.referee.codes import BUSTED, KINDS, STATUSES, Status

_MOST_COPIES = np.where(np.arange(KINDS) < NUMBER_CARDS, 1, MOST_DECKS).astype(np.uint8)


class Seen(NamedTuple):
    """A seat, as everyone sees it."""

    total: int
    hand: Cards
    status: Status
    score: int
    forced_draws: int
    freeze_pending: bool


@dataclass(frozen=True, slots=True)
class Turn(State):
    """What a bot is shown: the `State` that `verify` shows it, and the table besides.

    `me` is its seat in `players`. When it has an action card to aim, that is `action_card` and the
    seats that may take it are `targets`; otherwise they are None and empty. `record` is the game
    so far.
    """

    me: int
    players: tuple[Seen, ...]
    dealer: int
    draw_pile: Cards
    discards: Cards
    deck_count: int
    target: int
    action_card: str | None
    targets: tuple[int, ...]
    reshuffled: bool = False
    rules: HouseRules = PRINTED
    record: dict[str, Any] | None = field(default=None, repr=False, compare=False)

    def hand_position(self) -> Position:
        """My round as its own problem, which is what `analyze` takes."""
        if self.targets:
            raise OddsError("position", "this turn is to play a card, which game.advise values")
        discards = Cards() if self.reshuffled else self.discards  # One reshuffle a round (R8).
        is_alone = sum(seat.status == "active" for seat in self.players) == 1
        deck = RULEBOOK.deck(self.deck_count, self.rules)
        return Position(
            self.hand,
            table=deck - self.hand - self.draw_pile - discards,
            discards=discards,
            draw_pile=self.draw_pile,
            deck_count=self.deck_count,
            actions="self" if is_alone else "give_away",
            rules=self.rules,
        )


def seen_seats(game: np.void) -> tuple[Seen, ...]:
    """A busted hand is without its duplicate."""
    seen, owing = [], owed_by_seat(game)
    seats = game["seats"][: game["players"]][["total", "hand", "status", "score"]].tolist()
    for seat, (total, hand, status, score) in enumerate(seats):
        copies = np.minimum(hand, _MOST_COPIES) if status == BUSTED else hand
        owed = owing.get(seat, NOTHING_OWED)
        seen.append(Seen(total, READER.as_cards(bytes(copies)), STATUSES[status], score, *owed))
    return tuple(seen)
