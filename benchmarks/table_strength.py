"""The chance that the advisor gives away in a game: `python -m benchmarks.table_strength`.

At each close decision, rollouts pick the better move on one set of shuffles, and price it against
the advisor's on another, so noise cannot pass for loss. In the rollouts the rivals play as they do
in the game, so against a bot the loss includes all that knowing the bot could gain at that move.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import click
import numpy as np

from benchmarks.table_decisions import EDITIONS, SEED, decisions_in
from odds.flip7.bots.aiming import aims
from odds.flip7.bots.built_in import BUILT_IN
from odds.flip7.game.edition import EDITION
from odds.flip7.game.inputs import describe
from odds.flip7.rules.referee import apply
from odds.flip7.strategies.in_play import FEATURES, gain, is_protected
from odds.kernels.compiled import lean_kernel, rule
from odds.method import Z_95
from odds.table.arena import advisor, loop
from odds.table.referee.codes import CHOICE
from odds.table.winning.choices import decide, value_options
from odds.table.winning.evaluator import Evaluator
from odds.table.winning.playing_on import FREE, WIN, play_on_with

MOST_LOSS = 0.5
TRIALS = 300
CLOSE, CLOSE_NEAR_END = 0.02, 0.12  # A move that seems further behind is not rolled out.
RIVALS = ("advisor", "round_optimal", "sum_at")
_BOT = loop.prepare([BUILT_IN["sum_at"]], FEATURES)[0][0]["bots"][:1].copy()
_LIMIT = float(EDITION.named["sum_at"].limit)


@rule
def _set_move(work: Any, game: Any) -> int:
    """The advisor's seat and its rivals' kind ride in the last frame, which no search reaches."""
    seat, rivals = work.frames[-1].best, work.frames[-1].count
    if game.seat == seat or not rivals:
        return FREE
    if game.awaits != CHOICE:
        return aims(game, _BOT[0])
    # For `round_optimal`, one card ahead settles nearly every choice.
    hits = game.seats[game.seat].number_sum < _LIMIT if rivals == 2 else gain(game, game.seat) > 0
    return loop.hit_or_stay(hits or is_protected(game, game.seat))


@lean_kernel
def _play_on(work: Any, state: Any, seed: int, results: Any) -> None:
    play_on_with(apply, describe, _set_move, work[0], state[0], seed, 0, 1, results)


def loss_in(rival: str, seats: int, number: int) -> tuple[float, float]:
    """Of `/game`'s advice, and of the arena's quicker advisor, at one game's decisions."""
    me, losses = -number % seats, np.zeros(2)
    for decision in decisions_in(EDITIONS["flip7"], ["advisor", *[rival] * (seats - 1)], number):
        state, evaluator = decision.state, Evaluator(EDITION)
        if state["seat"][0] != me:
            continue
        options = value_options(evaluator, state)
        chosen = (
            decide(EDITION, state, options)[0],
            evaluator.best_move(state, advisor.effort_for(state)),
        )
        best = options[chosen[0]].wins[me]
        close = CLOSE_NEAR_END if advisor.needs_deeper_look(state) else CLOSE
        moves = [
            move for move in options if move in chosen or best - options[move].wins[me] < close
        ]
        if len(moves) == 1 or best * (1 - best) < 1e-4:
            continue
        evaluator.work["most_evaluations"], evaluator.work["effort_a_choice"] = 2000, 1
        frame = evaluator.work[0]["frames"][-1]
        frame["best"], frame["count"] = me, RIVALS.index(rival)
        results = np.zeros((len(moves), 2 * TRIALS, 3, seats))
        for move, found in zip(moves, results, strict=True):
            _play_on(evaluator.work, EDITION.after(state, move), SEED + number, found)
        halves = results[:, :, WIN, me].reshape(len(moves), 2, TRIALS).mean(axis=2).T
        for picks, prices in (halves, halves[::-1]):
            losses += [(prices[picks.argmax()] - prices[moves.index(move)]) / 2 for move in chosen]
    return 100 * losses[0], 100 * losses[1]


@click.command()
@click.option("--games", default=100, show_default=True)
@click.option("--players", multiple=True, default=[2, 3, 4], show_default=True)
@click.option("--workers", type=int, help="By default, one a core.")
def main(games: int, players: tuple[int, ...], workers: int | None) -> None:
    print("| Rivals | Players | `/game` loses | The arena's advisor | Met |\n|---|---|---|---|---|")
    loss_in("sum_at", 2, 0)  # Compiled once, before the workers start.
    with ProcessPoolExecutor(workers) as pool:
        for seats in players:
            for rival in RIVALS:
                losses = np.array([*pool.map(partial(loss_in, rival, seats), range(games))])
                means, margins = losses.mean(axis=0), Z_95 * losses.std(axis=0) / games**0.5
                shown = " | ".join(
                    f"{a:.2f} ± {b:.2f}" for a, b in zip(means, margins, strict=True)
                )
                met = "yes" if means[0] < MOST_LOSS else "**no**"
                print(f"| {rival} | {seats} | {shown} | {met} |", flush=True)


if __name__ == "__main__":
    main()
