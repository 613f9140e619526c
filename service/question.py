"""One declaration for each question. Routes, batches, commands and the contract all read it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from marshmallow import ValidationError

from odds.errors import OddsError
from odds.inputs import one_of
from odds.lazy import lazy_property
from service import VERSION
from service.fingerprint import fingerprint
from service.json_text import write_json
from service.problems import Problem
from service.query import FORMAT
from service.schemas import AnswerSchema, RequestSchema
from service.tables import Table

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
    # Predicted milliseconds on one core. It decides what must queue, and what fits in a batch.
    work_ms: float | Callable[[Request], float]
    example: Mapping[str, Any]
    methods: tuple[str, ...] = ("GET", "POST")
    csv: Callable[[Result], Table] | None = None
    svg: Callable[[Result], str] | None = None
    # Changes a request so that its result has what the given format (csv or svg) shows.
    for_format: Callable[[Request, str], Request] | None = None
    # Turns a text/csv body into some of the request's fields. The query gives the others.
    read_csv: Callable[[bytes], Mapping[str, Any]] | None = None

    @lazy_property
    def request_schema(self) -> RequestSchema:
        return self.request()

    @lazy_property
    def answer_schema(self) -> AnswerSchema:
        return self.answer()

    @property
    def formats(self) -> list[str]:
        return ["json", *(name for name in ("csv", "svg") if getattr(self, name))]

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
            key = f"{VERSION}:{self.path}:{format}:{fingerprint(request)}"
            return Asked(self, request, format, key)
        except (OddsError, ValidationError) as error:
            raise Problem.of(error) from None


@dataclass(frozen=True)
class Asked(Generic[Request, Result]):
    """A checked request, and the format in which its answer is wanted."""

    question: Question[Request, Result]
    request: Request
    format: str
    key: str  # The same for requests that mean the same, in this version.

    @lazy_property
    def work_ms(self) -> float:
        predict = self.question.work_ms
        try:
            return predict(self.request) if callable(predict) else predict
        except OddsError as error:
            raise Problem.of(error) from None

    def result(self) -> Result:
        try:
            return self.question.solve(self.request)
        except OddsError as error:
            raise Problem.of(error) from None

    def body(self) -> bytes:
        """Solve, and write the answer in its format."""
        question, result = self.question, self.result()
        try:
            if self.format == "csv" and question.csv:
                return question.csv(result).text().encode(errors="replace")
            if self.format == "svg" and question.svg:
                return question.svg(result).encode(errors="replace")
        except OddsError as error:
            raise Problem.of(error) from None
        return write_json(question.answer_schema.dump(result))
