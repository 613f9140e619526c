"""The fitted part of the advisor for several players.

One network scores every seat, from its own deck and a summary of the others'. The chances to win
are the softmax of those scores, so it serves any number of seats.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from odds.fliptoons.game.network.network import (
    DECK_SUMMARIES,
    RANKS,
    Floats,
    Network,
    deck_summaries,
    kind_counts,
    mean_fame,
)
from odds.fliptoons.rules.cards import CARDS, CRITICS_CHOICE_FAME, WINNING_FAME
from odds.fliptoons.rules.market import TurnState
from odds.fliptoons.rules.referee import View

WEIGHTS_FILE = Path(__file__).with_name("forecast.json")
SHOWDOWN = DECK_SUMMARIES  # The feature that is the chance to score most in the next flip.
FIRST_CARD = DECK_SUMMARIES + 24
FEATURES = FIRST_CARD + len(CARDS)

_UNLIKELY = 1e-3


def features(view: View, ends: Sequence[TurnState], histograms: Floats) -> Floats:
    """A row for each finished turn and seat. `histograms` has each seat's next flip."""
    seats = 1 + len(view.rivals)
    decks = np.tile(
        [kind_counts(()), *(kind_counts(r.deck) for r in view.rivals)], (len(ends), 1, 1)
    )
    dismissed = np.tile([0, *(len(rival.dismissed) for rival in view.rivals)], (len(ends), 1))
    for row, end in enumerate(ends):
        decks[row, 0], dismissed[row, 0] = kind_counts(end.deck), len(end.dismissed)
        if end.given and end.given.seat:
            decks[row, end.given.seat] += kind_counts([end.given.card])
    mean = mean_fame(histograms)
    columns = (*_standings(view, histograms), *_purses(view, mean), *_supply(view, ends))
    table = np.stack([np.broadcast_to(each, (len(ends), seats)) for each in columns], axis=-1)
    own = deck_summaries(histograms, decks, dismissed)
    return np.concatenate((own, table, decks), axis=-1, dtype=np.float32)


def _standings(view: View, histograms: Floats) -> tuple[Floats | float, ...]:
    seats = histograms.shape[1]
    has_award = (np.arange(seats) == view.critics_choice) * 1.0
    tops = _sole_tops(histograms, view.critics_choice)
    showdown = (tops.sum(axis=2) + 1e-9) / (tops.sum(axis=(1, 2))[:, None] + 1e-9 * seats)
    odds = np.log((showdown + _UNLIKELY) / (1 - showdown + _UNLIKELY)) / 3
    mean, last = mean_fame(histograms), float(view.is_last_round)
    return (
        *(showdown, odds, last * odds, last, has_award),
        tops[..., WINNING_FAME:].sum(axis=2),
        1 - histograms[..., :WINNING_FAME].sum(axis=2).prod(axis=1, keepdims=True),
        (mean - _best_other(mean)) / 4,
        (mean - mean.mean(axis=1, keepdims=True)) / 3,
        (mean.max(axis=1, keepdims=True) - 18) / 6,
        *(float(seats == 2), 4 / seats - 1),
    )


def _sole_tops(histograms: Floats, critics_choice: int | None) -> Floats:
    """The chance that a seat scores each amount, and all the others less."""
    padded = np.pad(histograms, ((0, 0), (0, 0), (0, CRITICS_CHOICE_FAME)))
    if critics_choice is not None:
        padded[:, critics_choice] = np.roll(padded[:, critics_choice], CRITICS_CHOICE_FAME, axis=1)
    below = np.maximum(padded.cumsum(axis=2, dtype=float) - padded, 1e-12)
    return np.asarray(padded * below.prod(axis=1, keepdims=True) / below)


def _best_other(values: Floats) -> Floats:
    ranked = np.sort(values, axis=1)
    return np.where(values == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])


def _purses(view: View, mean: Floats) -> tuple[Floats | float, ...]:
    """Who has yet to buy and with how much, and who buys early in the next round."""
    seats = mean.shape[1]
    waits = np.array([0, *(rival.is_yet_to_buy for rival in view.rivals)], float)
    known = np.array([0, *(rival.fame for rival in view.rivals)], float)
    purse = waits * np.where(np.isnan(known), mean, known)
    return (
        *(waits, purse / 12, np.minimum(purse, 15) / 8, waits.mean()),
        waits / np.maximum(1, np.arange(seats)),
        (np.arange(seats) - view.first - 1) % seats / seats,
    )


def _supply(view: View, ends: Sequence[TurnState]) -> tuple[Floats | float, ...]:
    """What is left to hire."""
    seats = 1 + len(view.rivals)
    ranks = [[CARDS[card].rank for card in end.market if card] or [0] for end in ends]
    left = np.array([view.toons_left - end.market.count(None) - len(end.redrawn) for end in ends])
    each = (left[:, None] + len(view.rules.prices)) / (seats + 2 * (seats == 2))
    toons = kind_counts(view.toons.elements())
    return (
        *(np.minimum(each, 15) / 5 - 1, np.minimum(each, 4) / 2 - 1),
        np.array([[sum(each) / len(each) / 6 - 2] for each in ranks]),
        np.array([[each[-1] / 6 - 3] for each in ranks]),
        np.array([[each[0] / 5 - 1] for each in ranks]),
        float(toons @ RANKS / max(1, toons.sum()) / 4 - 2.75),
    )


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def wins(network: Network, rows: Floats) -> Floats:
    """Each seat's chance to win."""
    return softmax(network.activations(rows)[-1][..., 0].astype(float))


def fitted() -> Network:
    return Network.load(WEIGHTS_FILE, FIRST_CARD)
