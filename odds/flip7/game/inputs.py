"""What the network is told of a Flip 7 state. Changing any of it means training again."""

from math import ceil

import numpy as np

from odds.flip7.rules.cards import (
    FLIP_THREE_INDEX,
    FREEZE_INDEX,
    NUMBER_CARDS,
    PLUS_BY_INDEX,
    SECOND_CHANCE_INDEX,
    X2_INDEX,
)
from odds.flip7.strategies.in_play import FACES, IS_NUMBER, PLUS, duplicates, gain, is_protected
from odds.kernels.compiled import fast_helper, inlined, rule
from odds.kernels.machine import bit_count, dot, row
from odds.kernels.records import Floats32
from odds.table.cards import FLIP7_BONUS, FLIP7_NUMBERS
from odds.table.network import inputs as shared
from odds.table.network.inputs import GAP_UNIT, SHARED_INPUTS
from odds.table.referee import codes, rounds
from odds.table.referee.codes import ACTIVE, NONE, Game

# By a number of points, the number cards and the plus cards that are worth at least so much.
_NUMBERS_FROM = np.array([row([n >= least for n in range(NUMBER_CARDS)]) for least in range(14)])
_PLUS_FROM = np.array([row([n >= max(least, 1) for n in PLUS_BY_INDEX]) for least in range(14)])


@rule
def describe(game: Game, inputs: Floats32) -> None:
    _describe(game, inputs)


@fast_helper
def _describe(game: Game, inputs: Floats32) -> None:
    pile, each = game.pile if game.pile_size else game.discards, 1 / max(1, rounds.cards_left(game))
    each_discard = 1 / max(1, dot((game.discards,)))
    is_short = max(0.0, 1 - game.pile_size / (6 * bit_count(game.present) + 6))
    pairs = dot((pile, pile, IS_NUMBER)) - dot((pile, IS_NUMBER))
    for seat in range(game.players):
        me, own = game.seats[seat], inputs[seat, SHARED_INPUTS:]
        for place in range(len(own)):
            own[place] = 0
        inputs[seat, shared.EXPECTED] = 0
        if me.status == ACTIVE:
            ahead, repeats = gain(game, seat), duplicates(game, seat)
            hope = max(ahead, 0.0) * 2 + 6 * is_protected(game, seat)
            inputs[seat, shared.EXPECTED] = hope / GAP_UNIT
            own[0], own[1], own[2] = 4 * repeats * each, max(ahead / 8, -2.0), me.numbers / 4
            own[3], own[4] = me.numbers == FLIP7_NUMBERS - 1, me.numbers == FLIP7_NUMBERS - 2
            own[5], own[6], own[7] = is_protected(game, seat), me.hand[X2_INDEX], me.card_bits == 0
            own[8] = 4 * is_short * dot((game.discards, me.hand, IS_NUMBER)) * each_discard
            new_pairs = pairs - dot((pile, pile, IS_NUMBER, me.hand)) + repeats
            own[9] = 12 * new_pairs * each * each  # How fast the risk will grow.
            own[10] = (dot((pile, FACES)) - dot((pile, FACES, me.hand))) * each / 6
            own[11] = game.owed * (seat == game.seat) / 2
        own[13], own[14] = 8 * pile[FREEZE_INDEX] * each, 8 * pile[FLIP_THREE_INDEX] * each
        own[15], own[16] = 8 * pile[SECOND_CHANCE_INDEX] * each, 8 * pile[X2_INDEX] * each
        own[17], own[18] = dot((pile, PLUS)) * each, dot((pile, FACES)) * each / 6
        own[19], own[20] = 10 * pairs * each * each, is_short
        if game.awaits == codes.TARGET:
            own[21 + game.card - FREEZE_INDEX + 3 * (seat == game.seat)] = 1
    for place in range(game.waiting_count):
        waiting = game.waiting[place]
        if waiting.target == NONE:
            inputs[game.seat, SHARED_INPUTS + 27 + waiting.card - FREEZE_INDEX] += 1
        elif waiting.card == FREEZE_INDEX:
            inputs[waiting.target, SHARED_INPUTS + 12] = 1
        else:
            inputs[waiting.target, SHARED_INPUTS + 11] += waiting.draws / 2
    shared.describe_standings(game, inputs, True)
    for seat in range(game.players):
        if game.seats[seat].status == ACTIVE:
            own = inputs[seat, SHARED_INPUTS:]
            own[30] = 2 * each * _closing_cards(game, seat, inputs[seat, shared.GAP])
            own[31] = 2 * each * _closing_cards(game, seat, inputs[seat, shared.SURE_GAP])


@inlined
def _closing_cards(game: Game, seat: int, gap: float) -> int:
    """The cards to come that would close the gap by themselves."""
    me, pile = game.seats[seat], game.pile if game.pile_size else game.discards
    points, doubled = ceil(gap * GAP_UNIT), 1 << me.hand[X2_INDEX]
    if points <= 0:
        return 0
    to_add = max(0, points - FLIP7_BONUS * (me.numbers == FLIP7_NUMBERS - 1))
    numbers = _NUMBERS_FROM[min(-(-to_add // doubled), NUMBER_CARDS)]
    count: int = dot((pile, numbers)) - dot((pile, numbers, me.hand))
    count += dot((pile, _PLUS_FROM[min(points, NUMBER_CARDS)]))
    return int(count + pile[X2_INDEX] * (me.number_sum * doubled >= points))
