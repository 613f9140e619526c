"""The simple stopping rules for one position, each beside best play."""

from collections.abc import Iterable, Sequence

import numpy as np

from odds.cards import CardsLike
from odds.kernels.cores import shared_map
from odds.lazy import lazy_property
from odds.method import Value, noting
from odds.reading.inputs import as_position, switch, wants_fractions
from odds.stopping.outcomes import FinishedRound, value_of
from odds.stopping.precision import is_extreme, solved_in_floats
from odds.stopping.results import Limit, Thresholds
from odds.stopping.search import (
    RuleEvaluator,
    Worth,
    best_of,
    best_table,
    rate_bust_chances,
    rate_thresholds,
)
from odds.stopping.strategy import Rules
from odds.vengeance import budget
from odds.vengeance.assumptions import BEST_DISCARDS, method_for, reading_the_pile, standing_method
from odds.vengeance.position import Position
from odds.vengeance.solver.plan import START, Plan, best_plan, seeing_plan
from odds.vengeance.solver.pooling import PooledRestarts
from odds.vengeance.strategies.policy import StrategyRound
from odds.vengeance.strategies.simple.chart import chart_rows
from odds.vengeance.strategies.verification import finished_outcomes

_PASSES = 120  # About how many rules one answer tries.
_FEWEST_TRIALS, _MOST_TRIALS = 10, 80
_SHARED_FROM = 300_000  # Work.

_SEARCHED = "The thresholds by numbers held are the best that a search found, with no proof."


class _Rater(RuleEvaluator):
    """Values rules in one round, once for each distinct way of playing."""

    def __init__(self, plan: Plan, fractions: bool) -> None:
        self.round = StrategyRound(plan)
        self.fractions = fractions and budget.fractions_fit(self.round, passes=_PASSES, exact=False)
        needs_every_digit = self.fractions or is_extreme(plan.position.objective)
        self._pool = None if needs_every_digit else PooledRestarts.of(plan)
        self._known: dict[bytes, Worth] = {}

    @lazy_property
    def optimal(self) -> Value:
        return self.round.values([self.round.plan.start_node], self.fractions)[0]

    def worths(self, strategies: Sequence[Rules]) -> list[Worth]:
        return shared_map(self.worth, strategies, is_large=self.round.plan.work >= _SHARED_FROM)

    def worth(self, strategy: Rules) -> Worth:
        policy = self.round.policy_of(strategy)
        key = b"".join(choices.hits.tobytes() for choices in policy[:2])
        if key not in self._known:
            if self._pool:
                outcomes = self.round.pooled_outcomes(policy, self._pool)
            else:
                outcomes = self.round.outcomes(policy, START, self.fractions)
            value = value_of(outcomes, self.round.plan.position.objective)
            self._known[key] = Worth(value, outcomes.expected_score)
        return self._known[key]

    def seen(self, feature: str) -> list[float]:
        """The values that `feature` takes in the decisions that can come up, in rising order."""
        parts = [
            np.broadcast_to(decisions[feature], reachable.shape)[reachable]
            for decisions, reachable in self.round.reachable()
        ]
        return list(np.unique(np.concatenate(parts)).tolist())


def thresholds(
    position: Position | CardsLike | None = None,
    *,
    include: Iterable[str] = (),
    chart: bool = True,
    exact: bool = False,
) -> Thresholds[Position]:
    """Value the simple stopping rules from `position`, by default no cards, and chart best play.

    `include` takes `fractions`. With `exact`, a pile that would have to be simplified is an
    `OddsError`. This game has no bonus cards, so `break_even` is None.

    >>> thresholds(Position("3 7 10"), chart=False).best_stay_at.threshold
    28
    """
    position = as_position(position, Position)
    fractions = wants_fractions(include)
    chart, exact = switch(chart, "chart"), switch(exact, "exact")
    if not position.can_hit:
        return _finished(position, fractions)
    return solved_in_floats(_solved(position, chart, exact, fractions))


def _solved(position: Position, chart: bool, exact: bool, fractions: bool) -> Thresholds[Position]:
    plan = best_plan(position, budget.ONE_ANSWER, exact=exact)
    rater = seeing = _Rater(plan, fractions)
    seen = seeing_plan(plan, budget.ONE_ANSWER, exact=exact)
    if seen.main is not plan.main:
        seeing = _Rater(seen, fractions)

    points = [0, *map(int, rater.seen("points"))]
    on_points = rate_thresholds(rater, "points", range(min(points), max(points) + 2))
    best = best_of(on_points)
    on_risk = rate_bust_chances(seeing, lowest=0)
    start = tuple(Limit(int(count), None, int(best.threshold)) for count in rater.seen("numbers"))
    trials = min(max(budget.MOST_WORK // 8 // plan.work, _FEWEST_TRIALS), _MOST_TRIALS)
    lacks_fractions = fractions and not (rater.fractions and seeing.fractions)
    method = method_for(plan, lacks_fractions=lacks_fractions)
    notes = (_SEARCHED, BEST_DISCARDS) if rater.round.has_discards else (_SEARCHED,)
    return Thresholds(
        position=position,
        method=reading_the_pile(noting(method, *notes), seen),
        optimal=rater.optimal,
        stay_at=on_points,
        best_stay_at=best,
        bust_chance=on_risk,
        best_bust_chance=best_of(on_risk),
        by_numbers=best_table(rater, start, most_trials=trials),
        chart=tuple(chart_rows(rater.round)) if chart else (),
    )


def _finished(position: Position, fractions: bool) -> Thresholds[Position]:
    hand = FinishedRound(finished_outcomes(position, fractions), position.objective)
    method = standing_method(position)
    rows, risks = rate_thresholds(hand, "points", [0]), rate_bust_chances(hand, lowest=0)
    return Thresholds(position, method, hand.optimal, rows, best_of(rows), risks, best_of(risks))
