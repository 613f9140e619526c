"""A deck and its context in, the weight of each fame total out. Nothing here checks its input."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import hypot
from typing import TypeAlias

import numpy as np

from odds.cards import Cards
from odds.errors import OverBudget
from odds.fliptoons.rules.cards import any_trader
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.flip import Flip
from odds.fliptoons.solver.layout import Words
from odds.fliptoons.solver.plan import Plan
from odds.fliptoons.solver.run import Budget, exact_weights, sample, shuffle_seeds
from odds.method import Estimate

MOST_MOVES = 3_000_000
MOVES_A_COUNT = 1000  # What a call of the solver costs before its first move.
SEED = 1

Amount: TypeAlias = Fraction | Estimate


@dataclass(frozen=True, slots=True)
class FameCounts:
    """The weight of each fame total: exact, or a sample's counts."""

    weights: dict[int, int]
    exact: bool

    @classmethod
    def of_sample(cls, totals: Words) -> "FameCounts":
        lowest = int(totals.min())
        counts = enumerate(np.bincount(totals - lowest).tolist(), lowest)
        return cls({fame: count for fame, count in counts if count}, exact=False)

    def chance(self, weight: int) -> Amount:
        total = sum(self.weights.values())
        return Fraction(weight, total) if self.exact else Estimate.of_chance(weight, total)

    def at_least(self, target: int) -> Amount:
        return self.chance(sum(weight for fame, weight in self.weights.items() if fame >= target))

    def mean(self) -> Amount:
        total = sum(fame * weight for fame, weight in self.weights.items())
        if self.exact:
            return Fraction(total, sum(self.weights.values()))
        squares = sum(fame * fame * weight for fame, weight in self.weights.items())
        return Estimate.of_mean(total, squares, sum(self.weights.values()))


def plan_for(
    deck: Cards, context: Context, flip: Flip | None = None, *, by_kind: bool = False
) -> Plan:
    """The solver's plan for the whole of `deck`, or for the rest of `flip`."""
    toons = context.toon_cards(deck) if any_trader(deck) else Cards()
    if flip is not None:
        deck, toons = flip.undrawn(deck), toons - Counter(flip.gained)
    return Plan(deck, toons, context, flip, by_kind=by_kind)


def exact_counts(
    deck: Cards,
    context: Context,
    budget: Budget | None = None,
    flip: Flip | None = None,
    *,
    stand_in: tuple[str, int] | None = None,
) -> FameCounts | None:
    """Each fame's weight over all shuffles, or None if `budget` runs out. The work is deducted.

    >>> exact_counts(Cards({"goat": 1, "bee": 3}), Context()).at_least(7)
    Fraction(3, 4)
    """
    plan = plan_for(deck, context, flip).with_stand_in(stand_in)
    weights = exact_weights(plan, budget or Budget(MOST_MOVES))
    if weights is None:
        return None
    return FameCounts({fame: weights[0, fame] for _, fame in sorted(weights)}, exact=True)


def sampled_counts(
    deck: Cards,
    context: Context,
    trials: int,
    seed: int = SEED,
    flip: Flip | None = None,
    *,
    stand_in: tuple[str, int] | None = None,
) -> FameCounts:
    """How often each fame comes up in `trials` random flips. `seed` is below 2**31."""
    plan = plan_for(deck, context, flip, by_kind=True).with_stand_in(stand_in)
    return FameCounts.of_sample(sample(plan, shuffle_seeds(seed, trials))[1])


def too_many_flips() -> OverBudget:
    """The refusal of an exact answer about several decks."""
    return OverBudget("exact", "these decks have too many different flips to count them all")


def difference(first: Amount, second: Amount) -> Amount:
    """Samples are independent, so their margins add in quadrature."""
    if isinstance(first, Fraction) and isinstance(second, Fraction):
        return first - second
    value = float(first) - float(second)
    margin = hypot(*(m.high - m.value for m in (first, second) if isinstance(m, Estimate)))
    return Estimate(value, value - margin, value + margin)
