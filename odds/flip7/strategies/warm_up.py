"""Compile the kernels that sum over decisions, or load them, before the first question."""

import numpy as np

from odds.flip7.strategies.kernels import sum_gains, sum_regret


def warm_up() -> None:
    """Run them on no hands. The solver's kernels have a warm-up of their own."""
    floats, places = np.empty((0, 0, 0)), np.empty(0, np.int64)
    table = np.empty((0, 0), np.int64)
    sum_regret(np.empty((0, 0), np.uint8), floats, floats, table, table, places, np.empty((0, 2)))
    flat = np.empty(0)
    sum_gains(flat, flat, places, flat, flat)
