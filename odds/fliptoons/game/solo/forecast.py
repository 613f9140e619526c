"""The fitted part of the advisor: the chance to win later, if the next flip falls short of 30.

It is a small neural network with one output for each size of the toon deck. Its weights, in
forecast.json, come from self-play: see `benchmarks/fliptoons_training.py`.

The file names the cards that it was fitted on. Any other card has weights of 0, which is what the
fitting shrinks every card's towards: it counts only through its rank and the next flip's fame. A
toon deck that is larger than any in the fitting counts as the largest.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.fliptoons.rules.cards import CARDS, WINNING_FAME
from odds.fliptoons.rules.market import TurnState
from odds.fliptoons.rules.referee import DISCARDS_A_ROUND, MARKET_SIZE

Floats: TypeAlias = NDArray[np.floating[Any]]

WEIGHTS_FILE = Path(__file__).with_name("forecast.json")
HIGHEST_FAME = 47  # A histogram's last bin has this fame and more.

# Prices, sums of prices, and the last steps to a win, which must stay last.
_LEVELS = (3, 4, 5, 7, 8, 10, 12, 15, 18, 20, 22, 24, 26, 28, WINNING_FAME)
_BINS = np.arange(HIGHEST_FAME + 1, dtype=np.float32)
_AT_LEAST = (_BINS[:, None] >= _LEVELS).astype(np.float32)
_RANKS = np.array([card.rank for card in CARDS.values()])
_COLUMNS = {card: column for column, card in enumerate(CARDS)}
_SUMMARIES = 8
_BLOCKS = 3  # Of one feature for each card: in the deck, in the market and in the toon deck.

WIN_NEXT = len(_LEVELS) - 1  # The feature that is the chance of 30 in the next flip.
MEAN = len(_LEVELS)
FIRST_CARD = len(_LEVELS) + _SUMMARIES  # From here on, each feature is about one kind of card.
FEATURES = FIRST_CARD + _BLOCKS * len(CARDS)


def kind_counts(pile: Iterable[str]) -> NDArray[np.int64]:
    """The copies of each kind of card."""
    return np.bincount([_COLUMNS[card] for card in pile], minlength=len(CARDS))


def histogram(totals: NDArray[np.int64], weights: list[float] | None = None) -> Floats:
    counts = np.bincount(np.minimum(np.maximum(totals, 0), HIGHEST_FAME), weights, len(_BINS))
    return np.asarray(counts / counts.sum(), np.float32)


def mean_fame(histograms: Floats) -> Floats:
    return histograms @ _BINS


def features(ends: list[TurnState], histograms: Floats, toons: NDArray[np.int64]) -> Floats:
    """A row for each finished turn: its next flip's fame, its deck, the market and the toons."""
    decks = np.array([kind_counts(end.deck) for end in ends])
    shares = toons / max(1, toons.sum())
    lasting = {market: _lasting(market, shares) for market in {end.market for end in ends}}
    markets = np.array([lasting[end.market] for end in ends])
    mean, size = mean_fame(histograms), decks.sum(axis=1)
    spread = np.sqrt(np.maximum(0, histograms @ _BINS**2 - mean**2))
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

    def as_json(self) -> str:
        """The contents of `WEIGHTS_FILE`."""
        layers = [layer.astype(float).round(4).tolist() for layer in self.layers]
        return json.dumps({"cards": list(CARDS), "layers": layers}, separators=(",", ":")) + "\n"


@cache
def fitted_forecast() -> Forecast:
    stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    first, *others = (np.array(layer, np.float32) for layer in stored["layers"])
    fitted = first[FIRST_CARD:].reshape(_BLOCKS, len(stored["cards"]), -1)
    by_card = np.zeros((_BLOCKS, len(CARDS), first.shape[1]), np.float32)
    for column, card in enumerate(stored["cards"]):
        if card in CARDS:
            by_card[:, _COLUMNS[card]] = fitted[:, column]
    return Forecast([np.vstack([first[:FIRST_CARD], *by_card]), *others])
