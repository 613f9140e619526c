"""A strategy's features, read from the referee's state for the seat that is to move."""

from odds.flip7.rules.cards import (
    FREEZE_INDEX,
    NUMBER_CARDS,
    PLUS_BY_INDEX,
    SECOND_CHANCE_INDEX,
    X2_INDEX,
)
from odds.flip7.strategies.state import (
    BITMAP_BITS,
    MODIFIER_SHIFTS,
    SECOND_CHANCE_SHIFT,
    bust_next_card,
    one_card_gain,
    points_added,
)
from odds.kernels.compiled import inlined, lean_kernel, rule, table
from odds.kernels.machine import dot, row
from odds.table.referee import rounds
from odds.table.referee.codes import Game, GameState

FEATURES = (
    *("points", "number_sum", "bonus", "numbers", "x2", "second_chance", "holds", "bitmap_index"),
    *("hand", "cards_left", "bust_next_card", "one_card_gain"),
)
_POINTS, _NUMBER_SUM, _BONUS, _NUMBERS, _X2, _SECOND_CHANCE, _HOLDS, _BITMAP_INDEX = range(8)
_HAND, _CARDS_LEFT, _BUST_NEXT_CARD, _ONE_CARD_GAIN = range(8, len(FEATURES))

IS_NUMBER, FACES, PLUS = row([1] * NUMBER_CARDS), row(range(NUMBER_CARDS)), row(PLUS_BY_INDEX)
_SHIFTS = table([*range(NUMBER_CARDS), *MODIFIER_SHIFTS.values(), 0, 0, SECOND_CHANCE_SHIFT])


@rule
def feature(game: Game, which: int) -> float:
    """`which` is a place in `FEATURES`."""
    me = game.seats[game.seat]
    if which == _POINTS:
        return float(me.score)
    if which == _NUMBER_SUM:
        return float(me.number_sum)
    if which == _BONUS:
        return float(me.bonus)
    if which == _NUMBERS:
        return float(me.numbers)
    if which == _X2:
        return float((me.card_bits >> X2_INDEX) & 1)
    if which == _SECOND_CHANCE:
        return float(me.card_bits >> SECOND_CHANCE_INDEX)
    if which == _HOLDS:
        return float(me.card_bits & ((1 << NUMBER_CARDS) - 1))
    if which == _BITMAP_INDEX:
        return float(bitmap_index(game))
    if which == _HAND:
        code = 0
        for card in range(len(_SHIFTS)):
            code += me.hand[card] << _SHIFTS[card]
        return float(code)
    if which == _CARDS_LEFT:
        return float(rounds.cards_left(game))
    if which == _BUST_NEXT_CARD:
        return 0.0 if is_protected(game, game.seat) else risk(game, game.seat)
    return gain(game, game.seat)


@inlined
def is_protected(game: Game, seat: int) -> bool:
    return bool(game.seats[seat].card_bits >> SECOND_CHANCE_INDEX)


@rule
def next_card_gain(game: Game) -> float:
    return gain(game, game.seat)


@lean_kernel
def next_card_gains(state: GameState) -> bool:
    return next_card_gain(state[0]) > 0


@inlined
def bitmap_index(game: Game) -> int:
    cards = game.seats[game.seat].card_bits
    numbers_and_modifiers = cards & ((1 << FREEZE_INDEX) - 1)
    return numbers_and_modifiers | ((cards >> SECOND_CHANCE_INDEX) << (BITMAP_BITS - 1))


@inlined
def duplicates(game: Game, seat: int) -> int:
    """The cards to come that repeat one of the seat's numbers."""
    pile = game.pile if game.pile_size else game.discards
    return int(dot((pile, game.seats[seat].hand, IS_NUMBER)))


@inlined
def risk(game: Game, seat: int) -> float:
    """The chance that the next card is one of those."""
    return float(bust_next_card(duplicates(game, seat), rounds.cards_left(game)))


@inlined
def gain(game: Game, seat: int) -> float:
    me, pile = game.seats[seat], game.pile if game.pile_size else game.discards
    repeats = duplicates(game, seat)
    new, new_sum = (
        dot((pile, IS_NUMBER)) - repeats,
        dot((pile, FACES)) - dot((pile, me.hand, FACES)),
    )
    x2s, plus = pile[X2_INDEX], dot((pile, PLUS))
    hand = me.number_sum, me.hand[X2_INDEX], me.numbers
    added = points_added(*hand, new, new_sum, x2s, plus, game.flip7_bonus)
    busts = repeats * (not is_protected(game, seat))
    return float(one_card_gain(added, busts, me.score, rounds.cards_left(game)))
