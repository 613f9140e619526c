"""Splits a game's result into luck, a seat's own choices, and those of the others."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from odds.answer import Answer
from odds.checkpoints import checkpoint
from odds.kernels.compiled import Floats
from odds.method import Method
from odds.play.game import sole_winner
from odds.play.records import Id

MISTAKES_LISTED, LEAST_MISTAKE = 10, 0.002


class ValuedMove(NamedTuple):
    """A move of a record, and each seat's chance to win `before` it, with best play.

    For a choice, `best` is the best move, and `chosen` the chances once the choice is made but
    before any card that it brings.
    """

    round: int
    seat: int | None
    move: str | dict[str, object]
    before: Floats
    best: str | None = None
    chosen: Floats | None = None


@dataclass(frozen=True, slots=True)
class Step:
    """One move, numbered from 1, and each seat's chance to win after it.

    For a choice, `best` is the best move, and `cost` its value less that of the one made. `luck` is
    all other change in the seat's own chance. A correction has no seat.
    """

    number: int
    round: int
    seat: int | None
    move: str | dict[str, object]
    wins: tuple[float, ...]
    best: str | None
    cost: float | None
    luck: float | None


@dataclass(frozen=True, slots=True)
class Account:
    """`start + luck - cost + from_others` is `final`."""

    seat: int
    id: Id
    start: float
    luck: float
    cost: float
    from_others: float
    final: float


@dataclass(frozen=True, slots=True)
class GameReview(Answer):
    """`mistakes` are the moves that cost most, the worst first."""

    moves: tuple[Step, ...]
    players: tuple[Account, ...]
    mistakes: tuple[Step, ...]
    winner: int | None
    winners: tuple[int, ...]
    method: Method
    warnings: tuple[str, ...] = field(default=(), compare=False)

    main_table = "moves"


def review_of(
    moves: Sequence[ValuedMove],
    final: Floats,
    *,
    ids: Sequence[Id],
    winners: tuple[int, ...],
    method: Method,
    warnings: tuple[str, ...],
) -> GameReview:
    """`final` has each seat's chance after the last move."""
    chances, seats = [*(move.before for move in moves), final], len(ids)
    steps, (luck, cost, from_others) = [], np.zeros((3, seats))
    for number, (move, after) in enumerate(zip(moves, chances[1:], strict=True), 1):
        checkpoint()
        seat = move.seat
        by_choice = np.zeros(seats) if move.chosen is None else move.chosen - move.before
        lost = 0.0 if seat is None else max(0.0, -float(by_choice[seat]))
        if seat is not None:
            by_choice[seat] = -lost
            cost[seat] += lost
            from_others += by_choice * (np.arange(seats) != seat)
        by_luck = after - move.before - by_choice
        luck += by_luck
        steps.append(
            Step(
                number=number,
                round=move.round,
                seat=seat,
                move=move.move,
                wins=tuple(after.tolist()),
                best=move.best,
                cost=None if move.chosen is None else _tidy(lost),
                luck=None if seat is None else _tidy(by_luck[seat]),
            )
        )
    parts = chances[0], luck, cost, from_others, final
    accounts = (
        Account(seat, id, *(_tidy(part[seat]) for part in parts)) for seat, id in enumerate(ids)
    )
    worst = sorted(steps, key=lambda step: -(step.cost or 0))[:MISTAKES_LISTED]
    mistakes = tuple(step for step in worst if (step.cost or 0) >= LEAST_MISTAKE)
    result = sole_winner(winners), winners
    return GameReview(tuple(steps), tuple(accounts), mistakes, *result, method, warnings)


def _tidy(number: float) -> float:
    return round(float(number), 12) + 0.0
