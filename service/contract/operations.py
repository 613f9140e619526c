"""The OpenAPI operations: those of any question, and of the few routes that are not questions."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from service.limits import BATCH_REQUESTS
from service.problems import MEDIA_TYPE
from service.questions.fields import Choice, Field, ListOf, Number, Switch, Text, Whole
from service.questions.query import FORMAT
from service.questions.question import MEDIA_TYPES, Question
from service.questions.schemas import AnswerSchema
from service.runtime.readiness import HealthSchema
from service.web import batch
from service.web.notes import METHOD_HEADER, WARNINGS_HEADER

Example = dict[str, Any]
Node = dict[str, Any]

INTRODUCTION = """\
Exact odds for Flip 7 (and With a Vengeance), FlipToons and Zip Deck. Unofficial: the games belong
to their publishers. No key is needed, and any origin may call.

- **Cards** are a list (`[3, 7, "x2"]`), counts (`{"12": 3}`) or one string (`"3 7 ×2"`), in any
  case and spacing. In a URL, write the +4 card as `plus4` or `%2B4`.
- **A probability or expectation** is `{"value": 0.18681, "fraction": "17/91"}`. An estimate has
  `low` and `high`, its 95% interval, in place of `fraction`.
- **`method`** says whether an answer is exact, a model or an estimate, and what it assumes. The
  same request always gets the same answer.
- **Errors** are RFC 9457 problems, with a stable `code` and the field at fault. After a 429 or a
  503, wait for `Retry-After` seconds.
