"""Fit the solo advisor's forecast by self-play, and write its weights.

    python -m benchmarks.fliptoons_training

The method is fitted value iteration. A round of play leads from the turn chosen before its flip
to a shortlist of turns after it, and the forecast of the first is pulled towards the best chance
to win among the second. The same round could have come up with a few more or fewer toon cards
left, so it also teaches the neighbouring outputs. Games have negative seeds, which no measurement
can use.
"""

import argparse
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from odds.fliptoons.game.solo.advisor import SHORTLIST, Candidates
from odds.fliptoons.game.solo.forecast import (
    FEATURES,
    FIRST_CARD,
    MEAN,
    WEIGHTS_FILE,
    Floats,
    Forecast,
)
from odds.fliptoons.game.solo.next_flip import toons_after
from odds.fliptoons.rules.referee import DISCARDS_A_ROUND, MOST_TOONS, Game, View
from odds.fliptoons.rules.turns import Line

WIDTHS = (FEATURES, 48, 32, MOST_TOONS + 1)
# The games of a batch take turns through these.
SET_UPS = (
    *[((1,), "normal")] * 3,
    ((1,), "hard"),
    ((1,), "easy"),
    ((2,), "normal"),
    ((2,), "hard"),
    ((2,), "easy"),
)
GAMES_A_BATCH = 200
SCREENING_TRIALS, SHORTLIST_TRIALS = 48, 300
EXPLORING = 0.2  # The share of turns drawn from the shortlist at random.
WANDERING = 0.04  # The share drawn from all legal turns.
REACH = 4  # A round teaches the outputs closer than this to its own.
ROWS_A_STEP = 192
SHRINKAGE = 20.0  # A penalty on the weights of single cards, which fades as rounds add up.
LAST_RATES = [2e-3 * (1 - sweep / 30) for sweep in range(30)]
SIZES = np.arange(MOST_TOONS + 1)


class Round(NamedTuple):
    """`after` has a row for each shortlisted turn, and `used` the toon cards that it takes."""

    before: Floats
    left: int
    after: Floats
    used: np.ndarray


@dataclass
class Explorer:
    """Plays like the advisor, on samples and with some chance moves, and records every round."""

    forecast: Forecast
    random: np.random.Generator
    rounds: list[Round] = field(default_factory=list)
    chosen: tuple[Floats, int] | None = None
    flipped: bool = False

    def play(self, game: Game) -> bool:
        self.chosen = None
        while game.won is None:
            self.flipped = True
            game.play_round(self.choose)
        return game.won

    def choose(self, view: View) -> Line:
        candidates = Candidates(view)
        if not candidates.lines or (view.state.closed and len(candidates.lines) == 1):
            self._record(view, np.zeros((1, FEATURES), np.float32), [-MOST_TOONS])
            return (candidates.lines or candidates.all_lines)[0]
        lines = candidates.shortlist(self.forecast, SCREENING_TRIALS)
        rows = candidates.rows(lines, candidates.sampled(lines, SHORTLIST_TRIALS))
        self._record(view, rows, [toons_after(view, line.end) for line in lines])
        best, luck = int(candidates.wins(lines, rows, self.forecast).argmax()), self.random.random()
        if luck < WANDERING:
            lines, best = [candidates.lines[self.random.integers(len(candidates.lines))]], 0
            rows = candidates.rows(lines, candidates.sampled(lines, SHORTLIST_TRIALS))
        elif luck < WANDERING + EXPLORING:
            best = int(self.random.integers(len(lines)))
        self.chosen = rows[best], toons_after(view, lines[best].end)
        return lines[best]

    def _record(self, view: View, rows: Floats, lefts: list[int]) -> None:
        if self.flipped and self.chosen and self.chosen[1] >= DISCARDS_A_ROUND:
            before, left = self.chosen
            padded = np.resize(np.arange(len(rows)), SHORTLIST)
            after = rows[padded].astype(np.float16)
            self.rounds.append(Round(before, left, after, left - np.array(lefts)[padded]))
        self.flipped = False


def targets(forecast: Forecast, after: Floats, used: np.ndarray) -> Floats:
    """For each round and size of the toon deck, the best chance to win among its shortlist."""
    wins = forecast.wins(after.reshape(-1, FEATURES)).reshape(*used.shape, -1)
    left = SIZES - used[..., None]
    chances = np.take_along_axis(wins, np.maximum(left, 0), axis=2) * (left >= 0)
    return np.asarray(chances.max(axis=1))


