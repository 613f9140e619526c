"""The arena's bots as strategies. `benchmarks.flip7_bots` sweeps their limits."""

from fractions import Fraction

from odds.stopping.named import Named, at_least, at_most, built_in_rules, read_named_or_data, when
from odds.stopping.strategy import Rules, Strategy, stay_at
from odds.vengeance.strategies.state import VOCABULARY


def _sum_at(limit: Fraction) -> Rules:
    return built_in_rules(when(at_least("number_sum", limit), then="stay"), otherwise="hit")


def _one_step(_: Fraction) -> Rules:
    stays = when(at_least("points", 1), at_most("one_card_gain", 0), then="stay")
    return built_in_rules(stays, otherwise="hit")


def _cautious(limit: Fraction) -> Rules:
    return built_in_rules(when(at_most("bust_next_card", limit), then="hit"), otherwise="stay")


NAMED = {
    "advisor": Named("every seat's hand and total"),
    "stay_at": Named(stay_at, 30),
    "sum_at": Named(_sum_at, 30),
    "one_step": Named(_one_step),
    "cautious": Named(_cautious, 0.25, is_chance=True),
}


def read_data(strategy: object) -> Strategy:
    """Read a strategy that is data, or a built-in bot's name."""
    return read_named_or_data(strategy, VOCABULARY, NAMED)
