"""How a round ends, and what that is worth."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self, TypeVar

from odds.answer import Answer
from odds.distribution import Distribution
from odds.method import Estimate, Method, Value, tidy
from odds.stopping.objective import ExpectedScore, Objective
from odds.stopping.position import HandPosition
from odds.stopping.results import Verification
from odds.stopping.search import RuleEvaluator, Worth, loss
from odds.stopping.strategy import Choice, Rules


@dataclass(frozen=True, slots=True)
class Outcomes:
    """How the round ends. A bust counts as score 0."""

    expected_score: Value
    bust: Value
    flip7: Value
    distribution: Distribution[Value]

    @classmethod
    def of_chances(
        cls, scores: Mapping[int, Fraction | float], bust: Fraction | float, flip7: Fraction | float
    ) -> Self:
        """In fractions if the chances of `scores` are, and otherwise without rounding noise."""
        mean = sum(score * chance for score, chance in scores.items())
        number: Callable[..., Value] = Fraction if isinstance(mean, Fraction) else tidy
        chances = Distribution({score: number(chance) for score, chance in scores.items()})
        return cls(number(mean), number(bust), number(flip7), chances)

    @classmethod
    def of_sample(cls, mean: Estimate, scores: Mapping[int, int], busts: int, flip7s: int) -> Self:
        """From how many rounds ended with each score, in a bust and in a Flip 7."""
        rounds = sum(scores.values())
        bust, flip7 = Estimate.of_chance(busts, rounds), Estimate.of_chance(flip7s, rounds)
        return cls(mean, bust, flip7, Distribution.of_sample(scores))

    @classmethod
    def of_banking(cls, points: int, *, is_flip7: bool, fractions: bool) -> Self:
        """For a hand that draws no more."""
        return cls.of_chances({points: Fraction(1) if fractions else 1.0}, 0, int(is_flip7))


@dataclass(frozen=True, slots=True)
class NextCard:
    """A card that can come next, its chance, and the value of best play after it."""

    card: str
    probability: Fraction
    busts: bool
    value: Value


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


def verification_of(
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
    )


class FinishedRound(RuleEvaluator):
    """For a hand that cannot hit: every rule banks it."""

    def __init__(self, outcomes: Outcomes, objective: Objective) -> None:
        self._outcomes, self.optimal = outcomes, value_of(outcomes, objective)

    def worth(self, strategy: Rules) -> Worth:
        return Worth(self.optimal, self._outcomes.expected_score)
