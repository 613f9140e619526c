"""What receiving a card does to a hand: a bust, a Flip 7, or Unlucky 7's fresh start."""

from collections import Counter

import numpy as np

from odds.cards import Cards
from odds.errors import ImpossiblePosition
from odds.table.cards import FLIP7_NUMBERS, MOST_DECKS
from odds.vengeance.rules.cards import LUCKY_13, NUMBER_VALUES, UNLUCKY_7, ZERO


def number_count(hand: Cards) -> int:
    """How many number cards count toward the seven."""
    return sum(hand[card] for card in NUMBER_VALUES)


def is_flip7(hand: Cards) -> bool:
    return number_count(hand) >= FLIP7_NUMBERS


def duplicate_in(hand: Cards) -> int | None:
    """The value that is held too often, if there is one."""
    values = Counter(NUMBER_VALUES[card] for card in hand.elements() if card in NUMBER_VALUES)
    values[NUMBER_VALUES[LUCKY_13]] -= LUCKY_13 in hand
    return next((value for value, copies in values.items() if copies > 1), None)


def received(hand: Cards, card: str) -> Cards:
    """The hand after `card` joins it, however it came. It may then hold a duplicate."""
    return Cards({card: 1}) if card == UNLUCKY_7 else hand + {card: 1}


def busts(hand: Cards, card: str) -> bool:
    return duplicate_in(received(hand, card)) is not None


def _bust_table(card: str) -> tuple[int, list[list[bool]]]:
    """Only cards of a number's own value can make it bust: itself, and at most one twin."""
    twins = [other for other, value in NUMBER_VALUES.items() if value == NUMBER_VALUES[card]]
    twin, counts = next((other for other in twins if other != card), card), range(MOST_DECKS + 1)
    table = [[busts(Cards({card: own, twin: more}), card) for more in counts] for own in counts]
    return [*NUMBER_VALUES].index(twin), table


# `busts` for kernels and arrays, where a number is its place in NUMBER_VALUES.
# BUSTS is by [number][copies held][copies of its TWIN held].
TWIN, BUSTS = map(np.array, zip(*map(_bust_table, NUMBER_VALUES), strict=True))


def check_hand(hand: Cards) -> None:
    """Refuse a hand that has busted, or that holds more numbers than end a round."""
    if (value := duplicate_in(hand)) is not None:
        detail = f"too many cards of value {value}; a duplicate is a bust"
        if value == NUMBER_VALUES[UNLUCKY_7] and hand[UNLUCKY_7]:
            detail += f" (cards that {UNLUCKY_7} cleared belong in discards)"
        elif hand[ZERO] > 1 or hand[LUCKY_13] > 1:
            detail += " (ruling V17)"
        raise ImpossiblePosition("hand", detail)
    if (count := number_count(hand)) > FLIP7_NUMBERS:
        raise ImpossiblePosition("hand", f"{count} numbers; the round ends at the seventh")
