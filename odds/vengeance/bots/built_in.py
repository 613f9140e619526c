"""Simple bots for With a Vengeance."""

from odds.kernels.compiled import Bytes, rule
from odds.kernels.records import Records
from odds.table.arena import loop
from odds.table.arena.loop import Bot, CompiledBot, hit_or_stay
from odds.table.referee.codes import Game
from odds.vengeance.strategies.in_play import bitmap_index, feature, gain, risk

_SUM_AT, _ONE_STEP, _CAUTIOUS = range(loop.OWN_KINDS, loop.OWN_KINDS + 3)

BUILT_IN = {
    "sum_at": Bot(_SUM_AT),
    "one_step": Bot(_ONE_STEP),
    "cautious": Bot(_CAUTIOUS),
}


@rule
def hits(game: Game, bot: CompiledBot, conditions: Records, bitmaps: Bytes) -> int:
    if bot.kind == loop.BITMAP:
        return hit_or_stay(loop.bitmap_hits(bot, bitmaps, bitmap_index(game)))
    if bot.kind == loop.RULES:
        return hit_or_stay(loop.rules_hit(feature, game, bot, conditions))
    if bot.kind == _SUM_AT:
        return hit_or_stay(game.seats[game.seat].number_sum < bot.limit)
    if bot.kind == _CAUTIOUS:
        return hit_or_stay(risk(game, game.seat) <= bot.limit)
    # With nothing to lose it hits, since no single card may lift a hand off 0.
    return hit_or_stay(gain(game, game.seat) > 0 or game.seats[game.seat].score <= 0)
