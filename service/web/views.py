"""The routes of all questions, and of batches."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from typing import Any

from flask import Blueprint, Response, request
from werkzeug import Request

from odds.errors import quoted
from odds.reading.json_text import is_json_rows
from odds.reading.text_files import decoded
from service.formats.json_text import read_json
from service.problems import Problem
from service.questions.query import merged, read_query
from service.questions.question import MEDIA_TYPES, Asked, Question
from service.runtime.admission import Admission, Caller, Ticket
from service.runtime.answer_cache import AnswerCache
from service.web import batch
from service.web.environ import BODY, CALLER
from service.web.notes import note_headers

# A kept answer may be of an older build, so a cache asks first, by its ETag.
CACHE_CONTROL = "public, max-age=0, must-revalidate"
_LONGEST_CHEAP_BODY = 8000
_CHART_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


@dataclass(frozen=True)
class Views:
    questions: batch.Questions
    answers: AnswerCache
    admission: Admission

    def routes(self) -> Blueprint:
        routes = Blueprint("questions", __name__)
        for path, question in self.questions.items():
            routes.add_url_rule(path, path, partial(self._view, question), methods=question.methods)
        routes.add_url_rule(batch.PATH, "batch", self._batch_view, methods=["POST"])
        return routes

    def _view(self, question: Question[Any, Any]) -> Response:
        with self._ticket(request) as ticket:
            with ticket.working():
                asked = _asked(question, request)
            body = self.answers.body(asked, ticket)
        headers = {"Content-Type": MEDIA_TYPES[asked.format]}
        if asked.format == "svg":
            headers["Content-Security-Policy"] = _CHART_POLICY
        if request.method != "POST":
            headers["Cache-Control"] = CACHE_CONTROL
            # Weak, since compressing the same answer twice can give different bytes.
            headers["ETag"] = f'W/"{blake2b(body, digest_size=12).hexdigest()}"'
        if asked.format != "json":
            export = json.loads(body)
            body = export["body"].encode()
            headers["Content-Type"] += "; charset=utf-8"
            headers |= note_headers(export)
        return Response(body, headers=headers)

    def _batch_view(self) -> Response:
        if request.query_string:
            raise Problem(422, "unknown_field", "a batch takes no query; give each item its own")
        with self._ticket(request) as ticket:
            with ticket.working():
                items = batch.read_batch(_json(request), self.questions)
            body = batch.answer_batch(items, self.answers, ticket)
        return Response(body, mimetype=MEDIA_TYPES["json"])

    @contextmanager
    def _ticket(self, sent: Request) -> Iterator[Ticket]:
        """Parsing a long body is heavy work with no checkpoint in it."""
        with self.admission.ticket(sent.environ.get(CALLER) or Caller()) as ticket:
            if len(sent.environ.get(BODY, b"")) > _LONGEST_CHEAP_BODY:
                ticket.wait_for_slot()
            yield ticket


def _asked(question: Question[Any, Any], sent: Request) -> Asked[Any, Any]:
    in_query = read_query(sent.query_string, question.request_schema)
    if sent.method != "POST":
        return question.read(in_query)
    if question.rows_field and _has_rows(sent):
        in_body = {question.rows_field: decoded(sent.environ[BODY], question.rows_field)}
    else:
        in_body = _json(sent, also=" or text/csv" if question.rows_field else "")
    return question.read(merged(in_query, in_body))


def _has_rows(sent: Request) -> bool:
    """Whether the body is a file of rows, and no request's object."""
    if sent.mimetype in (MEDIA_TYPES["csv"], "application/jsonl", "application/x-ndjson"):
        return True
    return sent.is_json and is_json_rows(sent.environ[BODY].decode("utf-8-sig", "replace"))


def _json(sent: Request, also: str = "") -> Any:
    body = sent.environ[BODY]
    if not body and not sent.is_json and sent.query_string:
        return {}
    if not sent.is_json:
        found = quoted(sent.mimetype) if sent.mimetype else "missing"
        detail = f"the Content-Type is {found}; send application/json{also}"
        raise Problem(415, "unsupported_media_type", detail)
    return read_json(body)
