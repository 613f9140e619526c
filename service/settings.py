"""Settings from FLIP_ODDS_* environment variables, checked before the server starts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from typing import Any, Self
from urllib.parse import parse_qsl, urlencode, urlsplit

from odds.errors import OddsError, quoted
from service.questions.fields import Field, Switch, Text, Whole

PREFIX = "FLIP_ODDS_"

# Kubernetes sets these in every pod, for each service whose name starts with flip-odds.
_SERVICE_LINK = re.compile(
    r"\w*_(PORT=(tcp|udp|sctp)://|PORT_\d+_(TCP|UDP|SCTP)|SERVICE_(HOST|PORT))"
)
_REDIS_OPTIONS_OF_OURS = ("decode_responses", "encoding", "retry")


def _setting(default: object, reader: Field) -> Any:
    return field(default=default, metadata={"reader": reader})


class _RedisUrl(Text):
    """The client's own messages could hold the password, so none is passed on."""

    def read(self, value: Any, name: str) -> str:
        plain, _, query = str(value).partition("?")
        if not _can_connect(plain):
            raise OddsError(name, "must be a URL such as redis://host:6379/0")
        for option, text in parse_qsl(query, keep_blank_values=True):
            is_ours = option in _REDIS_OPTIONS_OF_OURS
            if is_ours or not _can_connect(f"{plain}?{urlencode({option: text})}"):
                raise OddsError(
                    name, f"the option {quoted(option)} is unknown or cannot be used so"
                )
        return str(value)


def _can_connect(url: str) -> bool:
    """Whether the client can set up a connection. It does not open it."""
    from redis import ConnectionPool

    try:
        ConnectionPool.from_url(url).make_connection()
    except Exception:
        return False
    return url.startswith("unix:") or re.fullmatch(r"/?\d*", urlsplit(url).path) is not None


@dataclass(frozen=True, kw_only=True)
class Settings:
    """docs/operations.md describes each. Sizes and counts are for one worker."""

    host: str = _setting("127.0.0.1", Text())
    port: int = _setting(8000, Whole(low=1, high=65535))
    workers: int = _setting(1, Whole(low=1, high=256))
    cache_mb: int = _setting(64, Whole(low=0, high=65536))
    heavy_solves: int = _setting(2, Whole(low=1, high=256))
    queue: int = _setting(40, Whole(low=0, high=1000))
    work_limit_s: int = _setting(45, Whole(low=1, high=86400))
    rate_limit: int | None = _setting(None, Whole(low=0, high=10**9))
    redis_url: str | None = _setting(None, _RedisUrl())
    trusted_proxies: int = _setting(0, Whole(low=0, high=10))
    request_log: bool = _setting(True, Switch())

    @classmethod
    def read(cls, environment: Mapping[str, str]) -> Self:
        """Raises OddsError for a bad value, or a name that looks like a slip."""
        readers = {each.name.upper(): each.metadata["reader"] for each in fields(cls)}
        given = {}
        for variable, text in environment.items():
            name = variable.removeprefix(PREFIX)
            if name == variable or not text.strip() or _SERVICE_LINK.match(f"{variable}={text}"):
                continue
            if reader := readers.get(name):
                value = reader.from_text(text.strip(), variable)
                given[name.lower()] = reader.read(value, variable)
            elif close := get_close_matches(name, readers, n=1, cutoff=0.7):
                raise OddsError(variable, f"is not a setting; did you mean {PREFIX}{close[0]}?")
        return cls(**given)
