"""The symbols in the formulas, and their values for a hand and a pile."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import perm

from odds.cards import Cards
from odds.flip7.rules.cards import MODIFIERS, NUMBERS, SECOND_CHANCE
from odds.flip7.rules.scoring import numbers_in

MOST_DRAWS = 7


@dataclass(frozen=True, slots=True)
class Symbol:
    """A name in a formula, and its value in this position."""

    name: str
    meaning: str
    value: int | Fraction


def count_name(card: str) -> str:
    """The symbol for the copies of `card` in the pile."""
    return f"c_{card.replace('+', 'plus')}"


def symbols_of(hand: Cards, pile: Cards, score: int) -> Iterator[Symbol]:
    """Every symbol that a formula can use."""
    numbers = [card for card in NUMBERS if card in hand]
    new = [pile[card] for card in NUMBERS if card not in hand]
    blanks = pile.size - sum(pile[card] for card in (*NUMBERS, SECOND_CHANCE))
    duplicates = " + ".join(count_name(card) for card in numbers) or "0"
    yield Symbol("n", "cards in the draw pile", pile.size)
    yield Symbol("d", f"copies of the numbers held: {duplicates}", sum(pile[c] for c in numbers))
    yield Symbol("s", "Second Chances in the pile", pile[SECOND_CHANCE])
    yield Symbol("b", "modifiers, Freezes and Flip Threes in the pile", blanks)
    for draws in range(1, MOST_DRAWS + 1):
        term = "*".join(["c", *(f"(c - {drawn})" for drawn in range(1, draws))])
        meaning = f"the sum of {term} over the count c of each number not held"
        yield Symbol(f"f_{draws}", meaning, sum(perm(copies, draws) for copies in new))
    yield Symbol("p", "the score on staying now", score)
    yield Symbol("t", "the sum of the numbers held", sum(numbers_in(hand)))
    for card in (*NUMBERS, *MODIFIERS):
        yield Symbol(count_name(card), f"copies of {card} in the pile", pile[card])
