"""JSON in and out."""

import json
from collections.abc import Mapping
from typing import Any

from odds.checkpoints import checkpoint
from odds.errors import OddsError, TooLarge
from odds.reading.json_text import parse_json
from service.problems import Problem

_LONG_LIST = 100
_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


def write_json(document: object) -> bytes:
    return _encode(document).encode() + b"\n"


def write_answer(answer: Mapping[str, object]) -> bytes:
    """As `write_json`, but a long list goes item by item. One call could hold the GIL for 1 s."""

    def item(value: object) -> str:
        checkpoint()
        return _encode(value)

    def member(name: str, value: object) -> str:
        if isinstance(value, list) and len(value) > _LONG_LIST:
            return f"{_encode(name)}:[{','.join(map(item, value))}]"
        return f"{_encode(name)}:{_encode(value)}"

    return ("{" + ",".join(map(member, answer, answer.values())) + "}\n").encode()


def read_json(text: str | bytes, field: str = "") -> Any:
    """Read a field's JSON, or with no `field` a body. Raises a Problem that names the cause."""
    try:
        return parse_json(text, field)
    except OddsError as error:
        if field or isinstance(error, TooLarge):
            raise Problem.of(error) from None
        raise Problem(400, "unreadable_body", f"the body cannot be read: {error}") from None
