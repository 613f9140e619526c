"""With a Vengeance's referee: `apply` a legal move, and the state says what is awaited next.

The waiting cards are a stack. A Flip Four or a Just One More stays on it, under the cards that it
brings up, until those have been played.
"""

from odds.kernels.compiled import Bytes, helper, inlined, lean_kernel, rule
from odds.kernels.machine import lowest_bit
from odds.table.referee import codes, rounds
from odds.table.referee.codes import ACTIVE, BUSTED, NONE, STAYED, Game, GameState
from odds.vengeance.rules import hands
from odds.vengeance.rules.cards import (
    DISCARD_INDEX,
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


@rule
def apply(game: Game, move: int) -> None:
    if move < codes.KINDS:
        rounds.take_from_pile(game, move)
        if move < NUMBER_CARDS:
            _receive(game, game.seat, move)
        else:
            rounds.add_waiting(game, game.set_aside, move)
            game.set_aside += 1
    elif move == codes.STAY:
        rounds.stay(game)
    elif move == codes.SHUFFLE:
        rounds.shuffle(game, codes.SHUFFLES)
    elif move >= codes.FIRST_PICK:
        _pick(game, move)
    elif game.flipped_7:
        _award_bonus(game, move - codes.FIRST_AIM)
        return
    else:
        _aim(game, move - codes.FIRST_AIM)
    _advance(game)


@helper
def _receive(game: Game, seat: int, card: int) -> None:
    """A card joins a hand, whether it was drawn, given, stolen or swapped in."""
    me = game.seats[seat]
    if me.status == BUSTED:  # In Brutal Mode. Its earlier cards are out of play.
        me.hand[card] += 1
        me.score -= hands.MINUS[card]
    elif hands.is_duplicate(me, NONE, card):
        rounds.retire(game, seat, BUSTED, codes.BUSTS, card)
    else:
        while card == UNLUCKY_7_INDEX and me.card_bits:
            _discard(game, seat, lowest_bit(me.card_bits))
        hands.change(game, me, card, 1)
        if hands.is_flip7(me):
            rounds.retire(game, seat, codes.FLIPPED_7, codes.FLIPS_7, NONE)


@helper
def _discard(game: Game, seat: int, card: int) -> None:
    hands.change(game, game.seats[seat], card, -1)
    game.discards[card] += 1
    rounds.log_event(game, codes.LOSES, seat, card, NONE)


@helper
def _award_bonus(game: Game, target: int) -> None:
    """In Brutal Mode, a Flip 7's bonus may be taken off another seat instead."""
    seat = lowest_bit(game.flipped_7)
    if target != seat:
        game.seats[seat].score -= game.flip7_bonus
        game.seats[target].score -= game.flip7_bonus
        rounds.log_event(game, codes.PENALIZES, seat, NONE, target)
    game.awaits = codes.BANKING


@helper
def _advance(game: Game) -> None:
    """Play all that needs no move. It changes nothing where a move is already awaited."""
    if game.owed | game.waiting_count and _play_waiting(game):
        return
    if game.flipped_7 and game.brutal and rounds.has_several(game.present):
        rounds.await_target(game, codes.TARGET, lowest_bit(game.flipped_7), NONE, game.present)
    elif game.flipped_7 or not game.active or _is_stuck(game):
        game.awaits = codes.BANKING
    else:
        seat = rounds.first_from(game.active, game.turn)
        me, is_dealt = game.seats[seat], not (game.undealt >> seat) & 1
        rounds.await_draw(game, seat, is_dealt and me.card_bits != 0 and not me.hand[ZERO_INDEX])


@inlined
def _is_stuck(game: Game) -> bool:
    """Whether no card in either pile could change a hand or a status."""
    for card in range(JUST_ONE_MORE_INDEX, -1, -1):
        if game.pile[card] or game.discards[card]:
            return False
    for card in (DISCARD_INDEX, SWAP_INDEX, STEAL_INDEX):
        if game.pile[card] + game.discards[card] and targets_of(game, card):
            return False
    return True


@helper
def _play_waiting(game: Game) -> bool:
    """Work through forced draws and waiting cards. True if that stops for a move."""
    while (game.owed or game.waiting_count) and not game.flipped_7:
        if game.owed | game.set_aside and not _is_target(game, game.seat):
            for _ in range(game.set_aside):
                rounds.end_waiting(game, 0, True)
            game.owed = game.set_aside = 0
        elif game.owed:
            rounds.await_draw(game, game.seat, False)
            return True
        else:
            game.set_aside = 0
            if _play_first(game):
                return True
    return False


@inlined
def _play_first(game: Game) -> bool:
    """Take the first waiting card one step on. True if that needs a choice."""
    card, drawer, target = game.waiting[0].card, game.waiting[0].drawer, game.waiting[0].target
    if target == NONE:
        targets = targets_of(game, card) if (game.present >> drawer) & 1 else 0
        if game.seats[drawer].status == BUSTED:  # It must be someone else, in Brutal Mode too.
            targets &= ~(1 << drawer)
        if card == DISCARD_INDEX and targets:
            return _offer_picks(game, drawer, card, targets)
        if rounds.has_several(targets):
            rounds.await_target(game, codes.TARGET, drawer, card, targets)
            return True
        if targets:
            _aim(game, lowest_bit(targets))
            return False
    elif card in (STEAL_INDEX, SWAP_INDEX) and (targets_of(game, card) >> target) & 1:
        return _offer_picks(game, target, card, holders_of_cards(game))
    elif card == JUST_ONE_MORE_INDEX and game.seats[target].status == ACTIVE:
        rounds.retire(game, target, STAYED, codes.STAYS, card)
    game.first_pick = 0
    rounds.end_waiting(game, 0, True)
    return False


@inlined
def _is_target(game: Game, seat: int) -> bool:
    return game.seats[seat].status in (ACTIVE, STAYED)


@helper
def holders_of_cards(game: Game) -> int:
    """The targets that hold a card."""
    holders = 0
    for seat in range(game.players):
        holders |= (_is_target(game, seat) & (game.seats[seat].card_bits != 0)) << seat
    return holders


@helper
def targets_of(game: Game, card: int) -> int:
    """Who may be given the card. An action goes only to a seat that can carry it out."""
    if card < KEPT_CARDS and game.brutal:
        return int(game.present)
    targets = 0
    for seat in range(game.players):
        targets |= _is_target(game, seat) << seat
    if card not in (DISCARD_INDEX, SWAP_INDEX, STEAL_INDEX):
        return targets
    holders = holders_of_cards(game)
    if card == DISCARD_INDEX:
        return holders
    if rounds.has_several(holders):
        return targets
    return targets & ~holders if card == STEAL_INDEX and holders else 0


@helper
def _aim(game: Game, target: int) -> None:
    card, game.waiting[0].target = game.waiting[0].card, target
    rounds.log_event(game, codes.AIMS, game.waiting[0].drawer, card, target)
    if card < KEPT_CARDS:
        game.face_up[card] -= 1
        rounds.end_waiting(game, 0, False)
        _receive(game, target, card)
    elif card in (JUST_ONE_MORE_INDEX, FLIP_FOUR_INDEX):
        game.seat, game.owed = target, FLIP_FOUR_DRAWS if card == FLIP_FOUR_INDEX else 1


@helper
def _offer_picks(game: Game, seat: int, card: int, holders: int) -> bool:
    """Await a card from one of these hands; or, where there is no choice, take the only one."""
    if card == STEAL_INDEX:
        holders &= ~(1 << seat)
    options, last = 0, 0
    for holder in range(game.players):
        if (holders >> holder) & 1:
            options, last = options + 1 + rounds.has_several(game.seats[holder].card_bits), holder
    has_choice = options > 1 + (card == SWAP_INDEX)  # A Swap's two cards are one choice.
    if game.first_pick:
        holders &= -2 << codes.picked(game.first_pick)[0]
    elif card == SWAP_INDEX:
        holders &= ~(1 << last)
    rounds.await_target(game, codes.PICK, seat, card, holders)
    if not has_choice:
        only = lowest_bit(holders)
        _pick(game, codes.pick(only, lowest_bit(game.seats[only].card_bits)))
    return has_choice


@helper
def _pick(game: Game, move: int) -> None:
    seat, card = codes.picked(move)
    if game.card == SWAP_INDEX and not game.first_pick:
        game.first_pick = move
        return
    if game.card == DISCARD_INDEX:
        rounds.log_event(game, codes.AIMS, game.seat, DISCARD_INDEX, seat)
        _discard(game, seat, card)
    elif game.card == STEAL_INDEX:
        hands.change(game, game.seats[seat], card, -1)
        rounds.log_event(game, codes.TAKES, game.seat, card, seat)
        _receive(game, game.seat, card)
    else:  # Both cards leave before either arrives.
        other, other_card = codes.picked(game.first_pick)
        hands.change(game, game.seats[seat], card, -1)
        hands.change(game, game.seats[other], other_card, -1)
        rounds.log_event(game, codes.TAKES, other, card, seat)
        rounds.log_event(game, codes.TAKES, seat, other_card, other)
        _receive(game, other, card)
        _receive(game, seat, other_card)
    game.first_pick = 0
    rounds.end_waiting(game, 0, True)


@lean_kernel
def hold(state: GameState, seat: int, hand: Bytes) -> None:
    """Give a seat this hand in place of its own. The caller accounts for the cards."""
    rounds.empty_hand(state[0].seats[seat])
    for card in range(KEPT_CARDS):
        for _ in range(hand[card]):
            hands.change(state[0], state[0].seats[seat], card, 1)


@lean_kernel
def resume(state: GameState) -> None:
    """Go on from a state that was set up, or corrected, by hand."""
    rounds.recount(state[0])
    _advance(state[0])
