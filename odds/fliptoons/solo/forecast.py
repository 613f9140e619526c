"""The fitted part of the advisor: the chance to win later, if the next flip falls short of 30.

It is a small neural network with one output for each size of the toon deck. Its weights, in
forecast.json, come from self-play: see `benchmarks/fliptoons_training.py`.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.fliptoons.cards import CARDS, WINNING_FAME
from odds.fliptoons.market.stage import Stage
from odds.fliptoons.solo.game import DISCARDS_A_ROUND, MARKET_SIZE
from odds.fliptoons.solo.sampler import kind_counts

Floats: TypeAlias = NDArray[np.floating[Any]]

WEIGHTS_FILE = Path(__file__).with_name("forecast.json")
MOST_TOONS = 33  # Mixed seasons on easy.
HIGHEST_FAME = 47  # A histogram's last bin has this fame and more.

# Prices, sums of prices, and the last steps to a win, which must stay last.
_LEVELS = (3, 4, 5, 7, 8, 10, 12, 15, 18, 20, 22, 24, 26, 28, WINNING_FAME)
_FAMES = np.arange(HIGHEST_FAME + 1, dtype=np.float32)
_AT_LEAST = (_FAMES[:, None] >= _LEVELS).astype(np.float32)
_RANKS = np.array([card.rank for card in CARDS.values()])
_SUMMARIES = 8

WIN_NEXT = len(_LEVELS) - 1  # The feature that is the chance of 30 in the next flip.
MEAN = len(_LEVELS)
FIRST_CARD = len(_LEVELS) + _SUMMARIES  # From here on, each feature is about one kind of card.
FEATURES = FIRST_CARD + 3 * len(CARDS)


def histogram(fames: NDArray[np.int64], weights: list[float] | None = None) -> Floats:
    counts = np.bincount(np.minimum(np.maximum(fames, 0), HIGHEST_FAME), weights, len(_FAMES))
    return np.asarray(counts / counts.sum(), np.float32)


def mean_fames(histograms: Floats) -> Floats:
    return histograms @ _FAMES


def features(ends: list[Stage], histograms: Floats, toons: NDArray[np.int64]) -> Floats:
    """A row for each finished turn: its next flip's fame, its deck, the market and the toons."""
    decks = np.array([kind_counts(end.deck) for end in ends])
    shares = toons / max(1, toons.sum())
    lasting = {market: _lasting(market, shares) for market in {end.market for end in ends}}
    markets = np.array([lasting[end.market] for end in ends])
    mean, size = mean_fames(histograms), decks.sum(axis=1)
    spread = np.sqrt(np.maximum(0, histograms @ _FAMES**2 - mean**2))
    summaries = (
        (mean - 15) / 5,
        (spread - 3) / 2,
        (size - 9) / 3,
        np.maximum(0, 7 - size) / 2,
        decks[:, _RANKS == 0].sum(axis=1) / 2 - 2,
        np.array([len(end.dismissed) for end in ends]) / 3 - 1,
        markets @ _RANKS / 20 - 1.5,
        np.full(len(ends), (shares @ _RANKS - 11) / 4),
    )
    pool = np.broadcast_to(3 * shares, decks.shape)
    columns = (histograms @ _AT_LEAST, np.transpose(summaries), decks, markets / 2, pool)
    return np.hstack(columns, dtype=np.float32)


def _lasting(market: tuple[str | None, ...], shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """Roughly, how many of each kind outlast the refill and the discard of both ends."""
    kept = [card for card in market if card]
    counts, gaps = kind_counts(kept).astype(np.float64), MARKET_SIZE - len(kept)
    if kept:
        lowest, highest = CARDS[kept[0]].rank, CARDS[kept[-1]].rank
        counts -= kind_counts(kept[:1]) * (shares @ (lowest <= _RANKS)) ** gaps
        counts -= kind_counts(kept[-1:]) * (shares @ (highest > _RANKS)) ** gaps
    return counts


@dataclass(frozen=True, slots=True)
class Forecast:
    """`layers` holds each layer's weights, then its biases."""

    layers: list[Floats]

    def activations(self, rows: Floats) -> list[Floats]:
        """The input of every layer, and last the chances to win after a flip that falls short."""
        found = [rows]
        for weights, biases in zip(self.layers[::2], self.layers[1::2], strict=True):
            found.append(np.tanh(found[-1] @ weights + biases))
        found[-1] = (found[-1] + 1) / 2
        return found

    def wins(self, rows: Floats) -> Floats:
        """Each row's chance to win, for every number of toon cards left at its next flip."""
        later, now = self.activations(rows)[-1], rows[:, WIN_NEXT, None]
        later[:, :DISCARDS_A_ROUND] = 0
        return now + (1 - now) * later


@cache
def fitted_forecast() -> Forecast:
    layers = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return Forecast([np.array(layer, np.float32) for layer in layers])
