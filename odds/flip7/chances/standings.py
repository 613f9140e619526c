"""The network's inputs that both editions share: the order of play, and who needs how much.

Each is scaled to about 1. Changing any of them means training the networks again.
"""

from math import log, sqrt
from typing import Any

from odds.flip7.rules import rounds, state
from odds.flip7.rules.state import ACTIVE, Game
from odds.kernels.compiled import fast_helper, inlined
from odds.kernels.machine import bit_count

# An edition fills in what each seat is `EXPECTED` to add yet, then calls `describe_standings`, and
# then adds its own inputs from `SHARED_INPUTS` on. The two gaps are in units of `GAP_UNIT` points.
EXPECTED, GAP, SURE_GAP, SHARED_INPUTS = 0, 1, 2, 38
GAP_UNIT = 32
_LOWEST = -1e9
_THIN_PILE = 12


@inlined
def _within(value: float, bound: float) -> float:
    return max(-bound, min(bound, value))


@inlined
def _root(points: float) -> float:
    return sqrt(max(points + 30.0, 0.0)) / 8 - 1


@inlined
def _top_two(top: tuple[float, float], value: float) -> tuple[float, float]:
    return max(top[0], value), max(top[1], min(top[0], value))


@inlined
def _best_other(top: tuple[float, float], mine: float) -> float:
    return top[1] if mine == top[0] else top[0]


@inlined
def _outlook(game: Game, inputs: Any, seat: int) -> tuple[float, float, float]:
    """The seat's total if the round ended now, after its own worst draws, and as expected."""
    me = game.seats[seat]
    final = float(me.total + me.score)
    sure = float(me.total) if me.status == ACTIVE else final
    return final, sure, final + GAP_UNIT * float(inputs[seat, EXPECTED])


@fast_helper
def describe_standings(game: Game, inputs: Any) -> None:
    finals = sures = hopes = (_LOWEST, _LOWEST)
    for seat in range(game.players):
        if game.present >> seat & 1:
            final, sure, hope = _outlook(game, inputs, seat)
            finals, sures = _top_two(finals, final), _top_two(sures, sure)
            hopes = _top_two(hopes, hope)
    players, active, size = bit_count(game.present), bit_count(game.active), rounds.cards_left(game)
    noise = 4 * sqrt(max(game.target - hopes[0], 0.0) + 20)  # Of the race that is left.
    crowd, per_active = log(players) / 2, 1 / max(active, 1)
    is_mid_turn = game.owed > 0 or game.awaits >= state.TARGET
    turn = game.turn if is_mid_turn else game.seat + 0
    up_to_dealer = bit_count(game.present & ((2 << game.dealer) - 1))
    for seat in range(game.players):
        me, row = game.seats[seat], inputs[seat]
        final, sure, hope = _outlook(game, inputs, seat)
        rival, sure_rival = _best_other(finals, final), _best_other(sures, sure)
        is_active, moves = me.status == ACTIVE, seat == game.seat
        before, between = (1 << seat) - 1, (1 << seat) - 1 ^ (1 << turn) - 1
        ahead = bit_count(game.active & (between if seat >= turn else ~between))
        dealt_after = (bit_count(game.present & before) - up_to_dealer - 1) % players
        row[GAP] = max(-1.0, min(4.0, (max(game.target, rival + 1) - final) / GAP_UNIT))
        row[SURE_GAP] = max(-1.0, min(4.0, (max(game.target, sure_rival + 1) - final) / GAP_UNIT))
        row[3], row[4], row[5] = is_active, me.status == state.BUSTED, moves
        row[6] = moves and game.awaits == state.CARD
        row[7] = is_active and game.undealt >> seat & 1 != 0
        row[8], row[9] = is_active * ahead * per_active, is_active and not ahead
        row[10], row[11] = dealt_after / players, me.score / GAP_UNIT
        row[12], row[13] = _root(game.target - me.total), _root(game.target - final)
        row[14] = _within((game.target - final) / 24, 2.0)
        row[15], row[16] = final >= game.target, _within((game.target - me.total) / 32, 2.0)
        row[17] = _within((hope - _best_other(hopes, hope)) / noise, 8.0)
        row[18] = _within((hope - hopes[0]) / noise, 8.0)
        row[19] = _within((final - rival) / 32, 3.0)
        row[20], row[21] = _within((final - rival) / 10, 1.0), _within(final - rival, 1.0)
        row[22], row[23] = _within((final - sure_rival) / 32, 2.0), _within(final - sure_rival, 1.0)
        row[24], row[25] = _within((sure - rival) / 32, 2.0), _within(sure - rival, 1.0)
        row[26] = _within(sure - sure_rival, 1.0)
        row[27], row[28], row[29], row[30] = 2 / players, crowd, active / players, per_active
        row[31], row[32] = min(size, 64) / 32, 4 / (4 + size)
        row[33], row[34], row[35] = (
            game.reshuffled,
            sures[0] >= game.target,
            finals[0] >= game.target,
        )
        row[36], row[37] = _root(game.target - hopes[0]), _within(row[GAP] * 3, 1.0)


@inlined
def is_sharp(game: Game) -> bool:
    """Whether the end is near or the pile thin. The network errs most there."""
    for seat in range(game.players):
        me = game.seats[seat]
        soon = me.total + max(me.score, GAP_UNIT * (me.status == ACTIVE))
        if soon >= game.target and me.status != state.LEFT:
            return True
    return bool(game.pile_size < _THIN_PILE)
