"""FlipToons' reviews and grades: `python -m benchmarks.fliptoons_grading`.

`review` times reviews. `solo` and `race` grade a run, and count how often the intervals of its
short parts hold the true win rate.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from statistics import median
from typing import Any
from unittest.mock import patch

import click

from benchmarks.grading import COVERAGE, width_of
from benchmarks.yardstick import Report, cpu_ms
from odds import fliptoons
from odds.fliptoons.grading import grading
from odds.fliptoons.grading.luck import luck_in
from odds.kernels.compiled import Floats
from odds.method import Estimate
from service.cli.text import percent

SEED = 2026_000
REVIEWS, SOLO_REVIEW_MS = 6, 10_000
GAMES, SHORT_RUN, PLAIN_GAMES, MOST_WIDTH = 100, 10, 1000, 0.5


def reviews(report: Report, core: ThreadPoolExecutor) -> None:
    fliptoons.review(fliptoons.Game(1))  # To load the kernels.
    for players, season in ((1, 1), (1, 2), (4, 1)):
        games = fliptoons.simulated_games(
            ["greedy"] * players, seasons=[season], games=REVIEWS, seed=SEED, executor=core
        )
        spent = [cpu_ms(partial(fliptoons.review, game.record)) for game in list(games)]
        case = f"Reviewing a game of {players} in season {season}"
        report.time(f"{case}, median", median(spent))
        report.time(f"{case}, slowest", max(spent), SOLO_REVIEW_MS if players == 1 else None)


def grades(report: Report, core: ThreadPoolExecutor, players: int, difficulty: str) -> None:
    play = partial(fliptoons.simulate, ["greedy"] * players, difficulty=difficulty, executor=core)
    truth = play(games=PLAIN_GAMES).players[0].win_rate if players == 1 else 1 / players
    known: dict[str, Floats] = {}

    def luck_once(record: dict[str, Any], random: Random) -> Floats:
        if (key := str(record["moves"])) not in known:
            known[key] = luck_in(record, random)
        return known[key]

    with patch.multiple(grading, luck_in=luck_once, _choices_in=lambda _: ()):
        whole = play(games=GAMES, seed=SEED, grade=True).players[0]
        seeds = range(SEED, SEED + GAMES, SHORT_RUN)
        runs = [play(games=SHORT_RUN, seed=seed, grade=True).players[0] for seed in seeds]
    assert whole.adjusted_win_rate
    share = width_of(whole.adjusted_win_rate) / width_of(whole.win_rate)
    case = f"The adjusted interval's width over the plain one's, with {players} of `greedy`"
    report.figure(case, f"{share:.2f}", f"{MOST_WIDTH}", share <= MOST_WIDTH)
    shown = ", ".join(map(percent, (whole.adjusted_win_rate, whole.win_rate, truth)))
    report.figure("Adjusted, plain, and true or from a long run", shown)
    rates = [run.adjusted_win_rate for run in runs if run.adjusted_win_rate]
    held = sum(rate.low <= float(truth) <= rate.high for rate in rates)
    is_met = Estimate.of_chance(held, len(rates)).high >= COVERAGE
    case = f"Intervals that hold, in {len(rates)} runs of {SHORT_RUN} games"
    report.figure(case, f"{held}", f"{COVERAGE:.0%}, but for chance", is_met)


PARTS: dict[str, Any] = {
    "review": reviews,
    "solo": partial(grades, players=1, difficulty="hard"),
    "race": partial(grades, players=2, difficulty="normal"),
}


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
