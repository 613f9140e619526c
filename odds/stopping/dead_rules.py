"""Finding the rules of a strategy that can never fire."""

from collections.abc import Iterable

import numpy as np

from odds.stopping.features import Features, Mask
from odds.stopping.strategy import Between, Condition, Rule, Rules, both

_NOT_A_PERCENTAGE = "bust_next_card is a chance from 0 to 1, not a percentage"


def dead_rule_warnings(
    strategy: Rules, batches: Iterable[tuple[Features, Mask]]
) -> tuple[str, ...]:
    """Warn of each rule that decides no state, or whose bust chance is given as a percentage.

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
    warnings = []
    for index, rule in enumerate(strategy.rules):
        if index in silent:
            warnings.append(f"rules.{index} can never fire: {_cause(rule, index in shadowed)}")
        elif any(map(_has_percent_max, rule.conditions)):
            warnings.append(f"rules.{index} has a max that always holds: {_NOT_A_PERCENTAGE}")
    return tuple(warnings)


def _has_percent_max(condition: Condition) -> bool:
    if not isinstance(condition, Between) or condition.high is None:
        return False
    return condition.feature == "bust_next_card" and condition.high > 1


def _cause(rule: Rule, shadowed: bool) -> str:
    if shadowed:
        return "earlier rules take every decision that it matches"
    for condition in rule.conditions:
        if not isinstance(condition, Between) or condition.low is None:
            continue
        if condition.high is not None and condition.low > condition.high:
            return f"the min of {condition.feature} is above its max"
        if condition.feature == "bust_next_card" and condition.low > 1:
            return _NOT_A_PERCENTAGE
    return "no decision that can follow this position meets its conditions"
