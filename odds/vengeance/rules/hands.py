"""A seat's hand in the referee's state: what a card would do to it, and putting one in or out."""

from odds.kernels.compiled import helper, inlined, table
from odds.table.cards import FLIP7_NUMBERS
from odds.table.referee.codes import Game, Seat
from odds.vengeance.rules.cards import (
    DIV_2_INDEX,
    IDS,
    MINUS_POINTS,
    NUMBER_CARDS,
    NUMBER_VALUES,
    UNLUCKY_7_INDEX,
    ZERO_INDEX,
)
from odds.vengeance.rules.draws import BUSTS, TWIN
from odds.vengeance.rules.scoring import points

# By card. They reach to NONE, which adds nothing.
VALUE = table([NUMBER_VALUES.get(card, 0) for card in IDS], 256)
MINUS = table([MINUS_POINTS.get(card, 0) for card in IDS], 256)


@inlined
def is_duplicate(me: Seat, lost: int, card: int) -> bool:
    """Whether `card` busts the hand, once `lost` has left it. Either may be NONE."""
    if card >= NUMBER_CARDS:
        return False
    twin = TWIN[card]
    return bool(BUSTS[card, me.hand[card] - (lost == card), me.hand[twin] - (lost == twin)])


@inlined
def score_after(game: Game, me: Seat, lost: int, card: int) -> int:
    """The hand's score after that exchange, if it does not bust."""
    if card == UNLUCKY_7_INDEX:
        return int(VALUE[card])
    score: int = points(
        me.number_sum + VALUE[card] - VALUE[lost],
        me.numbers + (card < NUMBER_CARDS) - (lost < NUMBER_CARDS),
        me.hand[ZERO_INDEX] + (card == ZERO_INDEX) - (lost == ZERO_INDEX),
        me.hand[DIV_2_INDEX] + (card == DIV_2_INDEX) - (lost == DIV_2_INDEX),
        me.bonus + MINUS[card] - MINUS[lost],
        game.brutal,
        game.flip7_bonus,
    )
    return score


@helper
def change(game: Game, me: Seat, card: int, copies: int) -> None:
    """Put one copy into the hand, or with -1 take one out."""
    me.hand[card] += copies
    me.card_bits = (me.card_bits & ~(1 << card)) | ((me.hand[card] > 0) << card)
    me.numbers += copies * (card < NUMBER_CARDS)
    me.number_sum += copies * VALUE[card]
    me.bonus += copies * MINUS[card]
    zeros, halvings = me.hand[ZERO_INDEX], me.hand[DIV_2_INDEX]
    me.score = points(
        me.number_sum, me.numbers, zeros, halvings, me.bonus, game.brutal, game.flip7_bonus
    )


@inlined
def is_flip7(me: Seat) -> bool:
    return bool(me.numbers == FLIP7_NUMBERS)
