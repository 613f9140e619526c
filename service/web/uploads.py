"""Reading a request's body. That holds a thread for as long as the client takes to send it."""

from threading import Semaphore
from wsgiref.types import WSGIEnvironment

from werkzeug.exceptions import ClientDisconnected
from werkzeug.wsgi import get_content_length, get_input_stream

from service.limits import BODY_BYTES
from service.problems import Problem

BODY = "flip_odds.body"  # Where the gateway leaves it in the WSGI environment.
MOST_AT_ONCE = 32

_PATIENCE_S = 0.25
_CHUNK_BYTES = 1 << 16
# A client that is cut off in mid-send sees a broken connection instead of the refusal.
_MOST_BYTES_DRAINED = 16 * BODY_BYTES


class Uploads:
    """Only some threads may wait for bodies, so stalled clients cannot stop GETs or /health."""

    def __init__(self) -> None:
        self._places = Semaphore(MOST_AT_ONCE)

    def read(self, environ: WSGIEnvironment) -> bytes:
        if not self._places.acquire(timeout=_PATIENCE_S):
            detail = "too many bodies are still arriving; ask again in 1 s"
            raise Problem(503, "overloaded", detail, headers={"Retry-After": "1"})
        try:
            return _read(environ)
        except ClientDisconnected:
            raise Problem(400, "unreadable_body", "the body ended early") from None
        finally:
            self._places.release()


def _read(environ: WSGIEnvironment) -> bytes:
    announced, stream = get_content_length(environ) or 0, get_input_stream(environ)
    chunks, size = [], 0
    while max(announced, size) <= _MOST_BYTES_DRAINED and (chunk := stream.read(_CHUNK_BYTES)):
        size += len(chunk)
        if size <= BODY_BYTES:
            chunks.append(chunk)
    if max(announced, size) > BODY_BYTES:
        raise Problem(413, "too_large", f"a body may have at most {BODY_BYTES} bytes")
    if size < announced:
        raise ClientDisconnected
    return b"".join(chunks)
