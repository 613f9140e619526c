"""JSON in and out. Reading is strict, where Python's reader would guess."""

import json
from collections import Counter
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn

from odds.errors import quoted
from service.limits import JSON_CONTAINERS, JSON_DEPTH, JSON_VALUES, NUMBER_LENGTH
from service.problems import Problem

_DIGITS_A_FLOAT_KEEPS = 15
_DIGITS_AS_ZEROS = str.maketrans("123456789.E", "0000000000e")


def write_json(document: object) -> bytes:
    return json.dumps(document, separators=(",", ":"), allow_nan=False).encode() + b"\n"


def read_json(text: str | bytes, field: str = "") -> Any:
    """Read JSON, or raise a Problem that names the cause.

    A decimal is a float if that prints as the same number, and otherwise a Decimal.
    """
    try:
        text = text if isinstance(text, str) else text.decode("utf-8-sig")
        containers = text.count("[") + text.count("{")
        _check_size(text.count(",") + 1, containers, field)
        outline = text.translate(_DIGITS_AS_ZEROS)
        is_plain = "0e" not in outline and "0" * (_DIGITS_A_FLOAT_KEEPS + 1) not in outline
        document = (_QUICK_DECODER if is_plain else _DECODER).decode(text)
    except UnicodeDecodeError as error:
        raise _unreadable(field, f"not valid UTF-8, at byte {error.start}") from None
    except json.JSONDecodeError as error:
        # The depth at which the reader itself gives up depends on Python's version.
        if _open_brackets(error.doc[: error.pos]) > JSON_DEPTH:
            raise _too_deep(field) from None
        place = f"line {error.lineno}, column {error.colno}"
        raise _unreadable(field, f"not valid JSON ({place}): {error.msg}") from None
    except _Refused as error:
        raise _unreadable(field, str(error)) from None
    except (ValueError, InvalidOperation):
        raise _unreadable(field, "a number has too many digits") from None
    except RecursionError:
        raise _too_deep(field) from None
    if containers > JSON_DEPTH:
        _check_depth(document, field)
    return document


class _Refused(Exception):
    pass


def _decimal(text: str) -> float | Decimal:
    if len(text) > NUMBER_LENGTH:
        raise _Refused(f"a number has too many digits; at most {NUMBER_LENGTH}")
    nearest = float(text)
    is_short = len(text) <= _DIGITS_A_FLOAT_KEEPS and 1e-300 < abs(nearest) < 1e300
    if is_short or repr(nearest) == text:
        return nearest
    written = Decimal(text)
    return nearest if Decimal(repr(nearest)) == written else written


def _constant(name: str) -> NoReturn:
    raise _Refused(f"{name} is not a JSON number; numbers must be finite")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        repeated, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise _Refused(f"duplicate key {quoted(repeated)}")
    return members


_DECODER = json.JSONDecoder(
    parse_float=_decimal, parse_constant=_constant, object_pairs_hook=_object
)
# For a text whose decimals are all short, which floats keep as they were written.
_QUICK_DECODER = json.JSONDecoder(parse_constant=_constant, object_pairs_hook=_object)


def _check_size(values: int, containers: int, field: str) -> None:
    """Both are counted by punctuation, which is far quicker than reading."""
    if values > JSON_VALUES:
        raise Problem(413, "too_large", [(field, f"JSON may have at most {JSON_VALUES} values")])
    if containers > JSON_CONTAINERS:
        limits = f"{JSON_CONTAINERS} lists and objects, nested at most {JSON_DEPTH} deep"
        raise Problem(413, "too_large", [(field, f"JSON may have at most {limits}")])


def _open_brackets(text: str) -> int:
    return text.count("[") + text.count("{") - text.count("]") - text.count("}")


def _check_depth(document: object, field: str) -> None:
    containers = {dict, list}
    level: list[Any] = [[document]]
    for _ in range(JSON_DEPTH + 1):
        members = (each.values() if type(each) is dict else each for each in level)
        nesting = (each for each in members if not containers.isdisjoint(map(type, each)))
        level = [one for each in nesting for one in each if type(one) in containers]
        if not level:
            return
    raise _too_deep(field)


def _unreadable(field: str, detail: str) -> Problem:
    if field:
        return Problem(422, "invalid_value", [(field, detail)])
    return Problem(400, "unreadable_body", f"the body cannot be read: {detail}")


def _too_deep(field: str) -> Problem:
    return Problem(413, "too_large", [(field, f"JSON may be nested at most {JSON_DEPTH} deep")])
