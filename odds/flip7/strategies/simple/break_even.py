"""The bonus points at which a hand's hit turns to stay.

The bonus is imagined: it is added to whatever the hand banks, and takes no card from the pile.
"""

from bisect import bisect_left
from fractions import Fraction
from math import ceil

import numpy as np

from odds.flip7.position import Position
from odds.flip7.rules.scoring import TOP_SCORE, plus_total
from odds.flip7.solver.backward import TIE_TOLERANCE
from odds.flip7.solver.exact import exact_outcomes
from odds.flip7.solver.round import BackwardResult, Round, utility_of
from odds.kernels.compiled import Floats
from odds.method import Value, tidy
from odds.stopping.objective import ExpectedScore, Reach, ScaledUtility
from odds.stopping.results import BreakEven

_MOST_STEPS = 20  # Three or four are usual.
_SETTLED = 1e-9


def break_even(position: Position, *, fractions: bool) -> BreakEven | None:
    """None if there is no choice to make, or if no bonus turns a hit into a stay."""
    if not (position.can_hit and position.can_stay):
        return None
    round_, plus = Round(position), plus_total(position.hand)
    crossing: Value | None = None
    if isinstance(position.objective, ExpectedScore):
        extra = _crossing(round_, position.score, fractions)
        if extra is None:
            return None
        crossing = plus + extra if isinstance(extra, Fraction) else tidy(plus + extra)
        bonus: int | None = max(0, ceil(round(plus + extra, 10)))
    else:
        bonus = _turning_point(position, round_)
    if bonus is None:
        return None
    return BreakEven(bonus, position.score - plus + bonus, crossing)


def _solve(
    round_: Round, worths: Floats, bust: float = 0.0
) -> tuple[BackwardResult, ScaledUtility]:
    """Best play, if banking each score, and a bust, are worth so much."""
    table = np.append(worths, [0.0, bust])
    unit = float(np.abs(table).max()) or 1.0
    utility = ScaledUtility(Fraction(0), Fraction(unit), 1, (), table / unit)
    return round_.backward(utility), utility


def _crossing(round_: Round, points: int, fractions: bool) -> Fraction | float | None:
    """The extra points at which hit and stay are worth the same, by Newton's method.

    Under one policy a hit is worth `mean + extra * (1 - bust)`, so it breaks even at
    `(mean - points) / bust`. Best play at that extra can only move the point up.
    """
    extra, policy = 0.0, None
    for _ in range(_MOST_STEPS):
        trial = _solve(round_, np.arange(TOP_SCORE + 1, dtype=np.float64) + extra)[0].policy
        outcomes = round_.forward(trial).outcomes
        gain, bust = float(outcomes.expected_score) - points, float(outcomes.bust)
        if not bust:
            if gain > _SETTLED or policy is None:
                return None
            break
        policy, before, extra = trial, extra, gain / bust
        if abs(extra - before) < _SETTLED:
            break
    if not fractions or policy is None:
        return extra
    exact = exact_outcomes(round_, policy)
    return (Fraction(exact.expected_score) - points) / Fraction(exact.bust)  # type: ignore[arg-type]


def _turning_point(position: Position, round_: Round) -> int | None:
    """A bonus at which the advice is stay, with hit at one point less; or 0 for stay with none."""
    objective, plus, points = position.objective, plus_total(position.hand), position.score

    def stays(bonus: int) -> bool:
        origin, scores = utility_of(objective).origin, range(TOP_SCORE + 1)
        worths = np.array([float(objective.worth(at + bonus - plus) - origin) for at in scores])
        best, utility = _solve(round_, worths, float(objective.worth(0) - origin))
        stay = utility.floats[points]
        return bool(best.value - stay <= TIE_TOLERANCE * (abs(stay) + utility.floor))

    if isinstance(objective, Reach):
        bonus = max(0, objective.target - points + plus)
        return bonus if not bonus or not stays(bonus - 1) else None
    assert not isinstance(objective, ExpectedScore)
    if stays(plus):
        return 0 if stays(0) else bisect_left(range(plus), True, key=stays)
    flat_from = max(plus, objective.start + len(objective.worths) - points + plus)
    bonus = bisect_left(range(flat_from + 1), True, lo=plus + 1, key=stays)
    return bonus if bonus <= flat_from else None
