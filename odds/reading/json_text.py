"""Reading JSON strictly, where Python's reader would guess, and naming the usual slips."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn

from odds.errors import OddsError, TooLarge, quoted
from odds.reading.text_files import refuse_binary

JSON_DEPTH = 16
JSON_VALUES = 200_000
JSON_CONTAINERS = 20_000
NUMBER_LENGTH = 400

_DIGITS_A_FLOAT_KEEPS = 15
_DIGITS_AS_ZEROS = str.maketrans("123456789.E", "0000000000e")
_START = re.compile(r"(?:\s++|(?://|#|```)[^\n]*+|/\*.*?\*/)*+[\[{]", re.DOTALL)
_NEXT_LINE = re.compile(r"\}[ \t]*+[\r\n]\s*+\{")  # No single document has this.
# By the text at which reading stopped.
_SLIPS = {
    r"//|/\*|#": "this is a comment, which JSON does not allow",
    r"```": "this is a Markdown fence; leave it out",
    r"['‘’“”„]": 'JSON takes only straight double quotes, "',  # noqa: RUF001
    r"(True|False|None)\b": "JSON spells these true, false and null",
    r"%": "JSON has no percentages; write 0.05 for 5%",
    r"\.\d": "write a 0 before the point",
    r"[^\W\d]\w*\s*[:,\]}]": "put double quotes round names and text",
    r"[^\S \t\r\n]|[\u200b\ufeff]": "this is an invisible character; type a plain space",
}


def is_json(text: str) -> bool:
    """Whether it is meant as an object or a list, even if comments come first."""
    return bool(_START.match(text))


def is_json_rows(text: str) -> bool:
    """Whether it is meant as a list of objects, or as JSON Lines."""
    return is_json(text) and bool(text.lstrip().startswith("[") or _NEXT_LINE.search(text))


def parse_rows(text: str, field: str) -> list[Any]:
    """The documents in JSON Lines, or else the one document."""
    if text.lstrip().startswith("[") or not _NEXT_LINE.search(text):
        return [parse_json(text, field)]
    # As one list, with its lines where they were, so that limits and messages hold.
    listed = _NEXT_LINE.sub(lambda found: "}," + found[0][1:], text)
    documents: list[Any] = parse_json(f"[{listed}]", field)
    return documents


def parse_value(text: str, field: str) -> object:
    """The value of `field`, from JSON Lines, from JSON, or from an object with only that field."""
    documents = parse_rows(text, field)
    value = documents[0] if len(documents) == 1 else documents
    return value[field] if isinstance(value, dict) and value.keys() == {field} else value


def parse_json(text: str | bytes, field: str = "") -> Any:
    """Read JSON. A decimal is a float if that prints as the same number, and else a Decimal."""
    if isinstance(text, bytes):
        refuse_binary(text, field)
    try:
        text = text if isinstance(text, str) else text.decode("utf-8-sig")
        containers = text.count("[") + text.count("{")
        _check_size(text.count(",") + 1, containers, field)
        outline = text.translate(_DIGITS_AS_ZEROS)
        is_plain = "0e" not in outline and "0" * (_DIGITS_A_FLOAT_KEEPS + 1) not in outline
        with _refusing(field):
            document = (_QUICK_DECODER if is_plain else _DECODER).decode(text)
    except UnicodeDecodeError as error:
        raise OddsError(field, f"not valid UTF-8, at byte {error.start}") from None
    except json.JSONDecodeError as error:
        # The depth at which the reader itself gives up depends on Python's version.
        if _open_brackets(error.doc[: error.pos]) > JSON_DEPTH:
            raise _too_deep(field) from None
        raise not_json(error, field, error.lineno, error.colno) from None
    if containers > JSON_DEPTH:
        _check_depth(document, field)
    return document


def parse_start(text: str, place: int) -> tuple[Any, int]:
    """The document that starts at `place`, and its end. Bad syntax is left a `JSONDecodeError`."""
    with _refusing(""):
        return _DECODER.raw_decode(text, place)


@contextmanager
def _refusing(field: str) -> Iterator[None]:
    """What has JSON's syntax, and still cannot be read."""
    try:
        yield
    except json.JSONDecodeError:
        raise
    except _Refused as error:
        raise OddsError(field, str(error)) from None
    except (ValueError, InvalidOperation):
        raise OddsError(field, "a number has too many digits") from None
    except RecursionError:
        raise _too_deep(field) from None


def not_json(error: json.JSONDecodeError, field: str, line: int, column: int) -> OddsError:
    return OddsError(field, f"not valid JSON (line {line}, column {column}): {_cause(error)}")


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 100]
    if not before and not rest:
        return "it is empty"
    if re.match(r",\s*[]}]", rest) or (before.endswith(",") and rest.startswith(("]", "}"))):
        return "JSON allows no comma before a closing bracket"
    if error.msg == "Extra data" and rest.startswith(("{", "[")):
        return "a second document begins here; give one"
    return next((why for slip, why in _SLIPS.items() if re.match(slip, rest)), error.msg)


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


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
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
        raise TooLarge(field, f"JSON may have at most {JSON_VALUES} values")
    if containers > JSON_CONTAINERS:
        limits = f"{JSON_CONTAINERS} lists and objects, nested at most {JSON_DEPTH} deep"
        raise TooLarge(field, f"JSON may have at most {limits}")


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


def _too_deep(field: str) -> TooLarge:
    return TooLarge(field, f"JSON may be nested at most {JSON_DEPTH} deep")
