"""Thresholds on the chance to bust.

Such a rule sees how many cards are left, so each threshold needs a pass of its own, over every
count of cards handed on. But it cannot tell one modifier from another, nor from a card handed on.
Pooled as one kind, they make a far smaller round, whose hands are worth the mean over which of the
pooled cards were drawn.
"""

from collections.abc import Sequence
from itertools import product
from math import comb, prod

import numpy as np

from odds.cards import Cards
from odds.flip7.rules.cards import FLIP_THREE, FREEZE, MODIFIERS, X2
from odds.flip7.rules.scoring import numbers_in, plus_total, points
from odds.flip7.solver.backward import backward
from odds.flip7.solver.pile_pass import NO_FLOATS, NO_TIES, ForcedDraws, PilePass
from odds.flip7.solver.round import utility_of
from odds.flip7.strategies.decisions import Decisions
from odds.flip7.strategies.simple.passes import Passes
from odds.kernels.compiled import Bytes, Floats
from odds.kernels.memory import borrowed
from odds.kernels.simd import WIDTH
from odds.method import tidy
from odds.stopping.objective import ExpectedScore, Objective, ScaledUtility
from odds.stopping.results import Threshold
from odds.stopping.search import RuleEvaluator, Worth, rate_bust_chances
from odds.stopping.strategy import Rules

_POOL = MODIFIERS[0]
_FEATURE = "bust_next_card"


def bust_chance_rows(passes: Passes) -> tuple[Threshold, ...]:
    """The rules that stay at a bust chance of p, in rising order of p."""
    if passes.round.first.can_run_out:  # Which cards were drawn then decides what is reshuffled.
        return rate_bust_chances(Passes(passes.position, sees_pile=True))
    return rate_bust_chances(_Pooled(passes))


class _PooledPass(PilePass):
    """A pass that has a rule in each lane."""

    lanes_mix = False

    def values(self, worths: Floats, bust: float, hits: Bytes) -> list[float]:
        """Each lane's value. `worths` is [Flip 7 or not][row][sum of the numbers added][lane]."""
        [state] = self.states.values()
        with borrowed(self.value_count) as arrays:
            work = self._pass(arrays, worths, hits, NO_FLOATS, 0)._replace(bust=bust)
            self._run(backward, work, NO_TIES, False)
            return [self._read(arrays, state, self.first, lane, 0) for lane in range(WIDTH)]


class _Pooled(RuleEvaluator):
    """The round with its harmless cards pooled. Only for rules on the bust chance."""

    def __init__(self, passes: Passes) -> None:
        position, pile = passes.position, passes.round.first.pile
        blanks = (FREEZE, FLIP_THREE) if position.actions == "give_away" else ()
        pool = Cards({card: pile[card] for card in (*MODIFIERS, *blanks)})
        self.optimal = passes.optimal
        forced = ForcedDraws(position.forced_draws, position.freeze_pending)
        pooled = pile - pool + {_POOL: pool.size}
        self._pooled = _PooledPass(
            position.hand, pooled, position.actions, [forced], flip7_bonus=position.rules.bonus
        )
        decisions = Decisions(self._pooled, {})
        alike = list(decisions.by_situation(frozenset({_FEATURE})))
        self._chances = np.empty((len(alike), *decisions.shape[1:]))
        self._situations = np.empty(len(decisions.situations), np.int64)
        for situation, (states, arrays) in enumerate(alike):
            self._chances[situation], self._situations[arrays] = states[_FEATURE], situation
        self._objectives = (position.objective, ExpectedScore())
        self._tables = {
            objective: self._mean_worths(position.hand, pool, utility_of(objective))
            for objective in set(self._objectives)
        }

    def worth(self, strategy: Rules) -> Worth:
        return self.worths([strategy])[0]

    def worths(self, strategies: Sequence[Rules]) -> list[Worth]:
        choices = [strategy.hits({_FEATURE: self._chances}) for strategy in strategies]
        # A higher threshold only adds hits, so as many hits are the same hits.
        counts = [int(np.count_nonzero(hits)) for hits in choices]
        distinct = list(dict(zip(counts, choices, strict=True)).items())
        known: dict[int, Worth] = {}
        for start in range(0, len(distinct), WIDTH):
            group, hits = dict(distinct[start : start + WIDTH]), np.zeros_like(choices[0], np.uint8)
            for lane, each in enumerate(group.values()):
                hits |= each.view(np.uint8) * np.uint8(1 << lane)
            values = {objective: self._values(objective, hits) for objective in self._tables}
            worths = map(Worth, *(values[objective] for objective in self._objectives))
            known.update(zip(group, worths, strict=False))
        return [known[count] for count in counts]

    def _values(self, objective: Objective, hits: Bytes) -> list[float]:
        utility, played = utility_of(objective), hits[self._situations]
        values = self._pooled.values(self._tables[objective], float(utility.floats[-1]), played)
        return [tidy(utility.value(value)) for value in values]

    def _mean_worths(self, hand: Cards, pool: Cards, utility: ScaledUtility) -> Floats:
        """Given how many pooled cards were drawn, every choice of that many is equally likely."""
        sums = sum(numbers_in(hand)) + np.arange(self._pooled.hands.scores().shape[2])
        blanks = pool[FREEZE] + pool[FLIP_THREE]
        earned = np.array([[0], [self._pooled.hands.flip7_bonus]])
        totals = np.zeros((pool.size + 1, 2, len(sums)))
        for counts in product(*(range(pool[card] + 1) for card in MODIFIERS)):
            drawn = hand + dict(zip(MODIFIERS, counts, strict=True))
            scores = points(sums, drawn[X2], plus_total(drawn), earned)
            banked = utility.floats[scores]
            ways = prod(map(comb, (pool[card] for card in MODIFIERS), counts))
            for more in range(blanks + 1):
                totals[sum(counts) + more] += ways * comb(blanks, more) * banked
        means = totals / np.array([[[comb(pool.size, size)]] for size in range(pool.size + 1)])
        return np.repeat(means.transpose(1, 0, 2)[..., None], WIDTH, axis=-1)
