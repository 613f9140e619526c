"""Checks for the plain values in a question: numbers, switches and choices."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Rational
from typing import TypeVar
from unicodedata import normalize

from odds.errors import OddsError, did_you_mean, quoted

LARGEST_NUMBER = 10**15
_MOST_DECIMAL_PLACES = 350  # Enough for every float.

Choice = TypeVar("Choice", bound=str)


def exact_number(value: object, field: str) -> Fraction:
    """Read a number as it was written, not as floating point stores it.

    >>> exact_number(0.2, "min")
    Fraction(1, 5)
    """
    if isinstance(value, float):
        value = Decimal(str(value))
    if isinstance(value, bool) or not isinstance(value, Decimal | Rational):
        raise OddsError(field, f"must be a number, not {quoted(value)}")
    if isinstance(value, Decimal):
        if not value.is_finite():
            raise OddsError(field, f"must be a finite number, not {value}")
        if abs(int(value.as_tuple().exponent)) > _MOST_DECIMAL_PLACES:
            raise OddsError(field, f"has an exponent beyond {_MOST_DECIMAL_PLACES}")
        number = Fraction(value)
    else:
        number = Fraction(int(value.numerator), int(value.denominator))
    if abs(number) > LARGEST_NUMBER:
        raise OddsError(field, "must be between -1e15 and 1e15")
    return number


def whole_number(value: object, field: str, low: int, high: int) -> int:
    """Read a whole number from `low` to `high`. 3.0 is one; 3.5 and True are not."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise OddsError(field, f"must be a whole number from {low} to {high}, not {quoted(value)}")
    return int(value)


def switch(value: object, field: str) -> bool:
    """Read True or False, and nothing that merely looks like one."""
    if not isinstance(value, bool):
        raise OddsError(field, f"must be true or false, not {quoted(value)}")
    return value


def one_of(value: object, field: str, choices: Sequence[Choice]) -> Choice:
    """Read one of `choices`, whatever its case, spaces and hyphens.

    >>> one_of("Give Away", "actions", ["give_away", "self"])
    'give_away'
    """
    for choice in choices:
        if isinstance(value, str) and _squeezed(value) == _squeezed(choice):
            return choice
    hint = did_you_mean(value, choices) if isinstance(value, str) else ""
    raise OddsError(field, f"must be one of {', '.join(choices)}, not {quoted(value)}{hint}")


def read_include(include: Iterable[str], choices: Sequence[str]) -> frozenset[str]:
    """Read the extras that a question asks for: one name, or several."""
    names = [include] if isinstance(include, str) else include
    return frozenset(one_of(name, "include", choices) for name in names)


def wants_fractions(include: Iterable[str]) -> bool:
    """Read an `include` whose one choice is `fractions`."""
    return bool(read_include(include, ("fractions",)))


def set_fields(frozen: object, **fields: object) -> None:
    """Fill in a frozen dataclass from its own `__init__`."""
    for name, value in fields.items():
        object.__setattr__(frozen, name, value)


def _squeezed(text: str) -> str:
    return re.sub(r"[\s_-]", "", normalize("NFKC", text).casefold())
