"""How the built-in bots aim a Freeze, a Flip Three or a spare Second Chance."""

from odds.flip7.rules.cards import (
    FLIP_THREE_DRAWS,
    FLIP_THREE_INDEX,
    FREEZE_INDEX,
    SECOND_CHANCE_INDEX,
)
from odds.flip7.strategies.in_play import IS_NUMBER, duplicates, is_protected, risk
from odds.kernels.compiled import helper, inlined, rule
from odds.kernels.machine import dot
from odds.table.arena.loop import CompiledBot
from odds.table.cards import FLIP7_NUMBERS
from odds.table.referee import rounds
from odds.table.referee.codes import Game, aim_at

BY_RISK, BY_NUMBERS = range(2)
_RISKY = 0.5
_LONG_HAND = 3
_FIRST = 1 << 20  # What a fact weighs that outranks the others.


@rule
def aims(game: Game, bot: CompiledBot) -> int:
    return aim_at(_target(game, bot))


@helper
def _target(game: Game, bot: CompiledBot) -> int:
    """The rival of the highest rank, the first in order of play among equals; or else oneself."""
    me = best = game.seat + 0  # Signed, as the other seats are.
    best_rank = -_FIRST
    rivals = unranked = game.targets & ~(1 << me)
    while unranked:
        seat = rounds.first_from(unranked, me)
        unranked ^= 1 << seat
        rank = _rank(game, bot, seat, rounds.has_several(rivals))
        if rank > best_rank:
            best, best_rank = seat, rank
    if bot.aim == BY_NUMBERS:
        takes_it = game.card == FLIP_THREE_INDEX and game.seats[best].numbers < _LONG_HAND
    else:
        is_ahead = game.seats[me].total > game.seats[best].total
        takes_it = game.card == FREEZE_INDEX and is_ahead and risk(game, me) > _RISKY
    return int(me if takes_it and (game.targets >> me) & 1 else best)  # It may have busted.


@inlined
def _rank(game: Game, bot: CompiledBot, seat: int, has_choice: bool) -> int:
    """BY_RISK, after 2222-42/flip7_strategy: hurt the leader, unless a Flip Three busts another.

    BY_NUMBERS, after Eppie/flip-seven: Freeze the leader, and give Flip Three to a long hand.
    """
    total: int = game.seats[seat].total
    numbers: int = game.seats[seat].numbers
    if game.card == SECOND_CHANCE_INDEX:
        return 0 if bot.aim == BY_NUMBERS else -total
    if bot.aim == BY_NUMBERS:
        return total * _FIRST + numbers if game.card == FREEZE_INDEX else numbers * _FIRST + total
    may_bust = game.card == FLIP_THREE_INDEX and has_choice
    return total + _FIRST * (may_bust and bust_in_three(game, seat) > bot.aim_limit)


@helper
def bust_in_three(game: Game, seat: int) -> float:
    """`bust.seat_bust_within` for three cards. With fewer before a reshuffle, it is just `risk`."""
    me, size, repeats = game.seats[seat], rounds.cards_left(game), duplicates(game, seat)
    if size < FLIP_THREE_DRAWS:
        return 0.0 if is_protected(game, seat) else risk(game, seat)
    # Over the numbers not held: their cards, and their ordered pairs and triples of one number.
    pile = game.pile if game.pile_size else game.discards
    fresh = dot((pile, IS_NUMBER)) - repeats
    pairs = dot((pile, pile, IS_NUMBER)) - dot((pile, pile, IS_NUMBER, me.hand)) - fresh
    cubes = dot((pile, pile, pile, IS_NUMBER)) - dot((pile, pile, pile, IS_NUMBER, me.hand))
    triples = cubes - 3 * pairs - fresh
    chances = rounds.copies_left(game, SECOND_CHANCE_INDEX)
    blanks, room = size - repeats - fresh - chances, FLIP7_NUMBERS - me.numbers
    two_repeats = repeats * (repeats - 1)
    if is_protected(game, seat):
        orders = two_repeats * (size - 2 + 2 * blanks + chances)
        orders += (room > 1) * (2 * fresh * two_repeats + 3 * repeats * pairs + triples)
    else:
        orders = repeats * ((size - 1) * (size - 2) + blanks * (size - 2) + blanks * (blanks - 1))
        orders += chances * two_repeats
        orders += (room > 1) * (fresh * repeats + pairs) * (size - 2 + 2 * blanks)
        two_new = fresh * (fresh - 1) - pairs
        orders += (room > 2) * (two_new * repeats + 2 * (pairs * (fresh - 2) - triples))
    return float(orders / (size * (size - 1) * (size - 2)))
