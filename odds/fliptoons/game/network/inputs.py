"""What both networks read of one deck."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.fliptoons.rules.cards import CARDS, WINNING_FAME
from odds.fliptoons.solver.run import HIGHEST_FAME

Floats: TypeAlias = NDArray[np.floating]

RANKS = np.array([card.rank for card in CARDS.values()])

# Prices, sums of prices, and the last steps to a win, which must stay last.
_LEVELS = (3, 4, 5, 7, 8, 10, 12, 15, 18, 20, 22, 24, 26, 28, WINNING_FAME)
_BINS = np.arange(HIGHEST_FAME + 1, dtype=np.float32)
_AT_LEAST = (_BINS[:, None] >= _LEVELS).astype(np.float32)
COLUMNS = {card: column for column, card in enumerate(CARDS)}

LEVELS = len(_LEVELS)
WIN_NEXT = len(_LEVELS) - 1  # The summary that is the chance of 30 in the next flip.
MEAN = len(_LEVELS)
DECK_SUMMARIES = len(_LEVELS) + 6


def kind_counts(piles: Sequence[Iterable[str]]) -> NDArray[np.int64]:
    """For each pile, the copies of each kind of card."""
    kinds = len(COLUMNS)
    cells = [row * kinds + COLUMNS[card] for row, pile in enumerate(piles) for card in pile]
    return np.bincount(np.array(cells, np.int64), minlength=len(piles) * kinds).reshape(-1, kinds)


def reach(histograms: Floats) -> Floats:
    """The chance of 30."""
    return np.asarray(histograms[..., WINNING_FAME:].sum(axis=-1))


def surprise(histogram: Floats, fame: int) -> Floats:
    """For each level, whether `fame` reached it, less the chance of that. Its mean is 0."""
    return np.asarray(_AT_LEAST[min(max(fame, 0), HIGHEST_FAME)] - histogram @ _AT_LEAST)


def mean_fame(histograms: Floats) -> Floats:
    return histograms @ _BINS


def deck_summaries(
    histograms: Floats, decks: NDArray[np.int64], dismissed: NDArray[np.int64]
) -> Floats:
    """From the next flip's fame, the copies of each kind, and the size of the dismissed pile."""
    mean, size = mean_fame(histograms), decks.sum(axis=-1)
    spread = np.sqrt(np.maximum(0, histograms @ _BINS**2 - mean**2))
    summaries = {
        "mean": (mean - 15) / 5,
        "spread": (spread - 3) / 2,
        "size": (size - 9) / 3,
        "cards_short": np.maximum(0, 7 - size) / 2,
        "starter_cards": decks[..., RANKS == 0].sum(axis=-1) / 2 - 2,
        "dismissed_cards": dismissed / 3 - 1,
    }
    columns = np.stack(list(summaries.values()), axis=-1)
    return np.concatenate((histograms @ _AT_LEAST, columns), axis=-1)
