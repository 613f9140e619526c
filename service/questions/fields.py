"""Plain fields. Each knows its JSON, its text in a URL or a command, and its JSON Schema.

Every field takes its description first. It is required unless it has a `default` or is
`optional` (left out when None). A `nullable` one is always there, and may be null. Without
`fills_default`, the default is only stated, so that the library can tell what was left out.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from fractions import Fraction
from typing import Any

from marshmallow import Schema, ValidationError, fields, missing

from odds.checkpoints import checkpoint
from odds.errors import OddsError, TooLarge, quoted
from odds.reading.inputs import exact_number, one_of, switch, whole_number
from odds.reading.json_text import NUMBER_LENGTH
from service.formats.json_text import read_json
from service.limits import ERRORS_LISTED
from service.problems import MissingField
from service.questions.shapes import JsonSchema, array, integer, string

_NUMBER = re.compile(r"\+?(-?)0*([0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)")
_SWITCHES = {
    **dict.fromkeys(("true", "1", "yes", "on"), True),
    **dict.fromkeys(("false", "0", "no", "off"), False),
}


class Field(fields.Field[Any]):
    """The base. Subclasses override `read`, `write`, `from_text` and `json_schema`."""

    repeatable = False  # Whether `name=a&name=b` means both.
    separator = ","  # What `from_text` then gets between the two.
    may_hold_cards = True  # Whether a bare `+` in a URL could be a plus card.

    def __init__(
        self,
        description: str = "",
        *,
        default: Any = missing,
        optional: bool = False,
        nullable: bool = False,
        fills_default: bool = True,
        **options: Any,
    ) -> None:
        super().__init__(
            required=default is missing and not optional,
            allow_none=nullable,
            metadata={"description": description} if description else {},
            **options,
        )
        self.description, self.default, self.optional = description, default, optional
        self.fills_default = fills_default

    def read(self, value: Any, name: str) -> Any:
        """The value that the library takes. Raises OddsError."""
        return value

    def write(self, value: Any) -> Any:
        """The JSON of a value other than None."""
        return value

    def from_text(self, text: str, name: str) -> Any:
        """The JSON that `text` stands for, in a URL or on the command line."""
        return read_json(text, name) if text.lstrip().startswith(("{", "[")) else text

    def json_schema(self, convert: Any) -> JsonSchema:
        """`convert` is apispec's converter, for fields that hold fields or schemas."""
        return {}

    @property
    def in_answer(self) -> bool:
        return bool(getattr(self.root, "is_answer", False))

    def deserialize(self, value: Any, attr: str | None = None, data: Any = None, **_: Any) -> Any:
        if value is missing or (value is None and not self.allow_none and not self.required):
            value = self.default if self.fills_default else missing
        if value is missing:
            if self.required:
                raise ValidationError([MissingField("", "is required")])
            return missing
        if value is None:
            if self.required and not self.allow_none:
                raise ValidationError([OddsError("", "must not be null")])
            return None
        name = attr or "item"
        try:
            return self.read(value, name)
        except OddsError as error:
            below = re.sub(rf"^{re.escape(name)}(\.|$)", "", error.field)
            raise ValidationError([type(error)(below, error.detail)]) from None

    def _serialize(self, value: Any, attr: str | None, obj: Any, **_: Any) -> Any:
        if value is None:
            return missing if self.optional and not self.allow_none else None
        return self.write(value)


def number_from_text(text: str, name: str) -> Any:
    """A number if `text` is one; otherwise the text, for the field to refuse."""
    if len(text) > NUMBER_LENGTH:
        return text
    written = _NUMBER.fullmatch(re.sub(r"^([-+]?)\.", r"\g<1>0.", text.strip()))
    return read_json("".join(written.groups()), name) if written else text


class Whole(Field):
    """A whole number: 3 or 3.0, but not 3.5, "3" or true."""

    may_hold_cards = False

    def __init__(
        self, description: str = "", *, low: int | None = None, high: int | None = None, **kw: Any
    ) -> None:
        super().__init__(description, **kw)
        self.low, self.high = low, high

    def read(self, value: Any, name: str) -> int:
        low = -(2**53) if self.low is None else self.low
        return whole_number(value, name, low, 2**53 if self.high is None else self.high)

    def write(self, value: Any) -> int:
        return int(value)

    def from_text(self, text: str, name: str) -> Any:
        return number_from_text(text, name)

    def json_schema(self, convert: Any) -> JsonSchema:
        return integer(self.low, self.high)


class ReadByLibrary:
    """Mixed into a field that the rest of the request decides, so only the library can check it."""

    def read(self, value: Any, name: str) -> Any:
        return value


class DependentWhole(ReadByLibrary, Whole):
    """Its range depends on other fields. `low` and `high` are the widest, for the contract."""


class Number(Field):
    """A decimal, read as the Fraction that was written and answered as a plain number."""

    may_hold_cards = False

    def read(self, value: Any, name: str) -> Fraction:
        return exact_number(value, name)

    def write(self, value: Any) -> float:
        return int(value) if float(value).is_integer() and abs(value) < 2**53 else float(value)

    def from_text(self, text: str, name: str) -> Any:
        return number_from_text(text, name)

    def json_schema(self, convert: Any) -> JsonSchema:
        return {"type": "number"}


