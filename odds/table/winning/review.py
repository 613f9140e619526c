"""Values every move of a record of either edition, for its review."""

from dataclasses import dataclass

import numpy as np
from tqdm import tqdm

from odds.checkpoints import checkpoint
from odds.errors import OddsError, TooLarge
from odds.kernels.compiled import Floats
from odds.play.review import MOST_MOVES, GameReview, ValuedMove, review_of
from odds.reading.inputs import switch
from odds.table.edition import Edition
from odds.table.records.moves import Move, spellings
from odds.table.records.replay import replay_with, states_along
from odds.table.referee import codes
from odds.table.referee.codes import HIT, GameState
from odds.table.winning.choices import decide, value_options, value_with_best_play
from odds.table.winning.evaluation import Evaluation, method_of
from odds.table.winning.evaluator import EFFORT, Evaluator
from odds.table.winning.position import ALONE

FULL_EFFORT_MOVES = 120  # A longer game shares the effort of so many among its moves.
SOLVED_MOVES = 60  # From the end.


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

    valued = []
    for state, move, spelled, point in zip(states, moves, written, points, strict=False):
        checkpoint()
        has_seat = isinstance(move, int) and move != codes.SHUFFLE
        valued.append(
            ValuedMove(
                round=int(state["rounds"][0]) + 1,
                seat=int(state["seat"][0]) if has_seat else None,
                move=spelled,
                before=chances(point.value),
                best=None if point.best is None else names[point.best],
                chosen=chances(point.chosen) if point.chosen else None,
            )
        )
    return review_of(
        valued,
        chances(points[-1].value),
        ids=[player.id for player in game.table.players],
        winners=game.winners,
        method=method_of(each for point in points for each in (point.value, point.chosen) if each),
        warnings=game.warnings,
    )
