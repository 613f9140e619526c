"""Sharing work with cores that have nothing else to do. No answer depends on how many join in."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Event, Thread, get_ident
from typing import TypeVar

from numba import config

from odds.checkpoints import Stopped, at_checkpoints, checkpoint

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

# The cores that this process may use, unless NUMBA_NUM_THREADS says fewer.
MOST_THREADS = min(config.NUMBA_NUM_THREADS, 4)

_REST_S = 0.005

_at_work: set[int] = set()  # Threads.


def idle_cores() -> int:
    """How many more threads could run at once. Below 0, some are waiting for a core."""
    idle: int = config.NUMBA_NUM_THREADS - len(_at_work)
    with suppress(OSError), open("/proc/loadavg", "rb", buffering=0) as load:  # Linux only.
        running = int(load.read(99).split()[3].partition(b"/")[0])
        idle = min(idle, (os.cpu_count() or 1) - running)
    return idle


@contextmanager
def _counted() -> Iterator[None]:
    _at_work.add(get_ident())
    try:
        yield
    finally:
        _at_work.discard(get_ident())


@contextmanager
def helped(take_part: Callable[[], bool]) -> Iterator[None]:
    """While the block runs, idle cores call `take_part` again and again, until it returns False.

    They rest while others want a core. The block must finish whatever they leave. If it fails,
    they stop at their next checkpoint.
    """
    if get_ident() in _at_work:  # This is a part of some work that is shared already.
        yield
        return
    over, abandoned, helpers = Event(), Event(), []

    def stop_if_abandoned(_memory: int) -> None:
        if abandoned.is_set():
            raise Stopped

    def help_out() -> None:
        with _counted(), suppress(Stopped), at_checkpoints(stop_if_abandoned):
            while not over.is_set() and take_part():
                while idle_cores() < 0 and not over.wait(_REST_S):
                    pass

    with _counted():
        try:
            with suppress(RuntimeError):  # The system gives no more threads.
                for _ in range(min(idle_cores(), MOST_THREADS - 1)):
                    (helper := Thread(target=help_out, name="idle-core")).start()
                    helpers.append(helper)
            yield
            over.set()
            for helper in helpers:
                while helper.is_alive():
                    checkpoint()
                    helper.join(_REST_S)
        finally:
            over.set()
            abandoned.set()
            for helper in helpers:
                helper.join()


def shared_map(
    function: Callable[[Item], Outcome], items: Sequence[Item], *, is_large: bool = True
) -> list[Outcome]:
    """`function` of each item. Only large work is spent in kernels, which release the GIL."""
    if not is_large:
        return [function(item) for item in items]
    done: dict[int, Outcome] = {}
    places = iter(range(len(items)))

    def take_one() -> bool:
        checkpoint()
        place = next(places, None)
        with suppress(Exception):  # The item is done again below, where its error can be raised.
            if place is not None:
                done[place] = function(items[place])
                return True
        return False

    with helped(take_one):
        while take_one():
            pass
    return [done[place] if place in done else function(item) for place, item in enumerate(items)]
