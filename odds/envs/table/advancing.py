"""The compiled loop of the vector environment. It plays each game up to its learner's choice."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.kernels.compiled import Bytes, Ints, helper, inlined, lean_kernel, template
from odds.kernels.machine import random_below
from odds.kernels.records import Int32, Record, Records
from odds.table.arena.loop import ASK, ASKED, DONE, NO_CHOICE, UNASKED, Aims, Hits
from odds.table.referee import codes, dealing, rounds
from odds.table.referee.codes import HIT, Apply, Game, GameState

Moves: TypeAlias = NDArray[np.int16]
FULL = DONE + 1  # Why the loop stopped, if it is not DONE and not to ASK: `moves` needs more room.


class Progress(Record):
    """Of one game."""

    seat: int  # The learner's.
    reward: float
    steps: int
    cards: Int32
    move_count: Int32
    rewarded: float
    terminated: bool
    truncated: bool
    dealer: dealing.Dealer


class Limits(Record):
    most_cards: int
    most_steps: int
    rewards_points: bool


Advance: TypeAlias = Callable[..., tuple[int, int]]


def compile_advance(edition: str, apply: Apply, hits: Hits, aims: Aims) -> Advance:
    def advance(
        states: GameState,
        progress: Records,
        moves: Moves,
        opening: GameState,
        limits: Records,
        bots: Records,
        conditions: Records,
        bitmaps: Bytes,
        answers: Ints,
        first: int,
    ) -> tuple[int, int]:
        """Step the games from `first` on. Says why it stopped, and at which game to go on.

        Each game begins with its move in `answers`, but one that had ended starts anew.
        """
        for index in range(first, len(states)):
            game, run = states[index], progress[index]
            if run.terminated | run.truncated:
                _begin(game, opening[0], run)
                answers[index] = UNASKED
            why, answers[index] = _play_with(
                apply, hits, aims, game, run, moves[index], limits[0], bots, conditions, bitmaps,
                answers[index],
            )  # fmt: skip
            if why != DONE:
                return why, index
            _score(game, run, limits[0])
        return DONE, len(states)

    advance.__qualname__ = f"{edition}_advance"  # Editions must not share a cache file.
    return lean_kernel(advance)


@helper
def _begin(game: Game, opening: Game, run: Progress) -> None:
    rounds.copy_game(game, opening)
    dealing.lay_out(run.dealer, game)
    run.seat = random_below(run.dealer, game.players)
    run.reward = run.steps = run.cards = run.move_count = run.rewarded = 0
    run.terminated = run.truncated = False


@template
def _play_with(
    apply: Apply,
    hits: Hits,
    aims: Aims,
    game: Game,
    run: Progress,
    moves: Moves,
    limits: Limits,
    bots: Records,
    conditions: Records,
    bitmaps: Bytes,
    answer: int,
) -> tuple[int, int]:
    """`bots` start with one that aims for the learner. It gives back an `answer` left unused."""
    while game.awaits != codes.NOTHING:
        if run.move_count == len(moves):
            return FULL, answer
        move = HIT
        if game.awaits != codes.CARD:
            place = game.seat - run.seat
            bot = bots[np.uint32(place + game.players * (place < 0))]
            if answer != UNASKED:
                move, answer = answer, UNASKED
            elif not place:
                break
            elif bot.kind == ASKED:
                move = ASK
            elif game.awaits == codes.CHOICE:
                move = hits(game, bot, conditions, bitmaps)
            else:
                move = NO_CHOICE
            if move == ASK:
                return ASK, UNASKED
            if game.awaits != codes.CHOICE and move < codes.FIRST_AIM:
                move = aims(game, bot)
        if move == HIT:
            if run.cards == limits.most_cards:
                game.awaits = codes.CARD
                break
            move = dealing.deal(run.dealer, game)
            run.cards += 1
        moves[np.uint32(run.move_count)] = move
        run.move_count += 1
        apply(game, move)
        if game.awaits == codes.BANKING:
            rounds.bank(game)
    return DONE, UNASKED


@inlined
def _score(game: Game, run: Progress, limits: Limits) -> None:
    """A game's start is no step, so its reward and even its end wait for the first."""
    if run.steps:
        run.terminated = game.awaits == codes.NOTHING
        run.truncated = (game.awaits == codes.CARD) | (run.steps == limits.most_steps)
        share = rounds.share_of_win(game, run.seat) if run.terminated else 0.0
        earned = float(game.seats[run.seat].total) if limits.rewards_points else share
        run.reward, run.rewarded = earned - run.rewarded, earned
    run.steps += 1
