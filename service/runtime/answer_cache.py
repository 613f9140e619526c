"""Answers each distinct request once: from a cache, from a solve under way, or by solving."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

from service.questions.question import Asked
from service.runtime.admission import Admission
from service.runtime.byte_cache import ByteCache
from service.runtime.metrics import Metrics
from service.runtime.shared_store import SharedStore

_ENTRY_OVERHEAD = 500

Solver = Callable[[Asked[Any, Any]], bytes]


class AnswerCache:
    def __init__(
        self, cache_bytes: int, admission: Admission, store: SharedStore | None, metrics: Metrics
    ) -> None:
        self._cache: ByteCache[bytes] = ByteCache(cache_bytes)
        self._under_way: dict[str, Future[bytes]] = {}
        self._admission, self._store, self._metrics = admission, store, metrics

    def body(self, asked: Asked[Any, Any]) -> bytes:
        """The answer. Identical requests in flight share one solve, and its failure."""
        if body := self._cached(asked):
            return body
        mine: Future[bytes] = Future()
        first = self._under_way.setdefault(asked.key, mine)
        if first is not mine:
            with self._admission.following(asked.work_ms):
                body = first.result()
            self._metrics.count_answer("joined")
            return body
        try:
            if not (body := self._shared(asked)):
                with self._admission.solving(asked.work_ms):
                    body = self._cached(asked) or self._solved(asked)
            mine.set_result(body)
            return body
        except BaseException as error:
            mine.set_exception(error)
            raise
        finally:
            del self._under_way[asked.key]

    @contextmanager
    def turn_for(self, batch: Iterable[Asked[Any, Any]]) -> Iterator[Solver]:
        """Queue once for a whole batch.

        Its items join no solve under way: that solve could be waiting for this very turn.
        """
        unknown = {asked.key: asked.work_ms for asked in batch if not self._cache.get(asked.key)}
        with self._admission.solving(sum(unknown.values())):
            yield lambda asked: self._cached(asked) or self._shared(asked) or self._solved(asked)

    def _cached(self, asked: Asked[Any, Any]) -> bytes | None:
        if body := self._cache.get(asked.key):
            self._metrics.count_answer("cache")
        return body

    def _shared(self, asked: Asked[Any, Any]) -> bytes | None:
        if body := self._store.answer(asked.key) if self._store else None:
            self._keep(asked, body, "redis")
        return body

    def _solved(self, asked: Asked[Any, Any]) -> bytes:
        body = asked.body()
        self._keep(asked, body, "solved")
        if self._store:
            self._store.keep_answer(asked.key, body)
        return body

    def _keep(self, asked: Asked[Any, Any], body: bytes, source: str) -> None:
        self._cache.put(asked.key, body, len(body) + _ENTRY_OVERHEAD)
        self._metrics.count_answer(source)
