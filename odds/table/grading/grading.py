"""Grades a run of either edition, from its records."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from itertools import chain
from math import isqrt

from odds.executors import progress_bar, share_out
from odds.play.grading import Grade, graded
from odds.table.edition import Edition
from odds.table.grading.costs import TableGivenAway, choices_in, mistake_at
from odds.table.grading.habits import habits_in
from odds.table.grading.luck import Forecaster, trained
from odds.table.referee.codes import GameState
from odds.table.referee.referee import Referee
from odds.table.table import Table
from odds.table.winning.evaluator import Evaluator
from odds.tournament import PlayedGame, Results

_GAMES_A_TASK = 5
_MOST_WATCHED = 200  # Games, to learn the habits from.
_MOST_LESSONS = 300

_COSTS = (
    "What is given away is a model's figure, averaged over the games. A choice is valued by "
    "looking ahead to a network that was fitted to self-play, as if everyone played to win from "
    "there on. Its interval covers the sampling of games, and not the model's errors."
)


def grade_run(
    edition: Edition,
    table: Table,
    results: Results,
    games: Sequence[PlayedGame],
    executor: Executor | None,
    progress: bool,
) -> Results:
    """`results` are those of `games`, which all began at `table`."""
    opening = Referee(edition, table).state
    opening["logs_events"] = False
    tasks = list(_tasks(edition, opening, games, progress))
    grades = share_out(_Task.grades, tasks, executor, progress, in_threads=True, title="Grading")
    return graded(
        results,
        games,
        chain.from_iterable(grades),
        given_away=TableGivenAway,
        mistake_at=partial(mistake_at, edition, opening),
        assumptions=[_COSTS],
    )


@dataclass(frozen=True)
class _Task:
    forecaster: Forecaster
    games: Sequence[PlayedGame]

    def __len__(self) -> int:
        return len(self.games)

    def grades(self) -> list[Grade]:
        evaluator, opening = Evaluator(self.forecaster.edition), self.forecaster.opening
        choices = (choices_in(evaluator, opening, game) for game in self.games)
        return list(map(Grade, self.forecaster.luck_in(self.games), choices))


def _tasks(
    edition: Edition, opening: GameState, games: Sequence[PlayedGame], progress: bool
) -> Iterator[_Task]:
    """Each half of the games is valued by the habits seen in the other half.

    A forecast that had seen a game would know something of its cards, and its luck would be biased.
    """
    parts = games[: len(games) // 2], games[len(games) // 2 :]
    lessons = _lessons_for(len(parts[0]) * len(games[0].places))
    with progress_bar(2 * lessons, "lesson", progress, "Studying the players") as bar:
        for part, other in (parts, parts[::-1]):
            habits = habits_in(edition, opening, other[:_MOST_WATCHED])
            forecaster = trained(edition, opening, habits, lessons, bar.update)
            for start in range(0, len(part), _GAMES_A_TASK):
                yield _Task(forecaster, part[start : start + _GAMES_A_TASK])


def _lessons_for(seats: int) -> int:
    """For so many seats, over all the games to be valued. The first lessons teach the most."""
    return min(seats // 2, isqrt(11 * seats), _MOST_LESSONS)
