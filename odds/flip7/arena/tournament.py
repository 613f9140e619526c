"""Many games, shared out over any executor, and what they show."""

import pickle
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from copy import copy
from dataclasses import dataclass, replace
from typing import TypeAlias

from tqdm import tqdm

from odds.flip7.arena.guests import CodeBot
from odds.flip7.arena.lineup import Entrant, read_lineup
from odds.flip7.arena.simulator import Event, Game
from odds.flip7.game.board import MOST_PLAYERS_A_DECK, TARGET
from odds.flip7.game.table import HIGHEST_TARGET
from odds.inputs import switch, whole_number
from odds.method import Estimate, Method
from odds.stopping.program import Program

Players: TypeAlias = Iterable[object] | Mapping[str, object]

MOST_GAMES = 10_000_000
LARGEST_SEED = 2**53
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


@dataclass(frozen=True, slots=True)
class Record:
    """One game. `seats` names the players in seat order; `winner` is a seat."""

    seats: tuple[str, ...]
    events: tuple[Event, ...]
    totals: tuple[int, ...]
    winner: int


@dataclass(frozen=True, slots=True)
class _Match:
    """All that fixes a series of games. Each has its own seed, so none depends on another."""

    lineup: tuple[Entrant, ...]
    seed: int
    deck_count: int
    target: int

    def seated(self, number: int) -> tuple[Entrant, ...]:
        first = number % len(self.lineup)
        return self.lineup[first:] + self.lineup[:first]

    def game(self, number: int, *, recorded: bool = False) -> Game:
        return Game(
            [entrant.agent for entrant in self.seated(number)],
            f"{self.seed}/{number}",
            deck_count=self.deck_count,
            target=self.target,
            recorded=recorded,
        )


def play(
    players: Players,
    *,
    games: int = 1000,
    seed: int = 0,
    deck_count: int | None = None,
    target: int = TARGET,
    executor: Executor | None = None,
    progress: bool = False,
) -> Results:
    """Play whole games with the seats rotated, and report win rates with 95% intervals.

    A player is a built-in name, a strategy as `verify` takes it, a function of a `Turn` or a
    `Program`. By default the games run on local processes, or in this one if they are few or a
    player cannot be pickled. The result depends on the seed, never on the executor.

    >>> results = play(["one_step", "stay_at:5"], games=50)
    >>> results.players[0].wins > 40
    True
    """
    match = _read_match(players, seed, deck_count, target)
    games = whole_number(games, "games", 1, MOST_GAMES)
    size = max(_GAMES_A_TASK, -(-games // _MOST_TASKS))
    tasks = [range(start, min(start + size, games)) for start in range(0, games, size)]
    wins, rounds, squares = [0] * len(match.lineup), 0, 0
    hidden = None if switch(progress, "progress") else True  # None hides it when piped.
    with tqdm(total=games, unit="game", disable=hidden, leave=False) as bar:
        for endings in _run(match, tasks, executor):
            for winner, length in endings:
                wins[winner] += 1
                rounds, squares = rounds + length, squares + length**2
            bar.update(len(endings))
    return Results(
        players=tuple(
            Score(entrant.name, won, Estimate.of_chance(won, games))
            for entrant, won in zip(match.lineup, wins, strict=True)
        ),
        rounds=Estimate.of_mean(rounds, squares, games),
        method=Method("estimate", (_ROTATION,), seed=match.seed, trials=games),
    )


def replay(
    players: Players,
    *,
    game: int = 0,
    seed: int = 0,
    deck_count: int | None = None,
    target: int = TARGET,
) -> Record:
    """Play one game of `play` again, numbered from 0, and record every card and choice."""
    number = whole_number(game, "game", 0, MOST_GAMES - 1)
    with _own_programs(_read_match(players, seed, deck_count, target)) as match:
        played = match.game(number, recorded=True)
        winner = played.play()
    return Record(
        seats=tuple(entrant.name for entrant in match.seated(number)),
        events=tuple(played.events),
        totals=tuple(seat.total for seat in played.board.seats),
        winner=winner,
    )


def _read_match(players: Players, seed: int, deck_count: int | None, target: int) -> _Match:
    lineup = read_lineup(players)
    if deck_count is None:
        deck_count = 1 if len(lineup) <= MOST_PLAYERS_A_DECK else 2
    return _Match(
        lineup,
        whole_number(seed, "seed", 0, LARGEST_SEED),
        whole_number(deck_count, "deck_count", 1, 2),
        whole_number(target, "target", 1, HIGHEST_TARGET),
    )


def _run(
    match: _Match, tasks: list[range], executor: Executor | None
) -> Iterator[list[tuple[int, int]]]:
    """Each task's endings, as it finishes."""
    if executor is None and (len(tasks) == 1 or not can_be_sent(match)):
        yield from (_play_games(match, task) for task in tasks)
        return
    with ExitStack() as stack:
        pool = executor or stack.enter_context(ProcessPoolExecutor())
        futures = [pool.submit(_play_games, match, task) for task in tasks]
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


def _play_games(match: _Match, numbers: range) -> list[tuple[int, int]]:
    """For each game, the winner's place in the lineup and the number of rounds."""
    endings = []
    with _own_programs(match) as mine:
        for number in numbers:
            game = mine.game(number)
            winner = (game.play() + number) % len(mine.lineup)
            endings.append((winner, game.rounds))
    return endings


@contextmanager
def _own_programs(match: _Match) -> Iterator[_Match]:
    """Give each outside program a process that no other task or seat shares, and end it after."""
    with ExitStack() as stack:
        lineup = []
        for entrant in match.lineup:
            if isinstance(bot := entrant.agent, CodeBot) and isinstance(bot.code, Program):
                entrant = replace(entrant, agent=CodeBot(stack.enter_context(copy(bot.code))))
            lineup.append(entrant)
        yield replace(match, lineup=tuple(lineup))
