"""FlipToons win rates, whether the stated chances come true, and how long a turn takes.

    python -m benchmarks.fliptoons_arena advisor --difficulty hard --games 1000
    python -m benchmarks.fliptoons_arena advisor greedy --games 1000
    python -m benchmarks.fliptoons_arena advisor advisor --weak-start

The seeds start at `FIRST_SEED`. The advisors were fitted on negative ones, and tried on low ones.

Some luck is taken out of each result. Its mean is 0 whatever the networks say, so it narrows the
margins and biases nothing. Alone, that is the luck of each new market and of making 30 or not.
Against others, the Final Flip is played several times.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

import click
import numpy as np

from benchmarks.yardstick import Report
from odds.fliptoons.arena.bots import PLAYERS, greedy, random_bot
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.evaluator import candidates_in
from odds.fliptoons.game.network.inputs import reach
from odds.fliptoons.game.network.trainer import dearest_hires
from odds.fliptoons.game.rating import rate_turns
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.game.solo import forecast
from odds.fliptoons.game.solo.candidates import round_row
from odds.fliptoons.rules.dealing import DIFFICULTIES
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import Bot, View
from odds.intervals import sample_mean
from odds.method import Z_95, Estimate

FIRST_SEED = 2027_000
WIN_TARGETS = {("advisor", "greedy"): 0.65, ("advisor", *["greedy"] * 3): 0.4}
SOLO_TARGETS = {"normal": 0.85, "hard": 0.8}
MOST_MISS, MEDIAN_MS, P99_MS = 0.03, 300, 1500
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 0.9, 1)
FINAL_FLIPS, LUCK_TRIALS, MOST_WEAK_ROUNDS = 10, 512, 6


class Played(NamedTuple):
    """Whether the first bot won, and that less its luck; each chance that an advisor gave itself,
    with the result less the luck from then on; and its turns' times.
    """

    has_won: bool
    result: float
    forecasts: list[tuple[float, float]]
    ms: list[float]


class Watched:
    """One game, with what its advisors stated and the luck so far."""

    def __init__(self, game: SeededGame, seed: int) -> None:
        self.game, self.luck, self.times = game, 0.0, list[float]()
        self.stated: list[tuple[int, float, float]] = []
        # The advisor chose on its own sample, which therefore flatters its choice.
        self._sample = Sample(LUCK_TRIALS, seed)
        self._expected: float | None = None

    def advisor(self, seat: int, view: View) -> Line:
        start, candidates = time.process_time(), candidates_in(view)
        if not (line := candidates.forced if view.state.closed else None):
            line, (win, *_), *_ = rate_turns(candidates)[0]
            self.times.append(1000 * (time.process_time() - start))
            self.stated.append((seat, float(win), self.luck))
        self._expected = None
        if not (view.rivals or line.goes_on):
            self._expected = float(candidates.valued([line.end], self._sample).wins[0, 0])
        return line

    def play_alone(self, bot: Bot) -> list[float]:
        while not self.game.is_over:
            view = self.game.view(0)
            row, histogram = round_row(view, self._sample)
            outputs = forecast.fitted().outputs(row)
            later = float(forecast.wins(outputs, np.zeros(()))[view.toons_left])
            now = float(reach(histogram))
            if self._expected is not None:
                self.luck += now + (1 - now) * later - self._expected
            self.luck -= now * (1 - later)
            self.game.play_round(bot)
            self.luck += (self.game.winner == 0) * (1 - later)
        return [float(self.game.winner == 0)]

    def play_together(self, bots: list[Bot], seed: int) -> list[float]:
        while not self.game.view(0).is_last_round:
            self.game.play_round(*bots)
        forks = (self.game.fork(seed * FINAL_FLIPS + n) for n in range(1, FINAL_FLIPS))
        winners = [game.play() for game in (*forks, self.game)]
        return [winners.count(seat) / FINAL_FLIPS for seat in range(len(bots))]


def weak_bot(random: Random) -> Bot:
    """Greedy, random or a simple buyer, or a mix that draws one of them for each turn."""

    def buyer(view: View) -> Line:
        candidates = candidates_in(view)
        return dearest_hires(candidates.lines or candidates.all_lines)

    bots = [greedy, random_bot(random.getrandbits(30)), buyer]
    return random.choice([*bots, lambda view: random.choice(bots)(view)])


def play(
    lineup: tuple[str, ...], seasons: tuple[int, ...], difficulty: str, weak_start: bool, seed: int
) -> Played:
    count, random = len(lineup), Random(seed)
    game = SeededGame(seasons, seed, players=count, difficulty=difficulty)
    weak = [weak_bot(random) for _ in lineup]
    for _ in range(weak_start * random.randint(1, MOST_WEAK_ROUNDS)):
        if not game.view(0).is_last_round:
            game.play_round(*weak)
    watched, first = Watched(game, seed), -seed % count
    names = [lineup[(seed + seat) % count] for seat in range(count)]
    bots = [
        partial(watched.advisor, seat) if name == "advisor" else PLAYERS[name](seed)
        for seat, name in enumerate(names)
    ]
    wins = watched.play_together(bots, seed) if count > 1 else watched.play_alone(*bots)
    stated = [(chance, wins[seat] - watched.luck + luck) for seat, chance, luck in watched.stated]
    return Played(game.winner == first, wins[first] - watched.luck, stated, watched.times)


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


def print_win_rate(games: list[Played], name: str, target: float | None) -> None:
    plain = Estimate.of_chance(sum(game.has_won for game in games), len(games))
    rate = sample_mean(np.array([game.result for game in games]), 0, 1)
    for words, each in ((f"{name} wins", plain), ("With luck taken out,", rate)):
        print(f"{words} {each.value:.1%} ({each.low:.1%} to {each.high:.1%}).")
    if target:
        print(f"The target of {target:.0%} is {'met' if rate.value >= target else 'missed'}.")


@click.command()
@click.argument("lineup", nargs=-1, required=True, type=click.Choice(list(PLAYERS)))
@click.option("--season", "seasons", multiple=True, default=[1], help="Twice for both.")
@click.option("--difficulty", type=click.Choice(DIFFICULTIES), default="normal")
@click.option("--weak-start", is_flag=True, help="Weak players play the first 1 to 6 rounds.")
@click.option("--games", default=1000)
@click.option("--seed", default=FIRST_SEED, help="The first game's.")
@click.option("--workers", type=int)
def main(
    lineup: tuple[str, ...],
    seasons: tuple[int, ...],
    difficulty: str,
    weak_start: bool,
    games: int,
    seed: int,
    workers: int | None,
) -> None:
    match = partial(play, lineup, seasons, difficulty, weak_start)
    with ProcessPoolExecutor(workers) as pool:
        played = list(pool.map(match, range(seed, seed + games), chunksize=5))
    if not weak_start:
        target = SOLO_TARGETS.get(difficulty) if lineup == ("advisor",) else WIN_TARGETS.get(lineup)
        print_win_rate(played, lineup[0], target)
    if times := [ms for game in played for ms in game.ms]:
        print_calibration(played)
        print()
        report = Report()
        report.time("A turn, median", float(np.median(times)), MEDIAN_MS)
        report.time("A turn, p99", float(np.quantile(times, 0.99)), P99_MS)


if __name__ == "__main__":
    main()
