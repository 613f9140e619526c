"""The exact chance to bust within a few forced cards."""

from fractions import Fraction
from math import perm

from odds.cards import Cards
from odds.flip7.position import Position
from odds.flip7.rules.cards import NUMBERS, SECOND_CHANCE
from odds.flip7.rules.draws import BUST, after_draw, effect_on
from odds.flip7.rules.scoring import numbers_in
from odds.table.cards import FLIP7_NUMBERS


def bust_within(position: Position, draws: int) -> Fraction:
    """The chance that the next `draws` cards bust the hand. A Flip Three among them adds none.

    >>> bust_within(Position(hand=[3, 7, 10]), 1)
    Fraction(17, 91)
    """
    if not position.can_hit:
        return Fraction(0)
    is_alone = position.actions == "self"
    return bust_chance(position.hand, position.draw_pile, position.discards, is_alone, draws)


def bust_chance(
    hand: Cards, pile: Cards, discards: Cards | None, is_alone: bool, draws: int
) -> Fraction:
    """`discards` is None after the round's one reshuffle (R8)."""
    room, size = FLIP7_NUMBERS - len(numbers_in(hand)), pile.size
    if not room:
        return Fraction(0)
    if size >= draws or discards is None:
        draws = min(draws, size)
        numbers = {card: copies for card, copies in pile.items() if card in NUMBERS}
        duplicates = sum([numbers.pop(card, 0) for card in hand])
        fresh = list(numbers.values())
        protected, chances = SECOND_CHANCE in hand, pile[SECOND_CHANCE]
        orders = _busting_orders(draws, size, duplicates, fresh, room, chances, protected)
        return Fraction(orders, perm(size, draws))
    if not pile:
        return bust_chance(hand, discards, None, is_alone, draws)

    total = Fraction(0)
    for card, copies in pile.items():
        if after := after_draw(hand, discards, card, is_alone=is_alone):
            kept, spent = after
            total += copies * bust_chance(kept, pile - {card: 1}, spent, is_alone, draws - 1)
        elif effect_on(hand, card) == BUST:
            total += copies
    return total / size


def _busting_orders(
    draws: int,
    size: int,
    duplicates: int,
    fresh: list[int],
    room: int,
    chances: int,
    protected: bool,
) -> int:
    """Count the ordered draws that bust. `fresh` has the copies of each number not held."""
    if draws <= protected:
        return 0
    if draws == 1:
        return duplicates
    draws, size = draws - 1, size - 1
    if not protected:
        orders = duplicates * perm(size, draws)
    else:
        orders = duplicates * _busting_orders(
            draws, size, duplicates - 1, fresh, room, chances, False
        )
    if chances:
        orders += chances * _busting_orders(draws, size, duplicates, fresh, room, chances - 1, True)
    if harmless := size + 1 - duplicates - chances - sum(fresh):
        orders += harmless * _busting_orders(
            draws, size, duplicates, fresh, room, chances, protected
        )
    if room == 1 or draws <= protected:
        return orders
    if draws == 1:
        return orders + sum(copies * (duplicates + copies - 1) for copies in fresh)
    for index, copies in enumerate(fresh):
        others, more = fresh[:index] + fresh[index + 1 :], duplicates + copies - 1
        orders += copies * _busting_orders(draws, size, more, others, room - 1, chances, protected)
    return orders
