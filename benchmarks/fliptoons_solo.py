"""Win rates in solo FlipToons, and whether the advisor's chances to win come true.

    python -m benchmarks.fliptoons_solo --games 200 --main-games 1000

Nothing here depends on the machine. The advisor was fitted on other seeds.
"""

import argparse

import numpy as np

from odds.fliptoons import simulate_solo
from odds.fliptoons.game.solo.advisor import Candidates, rate_turns
from odds.fliptoons.rules.referee import DIFFICULTIES, Game, View
from odds.fliptoons.rules.turns import Line
from odds.method import Estimate

MAIN = (1, "normal")
TARGET = 0.85
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.97, 1)


def advised_game(season: int, difficulty: str, seed: int) -> tuple[bool, list[float]]:
    """Whether the advisor won, and the chances that it stated before its last turn."""
    stated = []

    def advisor(view: View) -> Line:
        best = rate_turns(Candidates(view))[0]
        if isinstance(best.win, float) and not view.state.closed:
            stated.append(best.win)
        return best.line

    return Game((season,), difficulty, seed).play(advisor), stated


def with_interval(wins: int, games: int) -> str:
    rate = Estimate.of_chance(wins, games)
    return f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"


def print_calibration(forecasts: list[tuple[float, bool]]) -> None:
    stated, won = np.array(forecasts).T
    bands = np.digitize(stated, BANDS[1:-1])
    print("\n| Stated chance | Turns | Mean stated | Games won |\n|---|---|---|---|")
    for band in np.unique(bands):
        chosen, limits = bands == band, f"{BANDS[band]:.0%} to {BANDS[band + 1]:.0%}"
        means = f"{stated[chosen].mean():.1%} | {won[chosen].mean():.1%}"
        print(f"| {limits} | {chosen.sum():,} | {means} |")


def main() -> None:
    parser = argparse.ArgumentParser(description="Win rates in solo FlipToons.")
    parser.add_argument("--games", type=int, default=20, help="for each season and difficulty")
    parser.add_argument("--main-games", type=int, default=100, help="for season 1 on normal")
    options = parser.parse_args()
    forecasts: list[tuple[float, bool]] = []
    print("| Season | Difficulty | Games | Advisor | Greedy | Random |\n|---|---|---|---|---|---|")
    for season, difficulty in ((season, level) for season in (1, 2) for level in DIFFICULTIES):
        games = options.main_games if (season, difficulty) == MAIN else options.games
        played = [advised_game(season, difficulty, seed) for seed in range(games)]
        forecasts += [(chance, won) for won, stated in played for chance in stated]
        wins = [sum(won for won, _ in played)]
        wins += [
            simulate_solo(player=player, seasons=[season], difficulty=difficulty, games=games).wins
            for player in ("greedy", "random")
        ]
        rates = " | ".join(with_interval(count, games) for count in wins)
        print(f"| {season} | {difficulty} | {games:,} | {rates} |", flush=True)
    print(f"\nThe target is {TARGET:.0%} for season {MAIN[0]} on {MAIN[1]}, over 1,000 games.")
    print_calibration(forecasts)


if __name__ == "__main__":
    main()
