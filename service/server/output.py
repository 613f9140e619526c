"""Standard output and error that never make a writer wait, and never fail."""

import atexit
import io
import os
import stat
import sys
import time
from collections import deque
from contextlib import suppress
from threading import Event, Thread, main_thread

_MOST_WRITES_WAITING = 10_000
_WHOLE_WRITE = 4096  # A pipe does not mix a write of this size with another worker's.
_LAST_CHANCE_S = 0.25


class _Output(io.TextIOBase):
    """A pipe or a terminal is written by a thread. While nobody reads it, text is dropped."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._is_file = stat.S_ISREG(os.fstat(descriptor).st_mode)
        self._start()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._start)

    def _start(self) -> None:
        self._waiting: deque[bytes] = deque()
        self._has_text, self.is_writing = Event(), False
        if not self._is_file:
            Thread(target=self._keep_writing, name="output", daemon=True).start()

    def write(self, text: str) -> int:
        data = text.encode(errors="backslashreplace")
        if self._is_file:
            self._write(data)
        elif len(self._waiting) < _MOST_WRITES_WAITING:
            self._waiting.append(data)
            self._has_text.set()
        return len(text)

    def flush(self) -> None:
        if not main_thread().is_alive():  # A worker that has failed ends with this, not `atexit`.
            finish()

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting) or self.is_writing

    def _keep_writing(self) -> None:
        waiting = self._waiting
        while self._has_text.wait():
            self._has_text.clear()
            self.is_writing = True
            while waiting:
                data = waiting.popleft()
                while waiting and len(data) + len(waiting[0]) <= _WHOLE_WRITE:
                    data += waiting.popleft()
                self._write(data)
            self.is_writing = False

    def _write(self, data: bytes) -> None:
        with suppress(OSError):
            while data:
                data = data[os.write(self._descriptor, data) :]


def reserve_descriptors() -> None:
    """If a standard stream is closed, the next socket or file would take its number and text."""
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)


def take_over() -> None:
    """Replace `sys.stdout` and `sys.stderr`, once."""
    if isinstance(sys.stdout, _Output):
        return
    reserve_descriptors()
    sys.stdout, sys.stderr = _Output(1), _Output(2)
    atexit.register(finish)


def finish() -> None:
    """Give what is waiting a moment to be written."""
    outputs = [each for each in (sys.stdout, sys.stderr) if isinstance(each, _Output)]
    deadline = time.monotonic() + _LAST_CHANCE_S
    while any(each.is_behind for each in outputs) and time.monotonic() < deadline:
        time.sleep(0.005)
