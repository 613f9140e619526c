"""How the built-in bots play a card: for the most points gained, or taken from their rivals.

It looks at the hands that the card changes and no further. The leading rival counts double.
"""

from math import inf
from typing import Any

from odds.kernels.compiled import helper, inlined, rule
from odds.kernels.machine import bit_count, lowest_bit
from odds.table.arena.loop import CompiledBot
from odds.table.referee import codes
from odds.table.referee.codes import ACTIVE, BUSTED, NONE, Game
from odds.vengeance.rules import hands
from odds.vengeance.rules.cards import (
    FLIP_FOUR_DRAWS,
    FLIP_FOUR_INDEX,
    JUST_ONE_MORE_INDEX,
    KEPT_CARDS,
    NUMBER_CARDS,
    STEAL_INDEX,
    SWAP_INDEX,
    UNLUCKY_7_INDEX,
    ZERO_INDEX,
)
from odds.vengeance.rules.referee import holders_of_cards
from odds.vengeance.strategies.in_play import gain, risk

# Rough figures for a fresh deck. A hand that may still draw makes up some of its way to a stay.
_GOOD_SCORE, _SHARE_MADE_UP = 28, 0.7
_WORTH_WITH_THE_ZERO = 5.0
_MEAN_CARD, _RISK_A_CARD = 7.0, 0.07


@rule
def aims(game: Game, bot: CompiledBot) -> int:
    return _best_pick(game) if game.awaits == codes.PICK else _best_target(game)


@helper
def _leader(game: Game) -> int:
    leader, most = NONE, -inf
    for seat in range(game.players):
        standing = game.seats[seat].total + game.seats[seat].score
        if seat != game.seat and standing > most and (game.present >> seat) & 1:
            leader, most = seat, standing
    return leader


@inlined
def _weight(game: Game, leader: int, seat: int) -> float:
    """What a point for this seat is worth to the one that chooses. The rivals' add up to -1."""
    return 1.0 if seat == game.seat else -(1 + (seat == leader)) / float(bit_count(game.present))


@inlined
def _worth(score: float, is_active: bool, has_zero: bool) -> float:
    if is_active and has_zero:
        return _WORTH_WITH_THE_ZERO
    return score + is_active * _SHARE_MADE_UP * max(0.0, _GOOD_SCORE - score)


@inlined
def _worth_now(me: Any) -> float:
    return _worth(float(me.score), me.status == ACTIVE, me.hand[ZERO_INDEX] > 0)


@helper
def _exchange(game: Game, seat: int, lost: int, card: int) -> float:
    """What a seat gains if it loses one card and receives another. Either may be NONE."""
    me = game.seats[seat]
    if me.status == BUSTED:
        return -float(hands.MINUS[card])
    if hands.is_duplicate(me, lost, card):
        return -_worth_now(me)
    zeros = me.hand[ZERO_INDEX] + (card == ZERO_INDEX) - (lost == ZERO_INDEX)
    has_zero = zeros > 0 and card != UNLUCKY_7_INDEX
    score = hands.score_after(game, me, lost, card)
    if card >= NUMBER_CARDS and lost == NONE and me.status == ACTIVE:  # It will tell in the end.
        return float(min(score - me.score, -hands.MINUS[card]))
    return _worth(float(score), me.status == ACTIVE, has_zero) - _worth_now(me)


@inlined
def _effect(game: Game, seat: int) -> float:
    """What a seat gains by being given the card."""
    me = game.seats[seat]
    if game.card == NONE:
        return float(game.flip7_bonus if seat == game.seat else -game.flip7_bonus)
    if game.card < KEPT_CARDS:
        return _exchange(game, seat, NONE, game.card)
    if game.card == JUST_ONE_MORE_INDEX:
        return float(me.score + gain(game, seat) - _worth_now(me))
    if game.card != FLIP_FOUR_INDEX:  # Whoever carries out a Steal or a Swap gains by it.
        return 1.0
    survives, first_risk = 1.0, risk(game, seat)
    for drawn in range(FLIP_FOUR_DRAWS):
        survives *= max(0.0, 1 - first_risk - drawn * _RISK_A_CARD)
    return float(survives * (me.score + FLIP_FOUR_DRAWS * _MEAN_CARD) - _worth_now(me))


@helper
def _best_target(game: Game) -> int:
    leader, best, most = _leader(game), 0, -inf
    for step in range(1, game.players + 1):
        seat = (game.seat + step) % game.players
        if (game.targets >> seat) & 1:
            value = _weight(game, leader, seat) * _effect(game, seat)
            if value > most:
                best, most = seat, value
    return codes.aim_at(best)


@helper
def _best_pick(game: Game) -> int:
    leader, best, most = _leader(game), 0, -inf
    for seat in range(game.players):
        cards = game.seats[seat].card_bits * ((game.targets >> seat) & 1)
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            value = _pick_value(game, leader, seat, card)
            if value > most:
                best, most = codes.pick(seat, card), value
    return best


@inlined
def _pick_value(game: Game, leader: int, seat: int, card: int) -> float:
    if game.card != SWAP_INDEX:
        value = _weight(game, leader, seat) * _exchange(game, seat, card, NONE)
        return value + (_exchange(game, game.seat, NONE, card) if game.card == STEAL_INDEX else 0)
    if game.first_pick:
        other, other_card = codes.picked(game.first_pick)
        return _swap_value(game, leader, seat, card, other, other_card)
    most, others = -inf, holders_of_cards(game) & (-2 << seat)
    while others:
        other = lowest_bit(others)
        others, cards = others & others - 1, game.seats[other].card_bits
        while cards:
            most = max(most, _swap_value(game, leader, seat, card, other, lowest_bit(cards)))
            cards &= cards - 1
    return most


@helper
def _swap_value(game: Game, leader: int, seat: int, card: int, other: int, theirs: int) -> float:
    value = _weight(game, leader, seat) * _exchange(game, seat, card, theirs)
    return value + _weight(game, leader, other) * _exchange(game, other, theirs, card)
