"""The arena's built-in bots by name, such as `tally` or `stay_at:25`, and as strategies."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from odds.errors import OddsError, quoted, within
from odds.reading.inputs import exact_chance, one_of, whole_number
from odds.stopping.features import Vocabulary
from odds.stopping.reading import not_a_chance, read_strategy
from odds.stopping.strategy import (
    Between,
    BuiltInRules,
    Choice,
    Condition,
    Optimal,
    Rule,
    Rules,
    Strategy,
)

_HIGHEST_LIMIT = 1000


@dataclass(frozen=True, slots=True)
class Named:
    """A bot's `strategy`, given its limit; or else, as text, what it reads that no strategy can.

    `limit` is the default, or 0 if there is none to set. It is in points, unless it `is_chance`.
    """

    strategy: Callable[[Fraction], Strategy] | str
    limit: float = 0
    is_chance: bool = False

    def with_limit(self, limit: float | None) -> Strategy:
        """The strategy, at its default limit if given None."""
        assert callable(self.strategy)
        return self.strategy(Fraction(str(self.limit if limit is None else limit)))


def built_in_rules(*rules: Rule, otherwise: Choice) -> Rules:
    return BuiltInRules(rules, otherwise)


def when(*conditions: Condition, then: Choice) -> Rule:
    return Rule(conditions, then)


def at_least(feature: str, low: int | Fraction) -> Between:
    return Between(feature, Fraction(low))


def at_most(feature: str, high: int | Fraction) -> Between:
    return Between(feature, None, Fraction(high))


def read_name(text: str, bots: Mapping[str, Named]) -> tuple[str, float | None]:
    """Read `tally`, or a name with its limit: `stay_at:25`, `aggressive:0.3`."""
    given, has_limit, limit = text.replace("=", ":").partition(":")
    name = one_of(given, "", list(bots))
    if not has_limit:
        return name, None
    if not bots[name].limit:
        raise OddsError("", f"{name} has no limit to set")
    is_percentage = bots[name].is_chance and limit.endswith("%")
    try:
        number = float(exact_chance(limit, "") if is_percentage else limit)
    except ValueError:
        raise OddsError("", f"the limit of {name} must be a number, not {quoted(limit)}") from None
    if not bots[name].is_chance:
        return name, whole_number(number, "", 0, _HIGHEST_LIMIT)
    if not 0 <= number <= 1:
        raise OddsError("", f"the limit of {name} {not_a_chance(number)}")
    return name, number


def usable_names(bots: Mapping[str, Named]) -> list[str]:
    """The bots that read only their hand and the pile."""
    return [name for name, bot in bots.items() if callable(bot.strategy)]


def read_named_or_data(
    strategy: object, vocabulary: Vocabulary, bots: Mapping[str, Named]
) -> Strategy:
    """Read a built-in bot's name, or whatever `read_strategy` does."""
    if not isinstance(strategy, str) or "{" in strategy:
        return read_strategy(strategy, vocabulary)
    bots = {"optimal": Named(lambda _: Optimal()), **bots}
    with within("strategy"):
        name, limit = read_name(strategy, bots)
        bot = bots[name]
        if isinstance(bot.strategy, str):
            detail = f"{name} reads {bot.strategy}, and a strategy sees only its hand and the pile"
            raise OddsError("", f"{detail}; play it in the arena")
    return bot.with_limit(limit)
