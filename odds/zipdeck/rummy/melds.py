"""Which Number cards meld, and which hands win."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from odds.zipdeck.cards import number_of, shape_of

HAND_SIZE = 6
MELD_SIZE = 3


def is_meld(cards: Sequence[str]) -> bool:
    """Whether three cards are a set or a run.

    >>> is_meld(["3-star", "5-star", "4-star"]), is_meld(["6-star", "7-star", "1-star"])
    (True, False)
    """
    low, middle, high = sorted(map(number_of, cards))
    is_run = low + 1 == middle == high - 1 and len(set(map(shape_of, cards))) == 1
    return low == high or is_run


def wins(hand: Sequence[str]) -> bool:
    """Whether `hand`, of any size, holds two melds with no card in both."""
    melds = [
        set(places)
        for places in combinations(range(len(hand)), MELD_SIZE)
        if is_meld([hand[place] for place in places])
    ]
    return any(one.isdisjoint(other) for one, other in combinations(melds, 2))


def meld_table(kinds: Sequence[str]) -> NDArray[np.bool_]:
    """`is_meld` for every three of `kinds` at once, by their indices."""
    numbers = np.array([number_of(card) for card in kinds], np.int8)
    shapes = np.unique([shape_of(card) for card in kinds], return_inverse=True)[1]
    a, b, c = np.ix_(numbers, numbers, numbers)
    x, y, z = np.ix_(shapes, shapes, shapes)
    spread = abs(a - b) + abs(b - c) + abs(a - c)
    is_run = (spread == 4) & (a != b) & (b != c) & (a != c) & (x == y) & (y == z)
    table: NDArray[np.bool_] = (spread == 0) | is_run
    return table
