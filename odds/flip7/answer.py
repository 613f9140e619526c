"""What `analyze` returns."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, Self, TypeAlias

from odds.distribution import Distribution
from odds.flip7.position import Position
from odds.method import Method, Value

Advice: TypeAlias = Literal["hit", "stay"]


@dataclass(frozen=True, slots=True)
class Outcomes:
    """How the round ends. A bust counts as score 0."""

    expected_score: Value
    bust: Value
    flip7: Value
    distribution: Distribution[Value]

    @classmethod
    def of_banking(cls, points: int, *, is_flip7: bool, fractions: bool) -> Self:
        """For a hand that draws no more."""
        one: Fraction | float = Fraction(1) if fractions else 1.0
        return cls(one * points, one * 0, one * is_flip7, Distribution({points: one}))


@dataclass(frozen=True, slots=True)
class NextCard:
    """A card that can come next, its chance, and the value of best play after it."""

    card: str
    probability: Fraction
    busts: bool
    value: Value


@dataclass(frozen=True, slots=True)
class Analysis:
    """The odds of a position. `stay`, `hit` and `best` are in the objective's unit.

    `stay` or `hit` is None where it is illegal. `outcomes` (what follows a hit) and `next_card`
    are None unless they were included and a hit is legal.
    """

    position: Position
    method: Method
    advice: Advice
    score: int
    bust_next_card: Fraction
    bust_in_three: Fraction
    stay: Value | None
    hit: Value | None
    best: Value
    outcomes: Outcomes | None = None
    next_card: tuple[NextCard, ...] | None = None
