"""What the server adds to a request's WSGI environment."""

from wsgiref.types import WSGIEnvironment

from service.limits import BODY_BYTES
from service.problems import Problem

BODY = "flip_odds.body"  # Its bytes, if `may_have_body`.
CALLER = "flip_odds.caller"  # A `Caller`.
REFUSAL = "flip_odds.refusal"  # A `Problem` that is to be the answer.


def may_have_body(environ: WSGIEnvironment) -> bool:
    return (
        environ["REQUEST_METHOD"] == "POST"
        or bool(environ.get("CONTENT_LENGTH"))
        or "HTTP_TRANSFER_ENCODING" in environ
        or environ["SERVER_PROTOCOL"] == "HTTP/2"  # There, no header need announce one.
    )


def body_too_large() -> Problem:
    return Problem(413, "too_large", f"a body may have at most {BODY_BYTES} bytes")


def body_ended_early() -> Problem:
    return Problem(400, "unreadable_body", "the body ended early")