"""

_TAGS = {
    "flip7": "Flip 7",
    "vengeance": "Flip 7: With a Vengeance",
    "fliptoons": "FlipToons",
    "zip-deck": "Zip Deck",
}
_PROBLEMS = {
    "400": ("Unreadable", "The body or query cannot be read: bad JSON or UTF-8, NaN, a key twice."),
    "408": ("TimedOut", "The body stalled on its way."),
    "413": ("TooLarge", "The request is past a limit, which the problem states."),
    "415": ("UnsupportedMediaType", "The body's Content-Type is not one that this route reads."),
    "422": ("Refused", "A value is unknown or impossible, or `exact` cannot be honoured."),
    "429": ("RateLimited", "This client has asked too often."),
    "503": ("Unavailable", "Too many heavy questions are waiting, or the service is starting."),
}


class FaultSchema(AnswerSchema):
    """One thing that is wrong."""

    field = Text("The path of the field, as in `players.2.hand`. Empty for the whole request.")
    detail = Text("What is wrong with it.")


class ProblemSchema(AnswerSchema):
    """Why a request was refused (RFC 9457)."""

    type = Text("Always `about:blank`: `code` tells problems apart.")
    title = Text("The name of the HTTP status.")
    status = Whole("The HTTP status.")
    code = Text("A stable label, such as `unknown_card`, `impossible_position` or `too_large`.")
    detail = Text("All the faults in one line, for a person.")
    errors = ListOf("The faults, one by one.", FaultSchema)


def route_name(question: Question[Any, Any]) -> str:
    """/v1/flip7/check-sample is Flip7CheckSample."""
    return "".join(word.capitalize() for word in re.split("[/-]", question.path)[2:])


def question_path(question: Question[Any, Any], convert: Any, example: Example) -> Node:
    """The path item of a question."""
    _, _, game, *_ = question.path.split("/")
    content = _json(convert.resolve_nested_schema(question.answer_schema), example)
    content |= {MEDIA_TYPES[each]: {"schema": {"type": "string"}} for each in question.formats[1:]}
    item = {}
    for method in question.methods:
        item[method.lower()] = {
            "operationId": method.lower() + route_name(question),
            "tags": [_TAGS[game]],
            "summary": question.summary,
            "description": question.description,
            **(_get if method == "GET" else _post)(question, convert, content),
        }
    return item


def _get(question: Question[Any, Any], convert: Any, content: Node) -> Node:
    headers = {
        "ETag": _header("Send it back as `If-None-Match` to get a 304."),
        "Cache-Control": _header("A kept answer must be checked by its `ETag` before each use."),
        **_note_headers(question),
    }
    responses = {
        "200": {"description": "The answer.", "headers": headers, "content": content},
        "304": {"description": "The answer that `If-None-Match` names still holds."},
        **_problems(without=("408", "415")),
    }
    fields = question.request_schema.fields
    parameters = [_parameter(name, f, convert, question.example) for name, f in fields.items()]
    return {"parameters": parameters + _format(question, convert), "responses": responses}


def _post(question: Question[Any, Any], convert: Any, content: Node) -> Node:
    body = _body(convert.resolve_nested_schema(question.request_schema), question.example)
    if question.rows_field:
        table = {"type": "string", "description": "A table. Other fields go in the query."}
        body["content"][MEDIA_TYPES["csv"]] = {"schema": table}
    answer = {"description": "The answer.", "content": content}
    if headers := _note_headers(question):
        answer["headers"] = headers
    responses = {"200": answer, **_problems()}
    return {"parameters": _format(question, convert), "requestBody": body, "responses": responses}


def _note_headers(question: Question[Any, Any]) -> Node:
    headers = {
        METHOD_HEADER: _header("With a table or a chart: the answer's `method`, as JSON."),
        WARNINGS_HEADER: _header("With a table or a chart: any `warnings`, as JSON."),
    }
    return headers if len(question.formats) > 1 else {}


def _format(question: Question[Any, Any], convert: Any) -> list[Node]:
    field = Choice("The form of the answer.", question.formats, default="json")
    return [_parameter(FORMAT, field, convert, {})] if len(question.formats) > 1 else []


def _parameter(name: str, field: Any, convert: Any, example: Mapping[str, Any]) -> Node:
    shape = convert.field2property(field)
    parameter = {"name": name, "in": "query", "description": shape.pop("description", "")}
    is_typed = _is_scalar(field) or (isinstance(field, ListOf) and _is_scalar(field.item))
    if is_typed and isinstance(field, ListOf):
        parameter["explode"] = False
    parameter |= {"required": field.required, "schema": shape if is_typed else {"type": "string"}}
    if name in example:
        parameter["example"] = example[name] if is_typed else _as_text(example[name], field)
    return parameter


def _is_scalar(field: Field) -> bool:
    return isinstance(field, Whole | Number | Switch | Text | Choice)


def _as_text(value: Any, field: Field) -> str:
    is_flat = isinstance(value, list) and all(isinstance(each, str | int) for each in value)
    if is_flat and field.repeatable:
        return ",".join(map(str, value))
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def fixed_paths(convert: Any, examples: Callable[[str, Any], Example]) -> Node:
    """The path items of the routes that are not questions."""
    request = {
        "requests": [
            {"path": "/v1/flip7/odds", "body": {"hand": [12, 11, 10]}},
            {"path": "/v1/flip7/odds", "body": {"hand": [13]}},
        ]
    }
    answer = convert.resolve_nested_schema(batch.BatchAnswerSchema())
    content = _json(answer, examples(batch.PATH, request))
    post_batch = {
        "operationId": "postBatch",
        "tags": ["Service"],
        "summary": "Many questions in one call",
        "description": f"Up to {BATCH_REQUESTS} questions for any routes. "
        "They share one request's limit on work. A bad one fails alone.",
        "requestBody": _body(convert.resolve_nested_schema(batch.BatchSchema()), request),
        "responses": {"200": {"description": "The answers.", "content": content}, **_problems()},
    }
    return {batch.PATH: {"post": post_batch}, **_service_paths(convert)}


def _service_paths(convert: Any) -> Node:
    health = {"schema": convert.resolve_nested_schema(HealthSchema())}
    is_up = {"description": "It can answer.", "content": {MEDIA_TYPES["json"]: health}}
    is_down = {"$ref": "#/components/responses/Unavailable"}
    counts = _plain("text/plain", "string", "Requests, their times and the sources of answers.")
    contract = _plain("application/yaml", "object", "OpenAPI 3.1.")
    operations = {
        "/health": ("getHealth", "Whether the service can answer", {"200": is_up, "503": is_down}),
        "/metrics": ("getMetrics", "Metrics for Prometheus", {"200": counts}),
        "/openapi.yaml": ("getContract", "This contract", {"200": contract}),
    }
    return {
        path: {
            "get": {"operationId": name, "tags": ["Service"], "summary": line, "responses": given}
        }
        for path, (name, line, given) in operations.items()
    }


def _plain(media_type: str, kind: str, description: str) -> Node:
    return {"description": description, "content": {media_type: {"schema": {"type": kind}}}}


def shared_responses(convert: Any) -> Node:
    """The problems that any operation may answer."""
    content = {MEDIA_TYPE: {"schema": convert.resolve_nested_schema(ProblemSchema())}}
    retry = {"headers": {"Retry-After": _header("The seconds to wait before asking again.")}}
    return {
        name: {"description": why, **(retry if code in ("429", "503") else {}), "content": content}
        for code, (name, why) in _PROBLEMS.items()
    }


def _problems(without: tuple[str, ...] = ()) -> Node:
    names = {status: name for status, (name, _) in _PROBLEMS.items() if status not in without}
    return {status: {"$ref": f"#/components/responses/{name}"} for status, name in names.items()}


def _body(shape: Node, example: Mapping[str, Any]) -> Node:
    return {"required": True, "content": _json(shape, {"value": dict(example)})}


def _json(shape: Node, example: Example) -> Node:
    return {MEDIA_TYPES["json"]: {"schema": shape, "examples": {"example": example}}}


def _header(description: str) -> Node:
    return {"description": description, "schema": {"type": "string"}}
