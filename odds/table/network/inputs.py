"""The network's inputs that both editions share: the rules, the order of play, the standings.

Each is scaled to about 1. Changing any of them means training the networks again.
"""

from math import log, sqrt

from odds.kernels.compiled import fast_helper, inlined
from odds.kernels.machine import bit_count
from odds.kernels.records import Floats32
from odds.table.cards import FLIP7_BONUS
from odds.table.network.network import INPUTS, IS_PRESENT
from odds.table.referee import codes
from odds.table.referee.codes import ACTIVE, Game

# A seat's inputs. What it is `EXPECTED` to add yet is filled in before `describe_standings`, and
# others follow from `SEAT_INPUTS` on. The two gaps are in units of `GAP_UNIT` points.
# A seat's total is "final" if the round ends now, "sure" if it draws badly, and "hoped" on average.
(
    EXPECTED,
    GAP,
    SURE_GAP,
    _IS_ACTIVE,
    _IS_BUSTED,
    _IS_AWAITED,
    _MUST_DRAW,
    _IS_UNDEALT,
    _SHARE_TO_MOVE_FIRST,
    _MOVES_NEXT,
    _PLACE_IN_NEXT_DEAL,
    _SCORE,
    _TOTAL_TO_GO,
    _FINAL_TO_GO,
    _FINAL_TO_GO_IF_NEAR,
    _HAS_REACHED_TARGET,
    _TOTAL_TO_GO_IF_NEAR,
    _HOPED_LEAD,
    _HOPED_BEHIND_LEADER,
    _LEAD,
    _LEAD_IF_NEAR,
    _LEAD_SIGN,
    _LEAD_OVER_SURE,
    _LEAD_OVER_SURE_SIGN,
    _SURE_LEAD,
    _SURE_LEAD_SIGN,
    _SURE_LEAD_OVER_SURE_SIGN,
    _GAP_IF_NEAR,
    _HOPED_POINTS_AHEAD,
    SEAT_INPUTS,
) = range(IS_PRESENT + 1, 31)
# The table's.
(
    _PER_PLAYER,
    _LOG_PLAYERS,
    _SHARE_ACTIVE,
    _PER_ACTIVE,
    _IS_RESHUFFLED,
    _IS_SURE_TO_END,
    _WOULD_END_NOW,
    _LEADER_TO_GO,
    _LEADER_TO_GO_IF_NEAR,
    _HAS_TWO_DECKS,
    _IS_BRUTAL,
    _TIED_PLAY_ON,
    _SHARES_WINS,
    _SHUFFLES_EACH_ROUND,
    _AIMS_AFTER_BUST,
    _EXTRA_BONUS,
    TABLE_INPUTS,
) = range(17)
GAP_UNIT = 32
_LOWEST = -1e9
THIN_PILE = 12
_USUAL_SCORE = 20
_USUAL_BRUTAL_LOSS = 15  # A total seldom falls further in a round, but for a larger bonus.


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
def _outlook(game: Game, inputs: Floats32, seat: int) -> tuple[float, float, float]:
    """The seat's final, sure and hoped totals."""
    me = game.seats[seat]
    final = float(me.total + me.score)
    sure = float(me.total) if me.status == ACTIVE else final
    return final, sure, final + GAP_UNIT * float(inputs[seat, EXPECTED])


@fast_helper
def describe_rules(game: Game, inputs: Floats32) -> None:
    """This comes first, and sets all other inputs to 0."""
    for row in range(game.players + 1):
        for place in range(INPUTS):
            inputs[row, place] = 0
    table = inputs[game.players]
    table[_HAS_TWO_DECKS], table[_IS_BRUTAL] = game.deck_count - 1, game.brutal
    table[_TIED_PLAY_ON] = game.ties == codes.TIED_PLAY_ON and bit_count(game.present) > 2
    table[_SHARES_WINS] = game.ties == codes.SHARED
    table[_SHUFFLES_EACH_ROUND] = game.shuffles_each_round
    table[_AIMS_AFTER_BUST] = game.aims_after_bust
    table[_EXTRA_BONUS] = (game.flip7_bonus - FLIP7_BONUS) / GAP_UNIT


