"""Trains the solo advisor's network."""

from functools import partial
from itertools import pairwise
from math import ceil, inf
from typing import NamedTuple

import numpy as np

from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.network.fitting import Fitter
from odds.fliptoons.game.network.inputs import LEVELS, MEAN, WIN_NEXT, Floats, surprise
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.network.trainer import Choices, Trainer, with_luck
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.game.solo import forecast
from odds.fliptoons.game.solo.candidates import SoloCandidates, round_row
from odds.fliptoons.game.solo.next_flip import toons_after
from odds.fliptoons.rules.cards import WINNING_FAME
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND, MOST_TOONS
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.layout import Words

_SET_UPS = (
    *(
        ((season,), level)
        for level in ("hard", "normal", "hard", "easy", "hard")
        for season in (1, 2)
    ),
    *(((1,), "hard"), ((1,), "hard"), ((1, 2), "hard"), ((1, 2), "normal")),
)
_SIZES = np.arange(MOST_TOONS + 1)
_WIDTHS = forecast.FEATURES, 128, 64, len(_SIZES)
_RATE, _GAMES_AT_FULL_RATE, _FEWEST_STEPS = 4e-3, 2500, 500
_AVERAGED = 5  # Networks.
_MEMORY = 12  # A weight decays in about this many sweeps over the examples.
_DECIDED = 0.025  # This close to 0 or 1, a game has little to teach, and is often left.
_REACH = 4  # A round teaches the outputs closer than this to its own.
_ROWS_A_STEP, _USES = 256, 30  # How often an example is learnt from, on average.
_KEPT = 0.75  # Of the batches, the latest. The best turns of the first ones were chosen badly.
_SEEDS = 128  # Of the samples that choose a turn.
_GAMES_A_FRESH_ONE, _FRESH_TRIALS, _SHIFTS, _DAMPING = 6, 384, 30, 3000  # Of the last fit.


class _Examples(NamedTuple):
    """Rounds whose flip fell short: the `row` before it, the toon cards `left`, and its `luck`.

    The best turn `used` some toon cards, and `after` is one round that it could lead to. Its worth
    was `rest` more than that round's, which gives a fresh target whenever the network has changed.
    """

    row: Floats
    left: Words
    luck: Floats
    after: Floats
    used: Words
    rest: Floats


