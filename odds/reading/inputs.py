"""Checks for the plain values in a question: numbers, switches, choices, lists and objects."""

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Integral, Rational
from typing import Any, TypeVar

from odds.errors import OddsError, TooLarge, did_you_mean, quoted
from odds.reading.words import OTHER_WORDS, folded

LARGEST_NUMBER = 10**15
_MOST_DECIMAL_PLACES = 350  # Enough for every float.
_SHORT_OBJECTIVE = re.compile(r"\s*(reach|utility)[\s:=]*(.*)", re.IGNORECASE | re.DOTALL)
_NUMBER = re.compile(r"[-+]?(\d{1,200}(\.\d{1,200})?|\.\d{1,200})([eE][-+]?\d{1,4})?", re.ASCII)
_PERCENTAGE = re.compile(r"\s*([0-9]{1,3}(?:[.,][0-9]{1,20})?|\.[0-9]{1,20})\s?%\s*")
_DECIMAL_COMMA = re.compile(r"-?(0,[0-9]{1,20}|[0-9]{1,15},[0-9]{1,2})")

Choice = TypeVar("Choice", bound=str)
Position = TypeVar("Position")


def as_position(given: object, kind: type[Position]) -> Position:
    """A position itself, that of a `Game` or a bot's `Turn`, or one of just these cards."""
    if isinstance(given, kind):
        return given
    if read := getattr(given, "hand_position", None):
        if not isinstance(position := read(), kind):
            raise OddsError("position", "is of another game; ask that game's package")
        return position
    return kind() if given is None else kind(given)  # type: ignore[call-arg]


def exact_number(value: object, field: str) -> Fraction:
    """Read a number as it was written, not as floating point stores it.

    >>> exact_number(0.2, "min")
    Fraction(1, 5)
    """
    if isinstance(value, float):
        value = Decimal(str(value))
    if isinstance(value, bool) or not isinstance(value, Decimal | Rational):
        raise OddsError(field, f"must be a number, not {quoted(value)}{_as_number(value)}")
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


def exact_chance(value: object, field: str) -> Fraction:
    """As `exact_number`, where a percentage has a plain meaning.

    >>> exact_chance("5%", "min")
    Fraction(1, 20)
    """
    share = _share(value)
    return exact_number(value if share is None else share, field)


def _share(value: object) -> Decimal | None:
    found = _PERCENTAGE.fullmatch(value) if isinstance(value, str) else None
    return Decimal(found[1].replace(",", ".")).scaleb(-2) if found else None


def _as_number(value: object) -> str:
    """A hint on how to write the number that a text stands for."""
    if not isinstance(value, str):
        return ""
    if (share := _share(value)) is not None:
        return f"; for that share of 1, write {share:f}"
    if _DECIMAL_COMMA.fullmatch(value):
        return f"; write {value.replace(',', '.')}"
    return "; leave out the quotes" if _NUMBER.fullmatch(value) else ""


def whole_number(value: object, field: str, low: int, high: int) -> int:
    """Read a whole number from `low` to `high`. 3.0 is one; 3.5 and True are not."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        hint = _as_number(value) if isinstance(value, str) and value.isdigit() else ""
        detail = f"must be a whole number from {low} to {high}, not {quoted(value)}{hint}"
        raise OddsError(field, detail)
    return int(value)


def switch(value: object, field: str) -> bool:
    """Read True or False, and nothing that merely looks like one."""
    if not isinstance(value, bool):
        is_quoted = isinstance(value, str) and value in ("true", "false")
        hint = "; leave out the quotes" if is_quoted else ""
        raise OddsError(field, f"must be true or false, not {quoted(value)}{hint}")
    return value


def one_of(value: object, field: str, choices: Sequence[Choice]) -> Choice:
    """Read one of `choices`, whatever its case, spaces and hyphens, or by a player's word for it.

    >>> one_of("Give Away", "actions", ["give_away", "self"]), one_of("Bank!", "then", ["stay"])
    ('give_away', 'stay')
    """
    if choice := choice_in(value, choices):
        return choice
    hint = did_you_mean(value, choices) if isinstance(value, str) else ""
    raise OddsError(field, f"must be one of {', '.join(choices)}, not {quoted(value)}{hint}")


def choice_in(value: object, choices: Sequence[Choice]) -> Choice | None:
    """As `one_of`, but None where that refuses."""
    if not isinstance(value, str):
        return None
    word = _squeezed(value)
    for choice in choices:
        if word == _squeezed(choice):
            return choice
    word = word.rstrip("!.")
    return next((each for each in choices if word in _other_words(each)), None)


def _other_words(choice: str) -> list[str]:
    return [each.replace(" ", "") for each in (choice, *OTHER_WORDS.get(choice, ()))]


def read_list(value: object, field: str, what: str, *, least: int = 0, most: int) -> list[Any]:
    """A list of `what`. One that is too long is `too_large`, as it is over HTTP."""
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise OddsError(field, f"must be a list of {what}, not {quoted(value)}")
    items = list(islice(value, most + 1))
    if len(items) > most:
        raise TooLarge(field, f"at most {most} {what}")
    if len(items) < least:
        raise OddsError(field, f"needs at least {least}, not {len(items)}")
    return items


def read_object(value: object, keys: tuple[str, ...], *, required: int) -> Mapping[str, Any]:
    """An object with no other keys than `keys`, the first `required` of which it must have."""
    if not isinstance(value, Mapping):
        raise OddsError("", f"must be an object with {', '.join(keys[:3])}, not {quoted(value)}")
    for key in value:
        if key not in keys:
            raise OddsError(str(key)[:40] or "?", f"unknown field{did_you_mean(str(key), keys)}")
    for key in keys[:required]:
        if value.get(key) is None:
            raise OddsError(key, "is required")
    return value


def read_include(include: Iterable[str], choices: Sequence[str]) -> frozenset[str]:
    """Read the extras that a question asks for: one name, or several."""
    names = [include] if isinstance(include, str) else include
    return frozenset(one_of(name, "include", choices) for name in names)


def wants_fractions(include: Iterable[str]) -> bool:
    """Read an `include` whose one choice is `fractions`."""
    return bool(read_include(include, ("fractions",)))


def expand_objective(objective: object) -> object:
    """Turn the text that fits a URL, a command or a cell into data. All else is left as it is.

    >>> expand_objective("Reach 30"), expand_objective("mean")
    ({'reach': 30}, 'mean')
    """
    if not (isinstance(objective, str) and (short := _SHORT_OBJECTIVE.fullmatch(objective))):
        return objective
    if short[1].lower() == "reach":
        return {"reach": _number(short[2].strip())}
    return {"utility": map(_number, short[2].replace(",", " ").split())}


def _number(text: str) -> object:
    """The number as written; or else the text, to be refused under its own field's name."""
    if not _NUMBER.fullmatch(text):
        return text
    number = Decimal(text)
    return int(number) if number.adjusted() < 20 and number == int(number) else number


def set_fields(frozen: object, **fields: object) -> None:
    """Fill in a frozen dataclass from its own `__init__`."""
    for name, value in fields.items():
        object.__setattr__(frozen, name, value)


def _squeezed(text: str) -> str:
    return re.sub(r"[\s_-]", "", folded(text))