@fast_helper
def describe_standings(game: Game, inputs: Floats32, is_staying_safe: bool) -> None:
    """Tables that are the same game get the same inputs.

    Once a seat is sure to pass the target, that seat's total is the target. And if a seat that is
    out of the round keeps its score, then only its final total counts, not how it came by it.
    """
    finals = sures = hopes = (_LOWEST, _LOWEST)
    target, loss = float(game.target), game.brutal * max(_USUAL_BRUTAL_LOSS, game.flip7_bonus)
    for seat in range(game.players):
        if (game.present >> seat) & 1:
            final, sure, hope = _outlook(game, inputs, seat)
            finals, sures = _top_two(finals, final), _top_two(sures, sure)
            hopes = _top_two(hopes, hope)
            least = sure if is_staying_safe else float(game.seats[seat].total)
            target = max(target, least - loss)
    players, active = bit_count(game.present), bit_count(game.active)
    noise = 4 * sqrt(max(target - hopes[0], 0.0) + 20)  # Of the race that is left.
    is_mid_turn = game.owed > 0 or game.awaits >= codes.TARGET
    turn = game.turn if is_mid_turn else game.seat + 0
    up_to_dealer = bit_count(game.present & ((2 << game.dealer) - 1))
    for seat in range(game.players):
        me, row = game.seats[seat], inputs[seat]
        final, sure, hope = _outlook(game, inputs, seat)
        rival, sure_rival = _best_other(finals, final), _best_other(sures, sure)
        is_active, before = me.status == ACTIVE, (1 << seat) - 1
        is_settled = is_staying_safe and not is_active
        score = _USUAL_SCORE if is_settled else me.score
        between = before ^ ((1 << turn) - 1)
        ahead = bit_count(game.active & (between if seat >= turn else ~between))
        dealt_after = (bit_count(game.present & before) - up_to_dealer - 1) % players

        row[IS_PRESENT] = (game.present >> seat) & 1
        row[GAP] = max(-1.0, min(4.0, (max(target, rival + 1) - final) / GAP_UNIT))
        row[SURE_GAP] = max(-1.0, min(4.0, (max(target, sure_rival + 1) - final) / GAP_UNIT))
        row[_GAP_IF_NEAR] = _within(row[GAP] * 3, 1.0)
        row[_IS_ACTIVE] = is_active
        row[_IS_BUSTED] = me.status == codes.BUSTED and not is_settled
        row[_IS_AWAITED] = seat == game.seat
        row[_MUST_DRAW] = seat == game.seat and game.awaits == codes.CARD
        row[_IS_UNDEALT] = is_active and (game.undealt >> seat) & 1 != 0
        row[_SHARE_TO_MOVE_FIRST] = is_active * ahead / max(active, 1)
        row[_MOVES_NEXT] = is_active and not ahead
        row[_PLACE_IN_NEXT_DEAL] = dealt_after / players
        row[_SCORE] = score / GAP_UNIT

        row[_TOTAL_TO_GO] = _root(target - final + score)
        row[_TOTAL_TO_GO_IF_NEAR] = _within((target - final + score) / 32, 2.0)
        row[_FINAL_TO_GO] = _root(target - final)
        row[_FINAL_TO_GO_IF_NEAR] = _within((target - final) / 24, 2.0)
        row[_HAS_REACHED_TARGET] = final >= target

        row[_HOPED_LEAD] = _within((hope - _best_other(hopes, hope)) / noise, 8.0)
        row[_HOPED_BEHIND_LEADER] = _within((hope - hopes[0]) / noise, 8.0)
        row[_HOPED_POINTS_AHEAD] = _within((hope - _best_other(hopes, hope)) / 64, 6.0)
        row[_LEAD] = _within((final - rival) / 32, 3.0)
        row[_LEAD_IF_NEAR] = _within((final - rival) / 10, 1.0)
        row[_LEAD_SIGN] = _within(final - rival, 1.0)
        row[_LEAD_OVER_SURE] = _within((final - sure_rival) / 32, 2.0)
        row[_LEAD_OVER_SURE_SIGN] = _within(final - sure_rival, 1.0)
        row[_SURE_LEAD] = _within((sure - rival) / 32, 2.0)
        row[_SURE_LEAD_SIGN] = _within(sure - rival, 1.0)
        row[_SURE_LEAD_OVER_SURE_SIGN] = _within(sure - sure_rival, 1.0)

    table = inputs[game.players]
    table[_PER_PLAYER], table[_LOG_PLAYERS] = 2 / players, log(players) / 2
    table[_SHARE_ACTIVE], table[_PER_ACTIVE] = active / players, 1 / max(active, 1)
    table[_IS_RESHUFFLED] = game.reshuffled
    table[_IS_SURE_TO_END], table[_WOULD_END_NOW] = sures[0] >= target, finals[0] >= target
    table[_LEADER_TO_GO] = _root(target - hopes[0])
    table[_LEADER_TO_GO_IF_NEAR] = _within((target - hopes[0]) / 32, 2.0)


@inlined
def is_near_end_or_thin(game: Game) -> bool:
    """Whether the end is near or the pile thin. The network errs most there."""
    for seat in range(game.players):
        me = game.seats[seat]
        soon = me.total + max(me.score, GAP_UNIT * (me.status == ACTIVE))
        if soon >= game.target and me.status != codes.LEFT:
            return True
    return bool(game.pile_size < THIN_PILE)
