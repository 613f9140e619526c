"""Simple bots for With a Vengeance."""

from collections.abc import Callable
from functools import partial
from typing import Any

from odds.kernels.compiled import Bytes, lean_kernel, rule
from odds.table.arena import loop
from odds.table.arena.advisor import AskJudge
from odds.table.arena.loop import Bot, hit_or_stay
from odds.table.referee.codes import Game, GameState
from odds.vengeance.arena.aiming import aims
from odds.vengeance.game.advisor import VengeanceAdvisor
from odds.vengeance.rules.referee import apply
from odds.vengeance.strategies.in_play import bitmap_index, feature, gain, risk
from odds.vengeance.strategies.named import NAMED

_SUM_AT, _ONE_STEP, _CAUTIOUS = range(loop.OWN_KINDS, loop.OWN_KINDS + 3)

BUILT_IN: dict[str, Callable[[], Bot]] = {
    "advisor": partial(Bot, loop.ASKED, ask=AskJudge(VengeanceAdvisor)),
    "sum_at": partial(Bot, _SUM_AT, NAMED["sum_at"].limit),
    "one_step": partial(Bot, _ONE_STEP),
    "cautious": partial(Bot, _CAUTIOUS, NAMED["cautious"].limit),
}


@rule
def _hits(game: Game, bot: Any, conditions: GameState, bitmaps: Bytes) -> int:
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


@lean_kernel
def play_on(
    state: GameState,
    opening: GameState,
    run: GameState,
    conditions: GameState,
    bitmaps: Bytes,
    answer: int,
) -> int:
    return loop.play_with(
        apply, _hits, aims, state[0], opening[0], run[0], conditions, bitmaps, answer
    )
