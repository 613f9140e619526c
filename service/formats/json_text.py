"""JSON in and out."""

import json
from typing import Any

from odds.errors import OddsError, TooLarge
from odds.reading.json_text import parse_json
from service.problems import Problem


def write_json(document: object) -> bytes:
    return json.dumps(document, separators=(",", ":"), allow_nan=False).encode() + b"\n"


def read_json(text: str | bytes, field: str = "") -> Any:
    """Read a field's JSON, or with no `field` a body. Raises a Problem that names the cause."""
    try:
        return parse_json(text, field)
    except OddsError as error:
        if field or isinstance(error, TooLarge):
            raise Problem.of(error) from None
        raise Problem(400, "unreadable_body", f"the body cannot be read: {error}") from None
