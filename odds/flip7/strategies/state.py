"""What a Flip 7 strategy can see when it chooses."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple, Self

from odds.cards import Cards
from odds.flip7.position import Position
from odds.flip7.rules.cards import (
    MODIFIERS,
    NUMBERS,
    READER,
    SECOND_CHANCE,
    X2,
)
from odds.flip7.rules.draws import BUST, FLIP7, KEPT, effect_on
from odds.flip7.rules.scoring import numbers_in, plus_total, points, score
from odds.kernels.compiled import rule
from odds.reading.inputs import set_fields
from odds.stopping.features import Vocabulary, exact_ratio
from odds.table.cards import FLIP7_NUMBERS

# A hand as one integer: a bit for each number, two bits for each modifier, then Second Chance.
MODIFIER_SHIFTS = {card: len(NUMBERS) + 2 * place for place, card in enumerate(MODIFIERS)}
SECOND_CHANCE_SHIFT = len(NUMBERS) + 2 * len(MODIFIERS)
BITMAP_BITS = len(NUMBERS) + len(MODIFIERS) + 1


class _Piles:
    """No fields of `State`: a bot that only prints or compares states must not seem to count."""

    __slots__ = ("discards", "draw_pile")
    draw_pile: Cards
    discards: Cards


@dataclass(frozen=True, slots=True)
class State(_Piles):
    """A decision, as a strategy sees it.

    - `hand`: every card held, as card id to copies.
    - `holds`, `numbers`, `number_sum`: the numbers held, how many they are, and their sum.
    - `bonus`, `x2`, `second_chance`: the plus cards' total, and whether these two are held.
    - `points`: the score on staying now.
    - `cards_left`: the size of the pile that the next card comes from.
    - `bust_next_card`: the chance that this card busts the hand.
    - `one_card_gain`: the mean score after exactly this card, less `points`.
    - `draw_pile`, `discards`: their cards, as in the arena.

    >>> state = State.of(Position(hand="3 7 10 +4"))
    >>> state.points, state.bust_next_card
    (24, Fraction(17, 90))
    """

    hand: Cards
    holds: frozenset[int]
    numbers: int
    number_sum: int
    bonus: int
    x2: bool
    second_chance: bool
    points: int
    cards_left: int
    bust_next_card: Fraction
    one_card_gain: Fraction

    @classmethod
    def of(cls, position: Position) -> Self:
        """The state at `position`, for trying a strategy on one hand."""
        hand, numbers = position.hand, numbers_in(position.hand)
        state = cls(
            hand,
            frozenset(numbers),
            len(numbers),
            sum(numbers),
            plus_total(hand),
            X2 in hand,
            SECOND_CHANCE in hand,
            position.score,
            *pile_features(hand, position.next_pile, position.rules.bonus),
        )
        set_fields(state, draw_pile=position.draw_pile, discards=position.discards)
        return state


class PileFeatures(NamedTuple):
    """The part of a state that depends on the pile."""

    cards_left: int
    bust_next_card: Fraction
    one_card_gain: Fraction


def pile_features(hand: Cards, pile: Cards, flip7_bonus: int) -> PileFeatures:
    """What `hand` faces if its next card comes from `pile`."""
    now, effects = score(hand, flip7_bonus), {card: effect_on(hand, card) for card in pile}
    busts = sum(pile[card] for card in pile if effects[card] == BUST)
    kept = [card for card in pile if effects[card] in (KEPT, FLIP7)]
    gains = sum(pile[card] * (score(hand + {card: 1}, flip7_bonus) - now) for card in kept)
    size = pile.size or 1
    return PileFeatures(pile.size, Fraction(busts, size), Fraction(gains - busts * now, size))


@rule
def points_added(
    number_sum: Any,
    doublings: Any,
    numbers: Any,
    new: Any,
    new_sum: Any,
    x2s: Any,
    plus: Any,
    flip7_bonus: int,
) -> Any:
    """What a pile's cards would each add to a hand, summed. Takes arrays too.

    The hand has `number_sum`, `doublings` and so many `numbers`. The pile has `new` cards of other
    numbers, which add up to `new_sum`; `x2s`; and `plus` points.
    """
    flip7s = new * (numbers == FLIP7_NUMBERS - 1)
    return points(new_sum + x2s * number_sum, doublings, plus, flip7s * flip7_bonus)


@rule
def bust_next_card(busts: Any, cards_left: Any) -> Any:
    """As in `pile_features`, in floating point. `busts` counts the cards that bust the hand."""
    return busts / (cards_left + (cards_left == 0))


@rule
def one_card_gain(added: Any, busts: Any, at_stake: Any, cards_left: Any) -> Any:
    """The same for the mean gain. `added` is from `points_added`."""
    return (added - busts * at_stake) / (cards_left + (cards_left == 0))


@cache
def numbers_of(mask: int) -> frozenset[int]:
    """The numbers whose bits are set."""
    return frozenset(number for number in range(len(NUMBERS)) if (mask >> number) & 1)


def hand_of(code: int) -> Cards:
    """The hand that an integer stands for."""
    numbers = code & ((1 << len(NUMBERS)) - 1)
    return Cards(_copies_in(numbers) | _copies_in(code - numbers))


@cache
def _copies_in(code: int) -> dict[str, int]:
    copies = {card: (code >> number) & 1 for number, card in enumerate(NUMBERS)}
    copies |= {card: (code >> shift) & 3 for card, shift in MODIFIER_SHIFTS.items()}
    copies[SECOND_CHANCE] = code >> SECOND_CHANCE_SHIFT
    return {card: count for card, count in copies.items() if count}


VOCABULARY = Vocabulary(
    quantities=("points", "number_sum", "bonus", "numbers", "bust_next_card", "one_card_gain"),
    flags=("second_chance", "x2"),
    pile_features=frozenset(PileFeatures._fields),
    reader=READER,
    numbers=NUMBERS,
    state=State,
    shown={
        "hand": hand_of,
        "holds": numbers_of,
        "bust_next_card": exact_ratio,
        "one_card_gain": exact_ratio,
        "draw_pile": READER.as_cards,
        "discards": READER.as_cards,
    },
    bitmap_bits=BITMAP_BITS,
    counted=("draw_pile", "discards"),
)
