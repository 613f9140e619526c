"""What the training of both advisors shares.

The method is fitted value iteration: a forecast is pulled towards that of the best turn that can
follow. The turn that is then played need not be the best, so the games can reach the positions of
weaker players, and still teach what those are worth with the advisor's play from there on.

The network has further outputs, for the worth of a lucky flip. That luck has a mean of 0, so it
takes noise out of the targets and biases nothing. Those outputs are not saved.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

import numpy as np

from odds.fliptoons.game.candidates import Candidates, ranking
from odds.fliptoons.game.network.fitting import Fitter
from odds.fliptoons.game.network.inputs import LEVELS, mean_fame
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.rules.turns import Line

_SCREENING_TRIALS, _TRIALS, _SHORTLIST = 30, 192, 4
_EXPLORING = 0.15  # The share of the advisor's turns that are drawn from its shortlist.
# The share of a player's turns that it plays in its own way, and not as advised.
_HABITS = (
    *[("random", 0.03)] * 9,
    *(("greedy", 1), ("greedy", 1), ("greedy", 0.5), ("buyer", 1), ("buyer", 0.4)),
    *(("random", 0.7), ("random", 0.25)),
)


class Choices:
    """A shortlist of turns, and the turn that a weak player would take instead, if any."""

    def __init__(
        self, candidates: Candidates, seed: int, way: str | None, random: np.random.Generator
    ) -> None:
        self.lines, self.sample, self._random = candidates.lines, self.pricing(seed), random
        lines, self._own = candidates.lines, None
        if len(lines) > _SHORTLIST or way == "greedy":
            screened = candidates.valued(
                [each.end for each in lines], Sample(_SCREENING_TRIALS, seed)
            )
            self.lines = [lines[place] for place in ranking(screened)[:_SHORTLIST]]
        if way == "greedy":
            self._own = lines[int(mean_fame(screened.histograms).argmax())]
        elif way == "buyer":
            self._own = dearest_hires(lines)
        elif way == "random":
            self._own = lines[random.integers(len(lines))]
        if self._own and self._own not in self.lines:
            self.lines = [*self.lines, self._own]

    @staticmethod
    def pricing(seed: int) -> Sample:
        return Sample(_TRIALS, seed + 1)

    def played(self, best: int) -> int:
        """The place in `lines` of the turn to play."""
        if self._own:
            return self.lines.index(self._own)
        explores = self._random.random() < _EXPLORING
        return int(self._random.integers(len(self.lines))) if explores else best


def dearest_hires(lines: list[Line]) -> Line:
    """A simple buyer's turn."""
    return max(lines, key=lambda line: sum(m.cost for m in line.moves if m.action == "hire"))


def with_luck(network: Network) -> Network:
    *hidden, weights, biases = network.layers
    wider = np.pad(weights, ((0, 0), (0, LEVELS))), np.pad(biases, (0, LEVELS))
    return replace(network, layers=[*hidden, *wider])


class Trainer(ABC):
    """Games have negative seeds, which no measurement can use."""

    file: ClassVar[Path]
    games: ClassVar[int]
    batch_sizes: ClassVar[tuple[int, int]]  # The games of the first batch, and the most of any.

    def __init__(self, start: Network) -> None:
        self.random, self.played = np.random.default_rng(0), 0
        self.fitter = Fitter(with_luck(start))

    @property
    def network(self) -> Network:
        """As it is saved."""
        *hidden, weights, biases = self.fitter.network.layers
        narrower = weights[:, :-LEVELS].copy(), biases[:-LEVELS].copy()
        return replace(self.fitter.network, layers=[*hidden, *narrower])

    @abstractmethod
    def play(self, numbers: range) -> None:
        """Play these games, and keep what they teach."""

    @abstractmethod
    def fit(self) -> float:
        """Learn from the games so far, and give the error on the latest ones before that."""

    def finish(self) -> None:  # noqa: B027
        """After the last batch."""

    def habit(self) -> Iterator[str | None]:
        """For each turn of one player's game, the way that it is played, or None for as advised."""
        way, share = _HABITS[self.random.integers(len(_HABITS))]
        while True:
            yield way if self.random.random() < share else None

    def train(self, games: int) -> Iterator[float]:
        """Play until there are `games`, in ever larger batches. Give the error on each."""
        while self.played < games:
            first, most = self.batch_sizes
            last = min(games, self.played + min(most, first + self.played // 10))
            self.play(range(self.played, last))
            self.played = last
            yield self.fit()
        self.finish()
