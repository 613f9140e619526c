"""What a Flip 7 strategy can see when it chooses."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple, Self

from odds.cards import Cards
from odds.flip7.cards import MODIFIERS, NUMBERS, READER, SECOND_CHANCE, X2
from odds.flip7.position import Position
from odds.flip7.scoring import numbers_in, plus_total, score
from odds.stopping.features import Vocabulary, exact_ratio

# A hand as one integer: a bit for each number, two bits for each modifier, then Second Chance.
MODIFIER_SHIFTS = {card: len(NUMBERS) + 2 * place for place, card in enumerate(MODIFIERS)}
SECOND_CHANCE_SHIFT = len(NUMBERS) + 2 * len(MODIFIERS)
BITMAP_BITS = len(NUMBERS) + len(MODIFIERS) + 1


@dataclass(frozen=True, slots=True)
class State:
    """A decision, as a strategy sees it.

    - `hand`: every card held, as card id to copies.
    - `holds`, `numbers`, `number_sum`: the numbers held, how many they are, and their sum.
    - `bonus`, `x2`, `second_chance`: the plus cards' total, and whether these two are held.
    - `points`: the score on staying now.
    - `cards_left`: the size of the pile that the next card comes from.
    - `bust_next_card`: the chance that this card busts the hand.
    - `one_card_gain`: the mean score after exactly this card, less `points`.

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
        return cls(
            hand,
            frozenset(numbers),
            len(numbers),
            sum(numbers),
            plus_total(hand),
            X2 in hand,
            SECOND_CHANCE in hand,
            score(hand),
            *pile_features(hand, position.next_pile),
        )


class PileFeatures(NamedTuple):
    """The part of a state that depends on the pile."""

    cards_left: int
    bust_next_card: Fraction
    one_card_gain: Fraction


def pile_features(hand: Cards, pile: Cards) -> PileFeatures:
    """What `hand` faces if its next card comes from `pile`."""
    points = score(hand)
    duplicates = {card for card in NUMBERS if card in hand}
    busts = 0 if SECOND_CHANCE in hand else sum(pile[card] for card in duplicates)
    gains = sum(
        copies * (score(hand + {card: 1}) - points)
        for card, copies in pile.items()
        if card not in duplicates
    )
    size = pile.size or 1
    return PileFeatures(pile.size, Fraction(busts, size), Fraction(gains - busts * points, size))


@cache
def numbers_of(mask: int) -> frozenset[int]:
    """The numbers whose bits are set."""
    return frozenset(number for number in range(len(NUMBERS)) if mask >> number & 1)


def hand_of(code: int) -> Cards:
    """The hand that an integer stands for."""
    numbers = code & (1 << len(NUMBERS)) - 1
    return Cards(_copies_in(numbers) | _copies_in(code - numbers))


@cache
def _copies_in(code: int) -> dict[str, int]:
    copies = {card: code >> number & 1 for number, card in enumerate(NUMBERS)}
    copies |= {card: code >> shift & 3 for card, shift in MODIFIER_SHIFTS.items()}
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
    },
    bitmap_bits=BITMAP_BITS,
)
