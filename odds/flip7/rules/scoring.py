"""What a hand banks."""

from typing import Any

from odds.cards import Cards
from odds.flip7.rules.cards import MODIFIERS, NUMBERS, PLUS_POINTS, X2, full_deck
from odds.kernels.compiled import rule
from odds.table.cards import FLIP7_BONUS, FLIP7_NUMBERS, HIGHEST_BONUS, MOST_DECKS


@rule
def points(number_sum: Any, doublings: Any, plus: Any, bonus: Any = 0) -> Any:
    """The scoring order, for numbers, arrays and symbols alike. Only a Flip 7 has a `bonus`."""
    return number_sum * (1 << doublings) + (plus + bonus)


def numbers_in(hand: Cards) -> list[int]:
    """The numbers held, in rising order."""
    return sorted([int(card) for card in hand if card.isdigit()])


def plus_total(hand: Cards) -> int:
    """The points on the plus cards held."""
    return sum(plus * hand[card] for card, plus in PLUS_POINTS.items())


def is_flip7(hand: Cards) -> bool:
    return len(numbers_in(hand)) >= FLIP7_NUMBERS


def score(hand: Cards, bonus: int = FLIP7_BONUS) -> int:
    """The points of a hand that has not busted.

    >>> score(Cards({"11": 1, "5": 1, "12": 1, "x2": 1, "+4": 1}))
    60
    """
    numbers = numbers_in(hand)
    earned = bonus * (len(numbers) >= FLIP7_NUMBERS)
    return int(points(sum(numbers), hand[X2], plus_total(hand), earned))


def top_score(deck_count: int, bonus: int = FLIP7_BONUS) -> int:
    """The score of the highest numbers with every modifier."""
    modifiers = Cards({card: full_deck(deck_count)[card] for card in MODIFIERS})
    return score(modifiers + dict.fromkeys(NUMBERS[-FLIP7_NUMBERS:], 1), bonus)


TOP_SCORE = top_score(MOST_DECKS, HIGHEST_BONUS)  # Under any rules.
