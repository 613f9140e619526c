"""The functions of an edition's `arena` module."""

from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass

from odds.table.arena.matches import Match, Players, Record
from odds.table.cards import TARGET
from odds.table.edition import Edition
from odds.table.house_rules import RulesLike
from odds.tournament import PlayedGame, Results


@dataclass(frozen=True)
class Arena:
    edition: Edition

    def play(
        self,
        players: Players,
        *,
        games: int = 1000,
        seed: int = 0,
        deck_count: int | None = None,
        target: int = TARGET,
        brutal: bool = False,
        rules: RulesLike = None,
        grade: bool = False,
        executor: Executor | None = None,
        progress: bool = False,
    ) -> Results:
        """Play whole games with the seats rotated, and report win rates with 95% intervals.

        A player is a built-in name, a strategy as `verify` takes it, a function of a `Turn` or a
        `Program`. By default the games use every core, unless they are few or a player cannot be
        sent to another process. The result depends on the seed, never on the executor.

        `grade` adds each player's `adjusted_win_rate`, `given_away` and `mistakes`.
        """
        match = Match(self.edition, players, seed, deck_count, target, brutal, rules)
        return match.play(games, executor, progress, grade=grade)

    def records(
        self,
        players: Players,
        *,
        games: int = 1000,
        seed: int = 0,
        deck_count: int | None = None,
        target: int = TARGET,
        brutal: bool = False,
        rules: RulesLike = None,
        executor: Executor | None = None,
        progress: bool = False,
    ) -> Iterator[PlayedGame]:
        """The games of `play`, one by one and in order, each with its `record`."""
        match = Match(self.edition, players, seed, deck_count, target, brutal, rules)
        return match.tournament.records(games, executor, progress)

    def replay(
        self,
        players: Players,
        *,
        game: int = 0,
        seed: int = 0,
        deck_count: int | None = None,
        target: int = TARGET,
        brutal: bool = False,
        rules: RulesLike = None,
    ) -> Record:
        """Play one game of `play` again, numbered from 0, and record every card and choice."""
        return Match(self.edition, players, seed, deck_count, target, brutal, rules).replay(game)

    def worst_game(
        self,
        players: Players,
        *,
        player: int = 0,
        games: int = 1000,
        seed: int = 0,
        deck_count: int | None = None,
        target: int = TARGET,
        brutal: bool = False,
        rules: RulesLike = None,
        executor: Executor | None = None,
        progress: bool = False,
    ) -> Record:
        """Of the games of `play`, the one that leaves `player`, a place in the list, most behind.

        Its `record` has the players' names, and is ready for the edition's `game.review`.
        """
        match = Match(self.edition, players, seed, deck_count, target, brutal, rules)
        return match.worst_game(player, games, executor, progress)
