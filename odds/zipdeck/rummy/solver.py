"""Best play in Rummy, solved backwards over the set of Numbers drawn.

After k Numbers, the hand is six of a pool: the first hand, then those k. So a layer is a table
with a line for each choice of places in the pool and a column for each set drawn, and drawing and
discarding move whole lines. Chances are whole numbers over one denominator a table, held in the
narrowest type that fits: the deepest tables are the largest, and have the smallest denominators.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import chain, combinations
from math import comb, lcm

import numpy as np
from numpy.typing import NDArray

from odds.checkpoints import checkpoint
from odds.zipdeck.question import Integers, over_budget
from odds.zipdeck.rummy.draw import Draw
from odds.zipdeck.rummy.melds import HAND_SIZE, MELD_SIZE

MOST_WORK = 40_000_000
_WORK_PER_LINE = 200
_COST_OF_LONG_INTEGERS = 25
_CELLS_AT_ONCE = 1 << 19
_WORD = 64


@dataclass(frozen=True, slots=True)
class _Chances:
    counts: NDArray[np.unsignedinteger]  # Or Python's own integers, past 64 bits.
    denominator: int

    def times(self, chance: Fraction) -> "_Chances":
        return _Chances(self.counts, self.denominator * chance.denominator).scaled(chance.numerator)

    def scaled(self, factor: int) -> "_Chances":
        dtype = np.min_scalar_type(self.denominator)
        return _Chances(self.counts.astype(dtype) * dtype.type(factor), self.denominator)

    def plus(self, other: "_Chances") -> "_Chances":
        common = lcm(self.denominator, other.denominator)
        first, second = (
            _Chances(part.counts, common).scaled(common // part.denominator)
            for part in (self, other)
        )
        return _Chances(first.counts + second.counts, common)


def _subsets(size: int, chosen: int) -> Integers:
    """Every choice of `chosen` from `size`, in the order of `_ranks`."""
    checkpoint()
    flat = np.fromiter(chain.from_iterable(combinations(range(size)[::-1], chosen)), np.int64)
    return flat.reshape(comb(size, chosen), chosen)[::-1, ::-1]


def _ranks(subsets: Integers) -> Integers:
    """Where rising subsets (the last axis) come in colexicographic order."""
    checkpoint()
    ranks = np.zeros(subsets.shape[:-1], np.int64)
    values = range(int(subsets.max(initial=0)) + 1)
    for place in range(subsets.shape[-1]):
        ranks += np.array([comb(value, place + 1) for value in values])[subsets[..., place]]
    return ranks


def _without_each(subsets: Integers) -> Iterator[Integers]:
    """The ranks of `subsets` less their first member, then less their second, and so on."""
    return (_ranks(np.delete(subsets, place, axis=1)) for place in range(subsets.shape[1]))


@lru_cache(maxsize=16)
def _splits(pool: int) -> tuple[Integers, Integers]:
    """For each three places of a pool: the hands that hold them, and those hands' other three."""
    thirds = np.array(list(combinations(range(HAND_SIZE), MELD_SIZE)))
    triples = _ranks(_subsets(pool, HAND_SIZE)[:, thirds])
    order = np.argsort(triples.ravel(), kind="stable").reshape(comb(pool, MELD_SIZE), -1)
    return order // len(thirds), triples[:, ::-1].ravel()[order]


