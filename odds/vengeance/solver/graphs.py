"""A graph of states with its lanes, which is what one pass works on."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import combinations_with_replacement
from math import prod
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from odds.checkpoints import checkpoint
from odds.kernels.compiled import Bytes, Floats, Ints
from odds.kernels.memory import aligned
from odds.kernels.modular import centred
from odds.kernels.simd import WIDTH
from odds.lazy import lazy_property
from odds.table.cards import FLIP7_NUMBERS, MOST_DECKS
from odds.vengeance.position import Position
from odds.vengeance.rules.cards import full_deck
from odds.vengeance.rules.scoring import LOWEST_SCORE, TOP_SCORE
from odds.vengeance.solver import passes, states
from odds.vengeance.solver.packing import Hands
from odds.vengeance.solver.passes import Edges, Lanes
from odds.vengeance.solver.states import CODES, DROP, GAIN, KINDS, MODIFIER, ONE_MORE, Rules

SCORES = (*range(TOP_SCORE + 1), *range(LOWEST_SCORE, 0))  # A score is its own index.
FLIP7, BUST = len(SCORES), 2 * len(SCORES)  # An ending is a score's index (+ FLIP7), or BUST.
ENDINGS = BUST + 1

_EDGES_PER_NODE = 22
_LARGEST_PILE = full_deck(MOST_DECKS).size
NO_TABLE = np.empty((0, 0))


@lru_cache(maxsize=64)
def _reciprocals(modulus: int) -> Floats:
    sizes = range(1, _LARGEST_PILE + 1)
    inverses = [centred(pow(n, -1, modulus), modulus) if modulus else 1 / n for n in sizes]
    return np.array([0.0, *inverses])


def pile_lanes(missing: Ints) -> Lanes:
    """Lanes that never mix: the graph's pile less `missing[kind][lane]`."""
    used = missing.shape[1]
    width = used + -used % WIDTH
    table, moves = np.zeros((CODES, width)), np.tile(np.arange(float(width)), (CODES, 1))
    table[:KINDS, :used] = missing
    moves[[states.NO_LANE, states.HOLDING_LANE]] = moves[GAIN:] = -1
    return Lanes(table, table.sum(axis=0), moves, 0, np.zeros((0, width)))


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
    gains = np.zeros((len(sets), len(lanes.shortfalls)))
    for lane, held in enumerate(sets):
        for offset, kind in enumerate(kinds):
            gained = places.get(tuple(sorted((*held, kind))), -1)
            lanes.moves[GAIN + offset, lane] = gained
            lanes.missing[GAIN + offset, lane] = supply[kind] if gained < 0 else held.count(kind)
            if gained >= 0:
                lanes.moves[DROP + offset, gained] = lane
                gains[lane, gained] = supply[kind] - held.count(kind)
    lanes.moves[states.HOLDING_LANE, 1 : len(sets)] = range(1, len(sets))
    lanes.moves[states.EMPTY_LANE, 1 : len(sets)] = -1
    packed = np.zeros(lanes.moves.shape[1] if len(sets) > 1 else 1, np.int64)
    packed[: len(sets)] = [states.HAND_UNIT[list(held)].sum() for held in sets]
    growing = sum(len(held) < most for held in sets) if len(sets) > 1 else 0
    shortfalls = lanes.missing.sum(axis=0)
    return lanes._replace(shortfalls=shortfalls, growing=growing, gains=gains), packed


def _parents_first(found: Edges) -> NDArray[np.uint32]:
    """An order in which a pass reads its memory in turn: three times as fast on a large graph."""
    size = len(found.types)
    order = np.empty(size, np.uint32)
    if passes.arrange(found, np.zeros(size, np.int32), order) < size:
        raise AssertionError("the states of a round cannot form a cycle")
    return order


def _renumbered(old: Edges, order: NDArray[np.uint32]) -> tuple[Edges, NDArray[np.uint32]]:
    """The nodes of `order`, and each old node's new number. An edge to any other leads to 0."""
    numbers = np.zeros(len(old.types), np.uint32)
    numbers[order] = np.arange(len(order))
    types, sizes = np.empty((2, len(order)), np.uint8)
    lists = (np.empty_like(each[: old.first[-1]]) for each in (old.targets, old.codes, old.weights))
    edges = Edges._make((types, np.empty(len(order) + 1, np.uint32), *lists, sizes))
    checkpoint()
    passes.renumber(old, order, numbers, edges)
    return edges, numbers


@dataclass(frozen=True)
class Choices:
    """How a graph is played: see `passes.Pass`."""

    hits: Bytes
    discards: Bytes
    chances: Floats = field(default_factory=lambda: NO_TABLE)


ONE_LANE, _NO_MODIFIERS = pile_lanes(np.zeros((KINDS, 1), np.int64)), np.zeros(1, np.int64)


