"""One declaration for each question. Routes, batches, commands and the contract all read it."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, fields, is_dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from hashlib import blake2b
from typing import Any, Generic, TypeVar

from marshmallow import ValidationError

from odds.cards import Cards
from odds.errors import OddsError
from odds.lazy import lazy_property
from odds.reading.inputs import one_of
from service.formats.charts import with_notes
from service.formats.csv_tables import Table
from service.formats.json_text import write_answer, write_json
from service.problems import Problem
from service.questions.query import FORMAT
from service.questions.schemas import AnswerSchema, RequestSchema

Request = TypeVar("Request")
Result = TypeVar("Result")

MEDIA_TYPES = {"json": "application/json", "csv": "text/csv", "svg": "image/svg+xml"}


@dataclass(frozen=True, kw_only=True)
class Question(Generic[Request, Result]):
    """`request` builds a frozen value, `solve` answers it, and `answer` writes the result."""

    path: str
    summary: str
    description: str
    request: type[RequestSchema]
    answer: type[AnswerSchema]
    solve: Callable[[Request], Result]
    example: Mapping[str, Any]
    # Whether most solves pass the allowance, so that they may as well queue before they start.
    heavy: bool = False
    methods: tuple[str, ...] = ("POST",)
    csv: Callable[[Result], Table] | None = None
    svg: Callable[[Result], str] | None = None
    # Changes a request so that its result has what the given format (csv or svg) shows.
    for_format: Callable[[Request, str], Request] | None = None
    # The request's field that takes the text of a text/csv body. The query gives the others.
    rows_field: str | None = None

    @lazy_property
    def request_schema(self) -> RequestSchema:
        return self.request()

    @lazy_property
    def answer_schema(self) -> AnswerSchema:
        return self.answer()

    @property
    def formats(self) -> list[str]:
        return ["json", *(name for name in ("csv", "svg") if getattr(self, name))]

    def notes(self, result: Result) -> dict[str, Any]:
        """The answer's `method` and any `warnings`, which go with it in every format."""
        schema = self.answer_schema
        return {
            name: note
            for name in ("method", "warnings")
            if name in schema.fields
            and (note := schema.fields[name].serialize(name, result, schema.get_attribute))
        }

    def read(self, document: object) -> "Asked[Request, Result]":
        """Check a request's JSON, which may name a `format`. Raises Problem."""
        try:
            format = "json"
            if isinstance(document, Mapping) and FORMAT in document:
                wanted = document[FORMAT]
                format = format if wanted is None else one_of(wanted, FORMAT, self.formats)
                document = {name: value for name, value in document.items() if name != FORMAT}
            request = self.request_schema.load(document)  # type: ignore[arg-type]
            if format != "json" and self.for_format:
                request = self.for_format(request, format)
            key = f"{self.path}:{format}:{fingerprint(request)}"
            return Asked(self, request, format, key)
        except (OddsError, ValidationError) as error:
            raise Problem.of(error) from None


@dataclass(frozen=True)
class Asked(Generic[Request, Result]):
    """A checked request, and the format in which its answer is wanted."""

    question: Question[Request, Result]
    request: Request
    format: str
    key: str  # The same for requests that mean the same, in this build.

    def result(self) -> Result:
        try:
            return self.question.solve(self.request)
        except OddsError as error:
            raise Problem.of(error) from None

    def body(self) -> bytes:
        """Solve, and write JSON: the answer, or a table or a chart as `body` beside its notes."""
        result = self.result()
        written = self.written(result)
        if self.format == "json":
            return written
        return write_json({"body": written.decode(), **self.question.notes(result)})

    def written(self, result: Result) -> bytes:
        """The result in the format that was asked for."""
        question = self.question
        try:
            if self.format == "csv" and question.csv:
                return question.csv(result).text().encode(errors="replace")
            if self.format == "svg" and question.svg:
                chart = with_notes(question.svg(result), question.notes(result))
                return chart.encode(errors="replace")
        except OddsError as error:
            raise Problem.of(error) from None
        return write_answer(question.answer_schema.dump(result))


_PLAIN = {type(None), bool, int, float, str, bytes, Fraction, Decimal, range}
_LONG = 64


def fingerprint(value: object) -> str:
    return _digest(_plain(value, {}))


def _digest(plain: object) -> str:
    return blake2b(repr(plain).encode(), digest_size=20).hexdigest()


def _plain(value: Any, digests: dict[int, tuple[str, object]]) -> object:
    """A long list is read once, however many parts of the request share it."""
    if type(value) in _PLAIN or isinstance(value, Enum):
        return value
    if isinstance(value, Cards):
        return repr(value)
    if is_dataclass(value):
        parts = [_plain(getattr(value, field.name), digests) for field in fields(value)]
        return type(value).__qualname__, parts
    if isinstance(value, tuple | list):
        if len(value) < _LONG:
            return [_plain(each, digests) for each in value]
        if id(value) not in digests:
            # The list is kept too, so that no other can take its id.
            digests[id(value)] = _digest([_plain(each, digests) for each in value]), value
        return "list", digests[id(value)][0]
    if isinstance(value, Mapping):
        return "map", [(_plain(key, digests), _plain(each, digests)) for key, each in value.items()]
    if isinstance(value, Set):
        return "set", sorted(repr(_plain(each, digests)) for each in value)
    raise TypeError(f"a request is made of dataclasses and plain values, not {type(value)}")
