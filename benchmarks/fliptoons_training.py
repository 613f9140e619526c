"""Fit a FlipToons advisor's forecast by self-play, and write its weights.

    OPENBLAS_NUM_THREADS=1 python -m benchmarks.fliptoons_training solo
    OPENBLAS_NUM_THREADS=1 python -m benchmarks.fliptoons_training race

The method is fitted value iteration: the forecast after one turn is pulled towards that of the best
turn that can follow. Games have negative seeds, which no measurement can use.
"""

import argparse
from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import pairwise
from math import inf
from pathlib import Path

import numpy as np

from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.candidates import SHORTLIST, Candidates
from odds.fliptoons.game.network.inputs import MEAN, Floats
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.race import forecast as race
from odds.fliptoons.game.race.candidates import RaceCandidates
from odds.fliptoons.game.solo import forecast as solo
from odds.fliptoons.game.solo.advisor import SoloCandidates
from odds.fliptoons.game.solo.next_flip import toons_after
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND, MOST_TOONS
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import View

SCREENING_TRIALS, SHORTLIST_TRIALS = 32, 300
EXPLORING = 0.2  # The share of turns drawn from the shortlist at random.
WANDERING = 0.04  # The share drawn from all legal turns.
ROWS_A_STEP = 256
SHRINKAGE = 20.0  # A penalty on the weights of single cards, which fades as examples add up.
RATES = [2e-3, 1e-3, 4e-4]
LAST_RATES = [2e-3 * (1 - sweep / 24) for sweep in range(24)]


