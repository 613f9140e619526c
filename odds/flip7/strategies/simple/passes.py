"""The passes over one round that the search for thresholds is made of."""

from dataclasses import dataclass
from hashlib import sha256

import numpy as np

from odds.flip7.position import Position
from odds.flip7.rules.scoring import TOP_SCORE
from odds.flip7.solver.round import BackwardResult, ForwardResult, Policy, Round, utility_of
from odds.flip7.strategies.decisions import decisions_of, policy_of
from odds.kernels.compiled import Floats
from odds.lazy import lazy_property
from odds.method import tidy
from odds.stopping.objective import ExpectedScore, Objective, ScaledUtility
from odds.stopping.outcomes import value_of
from odds.stopping.search import RuleEvaluator, Worth
from odds.stopping.strategy import Rules
from odds.table.cards import FLIP7_NUMBERS

_SHAPE = (2, FLIP7_NUMBERS, TOP_SCORE + 1)
_SMALL_BELOW = 500_000  # States.


@dataclass(frozen=True)
class GainsByPoints:
    """Sums over decisions, by [Second Chance held][numbers held][points].

    `gains` is the sum of visits times (hit less stay), in the objective's unit.
    """

    gains: Floats
    visits: Floats


class Passes(RuleEvaluator):
    """A round under rules that do not look at the pile, or with `sees_pile`, under any.

    `best` is its best play, if that has been solved already.
    """

    def __init__(
        self, position: Position, *, sees_pile: bool = False, best: BackwardResult | None = None
    ) -> None:
        self.position, self.utility = position, utility_of(position.objective)
        self.round = Round(position, decide_first=True, visible_blanks=sees_pile)
        self.by_pile = decisions_of(self.round)
        self._sees_pile, self._best = sees_pile, best
        self.is_small = self.round.work < _SMALL_BELOW
        self._is_rough = position.objective == ExpectedScore() and not (
            self.is_small or sees_pile or self.round.first.can_run_out
        )
        self._keys: dict[Rules, bytes] = {}
        self._last: tuple[bytes, ForwardResult] | None = None
        self._worths: dict[bytes, Worth] = {}
        self._sums: dict[tuple[bytes, bytes, Objective | None], tuple[float, GainsByPoints]] = {}

    @lazy_property
    def best(self) -> BackwardResult:
        return self._best or self.round.backward(self.utility)

    @lazy_property
    def optimal(self) -> float:
        return tidy(self.utility.value(self.best.value))

    def policy(self, rules: Rules) -> Policy:
        return policy_of(self.by_pile, rules)

    def worth(self, strategy: Rules) -> Worth:
        if self._is_rough:  # The search wants this pass next.
            mean = tidy(self.rough_gains(strategy, strategy)[0])
            return Worth(mean, mean)
        if (key := self._key(strategy)) not in self._worths:
            outcomes = self._forward(strategy).outcomes
            value = value_of(outcomes, self.position.objective)
            self._worths[key] = Worth(value, outcomes.expected_score)
        return self._worths[key]

    def gains(
        self, before: Rules, afterwards: Rules, objective: Objective | None = None
    ) -> tuple[float, GainsByPoints]:
        """The value of `afterwards`, and its gain from a hit wherever `before` leads."""
        key = (self._key(before), self._key(afterwards), objective or self.position.objective)
        if key not in self._sums:
            visits, utility = self._forward(before).visits, utility_of(key[2])
            result = self.round.backward(utility, self.policy(afterwards), visits=visits)
            self._sums[key] = self._by_points(result, utility)
        return self._sums[key]

    def rough_gains(self, before: Rules, afterwards: Rules) -> tuple[float, GainsByPoints]:
        """The same value, but the gains may leave out rare play: they only guide a search."""
        if not self._is_rough:
            return self.gains(before, afterwards)
        if (key := (self._key(before), self._key(afterwards), None)) not in self._sums:
            self._last = None
            result = self.round.common_gains(self.utility, *map(self.policy, (before, afterwards)))
            self._sums[key] = self._by_points(result, self.utility)
        return self._sums[key]

    def _key(self, rules: Rules) -> bytes:
        """The same for all rules that choose alike."""
        if rules not in self._keys:
            self._keys[rules] = sha256(np.concatenate(self.policy(rules), axis=None).data).digest()
        return self._keys[rules]

    def _forward(self, rules: Rules) -> ForwardResult:
        """The last is kept: a search wants the visits of the table that it has just valued."""
        if self._last is None or self._last[0] != self._key(rules):
            self._last = None  # Its visits are large.
            reached = self.round.forward(self.policy(rules), visits=not self._sees_pile)
            self._last = self._key(rules), reached
        return self._last[1]

    def _by_points(
        self, result: BackwardResult, utility: ScaledUtility
    ) -> tuple[float, GainsByPoints]:
        sums = np.zeros((2, *_SHAPE))
        for decisions, gains in zip(self.by_pile, result.gains, strict=True):
            row, protected, layer, total, lane = np.nonzero(gains[..., 1, :])
            points = decisions.hands.scores()[0, row, total, lane]
            places = np.ravel_multi_index((protected, layer + decisions.numbers[0], points), _SHAPE)
            for kind, each in enumerate(sums):
                np.add.at(each.ravel(), places, gains[row, protected, layer, total, kind, lane])
        return utility.value(result.value), GainsByPoints(sums[0] * float(utility.unit), sums[1])
