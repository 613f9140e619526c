"""What a deeper look would add to the solo advisor's wins on hard.

    python -m benchmarks.fliptoons_strength --games 100

The advisor plays. At each close decision, its best few turns are valued by a look one round
deeper. If that prefers another turn, the change is priced on other shuffles: by the same look, and
by games played to their end. A game's gain is the sum over its decisions.

This is one step of policy improvement over those turns, and no proof of a ceiling. It leaves out
the turns that stop for a redraw, and the play after a turn is the trainer's quicker one.
"""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click
import numpy as np

from benchmarks.fliptoons_arena import FIRST_SEED
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.evaluator import candidates_in
from odds.fliptoons.game.network.inputs import Floats
from odds.fliptoons.game.network.trainer import Choices
from odds.fliptoons.game.rating import rate_turns
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.game.solo import forecast
from odds.fliptoons.game.solo.candidates import round_row
from odds.fliptoons.rules.cards import WINNING_FAME
from odds.fliptoons.rules.turns import Line, legal_turns
from odds.fliptoons.rules.view import View
from odds.intervals import sample_mean

CLOSE, MOST_TURNS, LOOKS, ROLLOUTS = 0.03, 3, 32, 12
TRIALS, ROUND_TRIALS = 8192, 256
FIGURES = (
    "Close decisions",
    "Turns changed",
    "Points gained, on the shuffles that chose (too high)",
    "Points gained, by the same look on other shuffles",
    "Points gained, by games played to their end",
)


def quick_turn(view: View, seed: int) -> tuple[Line, float]:
    """The turn that the trainer takes for the best, and its chance on a sample of its own."""
    candidates = candidates_in(view)
    if not (line := candidates.forced):
        choices = Choices(candidates, 2 * seed, None, np.random.default_rng(seed))
        wins = candidates.valued([each.end for each in choices.lines], choices.sample).wins
        line = choices.lines[int(wins.argmax())]
    return line, float(candidates.valued([line.end], Sample(ROUND_TRIALS, seed + 2**26)).wins[0, 0])


def before_the_flip(view: View, seed: int) -> tuple[float, Floats]:
    """The forecast and the fame's histogram, both given that the flip falls short of 30."""
    row, histogram = round_row(view, Sample(ROUND_TRIALS, seed))
    later = forecast.wins(forecast.fitted().outputs(row), np.zeros(()))[view.toons_left]
    short = histogram * (np.arange(len(histogram)) < WINNING_FAME)
    short[WINNING_FAME - 1] += not short.any()
    return float(later), short / short.sum()


def after(game: SeededGame, line: Line, seed: int) -> SeededGame:
    """The next round, on other shuffles."""
    fork = game.fork(seed)
    fork.play_line(line)
    if fork.round == game.round:
        fork.play_round(lambda view: quick_turn(view, seed)[0])
    return fork


def look(game: SeededGame, line: Line, seed: int) -> float:
    """What the next round's best turn adds to the forecast.

    Its fame is a quantile that depends on `seed` alone, so all turns meet the same luck.
    """
    fork, views = after(game, line, seed), list[View]()
    if fork.is_over:
        return 0.0

    def watch(view: View) -> Line:
        views.append(view)
        return legal_turns(view.state._replace(fame=0), view.rules)[0]

    later, short = before_the_flip(fork.view(0), seed)
    fork.play_round(watch)
    if not views:
        return 0.0
    fame = int(np.searchsorted(short.cumsum(), (seed % LOOKS + 0.5) / LOOKS))
    return quick_turn(views[0]._replace(state=views[0].state._replace(fame=fame)), seed)[1] - later


def rollout(game: SeededGame, line: Line, seed: int) -> float:
    """What all later rounds add to the forecast. The luck of deals and of making 30 is left out."""
    fork, added, chances = after(game, line, seed), 0.0, list[float]()

    def choose(view: View) -> Line:
        line, chance = quick_turn(view, seed)
        chances.append(chance)
        return line

    while not fork.is_over:
        later, _ = before_the_flip(fork.view(0), seed)
        chances[:] = [later]
        fork.play_round(choose)
        added += chances[-1] - later
    return added


def improve(game: SeededGame, lines: list[Line], seed: int) -> list[float]:
    """The `FIGURES` of one decision. The advisor's turn is the first of `lines`."""

    def worths(
        some: list[Line], adds: Callable[[SeededGame, Line, int], float], count: int, first: int
    ) -> Floats:
        valued = candidates_in(game.view(0)).valued([e.end for e in some], Sample(TRIALS, first))
        added = [[adds(game, line, first + n) for n in range(count)] for line in some]
        return np.asarray(valued.wins[:, 0] + np.mean(added, axis=1))

    chosen_on = worths(lines, look, LOOKS, seed)
    if not (best := int(chosen_on.argmax())):
        return [1, 0, 0, 0, 0]
    both = [lines[0], lines[best]]
    looked = worths(both, look, LOOKS, seed + LOOKS)
    played = worths(both, rollout, ROLLOUTS, seed + 2 * LOOKS)
    return [1, 1, *(100 * (new - old) for old, new in (chosen_on[[0, best]], looked, played))]


def play(season: int, seed: int) -> Floats:
    """The sums of one game's `FIGURES`."""
    game, random = SeededGame((season,), seed, difficulty="hard"), np.random.default_rng(seed)
    sums = np.zeros(len(FIGURES))

    def advisor(view: View) -> Line:
        candidates = candidates_in(view)
        best, *others = rate_turns(candidates)
        close = [e.line for e in others if float(e.cost) < CLOSE and not e.line.goes_on]
        if close and isinstance(best.wins[0], float) and not best.line.goes_on:
            lines = [best.line, *close][:MOST_TURNS]
            sums[:] += improve(game, lines, int(random.integers(2**24)))
        return best.line

    game.play(advisor)
    return sums


@click.command()
@click.option("--season", default=1)
@click.option("--games", default=100)
@click.option("--seed", default=FIRST_SEED, help="The first game's.")
@click.option("--workers", type=int)
def main(season: int, games: int, seed: int, workers: int | None) -> None:
    with ProcessPoolExecutor(workers) as pool:
        sums = np.array(list(pool.map(partial(play, season), range(seed, seed + games))))
    print("| In a game | Mean | 95% interval |\n|---|---|---|")
    for name, column in zip(FIGURES, sums.T, strict=True):
        mean = sample_mean(column)
        print(f"| {name} | {mean.value:.2f} | {mean.low:.2f} to {mean.high:.2f} |")


if __name__ == "__main__":
    main()
