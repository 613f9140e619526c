"""The fitted part of the solo advisor: the chance to win later, if the next flip falls short.

The network has one output for each size of the toon deck. A toon deck that is larger than any in
the fitting counts as the largest.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from odds.fliptoons.game.network.inputs import (
    DECK_SUMMARIES,
    RANKS,
    WIN_NEXT,
    Floats,
    deck_summaries,
    kind_counts,
)
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.rules.cards import CARDS
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND, MARKET_SIZE
from odds.fliptoons.rules.market import TurnState

WEIGHTS_FILE = Path(__file__).with_name("forecast.json")
FIRST_CARD = DECK_SUMMARIES + 2
FEATURES = FIRST_CARD + 3 * len(CARDS)  # In the deck, in the market and in the toon deck.


def features(ends: Sequence[TurnState], histograms: Floats, toons: NDArray[np.int64]) -> Floats:
    """A row for each finished turn: its next flip's fame, its deck, the market and the toons."""
    decks = kind_counts([end.deck for end in ends])
    shares = toons / max(1, toons.sum())
    lasting = {market: _outlasting(market, shares) for market in {end.market for end in ends}}
    markets = np.array([lasting[end.market] for end in ends])
    own = deck_summaries(histograms, decks, np.array([len(end.dismissed) for end in ends]))
    market_ranks = markets @ RANKS / 20 - 1.5
    mean_toon_rank = np.full(len(ends), (shares @ RANKS - 11) / 4)
    pool = np.broadcast_to(3 * shares, decks.shape)
    return np.column_stack((own, market_ranks, mean_toon_rank, decks, markets / 2, pool)).astype(
        np.float32
    )


def _outlasting(market: tuple[str | None, ...], shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """Roughly, how many of each kind outlast the refill and the discard of both ends."""
    kept = [card for card in market if card]
    counts, gaps = kind_counts([kept])[0].astype(np.float64), MARKET_SIZE - len(kept)
    if kept:  # A market is sorted by rank.
        lowest, highest = CARDS[kept[0]].rank, CARDS[kept[-1]].rank
        counts -= kind_counts([kept[:1]])[0] * (shares @ (lowest <= RANKS)) ** gaps
        counts -= kind_counts([kept[-1:]])[0] * (shares @ (highest > RANKS)) ** gaps
    return counts


def wins(network: Network, rows: Floats) -> Floats:
    """Each row's chance to win, for every number of toon cards left at its next flip."""
    now = rows[:, WIN_NEXT, None]
    later: Floats = (np.tanh(network.outputs(rows)) + 1) / 2  # If that flip falls short.
    later[:, :DISCARDS_A_ROUND] = 0
    return np.asarray(now + (1 - now) * later)


def fitted() -> Network:
    return Network.load(WEIGHTS_FILE, FIRST_CARD)
