"""What the network is told of a Vengeance state. Changing any of it means training again."""

import numpy as np

from odds.kernels.compiled import fast_helper, rule
from odds.kernels.machine import bit_count, dot, lowest_bit, row
from odds.kernels.records import Floats32
from odds.table.cards import FLIP7_NUMBERS
from odds.table.network import inputs as shared
from odds.table.network import piles
from odds.table.network.inputs import GAP_UNIT
from odds.table.referee import codes, rounds
from odds.table.referee.codes import ACTIVE, NONE, STAYED, Game
from odds.vengeance.rules import hands
from odds.vengeance.rules.cards import (
    CATALOGUE,
    DIV_2_INDEX,
    JUST_ONE_MORE_INDEX,
    KEPT_CARDS,
    LUCKY_13_INDEX,
    NUMBER_CARDS,
    STEAL_INDEX,
    SWAP_INDEX,
    UNLUCKY_7_INDEX,
    ZERO_INDEX,
)

# A seat's own inputs. `_ACTIONS_TO_GIVE` is one for each action.
(
    _RISK,
    _GAIN,
    _NUMBERS,
    _IS_ONE_SHORT,
    _HAS_ZERO,
    _IS_EMPTY,
    _HALVINGS,
    _MINUS_POINTS,
    _NUMBER_SUM,
    _HAS_LUCKY_13,
    _HAS_UNLUCKY_7,
    _HIGHEST,
    _LOWEST,
    _HIGHEST_TO_STEAL,
    _HIGHEST_SHARED,
    _IS_TWO_SHORT,
    _SAFETY_OF_DRAWS,
    _NUMBERS_SHARED,
    _DRAWS_OWED,
    _STAY_WAITS,
    _MINUS_TO_GIVE,
    _HALVINGS_TO_GIVE,
    _ACTIONS_TO_GIVE,
) = range(piles.SEAT_INPUTS, piles.SEAT_INPUTS + 23)
_MUST_SWAP, _MUST_STEAL, _AIMS_THE_BONUS = range(_ACTIONS_TO_GIVE + 5, _ACTIONS_TO_GIVE + 8)

_VALUE, _MINUS = row(hands.VALUE[:KEPT_CARDS]), row(hands.MINUS[:KEPT_CARDS])
_IS_PLAIN = row([1] * ZERO_INDEX)
_SPECIALS = ZERO_INDEX, UNLUCKY_7_INDEX, DIV_2_INDEX, *range(JUST_ONE_MORE_INDEX, STEAL_INDEX + 1)
_KINDS = np.array([_IS_PLAIN, _VALUE * _IS_PLAIN, _MINUS, *map(piles.kind_of, _SPECIALS)])
_COPIES = row([card.copies for card in CATALOGUE])
_PLAIN_BITS = (1 << ZERO_INDEX) - 1
_TOP_FACE = np.array([bits.bit_length() for bits in range(_PLAIN_BITS + 1)], np.uint8)
_MEAN_FACE = 8
_SEVEN = 6  # The plain 7's index.


@rule
def describe(game: Game, inputs: Floats32) -> None:
    _describe(game, inputs)


@fast_helper
def _describe(game: Game, inputs: Floats32) -> None:
    pile, each = game.pile if game.pile_size else game.discards, 1 / max(1, rounds.cards_left(game))
    shared.describe_rules(game, inputs)
    piles.describe_piles(game, inputs[game.players], _KINDS, _COPIES)
    values, held_once, held_twice = dot((pile, _VALUE)), 0, 0
    for seat in range(game.players):
        cards = game.seats[seat].card_bits * (game.seats[seat].status <= STAYED)
        held_once, held_twice = held_once | cards, held_twice | (held_once & cards)
    for seat in range(game.players):
        me, own = game.seats[seat], inputs[seat]
        if me.status <= STAYED:
            # Near enough for an input, and much quicker than `in_play`'s exact figures.
            repeats = dot((pile, me.hand, _IS_PLAIN)) + pile[_SEVEN] * me.hand[UNLUCKY_7_INDEX]
            new = (values - dot((pile, me.hand, _VALUE))) / (1 << me.hand[DIV_2_INDEX])
            ahead, has_zero = (new - repeats * me.score) * each, me.hand[ZERO_INDEX]
            if me.status == ACTIVE:
                factor, prize = 1 / (1 << me.hand[DIV_2_INDEX]), float(game.flip7_bonus)
                if has_zero:  # It scores only with a Flip 7.
                    factor = 0.0
                    prize += me.number_sum + _MEAN_FACE * (FLIP7_NUMBERS - me.numbers)
                piles.describe_prospects(game, seat, own, _KINDS, factor, prize, 0.0)
            own[_RISK] = 4 * repeats * each
            own[_GAIN] = max(ahead / 8, -2.0)
            own[_NUMBERS] = me.numbers / 4
            own[_IS_ONE_SHORT] = me.numbers == FLIP7_NUMBERS - 1
            own[_IS_TWO_SHORT] = me.numbers == FLIP7_NUMBERS - 2
            own[_HAS_ZERO] = has_zero
            own[_IS_EMPTY] = me.card_bits == 0
            own[_HALVINGS] = me.hand[DIV_2_INDEX]
            own[_MINUS_POINTS] = me.bonus / 8
            own[_NUMBER_SUM] = me.number_sum / GAP_UNIT
            own[_HAS_LUCKY_13] = me.hand[LUCKY_13_INDEX]
            own[_HAS_UNLUCKY_7] = me.hand[UNLUCKY_7_INDEX]
            plain = me.card_bits & _PLAIN_BITS
            own[_HIGHEST] = _TOP_FACE[plain] / _MEAN_FACE
            own[_LOWEST] = (lowest_bit(plain) + 1) / _MEAN_FACE if plain else 0.0
            own[_HIGHEST_TO_STEAL] = _TOP_FACE[held_once & ~plain & _PLAIN_BITS] / _MEAN_FACE
            own[_HIGHEST_SHARED] = _TOP_FACE[plain & held_twice] / _MEAN_FACE
            shared_numbers = me.card_bits & held_twice & ((1 << NUMBER_CARDS) - 1)
            own[_NUMBERS_SHARED] = min(2, bit_count(shared_numbers))
            own[_DRAWS_OWED] = game.owed * (seat == game.seat) / 2
            if game.owed and seat == game.seat:
                own[_SAFETY_OF_DRAWS] = 1
                for _ in range(game.owed):
                    own[_SAFETY_OF_DRAWS] *= 1 - min(repeats * each, 1.0)
    for place in range(game.waiting_count):
        card, target = game.waiting[place].card, game.waiting[place].target
        own = inputs[game.waiting[place].drawer if target == NONE else target]
        if card < KEPT_CARDS:
            own[_MINUS_TO_GIVE] += hands.MINUS[card] / 8
            own[_HALVINGS_TO_GIVE] += card == DIV_2_INDEX
        elif target == NONE:
            own[_ACTIONS_TO_GIVE + card - JUST_ONE_MORE_INDEX] += 1
        elif card in (SWAP_INDEX, STEAL_INDEX):
            own[_MUST_STEAL if card == STEAL_INDEX else _MUST_SWAP] = 1
        elif card == JUST_ONE_MORE_INDEX:
            own[_STAY_WAITS] = 1
    if game.flipped_7 and game.awaits == codes.TARGET:
        inputs[game.seat, _AIMS_THE_BONUS] = 1
    shared.describe_standings(game, inputs, False)
    piles.describe_gaps(game, inputs)
