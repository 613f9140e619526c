"""Follows a record through its edition's referee."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Generic, Literal

import numpy as np

from odds.answer import Answer
from odds.errors import IllegalMove, OddsError, within
from odds.method import Method
from odds.table.records.corrections import correct
from odds.table.records.moves import Move, in_move, spellings
from odds.table.records.record import read_record, record_data
from odds.table.records.refusals import refusal
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.referee.referee import Event, Referee, Table
from odds.table.seating import HIGHEST_TOTAL

AWAITED = ("card", "choice", "target")
_TOTALS = range(-HIGHEST_TOTAL, HIGHEST_TOTAL + 1)


@dataclass(frozen=True, slots=True)
class Next:
    """The move that is awaited, and the `legal` ones as a record spells them.

    A `choice` is between a card and a stay. For a `target`, `card` is the one being played.
    """

    seat: int
    awaits: Literal["card", "choice", "target"]
    legal: tuple[str, ...]
    card: str | None


@dataclass(frozen=True, slots=True)
class Replay(Answer, Generic[Table]):
    """A game so far. `rounds` has what each seat banked, or None where it was not in the game.

    `winner` is None until the game is over, and `next` is None from then on. `record` is the
    record in its clean form.
    """

    rounds: tuple[tuple[int | None, ...], ...]
    totals: tuple[int, ...]
    winner: int | None
    table: Table
    next: Next | None
    record: dict[str, Any] = field(repr=False, hash=False)
    _referee: Referee[Table] = field(repr=False, compare=False)
    method: Method = field(default=Method("exact"))
    warnings: tuple[str, ...] = field(default=(), compare=False)

    main_table = "rounds"

    @property
    def events(self) -> tuple[Event, ...]:
        """All that happened, the unwritten steps too."""
        return self._referee.events()


def snapshot(game: Replay[Any]) -> bytes:
    """The referee's state, which says more than the table."""
    return game._referee.state.tobytes()


def states_along(kind: type[Referee[Any]], record: object) -> tuple[list[GameState], list[Move]]:
    """The state before each move of a legal record and after the last, and the moves."""
    opening = read_record(record, kind)
    referee = kind(opening.table)
    referee.begin(has_moves=bool(opening.moves))
    states = [referee.state.copy()]
    for move in opening.moves:
        _follow(referee, [move])
        states.append(referee.state.copy())
    return states, opening.moves


def replay_with(kind: type[Referee[Table]], record: object) -> Replay[Table]:
    with within("record"):
        opening = read_record(record, kind)
        with within("start"):
            referee = kind(opening.table)
        referee.begin(has_moves=bool(opening.moves))
        clean = _follow(referee, opening.moves)
        if (total := max(referee.game["seats"]["total"].tolist(), key=abs)) not in _TOTALS:
            raise OddsError("moves", f"lead to a total of {total}; the limit is {HIGHEST_TOTAL}")
        table = referee.table()
    is_over = referee.awaits == codes.NOTHING
    return Replay(
        rounds=referee.banked(),
        totals=tuple(player.total for player in table.players),
        winner=referee.seat if is_over else None,
        table=table,
        next=None if is_over else _next(referee),
        record=record_data(kind.edition, opening.table, clean, has_start=opening.has_start),
        _referee=referee,
        warnings=opening.warnings,
    )


def _follow(referee: Referee[Any], moves: list[Move]) -> list[Any]:
    """The moves in their clean form."""
    clean: list[Any] = []
    spelled = spellings(referee.reader)
    try:
        for are_plain, group in groupby(moves, lambda move: isinstance(move, int)):
            run: list[Any] = list(group)
            if not are_plain:
                for correction in run:
                    clean.append(correct(referee, correction))
                continue
            followed = referee.follow(np.array(run, np.int64))
            clean += map(spelled.get, run[:followed])
            if followed < len(run):
                raise IllegalMove("", refusal(referee, run[followed]))
    except OddsError as error:
        raise in_move(len(clean), error) from None
    return clean


def _next(referee: Referee[Any]) -> Next:
    legal = tuple(spellings(referee.reader)[move] for move in referee.legal())
    awaits: Any = AWAITED[min(referee.awaits, codes.TARGET)]
    return Next(referee.seat, awaits, legal, referee.action_card)
