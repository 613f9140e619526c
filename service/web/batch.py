"""Many questions in one call. A bad one fails alone."""

from collections.abc import Mapping
from typing import Any

from odds.checkpoints import checkpoint
from odds.errors import did_you_mean, quoted
from service.formats.json_text import write_json
from service.limits import BATCH_ANSWER_BYTES, BATCH_REQUESTS, QUERY_BYTES
from service.problems import Problem
from service.questions.fields import Custom, Field, ListOf, Object, Text, Whole
from service.questions.odds_fields import MethodSchema
from service.questions.query import merged, read_query
from service.questions.question import Asked, Question
from service.questions.schemas import AnswerSchema, RequestSchema
from service.questions.shapes import JsonSchema
from service.runtime.admission import Ticket, TurnedAway
from service.runtime.answer_cache import AnswerCache

PATH = "/v1/batch"

Questions = Mapping[str, Question[Any, Any]]
Item = Asked[Any, Any] | Problem


class BatchItemSchema(RequestSchema):
    """One question."""

    path = Text("Any other route under `/v1/`. It may have a query.", longest=QUERY_BYTES)
    body = Custom("The request, as it would be posted there.", {"type": "object"}, default={})


class _UnreadItem(Field):
    """Read later, one by one, so that a bad item does not refuse the batch."""

    def deserialize(self, value: Any, attr: str | None = None, data: Any = None, **_: Any) -> Any:
        return value

    def json_schema(self, convert: Any) -> JsonSchema:
        return dict(convert.resolve_nested_schema(_ITEM))


class BatchSchema(RequestSchema):
    """Questions for any routes."""

    requests = ListOf("The questions.", _UnreadItem(), most=BATCH_REQUESTS)


class BatchResponseSchema(AnswerSchema):
    """What one question would have got alone."""

    status = Whole("Its HTTP status.")
    body = Custom(
        "Its answer or its problem. A string if `format` was `csv` or `svg`.",
        {"type": ["object", "string"]},
    )
    method = Object("How a table or a chart was obtained.", MethodSchema, optional=True)
    warnings = ListOf("The warnings of a table or a chart, if it has any.", Text(), optional=True)


class BatchAnswerSchema(AnswerSchema):
    """The answers to a batch."""

    responses = ListOf("One for each request, in the same order.", BatchResponseSchema)


_BATCH, _ITEM = BatchSchema(), BatchItemSchema()


def read_batch(document: Any, questions: Questions) -> list[Item]:
    items: list[Item] = []
    for item in _BATCH.load(document)["requests"]:
        checkpoint()
        try:
            items.append(_read(item, questions))
        except Exception as error:
            items.append(Problem.of(error))
    return items


def answer_batch(items: list[Item], answers: AnswerCache, ticket: Ticket) -> bytes:
    """All items share one limit on work. Those that come after a limit fail alone."""
    responses: list[bytes] = []
    size = 0
    for item in items:
        if isinstance(item, Asked) and size > BATCH_ANSWER_BYTES:
            detail = f"the answers before this one have more than {BATCH_ANSWER_BYTES} bytes"
            item = Problem(413, "too_large", f"{detail}; send it again")
        responses.append(_response(item, answers, ticket))
        size += len(responses[-1])
    return b'{"responses":[%s]}\n' % b",".join(responses)


def _read(item: Any, questions: Questions) -> Asked[Any, Any]:
    given = _ITEM.load(item)
    path, _, query = given["path"].partition("?")
    if path not in questions:
        hint = "; batches do not nest" if path == PATH else did_you_mean(path, questions)
        raise Problem(404, "not_found", [("path", f"{quoted(path)} is not a question{hint}")])
    question = questions[path]
    in_query = read_query(query.encode(errors="replace"), question.request_schema)
    return question.read(merged(in_query, given["body"]))


def _response(item: Item, answers: AnswerCache, ticket: Ticket) -> bytes:
    if not isinstance(item, Problem):
        try:
            body = answers.batch_item(item, ticket).rstrip()
            members = b'"body":' + body if item.format == "json" else body[1:-1]
            return b'{"status":200,%s}' % members
        except TurnedAway:
            raise
        except Exception as error:
            item = Problem.of(error)
    return write_json({"status": item.status, "body": item.document()}).rstrip()
