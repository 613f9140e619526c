"""A thread's processor time, less the chores that it did for the whole process.

A full collection of garbage takes most of an allowance, and compiling kernels can take more than
the limit on work. Both fall on whichever thread happens to be running.
"""

import gc
import threading
import time

from numba.core import event

_OLDEST_GENERATION = 2


class _Chores(threading.local):
    """One chore can begin within another."""

    depth = 0
    spent_s = 0.0
    began_s = 0.0

    def begin(self) -> None:
        self.depth += 1
        if self.depth == 1:
            self.began_s = time.thread_time()

    def end(self) -> None:
        if self.depth == 1:
            self.spent_s += time.thread_time() - self.began_s
        self.depth = max(0, self.depth - 1)  # It may have begun before this module was loaded.


_chores = _Chores()


def work_s() -> float:
    return time.thread_time() - _chores.spent_s


class _Compiling(event.Listener):
    def on_start(self, _: event.Event) -> None:
        _chores.begin()

    def on_end(self, _: event.Event) -> None:
        _chores.end()


def _note_collection(phase: str, collection: dict[str, int]) -> None:
    if collection["generation"] == _OLDEST_GENERATION:
        if phase == "start":
            _chores.begin()
        else:
            _chores.end()


event.register("numba:compiler_lock", _Compiling())
gc.callbacks.append(_note_collection)
