"""What replicas share through Redis. When Redis is away, each method returns None."""

import logging
import time
from collections.abc import Callable
from typing import Any

from service.runtime.build import build_name

_PREFIX = "flip-odds:"
_TIMEOUT_S = 0.25
_RETRY_AFTER_S = 2.0
_ANSWER_LIFE_S = 24 * 3600

_log = logging.getLogger("service")


class SharedStore:
    """Answers are stored as JSON, so nothing read back is ever run."""

    def __init__(self, url: str) -> None:
        from redis import Redis
        from redis.backoff import NoBackoff
        from redis.retry import Retry

        self._redis = Redis.from_url(
            url,
            socket_timeout=_TIMEOUT_S,
            socket_connect_timeout=_TIMEOUT_S,
            retry=Retry(NoBackoff(), 0),
        )
        self._answers = f"{_PREFIX}answer:{build_name()}:"
        self._next_try: float | None = None  # None while Redis answers.

    def answer(self, key: str) -> bytes | None:
        body = self._attempt(lambda: self._redis.get(self._answers + key))
        return body if isinstance(body, bytes) else None

    def keep_answer(self, key: str, body: bytes) -> None:
        self._attempt(lambda: self._redis.set(self._answers + key, body, ex=_ANSWER_LIFE_S))

    def count(self, key: str, life_s: int) -> int | None:
        """Add one to a counter, and return it."""
        name = f"{_PREFIX}count:{key}"

        def add_one() -> Any:
            together = self._redis.pipeline()
            together.incr(name)
            together.expire(name, life_s)
            return together.execute()[0]

        total: int | None = self._attempt(add_one)
        return total

    def _attempt(self, call: Callable[[], Any]) -> Any:
        if self._next_try is not None:
            if time.monotonic() < self._next_try:
                return None
            self._next_try = time.monotonic() + _RETRY_AFTER_S  # Others do not wait on this try.
        try:
            result = call()
        except Exception as error:  # Whatever it is, the request can do without.
            if self._next_try is None:
                _log.warning("Redis is away (%s); going on without it.", type(error).__name__)
            self._next_try = time.monotonic() + _RETRY_AFTER_S
            return None
        if self._next_try is not None:
            _log.info("Redis is back.")
            self._next_try = None
        return result
