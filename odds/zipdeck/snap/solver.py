"""The exact size and taker of Zip Snap's first pile, by counting orders of the deck.

Cards that match each other form a group. Groups of equal size are interchangeable, so the cards
are known by a profile (the groups' sizes) and the size of the top card's group. Whose turn it is
depends only on where the Activities fell, so turns are followed apart from profiles, and each
turn holds a vector of counts over all profiles. What is counted is patterns: sequences of groups.
How many orders of the cards a pattern stands for depends only on its profile, so that comes last.
"""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import comb, factorial, perm, prod
from typing import NamedTuple, Self, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from odds.checkpoints import checkpoint
from odds.zipdeck.question import dealt_sizes, over_budget

MOST_WORK = 16_000_000
_TURNS_PER_PROFILE = 60  # Listing a profile costs about as much as following this many turns.
_WORK_PER_TURN = 125

Counts: TypeAlias = NDArray[np.object_]
Profile: TypeAlias = tuple[int, ...]
Key = TypeVar("Key")


class _Turn(NamedTuple):
    stacks: tuple[int, ...]
    seat: int

    def after_card(self, *, keeps_turn: bool) -> Self:
        stacks = list(self.stacks)
        stacks[self.seat] -= 1
        seat = (self.seat + (not keeps_turn)) % len(stacks)
        while not stacks[seat] and any(stacks):
            seat = (seat + 1) % len(stacks)
        return type(self)(tuple(stacks), seat)


class _Step:
    """Every way to turn one more card that is no Activity: from a profile, a group of some size."""

    def __init__(self, profiles: list[Profile], tops: Mapping[tuple[Profile, int], int]) -> None:
        ways = sorted(
            (_shrunk(profile, size), size, source)
            for source, profile in enumerate(profiles)
            for size in set(profile) - {0}
        )
        ways_to = Counter(after for after, _, _ in ways)
        self.profiles = list(ways_to)
        self.tops = {(after, size - 1): way for way, (after, size, _) in enumerate(ways)}
        self.firsts = np.array([0, *accumulate(ways_to.values())][:-1])
        self.source = np.array([source for _, _, source in ways])
        self.sizes = np.array([size for _, size, _ in ways], object)
        choices = np.array([profiles[source].count(size) for _, size, source in ways])
        self.several, self.choices = (
            np.flatnonzero(choices > 1),
            choices[choices > 1].astype(object),
        )
        # The ways that can snap, and the ways of the step before that left their group on top.
        previous = np.array([tops.get((profiles[source], size), -1) for _, size, source in ways])
        self.can_snap, self.previous = np.flatnonzero(previous >= 0), previous[previous >= 0]

    def patterns(self, by_profile: Counts, snapping: Counts | None) -> Counts:
        """The patterns after this card, by way, without those that snap."""
        ways: Counts = by_profile[self.source]
        ways[self.several] *= self.choices
        if snapping is not None:
            ways[self.can_snap] -= snapping
        return ways


def _add(totals: dict[Key, Counts], key: Key, counts: Counts) -> None:
    totals[key] = totals[key] + counts if key in totals else counts


def _shrunk(profile: Profile, size: int) -> Profile:
    place = profile.index(size)
    return (*profile[:place], size - 1, *profile[place + 1 :])


def _check_work(groups: tuple[int, ...], activities: int, players: int) -> None:
    ending_in = [1]  # How many profiles of the smallest groups have each largest size.
    for size in sorted(groups):
        ending_in = list(accumulate(ending_in + [0] * (size + 1 - len(ending_in))))
    ways = sum(ending_in) * min(len(groups), max(groups, default=0))
    turns = comb(min(activities, sum(groups) + 1) + players, players)
    if ways * (turns + _TURNS_PER_PROFILE) + sum(groups) * turns * _WORK_PER_TURN > MOST_WORK:
        raise over_budget(f"{sum(ending_in):,} sets of cards left, in {turns:,} states of the turn")


class _Count:
    """The patterns with no snap so far, and the orders of the cards that ended in a snap."""

    def __init__(self, groups: Profile, activities: int, players: int) -> None:
        self.size, self.others = sum(groups) + activities, sum(groups)
        self.whole = prod(map(factorial, groups))
        self.orders, self.firsts = self._orders([groups]), np.zeros(1, np.int64)
        # Patterns with no Activity on top, by turn and by the last step's way.
        self.reached = {_Turn(dealt_sizes(self.size, players), 0): np.ones(1, object)}
        self.snaps: Counter[tuple[int, int]] = Counter()

    def _end(self, turn: _Turn) -> tuple[int, int]:
        """The pile's size and taker if the next card snaps."""
        return self.size - sum(turn.stacks) + 1, turn.seat

    def _orders(self, profiles: list[Profile]) -> Counts:
        """For each profile, how many orders of the cards one pattern stands for."""
        return np.array([self.whole // prod(map(factorial, p)) for p in profiles], object)

    def turn_activity(self) -> dict[_Turn, Counts]:
        """Turn no Activity or one. Returns the patterns by turn and profile; a second one snaps."""
        totals: dict[_Turn, Counts] = {}
        snapping: dict[tuple[int, int], Counts] = {}
        for turn, patterns in self.reached.items():
            by_profile = np.add.reduceat(patterns, self.firsts)
            _add(totals, turn, by_profile)
            if left := sum(turn.stacks) - self.others:
                covered = turn.after_card(keeps_turn=True)
                _add(totals, covered, by_profile * left)
                if left > 1:
                    _add(snapping, self._end(covered), by_profile)
        for (size, seat), counts in snapping.items():
            left = self.size - size + 2 - self.others
            self.snaps[size, seat] += counts @ self.orders * left * (left - 1)
        return totals

    def turn_other(self, step: _Step, totals: Mapping[_Turn, Counts]) -> None:
        """Turn a card that is no Activity."""
        free: dict[_Turn, Counts] = {}
        by_turn: dict[_Turn, Counts] = {}
        by_end: dict[tuple[int, int], Counts] = {}
        for turn, by_profile in totals.items():
            onward = turn.after_card(keeps_turn=False)
            _add(free, onward, by_profile)
            if turn in self.reached:
                snapping = self.reached[turn][step.previous]
                _add(by_turn, onward, snapping)
                _add(by_end, self._end(turn), snapping)
        orders = (self.orders[step.source] * step.sizes)[step.can_snap]
        for end, counts in by_end.items():
            self.snaps[end] += counts @ orders
        self.reached = {turn: step.patterns(free[turn], by_turn.get(turn)) for turn in free}
        self.orders, self.firsts = self._orders(step.profiles), step.firsts
        self.others -= 1


def first_snaps(
    groups: tuple[int, ...], activities: int, players: int
) -> dict[tuple[int, int], Fraction]:
    """The chance of each (size, taker) of the first pile. What is missing from 1 is no snap."""
    _check_work(groups, activities, players)
    count = _Count(groups, activities, players)
    profiles = [tuple(sorted(groups))]
    tops: Mapping[tuple[Profile, int], int] = {}
    while count.others:
        checkpoint()
        step = _Step(profiles, tops)
        count.turn_other(step, count.turn_activity())
        profiles, tops = step.profiles, step.tops
    count.turn_activity()
    return {
        end: Fraction(orders, perm(count.size, end[0])) for end, orders in (+count.snaps).items()
    }
