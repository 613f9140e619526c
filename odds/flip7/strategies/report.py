"""The part of a verification that follows from how the round ends. The sequel shares it."""

from fractions import Fraction
from typing import Protocol, TypeVar

from odds.flip7.answer import Outcomes
from odds.flip7.objective import Objective
from odds.flip7.strategies.play import value_of
from odds.method import Method, Value
from odds.stopping.results import Verification
from odds.stopping.search import loss


class _HasObjective(Protocol):
    @property
    def objective(self) -> Objective: ...


P = TypeVar("P", bound=_HasObjective)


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
