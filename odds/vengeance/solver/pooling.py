"""All the restarts after Unlucky 7 in one pass, for a policy that plays them alike.

Every order of the same cards is equally likely. So the chance to draw a set of cards on one pile
is that on the fullest pile times a ratio, whatever the policy. The ratio has a factor for each
kind of card and one for the pile's size, so its sum over the piles is taken a kind at a time.
"""

from dataclasses import replace
from math import perm
from typing import Self

import numpy as np

from odds.kernels.compiled import Floats, Ints
from odds.table.cards import FLIP7_NUMBERS
from odds.vengeance.solver import states
from odds.vengeance.solver.graphs import BUST, ENDINGS, ONE_LANE, Choices
from odds.vengeance.solver.packing import Hands, copies_in_piles
from odds.vengeance.solver.plan import Plan
from odds.vengeance.solver.states import MODIFIER, UNLUCKY

_FEWEST_PARTS = 16  # With fewer, a pass over each is as quick.


class PooledRestarts:
    """In floating point. The chance of a bust is what the other endings leave."""

    @classmethod
    def of(cls, plan: Plan) -> Self | None:
        """None unless there are many, and each has Unlucky 7 alone and cannot run out."""
        if len(plan.restarts) < _FEWEST_PARTS:
            return None
        for part in plan.restarts:
            root = part.graph.entries[0]
            smallest = part.graph.edges.sizes[root] - part.graph.shortfalls.max()
            if smallest < FLIP7_NUMBERS or (part.nodes != root).any():
                return None
        return cls(plan)

    def __init__(self, plan: Plan) -> None:
        parts = plan.restarts
        self._graph = graph = replace(parts[0].graph, lanes=ONE_LANE)
        self._leaves = np.concatenate([part.leaves for part in parts])
        lanes = [part.graph.lanes.missing[:MODIFIER, part.lanes] for part in parts]
        missing = np.concatenate(lanes, axis=1).astype(np.int64)

        edges = graph.edges
        parents = np.repeat(np.arange(len(edges.types)), np.diff(edges.first))
        last = np.flatnonzero(edges.types[edges.targets[: len(parents)]] == states.END)
        self._parents, codes = parents[last], edges.codes[last]
        self._draws = codes < MODIFIER
        self._shares = np.where(self._draws, edges.weights[last] / edges.sizes[self._parents], 1)
        self._endings = graph.endings[np.searchsorted(graph.ends, edges.targets[last]), 0]
        hands = Hands(graph.states[self._parents, 2])
        drawn = np.array([hands.copies(kind) + (codes == kind) for kind in range(MODIFIER)])
        drawn[UNLUCKY] = 0

        fullest = copies_in_piles(graph.states[graph.entries])[:MODIFIER, 0]
        self._by_kind = list(map(_ratios, fullest, missing, drawn))
        short, count = missing.sum(axis=0), drawn.sum(axis=0)
        self._by_size = 1 / _ratios(fullest.sum(), short, count)[:, count]
        self._shape = (*missing.max(axis=1) + 1, short.max() + 1)
        self._piles = np.ravel_multi_index((*missing, short), self._shape)
        self._sets = np.ravel_multi_index(tuple(drawn), drawn.max(axis=1) + 1)

    def endings(self, main_chances: Floats, choices: Choices) -> Floats:
        """The chance of each ending by way of a restart, if each is played by `choices`."""
        arriving = main_chances[self._leaves, 0]
        table = np.bincount(self._piles, arriving, int(np.prod(self._shape))).astype(np.float64)
        for ratios in self._by_kind:  # Each turns the first axis into a last one.
            table = table.reshape(len(ratios), -1).T @ ratios
        by_size = table.reshape(len(self._by_size), -1)[:, self._sets]

        graph, hits = self._graph, np.ascontiguousarray(choices.hits[:, :1])
        chances = graph.zeros()
        chances[graph.entries[0], 0] = 1
        graph.forward(chances, replace(choices, hits=hits), 0)
        taken = (hits[self._parents, 0] & 1) == self._draws
        flows = chances[self._parents, 0] * taken * self._shares
        pooled = flows * (by_size * self._by_size).sum(axis=0)
        totals = np.bincount(self._endings, pooled, ENDINGS).astype(np.float64)
        totals[BUST] = max(0.0, arriving.sum() - totals.sum())
        return totals


def _ratios(copies: int, missing: Ints, drawn: Ints) -> Floats:
    """[missing][drawn]: the ways to draw so many, as a share of those with none missing."""
    counts = range(drawn.max() + 1)
    ways = np.array([[perm(copies - gone, n) for n in counts] for gone in range(missing.max() + 1)])
    return np.asarray(ways / ways[0])
