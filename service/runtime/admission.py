"""Heavy solves run a few at a time, so that memory is bounded and cheap requests stay quick."""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Event, Lock, Semaphore

from service.problems import Problem

HEAVY_MS = 20
LIGHT_SOLVES = 8
LONGEST_WAIT_MS = 20_000
_BYTES_READ_A_MS = 400


class Admission:
    """`slots` solves run at once, first come first served, and `places` more requests may wait."""

    def __init__(self, slots: int, places: int) -> None:
        self._slots, self._places = slots, places
        self._lock, self._light = Lock(), Semaphore(LIGHT_SOLVES)
        self._queue: deque[Event] = deque()
        self._running = self._followers = 0
        self._promised_ms = 0.0

    @contextmanager
    def solving(self, work_ms: float) -> Iterator[None]:
        """Wait for a slot if the work is heavy. Raises a 503 Problem if the wait is too long."""
        if work_ms <= HEAVY_MS:
            with self._light:
                yield
            return
        self._join(work_ms).wait()
        try:
            yield
        finally:
            self._leave(work_ms)

    def reading(self, body_bytes: int) -> AbstractContextManager[None]:
        """Checking a long request is heavy work too, and comes before its prediction."""
        work_ms = body_bytes / _BYTES_READ_A_MS
        return self.solving(work_ms) if work_ms > HEAVY_MS else nullcontext()

    @contextmanager
    def following(self, work_ms: float) -> Iterator[None]:
        """Hold a place while waiting for another's heavy solve: that takes a thread too."""
        if work_ms <= HEAVY_MS:
            yield
            return
        with self._lock:
            self._check_room()
            self._followers += 1
        try:
            yield
        finally:
            with self._lock:
                self._followers -= 1

    def _join(self, work_ms: float) -> Event:
        turn = Event()
        with self._lock:
            if self._running < self._slots:
                self._running += 1
                turn.set()
            else:
                self._check_room()
                if self._promised_ms / self._slots > LONGEST_WAIT_MS:
                    raise self._overloaded()
                self._queue.append(turn)
            self._promised_ms += work_ms
        return turn

    def _leave(self, work_ms: float) -> None:
        with self._lock:
            self._promised_ms -= work_ms
            if self._queue:
                self._queue.popleft().set()
            else:
                self._running -= 1

    def _check_room(self) -> None:
        if len(self._queue) + self._followers >= self._places:
            raise self._overloaded()

    def _overloaded(self) -> Problem:
        seconds = max(1, math.ceil(self._promised_ms / self._slots / 1000))
        detail = f"too many heavy questions are waiting; ask again in {seconds} s"
        return Problem(503, "overloaded", detail, headers={"Retry-After": str(seconds)})