class _Layer:
    """Every position after `count` Numbers have been drawn."""

    def __init__(self, draw: Draw, count: int) -> None:
        self.draw, self.drawn = draw, _subsets(len(draw.unseen), count)
        self.pool = len(draw.hand) + count
        self.shape = (comb(self.pool, HAND_SIZE), len(self.drawn))

    def _parts(self) -> Iterator[tuple[slice, Integers]]:
        """Some columns at a time, to bound memory: each with the three cards of every triple."""
        triples = _subsets(self.pool, MELD_SIZE).T
        width = max(1, _CELLS_AT_ONCE // self.shape[0])
        for start in range(0, len(self.drawn), width):
            checkpoint()
            drawn = self.draw.unseen[self.drawn[start : start + width]]
            pools = np.hstack([np.tile(self.draw.hand, (len(drawn), 1)), drawn])
            yield slice(start, start + width), pools.T[triples]

    def wins_and_outs(self, *, count_outs: bool) -> tuple[NDArray[np.bool_], NDArray[np.uint8]]:
        """Which hands have won, and how many unseen cards would make the others win."""
        won, outs = np.zeros(self.shape, np.bool_), np.zeros(self.shape, np.uint8)
        hands, others = _splits(self.pool)
        words = list(self._words()) if count_outs else []
        for columns, (a, b, c) in self._parts():
            is_meld = self.draw.melds[a, b, c]
            melds = [(t, _where(is_meld[t])) for t in np.flatnonzero(is_meld.any(axis=1))]
            for triple, where in melds:
                won[:, columns][_cells(hands[triple], where)] |= is_meld[
                    _cells(others[triple], where)
                ]
            for completing, not_drawn in words:
                wanted = (completing[a, b] | completing[a, c] | completing[b, c]) & not_drawn[
                    columns
                ]
                masks = np.zeros((len(won), wanted.shape[1]), np.uint64)
                for triple, where in melds:
                    masks[_cells(hands[triple], where)] |= wanted[_cells(others[triple], where)]
                outs[:, columns] += np.bitwise_count(masks)
        return won, outs

    def _words(self) -> Iterator[tuple[NDArray[np.uint64], NDArray[np.uint64]]]:
        """Unseen cards as bits: those that meld with each pair, and those not in each set drawn."""
        unseen = self.draw.unseen
        for start in range(0, len(unseen), _WORD):
            bits = np.zeros(len(unseen), np.uint64)
            word = bits[start : start + _WORD]
            word[:] = 1 << np.arange(len(word), dtype=np.uint64)
            yield self.draw.melds[:, :, unseen] @ bits, ~bits[self.drawn].sum(axis=1)

    def before_draw(self, kept: _Chances) -> _Chances:
        """The layer before: summed over the Number drawn, the chance after the best discard."""
        discards = _without_each(_subsets(self.pool, HAND_SIZE + 1))
        best = kept.counts[next(discards)]
        for hands in discards:
            checkpoint()
            np.maximum(best, kept.counts[hands], out=best)
        count, unseen = self.drawn.shape[1], len(self.draw.unseen)
        hands = _subsets(self.pool - 1, HAND_SIZE)
        choices = unseen - count + 1
        dtype = np.min_scalar_type(kept.denominator * choices)
        total = np.zeros((len(hands), comb(unseen, count - 1)), dtype)
        for place, earlier in enumerate(_without_each(self.drawn), start=len(self.draw.hand)):
            checkpoint()
            with_new = np.column_stack([hands + (hands >= place), np.full(len(hands), place)])
            order = np.argsort(earlier, kind="stable")
            columns, firsts = np.unique(earlier[order], return_index=True)
            lines = best[_ranks(np.sort(with_new))].take(order, axis=1)
            total[:, columns] += np.add.reduceat(lines, firsts, axis=1, dtype=dtype)
        return _Chances(total, kept.denominator)


def _where(columns: NDArray[np.bool_]) -> Integers | None:
    return None if columns.all() else np.flatnonzero(columns)


def _cells(lines: Integers, columns: Integers | None) -> Integers | tuple[Integers, Integers]:
    """An index for those lines in those columns. Whole lines (None) are much quicker."""
    return lines if columns is None else (lines[:, None], columns)


def _blanks_drawn(draw: Draw, count: int, turns: int) -> range:
    """How many blanks can have come with `count` Numbers while a turn is left, most first."""
    return range(min(draw.blanks, turns - 1 - count), -1, -1)


def _check_work(draw: Draw, turns: int, deepest: int) -> None:
    work = 0
    denominators: dict[tuple[int, int], int] = {}
    for count in range(deepest, -1, -1):
        lines = comb(len(draw.hand) + count, HAND_SIZE)
        cells = lines * (comb(len(draw.unseen), count) + _WORK_PER_LINE)
        for blanks in _blanks_drawn(draw, count, turns) or range(1):
            number, blank = draw.chances(count, blanks) if count + blanks < turns else (1, 1)
            denominators[count, blanks] = denominator = lcm(
                number.denominator * denominators.get((count + 1, blanks), 1),
                blank.denominator * denominators.get((count, blanks + 1), 1),
            )
            work += cells * (_COST_OF_LONG_INTEGERS if denominator >> _WORD else 1)
        if work > MOST_WORK:
            raise over_budget(f"{turns} turns, with {len(draw.unseen)} Number cards unseen")


def finish_chances(draw: Draw, turns: int) -> list[Fraction]:
    """The chance to win within `turns` after each discard; for a hand of six, its one chance."""
    turns = min(turns, draw.size)
    deepest = max(0, min(turns - 1, draw.numbers_in_pile))
    _check_work(draw, turns, deepest)
    after_number: dict[int, _Chances] = {}
    for count in range(deepest, -1, -1):
        layer = _Layer(draw, count)
        won, outs = layer.wins_and_outs(count_outs=count + draw.blanks >= turns - 1)
        chances = _Chances(won.view(np.uint8), 1)
        before = {}
        for blanks in _blanks_drawn(draw, count, turns):
            checkpoint()
            number, blank = draw.chances(count, blanks)
            if count + blanks == turns - 1 or not number:
                chances = _Chances(outs, 1).times(number)
            elif blank:
                chances = after_number[blanks].times(number).plus(chances.times(blank))
            else:
                chances = after_number[blanks].times(number)
            chances.counts[won] = chances.denominator
            if count:
                before[blanks] = layer.before_draw(chances)
        after_number = before
    # In rank order the hand without the last card comes first.
    return [Fraction(int(ways), chances.denominator) for ways in chances.counts[::-1, 0]]
