"""Who wins a Final Flip, with ties flipped again.

Dog, camel and fox couple the players, but only through a small *tag* for each grid: whether it
shows a dog, whether a hen or rooster, and how many camels. A grid's tag does not depend on the
others, and given all tags the players' totals are independent. A *view* is what a player sees of
the rest of the table, in the form of a tag.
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
from odds.fliptoons.rules.cards import (
    CRITICS_CHOICE_FAME,
    HARMLESS_ALONE,
    LOOKS_ELSEWHERE,
    any_trader,
)
from odds.fliptoons.rules.context import Context
from odds.fliptoons.solver.fame_counts import MOST_MOVES, SEED
from odds.fliptoons.solver.kinds import TAG_FIELDS
from odds.fliptoons.solver.layout import Words
from odds.fliptoons.solver.plan import Plan
from odds.fliptoons.solver.run import Budget, exact_weights, sample, shuffle_seeds

# The bits of a view that each card reads, and a card that stands for each field.
_READ_BY = {card: sum({TAG_FIELDS[n] for n in names}) for card, names in LOOKS_ELSEWHERE.items()}
_STANDS_FOR = {field: card for card, field in TAG_FIELDS.items()}
_MOST_REFLIPS = 200
_BITS_PER_MOVE = 4000  # Multiplying a number this long costs about one move of the solver.

# A contest: the seats still running, as bits, and the view that the others' grids leave.
_Contest: TypeAlias = tuple[int, int]
# For each tag, the weight of each fame.
_Odds: TypeAlias = dict[int, dict[int, int]]


@dataclass(frozen=True, slots=True)
class Finalist:
    """One player's cards, already read and checked."""

    deck: Cards
    dismissed: Cards = Cards()  # noqa: RUF009 (Cards is frozen.)
    button_face_down: bool = False
    stand_in: tuple[str, int] | None = None  # A card that stands for a plain one of this fame.


def cards_held(players: Iterable[Finalist]) -> Cards:
    """All the cards of their decks and dismissed piles."""
    return sum((player.deck + player.dismissed for player in players), Cards())


@dataclass(frozen=True, slots=True)
class _Seat:
    finalist: Finalist
    toons: Cards
    reads: int  # The bits of a view that can change this player's fame.
    bonus: int

    def plan(self, view: int, *, by_kind: bool = False) -> Plan:
        shown = {card: (view & field).bit_count() for field, card in _STANDS_FOR.items()}
        player = self.finalist
        context = Context(
            market=shown, dismissed=player.dismissed, button_face_down=player.button_face_down
        )
        plan = Plan(player.deck, self.toons, context, tagged=True, by_kind=by_kind)
        return plan.with_stand_in(player.stand_in)


class _OverBudget(Exception):
    pass


