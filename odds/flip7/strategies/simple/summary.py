"""All the stopping rules for one position, in one answer."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from odds.cards import CardsLike
from odds.flip7 import budget
from odds.flip7.analysis import analyze
from odds.flip7.assumptions import method_of
from odds.flip7.estimates.sampled_rounds import SampledRounds, sampled_method
from odds.flip7.position import Position
from odds.flip7.rules.scoring import numbers_in
from odds.flip7.solver.round import Round
from odds.flip7.strategies.policy import finished_outcomes
from odds.flip7.strategies.simple import points
from odds.flip7.strategies.simple.break_even import break_even
from odds.flip7.strategies.simple.chart import solve_chart
from odds.flip7.strategies.simple.in_fractions import in_fractions
from odds.flip7.strategies.simple.passes import GainsByPoints, Passes
from odds.flip7.strategies.simple.risk import bust_chance_rows
from odds.method import Method
from odds.reading.inputs import as_position, switch, wants_fractions
from odds.stopping.outcomes import FinishedRound
from odds.stopping.precision import solved_precisely
from odds.stopping.results import Thresholds, ThresholdTable
from odds.stopping.search import (
    RuleEvaluator,
    Worth,
    best_of,
    best_table,
    is_better,
    rate_bust_chances,
    rate_thresholds,
)
from odds.stopping.strategy import Rules

_PASSES, _RISK_PASSES = 50, 28  # About what a large round takes, and more if it cannot be pooled.
_MOST_WORK = 4 * budget.MOST_WORK
_TRIALS, _THOROUGH_TRIALS = 6, 60

_SEARCHED = (
    "Each table of thresholds is the best that a search found. Its value is exact, but no other "
    "table is proved worse."
)
_NO_CHART = "The chart for so large a pile is past the work budget, and is left out."


def thresholds(
    position: Position | CardsLike | None = None,
    *,
    include: Iterable[str] = (),
    chart: bool = True,
    exact: bool = False,
) -> Thresholds[Position]:
    """Value the simple stopping rules from `position`, by default no cards, and chart best play.

    `include` takes `fractions`. The chart costs as much as a solve from no numbers, whatever the
    hand, so `chart=False` makes the answer quicker. Past the work budget, which takes two decks,
    the answer is a labelled estimate; with `exact` it is an `OddsError` instead.

    >>> answer = thresholds(Position(hand=[3, 7, 10]), chart=False)
    >>> answer.best_stay_at.threshold, answer.break_even.bonus
    (28, 16)
    """
    position = as_position(position, Position)
    fractions = wants_fractions(include)
    chart, exact = switch(chart, "chart"), switch(exact, "exact")
    if not position.can_hit:
        hand = FinishedRound(finished_outcomes(position, fractions=fractions), position.objective)
        return _simple_rules(position, Method("exact"), hand, -1)
    if _fits(position):
        solve = partial(_solved, position, wants_chart=chart)
        return solved_precisely(solve, position.objective, fractions)
    if exact:
        raise budget.over_budget("exact")
    return _sampled(position)


def _solved(position: Position, fractions: bool, wants_chart: bool) -> Thresholds[Position]:
    best_play, chart = solve_chart(position) if wants_chart else (None, ())
    notes = (_NO_CHART,) if wants_chart and not best_play else ()
    is_same_round = not numbers_in(position.hand) and not position.forced_draws
    passes = Passes(position, best=best_play if is_same_round else None)
    rows, everything = points.stay_at_rows(passes)
    best = best_of(rows[min(position.score, len(rows) - 1) :])
    risks = bust_chance_rows(passes)
    by_numbers, by_chance, by_both = _tables(passes, everything, int(best.threshold))
    answer = Thresholds(
        position=position,
        method=method_of(position, passes.round, _SEARCHED, *notes),
        optimal=passes.optimal,
        stay_at=rows,
        best_stay_at=best,
        bust_chance=risks,
        best_bust_chance=best_of(risks),
        by_numbers=by_numbers,
        by_second_chance=by_chance,
        by_numbers_and_second_chance=by_both,
        break_even=break_even(position, fractions=fractions),
        chart=chart,
    )
    return in_fractions(answer, passes) if fractions else answer


def _fits(position: Position) -> bool:
    round_ = Round(position, decide_first=True)
    work = _PASSES * round_.work
    if round_.first.can_run_out:
        seeing = Round(position, decide_first=True, visible_blanks=True)
        work += _RISK_PASSES * seeing.work
        if not budget.fits(seeing, passes=1):
            return False
    return work <= _MOST_WORK and budget.fits(round_, passes=1, per_decision=True)


def _tables(
    passes: Passes, everything: GainsByPoints, start: int
) -> tuple[ThresholdTable, ThresholdTable, ThresholdTable]:
    """By numbers held, by Second Chance held, and by both. Each starts from a simpler rule."""
    trials = _THOROUGH_TRIALS if passes.is_small else _TRIALS
    tuned = partial(
        best_table, passes, most_trials=trials, proposals=partial(points.proposals, passes)
    )
    by_numbers = tuned(points.cases(everything, start, numbers=True, second_chance=False))
    by_chance = tuned(points.cases(everything, start, numbers=False, second_chance=True))
    simpler = by_numbers if is_better(by_numbers.value, by_chance.value) else by_chance
    both = tuple(
        replace(case, stay_at=limit.stay_at)
        for case in points.cases(everything, start, numbers=True, second_chance=True)
        for limit in simpler.limits
        if limit.numbers in (None, case.numbers)
        if limit.second_chance in (None, case.second_chance)
    )
    return by_numbers, by_chance, tuned(both)


_SIMPLE_RULES_ONLY = (
    "Every rule was tried on the same rounds, and the best on those is named. The tables of "
    "thresholds, the break-even and the chart need an exact solve, and are left out."
)


class _Sampled(RuleEvaluator):
    def __init__(self, position: Position) -> None:
        self.rounds, self._objective = SampledRounds(position), position.objective
        self.odds = analyze(position)
        self.optimal = self.odds.best

    def worth(self, strategy: Rules) -> Worth:
        outcomes = self.rounds.play(strategy)
        return Worth(self.rounds.value(outcomes, self._objective), outcomes.expected_score)


def _sampled(position: Position) -> Thresholds[Position]:
    """Estimates for the rules on points and on the bust chance."""
    game = _Sampled(position)
    method = sampled_method(game.odds, _SIMPLE_RULES_ONLY)
    return _simple_rules(position, method, game, game.rounds.most_points)


def _simple_rules(
    position: Position, method: Method, game: RuleEvaluator, most_points: int
) -> Thresholds[Position]:
    rows, risks = rate_thresholds(game, "points", range(most_points + 2)), rate_bust_chances(game)
    best = best_of(rows[min(position.score, len(rows) - 1) :])
    return Thresholds(position, method, game.optimal, rows, best, risks, best_of(risks))
