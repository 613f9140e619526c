"""What a strategy sees when it chooses: one `State`, or all of a graph's decisions as arrays."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from odds.cards import Cards
from odds.kernels.compiled import Ints
from odds.lazy import lazy_property
from odds.stopping.features import Floats, Mask, Vocabulary, exact_ratio
from odds.vengeance.rules import cards
from odds.vengeance.rules.draws import BUSTS, TWIN
from odds.vengeance.rules.scoring import points
from odds.vengeance.solver import states
from odds.vengeance.solver.graphs import Graph
from odds.vengeance.solver.packing import Hands, copies_in_piles, hand_of
from odds.vengeance.solver.plan import Plan
from odds.vengeance.solver.states import MODIFIER, ONE_MORE, UNLUCKY

# Nobody is asked while holding the Zero, so a bitmap has no bit for it.
BITMAP_CARDS = tuple(card for card in cards.HELD_CARDS if card != cards.ZERO)


@dataclass(frozen=True, slots=True)
class State:
    """A decision, as a strategy sees it. It is never asked with no card, or with the Zero.

    - `hand`: every card held, as card id to copies.
    - `holds`, `numbers`, `number_sum`: the ids of the numbers held, how many, and their sum.
    - `minus`: the minus cards' total, as a positive number.
    - `div_2`, `unlucky_7`, `lucky_13`: whether these are held.
    - `points`: the score on staying now.
    - `cards_left`: the size of the pile that the next card comes from.
    - `bust_next_card`: the chance that this card is a duplicate.
    - `one_card_gain`: the mean score after exactly this card, less `points`. An action counts
      as no change, and so does a modifier that is handed on.
    """

    hand: Cards
    holds: frozenset[str]
    numbers: int
    number_sum: int
    minus: int
    div_2: bool
    unlucky_7: bool
    lucky_13: bool
    points: int
    cards_left: int
    bust_next_card: Fraction
    one_card_gain: Fraction


@lru_cache(maxsize=1 << 14)
def _numbers_of(mask: int) -> frozenset[str]:
    return frozenset(card for bit, card in enumerate(cards.NUMBER_VALUES) if (mask >> bit) & 1)


VOCABULARY = Vocabulary(
    quantities=("points", "number_sum", "minus", "numbers", "bust_next_card", "one_card_gain"),
    flags=(cards.DIV_2, cards.UNLUCKY_7, cards.LUCKY_13),
    pile_features=frozenset({"cards_left", "bust_next_card", "one_card_gain"}),
    reader=cards.READER,
    numbers=tuple(cards.NUMBER_VALUES),
    state=State,
    shown={
        "hand": hand_of,
        "holds": _numbers_of,
        "bust_next_card": exact_ratio,
        "one_card_gain": exact_ratio,
    },
    bitmap_bits=len(BITMAP_CARDS),
)


class Decisions:
    """The features, by [decision][lane], of the nodes at which some lane may hit or stay.

    A feature that no lane changes has one column. Where the plan does not see the pile, those of
    the pile are as `assumptions.reading_the_pile` says.
    """

    def __init__(self, graph: Graph, plan: Plan) -> None:
        draws = graph.nodes(states.DRAW)
        self.nodes = draws[graph.edges.codes[graph.edges.first[draws]] != states.NO_LANE]
        self.graph, self._plan = graph, plan
        self._own = Hands(graph.states[self.nodes, 2:3])
        self._added = Hands(graph.modifiers[None, :])
        self.shape = len(self.nodes), len(graph.modifiers)

    def __getitem__(self, name: str) -> NDArray[Any]:
        return np.asarray(getattr(self, name))

    @lazy_property
    def hand(self) -> Ints:
        return self._own.words + self._added.words

    def with_numbers_of(self, hand: int) -> Ints:
        """The decisions that hold the same number cards as a packed hand."""
        return np.flatnonzero(self.holds == _bits(Hands(np.array(hand)), range(MODIFIER)))

    @lazy_property
    def is_choice(self) -> Mask:
        """False in the lanes that must hit, and where no card is left."""
        return np.asarray((self.hand != 0) & (self.cards_dealt_from > 0))

    @lazy_property
    def holds(self) -> Ints:
        return _bits(self._own, range(MODIFIER))

    @lazy_property
    def bitmap_index(self) -> Ints:
        kinds = [cards.HELD_CARDS.index(card) for card in BITMAP_CARDS]
        return _bits(self._own, kinds) | _bits(self._added, kinds)

    @property
    def numbers(self) -> Ints:
        return self._own.numbers

    @property
    def number_sum(self) -> Ints:
        return self._own.total

    @lazy_property
    def minus(self) -> NDArray[np.int16]:
        return self._own.minus.astype(np.int16) + self._added.minus.astype(np.int16)

    @lazy_property
    def _halvings(self) -> NDArray[np.int16]:
        own, added = (hands.copies(states.HALVE) for hands in (self._own, self._added))
        return own.astype(np.int16) + added.astype(np.int16)

    @property
    def div_2(self) -> Mask:
        return self._halvings > 0

    @property
    def unlucky_7(self) -> Mask:
        return self._own.copies(UNLUCKY) > 0

    @property
    def lucky_13(self) -> Mask:
        return self._own.copies(states.LUCKY) > 0

    @lazy_property
    def points(self) -> Ints:
        return self._points_with(0)

    def _points_with(self, word: int) -> Ints:
        """The score with the packed cards of `word` added."""
        more = Hands(np.array(word))
        scores: Ints = points(
            total=(self.number_sum + more.total).astype(np.int16),
            numbers=self.numbers + more.numbers,
            zeros=more.copies(states.ZERO),
            halvings=self._halvings + int(more.copies(states.HALVE)),
            minus=self.minus + int(more.minus),
            brutal=self._plan.position.brutal,
            bonus=self._plan.position.rules.bonus,
        )
        return scores

    @lazy_property
    def _pile(self) -> Ints:
        """[kind][decision][one column], before the lanes' modifiers are taken out."""
        return copies_in_piles(self.graph.states[self.nodes])[:, :, None]

    @lazy_property
    def cards_dealt_from(self) -> Ints:
        added = sum(self._added.copies(kind) for kind in range(MODIFIER, ONE_MORE))
        return np.asarray(self._pile.sum(axis=0) - added)

    @lazy_property
    def cards_left(self) -> Ints:
        plan, pile = self._plan, self._pile
        if self.graph is plan.main and not plan.skips_blanks:
            return self.cards_dealt_from
        is_last = (self.graph.states[self.nodes, 1:2] & states.LAST_PILE) > 0
        blanks = np.where(is_last, plan.blanks_in(last_pile=True), plan.blanks_in(last_pile=False))
        skipped = (
            pile[[ONE_MORE, states.FLIP_FOUR, states.BLANK, states.HANDED_ON]].sum(axis=0) == 0
        )
        return np.asarray(self.cards_dealt_from + blanks * skipped)

    @lazy_property
    def _duplicates(self) -> Mask:
        """[kind][decision][one column]"""
        held = self._own.copies
        return np.array([BUSTS[kind, held(kind), held(TWIN[kind])] for kind in range(MODIFIER)])

    @lazy_property
    def _bust_cards(self) -> Ints:
        return np.asarray((self._pile[:MODIFIER] * self._duplicates).sum(axis=0))

    @lazy_property
    def bust_next_card(self) -> Floats:
        return self._bust_cards / np.maximum(self.cards_left, 1)

    @lazy_property
    def one_card_gain(self) -> Floats:
        gains = self._pile[UNLUCKY] * (cards.NUMBER_VALUES[cards.UNLUCKY_7] - self.points)
        gains -= self._bust_cards * self.points
        for kind in {*range(ONE_MORE)} - {UNLUCKY}:
            if kind < MODIFIER:
                copies = self._pile[kind] * ~self._duplicates[kind]
            else:
                copies = self._pile[kind] - self._added.copies(kind)
            if copies.any():
                gains += copies * (self._points_with(int(states.HAND_UNIT[kind])) - self.points)
        return np.asarray(gains / np.maximum(self.cards_left, 1))


def _bits(hands: Hands, kinds: Iterable[int]) -> Ints:
    return np.asarray(sum((hands.copies(kind) > 0) << bit for bit, kind in enumerate(kinds)))