class TieBreaks:
    """Final Flips at one table. It remembers each deck's odds, so many line-ups cost little.

    Of `context` it uses the market, the toon deck, and `opponents` as grids that do not compete.
    After a call, `endless` says whether some tie was never broken, and so was shared. After
    sampling, `shared` has each seat's part of those games, and how many of them it was in.
    """

    def __init__(self, context: Context, budget: Budget | None = None) -> None:
        self._context = context
        self._budget = budget or Budget(MOST_MOVES)
        self._table_view = _merged(map(_tag, (context.market, *context.opponents)))
        self._known: dict[tuple[Finalist, Cards, int], _Odds] = {}
        self.endless = False
        self.shared: list[tuple[float, int]] = []

    def exact(
        self, players: Sequence[Finalist], critics_choice: int | None = None
    ) -> tuple[Fraction, ...] | None:
        """Each seat's chance to win, or None if the budget runs out."""
        seats, self.endless = self._seats(players, critics_choice), False
        try:
            return self._absorb(self._contests(seats), len(seats))
        except _OverBudget:
            return None

    def sampled(
        self, players: Sequence[Finalist], critics_choice: int | None, trials: int
    ) -> tuple[float, ...]:
        """How many of `trials` games each seat wins."""
        seats = self._seats(players, critics_choice)
        running = np.ones((len(seats), trials), bool)
        tags, games = np.zeros(running.shape, np.int64), np.arange(trials)
        wins, flips = np.zeros(len(seats)), 0
        # Ties that outlast this many flips, or this much work, are shared.
        for reflip in range(_MOST_REFLIPS):
            seeds = [
                shuffle_seeds((SEED * _MOST_REFLIPS + reflip) * len(seats) + number, len(games))
                for number in range(len(seats))
            ]
            totals = self._sample_totals(seats, seeds, running, tags)
            running &= totals == totals.max(axis=0)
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

    def _sample_totals(
        self, seats: list[_Seat], seeds: list[Words], running: np.ndarray, tags: Words
    ) -> Words:
        """Flip for everyone who is running. Their new tags replace the old in `tags`."""
        totals = np.full(running.shape, -100, np.int64)

        def flip(number: int, view: int, games: np.ndarray) -> None:
            plan = seats[number].plan(view, by_kind=True)
            tags[number, games], fame = sample(plan, seeds[number][games])
            totals[number, games] = fame + seats[number].bonus

        for number, seat in enumerate(seats):
            flip(number, self._table_view & seat.reads, running[number])
        for number, seat in enumerate(seats):
            others = np.bitwise_or.reduce(np.delete(tags, number, axis=0))
            views = (others | self._table_view) & seat.reads
            for view in set(np.unique(views).tolist()) - {self._table_view & seat.reads}:
                flip(number, view, running[number] & (views == view))
        return totals

    def _seats(self, players: Sequence[Finalist], critics_choice: int | None) -> list[_Seat]:
        held = cards_held(players)
        seats = []
        for number, player in enumerate(players):
            toons = self._context.toon_cards(held) if any_trader(player.deck) else Cards()
            reads = _merged(_READ_BY.get(card, 0) for card in player.deck + toons)
            bonus = CRITICS_CHOICE_FAME if number == critics_choice else 0
            seats.append(_Seat(player, toons, reads, bonus))
        return seats

    def _odds(self, seat: _Seat, view: int) -> _Odds:
        view &= seat.reads
        for card in HARMLESS_ALONE:
            if (view & TAG_FIELDS[card]).bit_count() == 1:
                view &= ~TAG_FIELDS[card]
        key = seat.finalist, seat.toons, view
        if key not in self._known:
            weights = exact_weights(seat.plan(view), self._budget)
            if weights is None:
                raise _OverBudget
            self._known[key] = {}
            for (tag, fame), weight in weights.items():
                self._known[key].setdefault(tag, {})[fame] = weight
        return self._known[key]

    def _contests(self, seats: list[_Seat]) -> dict[_Contest, dict[_Contest, int]]:
        """Every contest that can come up, with the weights of those that it leads to."""
        contests: dict[_Contest, dict[_Contest, int]] = {}
        reads = _merged(seat.reads for seat in seats)
        waiting = [((1 << len(seats)) - 1, self._table_view & reads)]
        while waiting:
            contest = waiting.pop()
            if contest not in contests and contest[0].bit_count() > 1:
                contests[contest] = self._flip_once(seats, contest)
                waiting += contests[contest]
        return contests

    def _flip_once(self, seats: list[_Seat], contest: _Contest) -> dict[_Contest, int]:
        running = [number for number in range(len(seats)) if (contest[0] >> number) & 1]
        # Of a player's tag, only what another running player reads is told apart.
        read = {n: _merged(seats[m].reads for m in running if m != n) for n in running}
        choices = [{tag & read[n] for tag in self._odds(seats[n], contest[1])} for n in running]
        self._spend(prod(map(len, choices)) * 30 * len(running))
        following: dict[_Contest, int] = defaultdict(int)
        for chosen in product(*choices):
            tags = dict(zip(running, chosen, strict=True))
            counts = {}
            for number, tag in tags.items():
                view = _merged((contest[1], *(tags[other] for other in running if other != number)))
                counts[number] = self._counts(seats[number], view, read[number], tag)
            for leaders, weight in self._leaders(counts).items():
                left = _merged((contest[1], *(tags[n] for n in running if not (leaders >> n) & 1)))
                reads = _merged(seats[n].reads for n in running if (leaders >> n) & 1)
                following[leaders, left & reads if leaders.bit_count() > 1 else 0] += weight
        return following

    def _counts(self, seat: _Seat, view: int, read: int, tag: int) -> dict[int, int]:
        counts: dict[int, int] = defaultdict(int)
        for own_tag, weights in self._odds(seat, view).items():
            if (own_tag & read) == tag:
                for fame, weight in weights.items():
                    counts[fame + seat.bonus] += weight
        return counts

    def _leaders(self, counts: dict[int, dict[int, int]]) -> dict[int, int]:
        """The weight of each set of seats that can share the most fame."""
        total: dict[int, int] = defaultdict(int)
        below = dict.fromkeys(counts, 0)
        for fame in sorted(set().union(*counts.values())):
            ways = [(0, 1)]
            for number, weights in counts.items():
                level, under = weights.get(fame, 0), below[number]
                ties = [(tied | (1 << number), way * level) for tied, way in ways] if level else []
                ways = ties + ([(tied, way * under) for tied, way in ways] if under else [])
                below[number] += level
            for tied, way in ways:
                total[tied] += way
            self._spend(len(ways) + 2 * len(counts))
        total.pop(0, None)
        self._spend(8 * len(total))
        return total

    def _absorb(
        self, contests: dict[_Contest, dict[_Contest, int]], count: int
    ) -> tuple[Fraction, ...]:
        """Pass the whole chance down through the contests, largest first, over one denominator."""
        exits = {contest: self._exits(contest, weights) for contest, weights in contests.items()}
        denominator = prod(sum(weights.values()) for weights in exits.values())
        length = denominator.bit_length() // _BITS_PER_MOVE + 1
        self._spend(sum(map(len, exits.values())) * length * 4 + count * length**2 * 100)
        reached: dict[_Contest, int] = defaultdict(int, {next(iter(contests)): denominator})
        for contest in sorted(exits, key=lambda contest: -contest[0].bit_count()):
            unit = reached.pop(contest) // sum(exits[contest].values())
            for following, weight in exits[contest].items():
                reached[following] += unit * weight
        return tuple(Fraction(reached[1 << number, 0], denominator) for number in range(count))

    def _exits(self, contest: _Contest, weights: dict[_Contest, int]) -> dict[_Contest, int]:
        """Where a contest leads once its players stop tying, in lowest terms."""
        exits = {other: weight for other, weight in weights.items() if other[0] != contest[0]}
        if not exits:
            self.endless = True
            return {(1 << n, 0): 1 for n in range(contest[0].bit_length()) if (contest[0] >> n) & 1}
        common = gcd(*exits.values())
        return {other: weight // common for other, weight in exits.items()}

    def _spend(self, moves: int) -> None:
        self._budget.moves -= moves
        if self._budget.moves < 0:
            raise _OverBudget


def _tag(pile: Cards) -> int:
    return _merged(field & ~(field << pile[card]) for card, field in TAG_FIELDS.items())


def _merged(tags: Iterable[int]) -> int:
    """The view of several grids: any dog, any hen, and the largest herd."""
    return reduce(int.__or__, tags, 0)


def simplifications_for(players: Sequence[Finalist]) -> tuple[str, ...]:
    """The simplifications, if any, that make a Final Flip of these players a model."""
    if not any(any_trader(player.deck) for player in players):
        return ()
    return (
        "Each player's snakes and mongooses draw from a separate copy of the toon deck, and their "
        "trades are undone before a tie is flipped again.",
    )
