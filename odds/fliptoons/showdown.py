"""Who wins a Final Flip, with ties flipped again.

Dog, camel and fox couple the players, but only through a small *tag* for each grid: whether it
shows a dog, whether a hen or rooster, and how many camels. A grid's tag does not depend on the
others, and given all tags the fames are independent. A *view* is what a player sees of the rest
of the table, in the form of a tag.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import product
from math import gcd, prod
from typing import TypeAlias

import numpy as np

from odds.cards import Cards
from odds.fliptoons.cards import CRITICS_CHOICE_FAME, SUPPLY
from odds.fliptoons.context import Context
from odds.fliptoons.engine.kinds import CAMEL_TAG, DOG_TAG, HEN_TAG
from odds.fliptoons.engine.layout import Words
from odds.fliptoons.engine.plan import Plan
from odds.fliptoons.engine.run import Budget, exact_weights, sample, tickets
from odds.fliptoons.fames import MOST_MOVES, SEED
from odds.fliptoons.readers import any_trader

_FLAGS, _CAMELS = DOG_TAG | HEN_TAG, 7 * CAMEL_TAG
_READ_BY = {"dog": DOG_TAG, "fox": HEN_TAG, "camel": _CAMELS}
_MOST_REFLIPS = 200
_BITS_PER_MOVE = 4000  # Multiplying a number this long costs about one move of the engine.

# The seats still in the running, as bits, and the view that the others' grids leave on the table.
_Stage: TypeAlias = tuple[int, int]
# For each tag, the weight of each fame.
_Table: TypeAlias = dict[int, dict[int, int]]


@dataclass(frozen=True, slots=True)
class Finalist:
    """One player's cards, already read and checked."""

    deck: Cards
    dismissed: Cards = Cards()  # noqa: RUF009 (Cards is frozen.)
    button_face_down: bool = False
    refamed: tuple[str, int] | None = None  # A card that stands for a plain one of this fame.


