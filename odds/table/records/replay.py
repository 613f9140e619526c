"""Follows a record through its edition's referee."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, cast

import numpy as np

from odds.answer import Answer
from odds.checkpoints import checkpoint
from odds.errors import IllegalMove, OddsError, within
from odds.method import Method
from odds.play.game import AWAITED, Awaited
from odds.play.records import Next, in_move
from odds.table.edition import Edition
from odds.table.player import HIGHEST_TOTAL
from odds.table.records.corrections import correct
from odds.table.records.moves import Correction, Move, spellings
from odds.table.records.record import Opening, read_record, record_data
from odds.table.records.refusals import refusal
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.referee.events import Event
from odds.table.referee.referee import Referee, action_card, legal_moves
from odds.table.table import Table

_TOTALS = range(-HIGHEST_TOTAL, HIGHEST_TOTAL + 1)


@dataclass(frozen=True, slots=True)
class Replay(Answer):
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
    _referee: Referee = field(repr=False, compare=False)
    method: Method = field(default=Method("exact"))
    warnings: tuple[str, ...] = field(default=(), compare=False)

    main_table = "rounds"

    @property
    def events(self) -> tuple[Event, ...]:
        """All that happened, the unwritten steps too."""
        return self._referee.events()


def snapshot(game: Replay) -> bytes:
    """The referee's state, which says more than the table."""
    return game._referee.state.tobytes()


def states_along(edition: Edition, record: object) -> tuple[list[GameState], list[Move]]:
    """The state before each move of a legal record and after the last, and the moves."""
    opening = read_record(record, edition)
    referee = Referee(edition, opening.table)
    referee.begin(has_moves=bool(opening.moves))
    states = [referee.state.copy()]
    for move in opening.moves:
        checkpoint()
        _follow(referee, [move])
        states.append(referee.state.copy())
    return states, opening.moves


def follow_record(edition: Edition, record: object) -> tuple[Opening, Referee, list[object]]:
    """The record as it was read, the referee after its last move, and its moves in clean form."""
    opening = read_record(record, edition)
    with within("start"):
        referee = Referee(edition, opening.table)
    referee.begin(has_moves=bool(opening.moves))
    clean = _follow(referee, opening.moves)
    if (total := max(referee.game["seats"]["total"].tolist(), key=abs)) not in _TOTALS:
        raise OddsError("moves", f"lead to a total of {total}; the limit is {HIGHEST_TOTAL}")
    return opening, referee, clean


def replay_with(edition: Edition, record: object) -> Replay:
    with within("record"):
        opening, referee, clean = follow_record(edition, record)
        table = referee.table()
    return Replay(
        rounds=referee.banked(),
        totals=tuple(player.total for player in table.players),
        winner=None if awaited(referee) else referee.seat,
        table=table,
        next=_next(referee),
        record=record_data(edition, opening.table, clean, has_start=opening.has_start),
        _referee=referee,
        warnings=opening.warnings,
    )


def _follow(referee: Referee, moves: list[Move]) -> list[object]:
    """The moves in their clean form."""
    clean: list[object] = []
    spelled = spellings(referee.edition.reader)
    try:
        for are_plain, run in groupby(moves, lambda move: isinstance(move, int)):
            if are_plain:
                plain = cast(list[int], list(run))
                followed = referee.follow(np.array(plain, np.int64))
                clean += map(spelled.get, plain[:followed])
                if followed < len(plain):
                    raise IllegalMove("", refusal(referee, plain[followed]))
            else:
                for correction in cast(Iterator[Correction], run):
                    checkpoint()
                    clean.append(correct(referee, correction))
    except OddsError as error:
        raise in_move(len(clean), error) from None
    return clean


def awaited(referee: Referee) -> Awaited | None:
    awaits = referee.awaits
    return None if awaits == codes.NOTHING else AWAITED[min(awaits, codes.TARGET)]


def _next(referee: Referee) -> Next | None:
    """A `choice` is between a card and a stay, as in a record."""
    if not (awaits := awaited(referee)):
        return None
    legal = tuple(spellings(referee.edition.reader)[move] for move in legal_moves(referee.state))
    return Next(referee.seat, awaits, legal, action_card(referee.edition, referee.game))
