"""Answers each distinct request once: from a cache, from a solve under way, or by solving."""

from concurrent.futures import Future
from typing import Any

from service.problems import CLIENT_GONE
from service.questions.question import Asked
from service.runtime.admission import Ticket, TurnedAway
from service.runtime.byte_cache import ByteCache
from service.runtime.metrics import Metrics
from service.runtime.shared_store import SharedStore

_ENTRY_OVERHEAD = 500


class AnswerCache:
    def __init__(self, cache_bytes: int, store: SharedStore | None, metrics: Metrics) -> None:
        self._cache: ByteCache[bytes] = ByteCache(cache_bytes)
        self._under_way: dict[str, tuple[Ticket, Future[bytes]]] = {}
        self._store, self._metrics = store, metrics

    def body(self, asked: Asked[Any, Any], ticket: Ticket) -> bytes:
        """The answer. Identical requests in flight share one solve, and its failure."""
        while not (body := self._cached(asked)):
            leader, solve = self._under_way.setdefault(asked.key, (ticket, Future()))
            if leader is ticket:
                return self._lead(asked, ticket, solve)
            ticket.follow(leader, solve)
            error = solve.exception()
            if not (isinstance(error, TurnedAway) and error.status == CLIENT_GONE):
                body = solve.result()
                self._metrics.count_answer("joined")
                break
        return body

    def batch_item(self, asked: Asked[Any, Any], ticket: Ticket) -> bytes:
        """It joins no solve under way: that solve could be waiting for this batch's slot."""
        return self._cached(asked) or self._shared(asked) or self._solved(asked, ticket)

    def _lead(self, asked: Asked[Any, Any], ticket: Ticket, solve: Future[bytes]) -> bytes:
        try:
            try:
                body = self._shared(asked) or self._solved(asked, ticket)
            finally:
                del self._under_way[asked.key]
        except BaseException as error:
            solve.set_exception(error)
            raise
        solve.set_result(body)
        return body

    def _cached(self, asked: Asked[Any, Any]) -> bytes | None:
        if body := self._cache.get(asked.key):
            self._metrics.count_answer("cache")
        return body

    def _shared(self, asked: Asked[Any, Any]) -> bytes | None:
        if body := self._store.answer(asked.key) if self._store else None:
            self._keep(asked, body, "redis")
        return body

    def _solved(self, asked: Asked[Any, Any], ticket: Ticket) -> bytes:
        if asked.question.heavy:
            ticket.wait_for_slot()
            if body := self._cached(asked):  # A batch has solved it meanwhile.
                return body
        with ticket.working():
            body = asked.body()
        self._keep(asked, body, "solved")
        if self._store:
            self._store.keep_answer(asked.key, body)
        return body

    def _keep(self, asked: Asked[Any, Any], body: bytes, source: str) -> None:
        self._cache.put(asked.key, body, len(body) + _ENTRY_OVERHEAD)
        self._metrics.count_answer(source)
