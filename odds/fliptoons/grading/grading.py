"""Grades a run of FlipToons, from its records."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from itertools import chain
from random import Random

import numpy as np

from odds.executors import share_out
from odds.fliptoons.game.rating import SAMPLE
from odds.fliptoons.grading.luck import luck_in, weights_of
from odds.fliptoons.grading.turns import Comparison, MadeTurn, turn_at, walk
from odds.fliptoons.records.record import follow_record
from odds.fliptoons.records.table import table_of
from odds.method import Estimate
from odds.play.grading import Choice, Grade, graded
from odds.tournament import GivenAway, Mistake, PlayedGame, Results

_GAMES_A_TASK = 2
_PRICING = SAMPLE._replace(seed=SAMPLE.seed + 1)
_COSTS = (
    "What is given away is a model's figure, averaged over the games. Each turn is set against the "
    "advisor's, by sampling the next flip and leaving the rest to a network that was fitted to "
    "self-play. Its interval covers the sampling of games, and not the model's errors."
)


@dataclass(frozen=True, slots=True)
class ToonGivenAway(GivenAway):
    """A turn's cost counts under the first of these in which it differs from the best turn."""

    hiring: Estimate
    dismissing: Estimate
    effects: Estimate


def grade_run(
    results: Results, games: Sequence[PlayedGame], executor: Executor | None, progress: bool
) -> Results:
    """`results` are those of `games`."""
    tasks = [games[at : at + _GAMES_A_TASK] for at in range(0, len(games), _GAMES_A_TASK)]
    work = partial(_grades, results.method.seed or 0)
    grades = list(chain.from_iterable(share_out(work, tasks, executor, progress, title="Grading")))
    luck, wins = np.zeros((2, len(games), len(results.players)))
    for row, (game, grade) in enumerate(zip(games, grades, strict=True)):
        luck[row, list(game.places)] = grade.luck
        wins[row, [game.places[seat] for seat in game.winners]] = 1
    weighed = (
        grade._replace(luck=weight * grade.luck)
        for grade, weight in zip(grades, weights_of(luck, wins), strict=True)
    )
    return graded(
        results,
        games,
        weighed,
        given_away=ToonGivenAway,
        mistake_at=_mistake_at,
        assumptions=[_COSTS],
    )


def _grades(seed: int, games: Sequence[PlayedGame]) -> list[Grade]:
    return [
        Grade(luck_in(game.record, Random(f"luck {seed + game.game}")), list(_choices_in(game)))
        for game in games
    ]


def _choices_in(game: PlayedGame) -> Iterator[Choice]:
    """One sample picks the best turn, and another prices it against the turn that was made.

    So a cost can be below 0. If one sample did both, its errors would all pass for losses.
    """
    for made, referee, turn in walk(game.record):
        if turn and len(referee.legal()) > 1 and (comparison := Comparison(turn)).cost:
            if_best, if_made = comparison.wins_on(_PRICING)[:, turn.seat].tolist()
            yield Choice(made + 1, turn.seat, _kind(turn, comparison.best), if_best - if_made)


def _kind(made: MadeTurn, best: MadeTurn) -> str:
    def cards(turn: MadeTurn, action: str) -> list[str]:
        return sorted(step.card for step in turn.line.moves if step.action == action)

    if cards(made, "hire") != cards(best, "hire"):
        return "hiring"
    return "dismissing" if cards(made, "dismiss") != cards(best, "dismiss") else "effects"


def _mistake_at(game: PlayedGame, number: int) -> Mistake:
    """As a review shows it."""
    moves = game.record["moves"]
    before = follow_record(game.record | {"moves": moves[: number - 1], "rounds": None})
    comparison = Comparison(turn := turn_at(before.referee, moves[number - 1 :]))
    return Mistake(
        game=game.game,
        number=number,
        round=before.referee.round,
        seat=turn.seat,
        move=turn.words,
        best=comparison.best.words,
        cost=round(comparison.cost, 7),
        table=table_of(before.referee, before.ids),
        record=before.record,
    )
