"""Which Number cards meld, and which hands win."""

from collections.abc import Iterable, Sequence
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


def _beside_a_meld(six: Sequence[str]) -> list[tuple[str, ...]]:
    """The other three cards, for each meld in a hand."""
    triples = list(combinations(six, MELD_SIZE))  # Reversed, the list has their complements.
    return [rest for meld, rest in zip(triples, reversed(triples), strict=True) if is_meld(meld)]


def wins(six: Sequence[str]) -> bool:
    """Whether a hand splits into two melds."""
    return any(map(is_meld, _beside_a_meld(six)))


def outs(six: Sequence[str], unseen: Iterable[str]) -> list[str]:
    """The `unseen` Numbers that would give a hand its second meld."""
    pairs = {pair for rest in _beside_a_meld(six) for pair in combinations(rest, 2)}
    return sorted(card for card in unseen if any(is_meld((*pair, card)) for pair in pairs))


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
