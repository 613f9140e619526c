"""Many games between a lineup of players, in any of the games, and what they show."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from operator import add
from typing import Any, NamedTuple, TypeAlias

from odds.answer import Answer
from odds.executors import share_out
from odds.intervals import student_margin
from odds.method import Estimate, Method
from odds.reading.inputs import switch, whole_number

MOST_GAMES = 10_000_000
LARGEST_SEED = 2**53
GAMES_A_TASK = 100
_MOST_TASKS = 2000  # Of a run that keeps no games, and so starts them all at once.
_COMPILED_GAMES_A_TASK = 5000
# Games that are kept wait for their reader, who is slower than one core of compiled play.
_KEPT_SEATS_A_TASK, _COMPILED_TASKS_AHEAD, _TASKS_AHEAD = 2000, 4, 256
_ROTATION = "Seats rotate by one from game to game, so neighbours stay neighbours."
_USUAL_SPREAD = 0.2  # Of a game's rounds, as a share of their mean.


@dataclass(slots=True)
class PlayedGame:
    """One game of a run, numbered from 0. `winner` is a seat, or None if nobody won alone.

    For each seat, `seats` has its player's name, and `places` that player's place in the lineup.
    `record` has the names and the `rounds` too. `winners` are the seats that won, alone or not.
    """

    game: int
    seats: tuple[str, ...]
    places: tuple[int, ...]
    winner: int | None
    record: dict[str, Any] = field(repr=False)
    winners: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not self.winners and self.winner is not None:
            self.winners = (self.winner,)

    @property
    def rounds(self) -> list[list[int | None]]:
        """Each seat's score in each round."""
        rounds: list[list[int | None]] = self.record["rounds"]
        return rounds


Keeper: TypeAlias = Callable[[PlayedGame], object]


class Tally(NamedTuple):
    """Some games: the wins by place in the lineup, and the sums of their rounds and its squares.

    It has the `games` themselves only where they are to be kept.
    """

    wins: Sequence[int | Fraction]
    seat_wins: Sequence[int | Fraction]
    rounds: int
    squares: int
    games: Iterable[PlayedGame] = ()


@dataclass(frozen=True, slots=True)
class GivenAway:
    """The chance to win that a player's own choices lose in a game, on average.

    Each game's subclass adds a field for each kind of choice.
    """

    total: Estimate

    def __float__(self) -> float:
        return self.total.value


@dataclass(frozen=True, slots=True)
class Mistake:
    """Move `number` of game `game`, made at `table`. `record` is the game up to that choice."""

    game: int
    number: int
    round: int
    seat: int
    move: str
    best: str
    cost: float
    table: Any = field(repr=False)
    record: dict[str, Any] = field(repr=False, hash=False)


@dataclass(frozen=True, slots=True)
class Score:
    """How one player did. The last three are None unless the games were graded."""

    name: str
    wins: int | float  # A shared win counts as its share.
    win_rate: Estimate
    adjusted_win_rate: Estimate | None = None
    given_away: GivenAway | None = None
    mistakes: tuple[Mistake, ...] | None = None


@dataclass(frozen=True, slots=True)
class SeatScore:
    """How one seat did, whoever sat in it. Seat 0 goes first."""

    seat: int
    wins: int | float  # A shared win counts as its share.
    win_rate: Estimate


@dataclass(frozen=True, slots=True)
class Results(Answer):
    """`players` are in the order given. `rounds` is a game's mean length."""

    players: tuple[Score, ...]
    seats: tuple[SeatScore, ...]
    rounds: Estimate
    method: Method

    main_table = "players"


@dataclass(frozen=True)
class Tournament:
    """`play_games` plays the games with the given numbers, each from `seed` and its own number.

    It is also told whether to keep them. If it `is_compiled`, it does not hold the GIL.
    """

    play_games: Callable[[bool, range], Tally]
    names: Sequence[str]
    seed: int
    games_a_task: int = GAMES_A_TASK
    is_compiled: bool = False

    def play(
        self,
        games: int,
        executor: Executor | None,
        progress: bool,
        keepers: Sequence[Keeper] = (),
    ) -> Results:
        """Each of `keepers` is given every game that is counted, in order."""
        games = read_games(games)
        wins = seat_wins = [0] * len(self.names)
        rounds = squares = 0
        with closing(self._tallies(games, executor, progress, keeps=bool(keepers))) as tallies:
            for tally in tallies:
                wins, seat_wins = (
                    [*map(add, wins, tally.wins)],
                    [*map(add, seat_wins, tally.seat_wins)],
                )
                rounds, squares = rounds + tally.rounds, squares + tally.squares
                for game, keep in ((game, keep) for game in tally.games for keep in keepers):
                    keep(game)
        named = zip(self.names, wins, strict=True)
        return Results(
            tuple(Score(name, *_rated(won, games)) for name, won in named),
            tuple(SeatScore(n, *_rated(won, games)) for n, won in enumerate(seat_wins)),
            mean_length(rounds, squares, games),
            Method("estimate", (_ROTATION,) * (len(self.names) > 1), seed=self.seed, trials=games),
        )

    def records(
        self, games: int, executor: Executor | None, progress: bool
    ) -> Iterator[PlayedGame]:
        """The games of `play`, in order. Memory stays flat, however many they are."""
        tallies = self._tallies(read_games(games), executor, progress, keeps=True)
        return (game for tally in tallies for game in tally.games)

    def _tallies(
        self, games: int, executor: Executor | None, progress: bool, *, keeps: bool
    ) -> Generator[Tally]:
        if not keeps:
            size = _COMPILED_GAMES_A_TASK if self.is_compiled else self.games_a_task
            size, ahead = max(size, -(-games // _MOST_TASKS)), None
        elif self.is_compiled:
            size, ahead = _KEPT_SEATS_A_TASK // len(self.names), _COMPILED_TASKS_AHEAD
        else:
            size, ahead = self.games_a_task, _TASKS_AHEAD
        return share_out(
            partial(self.play_games, keeps),
            [range(start, min(start + size, games)) for start in range(0, games, size)],
            executor,
            switch(progress, "progress"),
            in_threads=self.is_compiled,
            most_ahead=ahead,
        )


def _rated(wins: int | Fraction, games: int) -> tuple[int | float, Estimate]:
    """Shares vary less than whole wins do, so the interval holds for them too."""
    shown = int(wins) if wins.denominator == 1 else float(wins)
    return shown, Estimate.of_chance(shown, games)


def read_games(games: object, most: int = MOST_GAMES) -> int:
    return whole_number(games, "games", 1, most)


def mean_length(rounds: int, squares: int, games: int) -> Estimate:
    """A few games may all be equally long, so one more is imagined, a usual way off the mean."""
    mean = rounds / games
    variance = (squares - rounds * mean + (_USUAL_SPREAD * mean) ** 2) / games
    margin = student_margin(variance / games, games)
    return Estimate(mean, max(0.0, mean - margin), mean + margin)
