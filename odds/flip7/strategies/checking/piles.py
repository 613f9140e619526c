"""The piles that rounds begin with: in seeded arena games, or in someone's records."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from odds.errors import OddsError, OverBudget, TooLarge
from odds.flip7.position import Position
from odds.flip7.rules.cards import IDS, READER
from odds.kernels.compiled import Floats, Ints
from odds.reading.inputs import read_list, whole_number
from odds.stopping.precision import is_extreme
from odds.table.cards import MOST_PLAYERS_A_DECK
from odds.table.referee import codes
from odds.tournament import LARGEST_SEED

PILES, FEWEST_PILES, MOST_PILES = 200, 10, 1000
PLAYERS = 4
MOST_RECORDS, MOST_MOVES_A_RECORD, MOST_MOVES = 500, 10_000, 100_000

_BOT = "one_step"
_ONE_DECK = "must be 1 with real piles: most rounds from two decks are past the work budget"
_TOO_WIDE = (
    "ranges too widely for real piles, which are solved in floating point; keep every worth "
    "within a million times the usual ones, or give one position"
)
_FEWEST_GAMES = 20
_MOST_ROUNDS = 60  # Of an arena game. One with the whole deck lasts about 10.
_THINNEST = 4  # A pile of n cards is drawn in proportion to 1 / (n + this).


class _Start(NamedTuple):
    pile: bytes
    discards: bytes

    @property
    def size(self) -> int:
        return sum(self.pile) or sum(self.discards)


@dataclass(frozen=True, slots=True)
class Sample:
    """Starts of rounds, the thinnest first; for each, its share of all rounds, and its game."""

    positions: tuple[Position, ...]
    shares: Floats
    games: Ints
    origin: str


@dataclass(frozen=True, slots=True)
class Source:
    """Where `count` piles are to come from: `records` if there are any, or else the arena."""

    settings: Position
    count: int
    players: int
    records: tuple[object, ...]
    seed: int

    def sample(self) -> Sample:
        """Thin piles, on which losses vary most, are drawn more often and stand for less."""
        games = self._given() if self.records else self._played()
        rounds = [(start, game) for game, starts in enumerate(games) for start in starts]
        if len(rounds) < 2:
            raise OddsError("records", f"need at least two rounds in all, not {len(rounds)}")
        rounds.sort(key=lambda each: each[0].size)
        sizes = np.array([start.size for start, _ in rounds])
        drawn, chances = draw_evenly(
            1 / (sizes + _THINNEST), self.count, Random(self.seed).random()
        )
        whose = "your records"
        if not self.records:
            bots = "bots" if self.players > 1 else "bot"
            whose = f"arena games between {self.players} {_BOT} {bots}"
        origin = f"the {len(rounds):,} piles that began a round in {whose}"
        if len(drawn) < len(rounds):
            origin = f"{len(drawn)} of {origin}. Thin piles are drawn more often, and weigh less"
        return Sample(
            positions=tuple(self._position(*rounds[at][0]) for at in drawn),
            shares=1 / chances / (1 / chances).sum(),
            games=np.array([rounds[at][1] for at in drawn]),
            origin=origin,
        )

    def _played(self) -> list[list[_Start]]:
        """A game for each pile, so that few piles share one."""
        # Slow to import, and seldom needed. The package comes first, since importing one of its
        # modules could collide with a thread that is importing the package.
        from odds.flip7.game import EDITION
        from odds.table.arena.matches import Match

        match = Match(EDITION, [_BOT] * self.players, self.seed, 1, rules=self.settings.rules)
        games = match.tournament.records(max(self.count, _FEWEST_GAMES), None, progress=False)
        starts = []
        for game in games:
            if (rounds := len(game.rounds)) > _MOST_ROUNDS:
                detail = f"leaves so few points that a game took {rounds:,} rounds"
                limit = f"real piles come from games of at most {_MOST_ROUNDS}, or from records"
                raise OverBudget("rules.missing", f"{detail}; {limit}")
            starts.append(list(_starts(game.record)))
        return starts

    def _given(self) -> list[list[_Start]]:
        from odds.flip7.game import replay

        games, moves = [], 0
        for index, record in enumerate(self.records):
            try:
                game = replay(record)  # type: ignore[arg-type]
            except OddsError as error:
                field = f"records.{index}{error.field.removeprefix('record')}"
                raise type(error)(field, error.detail) from None
            if game.table.deck_count > 1:
                raise OverBudget(f"records.{index}.deck_count", _ONE_DECK)
            if game.table.rules.in_one_round() != self.settings.rules.in_one_round():
                detail = "must have the same bonus and missing cards as the question's rules"
                raise OddsError(f"records.{index}.rules", detail)
            moves += (length := len(game.record["moves"]))
            if length > MOST_MOVES_A_RECORD or moves > MOST_MOVES:
                detail = (
                    f"at most {MOST_MOVES_A_RECORD:,} moves a record, and {MOST_MOVES:,} in all"
                )
                raise TooLarge(f"records.{index}", detail)
            games.append(list(_starts(game.record)))
        return games

    def _position(self, pile: bytes, discards: bytes) -> Position:
        return Position(
            draw_pile=READER.as_cards(pile),
            discards=READER.as_cards(discards),
            actions=self.settings.actions,
            objective=self.settings.objective,
            rules=self.settings.rules,
        )


def draw_evenly(weights: Floats, count: int, offset: float) -> tuple[Ints, Floats]:
    """So many different places, at even steps through `weights`, and the chance that each had."""
    if count >= len(weights):
        return np.arange(len(weights)), np.ones(len(weights))
    chances = weights * count / weights.sum()
    while chances.max() > 1:
        is_sure = chances >= 1
        chances = np.where(is_sure, 1, weights * (count - is_sure.sum()) / weights[~is_sure].sum())
    drawn = np.searchsorted(chances.cumsum()[:-1], offset + np.arange(count))
    return drawn, chances[drawn]


def _starts(record: object) -> Iterator[_Start]:
    """The piles as each round's first card is dealt, after any shuffle or correction."""
    from odds.flip7.game import EDITION
    from odds.table.records.replay import states_along

    last_round = None
    for state, move in zip(*states_along(EDITION, record), strict=False):
        game = state[0]
        if isinstance(move, int) and move < codes.KINDS and game["rounds"] != last_round:
            last_round = game["rounds"]
            if not game["seats"]["hand"].any():  # Or else the record began in mid-round.
                pile, discards = (bytes(game[at][: len(IDS)]) for at in ("pile", "discards"))
                yield _Start(pile, discards)


