"""All that `odds.table` knows of an edition. Each declares its own in `game/edition.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Protocol

import numpy as np

from odds.cards import Cards
from odds.kernels.compiled import Bytes
from odds.play.records import Id
from odds.reading.card_names import CardReader
from odds.stopping.features import Vocabulary
from odds.stopping.named import Named
from odds.table.arena.loop import Bot
from odds.table.cards import Card
from odds.table.kernels import Kernels
from odds.table.player import Player
from odds.table.referee.codes import KINDS, GameState
from odds.table.referee.events import Event
from odds.table.table import Table
from odds.table.winning.evaluation import Evaluation


class LastHandSolver(Protocol):
    def __call__(
        self, state: GameState, playoff: Callable[[int], Sequence[float]], *, fractions: bool
    ) -> Evaluation | None:
        """None unless the game hangs on one hand. `playoff` values the tie that a score makes."""


class SeenSeat(Protocol):
    @property
    def hand(self) -> Cards: ...


@dataclass(frozen=True, eq=False)
class Edition:
    name: str  # As a record's `game` has it.
    declared_at: str  # Other processes are sent just this.
    catalogue: tuple[Card, ...]
    reader: CardReader
    table_type: type[Table]
    kernels: Kernels

    # For the referee. An `np.void` is a `Game` record.
    hold: Callable[[GameState, int, Bytes], None]  # Gives a seat a hand in place of its own.
    resume: Callable[[GameState], None]  # Goes on from a state that was set by hand.
    player_at: Callable[[np.void, int, Id], Player]
    score_range: Callable[[np.void], tuple[int, int]]  # What a seat can bank in a round.
    why_illegal: Callable[[np.void, int, Event | None], str | None]  # A move, after the last event.
    set_aside_cards: Sequence[str]  # Those that wait while a seat makes forced draws.

    # For chances to win.
    network_file: Path
    last_live_status: int  # Seats of a later status neither choose nor lose cards.
    hits_for_points: Callable[[GameState], bool]  # The better move for this round's points.

    # For the arena.
    bots: Mapping[str, Bot]  # Those that are compiled.
    named: Mapping[str, Named]
    vocabulary: Vocabulary
    features: Sequence[str]  # In the order of `kernels.read_features`.
    turn_type: type  # The dataclass that a user's bot is shown.
    seen_seats: Callable[[np.void], Sequence[SeenSeat]]  # Its `players`.

    solve_last_hand: LastHandSolver | None = None
    carried_out_cards: Sequence[str] = ()  # Whoever is given one picks the cards that it moves.

    def __reduce__(self) -> tuple[Callable[[str], object], tuple[str]]:
        return resolve_name, (self.declared_at,)

    @property
    def player_type(self) -> type[Player]:
        return self.table_type.player_type

    def copies(self, cards: Mapping[str, int]) -> Bytes:
        """Cards as a state holds them: the copies of each, in the catalogue's order."""
        listed = self.reader.as_copies(cards)
        return np.array(listed + [0] * (KINDS - len(listed)), np.uint8)

    def cards(self, copies: Bytes) -> Cards:
        return self.reader.as_cards(copies.tolist())

    def after(self, state: GameState, move: int) -> GameState:
        later = state.copy()
        self.kernels.make_move(later, move)
        return later
