"""A sheet is a graph of states with its lanes: what one pass works on."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import Self

import numpy as np
from numpy.typing import NDArray

from odds.modular import centred
from odds.vengeance.solver import passes, states
from odds.vengeance.solver.packing import Hands
from odds.vengeance.solver.passes import Arithmetic, Choices, Edges, Floats, Lanes
from odds.vengeance.solver.states import CODES, DROP, GAIN, KINDS, MODIFIER, ONE_MORE, Ints

LOWEST_SCORE, TOP_SCORE = -60, 91
SCORES = (*range(TOP_SCORE + 1), *range(LOWEST_SCORE, 0))  # A score is its own index.
STAYED, FLIP7, BUST = 0, len(SCORES), 2 * len(SCORES)  # An ending is one of these plus an index.
ENDINGS = BUST + 1

_EDGES_PER_NODE = 24
_LARGEST_PILE = 216
_NO_GAPS = np.empty((0, 0))


@lru_cache(maxsize=64)
def arithmetic(modulus: int) -> Arithmetic:
    sizes = range(1, _LARGEST_PILE + 1)
    inverses = [centred(pow(n, -1, modulus), modulus) if modulus else 1 / n for n in sizes]
    return Arithmetic(float(modulus), np.array([0.0, *inverses]))


@dataclass(frozen=True)
class Graph:
    """Every state that follows some starts. `entries` are the starts' own nodes."""

    states: Ints
    edges: Edges
    entries: Ints

    @classmethod
    def explore(cls, starts: list[list[int]], rules: states.Rules, most: int) -> Self | None:
        """None if there are more than `most` states."""
        rows, types = np.empty((most, 4), np.int64), np.empty(most, np.uint8)
        first, entries = np.empty(most + 1, np.uint32), np.empty(len(starts), np.int64)
        room = most * _EDGES_PER_NODE
        lists = np.empty(room, np.uint32), np.empty(room, np.uint8), np.empty(room, np.uint8)
        size = states.explore(np.array(starts), rules, rows, types, first, *lists, entries)
        if size < 0:
            return None
        sizes, order = np.empty(size, np.uint8), np.empty(size, np.uint32)
        edges = Edges(types[:size], first[: size + 1], *lists, sizes, order)
        passes.arrange(edges)
        return cls(rows[:size], edges, entries)

    def nodes(self, of_type: int) -> Ints:
        return np.flatnonzero(self.edges.types == of_type)

    @cached_property
    def ends(self) -> Ints:
        return self.nodes(states.END)

    @cached_property
    def decisions(self) -> Ints:
        """The nodes at which some lane may choose between hit and stay."""
        draws = self.nodes(states.DRAW)
        return draws[self.edges.codes[self.edges.first[draws]] != states.NO_LANE]

    def endings(self, modifiers: Ints, brutal: bool) -> Ints:
        """[end][lane]: how the round ends, if the lanes hold these packed `modifiers`."""
        rows = self.states[self.ends]
        hands = Hands(rows[:, 2:3] + modifiers)
        endings = hands.scores(brutal) % len(SCORES) + FLIP7 * (hands.numbers == 7)
        return np.where(rows[:, 1:2] & states.BUSTED, BUST, endings)


def pile_lanes(missing: Ints) -> Lanes:
    """Lanes that never mix: the graph's pile less `missing[kind][lane]`."""
    width = missing.shape[1]
    table, moves = np.zeros((CODES, width)), np.tile(np.arange(width), (CODES, 1))
    table[:KINDS] = missing
    moves[[states.NO_LANE, states.HOLDING_LANE]] = moves[GAIN:] = -1
    return Lanes(table, table.sum(axis=0), moves, np.arange(CODES) < KINDS)


def modifier_lanes(supply: Ints, most: int) -> tuple[Lanes, Ints]:
    """A lane for each set of up to `most` modifiers out of `supply`, and those sets, packed."""
    kinds = range(MODIFIER, ONE_MORE)
    sets = [
        held
        for size in range(most + 1)
        for held in combinations_with_replacement(kinds, size)
        if all(held.count(kind) <= supply[kind] for kind in held)
    ]
    places = {held: lane for lane, held in enumerate(sets)}
    lanes = pile_lanes(np.zeros((KINDS, len(sets)), np.int64))
    for lane, held in enumerate(sets):
        for offset, kind in enumerate(kinds):
            gained = places.get(tuple(sorted((*held, kind))), -1)
            lanes.moves[GAIN + offset, lane] = gained
            lanes.missing[GAIN + offset, lane] = supply[kind] if gained < 0 else held.count(kind)
            if gained >= 0:
                lanes.moves[DROP + offset, gained] = lane
    lanes.all_missing[:] = lanes.missing.sum(axis=0)
    lanes.moves[states.HOLDING_LANE, 1:] = range(1, len(sets))
    lanes.moves[states.EMPTY_LANE, 1:] = -1
    lanes.moves[states.UNLUCKY], lanes.keeps_lane[states.UNLUCKY] = 0, False
    return lanes, np.array([states.HAND_UNIT[list(held)].sum() for held in sets])


@dataclass(frozen=True)
class Sheet:
    """`modifiers` are what each lane adds to a hand, and `endings` is by [end][lane].

    Both have a single column where the lanes differ only in their piles.
    """

    graph: Graph
    lanes: Lanes
    modifiers: Ints
    endings: Ints

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.graph.states), len(self.lanes.all_missing)

    def ending_values(self, worths: Floats) -> Floats:
        """Room for every value, with those of the ends filled in from the worth of each score."""
        values = np.empty(self.shape)
        values[self.graph.ends] = worths[self.endings % len(SCORES)]
        return values

    def backward(
        self, values: Floats, choices: Choices, modulus: int, lowest: float, gaps: Floats = _NO_GAPS
    ) -> None:
        edges = self.graph.edges
        passes.backward(edges, self.lanes, arithmetic(modulus), lowest, values, choices, gaps)

    def forward(self, chances: Floats, choices: Choices, modulus: int) -> None:
        passes.forward(self.graph.edges, self.lanes, arithmetic(modulus), choices, chances)

    def add_endings(self, chances: Floats, totals: NDArray[np.generic], modulus: int) -> None:
        """Add the chance of each ending to `totals`: floats, or whole numbers if modular."""
        reached = chances[self.graph.ends].astype(totals.dtype)
        if self.endings.shape[1] == 1:
            reached = reached.sum(axis=1, keepdims=True)
        np.add.at(totals, self.endings.ravel(), reached.ravel())
        if modulus:
            np.remainder(totals, modulus, out=totals)
