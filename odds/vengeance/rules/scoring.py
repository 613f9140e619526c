"""What a hand scores."""

from typing import Any

from odds.cards import Cards, CardsLike
from odds.kernels.compiled import rule
from odds.reading.inputs import switch
from odds.table.cards import FLIP7_BONUS, FLIP7_NUMBERS, HIGHEST_BONUS, MOST_DECKS
from odds.table.house_rules import RulesLike
from odds.vengeance.rules import cards
from odds.vengeance.rules.draws import check_hand, duplicate_in, number_count
from odds.vengeance.rules.rulebook import RULEBOOK

TOP_SUM = sum(sorted(cards.NUMBER_VALUES.values())[-FLIP7_NUMBERS:])
TOP_SCORE = TOP_SUM + HIGHEST_BONUS  # Under any rules.
LOWEST_SCORE = -MOST_DECKS * sum(cards.MINUS_POINTS.values())  # In Brutal Mode.


@rule
def points(
    total: Any, numbers: Any, zeros: Any, halvings: Any, minus: Any, brutal: bool, bonus: int
) -> Any:
    """The scoring order, for one hand or for arrays of hands."""
    flip7 = numbers >= FLIP7_NUMBERS
    rest = (total >> halvings) - minus
    scored = (rest if brutal else rest * (rest > 0)) + bonus * flip7
    return scored * ((zeros == 0) | flip7)


def hand_score(hand: Cards, brutal: bool, bonus: int = FLIP7_BONUS) -> int:
    """The points of a hand that has not busted."""
    return int(
        points(
            total=sum(value * hand[card] for card, value in cards.NUMBER_VALUES.items()),
            numbers=number_count(hand),
            zeros=hand[cards.ZERO],
            halvings=hand[cards.DIV_2],
            minus=sum(cost * hand[card] for card, cost in cards.MINUS_POINTS.items()),
            brutal=brutal,
            bonus=bonus,
        )
    )


def score(hand: CardsLike, *, brutal: bool = False, rules: RulesLike = None) -> int:
    """The points of a hand: 0 if it holds a duplicate. Brutal Mode has no floor at 0.

    >>> score("13 12 10 ÷2 -4"), score("4 5 ÷2 -6"), score("4 5 ÷2 -6", brutal=True)
    (13, 0, -2)
    """
    hand, brutal = cards.READER.for_hands.read(hand, "hand"), switch(brutal, "brutal")
    rules = RULEBOOK.read(rules, MOST_DECKS)
    RULEBOOK.check_places(MOST_DECKS, rules, {"hand": hand})
    if duplicate_in(hand) is not None:
        return 0
    check_hand(hand)
    return hand_score(hand, brutal, rules.bonus)
