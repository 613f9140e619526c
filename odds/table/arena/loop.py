"""The compiled loop of either edition's arena. It deals, and stops only to ask Python."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from odds.kernels.compiled import Bytes, helper, inlined, rule, template
from odds.kernels.machine import seed_random
from odds.stopping.strategy import Bitmap, Rules
from odds.table.cards import MOST_PLAYERS
from odds.table.referee import codes, dealing, rounds
from odds.table.referee.codes import HIT, Game, GameState
from odds.table.referee.referee import Referee

# What a bot may answer, besides a move. With NO_WISH it leaves the choice to the loop.
ASK, NO_WISH, UNASKED = range(HIT + 1, HIT + 4)
# Why the loop stopped, if not to ASK.
DONE, ENDLESS = 0, 1
# Ways to choose between hit and stay. Each edition numbers its own from OWN_KINDS on.
ASKED, RULES, BITMAP, OWN_KINDS = range(4)

# A bot's Python side: its answer, given the referee and the record so far.
Ask: TypeAlias = Callable[[Referee[Any], Callable[[], dict[str, Any]]], int]


@dataclass(frozen=True)
class Bot:
    """A player: the `way` in which the loop plays for it, and what that way needs."""

    way: int
    limit: float = 0.0
    strategy: Rules | Bitmap | None = None
    aim: int = 0
    aim_limit: float = 0.65
    ask: Ask | None = None


# Its conditions are rows `first` to `last` of the conditions, or its bitmap starts at `first`.
_BOT = np.dtype(
    [
        *((name, np.int64) for name in ("kind", "aim", "first", "last")),
        ("limit", "f8"),
        ("aim_limit", "f8"),
    ],
    align=True,
)
# A rule is its conditions, and then a row whose feature is _THEN and whose `low` says hit or stay.
_CONDITION = np.dtype([("feature", np.int64), ("low", "f8"), ("high", "f8")], align=True)
_THEN = -1

RUN = np.dtype(
    [
        *((name, np.int64) for name in ("seed", "number", "stop", "rounds", "squares")),
        ("first", np.int64),  # The place in the lineup that has seat 0 in this game.
        ("move_count", np.int64),
        ("wins", np.int64, MOST_PLAYERS),
        ("bots", _BOT, 2 * MOST_PLAYERS),  # The lineup twice over, so that seats need not wrap.
        ("dealer", dealing.DEALER),
        ("moves", np.int16, codes.MOST_MOVES),
    ],
    align=True,
)


def prepare(bots: Sequence[Bot], features: Sequence[str]) -> tuple[GameState, GameState, Bytes]:
    """A run with these bots, and the conditions and bitmaps that they point into."""
    run, bitmaps = np.zeros(1, RUN), bytearray()
    conditions: list[tuple[int, float, float]] = []
    for place, bot in enumerate(bots):
        first = len(conditions)
        if isinstance(bot.strategy, Bitmap):
            first = len(bitmaps)
            bitmaps += bot.strategy.bits
        elif bot.strategy:
            for each in bot.strategy.rules:
                conditions += [(features.index(c.feature), *c.edges()) for c in each.conditions]
                conditions.append((_THEN, each.then == "hit", 0))
            conditions.append((_THEN, bot.strategy.otherwise == "hit", 0))
        row = bot.kind, bot.aim, first, len(conditions), bot.limit, bot.aim_limit
        run["bots"][0, [place, place + len(bots)]] = row
    return run, np.array(conditions, _CONDITION), np.frombuffer(bitmaps, np.uint8)


@rule
def rules_hit(feature: Any, game: Game, bot: Any, conditions: GameState) -> bool:
    is_met = True
    for row in range(bot.first, bot.last):
        condition = conditions[row]
        if condition.feature != _THEN:
            is_met = is_met and condition.low <= feature(game, condition.feature) <= condition.high
        elif is_met:
            return bool(condition.low)
        else:
            is_met = True
    return False


@inlined
def bitmap_hits(bot: Any, bitmaps: Bytes, index: int) -> bool:
    return bool(bitmaps[np.uint32(bot.first + (index >> 3))] >> (index & 7) & 1)


@inlined
def hit_or_stay(hits: bool) -> int:
    return HIT if hits else codes.STAY


@helper
def _begin(game: Game, opening: Game, run: Any) -> None:
    rounds.copy_game(game, opening)
    seed_random(run.dealer, run.seed, run.number)
    dealing.lay_out(run.dealer, game)
    run.first, run.move_count = run.number % game.players, 0


@template
def play_with(
    apply: Any,
    hits: Any,
    aims: Any,
    game: Game,
    opening: Game,
    run: Any,
    conditions: GameState,
    bitmaps: Bytes,
    answer: int,
) -> int:
    """Play games `run.number` to `run.stop`. After ASK, call it again with the bot's `answer`."""
    if answer == UNASKED:
        _begin(game, opening, run)
    while True:
        move = HIT
        if game.awaits == codes.BANKING:
            rounds.bank(game)
            if game.awaits == codes.NOTHING:
                run.wins[(run.first + game.seat) % game.players] += 1
                run.rounds += game.rounds
                run.squares += game.rounds * game.rounds
                run.number += 1
                if run.number == run.stop:
                    return DONE
                _begin(game, opening, run)
        elif game.awaits != codes.CARD:
            bot = run.bots[np.uint32(run.first + game.seat)]
            if answer != UNASKED:
                move, answer = answer, UNASKED
            elif bot.kind == ASKED:
                return ASK
            elif game.awaits == codes.CHOICE:
                move = hits(game, bot, conditions, bitmaps)
            else:
                move = NO_WISH
            if move == ASK:
                return ASK
            if move == NO_WISH:
                move = aims(game, bot)
        if move == HIT:
            move = dealing.deal(run.dealer, game)
        if run.move_count == codes.MOST_MOVES:
            return ENDLESS
        run.moves[np.uint32(run.move_count)] = move
        run.move_count += 1
        apply(game, move)
