"""A bot's answer as its chance to hit: 0 is a stay, and 1 is a hit."""

from collections.abc import Mapping
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from math import lcm, prod
from numbers import Rational
from typing import Any, TypeAlias

import numpy as np

from odds.errors import OddsError, quoted
from odds.kernels.modular import centred
from odds.reading.words import OTHER_WORDS
from odds.stopping.features import Column, Floats

Chance: TypeAlias = bool | float | Fraction  # A certain choice is always True or False.

_WORDS = {word: move == "hit" for move in ("hit", "stay") for word in OTHER_WORDS[move]}
_MOST_FRACTIONS, _MOST_DENOMINATOR_BITS = 1 << 16, 512


def plain_answer(answer: object, key: str) -> object:
    """An answer out of its `{key: ...}`, its enum, or its array or tensor of one element."""
    choice: Any = answer.get(key) if isinstance(answer, Mapping) else answer
    if isinstance(choice, Enum):
        return choice.name if choice.name.lower() in _WORDS else choice.value
    if hasattr(choice, "item") and prod(getattr(choice, "shape", (0,))) == 1:
        return choice.item()
    return choice[0] if isinstance(choice, list) and len(choice) == 1 else choice


def is_number(choice: object) -> bool:
    return isinstance(choice, Rational | float | Decimal) and not isinstance(choice, bool)


def hit_chance(answer: object) -> Chance:
    """Read `"hit"` or `"stay"`, True or False, a number from 0 to 1, or any as `{"action": ...}`.

    >>> hit_chance("stay"), hit_chance(np.array([1])), hit_chance(0.25)
    (False, True, 0.25)
    """
    if type(answer) is bool:
        return answer
    if type(answer) is str and answer in _WORDS:
        return _WORDS[answer]
    if type(answer) is float and 0 < answer < 1:
        return answer
    choice: Any = plain_answer(answer, "action")
    if isinstance(choice, bool):
        return choice
    if isinstance(choice, str) and (hit := _WORDS.get(choice.strip().lower())) is not None:
        return hit
    # An enum's numbers are its author's own, so only its name can be trusted.
    is_enum = isinstance(answer.get("action") if isinstance(answer, Mapping) else answer, Enum)
    if is_number(choice) and not is_enum and choice == choice and 0 <= choice <= 1:
        if choice in (0, 1):
            return bool(choice)
        return choice if isinstance(choice, float) else Fraction(choice)
    others = "0 is a stay, 1 is a hit, and a number between them is the chance to hit"
    raise OddsError("strategy", f'must answer "hit" or "stay", not {quoted(answer)}; {others}')


class ExactChances:
    """The fractions behind the floats that the solvers follow. A float is as written: 0.2 is 1/5.

    `denominator` is a common one. It is None once they are too many, too fine, or alike as floats.
    """

    def __init__(self) -> None:
        self._fractions = {0.0: Fraction(0), 1.0: Fraction(1)}
        self.denominator: int | None = 1

    def add(self, chance: float | Fraction) -> float:
        near = float(chance)
        if self.denominator:
            exact = Fraction(repr(near)) if isinstance(chance, float) else chance
            self.denominator = lcm(self.denominator, exact.denominator)
            if (
                self._fractions.setdefault(near, exact) != exact
                or len(self._fractions) > _MOST_FRACTIONS
                or self.denominator.bit_length() > _MOST_DENOMINATOR_BITS
            ):
                self.denominator = None
        return near

    def fractions(self, chances: Column) -> Column:
        return np.array([self._fractions[each] for each in chances.tolist()], object)

    def residues(self, chances: Floats, modulus: int) -> Floats:
        """Modulo a prime; with `modulus` 0, as they are."""
        if not modulus:
            return chances
        floats = sorted(self._fractions)
        residues = [
            centred(each.numerator * pow(each.denominator, -1, modulus), modulus)
            for each in map(self._fractions.__getitem__, floats)
        ]
        return np.array(residues, np.float64)[np.searchsorted(floats, chances)]
