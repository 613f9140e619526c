"""The bases of all request and answer schemas."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from inspect import signature
from typing import Any, ClassVar, Generic, TypeVar, cast

from marshmallow import Schema, ValidationError, post_load, pre_load

from odds.errors import OddsError, did_you_mean, quoted
from service.limits import ERRORS_LISTED
from service.problems import UnknownField
from service.questions.fields import Field, ListOf, Object

P = TypeVar("P")
Result = TypeVar("Result")

_LONGEST_NAME = 40


class RequestSchema(Schema):
    """Reads a request, or a part of one. Its docstring describes it in the contract."""

    # Fields of a whole game that people send to a route for one hand, and the route that they want.
    elsewhere: ClassVar[Mapping[str, str]] = {}

    def build(self, **given: Any) -> Any:
        """The frozen value that the fields stand for. May raise OddsError."""
        return given

    @pre_load
    def _refuse_strangers(self, data: object, **_: Any) -> object:
        if not isinstance(data, Mapping):
            raise ValidationError([OddsError("", f"must be a JSON object, not {quoted(data)}")])
        known = fields_by_name(self)
        if strangers := [name for name in data if name not in known][:ERRORS_LISTED]:
            raise ValidationError([unknown_field(name, self) for name in strangers])
        return data

    @post_load
    def _build(self, given: dict[str, Any], **_: Any) -> Any:
        try:
            return self.build(**given)
        except OddsError as error:
            raise ValidationError([error]) from None


class AnswerSchema(Schema):
    """Writes a result, or a part of one. Its docstring describes it in the contract.

    One that gives a request back as it was read inherits that request's fields.
    """

    is_answer = True

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        if "." in attr or hasattr(obj, "__getitem__"):
            return super().get_attribute(obj, attr, default)
        return getattr(obj, attr, default)  # The same, in a third of the time.


def fields_by_name(schema: Schema) -> dict[str, Field]:
    """marshmallow's own dict, typed as ours: the contract refuses any other kind of field."""
    return cast(dict[str, Field], schema.fields)


def unknown_field(name: str, schema: Schema) -> UnknownField:
    return UnknownField(name[:_LONGEST_NAME], f"unknown field{_hint(name, schema)}")


def _hint(name: str, schema: Schema) -> str:
    """Where a real field belongs comes before a guess at its spelling."""
    if isinstance(schema, RequestSchema) and (route := schema.elsewhere.get(name.lower())):
        return f"; this route answers for one hand, and {route} takes the players' totals"
    known = fields_by_name(schema)
    for parent, field in known.items():
        inner = field.item if isinstance(field, ListOf) else field
        if isinstance(inner, Object) and name in fields_by_name(inner.schema):
            place = parent if inner is field else f"each of {parent}"
            return f"; it belongs in {place}"
    listed = f"; the fields are {', '.join(known)}" if known else "; this route takes none"
    return did_you_mean(name, known) or listed


@dataclass(frozen=True, slots=True)
class Call(Generic[P]):
    """A position, and the other arguments of the library function that answers it."""

    position: P
    options: Mapping[str, Any]

    def changed(self, **options: Any) -> "Call[P]":
        return Call(self.position, {**self.options, **options})


class CallSchema(RequestSchema):
    """Reads a `Call`. The fields that `position_type` takes make its position."""

    position_type: ClassVar[type]

    def build(self, **given: Any) -> Call[Any]:
        taken = {
            name: given.pop(name) for name in parameters_of(self.position_type) if name in given
        }
        return Call(self.position_type(**taken), given)


@cache
def parameters_of(function: Callable[..., object]) -> tuple[str, ...]:
    return tuple(signature(function).parameters)


def calling(function: Callable[..., Result], name: str = "position") -> Callable[[Any], Result]:
    """Answer a `Call` with a library function, which takes the position as `name`."""
    return lambda call: function(**{name: call.position}, **call.options)
