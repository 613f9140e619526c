"""Lets a caller pause or stop a long calculation, at the points where that is safe.

Every loop that can run for long calls `checkpoint`, between kernel calls and with no lock held.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_callback: ContextVar[Callable[[], None] | None] = ContextVar("checkpoint", default=None)


class Stopped(BaseException):
    """What a callback raises to end a calculation. No `except Exception` on the way can drop it."""


def checkpoint() -> None:
    if callback := _callback.get():
        callback()


@contextmanager
def at_checkpoints(callback: Callable[[], None]) -> Iterator[None]:
    """Call `callback` at each checkpoint within. It may wait, or raise `Stopped`."""
    token = _callback.set(callback)
    try:
        yield
    finally:
        _callback.reset(token)
