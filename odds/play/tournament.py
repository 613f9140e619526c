"""Many games, shared out over any executor, and what they show."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import ExitStack
from dataclasses import dataclass
from typing import TypeAlias

from tqdm import tqdm

from odds.inputs import switch, whole_number
from odds.method import Estimate, Method

# For each game: the winner's place in the lineup, and the number of rounds.
Endings: TypeAlias = list[tuple[int, int]]

MOST_GAMES = 10_000_000
_GAMES_A_TASK = 100
_MOST_TASKS = 2000
_ROTATION = "Seats rotate by one from game to game, so neighbours stay neighbours."


@dataclass(frozen=True, slots=True)
class Score:
    """How one player did."""

    name: str
    wins: int
    win_rate: Estimate


@dataclass(frozen=True, slots=True)
class Results:
    """`players` are in the order given. `rounds` is a game's mean length."""

    players: tuple[Score, ...]
    rounds: Estimate
    method: Method


def tournament(
    play_games: Callable[[range], Endings],
    names: Sequence[str],
    *,
    games: int,
    seed: int,
    executor: Executor | None,
    progress: bool,
) -> Results:
    """`play_games` plays the games with the given numbers, each from `seed` and its own number."""
    games = whole_number(games, "games", 1, MOST_GAMES)
    size = max(_GAMES_A_TASK, -(-games // _MOST_TASKS))
    tasks = [range(start, min(start + size, games)) for start in range(0, games, size)]
    wins, rounds, squares = [0] * len(names), 0, 0
    hidden = None if switch(progress, "progress") else True  # None hides it when piped.
    with tqdm(total=games, unit="game", disable=hidden, leave=False) as bar:
        for endings in _run(play_games, tasks, executor):
            for winner, length in endings:
                wins[winner] += 1
                rounds, squares = rounds + length, squares + length**2
            bar.update(len(endings))
    scores = (
        Score(name, won, Estimate.of_chance(won, games))
        for name, won in zip(names, wins, strict=True)
    )
    method = Method("estimate", (_ROTATION,), seed=seed, trials=games)
    return Results(tuple(scores), Estimate.of_mean(rounds, squares, games), method)


def _run(
    play_games: Callable[[range], Endings], tasks: list[range], executor: Executor | None
) -> Iterator[Endings]:
    """Each task's endings, as it finishes."""
    if executor is None and (len(tasks) == 1 or not can_be_sent(play_games)):
        yield from map(play_games, tasks)
        return
    with ExitStack() as stack:
        pool = executor or stack.enter_context(ProcessPoolExecutor())
        futures = [pool.submit(play_games, task) for task in tasks]
        try:
            yield from (future.result() for future in as_completed(futures))
        finally:  # After an error or an interrupt, do not play the rest.
            for future in futures:
                future.cancel()


def can_be_sent(players: object) -> bool:
    """Whether another local process could be given these players. A lambda cannot be."""
    try:
        pickle.dumps(players)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True
