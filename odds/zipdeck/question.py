"""What the questions share: frozen fields, seats, and the way from exact to estimated."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from odds.errors import OverBudget
from odds.inputs import switch, whole_number
from odds.method import Estimate, Method

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
SEED = 7
MOST_DIGITS = 4000  # Python refuses to print or read a whole number much longer.
_TOO_LONG = 10**MOST_DIGITS

Chance: TypeAlias = Fraction | Estimate
Integers: TypeAlias = NDArray[np.int64]
T = TypeVar("T")


def read_players(players: object) -> int:
    """How many are playing."""
    return whole_number(players, "players", FEWEST_PLAYERS, MOST_PLAYERS)


def dealt_sizes(cards: int, players: int) -> tuple[int, ...]:
    """How many cards each seat gets when all are dealt one at a time.

    >>> dealt_sizes(43, 4)
    (11, 11, 11, 10)
    """
    return tuple(len(range(seat, cards, players)) for seat in range(players))


def over_budget(cause: str) -> OverBudget:
    """The refusal for a question that has no exact answer within the budget."""
    detail = f"an exact answer would take too much work ({cause}); leave out exact for an estimate"
    return OverBudget("exact", detail)


def check_length(denominator: int) -> None:
    """Give up on fractions that have grown too long to be quick or to be of use."""
    if denominator >= _TOO_LONG:
        raise over_budget(f"its fractions pass {MOST_DIGITS:,} digits")


def solve_or_estimate(solve: Callable[[], T], estimate: Callable[[], T], *, exact: bool) -> T:
    """The exact answer; past the budget the estimate, unless only an `exact` one will do."""
    exact = switch(exact, "exact")
    try:
        return solve()
    except OverBudget:
        if exact:
            raise
    return estimate()


def sampled(trials: int, *assumptions: str) -> Method:
    """The label of an answer that was found by playing `trials` seeded games."""
    return Method("estimate", assumptions, seed=SEED, trials=trials)


def draw_kinds(left: Integers, random: np.random.Generator) -> Integers:
    """Take a card from each row of `left`, which counts cards by kind, and return the kinds."""
    bounds = left.cumsum(axis=1)
    kinds: Integers = (bounds <= random.integers(bounds[:, -1:])).sum(axis=1)
    left[np.arange(len(left)), kinds] -= 1
    return kinds