class SoloTrainer(Trainer):
    """A round could have come up with a few more or fewer toon cards left, so it also teaches the
    neighbouring outputs.
    """

    file, games, batch_sizes = forecast.WEIGHTS_FILE, 26_811, (100, 1000)

    def __init__(self) -> None:
        super().__init__(_untrained())
        self.batches: list[_Examples] = []
        self._chance = 0.5  # After the latest turn.
        self._is_calibrating = False

    def play(self, numbers: range) -> None:
        network, found = self.network, list[_Examples]()
        for number in numbers:
            seasons, difficulty = _SET_UPS[number % len(_SET_UPS)]
            game, habit = SeededGame(seasons, -1 - number, difficulty=difficulty), self.habit()
            while not game.is_over and (start := game.view(0)).toons_left >= DISCARDS_A_ROUND:
                seed = 2 * int(self.random.integers(_SEEDS // 2))
                game.play_round(partial(self._choose, network, seed, next(habit), [start], found))
                if abs(self._chance - 0.5) > 0.5 - _DECIDED and self.random.random() < 0.5:
                    break
        self.batches.append(_Examples(*map(np.array, zip(*found, strict=True))))

    def _choose(
        self,
        network: Network,
        seed: int,
        way: str | None,
        starts: list[View],
        found: list[_Examples],
        view: View,
    ) -> Line:
        """`starts` has the view before the flip, until the round's first choice takes it."""
        candidates = SoloCandidates(view, network, most_turns=inf)
        if not starts and candidates.forced:
            return candidates.forced
        if not candidates.lines:
            nothing = np.zeros(forecast.FEATURES, np.float32)
            found.append(_example(starts.pop(), view, seed, nothing, 2 * MOST_TOONS, 0.0 * _SIZES))
            return candidates.all_lines[0]
        choices = Choices(candidates, seed, way, self.random)
        ends = [line.end for line in choices.lines]
        left = np.array([toons_after(view, end) for end in ends])
        rounds = candidates.next_rounds(ends, choices.sample)
        wins = rounds.wins(network)
        means = wins.mean(axis=1)
        best = int(means[np.arange(len(ends)), left].argmax())
        played = choices.played(best)
        self._chance = means[played, left[played]]
        if starts:
            if self._is_calibrating:  # The best of several noisy values is too high.
                rounds = candidates.next_rounds([ends[best]], Sample(_FRESH_TRIALS, seed + _SEEDS))
                wins, left, best = rounds.wins(network), left[best, None], 0
                means = wins.mean(axis=1)
            used = starts[0].toons_left - left
            after = (
                rounds.decks[rounds.deck_of[best, 0]] + rounds.markets[rounds.market_of[best], 0]
            )
            rest = _before(means, used).max(axis=0) - _before(wins[best, :1], used[best, None])[0]
            found.append(_example(starts.pop(), view, seed, after, used[best], rest))
        return choices.lines[played]

    def fit(self) -> float:
        latest = self.batches[-1]
        outputs, size = self.fitter.network.outputs(latest.row), len(latest.row)
        misses = _misses(outputs, latest.luck, _targets(self.fitter.network, latest))
        self._teach(self.fitter, max(min(_FEWEST_STEPS, size), _USES * size // _ROWS_A_STEP))
        return float(np.sqrt(np.square(misses[np.arange(size), latest.left]).mean()))

    def finish(self) -> None:
        self._average()
        self.calibrate(range(self.played, self.played + ceil(self.played / _GAMES_A_FRESH_ONE)))

    def calibrate(self, numbers: range) -> None:
        """The last fit, on these games alone."""
        self._is_calibrating = True
        self.play(numbers)
        self.fitter = Fitter(with_luck(_calibrated(self.network, self.batches[-1])))

    def _average(self) -> None:
        """Networks that learn from the same games err differently. One copies the mean of some."""
        batches = self._kept()
        rows = np.concatenate([each for batch in batches for each in (batch.row, batch.after)])
        left = np.concatenate(
            [n for b in batches for n in (b.left, np.maximum(0, b.left - b.used))]
        )
        steps, outputs = _USES * len(rows) // _ROWS_A_STEP, self.fitter.network.outputs(rows)
        for seed in range(1, _AVERAGED):
            self._teach(other := Fitter(with_luck(_untrained(seed))), steps // 2)
            outputs += other.network.outputs(rows)
        targets = (np.tanh(outputs[:, :-LEVELS] / _AVERAGED) + 1) / 2
        self.fitter, no_luck = Fitter(self.fitter.network), np.zeros((_ROWS_A_STEP, LEVELS))
        for step in range(steps):
            some = self.random.integers(len(rows), size=_ROWS_A_STEP)
            slope = partial(_slope, left[some], no_luck, targets[some])
            self.fitter.step(rows[some], slope, _RATE / 2 * (1 - step / steps), 0)

    def _kept(self) -> list[_Examples]:
        return self.batches[int(len(self.batches) * (1 - _KEPT)) :]

    def _teach(self, fitter: Fitter, steps: int) -> None:
        batches = self._kept()
        sizes = np.array([len(batch.row) for batch in batches])
        rate = _RATE * min(1, (_GAMES_AT_FULL_RATE / max(1, self.played)) ** 0.5)
        decay = min(rate / 2, _ROWS_A_STEP / sizes.sum() / _MEMORY)
        for place in self.random.choice(len(batches), steps, p=sizes / sizes.sum()):
            chosen = self.random.integers(sizes[place], size=_ROWS_A_STEP)
            some = _Examples(*(column[chosen] for column in batches[place]))
            slope = partial(_slope, some.left, some.luck, _targets(self.fitter.network, some))
            fitter.step(some.row, slope, rate, float(decay))


def _untrained(seed: int = 0) -> Network:
    """It likes mean fame and toon cards, and knows nothing else."""
    random, layers = np.random.default_rng(seed), list[Floats]()
    for (inputs, outputs), scale in zip(pairwise(_WIDTHS), (0.03, 0.06, 0.01), strict=True):
        layers += [random.normal(0, scale, (inputs, outputs)), np.zeros(outputs)]
    layers[0][MEAN, 0], layers[1][0], layers[2][0, 0], layers[4][0] = 1, 3, 1, 1
    layers[5] += (_SIZES - 12) / 6 - 3
    return Network(layers)


def _calibrated(network: Network, batch: _Examples) -> Network:
    """Shift the outputs until they agree with rounds that this very network played.

    The main fit leaves each round's forecast a little too low, and that adds up over a game. All
    outputs get one shift, linear in the last hidden layer and found in damped steps, so that it
    learns little of the noise of so few games.
    """
    *hidden, weights, biases = network.layers
    last = network.activations(batch.row @ hidden[0])[-2]
    inputs, own = np.column_stack((last, np.ones(len(last)))), (np.arange(len(last)), batch.left)
    for _ in range(_SHIFTS):
        later = forecast.wins(network.outputs(batch.row), np.zeros(len(last)))[own]
        misses = _targets(with_luck(network), batch)[own] - later
        curvature = inputs.T * (2 * later * (1 - later)) @ inputs
        curvature += _DAMPING * np.eye(len(curvature))
        shift = np.linalg.solve(curvature, inputs.T @ misses).astype(np.float32)
        weights, biases = weights + shift[:-1, None], biases + shift[-1]
        network = Network([*hidden, weights, biases])
    return network


def _example(
    start: View, view: View, seed: int, after: Floats, used: int, rest: Floats
) -> _Examples:
    row, histogram = round_row(start, Sample(256, seed))
    short = histogram * (np.arange(len(histogram)) < WINNING_FAME)
    luck = surprise(short / short.sum(), view.state.fame) if short.any() else np.zeros(LEVELS)
    left, used_ = np.array(start.toons_left), np.array(used)
    return _Examples(row, left, luck.astype(np.float32), after, used_, rest.astype(np.float32))


def _before(wins: Floats, used: Words) -> Floats:
    """Chances by the size of the toon deck, as it was before `used` of its cards went."""
    left = _SIZES - used[:, None]
    return np.asarray(wins[np.arange(len(wins))[:, None], np.maximum(left, 0)] * (left >= 0))


def _targets(network: Network, batch: _Examples) -> Floats:
    wins = forecast.wins(network.outputs(batch.after)[:, :-LEVELS], batch.after[:, WIN_NEXT])
    return np.asarray(batch.rest + _before(wins, batch.used))


def _misses(outputs: Floats, luck: Floats, targets: Floats) -> Floats:
    later = (np.tanh(outputs[:, :-LEVELS]) + 1) / 2
    by_luck = (outputs[:, -LEVELS:] * luck).sum(axis=1, keepdims=True)
    return np.asarray(later + 2 * later * (1 - later) * by_luck - targets)


def _slope(left: Words, luck: Floats, targets: Floats, outputs: Floats) -> Floats:
    errors = _misses(outputs, luck, targets) * _WEIGHTS[left] / len(left)
    return np.hstack((errors, errors.sum(axis=1, keepdims=True) * luck))


def _weights() -> Floats:
    """By a round's own size. Near the end it lacks the turns that more cards would have allowed."""
    distance = _SIZES - _SIZES[:, None]
    near = np.maximum(0, 1 - np.abs(distance) / _REACH) * (_SIZES >= DISCARDS_A_ROUND)
    return np.asarray(near * ((distance <= 0) | (_SIZES[:, None] > _REACH)), np.float32)


_WEIGHTS = _weights()
