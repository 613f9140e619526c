"""The best-known public strategies, written from their descriptions, and the round-optimal player.

Each default is the best that `python -m benchmarks.flip7_bots` found.
"""

from odds.flip7.analysis import analyze
from odds.flip7.rules.cards import FLIP_THREE_INDEX, SECOND_CHANCE_INDEX, X2_INDEX
from odds.flip7.seats import position_at
from odds.flip7.strategies.in_play import bitmap_index, feature, gain, is_protected, risk
from odds.flip7.strategies.named import (
    CAUTIOUS_POINTS,
    CHASING_RISK,
    ONE_SHORT,
    SMALL_BONUS,
    TALLY_CHART,
)
from odds.kernels.compiled import Bytes, helper, inlined, rule
from odds.kernels.machine import dot
from odds.kernels.records import Records
from odds.table.arena import loop
from odds.table.arena.loop import ASK, Bot, CompiledBot, hit_or_stay
from odds.table.cards import FLIP7_BONUS
from odds.table.referee import rounds
from odds.table.referee.codes import HIT, STAY, Game, GameState

_SUM_AT, _ONE_STEP, _AGGRESSIVE, _PROBABILISTIC, _CAUTIOUS, _TALLY, _ROUND_OPTIMAL = range(
    loop.OWN_KINDS, loop.OWN_KINDS + 7
)


@rule
def hits(game: Game, bot: CompiledBot, conditions: Records, bitmaps: Bytes) -> int:
    me = game.seats[game.seat]
    if bot.kind == loop.BITMAP:
        return hit_or_stay(loop.bitmap_hits(bot, bitmaps, bitmap_index(game)))
    if bot.kind == _SUM_AT:  # 2222-42.
        return hit_or_stay(is_protected(game, game.seat) | (me.number_sum < bot.limit))
    if bot.kind == _ONE_STEP:  # 2222-42.
        return hit_or_stay(is_protected(game, game.seat) | (gain(game, game.seat) > 0))
    if bot.kind == loop.RULES:
        return hit_or_stay(loop.rules_hit(feature, game, bot, conditions))
    if bot.kind == _ROUND_OPTIMAL:
        return clear_choice(game)
    if is_protected(game, game.seat):
        return HIT
    if bot.kind == _TALLY:  # AleFire99.
        row, plus = max(me.numbers - 2, 0), (me.bonus > 0) + (me.bonus > SMALL_BONUS)
        return hit_or_stay(me.number_sum < TALLY_CHART[row, (me.card_bits >> X2_INDEX) & 1, plus])
    return hit_or_stay(risk(game, game.seat) <= _risk_limit(game, bot))


@inlined
def _risk_limit(game: Game, bot: CompiledBot) -> float:
    """2222-42's three bots each bend their limit in a way of their own."""
    me, limit = game.seats[game.seat], float(bot.limit)
    if bot.kind == _AGGRESSIVE:
        return max(limit, CHASING_RISK) if me.numbers == ONE_SHORT else limit
    if bot.kind == _CAUTIOUS:
        return limit if me.score <= CAUTIOUS_POINTS else -1.0
    for seat in range(game.players):
        if game.seats[seat].total - me.total > 50:
            return 0.4
    return 0.05 if me.total > game.target - 20 else limit


@helper
def clear_choice(game: Game) -> int:
    """The solver's choice where one card ahead is enough to tell it, or else ASK."""
    me, ahead, size = game.seats[game.seat], gain(game, game.seat), rounds.cards_left(game)
    is_alone = not rounds.has_several(game.active)
    if ahead > is_alone * me.score * rounds.copies_left(game, FLIP_THREE_INDEX) / size:
        return HIT  # Proved: one card and a stay is already better.
    if game.flip7_bonus > FLIP7_BONUS or dot((game.missing,)):
        return ASK
    # Not proved, but tested by the printed rules: a generous allowance for what later cards add.
    allowance = 0.5 + 4 * (me.numbers == ONE_SHORT - 1)
    allowance += (25 << me.hand[X2_INDEX]) * rounds.copies_left(game, SECOND_CHANCE_INDEX) / size
    return STAY if ahead < -allowance and size > 12 else ASK


def _ask_solver(state: GameState, _record: object) -> int:
    """The exact solver's advice for the most points in this round, with every card counted."""
    return HIT if analyze(position_at(state[0])).advice == "hit" else STAY


BUILT_IN = {
    "round_optimal": Bot(_ROUND_OPTIMAL, ask=_ask_solver),
    "sum_at": Bot(_SUM_AT),
    "one_step": Bot(_ONE_STEP),
    "aggressive": Bot(_AGGRESSIVE),
    "probabilistic": Bot(_PROBABILISTIC),
    "cautious": Bot(_CAUTIOUS),
    "tally": Bot(_TALLY),
}
