"""What a With a Vengeance strategy can see when it chooses."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from odds.cards import Cards
from odds.stopping.features import Vocabulary, exact_ratio
from odds.vengeance.cards import DIV_2, LUCKY_13, NUMBER_VALUES, READER, UNLUCKY_7, ZERO
from odds.vengeance.solver.packing import HELD_CARDS, hand_of

# Nobody is asked while holding the Zero, so a bitmap has no bit for it.
BITMAP_CARDS = tuple(card for card in HELD_CARDS if card != ZERO)


@dataclass(frozen=True, slots=True)
class State:
    """A decision, as a strategy sees it. It is never asked with no card, or with the Zero.

    - `hand`: every card held, as card id to copies.
    - `holds`, `numbers`, `number_sum`: the ids of the numbers held, how many, and their sum.
    - `minus`: the minus cards' total, as a positive number.
    - `div_2`, `unlucky_7`, `lucky_13`: whether these are held.
    - `points`: the score on staying now.
    - `cards_left`: the size of the pile that the next card comes from.
    - `bust_next_card`: the chance that this card is a duplicate.
    - `one_card_gain`: the mean score after exactly this card, less `points`. An action counts
      as no change, and so does a modifier that is handed on.
    """

    hand: Cards
    holds: frozenset[str]
    numbers: int
    number_sum: int
    minus: int
    div_2: bool
    unlucky_7: bool
    lucky_13: bool
    points: int
    cards_left: int
    bust_next_card: Fraction
    one_card_gain: Fraction


@lru_cache(maxsize=1 << 14)
def _numbers_of(mask: int) -> frozenset[str]:
    return frozenset(card for bit, card in enumerate(NUMBER_VALUES) if mask >> bit & 1)


VOCABULARY = Vocabulary(
    quantities=("points", "number_sum", "minus", "numbers", "bust_next_card", "one_card_gain"),
    flags=(DIV_2, UNLUCKY_7, LUCKY_13),
    pile_features=frozenset({"cards_left", "bust_next_card", "one_card_gain"}),
    reader=READER,
    numbers=tuple(NUMBER_VALUES),
    state=State,
    shown={
        "hand": hand_of,
        "holds": _numbers_of,
        "bust_next_card": exact_ratio,
        "one_card_gain": exact_ratio,
    },
    bitmap_bits=len(BITMAP_CARDS),
)
