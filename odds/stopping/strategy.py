"""Strategies as data, and what they choose in many states at once."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from math import ceil, floor, inf, nextafter
from typing import Literal, TypeAlias

import numpy as np

from odds.checkpoints import checkpoint
from odds.stopping.features import Features, Mask, exact_ratio

Choice: TypeAlias = Literal["hit", "stay"]
CHOICES: tuple[Choice, ...] = ("hit", "stay")


@dataclass(frozen=True, slots=True)
class Between:
    """A quantity within inclusive bounds, compared exactly."""

    feature: str
    low: Fraction | None = None
    high: Fraction | None = None

    def met(self, states: Features) -> Mask:
        values, (low, high) = states[self.feature], self.edges()
        is_whole, sides = values.dtype.kind != "f", []
        if self.low is not None:
            sides.append(values >= (ceil(low) if is_whole else low))
        if self.high is not None:
            sides.append(values <= (floor(high) if is_whole else high))
        return reduce(both, sides)

    def edges(self) -> tuple[float, float]:
        """The least and the greatest float of a feature that meets it."""
        low = -inf if self.low is None else _least(self.low)
        return low, inf if self.high is None else -_least(-self.high)

    def as_data(self) -> object:
        bounds = {"min": self.low, "max": self.high}
        return {key: _plain(bound) for key, bound in bounds.items() if bound is not None}


def both(left: Mask, right: Mask) -> Mask:
    """`left & right`, without numpy's slow loop for when one is a single value."""
    if not left.ndim:
        return right if left else left
    if not right.ndim:
        return left if right else right
    return left & right


def _least(bound: Fraction) -> float:
    edge = float(bound)  # Only a ratio that rounds to the same float needs exact arithmetic.
    return edge if exact_ratio(edge) >= bound else nextafter(edge, inf)


def _plain(number: Fraction) -> int | float:
    return int(number) if number.denominator == 1 else float(number)


@dataclass(frozen=True, slots=True)
class Flag:
    """Something that is held, or is not."""

    feature: str
    wanted: bool

    def met(self, states: Features) -> Mask:
        return np.not_equal(states[self.feature], 0) == self.wanted  # type: ignore[no-any-return]

    def edges(self) -> tuple[float, float]:
        return (1, inf) if self.wanted else (0, 0)

    def as_data(self) -> object:
        return self.wanted


@dataclass(frozen=True, slots=True)
class Holds:
    """Exactly these number cards, whatever else is held."""

    cards: tuple[str, ...]
    mask: int
    feature: str = "holds"

    def met(self, states: Features) -> Mask:
        return states[self.feature] == self.mask  # type: ignore[no-any-return]

    def edges(self) -> tuple[float, float]:
        return self.mask, self.mask

    def as_data(self) -> object:
        return list(self.cards)


Condition: TypeAlias = Between | Flag | Holds


@dataclass(frozen=True, slots=True)
class Rule:
    """A choice for the states that meet every condition."""

    conditions: tuple[Condition, ...]
    then: Choice

    def matches(self, states: Features) -> Mask:
        matches = np.array(True)
        for condition in sorted(self.conditions, key=lambda each: not isinstance(each, Flag)):
            matches = both(matches, condition.met(states))
            if not matches.ndim and not matches:
                break
        return matches


@dataclass(frozen=True, slots=True)
class Rules:
    """The first rule that matches decides.

    >>> stay_at(25).hits({"points": np.array([24, 25])}).tolist()
    [True, False]
    """

    rules: tuple[Rule, ...]
    otherwise: Choice

    @property
    def features(self) -> frozenset[str]:
        """The features that it reads."""
        return frozenset(condition.feature for rule in self.rules for condition in rule.conditions)

    def hits(self, states: Features) -> Mask:
        """Where it hits. The result may lack axes on which that does not depend."""
        hits = np.array(self.otherwise == "hit")
        for rule in reversed(self.rules):
            checkpoint()
            matches = rule.matches(states)
            hits = ~both(~hits, ~matches) if rule.then == "hit" else both(hits, ~matches)
        return hits

    def firings(self, states: Features) -> Iterator[tuple[Mask, Mask]]:
        """For each rule, where it matches, and where it is the first to match."""
        undecided = np.array(True)
        for rule in self.rules:
            matches = rule.matches(states)
            yield matches, both(matches, undecided)
            undecided = both(undecided, ~matches)

    def as_data(self) -> object:
        """The strategy as a strategy file has it."""
        rules = [
            {"if": {each.feature: each.as_data() for each in rule.conditions}, "then": rule.then}
            for rule in self.rules
        ]
        return {"rules": rules, "otherwise": self.otherwise}


@dataclass(frozen=True, slots=True)
class BuiltInRules(Rules):
    """Rules that the user did not write, and so is not warned about."""


@dataclass(frozen=True, slots=True)
class Bitmap:
    """One bit for each hand, lowest bit first, set for a hit."""

    bits: bytes

    @property
    def features(self) -> frozenset[str]:
        return frozenset({"bitmap_index"})

    def hits(self, states: Features) -> Mask:
        bits = np.unpackbits(np.frombuffer(self.bits, np.uint8), bitorder="little")
        return np.asarray(bits.view(np.bool_)[states["bitmap_index"]])

    def as_data(self) -> object:
        return {"bitmap": b64encode(self.bits).decode()}

    def __repr__(self) -> str:
        return f"Bitmap(<{8 * len(self.bits)} bits>)"


@dataclass(frozen=True, slots=True)
class Optimal:
    """Best play for the position's objective. Only a game's solver knows its choices.

    With `for_score` it plays for the expected score, whatever the objective.
    """

    for_score: bool = False

    def as_data(self) -> object:
        return "round_optimal" if self.for_score else "optimal"


Strategy: TypeAlias = Rules | Bitmap | Optimal

ALWAYS_HIT = Rules((), "hit")
ALWAYS_STAY = Rules((), "stay")


def stay_at(limit: int | Fraction, feature: str = "points") -> Rules:
    """Stay once `feature` is `limit` or more."""
    return Rules((Rule((Between(feature, Fraction(limit)),), "stay"),), "hit")
