"""How a round ends, and what that is worth."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Protocol, Self, TypeVar

from odds.answer import Answer
from odds.cards import Cards
from odds.distribution import Distribution
from odds.method import Method, Value, tidy
from odds.stopping.objective import ExpectedScore, Objective
from odds.stopping.results import Verification
from odds.stopping.search import Worth, loss
from odds.stopping.strategy import Choice, Rules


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


class HandPosition(Protocol):
    """Either edition's `Position`."""

    @property
    def hand(self) -> Cards: ...

    @property
    def objective(self) -> Objective: ...

    @property
    def can_stay(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class HandOdds(Answer):
    """The odds of a position. `stay`, `hit` and `best` are in the objective's unit.

    `stay` or `hit` is None where it is illegal. `outcomes` (what follows a hit) and `next_card`
    are None unless they were included and a hit is legal. `warnings` says if an estimate or a
    model cannot tell the two moves apart.
    """

    position: HandPosition
    method: Method
    advice: Choice
    score: int
    bust_next_card: Fraction
    bust_in_three: Fraction
    stay: Value | None
    hit: Value | None
    best: Value
    outcomes: Outcomes | None = None
    next_card: tuple[NextCard, ...] | None = None
    warnings: tuple[str, ...] = ()


def value_of(outcomes: Outcomes, objective: Objective) -> Value:
    """What the outcomes are worth, in the objective's unit."""
    if isinstance(objective, ExpectedScore):
        return outcomes.expected_score
    chances: Mapping[int, Any] = outcomes.distribution
    value = sum(objective.worth(points) * chance for points, chance in chances.items())
    return value if isinstance(value, Fraction) else tidy(value)


P = TypeVar("P", bound=HandPosition)


def bare_report(
    position: P,
    method: Method,
    outcomes: Outcomes,
    optimal: Value | None = None,
    value: Value | None = None,
) -> Verification[P]:
    """With no mistakes yet. `optimal` is None for best play; `value` is given for an estimate."""
    value = value_of(outcomes, position.objective) if value is None else value
    no_loss = Fraction(0) if isinstance(value, Fraction) else 0.0
    return Verification(
        position=position,
        method=method,
        value=value,
        optimal=value if optimal is None else optimal,
        loss=no_loss if optimal is None else loss(optimal, value),
        expected_score=outcomes.expected_score,
        bust=outcomes.bust,
        flip7=outcomes.flip7,
        distribution=outcomes.distribution,
        mistakes=(),
        other_mistakes_loss=0.0,
        warnings=(),
    )


class FinishedRound:
    """For a hand that cannot hit: every rule banks it."""

    def __init__(self, outcomes: Outcomes, objective: Objective) -> None:
        self._outcomes, self.optimal = outcomes, value_of(outcomes, objective)

    def worth(self, strategy: Rules) -> Worth:
        return Worth(self.optimal, self._outcomes.expected_score)
