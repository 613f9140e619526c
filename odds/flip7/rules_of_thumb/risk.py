"""Thresholds on the chance to bust.

Such a rule sees how many cards are left, so each threshold needs a pass of its own, over every
count of cards handed on. But it cannot tell one modifier from another, nor from a card handed on.
Pooled as one kind, they make a far smaller round, whose hands are worth the mean over which of the
pooled cards were drawn.
"""

from fractions import Fraction
from itertools import product
from math import comb, prod

import numpy as np

from odds.cards import Cards
from odds.flip7.cards import FLIP7_BONUS, FLIP_THREE, FREEZE, MODIFIERS, X2
from odds.flip7.objective import ExpectedScore, Objective
from odds.flip7.position import Position
from odds.flip7.rules_of_thumb.passes import Passes
from odds.flip7.scoring import numbers_in, plus_total
from odds.flip7.solver.hands import Floats
from odds.flip7.solver.leg import NO_FLOATS, NO_TIES, Bits, Demand, Leg
from odds.flip7.solver.worths import Worths, worths_of
from odds.flip7.strategies.decisions import Decisions, packed
from odds.method import tidy
from odds.stopping.results import Threshold
from odds.stopping.search import Round, Worth, best_of, rate_thresholds
from odds.stopping.strategy import Rules

_COARSE_STEP = 5  # Percentage points. Near the best of these, every point is tried.
_POOL = MODIFIERS[0]


def bust_chance_rows(passes: Passes) -> tuple[Threshold, ...]:
    """The rules that stay at a bust chance of p, in rising order of p."""
    if passes.round.legs[0].can_run_out:  # Which cards were drawn then decides what is reshuffled.
        return rate_bust_chances(Passes(passes.position, sees_pile=True))
    return rate_bust_chances(_Pooled(passes))


def rate_bust_chances(game: Round) -> tuple[Threshold, ...]:
    """Coarse steps of p, and fine ones around the best of those."""

    def rate(percentages: range) -> tuple[Threshold, ...]:
        return rate_thresholds(game, "bust_next_card", (Fraction(at, 100) for at in percentages))

    rows = rate(range(_COARSE_STEP, 101, _COARSE_STEP))
    best = round(100 * best_of(rows).threshold)
    rows += rate(range(best - _COARSE_STEP + 1, best))
    rows += rate(range(best + 1, min(best + _COARSE_STEP, 101)))
    return tuple(sorted(rows, key=lambda row: row.threshold))


class _PooledLeg(Leg):
    """A leg whose table of worths is [Flip 7 or not][row][sum of the numbers added][lane], flat."""

    def __init__(self, position: Position, pile: Cards, demand: Demand) -> None:
        super().__init__(position.hand, pile, position.actions, [demand])
        self.sums = self._scores.shape[2]
        self._scores = np.arange(self._scores.size).reshape(self._scores.shape)


class _Pooled:
    """The round with its harmless cards pooled. Only for rules on the bust chance."""

    def __init__(self, passes: Passes) -> None:
        position, pile = passes.position, passes.round.legs[0].pile
        blanks = (FREEZE, FLIP_THREE) if position.actions == "give_away" else ()
        pool = Cards({card: pile[card] for card in (*MODIFIERS, *blanks)})
        self.optimal = passes.optimal
        self._demand = Demand(position.forced_draws, position.freeze_pending)
        self._leg = _PooledLeg(position, pile - pool + {_POOL: pool.size}, self._demand)
        self._views = list(Decisions(self._leg, {}).views(frozenset({"bust_next_card"})))
        self._objectives = (position.objective, ExpectedScore())
        self._tables = {
            objective: self._mean_worths(position.hand, pool, worths_of(objective))
            for objective in set(self._objectives)
        }
        self._known: dict[bytes, Worth] = {}

    def worth(self, strategy: Rules) -> Worth:
        hits = np.empty(self._leg.policy_shape, np.uint8)
        for view, slabs in self._views:
            hits[slabs] = packed(strategy.hits(view))
        if (key := hits.tobytes()) not in self._known:
            values = {objective: self._value(objective, hits) for objective in self._tables}
            self._known[key] = Worth(*(values[objective] for objective in self._objectives))
        return self._known[key]

    def _value(self, objective: Objective, hits: Bits) -> float:
        values = self._leg.backward(
            self._tables[objective],
            {},
            hits,
            chooses=False,
            ties=NO_TIES,
            advantages=NO_FLOATS,
            modulus=0,
        )
        return tidy(worths_of(objective).value(values.starts[self._demand]))

    def _mean_worths(self, hand: Cards, pool: Cards, worths: Worths) -> Floats:
        """Given how many pooled cards were drawn, every choice of that many is equally likely."""
        sums = sum(numbers_in(hand)) + np.arange(self._leg.sums)
        blanks = pool[FREEZE] + pool[FLIP_THREE]
        totals = np.zeros((pool.size + 1, 2, len(sums)))
        for counts in product(*(range(pool[card] + 1) for card in MODIFIERS)):
            drawn = hand + dict(zip(MODIFIERS, counts, strict=True))
            points = (sums << drawn[X2]) + plus_total(drawn)
            banked = worths.floats[np.stack([points, points + FLIP7_BONUS])]
            ways = prod(map(comb, (pool[card] for card in MODIFIERS), counts))
            for more in range(blanks + 1):
                totals[sum(counts) + more] += ways * comb(blanks, more) * banked
        means = totals / np.array([[[comb(pool.size, size)]] for size in range(pool.size + 1)])
        table: Floats = means[self._leg.hands.modifiers_added.sum(axis=-1)].transpose(2, 0, 3, 1)
        table[..., self._leg.hands.lattice.last_lane + 1 :] = 0  # The kernel adds unused lanes too.
        return table.ravel()