@dataclass(frozen=True)
class Graph:
    """Every state that follows some starts, in each of its lanes. Parents come before children.

    `modifiers` and `endings` have a single column where the lanes differ only in their piles.
    """

    states: Ints
    edges: Edges
    entries: Ints  # The starts' own nodes.
    ends: Ints  # The nodes that end the round.
    endings: Ints  # [end][lane]
    lanes: Lanes
    modifiers: Ints  # [lane]: the packed cards that it adds to a hand.

    @classmethod
    def explore(
        cls,
        starts: list[list[int]],
        rules: Rules,
        most: int,
        position: Position,
        lanes: Lanes = ONE_LANE,
        modifiers: Ints = _NO_MODIFIERS,
    ) -> Self | None:
        """None if there are more than `most` states. `position` says how hands score."""
        checkpoint()
        rows, types = np.empty((most, 4), np.int64), np.empty(most, np.uint8)
        first, entries = np.empty(most + 1, np.uint32), np.empty(len(starts), np.int64)
        room = most * _EDGES_PER_NODE
        lists = np.empty(room, np.uint32), np.empty(room, np.uint8), np.empty(room, np.uint8)
        size = states.explore(np.array(starts), rules, rows, types, first, *lists, entries)
        if size < 0:
            return None
        checkpoint()
        found = Edges(types[:size], first[: size + 1], *lists, np.empty(size, np.uint8))
        order = _parents_first(found)
        edges, numbers = _renumbered(found, order)
        rows, entries = rows[order], numbers[entries].astype(np.int64)
        ends = np.flatnonzero(edges.types == states.END)
        hands = Hands(rows[ends, 2:3] + modifiers)
        scored = hands.scores(position) % len(SCORES) + FLIP7 * (hands.numbers == FLIP7_NUMBERS)
        endings = np.where(rows[ends, 1:2] & states.BUSTED, BUST, scored)
        return cls(rows, edges, entries, ends, endings, lanes, modifiers)

    def nodes(self, of_type: int) -> Ints:
        return np.flatnonzero(self.edges.types == of_type)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.states), self.lanes.moves.shape[1]

    @property
    def work(self) -> int:
        return int(self.edges.first[-1]) * self.shape[1] // WIDTH

    @lazy_property
    def shortfalls(self) -> Ints:
        """[lane]: how much smaller its piles are than the graph's."""
        return self.lanes.shortfalls.astype(np.int64)

    def blank_choices(self) -> Choices:
        nodes, width = self.shape
        discards = np.empty((nodes if states.CHOICE in self.edges.types else 0, width), np.uint8)
        return Choices(np.empty((nodes, width // WIDTH), np.uint8), discards)

    def zeros(self) -> Floats:
        """[node][lane]"""
        numbers = aligned(prod(self.shape)).reshape(self.shape)
        numbers.fill(0)
        return numbers

    def ending_values(self, utility: Floats) -> Floats:
        """Room for every value, with those of the ends filled in from each score's `utility`."""
        values = self.zeros()
        values[self.ends] = utility[self.endings % len(SCORES)]
        return values

    def backward(
        self,
        values: Floats,
        choices: Choices,
        modulus: int,
        floor: float,
        advantages: Floats = NO_TABLE,
    ) -> None:
        work = self._work(values, choices, modulus, floor, advantages)
        checkpoint()
        passes.backward(self.edges, self.lanes, work)

    def forward(
        self,
        chances: Floats,
        choices: Choices,
        modulus: int,
        blanks: int = 0,
        returns: Floats = NO_TABLE,
    ) -> None:
        """With so many `blanks` more in every pile, the chance to draw one goes to `returns`."""
        work = self._work(chances, choices, modulus, 0.0, NO_TABLE, blanks)._replace(
            returns=returns
        )
        checkpoint()
        passes.forward(self.edges, self.lanes, work)

    def chances_at(self, nodes: Ints, entry: int, choices: Choices) -> Floats:
        """[node][lane] for `nodes` alone, by a pass over just the states that lead to them."""
        marks = np.zeros(len(self.states), np.bool_)
        marks[[0, *nodes]] = True
        passes.mark_ancestors(self.edges, marks)
        kept = np.flatnonzero(marks).astype(np.uint32)
        edges, numbers = _renumbered(self.edges, kept)
        part = replace(self, states=self.states[kept], edges=edges)
        chances = part.zeros()
        chances[numbers[self.entries[entry]], 0] = 1
        discards = choices.discards[kept] if len(choices.discards) else choices.discards
        shares = choices.chances[kept] if len(choices.chances) else choices.chances
        part.forward(chances, Choices(choices.hits[kept], discards, shares), 0)
        return chances[numbers[nodes]]

    def _work(
        self,
        numbers: Floats,
        choices: Choices,
        modulus: int,
        floor: float,
        advantages: Floats,
        blanks: int = 0,
    ) -> passes.Pass:
        sizes = np.arange(_LARGEST_PILE + 1)[:, None] - self.shortfalls
        sizes = np.where(sizes > 0, np.minimum(sizes + blanks, _LARGEST_PILE), 0)
        reciprocals, scratch = _reciprocals(modulus)[sizes], np.empty(self.shape[1])
        played = choices.hits, choices.chances, float(blanks), NO_TABLE, choices.discards
        return passes.Pass(
            float(modulus), reciprocals, floor, numbers, *played, advantages, scratch
        )

    def add_endings(self, chances: Floats, totals: NDArray[Any], modulus: int) -> None:
        """Add the chance of each ending to `totals`: floats, or whole numbers if modular."""
        reached = chances[self.ends].astype(totals.dtype)
        if self.endings.shape[1] == 1:
            reached = reached.sum(axis=1, keepdims=True)
        np.add.at(totals, self.endings.ravel(), reached.ravel())
        if modulus:
            totals %= modulus
