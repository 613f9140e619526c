"""Every table that a deal can leave once the pairs are down, with its number of deals."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import comb, factorial, prod
from typing import TypeAlias

import numpy as np

from odds.checkpoints import checkpoint
from odds.zipdeck.catch.table import Table
from odds.zipdeck.question import dealt_sizes, over_budget

MOST_WORK = 4_000_000
MOST_POSSIBLE_TABLES = 20_000

# What some cards add to the hands, packed so that adding two joins them: four bits count the
# numbers for each set of holders, then come Zip's seat and eight bits a seat for Activities.
_ZIP_SHIFT = 64
_ACTIVITY_SHIFT = 72

Loads: TypeAlias = tuple[int, ...]
Share: TypeAlias = tuple[Loads, int, int]  # Cards by seat, what they add, and in how many ways.
Partial: TypeAlias = dict[Loads, dict[int, int]]


def _splits(cards: int, sizes: Loads) -> Iterator[tuple[Loads, int]]:
    """How distinct `cards` can fall among the seats, and in how many ways."""
    for first in product(*(range(min(cards, size) + 1) for size in sizes[:-1])):
        loads = (*first, cards - sum(first))
        if 0 <= loads[-1] <= sizes[-1]:
            yield loads, factorial(cards) // prod(map(factorial, loads))


def _number_shares(copies: int, sizes: Loads) -> list[Share]:
    return [
        (loads, 1 << (4 * sum((load & 1) << seat for seat, load in enumerate(loads))), ways)
        for loads, ways in _splits(copies, sizes)
    ]


def _other_shares(activities: int, sizes: Loads) -> list[list[Share]]:
    return [
        [(loads, loads.index(1) << _ZIP_SHIFT, 1) for loads, _ in _splits(1, sizes)],
        [
            (loads, int.from_bytes(loads, "little") << _ACTIVITY_SHIFT, ways)
            for loads, ways in _splits(activities, sizes)
        ],
    ]


def _unpacked(code: int, players: int) -> Table:
    numbers = [bits for bits in range(1, 1 << players) for _ in range((code >> (4 * bits)) & 15)]
    activities = tuple((code >> _ACTIVITY_SHIFT).to_bytes(players, "little"))
    return Table.of(tuple(numbers), (code >> _ZIP_SHIFT) & 255, activities)


class _Dealer:
    """Deals the deck in two halves and joins them, which is far less work than card by card."""

    def __init__(self, sizes: Loads) -> None:
        self.sizes, self.work = sizes, 0

    def spend(self, work: int) -> None:
        checkpoint()
        self.work += work
        if self.work > MOST_WORK:
            raise over_budget("too many different deals")

    def half(self, groups: Sequence[list[Share]]) -> Partial:
        partial: Partial = {self.sizes: {0: 1}}  # By the room left in each hand.
        for shares in groups:
            self.spend(len(shares) * sum(len(codes) + 10 for codes in partial.values()))
            onward: Partial = defaultdict(dict)
            for (room, codes), (loads, added, ways) in product(partial.items(), shares):
                checkpoint()
                left = tuple(map(int.__sub__, room, loads))
                if min(left) >= 0:
                    joined = onward[left]
                    for code, count in codes.items():
                        joined[code + added] = joined.get(code + added, 0) + count * ways
            partial = onward
        return partial

    def join(self, first: Partial, second: Partial) -> Counter[int]:
        # Which hands are odd fixes which codes can occur, so each parity is one dense product.
        by_parity = defaultdict(list)
        for room, codes in first.items():
            if others := second.get(tuple(map(int.__sub__, self.sizes, room))):
                by_parity[tuple(size & 1 for size in room)].append((codes, others))
        deals: Counter[int] = Counter()
        for pairs in by_parity.values():
            halves = list(zip(*pairs, strict=True))
            names = [list({code for codes in half for code in codes}) for half in halves]
            self.spend(len(names[0]) * len(names[1]) * (len(pairs) + 10) // 4)
            left, right = (
                np.array([[codes.get(code, 0) for code in known] for codes in half], object)
                for half, known in zip(halves, names, strict=True)
            )
            for (one, other), count in zip(product(*names), (left.T @ right).flat, strict=True):
                deals[one + other] += count
        return +deals


def _check_size(copies: Sequence[int], activities: int, players: int) -> None:
    """Refuse at once a game whose positions could never be solved, however quick its deal."""
    most_holders = min(players, max(copies, default=0))
    sets_of_holders = sum(comb(players, size) for size in range(2, most_holders + 1, 2))
    numbers = comb(len(copies) + sets_of_holders, sets_of_holders)
    if (tables := numbers * comb(activities + players, players) * players) > MOST_POSSIBLE_TABLES:
        raise over_budget(f"up to {tables:,} positions")


def opening_tables(copies: Sequence[int], activities: int, players: int) -> dict[Table, int]:
    """Deal `copies` of each number, Zip and the Activities. Weights are in proportion to chance."""
    _check_size(copies, activities, players)
    sizes = dealt_sizes(sum(copies) + activities + 1, players)
    dealer = _Dealer(sizes)
    dealer.spend(20 * sum(comb(cards + players - 1, cards) for cards in (*copies, activities)))
    numbers = [_number_shares(count, sizes) for count in copies]
    middle = (len(numbers) + 1) // 2
    first = dealer.half(numbers[:middle])
    second = dealer.half([*numbers[middle:], *_other_shares(activities, sizes)])
    deals = dealer.join(first, second)
    dealer.spend(50 * len(deals))
    return {_unpacked(code, players): count for code, count in deals.items()}
