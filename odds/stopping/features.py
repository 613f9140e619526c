"""What a strategy can see: named features of many decision states at once."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.reading.card_names import CardReader

Mask: TypeAlias = NDArray[np.bool_]
Column: TypeAlias = NDArray[Any]  # Of whatever kind its feature is: flags, numbers or piles.
Floats: TypeAlias = NDArray[np.float64]

LARGEST_DENOMINATOR = 10_000


class Features(Protocol):
    """Arrays by name, which broadcast against each other. A dict will do.

    A ratio, such as a bust chance, is one float64 division of whole numbers, the denominator
    being at most `LARGEST_DENOMINATOR`, so that `exact_ratio` can recover it. `holds` is a bit
    mask over `Vocabulary.numbers`, and `bitmap_index` is a hand's place in a bitmap.
    """

    def __getitem__(self, name: str, /) -> Column: ...


class Picked:
    """The features of the states at some `places` of `shape`, as flat arrays."""

    def __init__(
        self, states: Features, shape: tuple[int, ...], places: tuple[NDArray[np.intp], ...]
    ) -> None:
        self._states, self._shape, self._places = states, shape, places
        self._known: dict[str, Column] = {}

    def __getitem__(self, name: str) -> Column:
        if name not in self._known:
            self._known[name] = np.broadcast_to(self._states[name], self._shape)[self._places]
        return self._known[name]


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The words in which one game's strategies are written.

    `quantities` take `min` and `max`, and `flags` are true or false. `numbers` lists the cards
    that `holds` may name, lowest bit first. `state` is the frozen, slotted dataclass that a
    function is shown. Each of its fields is a feature, and `shown` turns an array's entry into
    the field's value where the two differ. `pile_features` are those that the hand does not fix.
    `counted` are attributes besides the fields: whole piles, which the solver does not tell apart.
    """

    quantities: tuple[str, ...]
    flags: tuple[str, ...]
    pile_features: frozenset[str]
    reader: CardReader
    numbers: tuple[str, ...]
    state: type
    shown: Mapping[str, Callable[[Any], object]]
    bitmap_bits: int
    counted: tuple[str, ...] = ()

    def sees_pile(self, features: frozenset[str]) -> bool:
        """Whether a strategy that reads `features` can tell how many cards have been handed on."""
        return bool(features & self.pile_features)


@lru_cache(maxsize=1 << 17)
def exact_ratio(ratio: float) -> Fraction:
    """The fraction that a ratio feature stands for.

    >>> exact_ratio(17 / 91)
    Fraction(17, 91)
    """
    return Fraction(ratio).limit_denominator(LARGEST_DENOMINATOR)
