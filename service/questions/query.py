"""A URL's query, or a command's options, as the JSON that a schema reads."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import unquote_to_bytes

from marshmallow import Schema

from odds.errors import OddsError, TooLarge
from odds.reading.card_names import refuse_blank
from service.limits import QUERY_BYTES
from service.problems import AmbiguousPlus, Problem
from service.questions.fields import Field, Object, Switch
from service.questions.schemas import fields_by_name, unknown_field

FORMAT = "format"

_PLUS_CARD = re.compile(rb"\+(10|[2468])(?![0-9A-Za-z])")
_BEFORE_A_CARD = (b"+", b"=", b'"', b"%22", b"[", b"%5B", b"%5b")


def read_query(raw: bytes, schema: Schema) -> dict[str, Any]:
    """Read a query as it was sent. Once decoded, `+4` could not be told from a space and a 4."""
    if len(raw) > QUERY_BYTES:
        raise TooLarge("", f"a query may have at most {QUERY_BYTES} bytes; use POST")
    return read_texts(_decoded_pairs(raw, schema), schema)


def read_texts(pairs: Iterable[tuple[str, str]], schema: Schema) -> dict[str, Any]:
    """Read (name, text) pairs. A dotted name is a field of a nested object."""
    texts: dict[str, list[str]] = {}
    for name, text in pairs:
        texts.setdefault(name, []).append(text)
    document: dict[str, Any] = {}
    for name, given in texts.items():
        field = _field_at(name, schema)
        if len(given) > 1 and not field.repeatable:
            raise OddsError(name, "is given more than once")
        if any(other.startswith(f"{name}.") for other in texts):
            raise OddsError(name, "is given both whole and field by field")
        text = field.separator.join(given)
        if not text.strip() and (not field.repeatable or field.default == []):
            continue  # As a form sends an unused box.
        *parents, last = name.split(".")
        if parents and _field_at(parents[0], schema).optional:
            refuse_blank(text, name)  # Even an empty object would replace the default.
        holder = document
        for parent in parents:
            holder = holder.setdefault(parent, {})
        holder[last] = field.from_text(text, name)
    return document


def _field_at(name: str, schema: Schema) -> Field:
    if name == FORMAT:
        return Field()
    field: Field | None = None
    for part in name.split("."):
        if field is not None:
            if not isinstance(field, Object):
                raise OddsError(name[:80], "is not a field; give the whole value as JSON")
            schema = field.schema
        if (field := fields_by_name(schema).get(part)) is None:
            raise unknown_field(part, schema)
    assert field is not None
    return field


def _decoded_pairs(raw: bytes, schema: Schema) -> Iterator[tuple[str, str]]:
    for pair in filter(None, raw.split(b"&")):
        raw_name, equals, value = pair.partition(b"=")
        name = _decoded(raw_name).removesuffix("[]")
        if not equals and isinstance(_field_at(name, schema), Switch):
            value = b"true"
        if b"+" in value and _field_at(name, schema).may_hold_cards:
            _refuse_ambiguous_plus(name, value)
        yield name, _decoded(value)


def _refuse_ambiguous_plus(name: str, value: bytes) -> None:
    has_separators = b"," in value or b";" in value
    for plus in _PLUS_CARD.finditer(value):
        if has_separators or not plus.start() or value.endswith(_BEFORE_A_CARD, 0, plus.start()):
            n = plus[1].decode()
            detail = (
                f"'+{n}' is ambiguous, since + in a URL means a space: write plus{n} or %2B{n} "
                f"for the +{n} card, or {n} with no space for the number"
            )
            raise AmbiguousPlus(name, detail)


def _decoded(raw: bytes) -> str:
    try:
        return unquote_to_bytes(raw.replace(b"+", b" ")).decode()
    except UnicodeDecodeError:
        raise Problem(400, "unreadable_query", "the query is not valid UTF-8") from None


def merged(in_query: dict[str, Any], body: Any) -> Any:
    """A POST's fields, which may stand in its query or in its body."""
    if not in_query or not isinstance(body, Mapping):
        return body
    for name in in_query.keys() & body.keys():
        raise OddsError(name, "is given both in the query and in the body")
    return {**in_query, **body}
