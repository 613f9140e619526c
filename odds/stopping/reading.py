"""Reading a strategy from JSON-like data, and warning of its rules that can never fire."""

import binascii
from base64 import b64decode
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

import numpy as np

from odds.errors import OddsError, TooLarge, did_you_mean, quoted, within
from odds.reading.inputs import exact_chance, exact_number, one_of, switch
from odds.stopping.features import Features, Mask, Vocabulary
from odds.stopping.strategy import (
    CHOICES,
    Between,
    Bitmap,
    BuiltInRules,
    Condition,
    Flag,
    Holds,
    Optimal,
    Rule,
    Rules,
    Strategy,
    both,
    stay_at,
)

MOST_RULES = 200
MOST_CONDITIONS_WITH_PILE = 250  # Each is then tested on some forty times as many states.

_MOST_NUMBERS = 7
_FORMS = '{"rules": [...], "otherwise": "hit"}, {"stay_at": 25}, {"bitmap": "..."} or "optimal"'
_SHADOWED = "earlier rules take every decision that it matches"
_UNMET = "no decision that can follow this position meets its conditions"
_URL_SAFE = str.maketrans("-_", "+/", " \t\r\n=")


def read_strategy(data: object, vocabulary: Vocabulary, *, field: str = "strategy") -> Strategy:
    """Read rules, `{"stay_at": 25}`, `{"bitmap": "<base64>"}` or `"optimal"`."""
    if isinstance(data, Rules | Bitmap | Optimal):
        return data
    with within(field):
        if isinstance(data, str) and data.strip().casefold() == "optimal":
            return Optimal()
        if not isinstance(data, Mapping) or not data:
            raise OddsError("", f"must be {_FORMS}, not {quoted(data)}")
        _check_keys(data, ("rules", "otherwise", "stay_at", "bitmap"))
        if data.keys() == {"stay_at"}:
            return _read_stay_at(data["stay_at"])
        if data.keys() == {"bitmap"}:
            return _read_bitmap(data["bitmap"], vocabulary)
        if data.keys() <= {"rules", "otherwise"}:
            return _read_rules(data, vocabulary)
        raise OddsError("", f"mixes {' and '.join(data)}; give one of {_FORMS}")


def _check_keys(data: Mapping[object, object], known: Sequence[str]) -> None:
    for key in data:
        if key not in known:
            hint = did_you_mean(str(key), known) or f"; use {', '.join(known)}"
            raise OddsError("", f"{quoted(key)} is not known here{hint}")


def _required(data: Mapping[object, object], key: str, meaning: str) -> object:
    if key not in data:
        raise OddsError(key, f"is required: {meaning}")
    return data[key]


def _read_stay_at(limit: object) -> Rules:
    points = exact_number(limit, "stay_at")
    if 0 < points < 1:
        detail = "is in points, not a chance; to stay at a risk, write a rule on bust_next_card"
        raise OddsError("stay_at", detail)
    return stay_at(points)


def _read_rules(data: Mapping[object, object], vocabulary: Vocabulary) -> Rules:
    listed = _required(data, "rules", "a list, which may be empty")
    if not isinstance(listed, list | tuple):
        raise OddsError("rules", f"must be a list, not {quoted(listed)}")
    if len(listed) > MOST_RULES:
        raise TooLarge("rules", f"at most {MOST_RULES} rules; a bitmap can hold a whole chart")
    rules = []
    for index, rule in enumerate(listed):
        with within(f"rules.{index}"):
            rules.append(_read_rule(rule, vocabulary))
    otherwise = _required(data, "otherwise", "hit or stay, for when no rule matches")
    strategy = Rules(tuple(rules), one_of(otherwise, "otherwise", CHOICES))
    conditions = sum(len(rule.conditions) for rule in rules)
    if conditions > MOST_CONDITIONS_WITH_PILE and vocabulary.sees_pile(strategy.features):
        detail = f"at most {MOST_CONDITIONS_WITH_PILE} conditions in all, if any looks at the pile"
        raise TooLarge("rules", detail)
    return strategy


