"""Finding the rules of a strategy that can never fire."""

from collections.abc import Iterable

import numpy as np

from odds.stopping.features import Features, Mask
from odds.stopping.strategy import Between, Rule, Rules, both


def dead_rule_warnings(
    strategy: Rules, batches: Iterable[tuple[Features, Mask]]
) -> tuple[str, ...]:
    """Warn of each rule that decides no state.

    Each batch has states, and a mask of those that some play can reach. Batches are read only
    until every rule has fired, so a generator can put the cheap ones first.

    >>> from odds.stopping.strategy import stay_at
    >>> dead_rule_warnings(stay_at(25), [({"points": np.array([9, 30])}, np.array([True, False]))])
    ('rules.0 can never fire: no decision that can follow this position meets its conditions',)
    """
    silent = set(range(len(strategy.rules)))
    shadowed = set()
    remaining = iter(batches)
    while silent and (batch := next(remaining, None)):
        states, reachable = batch
        for index, (matches, fires) in enumerate(strategy.firings(states)):
            if index not in silent:
                continue
            if np.any(both(fires, reachable)):
                silent.remove(index)
            elif np.any(both(matches, reachable)):
                shadowed.add(index)
    return tuple(
        f"rules.{index} can never fire: {_cause(strategy.rules[index], index in shadowed)}"
        for index in sorted(silent)
    )


def _cause(rule: Rule, shadowed: bool) -> str:
    if shadowed:
        return "earlier rules take every decision that it matches"
    for condition in rule.conditions:
        if not isinstance(condition, Between) or condition.low is None:
            continue
        if condition.high is not None and condition.low > condition.high:
            return f"the min of {condition.feature} is above its max"
        if condition.feature == "bust_next_card" and condition.low > 1:
            return "bust_next_card is a chance from 0 to 1, not a percentage"
    return "no decision that can follow this position meets its conditions"
