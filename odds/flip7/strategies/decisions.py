"""The solver's decisions as a strategy sees them.

Features are arrays of [lane][row][set], or of fewer axes. The lane comes first, unlike in the
solver, because numpy is slow on a short last axis.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from odds.flip7.rules.cards import MODIFIERS, NUMBERS, X2
from odds.flip7.rules.scoring import numbers_in
from odds.flip7.solver.hands import PLUS_BY_MODIFIER
from odds.flip7.solver.pile_pass import PilePass
from odds.flip7.solver.round import Policy, Round
from odds.flip7.strategies.state import (
    BITMAP_BITS,
    MODIFIER_SHIFTS,
    SECOND_CHANCE_SHIFT,
    VOCABULARY,
    bust_next_card,
    one_card_gain,
    pile_features,
    points_added,
)
from odds.kernels.compiled import Bytes
from odds.kernels.cores import shared_map
from odds.kernels.simd import WIDTH
from odds.lazy import lazy_property
from odds.stopping.features import Mask
from odds.stopping.strategy import Bitmap, Rules

Array: TypeAlias = Any  # numpy's stubs lose track of mixed integer types.

_LANE_BITS = (1 << np.arange(WIDTH)).astype(np.uint8)[:, None, None]


class Situation(NamedTuple):
    """All that can be seen of a decision besides the numbers and modifiers drawn."""

    has_second_chance: bool
    cancelled: int = 0
    others_drawn: int = 0  # Action cards and cancelled duplicates.


class Decisions:
    """The decisions of one pile pass of a round."""

    def __init__(self, pile_pass: PilePass, reshuffled: Mapping[bool, PilePass]) -> None:
        """`reshuffled` follow if the pile runs out, by whether a Second Chance is then held."""
        self.pile_pass, self.reshuffled = pile_pass, reshuffled
        self.hand, self.hands = hand, hands = pile_pass.hand, pile_pass.hands
        lanes = WIDTH if pile_pass.lanes_mix else 1
        self.shape = (lanes, *hands.shape[:2])
        self.added = np.moveaxis(hands.modifiers_added, 0, 1)[:lanes, :, None].astype(np.int16)
        self.modifiers = self.added + np.array([hand[card] for card in MODIFIERS], np.int16)
        self.new_numbers = np.array(hands.new_numbers, np.int64)
        self.layers = hands.members.sum(axis=1, dtype=np.int16)
        numbers = numbers_in(hand)
        self.holds = hands.members @ (1 << self.new_numbers) + sum(1 << n for n in numbers)
        self.numbers = self.layers + len(numbers)
        self.number_sum = (hands.lattice.sums + sum(numbers)).astype(np.int16)
        self.bonus = self.modifiers @ PLUS_BY_MODIFIER
        self.doublings = self.modifiers[..., MODIFIERS.index(X2)]

    @lazy_property
    def points(self) -> Array:
        return self.hands.scoring(self.number_sum, self.doublings, self.bonus, 0)

    @lazy_property
    def modifier_codes(self) -> Array:
        return self.modifiers @ (1 << np.array(list(MODIFIER_SHIFTS.values())))

    @lazy_property
    def pile_sizes(self) -> Array:
        """The cards left if only numbers and modifiers have been drawn."""
        return self.pile_pass.size - self.added.sum(axis=-1, dtype=np.int16) - self.layers

    @lazy_property
    def gains(self) -> Array:
        """The points that each card left would add, summed over those that do not bust."""
        pile, members = self.pile_pass.pile, self.hands.members
        copies = np.array([pile[NUMBERS[number]] for number in self.new_numbers], np.int64)
        new, new_sum = (1 - members) @ copies, (1 - members) @ (copies * self.new_numbers)
        left = np.array([pile[card] for card in MODIFIERS]) - self.added
        x2s, plus = left[..., MODIFIERS.index(X2)], left @ PLUS_BY_MODIFIER
        hand = self.number_sum, self.doublings, self.numbers
        added = points_added(*hand, new, new_sum, x2s, plus, self.hands.flip7_bonus)
        return added.astype(np.float64)

    @lazy_property
    def situations(self) -> list[Situation]:
        """For each of the solver's value arrays that holds decisions."""
        pile_pass = self.pile_pass
        others = (0 if self.hides_blanks else pile_pass.action_cards) + pile_pass.first.left
        return [
            Situation(
                chances.has_second_chance,
                chances.cancelled,
                others - state.actions_left - chances.left + chances.cancelled,
            )
            for state in pile_pass.plan.decisions
            for chances in pile_pass.plan.chances
        ]

    @property
    def first_array(self) -> int:
        """The value array in which nothing but numbers and modifiers has been drawn."""
        drawn = [situation.others_drawn for situation in self.situations]
        return drawn.index(min(drawn))

    @property
    def hides_blanks(self) -> bool:
        """Whether the solver leaves out the cards that would be handed on."""
        return self.pile_pass.actions == "give_away" and any(
            stage.link_blanks for stage in self.pile_pass.plan.stages
        )

    def by_situation(self, features: frozenset[str]) -> Iterator[tuple["HandFeatures", list[int]]]:
        """The arrays that look alike to a strategy that reads `features`, and how they look."""
        alike: dict[Situation, list[int]] = {}
        for array, situation in enumerate(self.situations):
            if not VOCABULARY.sees_pile(features):
                situation = Situation(situation.has_second_chance)
            elif situation.has_second_chance:
                situation = situation._replace(cancelled=0)
            alike.setdefault(situation, []).append(array)
        for arrays in alike.values():
            yield HandFeatures(self, self.situations[arrays[0]]), arrays

    def choices(self, array: int, visits: Array) -> Mask:
        """The hands of an array that are visited, and have a choice: an empty hand has none."""
        visited: Mask = np.moveaxis(visits[array] > 0, -1, 0)
        if not self.hand and not self.situations[array].has_second_chance:
            visited[0, 0, 0] = False
        return visited


