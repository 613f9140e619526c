"""A deck and its context in, the weight of each fame out. Nothing here checks its input."""

from collections import Counter

import numpy as np

from odds.cards import Cards
from odds.fliptoons.context import Context
from odds.fliptoons.engine.plan import Plan
from odds.fliptoons.engine.run import Budget, exact_weights, sample, tickets
from odds.fliptoons.flip import Flip
from odds.fliptoons.readers import any_trader

MOST_MOVES = 3_000_000
SEED = 1

__all__ = ["MOST_MOVES", "SEED", "Budget", "exact_fames", "plan_for", "sampled_fames"]


def plan_for(
    deck: Cards,
    context: Context,
    flip: Flip | None = None,
    *,
    tagged: bool = False,
    by_kind: bool = False,
) -> Plan:
    """The engine's plan for the whole of `deck`, or for the rest of `flip`."""
    toons = context.toon_cards(deck) if any_trader(deck) else Cards()
    if flip is not None:
        deck, toons = flip.undrawn(deck), toons - Counter(flip.gained)
    return Plan(deck, toons, context, flip, tagged=tagged, by_kind=by_kind)


def exact_fames(
    deck: Cards,
    context: Context,
    budget: Budget | None = None,
    flip: Flip | None = None,
    *,
    refamed: tuple[str, int] | None = None,
) -> dict[int, int] | None:
    """Each fame's weight over all shuffles, or None if `budget` runs out. The work is deducted.

    >>> weights = exact_fames(Cards({"goat": 1, "bee": 3}), Context())
    >>> weights[7] // weights[4]
    3
    """
    weights = exact_weights(
        plan_for(deck, context, flip).refamed(refamed), budget or Budget(MOST_MOVES)
    )
    return None if weights is None else {fame: weights[0, fame] for _, fame in sorted(weights)}


def sampled_fames(
    deck: Cards,
    context: Context,
    trials: int,
    seed: int = SEED,
    flip: Flip | None = None,
    *,
    refamed: tuple[str, int] | None = None,
) -> dict[int, int]:
    """How often each fame comes up in `trials` random flips. `seed` is below 2**31."""
    _, fames = sample(
        plan_for(deck, context, flip, by_kind=True).refamed(refamed), tickets(seed, trials)
    )
    lowest = int(fames.min())
    counts = np.bincount(fames - lowest).tolist()
    return {fame: count for fame, count in enumerate(counts, lowest) if count}