def _read_rule(data: object, vocabulary: Vocabulary) -> Rule:
    if not isinstance(data, Mapping):
        raise OddsError("", f'must be {{"if": {{...}}, "then": "stay"}}, not {quoted(data)}')
    _check_keys(data, ("if", "then"))
    tests = _required(data, "if", "the conditions, all of which must hold")
    with within("if"):
        if not isinstance(tests, Mapping):
            raise OddsError("", f'must be like {{"points": {{"min": 25}}}}, not {quoted(tests)}')
        _check_keys(tests, (*vocabulary.quantities, *vocabulary.flags, "holds"))
        conditions = tuple(_read_condition(name, tests[name], vocabulary) for name in sorted(tests))
    return Rule(conditions, one_of(_required(data, "then", "hit or stay"), "then", CHOICES))


def _read_condition(name: str, test: object, vocabulary: Vocabulary) -> Condition:
    if name in vocabulary.flags:
        return Flag(name, switch(test, name))
    if name == "holds":
        return _read_holds(test, vocabulary)
    with within(name):
        if not isinstance(test, Mapping) or not test:
            raise OddsError("", f'needs min, max or both, as in {{"min": 3}}, not {quoted(test)}')
        _check_keys(test, ("min", "max"))
        bounds = {side: _read_bound(name, bound, side) for side, bound in test.items()}
        condition = Between(name, bounds.get("min"), bounds.get("max"))
        _check_range(condition)
    return condition


def _read_bound(name: str, given: object, side: str) -> Fraction:
    """A bound in another unit than its quantity's would always hold, or never."""
    bound = (exact_chance if name == "bust_next_card" else exact_number)(given, side)
    if name == "bust_next_card" and not 0 <= bound <= 1:
        raise OddsError(side, not_a_chance(float(bound)))
    if name == "minus" and bound < 0:
        raise OddsError(side, "is the minus cards' total as a positive number, so 4 for a -4")
    return bound


def _check_range(condition: Between) -> None:
    low, high = condition.low, condition.high
    if low is not None and high is not None and low > high:
        raise OddsError(
            "", "its min is above its max; for what is outside a range, write two rules"
        )
    # Beside a min that can be met, a large max only leaves the range open.
    if condition.feature == "numbers" and ((high if low is None else low) or 0) > _MOST_NUMBERS:
        detail = f"counts number cards, at most {_MOST_NUMBERS}; their total is number_sum"
        raise OddsError("", detail)


def not_a_chance(number: float) -> str:
    """The refusal of a number outside 0 to 1."""
    if 1 < number <= 100:
        written = f"for {number:.15g}%, write {number / 100:.15g}"
        return f"is a chance from 0 to 1, not a percentage; {written}"
    return f"is a chance from 0 to 1, not {number:.15g}"


def _read_holds(test: object, vocabulary: Vocabulary) -> Holds:
    if isinstance(test, str):  # No card is held twice, so "three 12" has one reading here.
        test = vocabulary.reader.spell(test, "holds").cards
    cards = vocabulary.reader.read(test, "holds")
    for card, copies in cards.items():
        if card not in vocabulary.numbers:
            raise OddsError("holds", f"lists number cards only, not {card}")
        if copies > 1:
            raise OddsError("holds", f"{copies} copies of {card}; a duplicate is a bust")
    return Holds(tuple(cards), sum(1 << vocabulary.numbers.index(card) for card in cards))


def _read_bitmap(text: object, vocabulary: Vocabulary) -> Bitmap:
    size = 1 << (vocabulary.bitmap_bits - 3)
    wanted = f"must be base64 of {size:,} bytes (2^{vocabulary.bitmap_bits} bits)"
    if not isinstance(text, str):
        raise OddsError("bitmap", f"{wanted}, not {quoted(text)}")
    if len(text) > 2 * size:
        raise OddsError("bitmap", f"{wanted}; this text has {len(text):,} characters")
    letters = text.translate(_URL_SAFE)  # Encoders differ in alphabet, padding and line breaks.
    try:
        bits = b64decode(letters + "=" * (-len(letters) % 4), validate=True)
    except (binascii.Error, ValueError):
        raise OddsError("bitmap", f"{wanted}; this is not base64") from None
    if len(bits) != size:
        raise OddsError("bitmap", f"{wanted}; this has {len(bits):,}")
    return Bitmap(bits)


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
    if isinstance(strategy, BuiltInRules):
        return ()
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
        f"rules.{index} can never fire: {_SHADOWED if index in shadowed else _UNMET}"
        for index in sorted(silent)
    )
