"""How threads share a pass in which every *row* takes the same steps.

One thread would take each step through all the rows, in order. Several keep that order between
any two rows that touch the same memory, so every sum is the same to the last digit. A thread may
join or leave between any two turns.
"""

from collections.abc import Callable
from time import sleep
from typing import NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numpy.typing import NDArray

from odds.checkpoints import checkpoint
from odds.kernels import cores
from odds.kernels.compiled import Ints, inlined
from odds.kernels.intrinsics import Array, emits

DONE, PAUSED = -1, -2

_SPACING = 8  # Each counter has a cache line of its own.
_PATIENCE = 100_000  # Looks at a row. That is longer than a turn takes, unless its thread is off.
_HELPER_TURNS = 48
_STATES_AT_ONCE = 15_000_000  # Between two checkpoints.
_NAP = 0.0001


class RowSchedule(NamedTuple):
    """The state of a pass. Rows are numbered in the order in which one thread would take them."""

    progress: Ints  # For each row, twice the steps done, and 1 more while a thread has it.
    neighbours: Ints  # [row]: the rows that it must take turns with, filled up with itself.
    steps: int


def neighbour_table(clashes: NDArray[np.bool_]) -> Ints:
    """`RowSchedule.neighbours`, given which pairs of rows touch the same memory."""
    rows = np.arange(len(clashes))
    nearest_first = np.argsort(~clashes, axis=1, kind="stable")[:, : clashes.sum(axis=1).max()]
    is_neighbour = np.take_along_axis(clashes, nearest_first, axis=1)
    return np.ascontiguousarray(np.where(is_neighbour, nearest_first, rows[:, None]))


def take_all(
    take: Callable[[RowSchedule, int], bool],
    rows: int,
    steps: int,
    neighbours: Ints | None,
    states: int,
) -> None:
    """Run a pass over so many `states`, alone if there are no `neighbours`.

    The kernel `take` is told how many turns it may take, and returns whether any are left.
    """
    progress = np.zeros(rows * _SPACING, np.int64)
    # Whole steps, since a thread that is alone starts again from the first row.
    turns = rows * (1 + steps * _STATES_AT_ONCE // max(1, states))
    if neighbours is None:
        schedule = RowSchedule(progress, np.empty((rows, 0), np.int64), steps)
        while take(schedule, turns):
            checkpoint()
        return
    schedule = RowSchedule(progress, neighbours, steps)
    with cores.helped(lambda: take(schedule, _HELPER_TURNS)):
        while take(schedule, turns):
            checkpoint()
            sleep(_NAP)  # Let the helper that holds a row have this core.


@emits(types.int64, takes=(None, types.int64))
def _read(builder: ir.IRBuilder, counters: Array, place: ir.Value) -> ir.Value:
    return builder.load_atomic(builder.gep(counters.data, [place]), "acquire", 8)


@emits(types.int64, takes=(None, types.int64))
def count_up(builder: ir.IRBuilder, counters: Array, place: ir.Value) -> ir.Value:
    """Add 1 to a counter that threads share, and return what it was."""
    counter = builder.gep(counters.data, [place])
    return builder.atomic_rmw("add", counter, ir.IntType(64)(1), "acq_rel")


@emits(types.boolean, takes=(None, types.int64, types.int64))
def _count_up_from(
    builder: ir.IRBuilder, counters: Array, place: ir.Value, seen: ir.Value
) -> ir.Value:
    """Add 1 to a counter if it still is as `seen`, and return whether it was."""
    counter, more = builder.gep(counters.data, [place]), builder.add(seen, seen.type(1))
    return builder.extract_value(builder.cmpxchg(counter, seen, more, "acq_rel", "acquire"), 1)


@inlined
def claim(schedule: RowSchedule, last_row: int) -> tuple[int, int]:
    """The next row after `last_row` whose turn it is, and its step; or DONE or PAUSED."""
    rows, row, finished = len(schedule.neighbours), last_row, 0
    if not schedule.neighbours.shape[1]:  # Alone. An atomic write would wait for all earlier ones.
        row = row + 1 if row + 1 < rows else 0
        step = schedule.progress[row * _SPACING] >> 1
        schedule.progress[row * _SPACING] += 2
        return (row, step) if step < schedule.steps else (DONE, 0)
    for _ in range(_PATIENCE):
        row = row + 1 if row + 1 < rows else 0
        mine = _read(schedule.progress, row * _SPACING)
        finished = finished + 1 if mine == 2 * schedule.steps else 0
        if finished == rows:
            return DONE, 0
        is_ready = not finished and not (mine & 1)
        for place in range(schedule.neighbours.shape[1] if is_ready else 0):
            other = schedule.neighbours[row, place]
            is_ready &= _read(schedule.progress, other * _SPACING) >= mine + 2 * (other < row)
        if is_ready and _count_up_from(schedule.progress, row * _SPACING, mine):
            return row, mine >> 1
    return PAUSED, 0


@inlined
def finish(schedule: RowSchedule, row: int) -> None:
    """End the turn of a claimed row."""
    if schedule.neighbours.shape[1]:
        count_up(schedule.progress, row * _SPACING)
