"""Many games, shared out over any executor, and what they show."""

import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from multiprocessing import get_all_start_methods, get_start_method
from traceback import format_exception
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from tqdm import tqdm

from odds.answer import Answer
from odds.intervals import student_margin
from odds.method import Estimate, Method
from odds.reading.inputs import switch, whole_number

MOST_GAMES = 10_000_000
LARGEST_SEED = 2**53
GAMES_A_TASK, _COMPILED_GAMES_A_TASK = 100, 5000
_MOST_TASKS = 2000
_ROTATION = "Seats rotate by one from game to game, so neighbours stay neighbours."
_USUAL_SPREAD = 0.2  # Of a game's rounds, as a share of their mean.
_OUR_PACKAGES = {"odds", "numpy", *sys.stdlib_module_names}

T = TypeVar("T")


class Tally(NamedTuple):
    """Some games: the wins by place in the lineup, and the sums of their rounds and its squares."""

    wins: list[int]
    rounds: int
    squares: int


@dataclass(frozen=True, slots=True)
class Score:
    """How one player did."""

    name: str
    wins: int
    win_rate: Estimate


@dataclass(frozen=True, slots=True)
class Results(Answer):
    """`players` are in the order given. `rounds` is a game's mean length."""

    players: tuple[Score, ...]
    rounds: Estimate
    method: Method

    main_table = "players"


def tournament(
    play_games: Callable[[range], Tally],
    names: Sequence[str],
    *,
    games: int,
    seed: int,
    executor: Executor | None,
    progress: bool,
    is_compiled: bool = False,
    games_a_task: int = GAMES_A_TASK,
) -> Results:
    """`play_games` plays the games with the given numbers, each from `seed` and its own number.

    If it `is_compiled`, its games are quick and do not hold the GIL, so threads will do.
    """
    size = _COMPILED_GAMES_A_TASK if is_compiled else games_a_task
    tallies = list(share_out(play_games, games, executor, progress, size, in_threads=is_compiled))
    games = int(games)
    wins = [sum(tally.wins[place] for tally in tallies) for place in range(len(names))]
    rounds, squares = sum(each.rounds for each in tallies), sum(each.squares for each in tallies)
    scores = (
        Score(name, won, Estimate.of_chance(won, games))
        for name, won in zip(names, wins, strict=True)
    )
    method = Method("estimate", (_ROTATION,), seed=seed, trials=games)
    return Results(tuple(scores), mean_length(rounds, squares, games), method)


def mean_length(rounds: int, squares: int, games: int) -> Estimate:
    """A few games may all be equally long, so one more is imagined, a usual way off the mean."""
    mean = rounds / games
    variance = (squares - rounds * mean + (_USUAL_SPREAD * mean) ** 2) / games
    margin = student_margin(variance / games, games)
    return Estimate(mean, max(0.0, mean - margin), mean + margin)


def share_out(
    play_games: Callable[[range], T],
    games: int,
    executor: Executor | None,
    progress: bool,
    games_a_task: int = GAMES_A_TASK,
    *,
    in_threads: bool = False,
) -> Iterator[T]:
    """What `play_games` gives for each task's games, in any order."""
    games = whole_number(games, "games", 1, MOST_GAMES)
    size = max(games_a_task, -(-games // _MOST_TASKS))
    tasks = [range(start, min(start + size, games)) for start in range(0, games, size)]
    hidden = None if switch(progress, "progress") else True  # None hides it when piped.
    with tqdm(total=games, unit="game", disable=hidden, leave=False) as bar:
        for task, result in _run(play_games, tasks, executor, in_threads):
            bar.update(len(task))
            yield result


def _run(
    play_games: Callable[[range], T],
    tasks: list[range],
    executor: Executor | None,
    in_threads: bool,
) -> Iterator[tuple[range, T]]:
    """Each task with its result, as it finishes."""
    if executor is None and (
        len(tasks) == 1 or not (in_threads or _workers_would_agree(play_games))
    ):
        yield from ((task, play_games(task)) for task in tasks)
        return
    with ExitStack() as stack:
        pool = executor or stack.enter_context(
            ThreadPoolExecutor(os.cpu_count()) if in_threads else ProcessPoolExecutor()
        )
        if not isinstance(pool, ThreadPoolExecutor):
            play_games = partial(_sending_errors, play_games)
        with nullcontext() if executor or in_threads else _without_main():
            futures = {pool.submit(play_games, task): task for task in tasks}
        try:
            yield from ((futures[future], future.result()) for future in as_completed(futures))
        finally:  # After an error or an interrupt, do not play the rest.
            for future in futures:
                future.cancel()


def _sending_errors(play_games: Callable[[range], T], task: range) -> T:
    """An exception that cannot cross to another process is replaced by one with the same words."""
    try:
        return play_games(task)
    except (Exception, SystemExit) as error:
        if _survives_pickling(error):
            raise
        stand_in = RuntimeError("".join(format_exception(error)))
        vars(stand_in).update((k, v) for k, v in vars(error).items() if isinstance(v, str))
        stand_in.__notes__ = getattr(error, "__notes__", [])
    raise stand_in  # Out here it has no context, which Dask would pickle with it.


def _survives_pickling(error: BaseException) -> bool:
    try:
        copied = pickle.loads(pickle.dumps(error))
    except Exception:
        return False
    return isinstance(copied, Exception) and vars(copied).keys() >= vars(error).keys()


def can_be_sent(players: object, pickler: type[pickle.Pickler] = pickle.Pickler) -> bool:
    """Whether another local process could be given these players. A lambda cannot be."""
    try:
        pickler(BytesIO()).dump(players)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return True


def _workers_would_agree(players: object) -> bool:
    """Whether new processes would play as this one does.

    One that is not forked imports the caller's code afresh. It would not find a notebook's
    function, and would miss whatever has been set in a module since its import.
    """
    return can_be_sent(players, pickle.Pickler if _forks() else _OurCodeOnly)


def _forks() -> bool:
    return (get_start_method(allow_none=True) or get_all_start_methods()[0]) == "fork"


class _OurCodeOnly(pickle.Pickler):
    def reducer_override(self, part: object) -> Any:
        package = str(getattr(part, "__module__", None) or "builtins").partition(".")[0]
        if package not in _OUR_PACKAGES:
            raise pickle.PicklingError
        return NotImplemented


@contextmanager
def _without_main() -> Iterator[None]:
    """A worker that is started meanwhile does not run the caller's script again."""
    main = sys.modules["__main__"]
    if not _forks():
        sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
