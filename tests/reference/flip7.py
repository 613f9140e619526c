"""A plain, slow Flip 7 solver in Fractions. It shares no code and no reduction with `odds`.

The state is everything on the table: each card of the pile and of the discards, and the queue of
waiting actions.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple


class State(NamedTuple):
    hand: tuple
    pile: tuple
    discards: tuple
    draws: int = 0  # Left in the Flip Three, or the hit, that is being played.
    waiting: tuple = ()
    reshuffled: bool = False


class End(NamedTuple):
    score: int
    how: str  # "bust", "flip7" or "banked"


def numbers(hand):
    return [int(card) for card in hand if card.isdigit()]


def score(hand, bonus=15):
    points = sum(numbers(hand)) * 2 ** hand.count("x2")
    points += sum(int(card) for card in hand if card.startswith("+"))
    return points + (bonus if len(numbers(hand)) == 7 else 0)


def plus(cards, *more):
    return tuple(sorted(cards + more))


def minus(cards, card):
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def start(hand, pile, discards=(), forced_draws=0, freeze_pending=False):
    """The state about to take a card."""
    waiting = ("freeze",) if freeze_pending else ()
    return State(plus((), *hand), plus((), *pile), plus((), *discards), forced_draws or 1, waiting)


class Solver:
    def __init__(self, actions, worth=lambda points: points, bonus=15):
        self.bonus = bonus
        self.alone = actions == "self"
        self.worth = worth
        self.value = cache(self._value)
        self.ends = cache(self._ends)

    def receive(self, state, card):
        """The state, or the end, after drawing `card`."""
        hand, discards = state.hand, state.discards
        state = state._replace(pile=minus(state.pile, card), draws=state.draws - 1)
        if card.isdigit() and card in hand:
            if "second_chance" not in hand:
                return End(0, "bust")
            discards = plus(discards, card, "second_chance")
            return state._replace(hand=minus(hand, "second_chance"), discards=discards)
        if card == "second_chance" and card in hand:
            return state._replace(discards=plus(discards, card)) if self.alone else state
        if card in ("freeze", "flip_three"):
            return state._replace(waiting=(*state.waiting, card)) if self.alone else state
        hand = plus(hand, card)
        if len(numbers(hand)) == 7:
            return End(score(hand, self.bonus), "flip7")
        return state._replace(hand=hand)

    def next_cards(self, state):
        """(card, chance, what follows) for a state that must draw. No card: the round ends."""
        if not state.pile and not state.reshuffled:
            state = state._replace(pile=state.discards, discards=(), reshuffled=True)
        if not state.pile:
            return [(None, Fraction(1), End(score(state.hand), "banked"))]
        return [
            (card, Fraction(copies, len(state.pile)), self.receive(state, card))
            for card, copies in Counter(state.pile).items()
        ]

    def following(self, state):
        """(chance, what follows) under best play."""
        if state.draws:
            return [(chance, after) for _, chance, after in self.next_cards(state)]
        banked = End(score(state.hand), "banked")
        if state.waiting[:1] == ("freeze",):
            return [(1, banked)]
        if state.waiting:
            return [(1, state._replace(draws=3, waiting=state.waiting[1:]))]
        hit = state._replace(draws=1)
        return [(1, hit if not state.hand or self.value(hit) > self.value(banked) else banked)]

    def _value(self, state):
        if isinstance(state, End):
            return Fraction(self.worth(state.score))
        return sum(chance * self.value(after) for chance, after in self.following(state))

    def _ends(self, state):
        if isinstance(state, End):
            return {state: Fraction(1)}
        ends = Counter()
        for chance, after in self.following(state):
            for end, further in self.ends(after).items():
                ends[end] += chance * further
        return ends

    def bust_within(self, state, draws):
        if isinstance(state, End):
            return Fraction(state.how == "bust")
        if not draws:
            return Fraction(0)
        cards = self.next_cards(state)
        return sum(chance * self.bust_within(after, draws - 1) for _, chance, after in cards)
