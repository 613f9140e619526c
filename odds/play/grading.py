"""Grades the players of a run, in any game, from the luck and the choices of each of its games."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import fields, replace
from heapq import heappush, heappushpop
from typing import NamedTuple

import numpy as np

from odds.checkpoints import checkpoint
from odds.intervals import mean_with_rare_values
from odds.kernels.compiled import Floats
from odds.method import Estimate, noting
from odds.play.review import LEAST_MISTAKE, MISTAKES_LISTED
from odds.tournament import GivenAway, Keeper, Mistake, PlayedGame, Results, Tournament, read_games

MOST_GRADED_GAMES = 100_000  # Their records are held until all have been played.
# How far from the mean one game in a great many may be, though a small sample shows none.
_RARE_RESULT, _RARE_LOSS = 0.4, 0.2

_LUCK = (
    "An adjusted win rate is each result less the luck of its cards. Luck is valued by a model, "
    "but averages exactly 0 however wrong that is, so the estimate has no bias."
)


class Choice(NamedTuple):
    """Move `number` of a record, counted from 1. `kind` names a field of the game's `GivenAway`."""

    number: int
    seat: int
    kind: str
    cost: float


class Grade(NamedTuple):
    """One game: each seat's `luck`, and the `choices` that cost anything.

    A card's luck is a value after it, less that value's mean over all that could have come. The
    way of valuing must not depend on this game's cards.
    """

    luck: Floats
    choices: Sequence[Choice]


def play_to_grade(
    tournament: Tournament,
    games: int,
    executor: Executor | None,
    progress: bool,
    keepers: Sequence[Keeper],
) -> tuple[Results, list[PlayedGame]]:
    """A run's results, and all its games in order."""
    played: list[PlayedGame] = []
    games = read_games(games, MOST_GRADED_GAMES)
    return tournament.play(games, executor, progress, [*keepers, played.append]), played


def graded(
    results: Results,
    games: Sequence[PlayedGame],
    grades: Iterable[Grade],
    *,
    given_away: type[GivenAway],
    mistake_at: Callable[[PlayedGame, int], Mistake],
    assumptions: Sequence[str],
) -> Results:
    """`grades` are those of `games`, in order. `mistake_at` examines the move of that number."""
    kinds = [each.name for each in fields(given_away) if each.name != "total"]
    adjusted = np.zeros((len(results.players), len(games)))
    costs = np.zeros((len(results.players), len(kinds), len(games)))
    costliest: list[list[tuple[float, int, int]]] = [[] for _ in results.players]
    for index, (game, grade) in enumerate(zip(games, grades, strict=True)):
        shares = np.isin(range(len(game.places)), game.winners) / max(len(game.winners), 1)
        adjusted[list(game.places), index] = shares - grade.luck
        for number, seat, kind, cost in grade.choices:
            place = game.places[seat]
            costs[place, kinds.index(kind), index] += cost
            if cost >= LEAST_MISTAKE:
                add = heappush if len(costliest[place]) < MISTAKES_LISTED else heappushpop
                add(costliest[place], (cost, index, number))

    def mistakes_of(place: int) -> tuple[Mistake, ...]:
        checkpoint()
        found = (mistake_at(games[index], number) for _, index, number in costliest[place])
        ranked = sorted(found, key=lambda each: (-each.cost, each.game, each.number))
        return tuple(each for each in ranked if each.cost >= LEAST_MISTAKE)

    players = (
        replace(
            score,
            adjusted_win_rate=mean_with_rare_values(adjusted[place], _RARE_RESULT, most=1),
            given_away=given_away(*_losses(costs[place])),
            mistakes=mistakes_of(place),
        )
        for place, score in enumerate(results.players)
    )
    method = noting(results.method, _LUCK, *assumptions)
    return replace(results, players=tuple(players), method=method)


def _losses(costs: Floats) -> list[Estimate]:
    """From costs by kind and game: their total, and then each kind's. None is a gain on average."""
    costs = costs - np.minimum(costs.mean(axis=1, keepdims=True), 0)
    return [_mean_loss(each) for each in (costs.sum(axis=0), *costs)]


def _mean_loss(costs: Floats) -> Estimate:
    """Far costs are all on one side, so that end allows for one more game like the worst."""
    mean = mean_with_rare_values(costs, _RARE_LOSS)
    return replace(mean, high=mean.high + max(0.0, float(costs.max())) / len(costs))
