"""Grading whole games: `python -m benchmarks.grading`.

`width` grades 400 games of each lineup. `coverage` counts how often the intervals of many short
runs hold the win rate of a long plain run. `records` times streaming and saving games.
"""

import os
import tracemalloc
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, NamedTuple
from unittest.mock import patch

import click

from benchmarks.yardstick import Report, cpu_ms
from odds.flip7 import arena as flip7
from odds.flip7.game.edition import EDITION
from odds.method import Estimate
from odds.table.arena.matches import Match
from odds.table.grading import grading
from odds.vengeance import arena as vengeance
from service.cli.text import percent
from service.cli.tournaments import Request

SEED = 2026  # Tuning used other seeds.
GAMES, MOST_MS, MOST_WIDTH, MOST_BY_THE_ADVISOR = 400, 60_000, 0.2, 0.005
COVERAGE, PLAIN_GAMES = 0.95, 200_000
STREAMED, MOST_SLOWDOWN, MOST_GROWTH = 50_000, 10, 1.25


def careless(turn: Any) -> bool:
    """One time in ten, it does the opposite of `one_step`."""
    return (turn.one_card_gain > 0) != (Random(str(turn.record["moves"])).random() < 0.1)


class Lineup(NamedTuple):
    arena: Any
    players: list[Any]

    def __str__(self) -> str:
        names = ", ".join(f"`{getattr(each, '__name__', each)}`" for each in self.players)
        return names + " in Vengeance" * (self.arena is vengeance)


EVEN, LOPSIDED = Lineup(flip7, ["one_step", "tally"]), Lineup(flip7, ["stay_at:15", "one_step"])
FOUR = Lineup(flip7, ["one_step", "tally", "cautious", "sum_at"])
VENGEANCE = Lineup(vengeance, ["one_step", "sum_at"])
WIDTHS = [
    EVEN,
    Lineup(flip7, ["advisor", "one_step"]),
    LOPSIDED,
    VENGEANCE,
    FOUR,
    Lineup(flip7, [careless, "one_step"]),
    Lineup(vengeance, ["advisor", "one_step"]),
]
# With the games of a run, and how many runs.
COVERAGES = [
    (EVEN, 6, 100),
    (LOPSIDED, 12, 40),
    (Lineup(flip7, ["stay_at:5", "one_step"]), 12, 40),
    (FOUR, 6, 25),
    (VENGEANCE, 6, 50),
    (EVEN, 30, 30),
]


def width_of(rate: Estimate) -> float:
    return rate.high - rate.low


def widths(report: Report, core: ThreadPoolExecutor) -> None:
    for lineup in WIDTHS:
        play = partial(lineup.arena.play, lineup.players, seed=SEED, grade=True, executor=core)
        play(games=2, target=40)  # To load the kernels.
        start = process_time()
        players = play(games=GAMES).players
        spent = 1000 * (process_time() - start)
        report.time(f"{GAMES} games of {lineup}", spent, MOST_MS if len(players) == 2 else None)
        shares = [width_of(each.adjusted_win_rate) / width_of(each.win_rate) for each in players]
        shown = f"{min(shares):.3f} to {max(shares):.3f}"
        case = "The adjusted interval's width, over the plain one's"
        report.figure(case, shown, f"{MOST_WIDTH}", max(shares) <= MOST_WIDTH)
        is_quick = all(isinstance(each, str) and each != "advisor" for each in lineup.players)
        long = lineup.arena.play(lineup.players, games=PLAIN_GAMES if is_quick else 4000).players
        rates = [(a.adjusted_win_rate, b.win_rate) for a, b in zip(players, long, strict=True)]
        shown = " against ".join(percent(rate) for rate in rates[0])
        overlap = all(max(a.low, b.low) <= min(a.high, b.high) for a, b in rates)
        report.figure("The first player's, and a long plain run's", shown, "All overlap", overlap)
        if players[0].name == "advisor":
            lost = float(players[0].given_away)
            is_met = lost <= MOST_BY_THE_ADVISOR
            report.figure("It gives away", f"{lost:.2%}", f"{MOST_BY_THE_ADVISOR:.1%}", is_met)


def coverage(report: Report, core: ThreadPoolExecutor) -> None:
    for lineup, games, runs in COVERAGES:
        play = partial(lineup.arena.play, lineup.players, executor=core)
        truths, held = play(games=PLAIN_GAMES).players, []
        with patch.object(grading, "choices_in", lambda *_: []):  # Only the luck is wanted.
            for run in range(runs):
                graded = play(games=games, seed=SEED + run, grade=True).players
                rates = zip((each.adjusted_win_rate for each in graded), truths, strict=True)
                held += [rate.low <= truth.win_rate.value <= rate.high for rate, truth in rates]
        share = sum(held) / len(held)
        is_met = Estimate.of_chance(share * runs, runs).high >= COVERAGE
        case = f"Intervals that hold, in {runs} runs of {games} games of {lineup}"
        report.figure(case, f"{share:.0%}", f"{COVERAGE:.0%}, but for chance", is_met)


def records(report: Report, core: ThreadPoolExecutor) -> None:
    def stream(games: int) -> None:
        deque(flip7.records(EVEN.players, games=games, executor=core), maxlen=0)

    def save(games: int) -> None:
        with Request(grade=False, replay=None, save=Path(os.devnull)).keepers() as keepers:
            Match(EDITION, EVEN.players, 0, None).play(games, core, False, keepers)

    plain = cpu_ms(partial(flip7.play, EVEN.players, games=STREAMED, executor=core), repeats=3)
    for name, work in (("Streaming", stream), ("Saving", save)):
        slowdown = cpu_ms(partial(work, STREAMED), repeats=3) / plain
        case = f"{name} {STREAMED:,} games, over the time to play them"
        report.figure(case, f"{slowdown:.1f}", f"{MOST_SLOWDOWN}", slowdown <= MOST_SLOWDOWN)
    peaks = []
    for games in (STREAMED // 5, STREAMED):
        tracemalloc.start()
        save(games)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    growth = peaks[1] / peaks[0]
    case = "Peak memory in saving, over that for a fifth of the games"
    report.figure(case, f"{growth:.2f}", f"{MOST_GROWTH}", growth <= MOST_GROWTH)


PARTS = {"width": widths, "coverage": coverage, "records": records}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Measure PARTS, or all three."""
    report = Report()
    with ThreadPoolExecutor(1) as core:
        for part in parts or PARTS:
            PARTS[part](report, core)


if __name__ == "__main__":
    main()
