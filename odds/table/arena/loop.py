"""The compiled loop of either edition's arena. It deals, and stops only to ask Python."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.kernels.compiled import Bytes, Ints, helper, inlined, rule, template
from odds.kernels.machine import bit_count, lowest_bit, seed_random
from odds.kernels.records import Record, Records
from odds.stopping.strategy import Bitmap, Rules
from odds.table.cards import MOST_PLAYERS
from odds.table.referee import codes, dealing, rounds
from odds.table.referee.codes import HIT, Apply, Game, GameState

# What a bot may answer, besides a move. With NO_CHOICE it leaves the choice to the loop.
ASK, NO_CHOICE, UNASKED = range(HIT + 1, HIT + 4)
# Why the loop stopped, if not to ASK.
DONE, ENDLESS = 0, 1
# Kinds of bot. Each edition numbers its own from OWN_KINDS on.
ASKED, RULES, BITMAP, OWN_KINDS = range(4)

# A bot's Python side: its answer, given the state and a way to get the record so far.
Ask: TypeAlias = Callable[[GameState, Callable[[], Mapping[str, object]]], int]


@dataclass(frozen=True)
class Bot:
    """A player: the `kind` of play that the loop makes for it, and what that kind needs."""

    kind: int
    limit: float = 0.0
    strategy: Rules | Bitmap | None = None
    aim: int = 0
    aim_limit: float = 0.65
    ask: Ask | None = None


class CompiledBot(Record):
    kind: int
    aim: int
    # Its conditions are rows `first` to `last` of the conditions, or its bitmap starts at `first`.
    first: int
    last: int
    limit: float
    aim_limit: float


# An edition's compiled bots: hit or stay, given the conditions and bitmaps; and where a card goes.
Hits: TypeAlias = Callable[[Game, CompiledBot, Records, Bytes], int]
Aims: TypeAlias = Callable[[Game, CompiledBot], int]


class _Condition(Record):
    """A rule is its conditions, and then a row for _THEN, whose `low` says hit or stay."""

    feature: int
    low: float
    high: float


_THEN = -1


_ROOM = 2 * codes.MOST_MOVES  # So that a whole game fits, if it starts in the first half.
_MOST_KEPT = 2048
SAT_OUT = -(2**15)  # In place of a kept score.


class Kept(Record):
    """Games that are over, one after another. Game `n` is from `starts[n]` to `starts[n + 1]`."""

    games: int
    score_count: int
    winners: Annotated[Ints, int, _MOST_KEPT]  # Each is a set of seats.
    move_starts: Annotated[Ints, int, _MOST_KEPT + 1]
    score_starts: Annotated[Ints, int, _MOST_KEPT + 1]
    moves: Annotated[NDArray[np.int16], np.int16, _ROOM]
    scores: Annotated[NDArray[np.int16], np.int16, _ROOM]  # Each seat's, round by round.


class Run(Record):
    seed: int
    number: int
    stop: int
    rounds: int
    squares: int
    first: int  # The place in the lineup that has seat 0 in this game.
    move_count: int
    keeps_games: int
    # These two are by [the others that shared the win][place or seat].
    wins: Annotated[Ints, int, MOST_PLAYERS, MOST_PLAYERS]
    seat_wins: Annotated[Ints, int, MOST_PLAYERS, MOST_PLAYERS]
    # The lineup twice over, so that seats need not wrap.
    bots: Annotated[list[CompiledBot], CompiledBot, 2 * MOST_PLAYERS]
    dealer: dealing.Dealer
    moves: Annotated[NDArray[np.int16], np.int16, codes.MOST_MOVES]
    kept: Kept


def compiled(bots: Sequence[Bot], features: Sequence[str]) -> tuple[Records, Records, Bytes]:
    """Each bot as a `CompiledBot`, and the conditions and bitmaps that they point into."""
    rows, bitmaps = [], bytearray()
    conditions: list[tuple[int, float, float]] = []
    for bot in bots:
        first = len(conditions)
        if isinstance(bot.strategy, Bitmap):
            first = len(bitmaps)
            bitmaps += bot.strategy.bits
        elif bot.strategy:
            for each in bot.strategy.rules:
                conditions += [(features.index(c.feature), *c.edges()) for c in each.conditions]
                conditions.append((_THEN, each.then == "hit", 0))
            conditions.append((_THEN, bot.strategy.otherwise == "hit", 0))
        rows.append((bot.kind, bot.aim, first, len(conditions), bot.limit, bot.aim_limit))
    return (
        np.array(rows, CompiledBot.dtype),
        np.array(conditions, _Condition.dtype),
        np.frombuffer(bitmaps, np.uint8),
    )


def prepare(bots: Sequence[Bot], features: Sequence[str]) -> tuple[Records, Records, Bytes]:
    """As `compiled`, with the bots seated in a new `Run`."""
    run, (rows, conditions, bitmaps) = Run.zeros(), compiled(bots, features)
    run["bots"][0, : 2 * len(bots)] = np.tile(rows, 2)
    return run, conditions, bitmaps


@rule
def rules_hit(
    feature: Callable[[Game, int], float], game: Game, bot: CompiledBot, conditions: Records
) -> bool:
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
def bitmap_hits(bot: CompiledBot, bitmaps: Bytes, index: int) -> bool:
    return bool((bitmaps[np.uint32(bot.first + (index >> 3))] >> (index & 7)) & 1)


@inlined
def hit_or_stay(hits: bool) -> int:
    return HIT if hits else codes.STAY


@helper
def _begin(game: Game, opening: Game, run: Run) -> None:
    rounds.copy_game(game, opening)
    seed_random(run.dealer, run.seed, run.number)
    dealing.lay_out(run.dealer, game)
    run.first, run.move_count = run.number % game.players, 0


@helper
def _count_wins(run: Run, game: Game) -> None:
    winners, others = game.winners, bit_count(game.winners) - 1
    while winners:
        seat, winners = lowest_bit(winners), winners & (winners - 1)
        run.wins[others, (run.first + seat) % game.players] += 1
        run.seat_wins[others, seat] += 1


@helper
def _keep_scores(kept: Kept, game: Game) -> bool:
    """False if there is no room, as in an endless game."""
    if kept.score_count + game.players > _ROOM:
        return False
    for seat in range(game.players):
        me = game.seats[seat]
        kept.scores[kept.score_count + seat] = SAT_OUT if me.status == codes.LEFT else me.score
    kept.score_count += game.players
    return True


@helper
def _keep_game(kept: Kept, game: Game, run: Run) -> bool:
    """Whether there is room for another."""
    start = kept.move_starts[kept.games]
    for move in range(run.move_count):
        kept.moves[np.uint32(start + move)] = run.moves[move]
    kept.winners[kept.games] = game.winners
    kept.games += 1
    kept.move_starts[kept.games] = start + run.move_count
    kept.score_starts[kept.games] = kept.score_count
    used = max(start + run.move_count, kept.score_count)
    return bool(kept.games < _MOST_KEPT and used <= _ROOM - codes.MOST_MOVES)


@template
def play_with(
    apply: Apply,
    hits: Hits,
    aims: Aims,
    game: Game,
    opening: Game,
    run: Run,
    conditions: Records,
    bitmaps: Bytes,
    answer: int,
) -> int:
    """Play games `run.number` to `run.stop`. After ASK, call it again with the bot's `answer`.

    If it `keeps_games`, it is DONE sooner when `run.kept` is full.
    """
    if answer == UNASKED:
        _begin(game, opening, run)
    while True:
        move = HIT
        if game.awaits == codes.BANKING:
            if run.keeps_games and not _keep_scores(run.kept, game):
                return ENDLESS
            rounds.bank(game)
            if game.awaits == codes.NOTHING:
                _count_wins(run, game)
                run.rounds += game.rounds
                run.squares += game.rounds * game.rounds
                run.number += 1
                is_full = run.keeps_games and not _keep_game(run.kept, game, run)
                if is_full or run.number == run.stop:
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
                move = NO_CHOICE
            if move == ASK:
                return ASK
            if move == NO_CHOICE:
                move = aims(game, bot)
        if move == HIT:
            move = dealing.deal(run.dealer, game)
        if run.move_count == codes.MOST_MOVES:
            return ENDLESS
        run.moves[np.uint32(run.move_count)] = move
        run.move_count += 1
        apply(game, move)