class HandFeatures:
    """The features of every hand, in one situation. Each is computed when it is first read."""

    def __init__(self, decisions: Decisions, situation: Situation) -> None:
        self._decisions, self._situation = decisions, situation
        self._known: dict[str, Array] = {}

    def __getitem__(self, name: str) -> Array:
        if name not in self._known:
            is_of_pile = name in VOCABULARY.pile_features
            self._known[name] = self._of_pile(name) if is_of_pile else self._of_hand(name)
        return self._known[name]

    def _of_hand(self, name: str) -> Array:
        decisions, protected = self._decisions, self._situation.has_second_chance
        match name:
            case "second_chance":
                return np.array(protected)
            case "x2":
                return decisions.doublings > 0
            case "hand":
                others = decisions.modifier_codes + (protected << SECOND_CHANCE_SHIFT)
                return decisions.holds + others
            case "bitmap_index":
                modifiers = (decisions.modifiers > 0) @ (1 << np.arange(len(MODIFIERS)))
                others = (modifiers << len(NUMBERS)) + (protected << (BITMAP_BITS - 1))
                return decisions.holds + others
        return getattr(decisions, name)

    def _of_pile(self, name: str) -> Array:
        decisions, situation = self._decisions, self._situation
        if name == "bust_next_card" and situation.has_second_chance:
            return np.array(0.0)
        values = left = decisions.pile_sizes - situation.others_drawn
        duplicates = decisions.hands.lattice.duplicates - situation.cancelled
        busts = 0 if situation.has_second_chance else duplicates
        if name == "bust_next_card":
            values = bust_next_card(busts, left)
        elif name == "one_card_gain":
            values = one_card_gain(decisions.gains, busts, decisions.points, left)
        if after := decisions.reshuffled.get(situation.has_second_chance):
            value = getattr(pile_features(after.hand, after.pile, after.hands.flip7_bonus), name)
            values[left == 0] = float(value)
        return values


def packed(hits: Mask) -> Bytes:
    """[row][set], with a bit for each lane."""
    bits: Bytes = np.bitwise_or.reduce(np.asarray(hits).view(np.uint8) * _LANE_BITS, axis=0)
    return bits


def decisions_of(round_: Round) -> list[Decisions]:
    """For each pile pass."""
    first, *later = round_.pile_passes
    reshuffled = {protected: round_.pile_passes[at] for protected, at in round_.reshuffles.items()}
    return [Decisions(first, reshuffled), *(Decisions(each, {}) for each in later)]


def policy_of(by_pile: list[Decisions], strategy: Rules | Bitmap) -> Policy:
    """A strategy in the solver's terms."""
    return [_hits_of(decisions, strategy) for decisions in by_pile]


def _hits_of(decisions: Decisions, strategy: Rules | Bitmap) -> Bytes:
    hits = np.empty(decisions.pile_pass.policy_shape, np.uint8)

    def fill(arrays: list[int]) -> None:  # Its features are large, and end with the call.
        states = HandFeatures(decisions, decisions.situations[arrays[0]])
        hits[arrays] = packed(strategy.hits(states))

    alike = [arrays for _, arrays in decisions.by_situation(strategy.features)]
    shared_map(fill, alike, is_large=len(alike) > 2 and decisions.pile_pass.is_large)
    return hits
