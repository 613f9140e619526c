"""Keeps best play from seeming worse than a rule, and says when floating point is too coarse.

The solvers measure every worth from that of a bust. Beside a bust of -10¹⁵, a point is rounding.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from itertools import accumulate, pairwise
from statistics import median_low
from typing import Any, TypeVar, cast

from odds.distribution import Distribution
from odds.errors import OverBudget
from odds.method import Method, Value, noting, tidy
from odds.stopping.objective import Objective, Utility
from odds.stopping.results import Threshold, Thresholds, ThresholdTable, Verification
from odds.stopping.search import best_of, is_better, loss

Report = TypeVar("Report", bound=Verification[Any] | Thresholds[Any])
Part = TypeVar("Part")

_WIDEST_RATIO = 10**6
_DRIFT = 1e-11  # The solvers' tolerance for a tie, at every decision of a round.
_GAP_RATIOS = 10**4, 10**8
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
    """The method of an answer whose best play is from `best_found`."""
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
    return _COARSE.format(_drift(objective))


def _drift(objective: Objective) -> float:
    return _DRIFT * float(_depth(objective) or 1)


def settled(
    solve: Callable[[bool], Report],
    position: Any,
    fractions: bool,
    best_scores: Callable[[Any, bool], Mapping[int, Any]],
) -> Report:
    """`solve(fractions)`, with an `optimal` that no value in it exceeds.

    An extreme utility is solved in fractions, which prove best play. Failing that,
    best play is sought under gentler utilities of the same order, by `best_scores`, which
    gives its distribution for a position, in fractions if it can and they are wanted.
    """
    objective = position.objective
    answer: Any = None
    if is_doubtful := is_extreme(objective):
        with suppress(OverBudget):
            answer = solve(True)
    answer = answer or solve(fractions and not is_doubtful)
    if answer.method.kind == "estimate":  # Its intervals say how far a value may be above.
        return cast(Report, replace(answer, method=noting_rounding(answer.method, objective)))
    optimal = answer.optimal
    values: list[Any] = [each.value for each in _rated(answer)]
    is_proved = isinstance(optimal, Fraction)
    beating = [value for value in values if is_better(value, optimal)]
    if not is_doubtful and not beating:
        return cast(Report, _under(answer, optimal))
    if not is_doubtful and isinstance(optimal, float):
        depth = _depth(objective)
        if not is_better(max(beating) + depth, optimal + depth):  # As the solver measures them.
            return cast(Report, _under(answer, max(beating)))
    method = noting(answer.method, _coarse(objective))
    if not is_proved:
        found = best_found(
            objective, lambda each: best_scores(replace(position, objective=each), fractions)
        )
        optimal, method = max([*values, found]), unproved(answer.method, objective)
    answer = _revised(_under(replace(answer, method=method), optimal))
    return cast(Report, answer if fractions else in_floats(answer))


def rounded(answer: Report) -> Report:
    """For best play that floating point chose soundly: a rule can pass it only by rounding."""
    objective = answer.position.objective
    if isinstance(answer.optimal, Fraction) and any(each.loss < 0 for each in _rated(answer)):
        answer = replace(in_floats(answer), method=noting(answer.method, _NEAR_TIE))
    if is_extreme(objective):
        answer = replace(answer, method=unproved(answer.method, objective))
    return cast(Report, _under(answer, answer.optimal))


def best_found(objective: Objective, best_scores: Callable[[Objective], Mapping[int, Any]]) -> Any:
    """The most that best play, for this objective or a gentler one, is worth by this one."""
    plays = map(best_scores, (objective, *_gentler(objective)))
    best = max(sum(objective.worth(at) * chances[at] for at in chances) for chances in plays)
    return best if isinstance(best, Fraction) else tidy(best)


def _revised(answer: Verification[Any] | Thresholds[Any]) -> Verification[Any] | Thresholds[Any]:
    """Without the rankings and mistakes that rounding may have made."""
    if isinstance(answer, Thresholds):
        return replace(
            answer,
            best_stay_at=best_of([answer.best_stay_at, *answer.stay_at]),
            best_bust_chance=best_of([answer.best_bust_chance, *answer.bust_chance]),
        )
    sure = tuple(each for each in answer.mistakes if each.cost > _drift(answer.position.objective))
    others = max(0.0, float(answer.loss) - sum(each.loss for each in sure))
    return replace(answer, mistakes=sure, other_mistakes_loss=tidy(others))


def _rated(answer: Verification[Any] | Thresholds[Any]) -> list[Any]:
    """What is set against `optimal`."""
    if isinstance(answer, Verification):
        return [answer]
    tables = answer.by_numbers, answer.by_second_chance, answer.by_numbers_and_second_chance
    return [*answer.stay_at, *answer.bust_chance, *filter(None, tables)]


def _under(answer: Any, optimal: Any) -> Any:
    """The answer with this `optimal`. A value that is above it only by rounding is the same."""

    def set_against(rated: Any) -> Any:
        value: Value = rated.value
        if isinstance(value, float) and value > optimal:
            if is_better(value, optimal) and not is_extreme(answer.position.objective):
                return rated
            return replace(rated, value=float(optimal), loss=0.0)
        return rated if optimal is answer.optimal else replace(rated, loss=loss(optimal, value))

    if isinstance(answer, Verification):
        return replace(set_against(answer), optimal=optimal)
    parts: dict[str, Any] = {"optimal": optimal}
    for name in (field.name for field in fields(answer)):
        if isinstance(part := getattr(answer, name), Threshold | ThresholdTable):
            parts[name] = set_against(part)
        elif name in ("stay_at", "bust_chance"):
            parts[name] = tuple(map(set_against, part))
    return replace(answer, **parts)


def _gentler(objective: Objective) -> list[Utility]:
    """Utilities in the same order, in which no gap dwarfs all the smaller ones together."""
    if not isinstance(objective, Utility):
        return []
    levels, found = sorted(set(objective.worths)), []
    gaps = [high - low for low, high in pairwise(levels)]
    for ratio in _GAP_RATIOS:
        narrowed: dict[Fraction, Fraction] = {}
        total = Fraction(0)
        for gap in sorted(gaps):
            total += narrowed.setdefault(gap, min(gap, ratio * total) if total else gap)
        heights = accumulate((narrowed[gap] / total for gap in gaps), initial=Fraction(0))
        worth = dict(zip(levels, heights, strict=True))
        found.append(Utility([worth[each] for each in objective.worths], objective.start))
    return found
