"""Win rates of the bots, over seeded games."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from odds.answer import Answer
from odds.cards import Cards
from odds.fliptoons.arena.bots import greedy
from odds.fliptoons.arena.lineup import Players, read_player
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.arena.match import Match
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.market import cards_of
from odds.method import Estimate, Method
from odds.play.bots import Code
from odds.tournament import GivenAway, Mistake, PlayedGame, Results


@dataclass(frozen=True, slots=True)
class Simulation(Answer):
    """How one player fared. The last three are None unless the games were graded."""

    player: str
    seasons: tuple[int, ...]
    difficulty: str
    games: int
    wins: int
    win_rate: Estimate
    method: Method
    adjusted_win_rate: Estimate | None = None
    given_away: GivenAway | None = None
    mistakes: tuple[Mistake, ...] | None = None


def simulate(
    players: Players,
    *,
    seasons: Sequence[int] | None = None,
    difficulty: str = "normal",
    games: int = 100,
    seed: int = 0,
    executor: Executor | None = None,
    progress: bool = False,
    grade: bool = False,
) -> Results:
    """Play 1 to 8 bots against each other, with the seeds from `seed` up. Seats rotate.

    By default it is season 1, or both for five players or more. `difficulty` is for a solo game.
    A player is the name of one of our bots, a function of a `Turn`, or a `Program`.
    `grade` takes the luck out of the win rates, and finds the mistakes.

    >>> [player.wins for player in simulate(["greedy", "random"], games=2).players]
    [2, 0]
    """
    return Match(players, seasons, difficulty, seed).play(games, executor, progress, grade=grade)


def simulated_games(
    players: Players,
    *,
    seasons: Sequence[int] | None = None,
    difficulty: str = "normal",
    games: int = 100,
    seed: int = 0,
    executor: Executor | None = None,
    progress: bool = False,
) -> Iterator[PlayedGame]:
    """The games of `simulate`, one by one and in order, each with its `record`."""
    return Match(players, seasons, difficulty, seed).records(games, executor, progress)


def simulate_solo(
    *,
    player: str | Code = "advisor",
    seasons: Sequence[int] = (1,),
    difficulty: str = "normal",
    games: int = 100,
    seed: int = 0,
    progress: bool = False,
    grade: bool = False,
) -> Simulation:
    """As `simulate`, for one player, with the set-up named in the answer.

    >>> simulate_solo(player="random", difficulty="hard", games=3).wins
    0
    """
    match = Match([read_player(player, "player")], seasons, difficulty, seed)
    return simulation_of(match, match.play(games, None, progress, grade=grade))


def simulation_of(match: Match, results: Results) -> Simulation:
    [score], games = results.players, results.method.trials or 0
    return Simulation(
        *(score.name, match.seasons, match.difficulty, games, int(score.wins), score.win_rate),
        *(results.method, score.adjusted_win_rate, score.given_away, score.mistakes),
    )


def simulated_decks(season: int, games: int, seed: int = 0) -> Iterator[tuple[Cards, Context]]:
    """The deck and context of every flip in greedy games on normal."""
    for number in range(seed, seed + games):
        game = SeededGame((season,), number)
        while not game.is_over:
            state, toons, *_ = game.view(0)
            market, dismissed = cards_of(state.market), cards_of(state.dismissed)
            yield (
                cards_of(state.deck),
                Context(market=market, dismissed=dismissed, toon_deck=toons, solo=True),
            )
            game.play_round(greedy)
