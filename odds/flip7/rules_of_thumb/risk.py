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
from odds.flip7.position import Position
from odds.flip7.rules.cards import FLIP_THREE, FREEZE, MODIFIERS, X2
from odds.flip7.rules.scoring import numbers_in, plus_total, points
from odds.flip7.rules_of_thumb.passes import Passes
from odds.flip7.solver.pile_pass import NO_FLOATS, NO_TIES, ForcedDraws, PilePass
from odds.flip7.solver.round import utility_of
from odds.flip7.strategies.decisions import Decisions, packed
from odds.kernels.compiled import Bytes, Floats
from odds.method import tidy
from odds.stopping.objective import ExpectedScore, Objective, ScaledUtility
from odds.stopping.results import Threshold
from odds.stopping.search import Round, Worth, best_of, rate_thresholds
from odds.stopping.strategy import Rules

_COARSE_STEP = 5  # Percentage points. Near the best of these, every point is tried.
_POOL = MODIFIERS[0]


def bust_chance_rows(passes: Passes) -> tuple[Threshold, ...]:
    """The rules that stay at a bust chance of p, in rising order of p."""
    if passes.round.first.can_run_out:  # Which cards were drawn then decides what is reshuffled.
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


class _PooledPass(PilePass):
    """Its table of worths is [Flip 7 or not][row][sum of the numbers added][lane], flat."""

    def __init__(self, position: Position, pile: Cards, forced: ForcedDraws) -> None:
        super().__init__(position.hand, pile, position.actions, [forced])
        self.sums = self._scores.shape[2]
        self._scores = np.arange(self._scores.size).reshape(self._scores.shape)


class _Pooled:
    """The round with its harmless cards pooled. Only for rules on the bust chance."""

    def __init__(self, passes: Passes) -> None:
        position, pile = passes.position, passes.round.first.pile
        blanks = (FREEZE, FLIP_THREE) if position.actions == "give_away" else ()
        pool = Cards({card: pile[card] for card in (*MODIFIERS, *blanks)})
        self.optimal = passes.optimal
        self._forced = ForcedDraws(position.forced_draws, position.freeze_pending)
        self._pooled = _PooledPass(position, pile - pool + {_POOL: pool.size}, self._forced)
        self._alike = list(Decisions(self._pooled, {}).by_situation(frozenset({"bust_next_card"})))
        self._objectives = (position.objective, ExpectedScore())
        self._tables = {
            objective: self._mean_worths(position.hand, pool, utility_of(objective))
            for objective in set(self._objectives)
        }
        self._known: dict[bytes, Worth] = {}

    def worth(self, strategy: Rules) -> Worth:
        hits = np.empty(self._pooled.policy_shape, np.uint8)
        for states, arrays in self._alike:
            hits[arrays] = packed(strategy.hits(states))
        if (key := hits.tobytes()) not in self._known:
            values = {objective: self._value(objective, hits) for objective in self._tables}
            self._known[key] = Worth(*(values[objective] for objective in self._objectives))
        return self._known[key]

    def _value(self, objective: Objective, hits: Bytes) -> float:
        values = self._pooled.backward(
            self._tables[objective],
            {},
            hits,
            chooses=False,
            ties=NO_TIES,
            advantages=NO_FLOATS,
            modulus=0,
        )
        return tidy(utility_of(objective).value(values.starts[self._forced]))

    def _mean_worths(self, hand: Cards, pool: Cards, utility: ScaledUtility) -> Floats:
        """Given how many pooled cards were drawn, every choice of that many is equally likely."""
        sums = sum(numbers_in(hand)) + np.arange(self._pooled.sums)
        blanks = pool[FREEZE] + pool[FLIP_THREE]
        totals = np.zeros((pool.size + 1, 2, len(sums)))
        for counts in product(*(range(pool[card] + 1) for card in MODIFIERS)):
            drawn = hand + dict(zip(MODIFIERS, counts, strict=True))
            scores = points(sums, drawn[X2], plus_total(drawn), np.array([[False], [True]]))
            banked = utility.floats[scores]
            ways = prod(map(comb, (pool[card] for card in MODIFIERS), counts))
            for more in range(blanks + 1):
                totals[sum(counts) + more] += ways * comb(blanks, more) * banked
        means = totals / np.array([[[comb(pool.size, size)]] for size in range(pool.size + 1)])
        hands = self._pooled.hands
        table: Floats = means[hands.modifiers_added.sum(axis=-1)].transpose(2, 0, 3, 1)
        table[..., hands.lattice.last_lane + 1 :] = 0  # The kernel adds unused lanes too.
        return table.ravel()
