"""Answers each distinct request once: from the cache, from a solve under way, or by solving."""

from concurrent.futures import Future
from threading import Lock
from typing import Any

from cachetools import LRUCache

from service.admission import Admission
from service.question import Asked

_ENTRY_OVERHEAD = 400


class Answers:
    def __init__(self, cache_bytes: int, admission: Admission) -> None:
        self._cache: LRUCache[str, bytes] = LRUCache(cache_bytes, _size)
        self._under_way: dict[str, Future[bytes]] = {}
        self._lock = Lock()
        self._admission = admission

    def body(self, asked: Asked[Any, Any]) -> bytes:
        key = asked.key
        with self._lock:
            if (body := self._cache.get(key)) is not None:
                return body
            mine: Future[bytes] = Future()
            first = self._under_way.setdefault(key, mine)
        if first is not mine:
            with self._admission.following():
                return first.result()
        try:
            with self._admission.solving(asked.work_ms):
                body = asked.body()
            with self._lock:
                if _size(body) <= self._cache.maxsize:
                    self._cache[key] = body
            mine.set_result(body)
            return body
        except BaseException as error:
            mine.set_exception(error)
            raise
        finally:
            with self._lock:
                del self._under_way[key]


def _size(body: bytes) -> int:
    return len(body) + _ENTRY_OVERHEAD
