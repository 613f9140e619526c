"""A digest of a frozen request that is the same in every process, unlike `hash`."""

from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from hashlib import blake2b
from typing import Any

from odds.cards import Cards

_PLAIN = {type(None), bool, int, float, str, bytes, Fraction, Decimal, range}


def fingerprint(value: object) -> str:
    return blake2b(repr(_plain(value)).encode(), digest_size=20).hexdigest()


def _plain(value: Any) -> object:
    if type(value) in _PLAIN or isinstance(value, Enum):
        return value
    if isinstance(value, Cards):
        return repr(value)
    if is_dataclass(value):
        parts = [_plain(getattr(value, field.name)) for field in fields(value)]
        return type(value).__qualname__, parts
    if isinstance(value, tuple | list):
        return [_plain(each) for each in value]
    if isinstance(value, Mapping):
        return "map", [(_plain(key), _plain(each)) for key, each in value.items()]
    if isinstance(value, Set):
        return "set", sorted(repr(_plain(each)) for each in value)
    raise TypeError(f"a request is made of dataclasses and plain values, not {type(value)}")