class Switch(Field):
    """true or false. In a URL also 1, 0, yes, no, on and off."""

    may_hold_cards = False

    def read(self, value: Any, name: str) -> bool:
        return switch(value, name)

    def write(self, value: Any) -> bool:
        return bool(value)

    def from_text(self, text: str, name: str) -> Any:
        return _SWITCHES.get(text.strip().lower(), text)

    def json_schema(self, convert: Any) -> JsonSchema:
        return {"type": "boolean"}


class Text(Field):
    """A string, of at most `longest` characters in a request."""

    may_hold_cards = False

    def __init__(self, description: str = "", *, longest: int = 200, **kw: Any) -> None:
        super().__init__(description, **kw)
        self.longest = longest

    def read(self, value: Any, name: str) -> str:
        if not isinstance(value, str):
            raise OddsError(name, f"must be a string, not {quoted(value)}")
        if len(value) > self.longest:
            raise TooLarge(name, f"at most {self.longest} characters")
        return value

    def write(self, value: Any) -> str:
        return str(value)

    def from_text(self, text: str, name: str) -> Any:
        return text

    def json_schema(self, convert: Any) -> JsonSchema:
        return string(None if self.in_answer else self.longest)


class Choice(Field):
    """One of a few words, whatever its case, spaces and hyphens."""

    may_hold_cards = False

    def __init__(self, description: str, choices: Sequence[str], **kw: Any) -> None:
        super().__init__(description, **kw)
        self.choices = tuple(choices)

    def read(self, value: Any, name: str) -> str:
        return one_of(value, name, self.choices)

    def json_schema(self, convert: Any) -> JsonSchema:
        return {"type": "string", "enum": list(self.choices)}


class Object(Field):
    """A nested schema. In a URL it is JSON, or one parameter a field: `context.player_count=2`."""

    def __init__(self, description: str, schema: type[Schema], **kw: Any) -> None:
        super().__init__(description, **kw)
        self.schema = schema()

    def read(self, value: Any, name: str) -> Any:
        return self.schema.load(value)

    def write(self, value: Any) -> Any:
        checkpoint()
        return self.schema.dump(value)

    def json_schema(self, convert: Any) -> JsonSchema:
        return dict(convert.resolve_nested_schema(self.schema))


class ListOf(Field):
    """A list, read as a tuple. `item` is a field or a schema. A request must state `most`."""

    repeatable = True

    def __init__(
        self,
        description: str,
        item: Field | type[Schema],
        *,
        least: int = 0,
        most: int | None = None,
        **kw: Any,
    ) -> None:
        super().__init__(description, **kw)
        self.item = item if isinstance(item, Field) else Object("", item)
        self.least, self.most = least, most
        self.may_hold_cards = self.item.may_hold_cards

    def read(self, value: Any, name: str) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple):
            raise OddsError(name, f"must be a list, not {quoted(value)}")
        if self.most is not None and len(value) > self.most:
            raise TooLarge(name, f"at most {self.most} items, not {len(value)}")
        if len(value) < self.least:
            raise OddsError(name, f"needs at least {self.least}, not {len(value)}")
        items, faults = [], {}
        for index, each in enumerate(value):
            checkpoint()
            try:
                items.append(self.item.deserialize(each))
            except ValidationError as error:
                faults[index] = error.messages
                if len(faults) == ERRORS_LISTED:
                    break
        if faults:
            raise ValidationError(faults)
        return tuple(items)

    def write(self, value: Any) -> list[Any]:
        return [None if each is None else self.item.write(each) for each in value]

    def from_text(self, text: str, name: str) -> Any:
        if text.lstrip().startswith("["):
            return read_json(text, name)
        parts = re.split("[,;]", text) if re.search("[,;]", text) else text.split()
        return [self.item.from_text(part.strip(), name) for part in parts if part.strip()]

    def json_schema(self, convert: Any) -> JsonSchema:
        item = copy(self.item)
        item.root = self.root  # So that it knows whether it is in an answer.
        return array(convert.field2property(item), least=self.least, most=self.most)


class MapOf(Field):
    """In an answer, an object whose keys are data: card ids, say."""

    def __init__(self, description: str, item: Field | type[Schema], **kw: Any) -> None:
        super().__init__(description, **kw)
        self.item = item if isinstance(item, Field) else Object("", item)

    def write(self, value: Mapping[Any, Any]) -> dict[str, Any]:
        write = self.item.write
        return {str(key): None if each is None else write(each) for key, each in value.items()}

    def json_schema(self, convert: Any) -> JsonSchema:
        return {"type": "object", "additionalProperties": convert.field2property(self.item)}


class Custom(Field):
    """A value that the library reads itself, described by a JSON Schema written out."""

    def __init__(
        self,
        description: str,
        shape: JsonSchema,
        *,
        read: Callable[[Any], Any] = lambda value: value,
        write: Callable[[Any], Any] = lambda value: value,
        **kw: Any,
    ) -> None:
        super().__init__(description, **kw)
        self._shape, self._read, self._write = shape, read, write

    def read(self, value: Any, name: str) -> Any:
        return self._read(value)

    def write(self, value: Any) -> Any:
        return self._write(value)

    def json_schema(self, convert: Any) -> JsonSchema:
        return self._shape
