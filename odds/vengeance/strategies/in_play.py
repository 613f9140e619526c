"""A strategy's features, read from the referee's state for the seat that is to move."""

from odds.kernels.compiled import helper, inlined, lean_kernel, rule
from odds.table.referee import rounds
from odds.table.referee.codes import NONE, Game, GameState
from odds.vengeance.rules import hands
from odds.vengeance.rules.cards import (
    DIV_2_INDEX,
    KEPT_CARDS,
    LUCKY_13_INDEX,
    NUMBER_CARDS,
    UNLUCKY_7_INDEX,
    ZERO_INDEX,
)
from odds.vengeance.rules.referee import targets_of

FEATURES = (
    *("holds", "numbers", "number_sum", "minus", "div_2", "unlucky_7", "lucky_13", "points"),
    *("cards_left", "bust_next_card", "one_card_gain"),
)
_CARDS_LEFT, _BUST_NEXT_CARD, _ONE_CARD_GAIN = range(len(FEATURES) - 3, len(FEATURES))


@rule
def feature(game: Game, which: int) -> float:
    """`which` is a place in `FEATURES`."""
    if which == _ONE_CARD_GAIN:
        return gain(game, game.seat)
    if which == _BUST_NEXT_CARD:
        return risk(game, game.seat)
    if which == _CARDS_LEFT:
        return float(rounds.cards_left(game))
    me = game.seats[game.seat]
    of_the_hand = (
        me.card_bits & ((1 << NUMBER_CARDS) - 1),
        me.numbers + 0,
        me.number_sum + 0,
        me.bonus + 0,
        (me.card_bits >> DIV_2_INDEX) & 1,
        (me.card_bits >> UNLUCKY_7_INDEX) & 1,
        (me.card_bits >> LUCKY_13_INDEX) & 1,
        me.score + 0,
    )
    return float(of_the_hand[which])


@rule
def next_card_gain(game: Game) -> float:
    return gain(game, game.seat)


@lean_kernel
def next_card_gains(state: GameState) -> bool:
    return next_card_gain(state[0]) > 0


@inlined
def bitmap_index(game: Game) -> int:
    """A bitmap has no bit for the Zero."""
    cards = game.seats[game.seat].card_bits
    return (cards & ((1 << ZERO_INDEX) - 1)) | ((cards >> (ZERO_INDEX + 1)) << ZERO_INDEX)


@helper
def risk(game: Game, seat: int) -> float:
    """The chance that the next card is a duplicate."""
    busts = 0
    for card in range(NUMBER_CARDS):
        busts += rounds.copies_left(game, card) * hands.is_duplicate(game.seats[seat], NONE, card)
    return busts / max(1, rounds.cards_left(game))


@helper
def gain(game: Game, seat: int) -> float:
    """The mean score after one more card, less the score. A modifier is handed on if it can be."""
    me, gains = game.seats[seat], 0
    for card in range(NUMBER_CARDS if targets_of(game, DIV_2_INDEX) != (1 << seat) else KEPT_CARDS):
        survives = not hands.is_duplicate(me, NONE, card)
        after = hands.score_after(game, me, NONE, card) * survives
        gains += rounds.copies_left(game, card) * (after - me.score)
    return gains / max(1, rounds.cards_left(game))
