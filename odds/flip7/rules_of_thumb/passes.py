"""The passes over one round that the search for thresholds is made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

import numpy as np

from odds.flip7.analysis import float_outcomes
from odds.flip7.cards import FLIP7_NUMBERS
from odds.flip7.objective import Objective
from odds.flip7.position import Position
from odds.flip7.solver.hands import TOP_SCORE, Floats, Ints
from odds.flip7.solver.round import Policy, Round, Solution, Spread
from odds.flip7.solver.worths import Worths, worths_of
from odds.flip7.strategies.decisions import decisions_of, policy_of
from odds.flip7.strategies.kernels import sum_gains
from odds.flip7.strategies.play import value_of
from odds.lazy import lazy_property
from odds.method import tidy
from odds.stopping.search import Worth
from odds.stopping.strategy import Rules

TALLY_SHAPE = (2, FLIP7_NUMBERS, TOP_SCORE + 1)


@dataclass(frozen=True)
class Tally:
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
        self.position, self.worths = position, worths_of(position.objective)
        self.round = Round(position, decide_first=True, visible_blanks=sees_pile)
        self.legs = decisions_of(self.round)
        self._sees_pile = sees_pile
        self._last: tuple[bytes, Spread] | None = None
        self._worths: dict[bytes, Worth] = {}
        self._tallies: dict[tuple[bytes, bytes, Objective], tuple[float, Tally]] = {}

    @lazy_property
    def best(self) -> Solution:
        return self.round.backward(self.worths)

    @property
    def optimal(self) -> float:
        return tidy(self.worths.value(self.best.value))

    def policy(self, rules: Rules) -> Policy:
        return policy_of(self.legs, rules)

    def worth(self, strategy: Rules) -> Worth:
        policy = self.policy(strategy)
        if (key := _digest(policy)) not in self._worths:
            outcomes = float_outcomes(self._spread(policy, key))
            value = value_of(outcomes, self.position.objective)
            self._worths[key] = Worth(value, outcomes.expected_score)
        return self._worths[key]

    def tally(
        self, before: Rules, afterwards: Rules, objective: Objective | None = None
    ) -> tuple[float, Tally]:
        """The value of `afterwards`, and its gain from a hit wherever `before` leads."""
        leading, following = self.policy(before), self.policy(afterwards)
        key = (_digest(leading), _digest(following), objective or self.position.objective)
        if key not in self._tallies:
            visits = self._spread(leading, key[0]).visits
            self._tallies[key] = self._tally(visits, following, worths_of(key[2]))
        return self._tallies[key]

    def _spread(self, policy: Policy, key: bytes) -> Spread:
        """The last is kept: a search wants the visits of the table that it has just valued."""
        if self._last is None or self._last[0] != key:
            self._last = None  # Its visits are large.
            self._last = key, self.round.forward(policy, visits=not self._sees_pile)
        return self._last[1]

    def _tally(
        self, visits: Sequence[Floats], policy: Policy, worths: Worths
    ) -> tuple[float, Tally]:
        solution = self.round.backward(worths, policy, advantages=True)
        gains, met = np.zeros((2, 2, TALLY_SHAPE[1] * TALLY_SHAPE[2]))
        legs = zip(self.legs, self._bins, visits, solution.advantages, strict=True)
        for decisions, bins, seen, advantages in legs:
            for slab, sight in enumerate(decisions.sights):
                first = int(not decisions.leg.hand and not sight.held)  # No choice with no cards.
                gaps, flows = advantages[slab].ravel()[first:], seen[slab].ravel()[first:]
                sum_gains(gaps, flows, bins[first:], gains[int(sight.held)], met[int(sight.held)])
        tally = Tally(gains.reshape(TALLY_SHAPE) * float(worths.unit), met.reshape(TALLY_SHAPE))
        return worths.value(solution.value), tally

    @lazy_property
    def _bins(self) -> list[Ints]:
        """For each leg, [row][set][lane], flat: a place in a tally's [numbers held][points]."""
        bins = (leg.points + leg.numbers * TALLY_SHAPE[2] for leg in self.legs)
        return [np.moveaxis(each, 0, -1).astype(np.int64).ravel() for each in bins]
