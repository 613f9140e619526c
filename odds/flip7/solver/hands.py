"""Every hand that a pile can add to a starting hand, laid out for the kernels.

A hand is [row][set][lane]. A *set* is the numbers added, ordered by size (its *layer*). Three of
the pile's modifier cards make the lanes, and the counts of the others make the rows.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, combinations, product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.cards import Cards
from odds.flip7.rules.cards import MODIFIERS, NUMBERS, PLUS_POINTS, X2
from odds.flip7.rules.scoring import TOP_SCORE, numbers_in, plus_total
from odds.kernels.compiled import Floats, Ints
from odds.kernels.row_schedule import neighbour_table
from odds.kernels.simd import LANE_CARDS, WIDTH
from odds.lazy import lazy_property
from odds.table.cards import FLIP7_NUMBERS

Wholes: TypeAlias = NDArray[np.signedinteger]
# A score, from the numbers' sum, the doublings, the plus cards' total, and the bonus that it earns.
Scoring: TypeAlias = Callable[[Wholes, Wholes, Wholes, int], Wholes]

NO_SCORE = TOP_SCORE + 1  # For lanes of a modifier that the pile does not have.


class Lattice(NamedTuple):
    """The kernels' view. An *edge* adds one number to a set, or one modifier to a row."""

    layer_starts: Ints
    edge_starts: Ints  # For each layer; a set in layer n has `new_numbers - n` edges.
    edge_places: NDArray[np.int32]  # In the row.
    edge_copies: Floats
    edge_numbers: Ints
    new_numbers: int
    can_flip7: bool  # Then the last layer's edges make a Flip 7.
    sums: Ints  # For each set, of the numbers added.
    duplicates: Floats  # For each set, in the pile, before any is cancelled.
    pitch: int  # From one row of a value array to the next.
    row_sizes: Ints
    row_edge_starts: Ints
    row_edge_strides: Ints
    row_edge_copies: Floats
    last_lane: int  # The one with every lane card.
    is_empty_handed: bool


@dataclass(frozen=True)
class _Sets:
    members: Ints  # [set][new number]
    layer_starts: Ints
    edge_starts: Ints
    edge_places: NDArray[np.int32]
    edge_members: Ints


@cache
def _sets(new_numbers: int, layers: int) -> _Sets:
    bits = [1 << member for member in range(new_numbers)]
    by_layer = [sorted(map(sum, combinations(bits, layer))) for layer in range(layers)]
    masks = np.array([mask for layer in by_layer for mask in layer])
    places = np.zeros(1 << new_numbers, np.int32)
    places[masks] = np.arange(len(masks))
    members = (masks[:, None] >> np.arange(new_numbers)) & 1
    parents, edge_members = np.nonzero(1 - members)
    edge_counts = (len(layer) * (new_numbers - size) for size, layer in enumerate(by_layer))
    return _Sets(
        members=members,
        layer_starts=np.array([0, *accumulate(map(len, by_layer))]),
        edge_starts=np.array([0, *accumulate(edge_counts)]),
        edge_places=places[masks[parents] | (1 << edge_members)] * WIDTH,
        edge_members=edge_members,
    )


@dataclass(frozen=True, eq=False)
class _Rows:
    lane_cards: list[int]
    added: Ints  # [row][lane][index into MODIFIERS]: the copies drawn.
    sizes: Ints
    edge_starts: Ints
    edge_strides: Ints
    edge_copies: Floats

    @lazy_property
    def neighbours(self) -> tuple[Ints, Ints]:
        """Going backward, a row reads those with a modifier more. Forward, it adds to them."""
        touches = np.eye(len(self.sizes), dtype=np.bool_)
        parents = np.repeat(np.arange(len(touches)), np.diff(self.edge_starts))
        touches[parents, parents + self.edge_strides] = True
        backward, forward = (touches | touches.T)[::-1, ::-1], touches @ touches.T
        return neighbour_table(backward), neighbour_table(forward)


@lru_cache(maxsize=128)
def _rows(copies: tuple[int, ...], in_lanes_at_most: int) -> _Rows:
    # Single cards go in the lanes first: two copies there fill four lanes with three hands.
    by_copies = sorted(range(len(copies)), key=copies.__getitem__)
    lane_cards = [card for card in by_copies for _ in range(copies[card])][:in_lanes_at_most]
    rest = [count - lane_cards.count(card) for card, count in enumerate(copies)]
    rows = list(product(*(range(count + 1) for count in rest)))
    places = {row: place for place, row in enumerate(rows)}
    edges = [
        [
            (places[*row[:card], row[card] + 1, *row[card + 1 :]], count - row[card])
            for card, count in enumerate(rest)
            if row[card] < count
        ]
        for row in rows
    ]
    in_lanes = np.zeros((WIDTH, len(copies)), np.int64)
    for bit, card in enumerate(lane_cards):
        in_lanes[:, card] += (np.arange(WIDTH) >> bit) & 1
    return _Rows(
        lane_cards=lane_cards,
        added=np.array(rows)[:, None] + in_lanes,
        sizes=np.array([sum(row) for row in rows]),
        edge_starts=np.array([0, *accumulate(map(len, edges))]),
        edge_strides=np.array(
            [to - row for row, own in enumerate(edges) for to, _ in own], np.int64
        ),
        edge_copies=np.array([count for row in edges for _, count in row], np.float64),
    )


