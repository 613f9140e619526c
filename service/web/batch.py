"""Many questions in one call. A bad one fails alone."""

from collections.abc import Mapping
from typing import Any

from odds.errors import did_you_mean, quoted
from service.formats.json_text import write_json
from service.limits import BATCH_ANSWER_BYTES, BATCH_REQUESTS, BATCH_WORK_MS, QUERY_BYTES
from service.problems import Problem
from service.questions.fields import Custom, Field, JsonSchema, ListOf, Object, Text, Whole
from service.questions.odds_fields import MethodSchema
from service.questions.query import merged, read_query
from service.questions.question import Asked, Question
from service.questions.schemas import AnswerSchema, RequestSchema
from service.runtime.admission import Turn, TurnedAway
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
    work_ms = 0.0
    for index, item in enumerate(_BATCH.load(document)["requests"]):
        try:
            asked = _read(item, questions)
            work_ms += asked.work_ms
            items.append(asked)
        except Exception as error:
            items.append(Problem.of(error))
        if work_ms > BATCH_WORK_MS and index:
            detail = (
                f"a batch may need at most {BATCH_WORK_MS // 1000} s of predicted work, "
                f"which the first {index + 1} requests pass; send fewer at a time"
            )
            raise Problem(413, "too_large", [("requests", detail)])
    return items


def answer_batch(items: list[Item], answers: AnswerCache, turn: Turn) -> bytes:
    """Queue once for all items. Those that come after a limit has been passed fail alone."""
    turn.expect(answers.work_ms(item for item in items if isinstance(item, Asked)))
    responses: list[bytes] = []
    size = 0
    for item in items:
        if isinstance(item, Asked) and turn.used_ms > BATCH_WORK_MS:
            item = _left_out(f"took more than {BATCH_WORK_MS // 1000} s of work")
        elif isinstance(item, Asked) and size > BATCH_ANSWER_BYTES:
            item = _left_out(f"have more than {BATCH_ANSWER_BYTES} bytes")
        responses.append(_response(item, answers, turn))
        size += len(responses[-1])
    return b'{"responses":[%s]}\n' % b",".join(responses)


def _left_out(excess: str) -> Problem:
    return Problem(413, "too_large", f"the answers before this one {excess}; send it again")


def _read(item: Any, questions: Questions) -> Asked[Any, Any]:
    given = _ITEM.load(item)
    path, _, query = given["path"].partition("?")
    if path not in questions:
        hint = "; batches do not nest" if path == PATH else did_you_mean(path, questions)
        raise Problem(404, "not_found", [("path", f"{quoted(path)} is not a question{hint}")])
    question = questions[path]
    in_query = read_query(query.encode(errors="replace"), question.request_schema)
    return question.read(merged(in_query, given["body"]))


def _response(item: Item, answers: AnswerCache, turn: Turn) -> bytes:
    if not isinstance(item, Problem):
        try:
            body = answers.batch_item(item, turn).rstrip()
            members = b'"body":' + body if item.format == "json" else body[1:-1]
            return b'{"status":200,%s}' % members
        except TurnedAway:
            raise
        except Exception as error:
            item = Problem.of(error)
    return write_json({"status": item.status, "body": item.document()}).rstrip()
