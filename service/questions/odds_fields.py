"""The fields that all games share: cards, probabilities, distributions and the method."""

import re
from collections.abc import Mapping, Sequence
from numbers import Rational
from typing import Any

from marshmallow import missing

from odds.cards import Cards
from odds.method import Estimate, Value
from odds.reading.card_names import LONGEST_TEXT, MOST_CARDS, CardReader
from service.formats.json_text import read_json
from service.problems import Problem
from service.questions.fields import Choice, Field, ListOf, Number, Object, Switch, Text, Whole
from service.questions.schemas import AnswerSchema
from service.questions.shapes import JsonSchema, array, either, integer, string

_CARD: JsonSchema = {"type": ["string", "integer"]}
_CARD_LIST = array(_CARD, most=MOST_CARDS)
_CARD_TEXT = string(LONGEST_TEXT)
_CARD_COUNTS = {"type": "object", "additionalProperties": integer(0, None)}
_CARD_IDS = array(string())


class Card(Field):
    """One card, by any of its names. With no `reader`, cards are left for the library to read."""

    def __init__(self, description: str, reader: CardReader | None = None, **kw: Any) -> None:
        super().__init__(description, **kw)
        self.reader = reader

    def read(self, value: Any, name: str) -> Any:
        return self.reader.card(value, name) if self.reader else value

    def json_schema(self, convert: Any) -> JsonSchema:
        return string() if self.in_answer else _CARD


class CardList(Card):
    """Cards whose order matters: a list or a string, read as a tuple of ids."""

    repeatable = True

    def read(self, value: Any, name: str) -> Any:
        return tuple(self.reader.sequence(value, name)) if self.reader else value

    def write(self, value: Any) -> Any:
        return list(value)

    def from_text(self, text: str, name: str) -> Any:
        try:
            return super().from_text(text, name)
        except Problem:
            if text.lstrip().startswith("{"):
                raise
            return text  # A list as people type one, [3, x2], is for the card reader.

    def json_schema(self, convert: Any) -> JsonSchema:
        return _CARD_IDS if self.in_answer else either(_CARD_LIST, _CARD_TEXT)


class CardSet(CardList):
    """A list, counts or a string, read as Cards. Answered as a list of ids, or as `counts`."""

    def __init__(
        self, description: str, reader: CardReader | None = None, *, counts: bool = False, **kw: Any
    ) -> None:
        super().__init__(description, reader, **kw)
        self.counts = counts

    def read(self, value: Any, name: str) -> Any:
        return self.reader.read(value, name) if self.reader else value

    def write(self, value: Mapping[str, int]) -> Any:
        return dict(value.items()) if self.counts else Cards(value).elements()

    def json_schema(self, convert: Any) -> JsonSchema:
        if self.in_answer:
            return _CARD_COUNTS if self.counts else _CARD_IDS
        return either(_CARD_LIST, _CARD_COUNTS, _CARD_TEXT)


class Include(ListOf):
    """The extras wanted, read as a tuple in the order of `choices`."""

    def __init__(self, description: str, choices: Sequence[str]) -> None:
        super().__init__(description, Choice("", choices), most=20, default=[])
        self.choices = tuple(choices)

    def read(self, value: Any, name: str) -> tuple[str, ...]:
        wanted = super().read(self.from_text(value, name) if type(value) is str else value, name)
        return tuple(choice for choice in self.choices if choice in wanted)

    def from_text(self, text: str, name: str) -> Any:
        if text.lstrip().startswith("["):
            return read_json(text, name)
        # Spaces separate choices, except within one: "next card".
        for choice in self.choices:
            text = re.sub(choice.replace("_", r"\s"), choice, text, flags=re.IGNORECASE)
        return re.findall(r"[^\s,;]+", text)


class Exact(Switch):
    """The request's `exact`."""

    def __init__(self) -> None:
        description = "Refuse with `over_budget` where the answer would be an estimate."
        super().__init__(description, default=False)


class ProbabilitySchema(AnswerSchema):
    """A probability or an expectation."""

    value = Number("The number, in floating point.")
    fraction = Text("The same number exactly, in lowest terms: `17/91`, or `20`.", optional=True)
    low = Number("For an estimate, the lower end of its 95% interval.", optional=True)
    high = Number("For an estimate, the upper end of its 95% interval.", optional=True)


def probability(value: Value | int) -> dict[str, Any]:
    """The JSON of a probability or an expectation."""
    if isinstance(value, float):
        return {"value": float(value)}
    if isinstance(value, Estimate):
        return {"value": float(value.value), "low": float(value.low), "high": float(value.high)}
    if isinstance(value, Rational):
        return {"value": float(value), "fraction": str(value)}
    raise TypeError(f"{value!r} is not a probability")


class Probability(Field):
    """A Fraction, a float or an Estimate, as a probability object."""

    def write(self, value: Value) -> dict[str, Any]:
        return probability(value)

    def json_schema(self, convert: Any) -> JsonSchema:
        return dict(convert.resolve_nested_schema(ProbabilitySchema()))


class DistributionList(Field):
    """A map from outcome to chance, as `[{key: outcome, "probability": ...}]` in rising order."""

    def __init__(self, description: str, *, key: str = "score", **kw: Any) -> None:
        super().__init__(description, **kw)
        self.key = key

    def write(self, value: Mapping[int, Value]) -> list[dict[str, Any]]:
        return [{self.key: int(at), "probability": probability(value[at])} for at in sorted(value)]

    def json_schema(self, convert: Any) -> JsonSchema:
        parts = {self.key: Whole("The outcome."), "probability": Probability("Its chance.")}
        row = {**convert.fields2jsonschema(parts), "additionalProperties": False}
        return array(row)


class Warnings(ListOf):
    """The answer's own warnings, and then its position's. If `optional`, left out when empty."""

    def __init__(self, description: str = "", **kw: Any) -> None:
        super().__init__(description or "Input that is legal, but seldom meant.", Text(), **kw)

    def serialize(self, attr: str, obj: Any, accessor: Any = None, **kw: Any) -> Any:
        own = self.get_value(obj, attr, accessor=accessor, default=())
        warnings = [*own, *input_warnings(obj)]
        return missing if self.optional and not warnings else warnings


def input_warnings(result: object) -> tuple[str, ...]:
    """Those of the position that a result answers, if its kind has any."""
    return getattr(getattr(result, "position", None), "warnings", ())


class MethodSchema(AnswerSchema):
    """How an answer was obtained."""

    kind = Choice(
        "`exact` is the rules, computed in full. A `model` rests on what `assumptions` states: a "
        "simpler game, a fitted network or a fixed sample. An `estimate` is sampled, and has 95% "
        "intervals.",
        ("exact", "model", "estimate"),
    )
    assumptions = ListOf("What was taken for granted, a sentence each.", Text())
    seed = Whole("Where something was sampled, the seed of its random numbers.", optional=True)
    trials = Whole("Where something was sampled, the size of the sample.", optional=True)


class MethodField(Object):
    """The answer's `method`."""

    def __init__(self, **kw: Any) -> None:
        super().__init__("How this answer was obtained.", MethodSchema, **kw)
