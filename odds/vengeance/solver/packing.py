"""Between cards and the packed words of `states`."""

from dataclasses import dataclass

import numpy as np

from odds.cards import Cards
from odds.kernels.compiled import Ints
from odds.lazy import lazy_property
from odds.vengeance.position import Position
from odds.vengeance.rules import cards
from odds.vengeance.rules.scoring import points
from odds.vengeance.solver import states
from odds.vengeance.solver.states import BLANK, HAND_UNIT, KINDS, MODIFIER, ONE_MORE

_KINDS = {card: min(kind, BLANK) for kind, card in enumerate((*cards.HELD_CARDS, *cards.ACTIONS))}


def kind_drawn(card: str, give_away: bool, last_pile: bool) -> int:
    """What a card is to the player who draws it."""
    kind = _KINDS[card]
    if not give_away or kind < MODIFIER:
        return kind
    return states.HANDED_ON if kind < ONE_MORE and not last_pile else BLANK


def pile_counts(pile: Cards, give_away: bool, last_pile: bool) -> Ints:
    """Copies by kind."""
    counts = np.zeros(KINDS, np.int64)
    for card, copies in pile.items():
        counts[kind_drawn(card, give_away, last_pile)] += copies
    return counts


def pile_words(counts: Ints) -> tuple[int, int]:
    return int(counts @ states.LOW_UNIT), int(counts @ states.HIGH_UNIT)


def copies_in_piles(rows: Ints) -> Ints:
    """[kind][state]: the pile of each packed state."""
    copies: Ints = np.ascontiguousarray(rows[:, :2].T)[states.IN_HIGH.astype(np.intp)]
    copies >>= states.SHIFT[:, None]
    copies &= (1 << states.WIDTH[:, None]) - 1
    return copies


def hand_word(hand: Cards) -> int:
    return sum(copies * int(HAND_UNIT[_KINDS[card]]) for card, copies in hand.items())


def hand_of(word: int) -> Cards:
    return Cards({card: (word >> (2 * kind)) & 3 for kind, card in enumerate(cards.HELD_CARDS)})


def start_of(position: Position, hand: Cards, last_pile: bool) -> list[int]:
    """The packed state of `position`, if it held `hand`."""
    give_away = position.actions == "give_away"
    low, high = pile_words(pile_counts(position.draw_pile, give_away, last_pile))
    waiting = [kind_drawn(card, give_away, last_pile) for card in position.set_aside]
    waiting = [kind for kind in waiting if kind < (BLANK if last_pile else states.HANDED_ON)]
    at_work = () if last_pile else position.at_work.elements()  # A Just One More comes first.
    markers = [kind_drawn(card, give_away, last_pile) + states.AT_WORK for card in at_work]
    if position.owes_just_one_more:
        kinds, aside = markers[:1] + waiting + markers[1:], 0
    else:
        kinds, aside = waiting + markers, len(waiting)
    queue = sum((kind - states.TOKEN) << (4 * place) for place, kind in enumerate(kinds))
    high += (position.forced_draws << states.OWED) | (aside << states.ASIDE)
    high += states.STAYED if position.stay_pending else 0
    high += states.LAST_PILE if last_pile else 0
    return [low, high, hand_word(hand), queue]


@dataclass(frozen=True)
class Hands:
    """An array of packed hands."""

    words: Ints

    def copies(self, kind: int) -> Ints:
        return (self.words >> (2 * kind)) & 3

    @lazy_property
    def total(self) -> Ints:
        return (self.words >> states.TOTAL) & ((1 << (states.COUNT - states.TOTAL)) - 1)

    @lazy_property
    def numbers(self) -> Ints:
        return self.words >> states.COUNT

    @lazy_property
    def minus(self) -> Ints:
        return np.asarray(_MINUS[(self.words >> (2 * MODIFIER)) & (len(_MINUS) - 1)])

    def scores(self, position: Position) -> Ints:
        scores: Ints = points(
            total=self.total,
            numbers=self.numbers,
            zeros=self.copies(states.ZERO),
            halvings=self.copies(states.HALVE),
            minus=self.minus,
            brutal=position.brutal,
            bonus=position.rules.bonus,
        )
        return scores


_MINUS: Ints = np.sum(
    [
        cost * ((np.arange(4 ** len(cards.MINUS_POINTS)) >> (2 * place)) & 3)
        for place, cost in enumerate(cards.MINUS_POINTS.values())
    ],
    axis=0,
)
