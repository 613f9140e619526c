"""What a hand scores, and what receiving a card does to it."""

from collections import Counter

import numpy as np
from numpy.typing import ArrayLike, NDArray

from odds.cards import Cards, CardsLike, check_copies
from odds.errors import ImpossiblePosition
from odds.flip7.cards import FLIP7_BONUS, FLIP7_NUMBERS
from odds.inputs import switch
from odds.vengeance.cards import (
    DIV_2,
    LUCKY_13,
    MINUS_POINTS,
    NUMBER_VALUES,
    READER,
    UNLUCKY_7,
    ZERO,
    full_deck,
)


def number_count(hand: Cards) -> int:
    """How many number cards count toward the seven."""
    return sum(hand[card] for card in NUMBER_VALUES)


def is_flip7(hand: Cards) -> bool:
    return number_count(hand) >= FLIP7_NUMBERS


def duplicate_in(hand: Cards) -> int | None:
    """The value that is held too often, if there is one."""
    held = Counter(NUMBER_VALUES[card] for card in hand.elements() if card in NUMBER_VALUES)
    held[13] -= LUCKY_13 in hand
    return next((value for value, copies in held.items() if copies > 1), None)


def received(hand: Cards, card: str) -> Cards:
    """The hand after `card` joins it, however it came. It may then hold a duplicate."""
    return Cards({card: 1}) if card == UNLUCKY_7 else hand + {card: 1}


def busts(hand: Cards, card: str) -> bool:
    return duplicate_in(received(hand, card)) is not None


def check_hand(hand: Cards) -> None:
    """Refuse a hand that has busted, or that holds more numbers than end a round."""
    if (value := duplicate_in(hand)) is not None:
        detail = f"too many cards of value {value}; a duplicate is a bust"
        if value == 7 and hand[UNLUCKY_7]:
            detail += f" (cards that {UNLUCKY_7} cleared belong in discards)"
        raise ImpossiblePosition("hand", detail)
    if (count := number_count(hand)) > FLIP7_NUMBERS:
        raise ImpossiblePosition("hand", f"{count} numbers; the round ends at the seventh")


def points(
    *,
    total: ArrayLike,
    numbers: ArrayLike,
    zeros: ArrayLike,
    halvings: ArrayLike,
    minus: ArrayLike,
    brutal: bool,
) -> NDArray[np.int64]:
    """The scoring order, for one hand or for arrays of hands."""
    flip7 = np.greater_equal(numbers, FLIP7_NUMBERS)
    rest = np.right_shift(total, halvings) - minus
    scored = (rest if brutal else np.maximum(rest, 0)) + FLIP7_BONUS * flip7
    return np.where(np.equal(zeros, 0) | flip7, scored, 0)


def hand_score(hand: Cards, brutal: bool) -> int:
    """The points of a hand that has not busted."""
    return int(
        points(
            total=sum(value * hand[card] for card, value in NUMBER_VALUES.items()),
            numbers=number_count(hand),
            zeros=hand[ZERO],
            halvings=hand[DIV_2],
            minus=sum(cost * hand[card] for card, cost in MINUS_POINTS.items()),
            brutal=brutal,
        )
    )


def score(hand: CardsLike, *, brutal: bool = False) -> int:
    """The points of a hand: 0 if it holds a duplicate. Brutal Mode has no floor at 0.

    >>> score("13 12 10 ÷2 -4"), score("4 5 ÷2 -6"), score("4 5 ÷2 -6", brutal=True)
    (13, 0, -2)
    """
    cards, brutal = READER.read(hand, "hand"), switch(brutal, "brutal")
    check_copies(full_deck(2), {"hand": cards})
    if duplicate_in(cards) is not None:
        return 0
    check_hand(cards)
    return hand_score(cards, brutal)
