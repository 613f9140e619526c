"""The solver's decisions as a strategy sees them.

Features are arrays of [lane][row][set], or of fewer axes. The lane comes first, unlike in the
solver, because numpy is slow on a short last axis.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from odds.flip7.cards import FLIP7_BONUS, FLIP7_NUMBERS, MODIFIERS, NUMBERS, PLUS_POINTS, X2
from odds.flip7.scoring import numbers_in
from odds.flip7.solver.lanes import WIDTH
from odds.flip7.solver.leg import Bits, Leg
from odds.flip7.solver.round import Policy, Round
from odds.flip7.strategies.state import (
    BITMAP_BITS,
    MODIFIER_SHIFTS,
    SECOND_CHANCE_SHIFT,
    VOCABULARY,
    pile_features,
)
from odds.lazy import lazy_property
from odds.stopping.features import Mask
from odds.stopping.strategy import Bitmap, Rules

Array: TypeAlias = Any  # numpy's stubs lose track of mixed integer types.

_PLUS_POINTS = np.array([PLUS_POINTS.get(card, 0) for card in MODIFIERS], np.int16)
_LANE_BITS = (1 << np.arange(WIDTH)).astype(np.uint8)[:, None, None]


class Sight(NamedTuple):
    """All that can be seen of a decision besides the numbers and modifiers drawn."""

    held: bool
    burned: int = 0
    others_drawn: int = 0  # Action cards and cancelled duplicates.


class Decisions:
    """The decisions of one leg of a round."""

    def __init__(self, leg: Leg, next_legs: Mapping[bool, Leg]) -> None:
        """`next_legs` follow if the pile runs out, by whether a Second Chance is then held."""
        self.leg, self.next_legs = leg, next_legs
        self.shape = (WIDTH, *leg.hands.shape[:2])
        self.added = np.moveaxis(leg.hands.modifiers_added, 0, 1)[:, :, None].astype(np.int16)
        self.modifiers = self.added + np.array([leg.hand[card] for card in MODIFIERS], np.int16)
        self.new_numbers = np.array(leg.hands.new_numbers, np.int64)
        self.layers = leg.hands.members.sum(axis=1, dtype=np.int16)
        held = numbers_in(leg.hand)
        self.holds = leg.hands.members @ (1 << self.new_numbers) + sum(1 << n for n in held)
        self.numbers = self.layers + len(held)
        self.number_sum = (leg.hands.lattice.sums + sum(held)).astype(np.int16)
        self.bonus = self.modifiers @ _PLUS_POINTS
        self.doublings = self.modifiers[..., MODIFIERS.index(X2)]

    @lazy_property
    def points(self) -> Array:
        return (self.number_sum << self.doublings) + self.bonus

    @lazy_property
    def modifier_codes(self) -> Array:
        return self.modifiers @ (1 << np.array(list(MODIFIER_SHIFTS.values())))

    @lazy_property
    def pile_sizes(self) -> Array:
        """The cards left if only numbers and modifiers have been drawn."""
        return self.leg.size - self.added.sum(axis=-1, dtype=np.int16) - self.layers

    @lazy_property
    def gains(self) -> Array:
        """The points that each card left would add, summed over those that do not bust."""
        pile, members = self.leg.pile, self.leg.hands.members
        copies = np.array([pile[NUMBERS[number]] for number in self.new_numbers], np.int64)
        faces = (1 - members) @ (copies * self.new_numbers)
        flip7s = ((1 - members) @ copies) * (self.numbers == FLIP7_NUMBERS - 1)
        left = np.array([pile[card] for card in MODIFIERS]) - self.added
        doubled = left[..., MODIFIERS.index(X2)] * self.number_sum
        gains = ((faces + doubled) << self.doublings) + FLIP7_BONUS * flip7s + left @ _PLUS_POINTS
        return gains.astype(np.float64)

    @lazy_property
    def sights(self) -> list[Sight]:
        """For each of the solver's decision slabs."""
        leg = self.leg
        others = (0 if self.hides_blanks else leg.action_cards) + leg.first.left
        return [
            Sight(
                chances.held,
                chances.burned,
                others - control.actions_left - chances.left + chances.burned,
            )
            for control in leg.plan.decisions
            for chances in leg.plan.chances
        ]

    @property
    def first_slab(self) -> int:
        """The slab in which nothing but numbers and modifiers has been drawn."""
        return min(range(len(self.sights)), key=lambda slab: self.sights[slab].others_drawn)

    @property
    def hides_blanks(self) -> bool:
        """Whether the solver leaves out the cards that would be handed on."""
        return self.leg.actions == "give_away" and any(
            stage.link_blanks for stage in self.leg.plan.stages
        )

    def views(self, features: frozenset[str]) -> Iterator[tuple["View", list[int]]]:
        """The slabs that look alike to a strategy that reads `features`, and how they look."""
        alike: dict[Sight, list[int]] = {}
        for slab, sight in enumerate(self.sights):
            if not features & VOCABULARY.pile_features:
                sight = Sight(sight.held)
            elif sight.held:
                sight = sight._replace(burned=0)
            alike.setdefault(sight, []).append(slab)
        for slabs in alike.values():
            yield View(self, self.sights[slabs[0]]), slabs

    def choices(self, slab: int, visits: Array) -> Mask:
        """The hands of a slab that are visited, and have a choice: an empty hand has none."""
        visited: Mask = np.moveaxis(visits[slab] > 0, -1, 0)
        if not self.leg.hand and not self.sights[slab].held:
            visited[0, 0, 0] = False
        return visited


