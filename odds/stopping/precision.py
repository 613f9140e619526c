"""Says when floating point may be too coarse for a utility, and turns to fractions if it can."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from statistics import median_low
from typing import Any, TypeVar, cast

from odds.distribution import Distribution
from odds.errors import OverBudget
from odds.method import Estimate, Method, noting
from odds.stopping.objective import Objective, Utility
from odds.stopping.results import Threshold, Thresholds, ThresholdTable, Verification
from odds.stopping.search import best_of, is_better

Report = TypeVar("Report", bound=Verification[Any] | Thresholds[Any])
Part = TypeVar("Part")

_WIDEST_RATIO = 10**6
_DRIFT = 1e-11  # The solvers' tolerance for a tie, at every decision of a round.
_NEVER_FLOATS = ("position", "strategy", "bust_next_card", "bust_in_three", "probability")

_COARSE = (
    "The utility's worths range so widely that floating point may be off by up to {:.1g} in a "
    "value or a cost, and take two moves so close for equal."
)
_NEAR_TIE = "Two moves agree to 13 digits and count as a tie, so values are in floating point."
_UNPROVED = "Best play is the best that was found, with no proof: it may be worth that much more."


def is_extreme(objective: Objective) -> bool:
    """Whether a bust, or the least worth, dwarfs the usual worths or all their differences."""
    if not isinstance(objective, Utility) or len(worths := set(objective.worths)) == 1:
        return False
    usual = min(median_low({abs(each) for each in worths}) or 1, max(worths) - min(worths))
    return _depth(objective) > _WIDEST_RATIO * usual


def _depth(objective: Objective) -> Fraction:
    if not isinstance(objective, Utility):
        return Fraction(0)
    return max(abs(objective.worth(0)), abs(min(objective.worths)))


def noting_rounding(method: Method, objective: Objective) -> Method:
    """The method of an answer in floating point, which admits it if that is too coarse."""
    return noting(method, _coarse(objective)) if is_extreme(objective) else method


def unproved(method: Method, objective: Objective) -> Method:
    """The same, for best play that floating point chose."""
    if not is_extreme(objective):
        return method
    return replace(noting(method, _coarse(objective), _UNPROVED), kind="model")


def in_floats(part: Part) -> Part:
    """An answer that needed fractions, for a caller who did not ask for them."""
    if isinstance(part, Fraction):
        return cast(Part, float(part))
    if isinstance(part, Distribution):
        return cast(Part, Distribution({at: in_floats(part[at]) for at in part}))
    if isinstance(part, tuple):
        return cast(Part, tuple(map(in_floats, part)))
    if not is_dataclass(part) or isinstance(part, type):
        return part
    names = (field.name for field in fields(part) if field.name not in _NEVER_FLOATS)
    return replace(part, **{name: in_floats(getattr(part, name)) for name in names})


def _coarse(objective: Objective) -> str:
    return _COARSE.format(_DRIFT * float(_depth(objective) or 1))


def settled(solve: Callable[[bool], Report], objective: Objective, fractions: bool) -> Report:
    """`solve(fractions)`, in a game whose fractions prove best play.

    An extreme utility is solved in them even if they are not wanted, where they fit the budget.
    """
    answer: Report | None = None
    if is_extreme(objective):
        with suppress(OverBudget):
            answer = solve(True)
    answer = answer or solve(fractions and not is_extreme(objective))
    if answer.method.kind == "estimate":  # Its intervals say how far a value may be above.
        return replace(answer, method=noting_rounding(answer.method, objective))
    if not isinstance(answer.optimal, Fraction):
        return rounded(answer)
    if isinstance(answer, Thresholds) and is_extreme(objective):  # Floats may have misranked them.
        answer = replace(
            answer,
            best_stay_at=best_of([answer.best_stay_at, *answer.stay_at]),
            best_bust_chance=best_of([answer.best_bust_chance, *answer.bust_chance]),
        )
    answer = _level(replace(answer, method=noting_rounding(answer.method, objective)))
    return cast(Report, answer if fractions else in_floats(answer))


def rounded(answer: Report) -> Report:
    """An answer whose best play floating point chose."""
    if isinstance(answer.optimal, Fraction) and any(each.loss < 0 for each in _rated(answer)):
        answer = replace(in_floats(answer), method=noting(answer.method, _NEAR_TIE))
    method = unproved(answer.method, answer.position.objective)
    return cast(Report, _level(replace(answer, method=method)))


def _rated(answer: Verification[Any] | Thresholds[Any]) -> list[Any]:
    """What is set against `optimal`."""
    if isinstance(answer, Verification):
        return [answer]
    tables = answer.by_numbers, answer.by_second_chance, answer.by_numbers_and_second_chance
    return [*answer.stay_at, *answer.bust_chance, *filter(None, tables)]


def _level(answer: Any) -> Any:
    """A rule that passes best play only in the digits of rounding is worth the same."""

    def levelled(rated: Any) -> Any:
        if isinstance(rated.value, Estimate) or not rated.value > answer.optimal:
            return rated
        if is_better(float(rated.value), answer.optimal):
            return rated
        return replace(rated, value=float(answer.optimal), loss=0.0)

    if isinstance(answer, Verification):
        return levelled(answer)
    parts: dict[str, Any] = {}
    for name in (field.name for field in fields(answer)):
        if isinstance(part := getattr(answer, name), Threshold | ThresholdTable):
            parts[name] = levelled(part)
        elif name in ("stay_at", "bust_chance"):
            parts[name] = tuple(map(levelled, part))
    return replace(answer, **parts)