def lessons(left: np.ndarray) -> Floats:
    """How much each round counts for each output.

    Near the end the shortlist lacks the turns that more cards would have allowed.
    """
    distance = SIZES - left[:, None]
    weights = np.maximum(0, 1 - np.abs(distance) / REACH) * ((distance <= 0) | (left[:, None] > 4))
    return np.asarray(weights * (SIZES >= DISCARDS_A_ROUND), np.float32)


def gradients(forecast: Forecast, rows: Floats, wanted: Floats, weights: Floats) -> list[Floats]:
    """Of the weighted cross-entropy, by back-propagation."""
    *inputs, chances = forecast.activations(rows)
    error, found = (chances - wanted) * weights / len(rows), []
    for layer in reversed(range(len(inputs))):
        found += [error.sum(axis=0), inputs[layer].T @ error]
        if layer:
            error = error @ forecast.layers[2 * layer].T * (1 - inputs[layer] ** 2)
    return found[::-1]


def fit(forecast: Forecast, rounds: list[Round], rates: list[float], seed: int) -> None:
    """One sweep of Adam for each learning rate, each towards freshly computed targets."""
    before, left, after, used = (np.array(column) for column in zip(*rounds, strict=True))
    after, weights, random = after.astype(np.float32), lessons(left), np.random.default_rng(seed)
    means, squares = ([np.zeros_like(layer) for layer in forecast.layers] for _ in range(2))
    steps = 0
    for rate in rates:
        wanted = targets(forecast, after, used)
        order = random.permutation(len(before))
        for rows in np.array_split(order, max(1, len(order) // ROWS_A_STEP)):
            steps += 1
            slopes = gradients(forecast, before[rows], wanted[rows], weights[rows])
            slopes[0][FIRST_CARD:] += SHRINKAGE / len(rounds) * forecast.layers[0][FIRST_CARD:]
            for layer, slope, mean, square in zip(
                forecast.layers, slopes, means, squares, strict=True
            ):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                layer -= rate * mean / (np.sqrt(square / (1 - 0.99**steps)) + 1e-5)


def first_forecast() -> Forecast:
    """A forecast that likes mean fame and toon cards, and knows nothing else."""
    random = np.random.default_rng(0)
    layers = []
    for inputs, outputs in pairwise(WIDTHS):
        scale = 0.02 if inputs == FEATURES else inputs**-0.5
        layers += [random.normal(0, scale, (inputs, outputs)), np.zeros(outputs)]
    layers[4] = np.tile(layers[4][:, :1] / 4, (1, MOST_TOONS + 1))
    layers[0][MEAN, 0], layers[2][0, 0], layers[4][0] = 0.3, 1.0, 3.0
    layers[5] = (SIZES - 12) / 9
    return Forecast([layer.astype(np.float32) for layer in layers])


def play_batch(explorer: Explorer, first: int, games: int) -> float:
    """Play on from game number `first`, and give the share of them that was won."""
    numbers = range(first, first + games)
    return sum(explorer.play(Game(*SET_UPS[n % len(SET_UPS)], -1 - n)) for n in numbers) / games


def train(explorer: Explorer, batches: range) -> None:
    """Play and fit by turns."""
    for batch in batches:
        won = play_batch(explorer, batch * GAMES_A_BATCH, GAMES_A_BATCH)
        print(f"Batch {batch + 1}: won {won:.0%} while exploring", flush=True)
        fit(explorer.forecast, explorer.rounds, [2e-3, 2e-3, 1e-3, 5e-4, 2e-4], batch)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the FlipToons solo advisor by self-play.")
    parser.add_argument("--batches", type=int, default=19, help=f"of {GAMES_A_BATCH} games each")
    batches = parser.parse_args().batches
    explorer = Explorer(first_forecast(), np.random.default_rng(0))
    train(explorer, range(batches))
    fit(explorer.forecast, explorer.rounds, LAST_RATES, batches)
    WEIGHTS_FILE.write_text(explorer.forecast.as_json(), encoding="utf-8")


if __name__ == "__main__":
    main()
