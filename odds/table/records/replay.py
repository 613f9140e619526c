"""Follows a record through its edition's referee."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import groupby
from typing import Any, cast

import numpy as np

from odds.answer import Answer
from odds.checkpoints import checkpoint
from odds.errors import IllegalMove, OddsError, within
from odds.method import Method
from odds.play.claims import check_round_count, check_scores
from odds.play.game import AWAITED, Awaited, sole_winner
from odds.play.records import Next, in_move
from odds.table.edition import Edition
from odds.table.player import HIGHEST_TOTAL
from odds.table.records.corrections import correct
from odds.table.records.moves import Correction, Move, spellings
from odds.table.records.record import Opening, read_record, record_data
from odds.table.records.refusals import outlook, refusal
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.referee.events import Event
from odds.table.referee.referee import Referee, action_card, legal_moves
from odds.table.table import Table

_TOTALS = range(-HIGHEST_TOTAL, HIGHEST_TOTAL + 1)


@dataclass(frozen=True, slots=True)
class Replay(Answer):
    """A game so far. `rounds` has what each seat banked, or None where it was not in the game.

    Once it is over, `next` is None and `winners` has who won. `winner` is None unless that is one
    seat. `record` is the record in its clean form, which claims no `rounds`, so that moves can be
    added to it.
    """

    rounds: tuple[tuple[int | None, ...], ...]
    totals: tuple[int, ...]
    winner: int | None
    winners: tuple[int, ...]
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
    opening, _, _ = follow_record(edition, record)
    referee = _begin(edition, opening)
    states = [referee.state.copy()]
    for move in opening.moves:
        checkpoint()
        _follow(referee, [move], [])
        states.append(referee.state.copy())
    return states, opening.moves


def follow_record(edition: Edition, record: object) -> tuple[Opening, Referee, list[object]]:
    """The record as it was read, the referee after its last move, and its moves in clean form."""
    opening = read_record(record, edition)
    referee, claimed = _begin(edition, opening), opening.claimed
    clean: list[object] = []
    fault = opening.unread
    try:
        _follow(referee, opening.moves, clean)
    except OddsError as error:
        fault = error
    played = () if claimed is None else referee.banked()
    check_scores(claimed or (), played, partial(_hand_banked, edition, opening))
    if fault:
        raise in_move(len(clean), fault).knowing(**_facts(referee))
    check_round_count(claimed or (), played, partial(outlook, referee))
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
        winner=sole_winner(referee.winners),
        winners=referee.winners,
        table=table,
        next=_next(referee),
        record=record_data(edition, opening.table, clean, has_start=opening.has_start),
        _referee=referee,
        warnings=opening.warnings,
    )


def _begin(edition: Edition, opening: Opening) -> Referee:
    return _begun(edition, opening.table, bool(opening.moves or opening.unread)).copy()


@lru_cache(maxsize=256)
def _begun(edition: Edition, table: Table, has_moves: bool) -> Referee:
    with within("start"):
        referee = Referee(edition, table)
    referee.begin(has_moves=has_moves)
    return referee


def _follow(referee: Referee, moves: list[Move], clean: list[object]) -> None:
    """Each move that is made is added to `clean`, in its clean form."""
    spelled = spellings(referee.edition.reader)
    for kind, run in groupby(moves, type):
        if kind is int:
            plain = cast(list[int], list(run))
            followed = referee.follow(np.array(plain, np.int64))
            clean += map(spelled.get, plain[:followed])
            if followed < len(plain):
                raise IllegalMove("", refusal(referee, plain[followed]))
        else:
            for correction in cast(Iterator[Correction], run):
                checkpoint()
                clean.append(correct(referee, correction))


def _facts(referee: Referee) -> dict[str, object]:
    """Where a refused move came, and what was legal there."""
    if (due := _next(referee)) is None:
        return {"legal": ()}
    return {"round": int(referee.game["rounds"]) + 1, "seat": due.seat, "legal": due.legal}


def _hand_banked(
    edition: Edition, opening: Opening, number: int, seat: int
) -> tuple[tuple[str, ...], str] | None:
    """A seat's cards as a round ended. None if a correction ended it, or the seat was absent."""
    referee, moves = _begin(edition, opening), opening.moves
    while len(moves) > 1:  # Halve them, down to the one that ends the round.
        trial, half = referee.copy(), len(moves) // 2
        with suppress(OddsError):  # A move of a later round.
            _follow(trial, moves[:half], [])
        is_over = trial.game["rounds"] >= number
        referee, moves = (referee, moves[:half]) if is_over else (trial, moves[half:])
    if referee.game["rounds"] >= number or not isinstance(last := moves[0], int):
        return None
    me = edition.after(referee.state, last)[0]["seats"][seat]
    if not (hand := tuple(edition.cards(me["hand"]).elements())):
        return None
    status = {codes.BUSTED: " (a bust)", codes.FLIPPED_7: " (a Flip 7)"}.get(me["status"], "")
    return hand, f" with {' '.join(hand)}{status}"


def awaited(referee: Referee) -> Awaited | None:
    awaits = referee.awaits
    return None if awaits == codes.NOTHING else AWAITED[min(awaits, codes.TARGET)]


def _next(referee: Referee) -> Next | None:
    """A `choice` is between a card and a stay, as in a record."""
    if not (awaits := awaited(referee)):
        return None
    legal = tuple(spellings(referee.edition.reader)[move] for move in legal_moves(referee.state))
    return Next(referee.seat, awaits, legal, action_card(referee.edition, referee.game))
