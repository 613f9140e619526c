"""A sheet is a graph of states with its lanes: what one pass works on."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from odds.flip7.solver.lanes import WIDTH
from odds.lazy import lazy_property
from odds.modular import centred
from odds.vengeance.solver import passes, states
from odds.vengeance.solver.packing import Hands
from odds.vengeance.solver.passes import Bytes, Edges, Floats, Lanes
from odds.vengeance.solver.states import CODES, DROP, GAIN, KINDS, MODIFIER, ONE_MORE, Ints, Rules

LOWEST_SCORE, TOP_SCORE = -60, 91
SCORES = (*range(TOP_SCORE + 1), *range(LOWEST_SCORE, 0))  # A score is its own index.
STAYED, FLIP7, BUST = 0, len(SCORES), 2 * len(SCORES)  # An ending is one of these plus an index.
ENDINGS = BUST + 1

_EDGES_PER_NODE = 22
_LARGEST_PILE = 216
NO_GAPS = np.empty((0, 0))


@lru_cache(maxsize=64)
def _reciprocals(modulus: int) -> Floats:
    sizes = range(1, _LARGEST_PILE + 1)
    inverses = [centred(pow(n, -1, modulus), modulus) if modulus else 1 / n for n in sizes]
    return np.array([0.0, *inverses])


@dataclass(frozen=True)
class Graph:
    """Every state that follows some starts. `entries` are the starts' own nodes."""

    states: Ints
    edges: Edges
    entries: Ints

    @classmethod
    def explore(cls, starts: list[list[int]], rules: Rules, most: int) -> Self | None:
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
        if passes.arrange(edges, np.zeros(size, np.int32)) < size:
            raise AssertionError("the states of a round cannot form a cycle")
        return cls(rows[:size], edges, entries)

    def nodes(self, of_type: int) -> Ints:
        return np.flatnonzero(self.edges.types == of_type)

    @lazy_property
    def ends(self) -> Ints:
        return self.nodes(states.END)

    @lazy_property
    def decisions(self) -> Ints:
        """The nodes at which some lane may choose between hit and stay."""
        draws = self.nodes(states.DRAW)
        return np.asarray(draws[self.edges.codes[self.edges.first[draws]] != states.NO_LANE])

    def endings(self, modifiers: Ints, brutal: bool) -> Ints:
        """[end][lane]: how the round ends, if the lanes hold these packed `modifiers`."""
        rows = self.states[self.ends]
        hands = Hands(rows[:, 2:3] + modifiers)
        endings = hands.scores(brutal) % len(SCORES) + FLIP7 * (hands.numbers == 7)
        return np.where(rows[:, 1:2] & states.BUSTED, BUST, endings)


def pile_lanes(missing: Ints) -> Lanes:
    """Lanes that never mix: the graph's pile less `missing[kind][lane]`."""
    used = missing.shape[1]
    width = used + -used % WIDTH
    table, moves = np.zeros((CODES, width)), np.tile(np.arange(float(width)), (CODES, 1))
    table[:KINDS, :used] = missing
    moves[[states.NO_LANE, states.HOLDING_LANE]] = moves[GAIN:] = -1
    return Lanes(table, table.sum(axis=0), moves, 0)


def modifier_lanes(supply: Ints, most: int) -> tuple[Lanes, Ints]:
    """A lane for each set of up to `most` (1 or 2) modifiers in `supply`, and each set's word."""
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
    lanes.moves[states.HOLDING_LANE, 1 : len(sets)] = range(1, len(sets))
    lanes.moves[states.EMPTY_LANE, 1 : len(sets)] = -1
    packed = np.zeros(lanes.moves.shape[1] if len(sets) > 1 else 1, np.int64)
    packed[: len(sets)] = [states.HAND_UNIT[list(held)].sum() for held in sets]
    growing = sum(len(held) < most for held in sets) if len(sets) > 1 else 0
    return lanes._replace(shortfalls=lanes.missing.sum(axis=0), growing=growing), packed


@dataclass(frozen=True)
class Choices:
    """How a sheet is played: see `passes.Pass`."""

    hits: Bytes
    discards: Bytes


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
        return len(self.graph.states), self.lanes.moves.shape[1]

    @property
    def work(self) -> int:
        return int(self.graph.edges.first[-1]) * self.shape[1] // WIDTH

    @lazy_property
    def shortfalls(self) -> Ints:
        """[lane]: how much smaller its piles are than the graph's."""
        return self.lanes.shortfalls.astype(np.int64)

    def blank_choices(self) -> Choices:
        nodes, width = self.shape
        has_discards = states.CHOICE in self.graph.edges.types
        discards = np.empty((nodes * has_discards, width), np.uint8)
        return Choices(np.empty((nodes, width // WIDTH), np.uint8), discards)

    def ending_values(self, worths: Floats) -> Floats:
        """Room for every value, with those of the ends filled in from the worth of each score."""
        values = np.zeros(self.shape)
        values[self.graph.ends] = worths[self.endings % len(SCORES)]
        return values

    def backward(
        self, values: Floats, choices: Choices, modulus: int, lowest: float, gaps: Floats = NO_GAPS
    ) -> None:
        work = self._work(values, choices, modulus, lowest, gaps)
        passes.backward(self.graph.edges, self.lanes, work)

    def forward(self, chances: Floats, choices: Choices, modulus: int) -> None:
        work = self._work(chances, choices, modulus, 0.0, NO_GAPS)
        passes.forward(self.graph.edges, self.lanes, work)

    def _work(
        self, numbers: Floats, choices: Choices, modulus: int, lowest: float, gaps: Floats
    ) -> passes.Pass:
        sizes = np.arange(_LARGEST_PILE + 1)[:, None] - self.shortfalls
        reciprocals, scratch = _reciprocals(modulus)[np.maximum(sizes, 0)], np.empty(self.shape[1])
        played = choices.hits, choices.discards
        return passes.Pass(float(modulus), reciprocals, lowest, numbers, *played, gaps, scratch)

    def add_endings(self, chances: Floats, totals: NDArray[Any], modulus: int) -> None:
        """Add the chance of each ending to `totals`: floats, or whole numbers if modular."""
        reached = chances[self.graph.ends].astype(totals.dtype)
        if self.endings.shape[1] == 1:
            reached = reached.sum(axis=1, keepdims=True)
        np.add.at(totals, self.endings.ravel(), reached.ravel())
        if modulus:
            totals %= modulus
