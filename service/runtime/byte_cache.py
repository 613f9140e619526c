"""A thread-safe cache of recently used values, bounded by their size in bytes."""

from collections.abc import Hashable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

V = TypeVar("V")


class ByteCache(Generic[V]):
    def __init__(self, most_bytes: int) -> None:
        self._entries: LRUCache[Hashable, tuple[V, int]] = LRUCache(most_bytes, lambda e: e[1])
        self._lock = Lock()

    def get(self, key: Hashable) -> V | None:
        with self._lock:
            entry = self._entries.get(key)
        return None if entry is None else entry[0]

    def put(self, key: Hashable, value: V, size: int) -> None:
        if size <= self._entries.maxsize:
            with self._lock:
                self._entries[key] = value, size
