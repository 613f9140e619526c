"""Room for value arrays. Fresh memory costs a third of a large solve, so one block is reused."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from odds.checkpoints import checkpoint
from odds.kernels.compiled import Floats

_CACHE_LINE = 64
_SMALL = 1 << 15  # Values. The allocator reuses blocks this small by itself.

_spare: deque[Floats] = deque(maxlen=1)  # Its `pop` and `append` are thread-safe.


@contextmanager
def borrowed(size: int) -> Iterator[Floats]:
    """Lend `size` values, not cleared, that start on a cache line."""
    if size <= _SMALL:
        yield aligned(size)
        return
    checkpoint(memory=8 * size)
    block = _take_spare(size)
    if block is None:
        block = aligned(size)
    try:
        yield block[:size]
    finally:
        _spare.append(block)


def _take_spare(size: int) -> Floats | None:
    try:
        block = _spare.pop()
    except IndexError:
        return None
    return block if len(block) >= size else None


def aligned(size: int) -> Floats:
    """`size` values, not cleared, that start on a cache line."""
    block = np.empty(size + _CACHE_LINE // 8)
    start = -block.__array_interface__["data"][0] % _CACHE_LINE // 8
    values: Floats = block[start : start + size]
    return values
