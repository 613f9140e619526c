"""An answer about thresholds, repeated in exact fractions."""

from dataclasses import replace
from fractions import Fraction
from functools import cache

from odds.flip7 import budget
from odds.flip7.position import Position
from odds.flip7.solver.exact import exact_outcomes, passes_for_fractions, solve_exactly
from odds.flip7.strategies.simple.passes import Passes
from odds.method import noting
from odds.stopping.outcomes import value_of
from odds.stopping.position import NO_FRACTIONS
from odds.stopping.results import Threshold, Thresholds, ThresholdTable
from odds.stopping.search import loss, with_each_rule
from odds.stopping.strategy import Rules, stay_at

_SOME_FRACTIONS = (
    "Fractions for every row are past the work budget, so only the best rules have them. Verify "
    "a rule to get its fractions."
)


def in_fractions(answer: Thresholds[Position], passes: Passes) -> Thresholds[Position]:
    """Repeat exactly as many of the answer's rules as the budget allows."""
    position, seeing = passes.position, Passes(passes.position, sees_pile=True)
    each = passes_for_fractions(passes.round, passes.utility)
    work = each * (5 * passes.round.work + seeing.round.work)
    if work > 2 * budget.MOST_WORK or seeing.round.memory > budget.MOST_MEMORY:
        return replace(answer, method=noting(answer.method, NO_FRACTIONS))
    work += each * len(answer.stay_at) * passes.round.work
    work += each * len(answer.bust_chance) * seeing.round.work
    all_rows = work <= budget.MOST_WORK
    optimal = solve_exactly(passes.round, passes.utility, passes.best).value

    @cache
    def exactly(rated: Threshold | ThresholdTable, rules: Rules) -> Threshold | ThresholdTable:
        game = seeing if "bust_next_card" in rules.features else passes
        outcomes = exact_outcomes(game.round, game.policy(rules))
        value = value_of(outcomes, position.objective)
        mean = outcomes.expected_score
        return replace(rated, value=value, expected_score=mean, loss=loss(optimal, value))

    def repeated(rated: Threshold | ThresholdTable) -> Threshold | ThresholdTable:
        if isinstance(rated, ThresholdTable):
            return exactly(rated, rated.strategy)
        is_chance = isinstance(rated.threshold, float)
        best = answer.best_bust_chance if is_chance else answer.best_stay_at
        rules = stay_at(Fraction(str(rated.threshold)), "bust_next_card" if is_chance else "points")
        return exactly(rated, rules) if all_rows or rated == best else rated

    method = answer.method if all_rows else noting(answer.method, _SOME_FRACTIONS)
    return replace(with_each_rule(answer, repeated), method=method, optimal=optimal)
