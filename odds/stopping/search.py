"""The search for good thresholds, in any game that can evaluate rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import fields, replace
from fractions import Fraction
from math import ceil, log10
from typing import Any, NamedTuple, TypeAlias

from odds.method import Estimate, Value
from odds.stopping.results import Limit, P, Threshold, Thresholds, ThresholdTable
from odds.stopping.strategy import Between, Condition, Flag, Rule, Rules, stay_at

Limits: TypeAlias = tuple[Limit, ...]

_ROUNDING = 1e-12
_DIGITS = 14
_COARSE_STEP = 5  # Percentage points.


class Worth(NamedTuple):
    """What a strategy gets: `value` in the objective's unit, and its mean score."""

    value: Value
    expected_score: Value


class RuleEvaluator(ABC):
    """The rest of a round from one position."""

    optimal: Value  # Of best play.

    @abstractmethod
    def worth(self, strategy: Rules) -> Worth:
        """The value of playing by `strategy`."""

    def worths(self, strategies: Sequence[Rules]) -> list[Worth]:
        """The same for each. Some evaluators do that more quickly together than in turn."""
        return [self.worth(each) for each in strategies]


def difference(value: Value, other: Value) -> float | Estimate:
    """Margins add in full: samples may share their cards, and best play's is not all noise."""
    if not isinstance(value, Estimate) and not isinstance(other, Estimate):
        return float(value) - float(other)
    left, right = (
        each if isinstance(each, Estimate) else Estimate(*[float(each)] * 3)
        for each in (value, other)
    )
    return Estimate(left.value - right.value, left.low - right.high, left.high - right.low)


def loss(optimal: Value, value: Value) -> Value:
    """The shortfall from best play: exact if both are, and never rounding noise."""
    if isinstance(optimal, Fraction) and isinstance(value, Fraction):
        return optimal - value
    if isinstance(gap := difference(optimal, value), Estimate):
        return Estimate(max(0.0, gap.value), max(0.0, gap.low), max(0.0, gap.high))
    if not is_better(optimal, value):
        return 0.0
    size = max(abs(float(optimal)), abs(float(value)))
    return round(gap, _DIGITS - ceil(log10(size)))


def is_better(value: Value, other: Value) -> bool:
    """Whether `value` is the greater by more than rounding can explain."""
    if isinstance(value, Fraction) and isinstance(other, Fraction):
        return value > other
    return float(value) - float(other) > _ROUNDING * max(abs(float(value)), abs(float(other)))


def threshold_row(threshold: int | Fraction, worth: Worth, optimal: Value) -> Threshold:
    """One rule beside best play."""
    shown = threshold if isinstance(threshold, int) else float(threshold)
    return Threshold(shown, worth.value, worth.expected_score, loss(optimal, worth.value))


def rate_thresholds(
    game: RuleEvaluator, feature: str, thresholds: Iterable[int | Fraction]
) -> tuple[Threshold, ...]:
    """Evaluate "stay once `feature` reaches this" for each threshold."""
    rules = {threshold: stay_at(threshold, feature) for threshold in thresholds}
    worths = game.worths(list(rules.values()))
    return tuple(
        threshold_row(threshold, worth, game.optimal)
        for threshold, worth in zip(rules, worths, strict=True)
    )


def rate_bust_chances(game: RuleEvaluator, lowest: int = _COARSE_STEP) -> tuple[Threshold, ...]:
    """Stay at a bust chance: in coarse steps from `lowest` per cent, and fine ones by the best."""

    def rate(percentages: Iterable[int]) -> tuple[Threshold, ...]:
        return rate_thresholds(game, "bust_next_card", (Fraction(at, 100) for at in percentages))

    rows = rate(range(lowest, 101, _COARSE_STEP))
    best = round(100 * best_of(rows).threshold)
    rows += rate(at for at in range(101) if 0 < abs(at - best) < _COARSE_STEP)
    return tuple(sorted(rows, key=lambda row: row.threshold))


def best_of(rows: Sequence[Threshold]) -> Threshold:
    """The most valuable row; of equals, the first."""
    best = rows[0]
    for row in rows:
        if is_better(row.value, best.value):
            best = row
    return best


def with_each_rule(answer: Thresholds[P], change: Callable[[Any], Any]) -> Thresholds[P]:
    """The answer with `change` made to every `Threshold` and `ThresholdTable` in it."""
    parts = {}
    for field in fields(answer):
        part = getattr(answer, field.name)
        if isinstance(part, Threshold | ThresholdTable):
            parts[field.name] = change(part)
    rows, risks = (tuple(map(change, each)) for each in (answer.stay_at, answer.bust_chance))
    return replace(answer, stay_at=rows, bust_chance=risks, **parts)


def limit_rules(limits: Limits) -> Rules:
    """The strategy that stays at each case's threshold."""
    rules = []
    for limit in limits:
        conditions: list[Condition] = []
        if limit.numbers is not None:
            conditions.append(Between("numbers", Fraction(limit.numbers), Fraction(limit.numbers)))
        if limit.second_chance is not None:
            conditions.append(Flag("second_chance", limit.second_chance))
        if limit.stay_at is not None:
            rules.append(Rule((*conditions, Between("points", Fraction(limit.stay_at))), "stay"))
    return Rules(tuple(rules), "hit")


def with_limit(limits: Limits, case: int, points: int | None) -> Limits:
    """The same table, but for the threshold of one case."""
    return (*limits[:case], replace(limits[case], stay_at=points), *limits[case + 1 :])


def single_steps(limits: Limits) -> Iterator[Limits]:
    """Each table that differs by one point in one case."""
    for case, limit in enumerate(limits):
        if limit.stay_at is not None:
            for points in (limit.stay_at + 1, limit.stay_at - 1):
                yield with_limit(limits, case, points)


def best_table(
    game: RuleEvaluator,
    start: Limits,
    *,
    most_trials: int,
    proposals: Callable[[Limits], Iterable[Limits]] = single_steps,
) -> ThresholdTable:
    """Adopt the first proposal that does better, until none does or the trials are spent."""
    limits, worth = start, game.worth(limit_rules(start))
    tried = {start}
    improved = True
    while improved:
        improved = False
        for proposal in proposals(limits):
            if proposal in tried or len(tried) > most_trials:
                continue
            tried.add(proposal)
            trial = game.worth(limit_rules(proposal))
            if improved := is_better(trial.value, worth.value):
                limits, worth = proposal, trial
                break
    shortfall = loss(game.optimal, worth.value)
    return ThresholdTable(limits, worth.value, worth.expected_score, shortfall, limit_rules(limits))
