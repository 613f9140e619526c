"""A game of FlipToons to step through. docs/stepping.md is the manual."""

from collections.abc import Mapping, Sequence
from typing import Any, Self
from zlib import crc32

from odds import play
from odds.errors import OddsError, within
from odds.fliptoons.arena.lineup import moves_of, read_player
from odds.fliptoons.arena.turn import Turn, flip_position, turn_in
from odds.fliptoons.position import Position
from odds.fliptoons.records.record import follow_record
from odds.fliptoons.records.refusals import check_a_turn_is_awaited
from odds.fliptoons.records.table import GameTable, table_of
from odds.fliptoons.rules.referee.choices import Option
from odds.fliptoons.rules.referee.events import Event
from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.referee.state import STEPS
from odds.play.game import Awaited, RecordData


class Game(play.Game):
    """`players` is a count or a list of names. The other settings are those of a record.

    >>> game = Game(players=2, season=2, seed=1)
    >>> while game.awaits == "card":
    ...     _ = game.deal()
    >>> game.step, game.legal()[-1]
    ('turn', 'done')
    """

    def __init__(
        self,
        players: int | Sequence[str] | None = None,
        *,
        seed: int | None = None,
        season: int | str | None = None,
        difficulty: str | None = None,
        first_player: int | None = None,
        starters: Sequence[int] | None = None,
        unrecorded: bool | None = None,
        start: GameTable | Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(seed)
        settings = {"season": season, "difficulty": difficulty, "starters": starters}
        table = {"first_player": first_player, "unrecorded": unrecorded, "start": start}
        self._recorder = follow_record({"players": players, **settings, **table})

    @classmethod
    def from_record(cls, record: RecordData, *, seed: int | None = None) -> Self:
        game = object.__new__(cls)
        play.Game.__init__(game, seed)
        with within("record"):
            game._recorder = follow_record(record)
        return game

    def _part_from_original(self) -> None:
        self._recorder = self._recorder.copy()

    @property
    def _referee(self) -> Referee:
        return self._recorder.referee

    @property
    def players(self) -> int:
        return len(self._referee.seats)

    @property
    def step(self) -> str | None:
        """What the awaited move is for, such as `market`, `flip`, `turn` or `effect`."""
        return self._referee.due and self._referee.due.step

    @property
    def awaits(self) -> Awaited | None:
        return STEPS[step] if (step := self.step) else None

    @property
    def seat(self) -> int | None:
        """The round's first player deals to the market."""
        return self._referee.due and self._referee.due.seat

    @property
    def winner(self) -> int | None:
        return self._referee.winner

    @property
    def rounds(self) -> tuple[tuple[int | None, ...], ...]:
        return self._referee.rounds

    @property
    def table(self) -> GameTable:
        """The players, the market and the toon deck, as they stand."""
        return table_of(self._referee, self._recorder.ids)

    @property
    def record(self) -> dict[str, Any]:
        return self._recorder.record

    @property
    def events(self) -> tuple[Event, ...]:
        """All that happened, the steps that a record leaves unwritten too."""
        return tuple(self._referee.events)

    def legal(self) -> list[str]:
        return self._referee.legal()

    def options(self) -> list[Option]:
        """`legal` in parts, with each move's price. Empty where a card is awaited."""
        return self._referee.options()

    def _next_cards(self) -> Mapping[str, int]:
        return self._referee.next_cards()

    def apply(self, move: object) -> None:
        try:
            self._recorder.apply(move.move if isinstance(move, Option) else move)
        except OddsError:
            with within("move"):
                raise

    def turn(self) -> Turn:
        """What the awaited seat's bot is shown."""
        self._check_a_choice_is_awaited()
        return turn_in(self._recorder)

    def hand_position(self) -> Position:
        """The awaited seat's flip, the one under way or else its next, as `analyze` takes it."""
        return flip_position(self._referee)

    def ask(self, player: object) -> str:
        self._check_a_choice_is_awaited()
        entrant = read_player(player, "player")
        if len(legal := self.legal()) == 1:
            return legal[0]
        seed = crc32(repr(self._recorder.moves).encode())  # The same game gets the same answer.
        return moves_of(entrant.bot(seed), self._recorder)[0]

    def _check_a_choice_is_awaited(self) -> None:
        super()._check_a_choice_is_awaited()
        with within("game"):
            check_a_turn_is_awaited(self._referee)
