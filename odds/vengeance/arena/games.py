"""With a Vengeance's arena."""

from concurrent.futures import Executor

from odds.table.arena.lineup import Edition
from odds.table.arena.matches import Match, Players, Record
from odds.table.cards import TARGET
from odds.tournament import Results
from odds.vengeance.arena import bots, user_bots
from odds.vengeance.game.edition import VengeanceReferee
from odds.vengeance.strategies.in_play import FEATURES
from odds.vengeance.strategies.named import NAMED
from odds.vengeance.strategies.state import VOCABULARY


class Vengeance(Edition):
    referee, built_in, vocabulary, features = VengeanceReferee, bots.BUILT_IN, VOCABULARY, FEATURES
    named, play_on, code_bot = NAMED, staticmethod(bots.play_on), user_bots.code_bot


def play(
    players: Players,
    *,
    games: int = 1000,
    seed: int = 0,
    deck_count: int | None = None,
    target: int = TARGET,
    brutal: bool = False,
    executor: Executor | None = None,
    progress: bool = False,
) -> Results:
    """As the base game's `arena.play`: win rates with 95% intervals.

    >>> play(["one_step", "stay_at:5"], games=50, brutal=True).players[0].wins > 40
    True
    """
    match = Match(Vengeance, players, seed, deck_count, target=target, brutal=brutal)
    return match.play(games, executor, progress)


def replay(
    players: Players,
    *,
    game: int = 0,
    seed: int = 0,
    deck_count: int | None = None,
    target: int = TARGET,
    brutal: bool = False,
) -> Record:
    """Play one game of `play` again, numbered from 0, and record every card and choice."""
    return Match(Vengeance, players, seed, deck_count, target=target, brutal=brutal).replay(game)


def worst_game(
    players: Players,
    *,
    player: int = 0,
    games: int = 1000,
    seed: int = 0,
    deck_count: int | None = None,
    target: int = TARGET,
    brutal: bool = False,
    executor: Executor | None = None,
    progress: bool = False,
) -> Record:
    """As the base game's `arena.worst_game`: the game that leaves `player` furthest behind."""
    match = Match(Vengeance, players, seed, deck_count, target=target, brutal=brutal)
    return match.worst_game(player, games, executor, progress)
