"""FlipToons win rates, whether the stated chances come true, and how long a turn of `/game` takes.

    python -m benchmarks.fliptoons_arena advisor --difficulty hard --games 1000
    python -m benchmarks.fliptoons_arena advisor greedy --games 1000

The seeds start at `FIRST_SEED`. The advisors were fitted on negative ones, and tried on low ones.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import click
import numpy as np

from benchmarks.yardstick import Report
from odds.fliptoons.arena.bots import PLAYERS
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.evaluator import candidates_in
from odds.fliptoons.game.rating import rate_turns
from odds.fliptoons.rules.dealing import DIFFICULTIES
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import View
from odds.method import Z_95, Estimate

FIRST_SEED = 2026_000
WIN_TARGETS = {("advisor", "greedy"): 0.65, ("advisor", *["greedy"] * 3): 0.4}
SOLO_TARGETS = {"normal": 0.85, "hard": 0.8}
MOST_MISS, MEDIAN_MS, P99_MS = 0.03, 300, 1500
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 0.9, 1)


class Played(NamedTuple):
    """Whether the first bot won; each chance that an advisor gave itself; its turns' times."""

    has_won: bool
    forecasts: list[tuple[float, bool]]
    ms: list[float]


def play(lineup: tuple[str, ...], seasons: tuple[int, ...], difficulty: str, seed: int) -> Played:
    count, stated, times = len(lineup), [], []

    def advisor(seat: int, view: View) -> Line:
        start, candidates = time.process_time(), candidates_in(view)
        if view.state.closed and candidates.forced:
            return candidates.forced
        best = rate_turns(candidates)[0]
        times.append(1000 * (time.process_time() - start))
        stated.append((seat, float(best.wins[0])))
        return best.line

    names = [lineup[(seed + seat) % count] for seat in range(count)]
    bots = (
        partial(advisor, n) if name == "advisor" else PLAYERS[name](seed)
        for n, name in enumerate(names)
    )
    winner = SeededGame(seasons, seed, players=count, difficulty=difficulty).play(*bots)
    return Played(winner == -seed % count, [(chance, n == winner) for n, chance in stated], times)


def print_calibration(games: list[Played]) -> None:
    """Turns of one game share its result, so the margins count games."""
    print("\n| Stated | Turns | Mean stated | Won | Miss | Met |\n|---|---|---|---|---|---|")
    turns = np.array([(n, *each) for n, game in enumerate(games) for each in game.forecasts])
    bands = np.digitize(turns[:, 1], BANDS[1:-1])
    for band in np.unique(bands):
        number, stated, won = turns[bands == band].T
        miss = (won - stated).mean()
        by_game = np.bincount(number.astype(int), won - stated - miss)
        margin = Z_95 * np.sqrt((by_game**2).sum()) / len(won)
        limits, met = f"{BANDS[band]:.0%} to {BANDS[band + 1]:.0%}", abs(miss) <= MOST_MISS
        figures = f"{stated.mean():.1%} | {won.mean():.1%} | {100 * miss:+.1f} ± {100 * margin:.1f}"
        print(f"| {limits} | {len(won):,} | {figures} | {'yes' if met else '**no**'} |")


@click.command()
@click.argument("lineup", nargs=-1, required=True, type=click.Choice(list(PLAYERS)))
@click.option("--season", "seasons", multiple=True, default=[1], help="Twice for both.")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), default="normal")
@click.option("--games", default=1000)
@click.option("--workers", type=int)
def main(
    lineup: tuple[str, ...],
    seasons: tuple[int, ...],
    difficulty: str,
    games: int,
    workers: int | None,
) -> None:
    with ProcessPoolExecutor(workers) as pool:
        seeds = range(FIRST_SEED, FIRST_SEED + games)
        played = list(pool.map(partial(play, lineup, seasons, difficulty), seeds, chunksize=5))
    rate = Estimate.of_chance(sum(game.has_won for game in played), games)
    target = SOLO_TARGETS.get(difficulty) if lineup == ("advisor",) else WIN_TARGETS.get(lineup)
    verdict = (
        f" The target of {target:.0%} is {'met' if rate.value >= target else 'missed'}."
        if target
        else ""
    )
    print(f"{lineup[0]} wins {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%}).{verdict}")
    if times := [ms for game in played for ms in game.ms]:
        print_calibration(played)
        print()
        report = Report()
        report.time("A turn, median", float(np.median(times)), MEDIAN_MS)
        report.time("A turn, p99", float(np.quantile(times, 0.99)), P99_MS)


if __name__ == "__main__":
    main()
