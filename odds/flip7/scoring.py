"""What a hand banks."""

from odds.cards import Cards
from odds.flip7.cards import FLIP7_BONUS, FLIP7_NUMBERS, PLUS_POINTS, X2


def numbers_in(hand: Cards) -> list[int]:
    """The numbers held, in rising order."""
    return sorted([int(card) for card in hand if card.isdigit()])


def plus_total(hand: Cards) -> int:
    """The points on the plus cards held."""
    return sum(points * hand[card] for card, points in PLUS_POINTS.items())


def score(hand: Cards) -> int:
    """The points of a hand that has not busted.

    >>> score(Cards({"11": 1, "5": 1, "12": 1, "x2": 1, "+4": 1}))
    60
    """
    numbers = numbers_in(hand)
    bonus = FLIP7_BONUS if len(numbers) >= FLIP7_NUMBERS else 0
    return (sum(numbers) << hand[X2]) + plus_total(hand) + bonus
