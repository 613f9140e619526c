"""Says when floating point may be too coarse for a utility, and turns to fractions if it can."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from statistics import median_low
from typing import TypeAlias, TypeVar, cast

from odds.distribution import Distribution
from odds.errors import OverBudget
from odds.method import Method, noting
from odds.stopping.objective import Objective, Utility
from odds.stopping.position import HandPosition
from odds.stopping.results import Threshold, Thresholds, ThresholdTable, Verification
from odds.stopping.search import best_of, is_better, with_each_rule

Report = TypeVar("Report", bound=Verification[HandPosition] | Thresholds[HandPosition])
Part = TypeVar("Part")
Rated: TypeAlias = Verification[HandPosition] | Threshold | ThresholdTable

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


def _noting_rounding(method: Method, objective: Objective) -> Method:
    """The method of an answer in floating point, which admits it if that is too coarse."""
    if not is_extreme(objective):
        return method
    return noting(method, _COARSE.format(_DRIFT * float(_depth(objective) or 1)))


def unproved(method: Method, objective: Objective) -> Method:
    """The same, for best play that floating point chose."""
    if not is_extreme(objective):
        return method
    return replace(noting(_noting_rounding(method, objective), _UNPROVED), kind="model")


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


def solved_precisely(
    solve: Callable[[bool], Report], objective: Objective, fractions: bool
) -> Report:
    """`solve(fractions)`, in a game whose fractions prove best play.

    An extreme utility is solved in them even if they are not wanted, where they fit the budget.
    """
    answer: Report | None = None
    if is_extreme(objective):
        with suppress(OverBudget):
            answer = solve(True)
    answer = answer or solve(fractions and not is_extreme(objective))
    if answer.method.kind == "estimate":  # Its intervals say how far a value may be above.
        return replace(answer, method=_noting_rounding(answer.method, objective))
    if not isinstance(answer.optimal, Fraction):
        return solved_in_floats(answer)
    if isinstance(answer, Thresholds) and is_extreme(objective):  # Floats may have misranked them.
        answer = replace(
            answer,
            best_stay_at=best_of([answer.best_stay_at, *answer.stay_at]),
            best_bust_chance=best_of([answer.best_bust_chance, *answer.bust_chance]),
        )
    answer = _capped(replace(answer, method=_noting_rounding(answer.method, objective)))
    return answer if fractions else in_floats(answer)


def solved_in_floats(answer: Report) -> Report:
    """An answer whose best play floating point chose."""
    if isinstance(answer.optimal, Fraction) and any(float(x.loss) < 0 for x in _rated(answer)):
        answer = replace(in_floats(answer), method=noting(answer.method, _NEAR_TIE))
    return _capped(replace(answer, method=unproved(answer.method, answer.position.objective)))


def _rated(answer: Report) -> Sequence[Rated]:
    """What is set against `optimal`."""
    if isinstance(answer, Verification):
        return [answer]
    tables = answer.by_numbers, answer.by_second_chance, answer.by_numbers_and_second_chance
    return [*answer.stay_at, *answer.bust_chance, *filter(None, tables)]


def _capped(answer: Report) -> Report:
    """A rule that passes best play only in the digits of rounding is worth the same."""

    def capped(part: Rated) -> Rated:
        value, optimal = cast(float, part.value), cast(float, answer.optimal)  # Or fractions.
        if value > optimal and not is_better(float(value), optimal):
            return replace(part, value=float(optimal), loss=0.0)
        return part

    if isinstance(answer, Verification):
        return cast(Report, capped(answer))
    return cast(Report, with_each_rule(answer, capped))
