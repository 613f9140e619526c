"""What both editions of Flip 7 are asked. `P` is the edition's position."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, Generic, TypeVar

from odds.stopping.results import MISTAKES, MOST_MISTAKES
from odds.stopping.strategy import Strategy
from service.fields import Whole

P = TypeVar("P")
Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class OddsRequest(Generic[P]):
    position: P
    include: tuple[str, ...]
    exact: bool


@dataclass(frozen=True, slots=True)
class ThresholdsRequest(Generic[P]):
    position: P
    include: tuple[str, ...]
    chart: bool
    exact: bool


@dataclass(frozen=True, slots=True)
class VerifyRequest(Generic[P]):
    position: P
    strategy: Strategy
    include: tuple[str, ...]
    most_mistakes: int
    exact: bool


def most_mistakes_field() -> Whole:
    return Whole("How many mistakes to list.", low=0, high=MOST_MISTAKES, default=MISTAKES)


def calling(function: Callable[..., Result]) -> Callable[[Any], Result]:
    """Answer a request with the library function whose arguments are the request's fields."""
    return lambda request: function(**{f.name: getattr(request, f.name) for f in fields(request)})
