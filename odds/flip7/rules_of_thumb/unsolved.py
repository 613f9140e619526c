"""Thresholds without the solver: for a finished hand, and for a position past the work budget."""

from odds.flip7.analysis import analyze
from odds.flip7.position import Position
from odds.flip7.rules_of_thumb.risk import rate_bust_chances
from odds.flip7.scoring import score
from odds.flip7.strategies.deals import Deals, sampled_method
from odds.flip7.strategies.play import finished_outcomes, value_of
from odds.method import Method
from odds.stopping.results import Thresholds
from odds.stopping.search import Round, Worth, best_of, rate_thresholds
from odds.stopping.strategy import Rules

_SIMPLE_RULES_ONLY = (
    "Every rule was tried on the same rounds, and the best on those is named. The tables of "
    "thresholds, the break-even and the chart need an exact solve, and are left out."
)


class _Finished:
    def __init__(self, position: Position, fractions: bool) -> None:
        self._outcomes = finished_outcomes(position, fractions=fractions)
        self.optimal = value_of(self._outcomes, position.objective)

    def worth(self, strategy: Rules) -> Worth:
        return Worth(self.optimal, self._outcomes.expected_score)


class _Sampled:
    def __init__(self, position: Position) -> None:
        self.deals, self._objective = Deals(position), position.objective
        self.odds = analyze(position)
        self.optimal = self.odds.best

    def worth(self, strategy: Rules) -> Worth:
        outcomes = self.deals.play(strategy)
        return Worth(self.deals.value(outcomes, self._objective), outcomes.expected_score)


def finished_thresholds(position: Position, *, fractions: bool) -> Thresholds[Position]:
    """No choice is left, so every rule banks the hand."""
    return _simple_rules(position, Method("exact"), _Finished(position, fractions), -1)


def sampled_thresholds(position: Position) -> Thresholds[Position]:
    """Estimates for the rules on points and on the bust chance."""
    game = _Sampled(position)
    method = sampled_method(game.odds, _SIMPLE_RULES_ONLY)
    return _simple_rules(position, method, game, game.deals.most_points)


def _simple_rules(
    position: Position, method: Method, game: Round, most_points: int
) -> Thresholds[Position]:
    rows, risks = rate_thresholds(game, "points", range(most_points + 2)), rate_bust_chances(game)
    best = best_of(rows[min(score(position.hand), len(rows) - 1) :])
    return Thresholds(position, method, game.optimal, rows, best, risks, best_of(risks))
