"""The table of heads-up win chances by running totals, at the start of a round."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from odds.flip7.game.model.layout import Floats
from odds.flip7.rules.cards import TARGET

RACE_FILE = Path(__file__).with_name("race.npy")

# Rivals aim at the leader, round after round, so a lead is worth less than the table says. Its
# log-odds lose a share, and past a knee they grow more slowly still. Fitted to self-play.
_DAMPING = 0.08
_CROWD_DAMPING_AT_START, _CROWD_DAMPING_AT_END = 0.35, 0.05
_BEND, _CROWD_BEND = 0.1, 0.4  # The knee is at 1 / bend.
_LEAST_CHANCE = 1e-9


@cache
def solved_race() -> Floats:
    """The table as `make_tables.py` made it."""
    return np.asarray(np.load(RACE_FILE), dtype=np.float32)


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
        weights[row] * weights[column].T * solved_race()[below + row, below.T + column]
        for row in range(2)
        for column in range(2)
    )
    return np.ascontiguousarray(table, dtype=np.float32)


@lru_cache(maxsize=8)
def race_to(target: int, players: int) -> Floats:
    """A square table that ends at `target`: its last row is for a total one short of it."""
    race = solved_race() if target <= TARGET else _long_race(target)
    needs = np.arange(len(race), 0, -1)
    leader_to_go = np.minimum.outer(needs, needs)
    crowd = 1 - 2 / players
    by_stage = np.interp(
        leader_to_go, (0, TARGET), (_CROWD_DAMPING_AT_END, _CROWD_DAMPING_AT_START)
    )
    logs = np.log(np.maximum(race, _LEAST_CHANCE))
    bend = _BEND + crowd * _CROWD_BEND
    lead = np.arcsinh(bend * (1 - _DAMPING - crowd * by_stage) * (logs - logs.T)) / bend
    return np.ascontiguousarray(1 / (1 + np.exp(-lead)), dtype=np.float32)