class Trainer(ABC):
    """Plays like the advisor, on samples and with some chance moves, and learns from it."""

    file: Path
    first_card: int
    widths: tuple[int, ...]
    batches: int
    games_a_batch: int

    def __init__(self) -> None:
        """At first it likes mean fame, and knows nothing else."""
        self.random, layers = np.random.default_rng(0), []
        for inputs, outputs in pairwise(self.widths):
            scale = 0.02 if inputs == self.widths[0] else inputs**-0.5
            layers += [self.random.normal(0, scale, (inputs, outputs)), np.zeros(outputs)]
        layers[4] = np.tile(layers[4][:, :1] / 4, (1, self.widths[-1]))
        layers[0][MEAN, 0], layers[2][0, 0], layers[4][0] = 0.3, 1.0, 3.0
        self.network = Network([layer.astype(np.float32) for layer in layers])
        self.examples: list = []

    @abstractmethod
    def play(self, number: int) -> None:
        """Play a game, and add to `examples`."""

    @abstractmethod
    def steps(self) -> Iterator[tuple[list[Floats], Floats]]:
        """One sweep, towards fresh targets: the layers' inputs, and the gradient at the outputs."""

    def explore(self, candidates: Candidates) -> tuple[Line, Floats, list[Line], Floats]:
        """The turn to play with its row, and the shortlist with theirs."""

        def rows_of(lines: list[Line]) -> Floats:
            ends = [line.end for line in lines]
            return candidates.rows(ends, candidates.sampled(ends, SHORTLIST_TRIALS))

        lines = candidates.shortlist(SCREENING_TRIALS)
        rows, luck = rows_of(lines), self.random.random()
        if luck < WANDERING:
            line = candidates.lines[self.random.integers(len(candidates.lines))]
            return line, rows_of([line])[0], lines, rows
        best = int(candidates.wins([line.end for line in lines], rows)[:, 0].argmax())
        chosen = self.random.integers(len(lines)) if luck < WANDERING + EXPLORING else best
        return lines[chosen], rows[chosen], lines, rows

    def shuffled(self, count: int, size: int = ROWS_A_STEP) -> list[np.ndarray]:
        return np.array_split(self.random.permutation(count), max(1, count // size))

    def fit(self, rates: list[float]) -> None:
        """One sweep of Adam for each learning rate."""
        layers, count = self.network.layers, 0
        means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
        for rate in rates:
            for inputs, error in self.steps():
                gradients, count = self._gradients(inputs, error), count + 1
                gradients[0][self.first_card :] += (
                    SHRINKAGE / len(self.examples) * layers[0][self.first_card :]
                )
                moments = zip(layers, gradients, means, squares, strict=True)
                for layer, gradient, mean, square in moments:
                    mean += 0.1 * (gradient - mean)
                    square += 0.01 * (gradient**2 - square)
                    layer -= rate * mean / (np.sqrt(square / (1 - 0.99**count)) + 1e-5)

    def _gradients(self, inputs: list[Floats], error: Floats) -> list[Floats]:
        found = []
        for layer in reversed(range(len(inputs))):
            found += [error.sum(axis=0), inputs[layer].T @ error]
            if layer:
                error = error @ self.network.layers[2 * layer].T * (1 - inputs[layer] ** 2)
        return found[::-1]

    def train(self, batches: int, file: Path) -> None:
        for batch in range(batches):
            for number in range(batch * self.games_a_batch, (batch + 1) * self.games_a_batch):
                self.play(number)
            self.fit(RATES * (3 if batch < 4 else 1))
            print(f"Batch {batch + 1} of {batches}: {len(self.examples):,} examples", flush=True)
        self.fit(LAST_RATES)
        self.network.save(file)


class SoloTrainer(Trainer):
    """A round could have come up with a few more or fewer toon cards left, so it also teaches the
    neighbouring outputs. An example is the row before a flip and the toon cards then left, with the
    rows of the shortlist after it and the toon cards that each takes.
    """

    file, first_card = solo.WEIGHTS_FILE, solo.FIRST_CARD
    widths = (solo.FEATURES, 64, 32, MOST_TOONS + 1)
    batches, games_a_batch = 24, 600
    SET_UPS = tuple(
        (seasons, difficulty)
        for difficulty in ("hard", "normal", "hard", "easy", "hard")
        for seasons in ((1,), (2,))
    )
    REACH = 4  # A round teaches the outputs closer than this to its own.
    SIZES = np.arange(MOST_TOONS + 1)

    def __init__(self) -> None:
        super().__init__()
        self.network.layers[5][:] = (self.SIZES - 12) / 9

    def play(self, number: int) -> None:
        seasons, difficulty = self.SET_UPS[number % len(self.SET_UPS)]
        game = SeededGame(seasons, -1 - number, difficulty=difficulty)
        self.chosen: tuple[Floats, int] | None = None
        while not game.is_over:
            self.has_flipped = True
            game.play_round(self.choose)

    def choose(self, view: View) -> Line:
        candidates = SoloCandidates(view, self.network, most_turns=inf)
        if not candidates.lines or (view.state.closed and len(candidates.lines) == 1):
            self._record(np.zeros((1, solo.FEATURES)), [-MOST_TOONS])
            return (candidates.lines or candidates.all_lines)[0]
        line, row, lines, rows = self.explore(candidates)
        self._record(rows, [toons_after(view, each.end) for each in lines])
        self.chosen = row, toons_after(view, line.end)
        return line

    def _record(self, rows: Floats, lefts: list[int]) -> None:
        if self.has_flipped and self.chosen and self.chosen[1] >= DISCARDS_A_ROUND:
            (before, left), padded = self.chosen, np.resize(np.arange(len(rows)), SHORTLIST)
            after = rows[padded].astype(np.float32)
            self.examples.append((before.copy(), left, after, left - np.array(lefts)[padded]))
        self.has_flipped = False

    def steps(self) -> Iterator[tuple[list[Floats], Floats]]:
        fixed = Network([layer.copy() for layer in self.network.layers])
        for chosen in self.shuffled(len(self.examples)):
            before, left, after, used = map(
                np.array, zip(*(self.examples[n] for n in chosen), strict=True)
            )
            wins = solo.wins(fixed, after.reshape(-1, solo.FEATURES)).reshape(*used.shape, -1)
            rest = self.SIZES - used[..., None]
            wanted = (np.take_along_axis(wins, np.maximum(rest, 0), axis=2) * (rest >= 0)).max(
                axis=1
            )
            *inputs, outputs = self.network.activations(before)
            error = ((np.tanh(outputs) + 1) / 2 - wanted) * self._weights(left) / len(chosen)
            yield inputs, error.astype(np.float32)

    def _weights(self, left: np.ndarray) -> Floats:
        """Near the end the shortlist lacks the turns that more cards would have allowed."""
        distance = self.SIZES - left[:, None]
        near = np.maximum(0, 1 - np.abs(distance) / self.REACH)
        return np.asarray(
            near * ((distance <= 0) | (left[:, None] > 4)) * (self.SIZES >= DISCARDS_A_ROUND)
        )


class RaceTrainer(Trainer):
    """An example is the rows after a turn, those after the best turn instead, and whether the game
    ends there. Seats are in their order at the table.
    """

    file, first_card = race.WEIGHTS_FILE, race.FIRST_CARD
    widths = (race.FEATURES, 64, 32, 1)
    batches, games_a_batch = 16, 340
    SET_UPS = (
        *((seasons, players) for players in (2, 4, 2, 3, 2, 4, 2) for seasons in ((1,), (2,))),
        *(((1, 2), players) for players in (2, 4, 6)),
    )
    TRACE = 0.6  # How much of a target comes from further on, where the best turn was played.

    def play(self, number: int) -> None:
        seasons, players = self.SET_UPS[number % len(self.SET_UPS)]
        game, turns = SeededGame(seasons, -1 - number, players=players), []

        def choose(view: View) -> Line:
            candidates = RaceCandidates(view, self.network, most_turns=inf)
            candidates.rival_trials = SHORTLIST_TRIALS
            if view.state.closed and candidates.forced:
                return candidates.forced
            line, row, _, rows = self.explore(candidates)
            best = rows[race.wins(self.network, rows)[:, 0].argmax()]
            if not view.state.closed:
                turns.append(
                    [np.roll(each, game.first - view.first, axis=0) for each in (row, best)]
                )
            return line

        game.play(*[choose] * players)
        self.examples += [(*turn, turn is turns[-1]) for turn in turns]

    def steps(self) -> Iterator[tuple[list[Floats], Floats]]:
        batches = []
        for seats in sorted({len(example[0]) for example in self.examples}):
            alike = (example for example in self.examples if len(example[0]) == seats)
            rows, best, is_last = map(np.array, zip(*alike, strict=True))
            wanted = self._targets(rows, best, is_last)
            batches += [(rows[n], wanted[n]) for n in self.shuffled(len(rows), ROWS_A_STEP // 2)]
        for number in self.random.permutation(len(batches)):
            rows, wanted = batches[number]
            *inputs, scores = self.network.activations(rows.reshape(-1, race.FEATURES))
            error = (race.softmax(scores.reshape(wanted.shape)) - wanted) / len(rows)
            yield inputs, error.reshape(-1, 1).astype(np.float32)

    def _targets(self, rows: Floats, best: Floats, is_last: np.ndarray) -> Floats:
        """After the last turn comes only the Final Flip, whose chances are a feature."""
        values, was_best = race.wins(self.network, best), (rows == best).all(axis=(1, 2))
        wanted = rows[..., race.SHOWDOWN].astype(float)
        for turn in np.flatnonzero(~is_last)[::-1]:
            share = self.TRACE * was_best[turn + 1]
            wanted[turn] = (1 - share) * values[turn + 1] + share * wanted[turn + 1]
        return wanted


def main() -> None:
    trainers = {"solo": SoloTrainer, "race": RaceTrainer}
    parser = argparse.ArgumentParser(description="Fit a FlipToons advisor by self-play.")
    parser.add_argument("advisor", choices=trainers)
    parser.add_argument("--batches", type=int)
    options = parser.parse_args()
    trainer = trainers[options.advisor]()
    trainer.train(options.batches or trainer.batches, trainer.file)


if __name__ == "__main__":
    main()
