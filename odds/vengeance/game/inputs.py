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

# A seat's own inputs. A share is of the cards to come. `_ACTIONS_TO_GIVE` is one for each action.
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
    _RISK_IN_DISCARDS,
    _NUMBERS_SHARED,
    _DRAWS_OWED,
    _STAY_WAITS,
    _SHARE_OF_JUST_ONE_MORE,
    _SHARE_OF_FLIP_FOUR,
    _SHARE_MOVING_CARDS,
    _MEAN_LOSS,
    _SHARE_OF_ZERO_OR_7,
    _MEAN_NUMBER,
    _SHORTNESS_OF_PILE,
    _IS_BRUTAL,
    _MINUS_TO_GIVE,
    _HALVINGS_TO_GIVE,
    _ACTIONS_TO_GIVE,
) = range(SHARED_INPUTS, SHARED_INPUTS + 25)
_MUST_SWAP, _MUST_STEAL, _AIMS_THE_BONUS = range(_ACTIONS_TO_GIVE + 5, _ACTIONS_TO_GIVE + 8)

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
        cards = game.seats[seat].card_bits * (game.seats[seat].status <= STAYED)
        held_once, held_twice = held_once | cards, held_twice | (held_once & cards)
    for seat in range(game.players):
        me, own = game.seats[seat], inputs[seat]
        for place in range(SHARED_INPUTS, len(own)):
            own[place] = 0
        own[shared.EXPECTED] = 0
        if me.status <= STAYED:
            # Near enough for an input, and much quicker than `in_play`'s exact figures.
            repeats = dot((pile, me.hand, _IS_PLAIN)) + pile[_SEVEN] * me.hand[UNLUCKY_7_INDEX]
            new = (values - dot((pile, me.hand, _VALUE))) / (1 << me.hand[DIV_2_INDEX])
            ahead, has_zero = (new - repeats * me.score) * each, me.hand[ZERO_INDEX]
            if me.status == ACTIVE:
                hope = 4.0 if has_zero else 2 * max(ahead, 0.0)
                own[shared.EXPECTED] = hope / GAP_UNIT
            own[_RISK] = 4 * repeats * each
            own[_GAIN] = max(ahead / 8, -2.0)
            own[_NUMBERS] = me.numbers / 4
            own[_IS_ONE_SHORT] = me.numbers == FLIP7_NUMBERS - 1
            own[_HAS_ZERO] = has_zero
            own[_IS_EMPTY] = me.card_bits == 0
            own[_HALVINGS] = me.hand[DIV_2_INDEX]
            own[_MINUS_POINTS] = me.bonus / 8
            own[_NUMBER_SUM] = me.number_sum / GAP_UNIT
            own[_HAS_LUCKY_13] = me.hand[LUCKY_13_INDEX]
            in_discards = dot((game.discards, me.hand, _IS_PLAIN))
            own[_RISK_IN_DISCARDS] = 4 * is_short * in_discards * each_discard
            shared_numbers = me.card_bits & held_twice & ((1 << NUMBER_CARDS) - 1)
            own[_NUMBERS_SHARED] = min(2, bit_count(shared_numbers))
            own[_DRAWS_OWED] = game.owed * (seat == game.seat) / 2
        own[_SHARE_OF_JUST_ONE_MORE] = 8 * pile[JUST_ONE_MORE_INDEX] * each
        own[_SHARE_OF_FLIP_FOUR] = 8 * pile[FLIP_FOUR_INDEX] * each
        moving_cards = pile[SWAP_INDEX] + pile[STEAL_INDEX] + pile[DISCARD_INDEX] / 2
        own[_SHARE_MOVING_CARDS] = 8 * moving_cards * each
        own[_MEAN_LOSS] = (dot((pile, _MINUS)) + 14 * pile[DIV_2_INDEX]) * each
        own[_SHARE_OF_ZERO_OR_7] = 8 * (pile[ZERO_INDEX] + pile[UNLUCKY_7_INDEX]) * each
        own[_MEAN_NUMBER] = values * each / 7
        own[_SHORTNESS_OF_PILE] = is_short
        own[_IS_BRUTAL] = game.brutal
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
