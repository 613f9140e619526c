"""The chance to score enough in the rounds that are left, playing alone.

The table holds the exact score distribution of each of some plans for a round from a full deck.
`make_tables.py` makes it.
"""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

PLANS_FILE = Path(__file__).with_name("solo_plans.npy")
SCORES = 172


@cache
def plans() -> NDArray[np.float64]:
    """A row for each plan, and a column for each score."""
    return np.asarray(np.load(PLANS_FILE), dtype=np.float64)


@lru_cache(maxsize=64)
def chances_by_need(rounds: int, most: int) -> NDArray[np.float64]:
    """The chance to score 0, 1, ... `most` points or more in `rounds`, choosing a plan for each."""
    needs = np.arange(most + 1)
    if not rounds:
        return (needs == 0).astype(np.float64)
    later = chances_by_need(rounds - 1, most)[np.maximum(needs - np.arange(SCORES)[:, None], 0)]
    return np.asarray(np.minimum((plans() @ later).max(axis=0), 1))