class View:
    """The features of every hand, under one sight. Each is computed when it is first read."""

    def __init__(self, decisions: Decisions, sight: Sight) -> None:
        self._decisions, self._sight = decisions, sight
        self._known: dict[str, Array] = {}

    def __getitem__(self, name: str) -> Array:
        if name not in self._known:
            is_of_pile = name in VOCABULARY.pile_features
            self._known[name] = self._of_pile(name) if is_of_pile else self._of_hand(name)
        return self._known[name]

    def _of_hand(self, name: str) -> Array:
        decisions, held = self._decisions, self._sight.held
        match name:
            case "second_chance":
                return np.array(held)
            case "x2":
                return decisions.doublings > 0
            case "hand":
                return decisions.holds + (decisions.modifier_codes + (held << SECOND_CHANCE_SHIFT))
            case "bitmap_index":
                modifiers = (decisions.modifiers > 0) @ (1 << np.arange(len(MODIFIERS)))
                return decisions.holds + ((modifiers << len(NUMBERS)) + (held << BITMAP_BITS - 1))
        return getattr(decisions, name)

    def _of_pile(self, name: str) -> Array:
        decisions, sight = self._decisions, self._sight
        if name == "bust_next_card" and sight.held:
            return np.array(0.0)
        values = left = decisions.pile_sizes - sight.others_drawn
        if name != "cards_left":
            busts = (decisions.leg.hands.lattice.duplicates - sight.burned) * (not sight.held)
            total = (
                busts if name == "bust_next_card" else decisions.gains - busts * decisions.points
            )
            values = total / np.maximum(left, 1)
        if reshuffled := decisions.next_legs.get(sight.held):
            value = getattr(pile_features(reshuffled.hand, reshuffled.pile), name)
            values[left == 0] = float(value)
        return values


def packed(hits: Mask) -> Bits:
    """[row][set], with a bit for each lane."""
    bits: Bits = np.bitwise_or.reduce(np.asarray(hits).view(np.uint8) * _LANE_BITS, axis=0)
    return bits


def decisions_of(round_: Round) -> list[Decisions]:
    """For each leg."""
    first, *later = round_.legs
    next_legs = {held: round_.legs[index] for held, index in round_.reshuffles.items()}
    return [Decisions(first, next_legs), *(Decisions(leg, {}) for leg in later)]


def policy_of(legs: list[Decisions], strategy: Rules | Bitmap) -> Policy:
    """A strategy in the solver's terms."""
    policy = [np.empty(decisions.leg.policy_shape, np.uint8) for decisions in legs]
    for decisions, hits in zip(legs, policy, strict=True):
        for view, slabs in decisions.views(strategy.features):
            hits[slabs] = packed(strategy.hits(view))
    return policy
