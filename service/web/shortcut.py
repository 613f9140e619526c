"""Takes a plain GET or POST of a question to its view, past Flask and its fixed cost.

The response is the one that Flask and flask-compress would give, as a test checks.
"""

import gzip
from dataclasses import dataclass
from functools import partial
from wsgiref.types import WSGIApplication, WSGIEnvironment

import brotli  # type: ignore[import-untyped]
from werkzeug import Request

from service.problems import Problem
from service.web.page import RELEASE_HEADER, release
from service.web.replies import Reply, call, refusal_of
from service.web.views import Views

SHORTEST_COMPRESSED = 500
_COMPRESSORS = {
    "br": partial(brotli.compress, quality=4),
    "gzip": partial(gzip.compress, compresslevel=6),
}


@dataclass(frozen=True)
class Shortcut:
    views: Views
    flask: WSGIApplication

    def reply(self, environ: WSGIEnvironment) -> Reply:
        question = self.views.questions.get(environ["PATH_INFO"])
        method, is_conditional = environ["REQUEST_METHOD"], "HTTP_IF_NONE_MATCH" in environ
        if question is None or method not in question.methods or is_conditional:
            return call(self.flask, environ)
        always = [(RELEASE_HEADER, release()), ("Vary", "Accept-Encoding")]
        try:
            body, headers = self.views.answer(question, Request(environ, populate_request=False))
        except Exception as error:
            refusal = refusal_of(Problem.of(error))
            return refusal._replace(headers=refusal.headers + always)
        encoding = environ.get("HTTP_ACCEPT_ENCODING", "")
        if encoding in _COMPRESSORS and len(body) >= SHORTEST_COMPRESSED:
            body, headers["Content-Encoding"] = _COMPRESSORS[encoding](body), encoding
        return Reply(
            "200 OK", [*headers.items(), ("Content-Length", str(len(body))), *always], body
        )
