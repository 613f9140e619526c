"""What a drawn card does. The referee asks here, and so do the bust odds.

The solvers count cards instead of drawing them, and are tested against the referee.
"""

from odds.cards import Cards
from odds.flip7.rules.cards import (
    FLIP_THREE_DRAWS,
    FLIP_THREE_INDEX,
    FREEZE_INDEX,
    IDS,
    NUMBER_CARDS,
    SECOND_CHANCE,
    SECOND_CHANCE_INDEX,
)
from odds.flip7.rules.scoring import numbers_in
from odds.kernels.compiled import rule
from odds.table.cards import FLIP7_NUMBERS

KEPT = 0  # It joins the hand.
BUST = 1
FLIP7 = 2  # It joins the hand, and ends the round.
SAVED = 3  # A duplicate, which is discarded with the Second Chance (R5).
SPARE = 4  # A second Second Chance: it is handed on, or discarded if nobody can take it.
AIMED = 5  # A Freeze or a Flip Three, to be played on an active player.


@rule
def effect_of(card: int, is_held: int, has_second_chance: int, numbers_held: int) -> int:
    """What the card with this index does. `is_held` says whether the hand has a copy."""
    if card < NUMBER_CARDS:
        if is_held:
            return SAVED if has_second_chance else BUST
        return FLIP7 if numbers_held == FLIP7_NUMBERS - 1 else KEPT
    if card == SECOND_CHANCE_INDEX:
        return SPARE if has_second_chance else KEPT
    return AIMED if card in (FREEZE_INDEX, FLIP_THREE_INDEX) else KEPT


def after_action(card: int, owed: int, frozen: bool) -> tuple[int, bool]:
    """The draws that the card's target then owes, and whether a Freeze waits.

    Actions resolve in the order drawn (R6), so none behind a Freeze is ever played.
    """
    is_played = card == FLIP_THREE_INDEX and not frozen
    return owed + FLIP_THREE_DRAWS * is_played, frozen or card == FREEZE_INDEX


def effect_on(hand: Cards, card: str) -> int:
    """`effect_of`, for cards by name.

    >>> effect_on(Cards({"7": 1}), "7") == BUST
    True
    """
    return effect_of(IDS.index(card), hand[card], hand[SECOND_CHANCE], len(numbers_in(hand)))


def after_draw(
    hand: Cards, discards: Cards, card: str, *, is_alone: bool
) -> tuple[Cards, Cards] | None:
    """The hand and the discards after a draw, or None if it ends the round for this hand."""
    effect = effect_on(hand, card)
    if effect in (BUST, FLIP7):
        return None
    if effect == SAVED:
        return hand - {SECOND_CHANCE: 1}, discards + {SECOND_CHANCE: 1, card: 1}
    return hand + {card: effect == KEPT}, discards + {card: effect == SPARE and is_alone}
