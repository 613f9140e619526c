"""Exact chances for Hi-Lo rows, hands and matches, by counting the orders of the cards turned.

Gold ends a hand, so while play goes on only the seven numbers and Activities leave the deck.
Layer t lists every multiset of t of those. A table has a line for each multiset of a layer and
a column for each reference (0: none yet), and counts the winning orders of the places left.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from math import perm
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.cards import Cards
from odds.checkpoints import checkpoint
from odds.zipdeck.cards import ACTIVITY, GOLD, NUMBERS
from odds.zipdeck.question import Integers, check_length, over_budget

KINDS = (ACTIVITY, *map(str, NUMBERS))  # A number's index is the number.
MOST_LINES = 1_500_000
_COST_OF_LONG_INTEGERS = 12

Table: TypeAlias = NDArray[np.int64]  # Or of Python's own integers, where 64 bits are too few.


@dataclass(frozen=True, slots=True)
class _Layer:
    left: Integers  # Copies of each kind still unseen.
    after: Integers  # The line of the next layer that turning each kind leads to.


class _Rows:
    """Rows of `places` cards, begun after any of `starts` cards have left `unseen`."""

    def __init__(self, unseen: Cards, places: int, starts: range) -> None:
        self.size, self.gold, self.places = unseen.size, unseen[GOLD], places
        self.dtype = np.dtype(np.int64 if perm(self.size, places) < 2**63 else object)
        copies = np.array([unseen[kind] for kind in KINDS])
        sizes = _layer_sizes(copies, starts[-1] + places)
        lines = sum(sum(sizes[start : start + places]) for start in starts)
        if lines * (_COST_OF_LONG_INTEGERS if self.dtype.hasobject else 1) > MOST_LINES:
            raise over_budget(f"{lines:,} sets of turned cards")
        self.layers = list(_layers(copies, starts[-1] + places))

    def calls(self, start: int) -> Iterator[tuple[Table, Table]]:
        """The tables for calling higher and lower at each place of a row, last place first."""
        best = None
        for later in range(self.places):
            checkpoint()
            turned = start + self.places - 1 - later
            layer = self.layers[turned]
            by_kind = layer.left.astype(self.dtype)
            by_activity = by_kind[:, :1].copy()
            if best is not None and len(best):
                by_activity = by_activity * best[layer.after[:, 0]]
                by_kind *= best[layer.after, np.arange(len(KINDS))]
            by_kind[:, 0] = 0
            either_way = by_activity + self.gold * perm(self.size - turned - 1, later)
            up_to = by_kind.cumsum(axis=1)
            higher, lower = up_to[:, -1:] - up_to + by_kind + either_way, up_to + either_way
            lower[:, 0] = higher[:, 0]
            best = np.maximum(higher, lower)
            yield higher, lower

    def first_call(self, start: int) -> tuple[Table, Table]:
        """The tables for the first place, without keeping the others."""
        return deque(self.calls(start), maxlen=1).pop()

    def losses(self) -> Iterator[Table]:
        """For each place of the first row, the orders that lose there, by the cards turned."""
        reached = np.zeros((1, len(KINDS)), self.dtype)
        reached[0, 0] = 1
        references = np.arange(len(KINDS))
        for turned, (higher, lower) in enumerate(reversed(list(self.calls(0)))):
            layer = self.layers[turned]
            onward = np.zeros((len(self.layers[turned + 1].left), len(KINDS)), self.dtype)
            lost = np.zeros(len(onward), self.dtype)
            for kind in range(len(KINDS)):
                checkpoint()
                lines = layer.left[:, kind] > 0
                ways, after = (
                    reached[lines] * layer.left[lines, kind, None],
                    layer.after[lines, kind],
                )
                if KINDS[kind] == ACTIVITY:
                    onward[after] += ways
                    continue
                safe = np.where((higher >= lower)[lines], kind >= references, kind <= references)
                onward[after, kind] += (ways * safe).sum(axis=1)
                lost[after] += (ways * ~safe).sum(axis=1)
            reached = onward
            yield lost


def _layer_sizes(copies: Integers, depth: int) -> list[int]:
    sizes = np.ones(1, np.int64)
    for count in copies:
        sizes = np.convolve(sizes, np.ones(count + 1, np.int64))[:depth]
    return [int(size) for size in sizes]


def _layers(copies: Integers, depth: int) -> Iterator[_Layer]:
    radix = np.minimum(copies, depth) + 1
    units = np.cumprod(radix) // radix
    codes = np.zeros(1, np.int64)
    for turned in range(depth):
        checkpoint()
        left = copies - codes[:, None] // units % radix
        after = np.zeros_like(left)
        if turned + 1 < depth:
            possible = left.T > 0  # Kind by kind, the codes come in sorted runs.
            codes, after.T[possible] = np.unique(
                (codes + units[:, None])[possible], return_inverse=True
            )
        yield _Layer(left, after)


@lru_cache(maxsize=64)
def win_row(unseen: Cards, places: int, reference: int) -> tuple[Fraction, Fraction]:
    """The chances of turning `places` more cards safely, calling higher now or lower."""
    higher, lower = _Rows(unseen, places, range(1)).first_call(0)
    orders = perm(unseen.size, places)
    return Fraction(int(higher[0, reference]), orders), Fraction(int(lower[0, reference]), orders)


@lru_cache(maxsize=64)
def win_hand(deck: Cards, places: int) -> tuple[Fraction, Fraction]:
    """The chances that the starter wins a hand, and that the other player does."""
    rows = _Rows(deck, places, range(places + 1))
    starter, second = Fraction(1), Fraction(0)
    for turned, lost in enumerate(rows.losses(), start=1):
        if lost.any():
            fresh_row = rows.first_call(turned)[0][:, 0]
            starter -= Fraction(int(lost.sum()), perm(deck.size, turned))
            wins = lost.astype(object) @ fresh_row.astype(object)
            second += Fraction(wins, perm(deck.size, turned + places))
    return starter, second


def win_match(starter: Fraction, second: Fraction, needs: tuple[int, int]) -> Fraction | None:
    """The chance that the next starter gets the hands they need first; None if nobody can.

    >>> win_match(Fraction(1, 2), Fraction(1, 4), (1, 1))
    Fraction(3, 5)
    """
    drawn = 1 - starter - second

    @cache
    def chance(mine: int, theirs: int) -> Fraction:
        if not mine or not theirs:
            return Fraction(not mine)
        # A drawn hand gives the same score with the other starter: two equations, two unknowns.
        soon = decided(mine, theirs) + drawn * (1 - drawn - decided(theirs, mine))
        ever = soon / (1 - drawn**2)
        check_length(ever.denominator)
        return ever

    def decided(mine: int, theirs: int) -> Fraction:
        """The chance that this hand is not drawn and its starter goes on to win the match."""
        return starter * (1 - chance(theirs, mine - 1)) + second * (1 - chance(theirs - 1, mine))

    return None if drawn == 1 and all(needs) else chance(*needs)
