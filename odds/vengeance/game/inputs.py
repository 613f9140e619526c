"""What the network is told of a Vengeance state. Changing any of it means training again."""

from odds.kernels.compiled import fast_helper, rule
from odds.kernels.machine import bit_count, dot, row
from odds.kernels.records import Floats32
from odds.table.cards import FLIP7_NUMBERS
from odds.table.network import inputs as shared
from odds.table.network.inputs import GAP_UNIT, SHARED_INPUTS
from odds.table.referee import codes, rounds
from odds.table.referee.codes import ACTIVE, NONE, STAYED, Game
from odds.vengeance.rules import hands
from odds.vengeance.rules.cards import (
    DISCARD_INDEX,
    DIV_2_INDEX,
    FLIP_FOUR_INDEX,
    JUST_ONE_MORE_INDEX,
    KEPT_CARDS,
    LUCKY_13_INDEX,
    NUMBER_CARDS,
    STEAL_INDEX,
    SWAP_INDEX,
    UNLUCKY_7_INDEX,
    ZERO_INDEX,
)

_VALUE, _MINUS = row(hands.VALUE[:KEPT_CARDS]), row(hands.MINUS[:KEPT_CARDS])
_IS_PLAIN = row([1] * ZERO_INDEX)
_SEVEN = 6  # The plain 7's index.


@rule
def describe(game: Game, inputs: Floats32) -> None:
    _describe(game, inputs)


@fast_helper
def _describe(game: Game, inputs: Floats32) -> None:
    pile, each = game.pile if game.pile_size else game.discards, 1 / max(1, rounds.cards_left(game))
    each_discard = 1 / max(1, dot((game.discards,)))
    is_short = max(0.0, 1 - game.pile_size / (6 * bit_count(game.present) + 6))
    values, held_once, held_twice = dot((pile, _VALUE)), 0, 0
    for seat in range(game.players):
        held = game.seats[seat].card_bits * (game.seats[seat].status <= STAYED)
        held_once, held_twice = held_once | held, held_twice | held_once & held
    for seat in range(game.players):
        me, own = game.seats[seat], inputs[seat, SHARED_INPUTS:]
        for place in range(len(own)):
            own[place] = 0
        inputs[seat, shared.EXPECTED] = 0
        if me.status <= STAYED:
            # Near enough for an input, and much quicker than `in_play`'s exact figures.
            repeats = dot((pile, me.hand, _IS_PLAIN)) + pile[_SEVEN] * me.hand[UNLUCKY_7_INDEX]
            new = (values - dot((pile, me.hand, _VALUE))) / (1 << me.hand[DIV_2_INDEX])
            ahead, has_zero = (new - repeats * me.score) * each, me.hand[ZERO_INDEX]
            if me.status == ACTIVE:
                hope = 4.0 if has_zero else 2 * max(ahead, 0.0)
                inputs[seat, shared.EXPECTED] = hope / GAP_UNIT
            own[0], own[1], own[2] = 4 * repeats * each, max(ahead / 8, -2.0), me.numbers / 4
            own[3], own[4], own[5] = me.numbers == FLIP7_NUMBERS - 1, has_zero, me.card_bits == 0
            own[6], own[7], own[8] = me.hand[DIV_2_INDEX], me.bonus / 8, me.number_sum / GAP_UNIT
            own[9] = me.hand[LUCKY_13_INDEX]
            own[10] = 4 * is_short * dot((game.discards, me.hand, _IS_PLAIN)) * each_discard
            own[11] = min(2, bit_count(me.card_bits & held_twice & (1 << NUMBER_CARDS) - 1))
            own[12] = game.owed * (seat == game.seat) / 2
        own[14], own[15] = 8 * pile[JUST_ONE_MORE_INDEX] * each, 8 * pile[FLIP_FOUR_INDEX] * each
        own[16] = 8 * (pile[SWAP_INDEX] + pile[STEAL_INDEX] + pile[DISCARD_INDEX] / 2) * each
        own[17] = (dot((pile, _MINUS)) + 14 * pile[DIV_2_INDEX]) * each
        own[18] = 8 * (pile[ZERO_INDEX] + pile[UNLUCKY_7_INDEX]) * each
        own[19], own[20], own[21] = values * each / 7, is_short, game.brutal
    for place in range(game.waiting_count):
        card, target = game.waiting[place].card, game.waiting[place].target
        own = inputs[game.waiting[place].drawer if target == NONE else target, SHARED_INPUTS:]
        if card < KEPT_CARDS:
            own[22] += hands.MINUS[card] / 8
            own[23] += card == DIV_2_INDEX
        elif target == NONE:
            own[24 + card - JUST_ONE_MORE_INDEX] += 1
        elif card in (SWAP_INDEX, STEAL_INDEX):
            own[29 + (card == STEAL_INDEX)] = 1
        elif card == JUST_ONE_MORE_INDEX:
            own[13] = 1
    if game.flipped_7 and game.awaits == codes.TARGET:
        inputs[game.seat, SHARED_INPUTS + 31] = 1
    shared.describe_standings(game, inputs, False)
