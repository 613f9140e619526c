"""Flip 7's arena."""

from concurrent.futures import Executor

from odds.flip7.arena import bots, user_bots
from odds.flip7.game.edition import Flip7Referee
from odds.flip7.rules.board import Agent
from odds.flip7.strategies.in_play import FEATURES
from odds.flip7.strategies.named import NAMED
from odds.flip7.strategies.state import VOCABULARY
from odds.table.arena.lineup import Edition, Entrant
from odds.table.arena.matches import Match, Players, Record
from odds.table.cards import TARGET
from odds.tournament import Results


class Flip7(Edition):
    referee, built_in, vocabulary, features = Flip7Referee, bots.BUILT_IN, VOCABULARY, FEATURES
    named, play_on, code_bot = NAMED, staticmethod(bots.play_on), user_bots.code_bot

    @classmethod
    def read_player(cls, player: object) -> Entrant:
        if isinstance(player, Agent):
            return Entrant(type(player).__name__, user_bots.agent_bot(player))
        return super().read_player(player)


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
    `Program`. By default the games use every core, unless they are few or a player cannot be
    pickled. The result depends on the seed, never on the executor.

    >>> results = play(["one_step", "stay_at:5"], games=50)
    >>> results.players[0].wins > 40
    True
    """
    return Match(Flip7, players, seed, deck_count, target=target).play(games, executor, progress)


def replay(
    players: Players,
    *,
    game: int = 0,
    seed: int = 0,
    deck_count: int | None = None,
    target: int = TARGET,
) -> Record:
    """Play one game of `play` again, numbered from 0, and record every card and choice."""
    return Match(Flip7, players, seed, deck_count, target=target).replay(game)


def worst_game(
    players: Players,
    *,
    player: int = 0,
    games: int = 1000,
    seed: int = 0,
    deck_count: int | None = None,
    target: int = TARGET,
    executor: Executor | None = None,
    progress: bool = False,
) -> Record:
    """Of the games of `play`, the one that leaves `player`, a place in the list, furthest behind.

    Its `record` has the players' names, and is ready for `odds.flip7.game.review`.
    """
    match = Match(Flip7, players, seed, deck_count, target=target)
    return match.worst_game(player, games, executor, progress)
