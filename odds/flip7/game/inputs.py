"""What the network is told of a Flip 7 state. Changing any of it means training again."""

from math import ceil

import numpy as np

from odds.flip7.rules.cards import (
    CATALOGUE,
    FLIP_THREE_INDEX,
    FREEZE_INDEX,
    NUMBER_CARDS,
    PLUS_BY_INDEX,
    SECOND_CHANCE_INDEX,
    X2_INDEX,
)
from odds.flip7.strategies.in_play import FACES, IS_NUMBER, PLUS, duplicates, gain, is_protected
from odds.kernels.compiled import fast_helper, inlined, rule
from odds.kernels.machine import dot, row
from odds.kernels.records import Floats32
from odds.table.cards import FLIP7_NUMBERS
from odds.table.network import inputs as shared
from odds.table.network import piles
from odds.table.network.inputs import GAP_UNIT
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
    _NUMBER_SUM,
    _DRAWS_OWED,
    _FREEZE_WAITS,
) = range(piles.SEAT_INPUTS, piles.SEAT_INPUTS + 11)
# Each of these is three inputs: for a Freeze, a Flip Three and a Second Chance.
_RIVAL_AIMS, _I_AIM, _I_HAVE_TO_AIM = range(_FREEZE_WAITS + 1, _FREEZE_WAITS + 10, 3)
_SHARE_CLOSING_GAP, _SHARE_CLOSING_SURE_GAP = _I_HAVE_TO_AIM + 3, _I_HAVE_TO_AIM + 4

_SPECIALS = X2_INDEX, FREEZE_INDEX, FLIP_THREE_INDEX, SECOND_CHANCE_INDEX
_KINDS = np.array([IS_NUMBER, FACES, PLUS, *map(piles.kind_of, _SPECIALS)])
_COPIES = row([card.copies for card in CATALOGUE])
# By a number of points, the number cards and the plus cards that are worth at least so much.
_NUMBERS_FROM = np.array([row([n >= least for n in range(NUMBER_CARDS)]) for least in range(14)])
_PLUS_FROM = np.array([row([n >= max(least, 1) for n in PLUS_BY_INDEX]) for least in range(14)])


@rule
def describe(game: Game, inputs: Floats32) -> None:
    _describe(game, inputs)


@fast_helper
def _describe(game: Game, inputs: Floats32) -> None:
    each = 1 / max(1, rounds.cards_left(game))
    shared.describe_rules(game, inputs)
    piles.describe_piles(game, inputs[game.players], _KINDS, _COPIES)
    for seat in range(game.players):
        me, own = game.seats[seat], inputs[seat]
        if me.status == ACTIVE:
            ahead, repeats = gain(game, seat), duplicates(game, seat)
            factor, prize = float(1 << me.hand[X2_INDEX]), float(game.flip7_bonus)
            saves = float(me.hand[SECOND_CHANCE_INDEX])
            piles.describe_prospects(game, seat, own, _KINDS, factor, prize, saves)
            own[_RISK], own[_GAIN] = 4 * repeats * each, max(ahead / 8, -2.0)
            own[_NUMBERS], own[_IS_EMPTY] = me.numbers / 4, me.card_bits == 0
            own[_IS_ONE_SHORT] = me.numbers == FLIP7_NUMBERS - 1
            own[_IS_TWO_SHORT] = me.numbers == FLIP7_NUMBERS - 2
            own[_HAS_SECOND_CHANCE], own[_HAS_X2] = is_protected(game, seat), me.hand[X2_INDEX]
            own[_NUMBER_SUM] = me.number_sum / GAP_UNIT
            own[_DRAWS_OWED] = game.owed * (seat == game.seat) / 2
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
    piles.describe_gaps(game, inputs)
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
    to_add = max(0, points - game.flip7_bonus * (me.numbers == FLIP7_NUMBERS - 1))
    numbers = _NUMBERS_FROM[min(-(-to_add // doubled), NUMBER_CARDS)]
    count: int = dot((pile, numbers)) - dot((pile, numbers, me.hand))
    count += dot((pile, _PLUS_FROM[min(points, NUMBER_CARDS)]))
    return int(count + pile[X2_INDEX] * (me.number_sum * doubled >= points))
