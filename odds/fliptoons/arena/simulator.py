"""Win rates of the bots, over seeded games."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from odds.answer import Answer
from odds.cards import Cards
from odds.errors import OddsError
from odds.fliptoons.arena.bots import PLAYERS, greedy
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.rules.cards import MOST_AT_A_SMALL_TABLE, MOST_PLAYERS
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.dealing import DIFFICULTIES
from odds.fliptoons.rules.market import cards_of
from odds.method import Estimate, Method
from odds.reading.inputs import one_of, read_list, whole_number
from odds.tournament import Results, Tally, Tournament, read_games

MOST_GAMES = 1_000_000
LARGEST_SEED = 10**9  # The advisor was fitted on games with negative seeds.
_GAMES_A_TASK = 10


@dataclass(frozen=True, slots=True)
class Simulation(Answer):
    """How one player fared."""

    player: str
    seasons: tuple[int, ...]
    difficulty: str
    games: int
    wins: int
    win_rate: Estimate
    method: Method


@dataclass(frozen=True, slots=True)
class _Match:
    """It can be sent to another process."""

    players: tuple[str, ...]
    seasons: tuple[int, ...]
    difficulty: str
    seed: int

    @staticmethod
    def read(
        players: object, seasons: Sequence[int] | None, difficulty: str, seed: int
    ) -> "_Match":
        listed = read_list(players, "players", "bots' names", least=1, most=MOST_PLAYERS)
        names = tuple(one_of(name, f"players.{n}", tuple(PLAYERS)) for n, name in enumerate(listed))
        is_large = len(names) > MOST_AT_A_SMALL_TABLE
        seasons = Context(seasons=seasons).seasons or ((1, 2) if is_large else (1,))
        if is_large and len(seasons) == 1:
            raise OddsError("seasons", f"more than {MOST_AT_A_SMALL_TABLE} players need both")
        difficulty = one_of(difficulty, "difficulty", DIFFICULTIES)
        return _Match(names, seasons, difficulty, whole_number(seed, "seed", 0, LARGEST_SEED))

    def __call__(self, _keeps_games: bool, numbers: range) -> Tally:
        count = len(self.players)
        wins, seat_wins, rounds = [0] * count, [0] * count, []
        for number in numbers:
            seed, order = self.seed + number, [(number + seat) % count for seat in range(count)]
            game = SeededGame(self.seasons, seed, players=count, difficulty=self.difficulty)
            winner = game.play(*(PLAYERS[self.players[n]](seed * count + n) for n in order))
            if winner is not None:
                wins[order[winner]] += 1
                seat_wins[winner] += 1
            rounds.append(game.round)
        return Tally(wins, seat_wins, sum(rounds), sum(each**2 for each in rounds))

    def play(self, games: int, executor: Executor | None, progress: bool) -> Results:
        tournament = Tournament(self, self.players, self.seed, _GAMES_A_TASK)
        return tournament.play(read_games(games, MOST_GAMES), executor, progress)


def simulate(
    players: Sequence[str],
    *,
    seasons: Sequence[int] | None = None,
    difficulty: str = "normal",
    games: int = 100,
    seed: int = 0,
    executor: Executor | None = None,
    progress: bool = False,
) -> Results:
    """Play 1 to 8 bots against each other, with the seeds from `seed` up. Seats rotate.

    By default it is season 1, or both for five players or more. `difficulty` is for a solo game.

    >>> [player.wins for player in simulate(["greedy", "random"], games=2).players]
    [2, 0]
    """
    return _Match.read(players, seasons, difficulty, seed).play(games, executor, progress)


def simulate_solo(
    *,
    player: str = "advisor",
    seasons: Sequence[int] = (1,),
    difficulty: str = "normal",
    games: int = 100,
    seed: int = 0,
    progress: bool = False,
) -> Simulation:
    """As `simulate`, for one player, with the set-up named in the answer.

    >>> simulate_solo(player="random", difficulty="hard", games=3).wins
    0
    """
    player = one_of(player, "player", tuple(PLAYERS))
    match = _Match.read([player], seasons, difficulty, seed)
    [score] = match.play(games, None, progress).players
    method = Method("estimate", (), match.seed, games)
    return Simulation(
        player, match.seasons, match.difficulty, games, score.wins, score.win_rate, method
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
