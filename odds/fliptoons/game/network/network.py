"""The small neural networks of both advisors, and what they read of one deck.

Their weights come from self-play: see `benchmarks/fliptoons_training.py`. A weights file names the
cards that it was fitted on. Any other card has weights of 0, which is what the fitting shrinks
every card's towards: it counts only through its rank and the next flip's fame.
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

Floats: TypeAlias = NDArray[np.floating[Any]]

HIGHEST_FAME = 47  # A histogram's last bin has this fame and more.
RANKS = np.array([card.rank for card in CARDS.values()])

# Prices, sums of prices, and the last steps to a win, which must stay last.
_LEVELS = (3, 4, 5, 7, 8, 10, 12, 15, 18, 20, 22, 24, 26, 28, WINNING_FAME)
_BINS = np.arange(HIGHEST_FAME + 1, dtype=np.float32)
_AT_LEAST = (_BINS[:, None] >= _LEVELS).astype(np.float32)
_COLUMNS = {card: column for column, card in enumerate(CARDS)}

WIN_NEXT = len(_LEVELS) - 1  # The summary that is the chance of 30 in the next flip.
MEAN = len(_LEVELS)
DECK_SUMMARIES = len(_LEVELS) + 6


def kind_counts(pile: Iterable[str]) -> NDArray[np.int64]:
    """The copies of each kind of card."""
    return np.bincount([_COLUMNS[card] for card in pile], minlength=len(CARDS))


def histogram(totals: NDArray[np.int64], weights: list[float] | None = None) -> Floats:
    counts = np.bincount(np.minimum(np.maximum(totals, 0), HIGHEST_FAME), weights, len(_BINS))
    return np.asarray(counts / counts.sum(), np.float32)


def mean_fame(histograms: Floats) -> Floats:
    return histograms @ _BINS


def deck_summaries(
    histograms: Floats, decks: NDArray[np.int64], dismissed: NDArray[np.int64]
) -> Floats:
    """From the next flip's fame, the copies of each kind, and the size of the dismissed pile."""
    mean, size = mean_fame(histograms), decks.sum(axis=-1)
    spread = np.sqrt(np.maximum(0, histograms @ _BINS**2 - mean**2))
    summaries = (
        (mean - 15) / 5,
        (spread - 3) / 2,
        (size - 9) / 3,
        np.maximum(0, 7 - size) / 2,
        decks[..., RANKS == 0].sum(axis=-1) / 2 - 2,
        dismissed / 3 - 1,
    )
    return np.concatenate((histograms @ _AT_LEAST, np.stack(summaries, axis=-1)), axis=-1)


@dataclass(frozen=True, slots=True)
class Network:
    """`layers` holds each layer's weights, then its biases."""

    layers: list[Floats]

    def activations(self, rows: Floats) -> list[Floats]:
        """The input of every layer, and last the outputs, which are not squashed."""
        found = [rows]
        for weights, biases in zip(self.layers[:-2:2], self.layers[1:-2:2], strict=True):
            found.append(np.tanh(found[-1] @ weights + biases))
        return [*found, found[-1] @ self.layers[-2] + self.layers[-1]]

    def save(self, file: Path) -> None:
        layers = [layer.astype(float).round(4).tolist() for layer in self.layers]
        text = json.dumps({"cards": list(CARDS), "layers": layers}, separators=(",", ":"))
        file.write_text(text + "\n", encoding="utf-8")

    @staticmethod
    @cache
    def load(file: Path, first_card: int) -> "Network":
        """From `first_card` on, the inputs come in blocks of one for each kind of card."""
        stored = json.loads(file.read_text(encoding="utf-8"))
        first, *others = (np.array(layer, np.float32) for layer in stored["layers"])
        fitted = first[first_card:].reshape(-1, len(stored["cards"]), first.shape[1])
        by_card = np.zeros((len(fitted), len(CARDS), first.shape[1]), np.float32)
        for column, card in enumerate(stored["cards"]):
            if card in CARDS:
                by_card[:, _COLUMNS[card]] = fitted[:, column]
        return Network([np.vstack([first[:first_card], *by_card]), *others])
