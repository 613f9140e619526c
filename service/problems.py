"""Every refusal, as an RFC 9457 problem."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from http import HTTPStatus
from itertools import islice
from typing import Any

from marshmallow import ValidationError
from marshmallow.exceptions import SCHEMA

from odds.errors import OddsError, TooLarge, escaped
from service.limits import ERRORS_LISTED

MEDIA_TYPE = "application/problem+json"
CLIENT_GONE = 499  # nginx's status for it. Only logs and metrics show it.

# Python lacks these, or renames them from one version to the next.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content", CLIENT_GONE: "Client Gone"}


class UnknownField(OddsError):
    code = "unknown_field"


class MissingField(OddsError):
    code = "missing_field"


class AmbiguousPlus(OddsError):
    code = "ambiguous_plus"


class Problem(Exception):
    """A refused request: its status, a stable code, and (field, detail) for each fault."""

    def __init__(
        self,
        status: int,
        code: str,
        faults: str | Sequence[tuple[str, str]],
        *,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self.status, self.code, self.headers = status, code, dict(headers or {})
        self.faults = [("", faults)] if isinstance(faults, str) else list(faults)
        line = "; ".join(f"{at}: {why}" if at else why for at, why in self.faults)
        super().__init__(escaped(line))

    @classmethod
    def of(cls, error: Exception) -> "Problem":
        """The problem that reports an error. One that is not a refusal is logged, as a 500."""
        if isinstance(error, Problem):
            return error
        if not isinstance(error, OddsError | ValidationError):
            logging.getLogger("service").error("A request failed.", exc_info=error)
            return cls(500, "internal_error", "the service hit a fault of its own")
        found = _flatten(error.messages, "") if isinstance(error, ValidationError) else [error]
        errors = list(islice(found, ERRORS_LISTED))
        first = next((each for each in errors if isinstance(each, TooLarge)), errors[0])
        status = 413 if isinstance(first, TooLarge) else 422
        return cls(status, first.code, [(each.field, each.detail) for each in errors])

    def document(self) -> dict[str, Any]:
        return {
            "type": "about:blank",
            "title": _TITLES.get(self.status) or HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": str(self),
            "errors": [{"field": field, "detail": detail} for field, detail in self.faults],
        }


def _flatten(messages: object, path: str) -> Iterator[OddsError]:
    """marshmallow's tree of messages, as errors that name their whole path."""
    if isinstance(messages, Mapping):
        for key, inner in messages.items():
            yield from _flatten(inner, path if key == SCHEMA else _joined(path, str(key)))
    elif isinstance(messages, list):
        for inner in messages:
            yield from _flatten(inner, path)
    elif isinstance(messages, OddsError):
        yield type(messages)(_joined(path, messages.field), messages.detail)
    else:
        yield OddsError(path, str(messages))


def _joined(parent: str, child: str) -> str:
    return f"{parent}.{child}" if parent and child else parent or child
