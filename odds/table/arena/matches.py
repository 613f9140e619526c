"""Seeded games of either edition: many for win rates, or one to look at."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from odds.answer import Answer
from odds.checkpoints import checkpoint
from odds.errors import OddsError
from odds.kernels.compiled import Ints
from odds.method import noting
from odds.play.bots import toss
from odds.play.grading import play_to_grade
from odds.reading.inputs import switch, whole_number
from odds.stopping.program import Program
from odds.table.arena import loop
from odds.table.arena.code_bots import CodeBot, with_coin
from odds.table.arena.kept import Batch, KeptGames, places_in, spelling_table
from odds.table.arena.lineup import read_lineup
from odds.table.cards import MOST_PLAYERS_A_DECK, TARGET
from odds.table.edition import Edition
from odds.table.grading.grading import grade_run
from odds.table.house_rules import RulesLike
from odds.table.records.record import record_data
from odds.table.records.replay import replay_with
from odds.table.referee.codes import MOST_MOVES
from odds.table.referee.events import Event
from odds.table.referee.referee import Referee
from odds.tournament import (
    LARGEST_SEED,
    MOST_GAMES,
    Keeper,
    PlayedGame,
    Results,
    Tally,
    Tournament,
)

Players: TypeAlias = Iterable[object] | Mapping[str, object]

_SHARES = "A shared win counts as its share."
_AS_PRINTED = (
    "The built-in bots' default limits, and Flip 7's tally and score_optimal, were made for the "
    "printed rules. They are played as they stand."
)


@dataclass(frozen=True, slots=True)
class Record(Answer):
    """One game. `seats` names the players in seat order; `winner` is a seat, unless shared.

    `record` is the game record, which can be saved as JSON and replayed. `game` is its number.
    """

    seats: tuple[str, ...]
    events: tuple[Event, ...]
    totals: tuple[int, ...]
    winner: int | None
    winners: tuple[int, ...]
    record: dict[str, Any] | None = field(default=None, hash=False)
    game: int | None = None

    main_table = "events"


class Match:
    """All that fixes a series of games. Each has its own seed, so none depends on another."""

    def __init__(
        self,
        edition: Edition,
        players: Players,
        seed: int,
        deck_count: int | None,
        target: int = TARGET,
        brutal: bool = False,
        rules: RulesLike = None,
    ) -> None:
        self.edition, self.lineup = edition, read_lineup(edition, players)
        self.seed = whole_number(seed, "seed", 0, LARGEST_SEED)
        if deck_count is None:
            deck_count = 1 if len(self.lineup) <= MOST_PLAYERS_A_DECK else 2
        seats = [edition.player_type()] * len(self.lineup)
        self.table = edition.table_type(
            seats, deck_count=deck_count, target=target, brutal=brutal, rules=rules
        )

    @property
    def names(self) -> list[str]:
        return [entrant.name for entrant in self.lineup]

    @property
    def tournament(self) -> Tournament:
        is_compiled = not any(entrant.bot.ask for entrant in self.lineup)
        return Tournament(self._tally, self.names, self.seed, is_compiled=is_compiled)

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
            return self._with_notes(self.tournament.play(games, executor, progress, keepers))
        if len(self.lineup) < 2:
            raise OddsError("grade", "needs at least 2 players, since a lone player always wins")
        results, played = play_to_grade(self.tournament, games, executor, progress, keepers)
        results = self._with_notes(results)
        return grade_run(self.edition, self.table, results, played, executor, progress)

    def _with_notes(self, results: Results) -> Results:
        """What the house rules mean for these results."""
        rules = self.table.rules
        notes = [_SHARES] if rules.ties == "shared" else []
        if rules.in_one_round() and not all(entrant.bot.ask for entrant in self.lineup):
            notes.append(_AS_PRINTED)
        return replace(results, method=noting(results.method, *notes))

    def worst_game(
        self, player: int, games: int, executor: Executor | None, progress: bool
    ) -> Record:
        """The game that leaves `player` furthest behind; of equals, the first."""
        place = whole_number(player, "player", 0, len(self.lineup) - 1)
        worst = min(self.tournament.records(games, executor, progress), key=partial(_lead, place))
        return self._in_full(worst.game, worst.record)

    def replay(self, game: int) -> Record:
        number = whole_number(game, "game", 0, MOST_GAMES - 1)
        run, _ = self._run(range(number, number + 1))
        return self._in_full(number, self._record(run))

    def _in_full(self, number: int, record: dict[str, Any]) -> Record:
        played = replay_with(self.edition, record)
        names = tuple(self.lineup[place].name for place in places_in(number, len(self.lineup)))
        result = played.totals, played.winner, played.winners
        return Record(names, played.events, *result, played.record, number)

    def _tally(self, keeps_games: bool, numbers: range) -> Tally:
        run, batches = self._run(numbers, keeps_games)
        wins, seat_wins = (_shares(run[each], len(self.lineup)) for each in ("wins", "seat_wins"))
        head = record_data(self.edition, self.table, [], has_start=False)
        games = KeptGames(self.edition, self.names, head, batches) if keeps_games else ()
        return Tally(wins, seat_wins, int(run["rounds"]), int(run["squares"]), games)

    def _record(self, run: np.void) -> dict[str, Any]:
        """Of the game that is being played, or was last."""
        moves = spelling_table(self.edition.reader).take(run["moves"][: run["move_count"]])
        return record_data(self.edition, self.table, moves.tolist(), has_start=False)

    def _run(self, numbers: range, keeps_games: bool = False) -> tuple[np.void, list[Batch]]:
        referee = Referee(self.edition, self.table)
        referee.game["logs_events"] = False
        prepared = loop.prepare([entrant.bot for entrant in self.lineup], self.edition.features)
        run, batches = prepared[0][0], []
        run["seed"], run["number"], run["stop"] = self.seed, numbers.start, numbers.stop
        run["keeps_games"] = keeps_games
        kernel = self.edition.kernels.play_games
        play = partial(kernel, referee.state, referee.state.copy(), *prepared)

        def coin() -> float:
            return toss(self.seed, int(run["number"]), int(run["move_count"]))

        with self._own_programs() as own:
            asks = [ask and with_coin(ask, coin) for ask in own]
            while run["number"] < numbers.stop:
                checkpoint()
                answer = loop.UNASKED
                while (why := play(answer)) == loop.ASK:
                    ask = asks[(run["first"] + referee.seat) % len(asks)]
                    assert ask
                    answer = ask(referee.state, lambda: self._record(run))
                if why == loop.ENDLESS:
                    raise self._endless(int(run["number"]))
                batches += [Batch.taken_from(run)] if keeps_games else []
        return run, batches

    def _endless(self, number: int) -> OddsError:
        detail = f"game {number} had no winner after {MOST_MOVES:,} moves"
        cause = "these players hardly score"
        if self.table.rules.missing:
            cause = f"on the cards that rules.missing leaves, {cause}, or always tie"
        return OddsError("players", f"{detail}: {cause}")

    @contextmanager
    def _own_programs(self) -> Iterator[list[loop.Ask | None]]:
        """Give each outside program a process that no other task or seat shares."""
        with ExitStack() as stack:
            yield [
                replace(ask, code=stack.enter_context(copy(ask.code)))
                if isinstance(ask, CodeBot) and isinstance(ask.code, Program)
                else ask
                for ask in (entrant.bot.ask for entrant in self.lineup)
            ]


def _shares(wins: Ints, players: int) -> list[int | Fraction]:
    """Add up `Run.wins`. Fractions keep the sum from depending on how the games were shared out."""
    shares: list[int | Fraction] = wins[0, :players].tolist()
    for others, player in np.argwhere(wins[1:]).tolist():
        shares[player] += Fraction(int(wins[others + 1, player]), others + 2)
    return shares


def _lead(place: int, game: PlayedGame) -> int:
    """Over the best rival. Alone, the most rounds are worst."""
    totals = [sum(filter(None, scores)) for scores in zip(*game.record["rounds"], strict=True)]
    own = totals.pop(game.places.index(place))
    return int(own - max(totals)) if totals else -len(game.rounds)
