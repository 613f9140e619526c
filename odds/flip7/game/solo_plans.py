"""The chance to score enough in the rounds that are left, playing alone.

The table holds the exact score distribution of each of some plans for a round from a full deck.
`make_tables.py` makes it.
"""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from odds.flip7.game.table import HIGHEST_SCORE
from odds.flip7.objective import Utility

PLANS_FILE = Path(__file__).with_name("solo_plans.npy")
SCORES = 172
_PLACES = 12


@cache
def plans() -> NDArray[np.float64]:
    """A row for each plan, and a column for each score."""
    return np.asarray(np.load(PLANS_FILE), dtype=np.float64)


def best_chances(table: NDArray[np.float64], rounds: int, most: int) -> NDArray[np.float64]:
    """The chance to score 0, 1, ... `most` points or more in `rounds`, choosing a plan for each."""
    needs = np.arange(most + 1)
    still_needed = np.maximum(needs - np.arange(SCORES)[:, None], 0)
    chances: NDArray[np.float64] = (needs == 0).astype(np.float64)
    for _ in range(rounds):
        chances = np.minimum((table @ chances[still_needed]).max(axis=0), 1)
    return chances


@lru_cache(maxsize=128)
def chances_by_need(rounds: int, most: int) -> NDArray[np.float64]:
    """`best_chances` for the plans that ship."""
    return best_chances(plans(), rounds, most)


def worth_of_scores(later: NDArray[np.float64], need: int) -> Utility:
    """What each score in this round is worth, given the later rounds' chances by need."""
    by_score = later[need::-1][: HIGHEST_SCORE + 1]
    return Utility(round(chance, _PLACES) for chance in by_score.tolist())
