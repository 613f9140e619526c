"""Thresholds on points: one for the whole round, or one for each kind of hand.

Points never fall during a round. So below N, "stay at N" visits just what "always hit" does, and
its value is that of always staying, plus what each of those hits gains over a stay.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from odds.flip7.strategies.simple.passes import GainsByPoints, Passes
from odds.kernels.compiled import Floats
from odds.method import tidy
from odds.stopping.objective import ExpectedScore
from odds.stopping.precision import is_extreme
from odds.stopping.results import Limit, Threshold
from odds.stopping.search import Limits, Worth, limit_rules, threshold_row, with_limit
from odds.stopping.strategy import ALWAYS_HIT, ALWAYS_STAY, stay_at

_ROUNDING = 1e-13
_CANCELLED = 1000
_LOOK_PAST = 2  # Points. With x2, every score is even.


def stay_at_rows(passes: Passes) -> tuple[tuple[Threshold, ...], GainsByPoints]:
    """Every "stay at N", up to the N that never stays; and the gains of always hitting."""
    base, sums = passes.gains(ALWAYS_HIT, ALWAYS_STAY)
    values = scores = base + _below(sums.gains.sum(axis=(0, 1)))
    if not isinstance(passes.position.objective, ExpectedScore):
        base, in_points = passes.gains(ALWAYS_HIT, ALWAYS_STAY, ExpectedScore())
        scores = base + _below(in_points.gains.sum(axis=(0, 1)))
    most_points = int(np.flatnonzero(sums.visits.sum(axis=(0, 1))).max(initial=-1))
    worths = [Worth(tidy(values[at]), tidy(scores[at])) for at in range(most_points + 2)]
    if is_extreme(passes.position.objective):
        # Play that passes through a huge worth gains it and loses it again, and the rest with it.
        sizes = abs(values[0]) + _below(abs(sums.gains).sum(axis=(0, 1)))
        for at in np.flatnonzero((sizes > _CANCELLED * abs(values))[: len(worths)]).tolist():
            worths[at] = passes.worth(stay_at(at))
    return tuple(threshold_row(*each, passes.optimal) for each in enumerate(worths)), sums


def _below(by_points: Floats) -> Floats:
    """For each N, the sum over points below N."""
    return np.concatenate([[0.0], np.cumsum(by_points)])


def cases(everything: GainsByPoints, start: int, *, numbers: bool, second_chance: bool) -> Limits:
    """The kinds of hand that can arise, each with the threshold `start`."""
    kinds = {
        (count if numbers else None, bool(protected) if second_chance else None): None
        for count, protected in np.argwhere(everything.visits.sum(axis=2).T).tolist()
    }
    return tuple(Limit(count, protected, start) for count, protected in kinds)


def proposals(passes: Passes, limits: Limits) -> Iterator[Limits]:
    """Tables that may do better, the likeliest and cheapest first."""
    yield tuple(replace(each, stay_at=None) if each.second_chance else each for each in limits)
    yield from _guesses(passes, limits, limits)
    if limits and limits[0].second_chance is None:
        # A hit that gains or spends a Second Chance comes back to the same case and points, which
        # the visits of a table that stays there do not show.
        raised = (
            each if each.stay_at is None else replace(each, stay_at=each.stay_at + _LOOK_PAST)
            for each in limits
        )
        yield from _guesses(passes, limits, tuple(raised))
    for case, limit in enumerate(limits if passes.is_small else ()):
        hitting, staying = (limit_rules(with_limit(limits, case, at)) for at in (None, 0))
        _, sums = passes.gains(hitting, staying)
        yield with_limit(limits, case, _best_limit(passes, limit, sums).stay_at)


def _guesses(passes: Passes, limits: Limits, visiting: Limits) -> Iterator[Limits]:
    """The best limit for each case, as if a change left every state's visits as they are."""
    # A look past the limits is for the close calls, which rare play can tip.
    gains = passes.rough_gains if visiting == limits else passes.gains
    _, sums = gains(limit_rules(visiting), limit_rules(limits))
    guesses = tuple(_best_limit(passes, limit, sums) for limit in limits)
    yield guesses
    for case, guess in enumerate(guesses):
        yield with_limit(limits, case, guess.stay_at)


def _best_limit(passes: Passes, limit: Limit, sums: GainsByPoints) -> Limit:
    chosen = slice(None) if limit.second_chance is None else [int(limit.second_chance)]
    count = slice(None) if limit.numbers is None else [limit.numbers]
    gains, visits = (each[chosen][:, count].sum(axis=(0, 1)) for each in (sums.gains, sums.visits))
    if not visits.any():
        return limit
    totals = _below(gains)
    noise = _ROUNDING * float(passes.utility.unit) * visits.sum()
    best = int(np.argmax(totals >= totals.max() - noise))
    hits_on = totals[-1] >= totals.max() - noise and best > 0
    return replace(limit, stay_at=None if hits_on else best)
