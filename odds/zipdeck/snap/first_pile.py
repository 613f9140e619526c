"""The exact size and taker of Zip Snap's first pile, by counting orders of the deck.

Cards that match each other form a group. Groups of equal size are interchangeable, so the cards
are known by a profile (the groups' sizes) and the size of the top card's group. Whose turn it is
depends only on where the Activities fell, so turns are followed apart from profiles, and each
turn holds a vector of counts over all profiles.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import comb, perm
from typing import NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.zipdeck.question import Integers, dealt_sizes, over_budget

MOST_WORK = 16_000_000
_TURNS_PER_PROFILE = 60  # Listing a profile costs about as much as following this many turns.
_WORK_PER_TURN = 125

Counts: TypeAlias = NDArray[np.object_]


class _Turn(NamedTuple):
    stacks: tuple[int, ...]
    seat: int

    def after_card(self, *, keeps_turn: bool) -> Self:
        stacks = list(self.stacks)
        stacks[self.seat] -= 1
        first = self.seat + (not keeps_turn)
        seats = (seat % len(stacks) for seat in range(first, first + len(stacks)))
        return type(self)(tuple(stacks), next((seat for seat in seats if stacks[seat]), 0))


@dataclass(frozen=True, slots=True)
class _Step:
    """Every way to turn one more card that is no Activity: a profile and one of its sizes."""

    source: Integers  # The profile before.
    cards: Counts  # How many cards are in groups of that size.
    firsts: Integers  # Ways are sorted by the profile after; where each profile's begin.
    previous: Integers  # The way of the step before that left a group of that size on top,
    matches: Counts  # and how many cards would snap on it (0 if there is no such way).


def _steps(groups: tuple[int, ...]) -> Iterator[_Step]:
    profiles = [tuple(sorted(groups))]
    tops: dict[tuple[tuple[int, ...], int], int] = {}
    for _ in range(sum(groups)):
        ways = sorted(
            (_shrunk(profile, size), size, source)
            for source, profile in enumerate(profiles)
            for size in set(profile) - {0}
        )
        before = [(profiles[source], size) for _, size, source in ways]
        ways_to = Counter(after for after, _, _ in ways)
        yield _Step(
            source=np.array([source for _, _, source in ways]),
            cards=np.array([size * profile.count(size) for profile, size in before], object),
            firsts=np.array([0, *accumulate(ways_to.values())][:-1]),
            previous=np.array([tops.get(top, 0) for top in before]),
            matches=np.array([top[1] * (top in tops) for top in before], object),
        )
        profiles = list(ways_to)
        tops = {(after, size - 1): way for way, (after, size, _) in enumerate(ways)}


def _shrunk(profile: tuple[int, ...], size: int) -> tuple[int, ...]:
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


def first_snaps(
    groups: tuple[int, ...], activities: int, players: int
) -> dict[tuple[int, int], Fraction]:
    """The chance of each (size, taker) of the first pile. What is missing from 1 is no snap."""
    _check_work(groups, activities, players)
    size = sum(groups) + activities
    snaps: Counter[tuple[int, int]] = Counter()

    def snap(turn: _Turn, orders: int) -> None:
        if orders:
            snaps[size - sum(turn.stacks) + 1, turn.seat] += orders

    def after_activity(turn: _Turn, by_profile: Counts, others: int) -> tuple[_Turn, int]:
        """Note the snaps of one Activity on another. Returns the turn after one, and its ways."""
        left = sum(turn.stacks) - others
        onward = turn.after_card(keeps_turn=True)
        snap(onward, by_profile.sum() * left * (left - 1))
        return onward, left

    # The orders with no snap so far and no Activity on top, by turn and by the last step's way.
    reached = {_Turn(dealt_sizes(size, players), 0): np.ones(1, object)}
    firsts = np.zeros(1, np.int64)
    for turned, step in enumerate(_steps(groups)):
        free: defaultdict[_Turn, Counts | int] = defaultdict(int)
        snapped: defaultdict[_Turn, Counts | int] = defaultdict(int)
        for turn, orders in reached.items():
            by_profile = np.add.reduceat(orders, firsts)
            matching = orders[step.previous] * step.matches
            snap(turn, matching.sum())
            onward = turn.after_card(keeps_turn=False)
            free[onward] = free[onward] + by_profile
            snapped[onward] = snapped[onward] + matching if onward in snapped else matching
            covered, ways = after_activity(turn, by_profile, sum(groups) - turned)
            if ways:
                onward = covered.after_card(keeps_turn=False)
                free[onward] = free[onward] + by_profile * ways
        reached = {
            turn: np.asarray(orders)[step.source] * step.cards - snapped[turn]
            for turn, orders in free.items()
        }
        firsts = step.firsts
    for turn, orders in reached.items():
        after_activity(turn, orders, 0)
    return {end: Fraction(orders, perm(size, end[0])) for end, orders in snaps.items()}
