"""Trains the network of the advisor for several players."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from math import inf
from typing import NamedTuple

import numpy as np

from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.network.inputs import LEVELS, Floats, surprise
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.network.trainer import Choices, Trainer
from odds.fliptoons.game.next_markets import sought_by
from odds.fliptoons.game.race import forecast
from odds.fliptoons.game.race.candidates import RaceCandidates, before_the_flip
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.layout import Words

_SET_UPS = (
    *(((season,), players) for players in (2, 4, 3, 4, 2) for season in (1, 2)),
    *(((2,), 4), ((2,), 4), ((1, 2), 2)),
) * 2 + (((1, 2), 4), ((1, 2), 5), ((1, 2), 7))
_TRACE = 0.6  # How much of a target comes from further on, where the best turn was played.
_SWEEPS = 4  # After each batch, with fresh targets.
_TURNS_A_STEP, _USES = 96, 2  # How often a sweep learns from a new example, on average.
_RATE, _DECAY = 1e-4, 1e-3


class _Examples(NamedTuple):
    """Turns in their order: the `rows` after each, those after the `best` one, and the `luck` of a
    flip that followed. The last of a game has 0 `to_come`, and is the start of its Final Flip.
    """

    rows: Floats
    best: Floats
    luck: Floats
    to_come: Words


class _Recorder:
    """Plays every seat of one game. Its rows have the seats in their order at the table."""

    def __init__(self, network: Network, random: np.random.Generator) -> None:
        self._network, self._random = network, random
        self._seed = 2 * int(random.integers(1 << 20))
        self._turns: list[list[Floats]] = []
        self._flips: list[Floats | None] = []

    def start_round(self, view: View) -> None:
        candidates = RaceCandidates(before_the_flip(view), self._network, moves=0)
        ends, sample = [candidates.state], Choices.pricing(self._seed)
        mine = candidates.histograms(ends, sample)
        if not self._turns or view.is_last_round:
            rows = candidates.rows(ends, mine, sample)[0]
            self._note(rows, rows)
        flips = mine[0], *(candidates.rival(n + 1, sample) for n in range(len(view.rivals)))
        # A dog's histogram is a guess, so its luck would not have a mean of 0.
        decks = view.state.deck, *(rival.deck for rival in view.rivals)
        self._flips = [None if sought_by(d) else flip for d, flip in zip(decks, flips, strict=True)]

    def choose(self, seat: int, habit: Iterator[str | None], view: View) -> Line:
        fames = np.roll([view.state.fame, *(rival.fame or 0 for rival in view.rivals)], seat)
        for place, flip in enumerate(self._flips):
            self._turns[-1][2][place] = 0 if flip is None else surprise(flip, int(fames[place]))
        self._flips = []
        candidates = RaceCandidates(view, self._network, most_turns=inf, moves=0)
        if view.state.closed and candidates.forced:
            return candidates.forced
        choices = Choices(candidates, self._seed, next(habit), self._random)
        ends = [line.end for line in choices.lines]
        rows = candidates.rows(ends, candidates.histograms(ends, choices.sample), choices.sample)
        best = int(candidates.wins(rows)[:, 0].argmax())
        played = choices.played(best)
        # Effects that are due are played out of turn, and the seat is then asked again.
        if not (view.state.closed or (view.state.due and view.first)):
            self._note(*np.roll(rows[[played, best]], seat, axis=1))
        return choices.lines[played]

    def _note(self, rows: Floats, best: Floats) -> None:
        self._turns.append([rows, best, np.zeros((len(rows), LEVELS), np.float32)])

    def examples(self) -> _Examples:
        rows, best, luck = map(np.array, zip(*self._turns, strict=True))
        return _Examples(rows, best, luck, np.arange(len(rows))[::-1])


class RaceTrainer(Trainer):
    """It goes on from the shipped network, and stays near that where its games say little."""

    file, games, batch_sizes = forecast.WEIGHTS_FILE, 1000, (1000, 2000)

    def __init__(self) -> None:
        super().__init__(forecast.fitted())
        self.batches: list[list[_Examples]] = []  # In each, the games by their number of seats.

    def play(self, numbers: range) -> None:
        network, found = self.network, defaultdict(list)
        for number in numbers:
            seasons, players = _SET_UPS[number % len(_SET_UPS)]
            game, recorder = (
                SeededGame(seasons, -1 - number, players=players),
                _Recorder(network, self.random),
            )
            bots = [partial(recorder.choose, seat, self.habit()) for seat in range(players)]
            while not (start := game.view(0)).is_last_round:
                recorder.start_round(start)
                game.play_round(*bots)
            recorder.start_round(start)
            found[players].append(recorder.examples())
        joined = (map(np.concatenate, zip(*games, strict=True)) for games in found.values())
        self.batches.append([_Examples(*each) for each in joined])

    def fit(self) -> float:
        kept, network = [each for batch in self.batches for each in batch], self.fitter.network
        misses = np.concatenate([_targets(network, each)[1].ravel() for each in self.batches[-1]])
        sizes = np.array([len(each.rows) for each in kept])
        steps = 1 + _USES * sum(len(each.rows) for each in self.batches[-1]) // _TURNS_A_STEP
        for _ in range(_SWEEPS):
            targets = [_targets(network, each)[0] for each in kept]
            for place in self.random.choice(len(kept), steps, p=sizes / sizes.sum()):
                some, examples = self.random.integers(sizes[place], size=_TURNS_A_STEP), kept[place]
                slope = partial(_slope, examples.luck[some], targets[place][some])
                rows = examples.rows[some].reshape(-1, forecast.FEATURES)
                self.fitter.step(rows, slope, _RATE, _DECAY)
        return float(np.sqrt(np.square(misses).mean()))


def _forecasts(outputs: Floats, luck: Floats) -> tuple[Floats, Floats]:
    """Each seat's chance, and what the luck that followed adds to it."""
    wins, gains = forecast.softmax(outputs[..., 0]), (outputs[..., 1:] * luck).sum(axis=-1)
    return wins, wins * (gains - (wins * gains).sum(axis=-1, keepdims=True))


def _targets(network: Network, examples: _Examples) -> tuple[Floats, Floats]:
    """With the misses. After the last turn comes the Final Flip, whose chances are an input."""
    rows, best, luck, to_come = examples
    wins, by_luck = _forecasts(network.outputs(rows), luck)
    values = forecast.softmax(network.outputs(best)[..., 0])
    values[to_come <= 1] = best[to_come <= 1, :, forecast.SHOWDOWN]
    shares = _TRACE * (rows == best).all(axis=(1, 2))[:, None]
    wanted = rows[..., forecast.SHOWDOWN].copy()
    for depth in range(1, to_come.max() + 1):
        after = np.flatnonzero(to_come == depth) + 1
        further = wanted[after] - by_luck[after]
        wanted[after - 1] = (1 - shares[after]) * values[after] + shares[after] * further
    return wanted, wins + by_luck - wanted


def _slope(luck: Floats, targets: Floats, outputs: Floats) -> Floats:
    errors = (sum(_forecasts(outputs.reshape(*targets.shape, -1), luck)) - targets)[..., None]
    return np.concatenate((errors, errors * luck), axis=-1).reshape(outputs.shape) / len(targets)
