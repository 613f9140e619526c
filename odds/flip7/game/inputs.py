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

# A seat's own inputs. A share is of the cards to come.
(
    _RISK,
    _GAIN,
    _NUMBERS,
    _IS_ONE_SHORT,
    _IS_TWO_SHORT,
    _HAS_SECOND_CHANCE,
    _HAS_X2,
    _IS_EMPTY,
    _RISK_IN_DISCARDS,
    _GROWTH_OF_RISK,
    _MEAN_NEW_NUMBER,
    _DRAWS_OWED,
    _FREEZE_WAITS,
    _SHARE_OF_FREEZE,
    _SHARE_OF_FLIP_THREE,
    _SHARE_OF_SECOND_CHANCE,
    _SHARE_OF_X2,
    _MEAN_PLUS,
    _MEAN_NUMBER,
    _SHARE_OF_PAIRS,
    _SHORTNESS_OF_PILE,
) = range(SHARED_INPUTS, SHARED_INPUTS + 21)
# Each of these is three inputs: for a Freeze, a Flip Three and a Second Chance.
_RIVAL_AIMS, _I_AIM, _I_HAVE_TO_AIM = range(_SHORTNESS_OF_PILE + 1, _SHORTNESS_OF_PILE + 10, 3)
_SHARE_CLOSING_GAP, _SHARE_CLOSING_SURE_GAP = _I_HAVE_TO_AIM + 3, _I_HAVE_TO_AIM + 4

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
        me, own = game.seats[seat], inputs[seat]
        for place in range(SHARED_INPUTS, len(own)):
            own[place] = 0
        own[shared.EXPECTED] = 0
        if me.status == ACTIVE:
            ahead, repeats = gain(game, seat), duplicates(game, seat)
            own[shared.EXPECTED] = (max(ahead, 0.0) * 2 + 6 * is_protected(game, seat)) / GAP_UNIT
            own[_RISK], own[_GAIN] = 4 * repeats * each, max(ahead / 8, -2.0)
            own[_NUMBERS], own[_IS_EMPTY] = me.numbers / 4, me.card_bits == 0
            own[_IS_ONE_SHORT] = me.numbers == FLIP7_NUMBERS - 1
            own[_IS_TWO_SHORT] = me.numbers == FLIP7_NUMBERS - 2
            own[_HAS_SECOND_CHANCE], own[_HAS_X2] = is_protected(game, seat), me.hand[X2_INDEX]
            in_discards = dot((game.discards, me.hand, IS_NUMBER))
            own[_RISK_IN_DISCARDS] = 4 * is_short * in_discards * each_discard
            new_pairs = pairs - dot((pile, pile, IS_NUMBER, me.hand)) + repeats
            own[_GROWTH_OF_RISK] = 12 * new_pairs * each * each
            own[_MEAN_NEW_NUMBER] = (dot((pile, FACES)) - dot((pile, FACES, me.hand))) * each / 6
            own[_DRAWS_OWED] = game.owed * (seat == game.seat) / 2
        own[_SHARE_OF_FREEZE] = 8 * pile[FREEZE_INDEX] * each
        own[_SHARE_OF_FLIP_THREE] = 8 * pile[FLIP_THREE_INDEX] * each
        own[_SHARE_OF_SECOND_CHANCE] = 8 * pile[SECOND_CHANCE_INDEX] * each
        own[_SHARE_OF_X2] = 8 * pile[X2_INDEX] * each
        own[_MEAN_PLUS], own[_MEAN_NUMBER] = dot((pile, PLUS)) * each, dot((pile, FACES)) * each / 6
        own[_SHARE_OF_PAIRS], own[_SHORTNESS_OF_PILE] = 10 * pairs * each * each, is_short
        if game.awaits == codes.TARGET:
            own[(_I_AIM if seat == game.seat else _RIVAL_AIMS) + game.card - FREEZE_INDEX] = 1
    for place in range(game.waiting_count):
        waiting = game.waiting[place]
        if waiting.target == NONE:
            inputs[game.seat, _I_HAVE_TO_AIM + waiting.card - FREEZE_INDEX] += 1
        elif waiting.card == FREEZE_INDEX:
            inputs[waiting.target, _FREEZE_WAITS] = 1
        else:
            inputs[waiting.target, _DRAWS_OWED] += waiting.draws / 2
    shared.describe_standings(game, inputs, True)
    for seat in range(game.players):
        if game.seats[seat].status == ACTIVE:
            own = inputs[seat]
            own[_SHARE_CLOSING_GAP] = 2 * each * _closing_cards(game, seat, own[shared.GAP])
            own[_SHARE_CLOSING_SURE_GAP] = (
                2 * each * _closing_cards(game, seat, own[shared.SURE_GAP])
            )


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
