"""A sheet's decisions as arrays of features, by [decision][lane]."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from odds.lazy import lazy_property
from odds.stopping.features import Floats, Mask
from odds.vengeance.cards import NUMBER_VALUES
from odds.vengeance.position import Position
from odds.vengeance.scoring import points
from odds.vengeance.solver import states
from odds.vengeance.solver.packing import HELD_CARDS, Hands, copies_in_piles
from odds.vengeance.solver.sheets import Sheet
from odds.vengeance.solver.states import LUCKY, MODIFIER, ONE_MORE, THIRTEEN, UNLUCKY, Ints
from odds.vengeance.strategies.state import BITMAP_CARDS

_VALUES = np.array([*NUMBER_VALUES.values()])


class Decisions:
    """A feature that no lane changes has one column. The pile's are wrong for a restart."""

    def __init__(self, sheet: Sheet, position: Position) -> None:
        self.sheet, self.nodes, self._brutal = sheet, sheet.graph.decisions, position.brutal
        self._own = Hands(sheet.graph.states[self.nodes, 2:3])
        self._added = Hands(sheet.modifiers[None, :])
        self.shape = len(self.nodes), len(sheet.modifiers)

    def __getitem__(self, name: str) -> NDArray[Any]:
        return np.asarray(getattr(self, name))

    @lazy_property
    def hand(self) -> Ints:
        return self._own.words + self._added.words

    @lazy_property
    def is_choice(self) -> Mask:
        """False in the lanes that must hit, and where no card is left."""
        return np.asarray((self.hand != 0) & (self.cards_left > 0))

    @lazy_property
    def holds(self) -> Ints:
        return _bits(self._own, range(MODIFIER))

    @lazy_property
    def bitmap_index(self) -> Ints:
        kinds = [HELD_CARDS.index(card) for card in BITMAP_CARDS]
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
        return self._own.copies(LUCKY) > 0

    @lazy_property
    def points(self) -> Ints:
        return self._points_with(0)

    def _points_with(self, word: int) -> Ints:
        """The score with the packed cards of `word` added."""
        more = Hands(np.array(word))
        return points(
            total=(self.number_sum + more.total).astype(np.int16),
            numbers=self.numbers + more.numbers,
            zeros=more.copies(states.ZERO),
            halvings=self._halvings + int(more.copies(states.HALVE)),
            minus=self.minus + int(more.minus),
            brutal=self._brutal,
        )

    @lazy_property
    def _pile(self) -> Ints:
        """[kind][decision][one column], before the lanes' modifiers are taken out."""
        return copies_in_piles(self.sheet.graph.states[self.nodes])[:, :, None]

    @lazy_property
    def cards_left(self) -> Ints:
        added = sum(self._added.copies(kind) for kind in range(MODIFIER, ONE_MORE))
        return np.asarray(self._pile.sum(axis=0) - added)

    @lazy_property
    def _duplicates(self) -> Mask:
        """[kind][decision][one column]"""
        held = np.array([self._own.copies(kind) > 0 for kind in range(MODIFIER)])
        two_13s = self._own.copies(THIRTEEN) + self._own.copies(LUCKY) > 1
        held[states.SEVEN] |= held[UNLUCKY]
        held[THIRTEEN] |= two_13s
        held[LUCKY], held[UNLUCKY] = two_13s, False
        return held

    @lazy_property
    def _bust_cards(self) -> Ints:
        return np.asarray((self._pile[:MODIFIER] * self._duplicates).sum(axis=0))

    @lazy_property
    def bust_next_card(self) -> Floats:
        return self._bust_cards / np.maximum(self.cards_left, 1)

    @lazy_property
    def one_card_gain(self) -> Floats:
        gains = self._pile[UNLUCKY] * (_VALUES[UNLUCKY] - self.points)
        gains -= self._bust_cards * self.points
        for kind in {*range(ONE_MORE)} - {UNLUCKY}:
            if kind < MODIFIER:
                copies = self._pile[kind] * ~self._duplicates[kind]
            else:
                copies = self._pile[kind] - self._added.copies(kind)
            if copies.any():
                gains += copies * (self._points_with(int(states.HAND_UNIT[kind])) - self.points)
        return np.asarray(gains / np.maximum(self.cards_left, 1))


@dataclass(frozen=True)
class Picked:
    """The features of some decisions, as flat arrays."""

    decisions: Decisions
    picked: Mask

    def __getitem__(self, name: str) -> NDArray[Any]:
        return np.broadcast_to(self.decisions[name], self.picked.shape)[self.picked]


def _bits(hands: Hands, kinds: Iterable[int]) -> Ints:
    return np.asarray(sum((hands.copies(kind) > 0) << bit for bit, kind in enumerate(kinds)))
