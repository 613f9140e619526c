"""What every request passes through: the rate limit, CORS, a request id, the log and metrics."""

import json
import random
import re
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIEnvironment

from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.http import parse_accept_header
from werkzeug.wsgi import get_input_stream

from service.limits import BODY_BYTES
from service.problems import Problem
from service.runtime.metrics import Metrics
from service.web.environ import BODY, REFUSAL, body_ended_early, body_too_large, may_have_body
from service.web.rate_limit import RateLimit
from service.web.replies import Reply, refusal_of
from service.web.response_cache import ResponseCache

ENCODINGS = ("br", "gzip")

_OWN_ORIGIN = [("X-Content-Type-Options", "nosniff")]
# No answer is private and no request has credentials, so any origin may ask.
_ANY_ORIGIN = [
    *_OWN_ORIGIN,
    ("Access-Control-Allow-Origin", "*"),
    (
        "Access-Control-Expose-Headers",
        "ETag, Retry-After, X-Method, X-Release, X-Request-ID, X-Warnings",
    ),
]
_PREFLIGHT = [
    *_ANY_ORIGIN,
    ("Access-Control-Allow-Methods", "GET, HEAD, POST"),
    ("Access-Control-Allow-Headers", "Content-Type, If-None-Match, X-Request-ID, *"),
    ("Access-Control-Max-Age", "86400"),
]
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_METHODS = {"GET", "HEAD", "POST", "OPTIONS"}
_COMPRESSED = {*ENCODINGS, "deflate", "zstd"}
_NEVER_LIMITED = {"/health", "/metrics"}
_KEPT = "flip_odds.kept_reply"


@dataclass(frozen=True, slots=True)
class Gateway:
    responses: ResponseCache
    rate_limit: RateLimit
    metrics: Metrics
    routes: set[str]  # Any other path is counted as "other", so that labels stay few.
    request_log: bool

    def is_instant(self, environ: WSGIEnvironment) -> bool:
        """Whether this request, with its body read, can be answered with no work and no wait."""
        if environ["PATH_INFO"] == "/health":
            return True
        if self.rate_limit.is_shared:
            return False
        _choose_encoding(environ)
        environ[_KEPT] = self.responses.kept(environ)
        return environ[_KEPT] is not None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        reply = self.reply(environ)
        start_response(reply.status, reply.headers)
        return [reply.body]

    def reply(self, environ: WSGIEnvironment) -> Reply:
        start = time.perf_counter()
        path, method = environ["PATH_INFO"], environ["REQUEST_METHOD"]
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not request_id or not _REQUEST_ID.fullmatch(request_id):
            request_id = f"{random.getrandbits(64):016x}"
        reply = self._reply(environ, path, method)
        more = _PREFLIGHT if method == "OPTIONS" else _ANY_ORIGIN
        if path.strip("/") == "metrics":  # Or any page could read them through a visitor's browser.
            more = _OWN_ORIGIN
        headers = [*reply.headers, *more, ("X-Request-ID", request_id)]

        seconds, status = time.perf_counter() - start, reply.status[:3]
        method = method if method in _METHODS else "other"
        self.metrics.count_request(
            path if path in self.routes else "other", method, status, seconds
        )
        if self.request_log:
            _log(
                f'{{"time":"{_timestamp(int(time.time()))}","request_id":"{request_id}",'
                f'"method":"{method}","path":{json.dumps(path[:200])},"status":{status},'
                f'"ms":{1000 * seconds:.2f},"bytes":{len(reply.body)}}}\n'
            )
        return Reply(reply.status, headers, reply.body)

    def _reply(self, environ: WSGIEnvironment, path: str, method: str) -> Reply:
        if refusal := environ.get(REFUSAL):  # It is not counted, as that could wait for Redis.
            return refusal_of(refusal)
        # A browser hides a refused preflight from the page, which then cannot read Retry-After.
        is_limited = path not in _NEVER_LIMITED and method != "OPTIONS"
        if is_limited and (refusal := self.rate_limit.refusal(environ)):
            return refusal_of(refusal)
        try:
            if BODY not in environ and may_have_body(environ):  # Our own server has read it.
                environ[BODY] = _read_body(environ)
            if environ.get(BODY):
                _check_body(environ, method)
        except Problem as problem:
            return refusal_of(problem)
        if kept := environ.get(_KEPT):
            return self.responses.repeat(kept)
        _choose_encoding(environ)
        return self.responses.reply(environ)


def _read_body(environ: WSGIEnvironment) -> bytes:
    try:
        body = get_input_stream(environ, max_content_length=BODY_BYTES + 1).read()
    except RequestEntityTooLarge:
        raise body_too_large() from None
    except ClientDisconnected:
        raise body_ended_early() from None
    if len(body) > BODY_BYTES:
        raise body_too_large()
    return body


def _check_body(environ: WSGIEnvironment, method: str) -> None:
    if method in ("GET", "HEAD"):
        detail = f"a {method} takes no body; use POST, or put the fields in the query"
        raise Problem(400, "unreadable_body", detail)
    if (encoding := environ.get("HTTP_CONTENT_ENCODING", "").lower()) in _COMPRESSED:
        detail = f"the Content-Encoding is {encoding}; send the body uncompressed"
        raise Problem(415, "unsupported_media_type", detail)


def _choose_encoding(environ: WSGIEnvironment) -> None:
    """Leave only the best one for flask-compress, which would use one that `q=0` forbids."""
    if accepted := environ.get("HTTP_ACCEPT_ENCODING"):
        environ["HTTP_ACCEPT_ENCODING"] = _best_encoding(accepted[:200])


@lru_cache(maxsize=256)
def _best_encoding(accepted: str) -> str:
    return parse_accept_header(accepted).best_match((*ENCODINGS, "identity"), "identity")


def _log(line: str) -> None:
    with suppress(Exception):  # A full disk or a closed pipe must not cost an answer.
        sys.stdout.write(line)
        sys.stdout.flush()


@lru_cache(maxsize=1)
def _timestamp(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(second))
