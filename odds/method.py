"""How an answer was obtained, and the kinds of number that it can hold."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from math import sqrt
from typing import Literal, Self, TypeAlias

Z_95 = 1.959963984540054


@dataclass(frozen=True, slots=True)
class Method:
    """How an answer was obtained.

    `exact` is the rules, computed in full. A `model` rests on what `assumptions` states: a simpler
    game, a fitted network or a fixed sample. An `estimate` is sampled, and has 95% intervals.
    """

    kind: Literal["exact", "model", "estimate"]
    assumptions: tuple[str, ...] = ()
    seed: int | None = None
    trials: int | None = None

    def __post_init__(self) -> None:
        if self.kind == "estimate" and (self.seed is None or self.trials is None):
            raise ValueError("an estimate states its seed and trials")
        if self.kind == "model" and not self.assumptions:
            raise ValueError("a model states its assumptions")


def noting(method: Method, *notes: str) -> Method:
    """The same method, with further assumptions."""
    return replace(method, assumptions=(*method.assumptions, *notes))


def least_certain(methods: Iterable[Method]) -> Method:
    return max(methods, key=lambda method: ("exact", "model", "estimate").index(method.kind))


@dataclass(frozen=True, slots=True)
class Estimate:
    """A sampled value with its 95% interval."""

    value: float
    low: float
    high: float

    def __float__(self) -> float:
        return self.value

    @classmethod
    def of_chance(cls, successes: float, trials: int) -> Self:
        """Wilson's interval, which stays honest for events seen rarely or never."""
        share = successes / trials
        shrink = Z_95**2 / trials
        centre = (share + shrink / 2) / (1 + shrink)
        margin = Z_95 * sqrt(share * (1 - share) / trials + shrink / trials / 4) / (1 + shrink)
        low, high = max(0.0, centre - margin), min(1.0, centre + margin)
        return cls(share, min(low, share), max(high, share))

    @classmethod
    def of_mean(cls, total: float, total_of_squares: float, trials: int) -> Self:
        """The normal interval of a sample's mean."""
        mean = total / trials
        variance = max(0.0, total_of_squares - total * mean) / max(1, trials - 1)
        margin = Z_95 * sqrt(variance / trials)
        return cls(mean, mean - margin, mean + margin)


# A probability or expectation: an exact fraction, the same thing in floating point, or sampled.
Value: TypeAlias = Fraction | float | Estimate


def comparable(value: Value) -> Fraction | float:
    """A number to rank by: an estimate's value, or the fraction with nothing rounded."""
    return value.value if isinstance(value, Estimate) else value


def tidy(number: float) -> float:
    """Drop the digits that are rounding noise, so that 22 does not read 21.999999999999996."""
    return float(f"{number:.14g}")