def read_seed(seed: object) -> int:
    return 0 if seed is None else whole_number(seed, "seed", 0, LARGEST_SEED)


def read_source(
    position: Position, piles: object, players: object, records: object, seed: object
) -> Source | None:
    """None if no real piles are asked for."""
    if piles is None and players is None and records is None:
        return None
    fresh = Position(deck_count=position.deck_count, rules=position.rules)
    for name in ("hand", "table", "discards", "forced_draws", "freeze_pending", "draw_pile"):
        if getattr(position, name) != getattr(fresh, name):
            raise OddsError(name, "must be left out with real piles, which each start a round")
    if players is not None and records is not None:
        raise OddsError("players", "is for arena games; records have their own")
    if position.deck_count > 1:
        raise OverBudget("deck_count", _ONE_DECK)
    if is_extreme(position.objective):
        raise OverBudget("objective", _TOO_WIDE)
    listed = []
    if records is not None:
        records = [records] if isinstance(records, dict) else records
        listed = read_list(records, "records", "records", least=1, most=MOST_RECORDS)
    return Source(
        settings=position,
        count=PILES if piles is None else whole_number(piles, "piles", FEWEST_PILES, MOST_PILES),
        players=PLAYERS
        if players is None
        else whole_number(players, "players", 1, MOST_PLAYERS_A_DECK),
        records=tuple(listed),
        seed=read_seed(seed),
    )
