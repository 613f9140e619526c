"""Seeded games of either edition: many for win rates, or one to look at."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from odds.answer import Answer
from odds.checkpoints import checkpoint
from odds.errors import OddsError
from odds.play.records import LONGEST_ID
from odds.reading.inputs import whole_number
from odds.stopping.program import Program
from odds.table.arena import loop
from odds.table.arena.code_bots import CodeBot
from odds.table.arena.lineup import read_lineup
from odds.table.cards import MOST_PLAYERS_A_DECK, TARGET
from odds.table.edition import Edition
from odds.table.records.moves import spellings
from odds.table.records.record import record_data
from odds.table.records.replay import replay_with
from odds.table.referee.codes import MOST_MOVES
from odds.table.referee.events import Event
from odds.table.referee.referee import Referee
from odds.tournament import LARGEST_SEED, MOST_GAMES, Results, Tally, share_out, tournament

Players: TypeAlias = Iterable[object] | Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Record(Answer):
    """One game. `seats` names the players in seat order; `winner` is a seat.

    `record` is the game record, which can be saved as JSON and replayed. `game` is its number.
    """

    seats: tuple[str, ...]
    events: tuple[Event, ...]
    totals: tuple[int, ...]
    winner: int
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
    ) -> None:
        self.edition, self.lineup = edition, read_lineup(edition, players)
        self.seed = whole_number(seed, "seed", 0, LARGEST_SEED)
        if deck_count is None:
            deck_count = 1 if len(self.lineup) <= MOST_PLAYERS_A_DECK else 2
        seats = [edition.player_type()] * len(self.lineup)
        self.table = edition.table_type(seats, deck_count=deck_count, target=target, brutal=brutal)

    def play(self, games: int, executor: Executor | None, progress: bool) -> Results:
        return tournament(
            self._tally,
            [entrant.name for entrant in self.lineup],
            games=games,
            seed=self.seed,
            executor=executor,
            progress=progress,
            is_compiled=not any(entrant.bot.ask for entrant in self.lineup),
        )

    def worst_game(
        self, player: int, games: int, executor: Executor | None, progress: bool
    ) -> Record:
        """The game that leaves `player` furthest behind; of equals, the first."""
        place = whole_number(player, "player", 0, len(self.lineup) - 1)
        parts = share_out(partial(self._worst_of, place), games, executor, progress)
        record = self.replay(min(parts)[1])
        ids = [
            name if record.seats.count(name) == 1 else f"{name} #{seat}"
            for seat, name in enumerate(record.seats)
        ]
        named = {**(record.record or {}), "players": [id[-LONGEST_ID:] for id in ids]}
        return replace(record, record=named) if len({*named["players"]}) == len(ids) else record

    def _worst_of(self, place: int, numbers: range) -> tuple[int, int]:
        """The least lead over the best rival, and its game. Alone, the most rounds are worst."""
        leads = []
        with self._playing() as play:
            for number in numbers:
                run, game = play(range(number, number + 1))
                totals = game["seats"]["total"][: len(self.lineup)].tolist()
                own = totals.pop((place - run["first"]) % len(totals))
                leads.append((own - max(totals) if totals else -int(game["rounds"]), number))
        return min(leads)

    def records(self, numbers: range) -> list[dict[str, Any]]:
        with self._playing() as play:
            return [self._record(play(range(number, number + 1))[0]) for number in numbers]

    def replay(self, game: int) -> Record:
        number = whole_number(game, "game", 0, MOST_GAMES - 1)
        run = self._run(range(number, number + 1))
        played = replay_with(self.edition, self._record(run))
        seated = self.lineup[run["first"] :] + self.lineup[: run["first"]]
        names, winner = tuple(entrant.name for entrant in seated), played.table.my_seat
        return Record(names, played.events, played.totals, winner, played.record, number)

    def _tally(self, numbers: range) -> Tally:
        run = self._run(numbers)
        return Tally(
            run["wins"][: len(self.lineup)].tolist(), int(run["rounds"]), int(run["squares"])
        )

    def _record(self, run: np.void) -> dict[str, Any]:
        moves = map(spellings(self.edition.reader).get, run["moves"][: run["move_count"]].tolist())
        return record_data(self.edition, self.table, list(moves), has_start=False)

    def _run(self, numbers: range) -> np.void:
        with self._playing() as play:
            return play(numbers)[0]

    @contextmanager
    def _playing(self) -> Iterator[Callable[[range], tuple[np.void, np.void]]]:
        """A way to play games. It gives the run and the last game's end, until its next call."""
        referee = Referee(self.edition, self.table)
        referee.game["logs_events"] = False
        prepared = loop.prepare([entrant.bot for entrant in self.lineup], self.edition.features)
        run, opening = prepared[0][0], referee.state.copy()

        def play(numbers: range) -> tuple[np.void, np.void]:
            run["seed"], run["number"], run["stop"] = self.seed, numbers.start, numbers.stop
            answer = loop.UNASKED
            checkpoint()
            while (
                why := self.edition.kernels.play_games(referee.state, opening, *prepared, answer)
            ) == loop.ASK:
                ask = asks[(run["first"] + referee.seat) % len(asks)]
                assert ask
                answer = ask(referee.state, lambda: self._record(run))
            if why == loop.ENDLESS:
                detail = f"game {run['number']} had no winner after {MOST_MOVES:,} moves"
                raise OddsError("players", f"{detail}: these players hardly score")
            return run, referee.game

        with self._own_programs() as asks:
            yield play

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
