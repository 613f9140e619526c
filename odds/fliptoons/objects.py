"""Reading the objects inside a request: a grid's spaces and cards, an objective's players."""

from collections.abc import Mapping
from typing import Any

from odds.errors import OddsError, did_you_mean, quoted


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
