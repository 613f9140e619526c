"""Seeded games between a lineup of players: many for win rates, or one to look at."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from copy import copy

from odds.errors import OddsError
from odds.fliptoons.arena.lineup import Entrant, Players, read_lineup
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.grading.grading import grade_run
from odds.fliptoons.records.record import read_seasons
from odds.fliptoons.rules.dealing import DIFFICULTIES
from odds.play.grading import play_to_grade
from odds.play.records import ids_for
from odds.reading.inputs import one_of, switch, whole_number
from odds.stopping.program import Program
from odds.tournament import Keeper, PlayedGame, Results, Tally, Tournament, read_games

MOST_GAMES = 1_000_000
LARGEST_SEED = 10**9  # The advisor was fitted on games with negative seeds.
_GAMES_A_TASK = 10


class Match:
    """All that fixes a series of games. Game n has the seed `seed + n`, and seats rotate."""

    def __init__(self, players: Players, seasons: object, difficulty: str, seed: int) -> None:
        self.lineup = read_lineup(players)
        self.seasons = read_seasons(seasons, len(self.lineup), "seasons")
        self.difficulty = one_of(difficulty, "difficulty", DIFFICULTIES)
        if self.difficulty != "normal" and len(self.lineup) > 1:
            raise OddsError("difficulty", "is for one player")
        self.seed = whole_number(seed, "seed", 0, LARGEST_SEED)

    @property
    def _tournament(self) -> Tournament:
        names = [entrant.name for entrant in self.lineup]
        return Tournament(self._tally, names, self.seed, _GAMES_A_TASK)

    def play(
        self,
        games: int,
        executor: Executor | None,
        progress: bool,
        keepers: Sequence[Keeper] = (),
        *,
        grade: bool = False,
    ) -> Results:
        if not switch(grade, "grade"):
            return self._tournament.play(read_games(games, MOST_GAMES), executor, progress, keepers)
        results, played = play_to_grade(self._tournament, games, executor, progress, keepers)
        return grade_run(results, played, executor, progress)

    def records(
        self, games: int, executor: Executor | None, progress: bool
    ) -> Iterator[PlayedGame]:
        return self._tournament.records(read_games(games, MOST_GAMES), executor, progress)

    def replay(self, game: int) -> PlayedGame:
        number = whole_number(game, "game", 0, MOST_GAMES - 1)
        [played] = self._tally(True, range(number, number + 1)).games
        return played

    def worst_game(self, games: int, executor: Executor | None, progress: bool) -> PlayedGame:
        """The game that leaves the first player furthest behind; of equals, the first."""
        return min(self.records(games, executor, progress), key=_lead)

    def _tally(self, keeps_games: bool, numbers: range) -> Tally:
        count, ids = len(self.lineup), ids_for([entrant.name for entrant in self.lineup])
        wins, seat_wins, rounds, kept = [0] * count, [0] * count, [], []
        with self._own_programs() as lineup:
            for number in numbers:
                seed, places = self.seed + number, [(number + n) % count for n in range(count)]
                game = SeededGame(
                    self.seasons,
                    seed,
                    players=count,
                    difficulty=self.difficulty,
                    ids=tuple(ids[place] for place in places),
                )
                winner = game.play(*(lineup[place].bot(seed * count + place) for place in places))
                if winner is not None:
                    wins[places[winner]] += 1
                    seat_wins[winner] += 1
                rounds.append(game.round)
                if keeps_games:
                    seats = tuple(lineup[place].name for place in places)
                    record = game.record | {"rounds": list(map(list, game.recorder.referee.rounds))}
                    kept.append(PlayedGame(number, seats, tuple(places), winner, record))
        return Tally(wins, seat_wins, sum(rounds), sum(each**2 for each in rounds), kept)

    @contextmanager
    def _own_programs(self) -> Iterator[list[Entrant]]:
        """Give each outside program a process that no other task or seat shares."""
        with ExitStack() as stack:
            yield [
                each._replace(player=stack.enter_context(copy(each.player)))
                if isinstance(each.player, Program)
                else each
                for each in self.lineup
            ]


def _lead(game: PlayedGame) -> int:
    """The first player's, over the best rival in its last flip. Alone, it is the best score."""
    seat = game.places.index(0)
    rows = [
        [fame for fame in (row[seat], *row[:seat], *row[seat + 1 :]) if fame is not None]
        for row in game.rounds
        if row[seat] is not None
    ]
    own, *others = rows[-1]
    return own - max(others) if others else max(map(max, rows))
