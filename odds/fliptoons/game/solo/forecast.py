"""The fitted part of the solo advisor: at the start of a round, the chance to win after its flip.

The network has one output for each size of the toon deck. A toon deck that is larger than any in
the fitting counts as the largest. Its row is the sum of two, one for the deck and one for the
market and the toon deck, since a turn's few decks meet the same many deals.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from odds.fliptoons.game.network.inputs import (
    DECK_SUMMARIES,
    RANKS,
    Floats,
    deck_summaries,
    kind_counts,
)
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.sampler import NextFlip
from odds.fliptoons.rules.cards import CARDS
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND, MARKET_SIZE
from odds.fliptoons.solver.layout import Words

WEIGHTS_FILE = Path(__file__).with_name("forecast.json")
FIRST_CARD = DECK_SUMMARIES + MARKET_SIZE + 1
# A block with a column for each kind: in the deck, in the market, its price, and in the toon deck.
_IN_DECK, _IN_MARKET, _BY_PRICE, _IN_TOONS, FEATURES = (
    FIRST_CARD + block * len(CARDS) for block in range(5)
)
_A_CARD = 0.3  # Small, so that the fitting leans on the summaries first.


def deck_rows(flips: Sequence[NextFlip], histograms: Floats) -> Floats:
    rows, decks = np.zeros((len(flips), FEATURES), np.float32), kind_counts([f.deck for f in flips])
    dismissed = np.array([len(flip.dismissed) for flip in flips])
    rows[:, :DECK_SUMMARIES] = deck_summaries(histograms, decks, dismissed)
    rows[:, _IN_DECK:_IN_MARKET] = _A_CARD * decks
    return rows


def market_rows(markets: Words, toons: Floats) -> Floats:
    """From each market's kinds in price order, and the copies of each kind in its toon deck."""
    rows, each = np.zeros((len(markets), FEATURES), np.float32), np.arange(len(markets))
    shares = toons / np.maximum(1, toons.sum(axis=1, keepdims=True))
    rows[:, DECK_SUMMARIES : FIRST_CARD - 1] = (RANKS[markets] - 11) / 6
    rows[:, FIRST_CARD - 1] = (shares @ RANKS.astype(np.float32) - 11) / 3
    for place, kinds in enumerate(markets.T):
        rows[each, _IN_MARKET + kinds] += _A_CARD
        rows[each, _BY_PRICE + kinds] += _A_CARD * (1 - place / 2)
    rows[:, _IN_TOONS:] = 3 * _A_CARD * shares
    return rows


def wins(outputs: Floats, now: Floats) -> Floats:
    """The chance to win for every size of the toon deck. `now` is that of 30 in this flip."""
    later = (np.tanh(outputs) + 1) / 2
    later[..., :DISCARDS_A_ROUND] = 0
    return np.asarray(now[..., None] + (1 - now[..., None]) * later)


def fitted() -> Network:
    return Network.load(WEIGHTS_FILE, FIRST_CARD)