@dataclass(frozen=True, slots=True)
class _Seat:
    finalist: Finalist
    toons: Cards
    reads: int  # The bits of a view that can change this player's fame.
    bonus: int

    def plan(self, view: int, *, by_kind: bool = False) -> Plan:
        shown = {"dog": view & DOG_TAG, "hen": view & HEN_TAG and 1, "camel": view // CAMEL_TAG}
        player = self.finalist
        context = Context(
            market=shown, dismissed=player.dismissed, button_face_down=player.button_face_down
        )
        return Plan(player.deck, self.toons, context, tagged=True, by_kind=by_kind).refamed(
            player.refamed
        )


class _OverBudget(Exception):
    pass


class Showdown:
    """Final Flips at one table. It remembers each deck's odds, so many line-ups cost little.

    Of `context` it uses the market, the toon deck, and `opponents` as grids that do not compete.
    After a call, `endless` says whether some tie was never broken, and so was shared. After
    sampling, `shared` has each seat's part of those games, and how many of them it was in.
    """

    def __init__(self, context: Context, budget: Budget | None = None) -> None:
        self._context = context
        self._budget = budget or Budget(MOST_MOVES)
        self._table_view = _merged(map(_tag, (context.market, *context.opponents)))
        self._tables: dict[tuple[Finalist, Cards, int], _Table] = {}
        self.endless = False
        self.shared: list[tuple[float, int]] = []

    def exact(
        self, players: Sequence[Finalist], critics_choice: int | None = None
    ) -> tuple[Fraction, ...] | None:
        """Each seat's chance to win, or None if the budget runs out."""
        seats, self.endless = self._seats(players, critics_choice), False
        try:
            return self._absorb(self._stages(seats), len(seats))
        except _OverBudget:
            return None

    def sampled(
        self,
        players: Sequence[Finalist],
        critics_choice: int | None,
        trials: int,
        seed: int = SEED,
    ) -> tuple[float, ...]:
        """How many of `trials` games each seat wins."""
        seats = self._seats(players, critics_choice)
        running = np.ones((len(seats), trials), bool)
        tags, games = np.zeros(running.shape, np.int64), np.arange(trials)
        wins, flips = np.zeros(len(seats)), 0
        # Ties that outlast this many flips, or this much work, are shared.
        for reflip in range(_MOST_REFLIPS):
            shuffles = [
                tickets((seed * _MOST_REFLIPS + reflip) * len(seats) + number, len(games))
                for number in range(len(seats))
            ]
            fames = self._sample_fames(seats, shuffles, running, tags)
            running &= fames == fames.max(axis=0)
            tied = running.sum(axis=0) > 1
            wins += running[:, ~tied].sum(axis=1)
            flips += len(games)
            running, tags, games = running[:, tied], tags[:, tied], games[tied]
            if not len(games) or flips > 6 * trials:
                break
        self.endless = len(games) > 0
        shares = (running / running.sum(axis=0)).sum(axis=1)
        self.shared = list(zip(shares.tolist(), running.sum(axis=1).tolist(), strict=True))
        return tuple((wins + shares).tolist())

    def _sample_fames(
        self, seats: list[_Seat], shuffles: list[Words], running: np.ndarray, tags: Words
    ) -> Words:
        """Flip for everyone who is running. Their new tags replace the old in `tags`."""
        fames = np.full(running.shape, -100, np.int64)

        def flip(number: int, view: int, games: np.ndarray) -> None:
            plan = seats[number].plan(view, by_kind=True)
            tags[number, games], fame = sample(plan, shuffles[number][games])
            fames[number, games] = fame + seats[number].bonus

        for number, seat in enumerate(seats):
            flip(number, self._table_view & seat.reads, running[number])
        for number, seat in enumerate(seats):
            others = np.delete(tags, number, axis=0)
            camels = np.maximum((others & _CAMELS).max(axis=0), self._table_view & _CAMELS)
            flags = (np.bitwise_or.reduce(others) | self._table_view) & _FLAGS
            views = (camels | flags) & seat.reads
            for view in set(np.unique(views).tolist()) - {self._table_view & seat.reads}:
                flip(number, view, running[number] & (views == view))
        return fames

    def _seats(self, players: Sequence[Finalist], critics_choice: int | None) -> list[_Seat]:
        held = sum((player.deck + player.dismissed for player in players), Cards())
        seats = []
        for number, player in enumerate(players):
            toons = self._context.toon_cards(held) if any_trader(player.deck) else Cards()
            reads = sum(bits for card, bits in _READ_BY.items() if card in player.deck + toons)
            bonus = CRITICS_CHOICE_FAME * (number == critics_choice)
            seats.append(_Seat(player, toons, reads, bonus))
        return seats

    def _table(self, seat: _Seat, view: int) -> _Table:
        view &= seat.reads
        if view & _CAMELS == CAMEL_TAG:  # One camel elsewhere never beats one here.
            view -= CAMEL_TAG
        key = seat.finalist, seat.toons, view
        if key not in self._tables:
            weights = exact_weights(seat.plan(view), self._budget)
            if weights is None:
                raise _OverBudget
            self._tables[key] = {}
            for (tag, fame), weight in weights.items():
                self._tables[key].setdefault(tag, {})[fame] = weight
        return self._tables[key]

    def _stages(self, seats: list[_Seat]) -> dict[_Stage, dict[_Stage, int]]:
        """Every stage that can come up, with the weights of those that it leads to."""
        stages: dict[_Stage, dict[_Stage, int]] = {}
        reads = reduce(int.__or__, (seat.reads for seat in seats))
        waiting = [((1 << len(seats)) - 1, self._table_view & reads)]
        while waiting:
            stage = waiting.pop()
            if stage not in stages and stage[0].bit_count() > 1:
                stages[stage] = self._flip_once(seats, stage)
                waiting += stages[stage]
        return stages

    def _flip_once(self, seats: list[_Seat], stage: _Stage) -> dict[_Stage, int]:
        running = [number for number in range(len(seats)) if stage[0] >> number & 1]
        # Of a player's tag, only what another running player reads is told apart.
        read = {n: reduce(int.__or__, (seats[m].reads for m in running if m != n)) for n in running}
        choices = [{tag & read[n] for tag in self._table(seats[n], stage[1])} for n in running]
        self._spend(prod(map(len, choices)) * 30 * len(running))
        following: dict[_Stage, int] = defaultdict(int)
        for chosen in product(*choices):
            tags = dict(zip(running, chosen, strict=True))
            fames = {}
            for number, tag in tags.items():
                view = _merged((stage[1], *(tags[other] for other in running if other != number)))
                fames[number] = self._fames(seats[number], view, read[number], tag)
            for leaders, weight in self._leaders(fames).items():
                left = _merged((stage[1], *(tags[n] for n in running if not leaders >> n & 1)))
                reads = reduce(int.__or__, (seats[n].reads for n in running if leaders >> n & 1))
                following[leaders, left & reads if leaders.bit_count() > 1 else 0] += weight
        return following

    def _fames(self, seat: _Seat, view: int, read: int, tag: int) -> dict[int, int]:
        fames: dict[int, int] = defaultdict(int)
        for own_tag, weights in self._table(seat, view).items():
            if own_tag & read == tag:
                for fame, weight in weights.items():
                    fames[fame + seat.bonus] += weight
        return fames

    def _leaders(self, fames: dict[int, dict[int, int]]) -> dict[int, int]:
        """The weight of each set of seats that can share the most fame."""
        total: dict[int, int] = defaultdict(int)
        below = dict.fromkeys(fames, 0)
        for fame in sorted(set().union(*fames.values())):
            ways = [(0, 1)]
            for number, weights in fames.items():
                level, under = weights.get(fame, 0), below[number]
                ties = [(tied | 1 << number, way * level) for tied, way in ways] if level else []
                ways = ties + ([(tied, way * under) for tied, way in ways] if under else [])
                below[number] += level
            for tied, way in ways:
                total[tied] += way
            self._spend(len(ways) + 2 * len(fames))
        total.pop(0, None)
        self._spend(8 * len(total))
        return total

    def _absorb(self, stages: dict[_Stage, dict[_Stage, int]], count: int) -> tuple[Fraction, ...]:
        """Pass the whole chance down through the stages, largest first, over one denominator."""
        exits = {stage: self._exits(stage, weights) for stage, weights in stages.items()}
        denominator = prod(sum(weights.values()) for weights in exits.values())
        length = denominator.bit_length() // _BITS_PER_MOVE + 1
        self._spend(sum(map(len, exits.values())) * length * 4 + count * length**2 * 100)
        reached: dict[_Stage, int] = defaultdict(int, {next(iter(stages)): denominator})
        for stage in sorted(exits, key=lambda stage: -stage[0].bit_count()):
            unit = reached.pop(stage) // sum(exits[stage].values())
            for following, weight in exits[stage].items():
                reached[following] += unit * weight
        return tuple(Fraction(reached[1 << number, 0], denominator) for number in range(count))

    def _exits(self, stage: _Stage, weights: dict[_Stage, int]) -> dict[_Stage, int]:
        """Where a stage leads once its players stop tying, in lowest terms."""
        exits = {other: weight for other, weight in weights.items() if other[0] != stage[0]}
        if not exits:
            self.endless = True
            return {(1 << n, 0): 1 for n in range(stage[0].bit_length()) if stage[0] >> n & 1}
        common = gcd(*exits.values())
        return {other: weight // common for other, weight in exits.items()}

    def _spend(self, moves: int) -> None:
        self._budget.moves -= moves
        if self._budget.moves < 0:
            raise _OverBudget


def _tag(pile: Cards) -> int:
    hens = pile["hen"] + pile["rooster"]
    camels = min(pile["camel"], SUPPLY["camel"])
    return DOG_TAG * (pile["dog"] > 0) | HEN_TAG * (hens > 0) | CAMEL_TAG * camels


def _merged(tags: Iterable[int]) -> int:
    """The view of several grids: any dog, any hen, and the largest herd."""
    flags, camels = 0, 0
    for tag in tags:
        flags, camels = flags | tag & _FLAGS, max(camels, tag & _CAMELS)
    return flags | camels