_ROW_PADDING = 11
PLUS_BY_MODIFIER = np.array([PLUS_POINTS.get(card, 0) for card in MODIFIERS], np.int16)
_LARGEST_SUM = sum(range(len(NUMBERS))[-FLIP7_NUMBERS:])


@lru_cache(maxsize=64)
def _scores_by_sum(
    rows: _Rows, doublings_held: int, plus_held: int, scoring: Scoring, flip7_bonus: int
) -> NDArray[np.int16]:
    """As `Hands.scores`, but by the sum of all the numbers, so that many hands share it."""
    added, sums = rows.added[:, None], np.arange(_LARGEST_SUM + 1)[:, None]
    doublings = doublings_held + added[..., MODIFIERS.index(X2)]
    plus = plus_held + added @ PLUS_BY_MODIFIER
    scores = np.stack([scoring(sums, doublings, plus, earned) for earned in (0, flip7_bonus)])
    scores = scores.clip(0, TOP_SCORE)  # Only a faulty scoring can pass it.
    scores[..., 1 << len(rows.lane_cards) :] = NO_SCORE
    return scores.astype(np.int16)


class Hands:
    """The hands of at most six numbers that `pile` can make of `hand`."""

    def __init__(
        self, hand: Cards, pile: Cards, scoring: Scoring, flip7_bonus: int, *, lanes_mix: bool
    ) -> None:
        self.hand, self.scoring, self.flip7_bonus = hand, scoring, flip7_bonus
        in_hand = numbers_in(hand)
        self.new_numbers = [number for number in numbers_in(pile) if number not in in_hand]
        room = FLIP7_NUMBERS - len(in_hand)
        self.most_numbers_added = min(room, len(self.new_numbers))
        sets = _sets(len(self.new_numbers), min(room, len(self.new_numbers) + 1))
        self._rows = rows = _rows(tuple(pile[card] for card in MODIFIERS), LANE_CARDS * lanes_mix)
        self.members = sets.members  # [set][index into `new_numbers`]: 1 where the set has it.
        self.modifiers_added = rows.added  # Lanes past `last_lane` are unused.
        self.shape = (len(rows.sizes), len(sets.members), WIDTH)
        self.layers = len(sets.layer_starts) - 1
        self.size = len(rows.sizes) * len(sets.members) * WIDTH
        # Rows that start a power of two apart would compete for the same places in the cache.
        pitch = (len(sets.members) + (_ROW_PADDING if len(sets.members) % 64 == 0 else 0)) * WIDTH
        self.array_size = len(rows.sizes) * pitch

        numbers = np.array(self.new_numbers, np.int64)
        copies = np.array([pile[NUMBERS[number]] for number in self.new_numbers], np.int64)
        duplicates = sum(pile[NUMBERS[number]] for number in in_hand) + sets.members @ (copies - 1)
        self.lattice = Lattice(
            layer_starts=sets.layer_starts,
            edge_starts=sets.edge_starts,
            edge_places=sets.edge_places,
            edge_copies=copies.astype(np.float64)[sets.edge_members],
            edge_numbers=numbers[sets.edge_members],
            new_numbers=len(numbers),
            can_flip7=len(numbers) >= room,
            sums=sets.members @ numbers,
            duplicates=duplicates.astype(np.float64),
            pitch=pitch,
            row_sizes=rows.sizes,
            row_edge_starts=rows.edge_starts,
            row_edge_strides=rows.edge_strides * pitch,
            row_edge_copies=rows.edge_copies,
            last_lane=(1 << len(rows.lane_cards)) - 1,
            is_empty_handed=not hand,
        )

    def neighbours(self, *, forward: bool) -> Ints:
        """The rows that must take turns in a pass."""
        return self._rows.neighbours[forward]

    def scores(self) -> Ints:
        """[Flip 7 or not][row][sum of the numbers added][lane]: what the hand banks."""
        number_sum = sum(numbers_in(self.hand))
        most_added = sum(self.new_numbers[::-1][: self.most_numbers_added])
        by_sum = _scores_by_sum(
            self._rows, self.hand[X2], plus_total(self.hand), self.scoring, self.flip7_bonus
        )
        return by_sum[:, :, number_sum : number_sum + most_added + 1].astype(np.int64)

    def place_after(self, card: str) -> int:
        """Where in a value array the starting hand is, with this new number or modifier."""
        if card in NUMBERS:
            return (1 + self.new_numbers.index(int(card))) * WIDTH
        wanted = [int(card == modifier) for modifier in MODIFIERS]
        row, lane = np.argwhere((self._rows.added == wanted).all(axis=-1))[0]
        return int(row * self.lattice.pitch + lane)
