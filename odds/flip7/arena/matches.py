"""Seeded games between a lineup of players: many for win rates, or one to look at."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from odds.flip7.arena.lineup import Entrant, read_lineup
from odds.flip7.arena.user_bots import CodeBot
from odds.flip7.game.table import HIGHEST_TARGET
from odds.flip7.rules.cards import MOST_PLAYERS_A_DECK, TARGET, read_deck_count
from odds.flip7.rules.referee import Event, Game
from odds.inputs import whole_number
from odds.play.tournament import MOST_GAMES, Endings, Results, tournament
from odds.stopping.program import Program

Players: TypeAlias = Iterable[object] | Mapping[str, object]

LARGEST_SEED = 2**53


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
    names, play_games = [entrant.name for entrant in match.lineup], partial(_play_games, match)
    return tournament(
        play_games, names, games=games, seed=match.seed, executor=executor, progress=progress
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
        read_deck_count(deck_count),
        whole_number(target, "target", 1, HIGHEST_TARGET),
    )


def _play_games(match: _Match, numbers: range) -> Endings:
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
