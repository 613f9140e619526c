"""The arena's bots as strategies. The arena's compiled loop plays the same from these numbers."""

from fractions import Fraction
from functools import cache

import numpy as np

from odds.flip7.position import Position
from odds.flip7.rules.cards import ACTIONS, full_deck
from odds.flip7.solver.round import Round, utility_of
from odds.flip7.strategies.decisions import HandFeatures, decisions_of
from odds.flip7.strategies.state import BITMAP_BITS, VOCABULARY
from odds.stopping.named import Named, at_least, at_most, built_in_rules, read_named_or_data, when
from odds.stopping.objective import ExpectedScore
from odds.stopping.strategy import Bitmap, Flag, Optimal, Rules, Strategy, stay_at
from odds.table.cards import FLIP7_NUMBERS

ONE_SHORT = FLIP7_NUMBERS - 1
CHASING_RISK = 0.4999  # `aggressive` chases a Flip 7 at better than even odds.
CAUTIOUS_POINTS = 30
SMALL_BONUS = 5
_RISK_LIMIT = 0.225

# By numbers held from 2, then without and with x2, then by plus cards: none, a small bonus, more.
TALLY_CHART = np.array(
    [
        ((23, 21, 20), (22, 22, 21)),
        ((24, 23, 21), (23, 23, 22)),
        ((25, 24, 22), (24, 23, 23)),
        ((27, 26, 24), (25, 24, 24)),
        ((36, 35, 33), (31, 30, 30)),
    ]
)

HIT_IF_PROTECTED = when(Flag("second_chance", True), then="hit")


def _sum_at(limit: Fraction) -> Rules:
    stays = when(at_least("number_sum", limit), then="stay")
    return built_in_rules(HIT_IF_PROTECTED, stays, otherwise="hit")


def _one_step(_: Fraction) -> Rules:
    stays = when(at_most("one_card_gain", 0), then="stay")
    return built_in_rules(HIT_IF_PROTECTED, stays, otherwise="hit")


def _aggressive(limit: Fraction) -> Rules:
    chasing = at_least("numbers", ONE_SHORT), at_most("bust_next_card", Fraction(str(CHASING_RISK)))
    hits = when(at_most("bust_next_card", limit), then="hit")
    return built_in_rules(HIT_IF_PROTECTED, hits, when(*chasing, then="hit"), otherwise="stay")


def _cautious(limit: Fraction) -> Rules:
    hits = when(at_most("points", CAUTIOUS_POINTS), at_most("bust_next_card", limit), then="hit")
    return built_in_rules(HIT_IF_PROTECTED, hits, otherwise="stay")


def _tally(_: Fraction) -> Rules:
    """A limit falls as the bonus rises, and rises with the numbers held, so bounds may be open."""
    bonuses = 0, 1, SMALL_BONUS + 1
    stays = (
        when(
            Flag("x2", bool(x2)),
            at_least("bonus", bonuses[plus]),
            at_most("numbers", row + 2),
            at_least("number_sum", int(limit)),
            then="stay",
        )
        for (row, x2, plus), limit in np.ndenumerate(TALLY_CHART)
    )
    return built_in_rules(HIT_IF_PROTECTED, *stays, otherwise="hit")


@cache
def score_optimal_bitmap(*, uses_second_chance: bool = True) -> Bitmap:
    """The exact solution for a fresh deck without action cards (Eppie).

    As published it takes no notice of a Second Chance. It does better to hit on one.
    """
    round_ = Round(Position(table={card: full_deck()[card] for card in ACTIONS}), decide_first=True)
    [decisions] = decisions_of(round_)
    [policy] = round_.backward(utility_of(ExpectedScore())).policy
    indexes = HandFeatures(decisions, decisions.situations[0])["bitmap_index"]
    hits = np.zeros(1 << BITMAP_BITS, np.bool_)
    hits[indexes] = np.unpackbits(policy[:1], axis=0, bitorder="little")
    bits = np.packbits(hits, bitorder="little").tobytes()
    without = bits[: len(bits) // 2]
    return Bitmap(without + (b"\xff" * len(without) if uses_second_chance else without))


NAMED = {
    "advisor": Named("every seat's hand and total"),
    "round_optimal": Named(lambda _: Optimal(for_score=True)),
    "stay_at": Named(stay_at, 25),
    "sum_at": Named(_sum_at, 25),
    "one_step": Named(_one_step),
    "aggressive": Named(_aggressive, _RISK_LIMIT, is_chance=True),
    "probabilistic": Named("every seat's total", _RISK_LIMIT, is_chance=True),
    "cautious": Named(_cautious, _RISK_LIMIT, is_chance=True),
    "tally": Named(_tally),
    "score_optimal": Named(lambda _: score_optimal_bitmap()),
}


def read_data(strategy: object) -> Strategy:
    """Read a strategy that is data, or a built-in bot's name."""
    return read_named_or_data(strategy, VOCABULARY, NAMED)
