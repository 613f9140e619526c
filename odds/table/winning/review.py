"""Splits a game's result into luck, a seat's own choices, and those of the others."""

from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from tqdm import tqdm

from odds.answer import Answer
from odds.checkpoints import checkpoint
from odds.errors import OddsError, TooLarge
from odds.kernels.compiled import Floats
from odds.method import Method
from odds.reading.inputs import switch
from odds.table.edition import Edition
from odds.table.player import Id
from odds.table.records.moves import Move, spellings
from odds.table.records.replay import replay_with, states_along
from odds.table.referee import codes
from odds.table.referee.codes import HIT, GameState
from odds.table.winning.choices import decide, value_options, value_with_best_play
from odds.table.winning.evaluation import Evaluation, method_of
from odds.table.winning.evaluator import EFFORT, Evaluator
from odds.table.winning.position import ALONE

MOST_MOVES = 10_000
FULL_EFFORT_MOVES = 120  # A longer game shares the effort of so many among its moves.
SOLVED_MOVES = 60  # From the end.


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
    method: Method
    warnings: tuple[str, ...] = field(default=(), compare=False)

    main_table = "moves"


_MISTAKES_LISTED, _LEAST_MISTAKE = 10, 0.002


@dataclass(frozen=True, slots=True)
class _Point:
    """A state's value. For a choice, also the best move and the value of the one that was made."""

    value: Evaluation
    best: int | None = None
    chosen: Evaluation | None = None


def _points(
    evaluator: Evaluator, states: list[GameState], moves: list[Move], progress: bool
) -> list[_Point]:
    """From the end backward, so that a move's value is the very one of the state that follows."""
    points = [_Point(value_with_best_play(evaluator, states[-1]))]
    hidden = None if switch(progress, "progress") else True  # None hides it when piped.
    earlier = list(zip(states, moves, strict=False))[::-1]
    for state, move in tqdm(earlier, unit="move", disable=hidden, leave=False):
        evaluator.may_solve, awaits = len(points) <= SOLVED_MOVES, state["awaits"][0]
        if awaits not in codes.CHOICES or not isinstance(move, int) or move == codes.SHUFFLE:
            points.append(_Point(value_with_best_play(evaluator, state)))
            continue
        made = HIT if move < codes.KINDS else move
        options = value_options(evaluator, state, {} if made == HIT else {made: points[-1].value})
        best, value = decide(evaluator.edition, state, options)
        points.append(_Point(value, best, options[made]))
    return points[::-1]


def review_with(edition: Edition, record: object, *, progress: bool) -> GameReview:
    game = replay_with(edition, record)
    seats, written = len(game.totals), game.record["moves"]
    if seats < 2:
        raise OddsError("record.players", ALONE)
    if len(written) > MOST_MOVES:
        raise TooLarge("record.moves", f"at most {MOST_MOVES} moves can be reviewed")
    states, moves = states_along(edition, game.record)
    evaluator = Evaluator(edition, effort=EFFORT * min(1, FULL_EFFORT_MOVES / max(1, len(moves))))
    points = _points(evaluator, states, moves, progress)
    names = {**spellings(edition.reader), HIT: "hit"}

    def chances(evaluation: Evaluation) -> Floats:
        seated = range(len(evaluation.wins))
        wins = [float(evaluation.shown(seat, is_exact=evaluation.is_exact)) for seat in seated]
        return np.array(wins + [0.0] * (seats - len(wins)))  # Some may not have joined yet.

    steps, (luck, cost, from_others) = [], np.zeros((3, seats))
    for index, (before, after) in enumerate(pairwise(points)):
        checkpoint()
        state, now = states[index][0], chances(before.value)
        then = chances(after.value)
        seat = (
            int(state["seat"])
            if isinstance(moves[index], int) and moves[index] != codes.SHUFFLE
            else None
        )
        by_choice = chances(before.chosen) - now if before.chosen else np.zeros(seats)
        lost = 0.0 if seat is None else max(0.0, -float(by_choice[seat]))
        if seat is not None:
            by_choice[seat] = -lost
            cost[seat] += lost
            from_others += by_choice * (np.arange(seats) != seat)
        by_luck = then - now - by_choice
        luck += by_luck
        steps.append(
            Step(
                number=index + 1,
                round=int(state["rounds"]) + 1,
                seat=seat,
                move=written[index],
                wins=tuple(then.tolist()),
                best=None if before.best is None else names[before.best],
                cost=_tidy(lost) if before.chosen else None,
                luck=None if seat is None else _tidy(by_luck[seat]),
            )
        )
    parts = chances(points[0].value), luck, cost, from_others, chances(points[-1].value)
    accounts = (
        Account(seat, player.id, *(_tidy(part[seat]) for part in parts))
        for seat, player in enumerate(game.table.players)
    )
    worst = sorted(steps, key=lambda step: -(step.cost or 0))[:_MISTAKES_LISTED]
    mistakes = tuple(step for step in worst if (step.cost or 0) >= _LEAST_MISTAKE)
    method = method_of(each for point in points for each in (point.value, point.chosen) if each)
    return GameReview(tuple(steps), tuple(accounts), mistakes, game.winner, method, game.warnings)


def _tidy(number: float) -> float:
    return round(float(number), 12) + 0.0
