"""The table of heads-up win chances by running totals, at the start of a round."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from odds.flip7.game.board import TARGET
from odds.flip7.game.outlook import Floats

RACE_FILE = Path(__file__).with_name("race.npy")


@cache
def _standard_race() -> Floats:
    return np.asarray(np.load(RACE_FILE), dtype=np.float32)


@lru_cache(maxsize=4)
def _long_race(target: int) -> Floats:
    """Stretch the table. A lead of a given size counts for less the further there is to go.

    The noise in a race grows as the root of its length, so two races are alike when the roots of
    the points still needed differ by the same amount.
    """
    roots = np.sqrt(np.arange(target, 0, -1))
    excess = np.maximum(np.maximum.outer(roots, roots) - np.sqrt(TARGET), 0)
    mine = np.clip(TARGET - np.maximum(roots[:, None] - excess, 1) ** 2, 0, TARGET - 1)
    below = np.minimum(mine.astype(int), TARGET - 2)
    weights = (below + 1 - mine, mine - below)
    table = sum(
        weights[row] * weights[column].T * _standard_race()[below + row, below.T + column]
        for row in range(2)
        for column in range(2)
    )
    return np.ascontiguousarray(table, dtype=np.float32)


def race_to(target: int) -> Floats:
    """A square table that ends at `target`: its last row is for a total one short of it."""
    return _standard_race() if target <= TARGET else _long_race(target)
