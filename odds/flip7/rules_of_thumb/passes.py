"""The passes over one round that the search for thresholds is made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

import numpy as np

from odds.flip7.analysis import float_outcomes
from odds.flip7.position import Position
from odds.flip7.rules.cards import FLIP7_NUMBERS
from odds.flip7.rules.scoring import TOP_SCORE
from odds.flip7.solver.round import BackwardResult, ForwardResult, Policy, Round, utility_of
from odds.flip7.strategies.decisions import decisions_of, policy_of
from odds.flip7.strategies.sums import sum_gains
from odds.kernels.compiled import Floats, Ints
from odds.lazy import lazy_property
from odds.method import tidy
from odds.stopping.objective import Objective, ScaledUtility
from odds.stopping.outcomes import value_of
from odds.stopping.search import Worth
from odds.stopping.strategy import Rules

_SHAPE = (2, FLIP7_NUMBERS, TOP_SCORE + 1)


@dataclass(frozen=True)
class GainsByPoints:
    """Sums over decisions, by [Second Chance held][numbers held][points].

    `gains` is the sum of visits times (hit less stay), in the objective's unit.
    """

    gains: Floats
    visits: Floats


def _digest(policy: Policy) -> bytes:
    return sha256(b"".join(hits.tobytes() for hits in policy)).digest()


class Passes:
    """A round under rules that do not look at the pile, or with `sees_pile`, under any."""

    def __init__(self, position: Position, *, sees_pile: bool = False) -> None:
        self.position, self.utility = position, utility_of(position.objective)
        self.round = Round(position, decide_first=True, visible_blanks=sees_pile)
        self.by_pile = decisions_of(self.round)
        self._sees_pile = sees_pile
        self._last: tuple[bytes, ForwardResult] | None = None
        self._worths: dict[bytes, Worth] = {}
        self._sums: dict[tuple[bytes, bytes, Objective], tuple[float, GainsByPoints]] = {}

    @lazy_property
    def best(self) -> BackwardResult:
        return self.round.backward(self.utility)

    @property
    def optimal(self) -> float:
        return tidy(self.utility.value(self.best.value))

    def policy(self, rules: Rules) -> Policy:
        return policy_of(self.by_pile, rules)

    def worth(self, strategy: Rules) -> Worth:
        policy = self.policy(strategy)
        if (key := _digest(policy)) not in self._worths:
            outcomes = float_outcomes(self._forward(policy, key))
            value = value_of(outcomes, self.position.objective)
            self._worths[key] = Worth(value, outcomes.expected_score)
        return self._worths[key]

    def gains(
        self, before: Rules, afterwards: Rules, objective: Objective | None = None
    ) -> tuple[float, GainsByPoints]:
        """The value of `afterwards`, and its gain from a hit wherever `before` leads."""
        leading, following = self.policy(before), self.policy(afterwards)
        key = (_digest(leading), _digest(following), objective or self.position.objective)
        if key not in self._sums:
            visits = self._forward(leading, key[0]).visits
            self._sums[key] = self._sum_gains(visits, following, utility_of(key[2]))
        return self._sums[key]

    def _forward(self, policy: Policy, key: bytes) -> ForwardResult:
        """The last is kept: a search wants the visits of the table that it has just valued."""
        if self._last is None or self._last[0] != key:
            self._last = None  # Its visits are large.
            self._last = key, self.round.forward(policy, visits=not self._sees_pile)
        return self._last[1]

    def _sum_gains(
        self, visits: Sequence[Floats], policy: Policy, utility: ScaledUtility
    ) -> tuple[float, GainsByPoints]:
        result = self.round.backward(utility, policy, advantages=True)
        gains, met = np.zeros((2, 2, _SHAPE[1] * _SHAPE[2]))
        parts = zip(self.by_pile, self._bins, visits, result.advantages, strict=True)
        for decisions, bins, seen, advantages in parts:
            for array, (held, *_) in enumerate(decisions.situations):
                first = int(not decisions.hand and not held)  # No choice with no cards.
                gaps, flows = advantages[array].ravel()[first:], seen[array].ravel()[first:]
                sum_gains(gaps, flows, bins[first:], gains[int(held)], met[int(held)])
        sums = GainsByPoints(gains.reshape(_SHAPE) * float(utility.unit), met.reshape(_SHAPE))
        return utility.value(result.value), sums

    @lazy_property
    def _bins(self) -> list[Ints]:
        """For each pile pass, [row][set][lane], flat: a place in [numbers held][points]."""
        bins = (each.points + each.numbers * _SHAPE[2] for each in self.by_pile)
        return [np.moveaxis(each, 0, -1).astype(np.int64).ravel() for each in bins]
