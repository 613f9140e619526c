"""Splits a game's result into luck, a seat's own choices, and those of the others."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from math import inf
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

from odds.answer import Answer
from odds.checkpoints import checkpoint
from odds.intervals import student_margin
from odds.kernels.compiled import Floats
from odds.method import Estimate, Method
from odds.play.game import sole_winner
from odds.play.records import Id

MISTAKES_LISTED, LEAST_MISTAKE = 10, 0.002
MOST_MOVES = 10_000

Figure: TypeAlias = float | Estimate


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
    wins: tuple[Figure, ...]
    best: str | None
    cost: Figure | None
    luck: Figure | None


@dataclass(frozen=True, slots=True)
class Account:
    """`start + luck - cost + from_others` is `final`."""

    seat: int
    id: Id
    start: Figure
    luck: Figure
    cost: Figure
    from_others: Figure
    final: Figure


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
    mistakes = mistakes_among(steps)
    result = sole_winner(winners), winners
    return GameReview(tuple(steps), tuple(accounts), mistakes, *result, method, warnings)


def mistakes_among(steps: Sequence[Step]) -> tuple[Step, ...]:
    """A cost that sampling alone could explain is no mistake."""
    sure = (step for step in steps if not isinstance(step.cost, Estimate) or step.cost.low > 0)
    worst = sorted(sure, key=lambda step: -float(step.cost or 0))[:MISTAKES_LISTED]
    return tuple(step for step in worst if float(step.cost or 0) >= LEAST_MISTAKE)


_Row = TypeVar("_Row", Step, Account)
_LEAST = {"start": 0, "luck": -inf, "cost": 0, "from_others": -inf, "final": 0}


def with_intervals(review: GameReview, others: Sequence[GameReview], slack: float) -> GameReview:
    """`others` are the same review on other samples. Each interval is wider by `slack`.

    A figure that is 0 or 1 in all of them, such as a finished game's result, stays as it is.
    """
    student = student_margin(1, len(others) - 1)

    def figure(name: str, values: Sequence[float | None]) -> Figure | None:
        value, *rest = values
        if value is None or (value in (0, 1) and set(rest) == {value}):
            return value
        margin = student * float(np.array(rest).std(ddof=1)) + slack
        most = 1 if name in ("start", "final") else inf
        return Estimate(value, max(value - margin, _LEAST[name]), min(value + margin, most))

    def widened(rows: Sequence[_Row]) -> _Row:
        checkpoint()
        names = [name for name in _LEAST if hasattr(rows[0], name)]
        parts: dict[str, Any] = {
            name: figure(name, [getattr(row, name) for row in rows]) for name in names
        }
        if hasattr(rows[0], "wins"):
            wins = map(attrgetter("wins"), rows)
            parts["wins"] = tuple(map(chance, zip(*wins, strict=True)))
        return replace(rows[0], **parts)

    chance = cache(partial(figure, "final"))  # Most moves leave the chances as they were.
    every = review, *others
    steps = tuple(map(widened, zip(*(each.moves for each in every), strict=True)))
    accounts = tuple(map(widened, zip(*(each.players for each in every), strict=True)))
    return replace(review, moves=steps, players=accounts, mistakes=mistakes_among(steps))


def _tidy(number: float) -> float:
    return round(float(number), 12) + 0.0
