"""Win rates of the bots, over seeded solo games."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from odds.cards import Cards
from odds.fliptoons.arena.bots import PLAYERS, greedy
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.referee import DIFFICULTIES, Game
from odds.inputs import one_of, whole_number
from odds.method import Estimate, Method

MOST_GAMES = 1_000_000
LARGEST_SEED = 10**9  # The advisor was fitted on games with negative seeds.


@dataclass(frozen=True, slots=True)
class Simulation:
    """How one player fared."""

    player: str
    seasons: tuple[int, ...]
    difficulty: str
    games: int
    wins: int
    win_rate: Estimate
    method: Method


def simulate_solo(
    *,
    player: str = "advisor",
    seasons: Sequence[int] = (1,),
    difficulty: str = "normal",
    games: int = 100,
    seed: int = 0,
    progress: Callable[[], object] = lambda: None,
) -> Simulation:
    """Play the games with seeds `seed`, `seed` + 1, and so on. `progress` is called after each.

    >>> simulate_solo(player="random", difficulty="hard", games=3).wins
    0
    """
    player = one_of(player, "player", tuple(PLAYERS))
    difficulty = one_of(difficulty, "difficulty", DIFFICULTIES)
    seasons = Context(seasons=seasons).seasons or (1,)
    games = whole_number(games, "games", 1, MOST_GAMES)
    seed = whole_number(seed, "seed", 0, LARGEST_SEED)
    wins = 0
    for number in range(seed, seed + games):
        wins += Game(seasons, difficulty, number).play(PLAYERS[player](number))
        progress()
    rate, method = Estimate.of_chance(wins, games), Method("estimate", (), seed, games)
    return Simulation(player, seasons, difficulty, games, wins, rate, method)


def simulated_decks(season: int, games: int, seed: int = 0) -> Iterator[tuple[Cards, Context]]:
    """The deck and context of every flip in greedy games on normal."""
    for number in range(seed, seed + games):
        game = Game((season,), "normal", number)
        while game.won is None:
            yield game.deck, game.context
            game.play_round(greedy)
