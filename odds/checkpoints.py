"""Lets a caller pause or stop a long calculation, at the points where that is safe.

Every loop that can run for long calls `checkpoint`, between kernel calls and with no lock held.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_callback: ContextVar[Callable[[int], None] | None] = ContextVar("checkpoint", default=None)


class Stopped(BaseException):
    """What a callback raises to end a calculation. No `except Exception` on the way can drop it."""


def checkpoint(memory: int = 0) -> None:
    """`memory` is the bytes that the next step takes, so that a pause can come before it does."""
    if callback := _callback.get():
        callback(memory)


@contextmanager
def at_checkpoints(callback: Callable[[int], None]) -> Iterator[None]:
    """Call `callback` with each checkpoint's memory. It may wait, or raise `Stopped`."""
    token = _callback.set(callback)
    try:
        yield
    finally:
        _callback.reset(token)
