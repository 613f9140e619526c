"""All the stopping rules for one position, in one answer."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import TypeVar

from odds.errors import OddsError
from odds.flip7 import budget
from odds.flip7.assumptions import NO_FRACTIONS
from odds.flip7.position import Position
from odds.flip7.rules_of_thumb import points
from odds.flip7.rules_of_thumb.break_even import MOST_PASSES, break_even
from odds.flip7.rules_of_thumb.chart import chart_round, chart_rows
from odds.flip7.rules_of_thumb.passes import Passes, Tally
from odds.flip7.rules_of_thumb.risk import bust_chance_rows
from odds.flip7.scoring import score
from odds.flip7.solver.exact import exact_outcomes, recovery_for, solve_exactly
from odds.flip7.solver.round import Round
from odds.flip7.solver.worths import worths_of
from odds.flip7.strategies.play import check_budget, method_of, value_of
from odds.flip7.strategies.verification import wants_fractions
from odds.inputs import switch
from odds.stopping.results import Threshold, Thresholds, ThresholdTable
from odds.stopping.search import best_of, is_better, loss
from odds.stopping.strategy import Rules, stay_at

Rated = TypeVar("Rated", Threshold, ThresholdTable)

_PASSES = 40 + MOST_PASSES // 2  # About what a large round takes in all.
_THOROUGH_BELOW = 500_000  # States.
_TRIALS, _THOROUGH_TRIALS = 4, 60

_SEARCHED = (
    "Each table of thresholds is the best that a search found. Its value is exact, but no other "
    "table is proved worse."
)
_SOME_FRACTIONS = (
    "Fractions for every row are past the work budget, so only the best rules have them. Verify "
    "a rule to get its fractions."
)


def thresholds(
    position: Position | None = None, *, include: Iterable[str] = (), chart: bool = True
) -> Thresholds[Position]:
    """Value the simple stopping rules from `position`, by default no cards, and chart best play.

    `include` takes `fractions`. The chart costs as much as a solve from no numbers, whatever the
    hand, so `chart=False` makes the answer quicker.

    >>> answer = thresholds(Position(hand=[3, 7, 10]), chart=False)
    >>> answer.best_stay_at.threshold, answer.break_even.bonus
    (28, 16)
    """
    position = position or Position()
    fractions = wants_fractions(include)
    charted = _check(position, switch(chart, "chart"))
    passes = Passes(position)
    rows, everything = points.stay_at_rows(passes)
    best = best_of(rows[min(score(position.hand), len(rows) - 1) :])
    risks = bust_chance_rows(passes)
    by_numbers, by_chance, by_both = _tables(passes, everything, int(best.threshold))
    answer = Thresholds(
        position=position,
        method=method_of(position, passes.round, _SEARCHED),
        optimal=passes.optimal,
        stay_at=rows,
        best_stay_at=best,
        bust_chance=risks,
        best_bust_chance=best_of(risks),
        by_numbers=by_numbers,
        by_second_chance=by_chance,
        by_numbers_and_second_chance=by_both,
        break_even=break_even(position, fractions=fractions),
        chart=tuple(chart_rows(position, charted)) if charted else (),
    )
    return _in_fractions(answer, passes) if fractions else answer


def predicted_work(position: Position, *, include: Iterable[str] = (), chart: bool = True) -> int:
    """About how many states `thresholds` will compute. Refuses what it would refuse."""
    charted = _check(position, chart)
    work = _PASSES * Round(position).work + (2 * charted.work if charted else 0)
    return work + (budget.MOST_WORK if wants_fractions(include) else 0)


def _check(position: Position, chart: bool) -> Round | None:
    """Refuse at once what cannot be answered. Returns the chart's round, if it is wanted."""
    if not position.can_hit:
        raise OddsError("hand", "the round is over for this hand, so no stopping rule applies")
    check_budget(Round(position, decide_first=True), passes=_PASSES // 4, per_decision=True)
    if not chart:
        return None
    charted = chart_round(position)
    try:
        check_budget(charted, passes=1, per_decision=True)
    except OddsError as error:
        detail = "the chart for so large a pile is past the work budget; set chart to false"
        raise type(error)("chart", detail) from None
    return charted


def _tables(
    passes: Passes, everything: Tally, start: int
) -> tuple[ThresholdTable, ThresholdTable, ThresholdTable]:
    """By numbers held, by Second Chance held, and by both. Each starts from a simpler rule."""
    thorough = passes.round.work < _THOROUGH_BELOW
    trials = _THOROUGH_TRIALS if thorough else _TRIALS
    by_numbers, by_chance = (
        points.tuned_table(
            passes,
            points.cases(everything, start, numbers=numbers, second_chance=not numbers),
            trials=trials,
            thorough=thorough,
        )
        for numbers in (True, False)
    )
    simpler = by_numbers if is_better(by_numbers.value, by_chance.value) else by_chance
    both = tuple(
        replace(case, stay_at=limit.stay_at)
        for case in points.cases(everything, start, numbers=True, second_chance=True)
        for limit in simpler.limits
        if limit.numbers in (None, case.numbers)
        if limit.second_chance in (None, case.second_chance)
    )
    return by_numbers, by_chance, points.tuned_table(passes, both, trials=trials, thorough=thorough)


def _in_fractions(answer: Thresholds[Position], passes: Passes) -> Thresholds[Position]:
    """Repeat exactly as many of the answer's rules as the budget allows."""
    position, seeing = passes.position, Passes(passes.position, sees_pile=True)
    each = 1 + recovery_for(passes.round, worths_of(position.objective)).prime_count
    work = each * (5 * passes.round.work + seeing.round.work)
    if work > 2 * budget.MOST_WORK or seeing.round.memory > budget.MOST_MEMORY:
        return replace(answer, method=method_of(position, passes.round, _SEARCHED, NO_FRACTIONS))
    work += each * len(answer.stay_at) * passes.round.work
    work += each * len(answer.bust_chance) * seeing.round.work
    all_rows = work <= budget.MOST_WORK
    optimal = solve_exactly(passes.round, passes.worths, passes.best).value

    @cache
    def exactly(rated: Rated, rules: Rules) -> Rated:
        game = seeing if "bust_next_card" in rules.features else passes
        outcomes = exact_outcomes(game.round, game.policy(rules))
        value = value_of(outcomes, position.objective)
        mean = outcomes.expected_score
        return replace(rated, value=value, expected_score=mean, loss=loss(optimal, value))

    def row(rated: Threshold, feature: str, best: Threshold) -> Threshold:
        rules = stay_at(Fraction(str(rated.threshold)), feature)
        return exactly(rated, rules) if all_rows or rated == best else rated

    def table(rated: ThresholdTable | None) -> ThresholdTable | None:
        return rated and exactly(rated, rated.strategy)

    on_points, on_risk = (
        ("points", answer.best_stay_at),
        ("bust_next_card", answer.best_bust_chance),
    )
    notes = () if all_rows else (_SOME_FRACTIONS,)
    return replace(
        answer,
        method=method_of(position, passes.round, _SEARCHED, *notes),
        optimal=optimal,
        stay_at=tuple(row(rated, *on_points) for rated in answer.stay_at),
        best_stay_at=row(answer.best_stay_at, *on_points),
        bust_chance=tuple(row(rated, *on_risk) for rated in answer.bust_chance),
        best_bust_chance=row(answer.best_bust_chance, *on_risk),
        by_numbers=exactly(answer.by_numbers, answer.by_numbers.strategy),
        by_second_chance=table(answer.by_second_chance),
        by_numbers_and_second_chance=table(answer.by_numbers_and_second_chance),
    )
