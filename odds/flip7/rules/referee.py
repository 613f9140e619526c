"""Flip 7's referee: `apply` a legal move, and the state says what is awaited next.

It knows no players and no chance. Replays, the arena and the samplers all feed it their moves.
"""

from odds.flip7.rules import draws
from odds.flip7.rules.cards import (
    FLIP_THREE_DRAWS,
    FREEZE_INDEX,
    NUMBER_CARDS,
    PLUS_BY_INDEX,
    SECOND_CHANCE_INDEX,
    X2_INDEX,
)
from odds.flip7.rules.scoring import points
from odds.kernels.compiled import Bytes, helper, inlined, lean_kernel, rule, table
from odds.kernels.machine import lowest_bit
from odds.table.cards import FLIP7_NUMBERS
from odds.table.referee import codes, rounds
from odds.table.referee.codes import ACTIVE, NONE, Game, GameState, Seat

_PLUS = table(PLUS_BY_INDEX)
_KINDS = len(PLUS_BY_INDEX)


@rule
def apply(game: Game, move: int) -> None:
    if move < codes.KINDS:
        rounds.take_from_pile(game, move)
        _receive(game, game.seat, move)
    elif move == codes.STAY:
        rounds.stay(game)
    elif move == codes.SHUFFLE:
        rounds.shuffle(game, codes.SHUFFLES)
    else:
        _aim(game, move - codes.FIRST_AIM)
    _advance(game)


@inlined
def _receive(game: Game, seat: int, card: int) -> None:
    me = game.seats[seat]
    protected = me.card_bits >> SECOND_CHANCE_INDEX
    effect = draws.effect_of(card, (me.card_bits >> card) & 1, protected, me.numbers)
    if effect == draws.KEPT:
        _keep(game, me, card)
    elif effect == draws.BUST:
        rounds.retire(game, seat, codes.BUSTED, codes.BUSTS, card)
    elif effect == draws.AIMED:
        rounds.add_waiting(game, game.waiting_count, card)
    elif effect == draws.SAVED:
        me.hand[SECOND_CHANCE_INDEX] = 0
        me.card_bits ^= 1 << SECOND_CHANCE_INDEX
        game.discards[SECOND_CHANCE_INDEX] += 1
        game.discards[card] += 1
        rounds.log_event(game, codes.IS_SAVED, seat, card, NONE)
    elif effect == draws.SPARE:
        rounds.add_waiting(game, 0, card)
    else:
        _keep(game, me, card)
        rounds.retire(game, seat, codes.FLIPPED_7, codes.FLIPS_7, NONE)


@inlined
def _keep(game: Game, me: Seat, card: int) -> None:
    me.hand[card] += 1
    me.card_bits |= 1 << card
    me.numbers += card < NUMBER_CARDS
    me.number_sum += card * (card < NUMBER_CARDS)
    me.bonus += _PLUS[card]
    earned = game.flip7_bonus * (me.numbers == FLIP7_NUMBERS)
    me.score = points(me.number_sum, me.hand[X2_INDEX], me.bonus, earned)


@inlined
def _advance(game: Game) -> None:
    """Play all that needs no move. It changes nothing where a move is already awaited."""
    if game.flipped_7:
        game.awaits = codes.BANKING
    elif not (game.owed | game.waiting_count and _play_waiting(game)):
        if game.active:
            seat = rounds.first_from(game.active, game.turn)
            is_dealt = not (game.undealt >> seat) & 1
            rounds.await_draw(game, seat, is_dealt & (game.seats[seat].card_bits != 0))  # R3
        else:
            game.awaits = codes.BANKING


@helper
def _play_waiting(game: Game) -> bool:
    """Work through forced draws and waiting actions. True if that stops for a move."""
    while game.owed or game.waiting_count:
        place, is_active = _first_unaimed(game), game.seats[game.seat].status == ACTIVE
        card = game.waiting[place].card if place < game.waiting_count else NONE
        if game.owed and card != SECOND_CHANCE_INDEX:
            if is_active:
                rounds.await_draw(game, game.seat, False)
                return True
            game.owed = 0
        elif card == NONE:
            _play_first(game)
        else:  # Targets are named as soon as the three cards are out (R6).
            has_busted = game.seats[game.seat].status == codes.BUSTED
            targets = _targets(game, card) if is_active or has_busted & game.aims_after_bust else 0
            if game.gives_away or not targets:
                rounds.end_waiting(game, place, not game.gives_away)
            elif rounds.has_several(targets):
                rounds.await_target(game, codes.TARGET, game.seat, card, targets)
                return True
            else:
                _aim(game, lowest_bit(targets))
    return False


@inlined
def _first_unaimed(game: Game) -> int:
    place = 0
    while place < game.waiting_count and game.waiting[place].target != NONE:
        place += 1
    return place


@inlined
def _targets(game: Game, card: int) -> int:
    targets: int = game.active
    if card == SECOND_CHANCE_INDEX:
        for seat in range(game.players):
            targets &= ~(game.seats[seat].card_bits >> SECOND_CHANCE_INDEX << seat)
    return targets


@helper
def _aim(game: Game, target: int) -> None:
    place = _first_unaimed(game)
    waiting = game.waiting[place]
    card, waiting.target, waiting.draws = waiting.card, target, FLIP_THREE_DRAWS
    rounds.log_event(game, codes.AIMS, game.seat, card, target)
    if card == SECOND_CHANCE_INDEX:
        game.face_up[card] -= 1
        _keep(game, game.seats[target], card)
        rounds.end_waiting(game, place, False)


@inlined
def _play_first(game: Game) -> None:
    card, target, owed = game.waiting[0].card, game.waiting[0].target, game.waiting[0].draws
    has_lapsed = game.seats[target].status != ACTIVE
    rounds.end_waiting(game, 0, has_lapsed)  # A played one stays on the table (R7).
    if has_lapsed:
        return
    if card == FREEZE_INDEX:
        rounds.retire(game, target, codes.FROZEN, codes.IS_FROZEN, NONE)
    else:
        game.seat, game.owed = target, owed
        game.undealt &= ~(1 << target)  # The deal now offers a choice instead of a card (R2).


@lean_kernel
def hold(state: GameState, seat: int, hand: Bytes) -> None:
    """Give a seat this hand in place of its own. The caller accounts for the cards."""
    rounds.empty_hand(state[0].seats[seat])
    for card in range(_KINDS):
        for _ in range(hand[card]):
            _keep(state[0], state[0].seats[seat], card)


@lean_kernel
def resume(state: GameState) -> None:
    """Go on from a state that was set up, or corrected, by hand."""
    rounds.recount(state[0])
    _advance(state[0])
