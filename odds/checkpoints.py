"""Lets a caller pause or stop a long calculation, at the points where that is safe.

Every loop that can run for long calls `checkpoint`, between kernel calls and with no lock held.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_callback: ContextVar[Callable[[], None] | None] = ContextVar("checkpoint", default=None)


def checkpoint() -> None:
    if callback := _callback.get():
        callback()


@contextmanager
def at_checkpoints(callback: Callable[[], None]) -> Iterator[None]:
    """Call `callback` at each checkpoint within. It may wait, or raise to end the calculation."""
    token = _callback.set(callback)
    try:
        yield
    finally:
        _callback.reset(token)
