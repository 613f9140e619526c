"""The fitted part of the advisor for several players.

One network scores every seat, from its own deck and a summary of the others'. The chances to win
are the softmax of those scores, so it serves any number of seats.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np

from odds.fliptoons.game.network.inputs import (
    COLUMNS,
    DECK_SUMMARIES,
    RANKS,
    Floats,
    deck_summaries,
    kind_counts,
    mean_fame,
)
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.rules.cards import CARDS, CRITICS_CHOICE_FAME, WINNING_FAME
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND
from odds.fliptoons.rules.market import TurnState
from odds.fliptoons.rules.view import View

WEIGHTS_FILE = Path(__file__).with_name("forecast.json")
SHOWDOWN = DECK_SUMMARIES  # The place of the input `scores_most`.
FIRST_CARD = DECK_SUMMARIES + 24
FEATURES = FIRST_CARD + len(CARDS)

_UNLIKELY = 1e-3

_Inputs: TypeAlias = dict[str, Floats | float]  # By name, in the order that was fitted.


def features(view: View, ends: Sequence[TurnState], histograms: Floats) -> Floats:
    """A row for each finished turn and seat. `histograms` has each seat's next flip."""
    seats = 1 + len(view.rivals)
    decks = np.tile(kind_counts([(), *(rival.deck for rival in view.rivals)]), (len(ends), 1, 1))
    dismissed = np.tile([0, *(len(rival.dismissed) for rival in view.rivals)], (len(ends), 1))
    decks[:, 0] = kind_counts([end.deck for end in ends])
    dismissed[:, 0] = [len(end.dismissed) for end in ends]
    for row, end in enumerate(ends):
        if end.given and end.given.seat:
            decks[row, end.given.seat, COLUMNS[end.given.card]] += 1
    inputs = _next_flip(view, histograms) | _budgets(view, mean_fame(histograms))
    columns = (inputs | _supply(view, ends)).values()
    table = np.empty((len(ends), seats, len(columns)), np.float32)
    for column, values in enumerate(columns):
        table[..., column] = values
    own = deck_summaries(histograms, decks, dismissed)
    return np.concatenate((own, table, decks), axis=-1, dtype=np.float32)


def _next_flip(view: View, histograms: Floats) -> _Inputs:
    """How the seats compare in the next flip."""
    seats = histograms.shape[1]
    tops = _sole_tops(histograms, view.critics_choice)
    most = (tops.sum(axis=2) + 1e-9) / (tops.sum(axis=(1, 2))[:, None] + 1e-9 * seats)
    log_odds = np.log((most + _UNLIKELY) / (1 - most + _UNLIKELY)) / 3
    mean, last = mean_fame(histograms), float(view.is_last_round)
    falls_short = histograms[..., :WINNING_FAME].sum(axis=2)
    return {
        "scores_most": most,
        "its_log_odds": log_odds,
        "its_log_odds_if_final": last * log_odds,
        "is_last_round": last,
        "has_critics_choice": (np.arange(seats) == view.critics_choice).astype(float),
        "earns_critics_choice": tops[..., WINNING_FAME:].sum(axis=2),
        "anyone_reaches_30": 1 - falls_short.prod(axis=1, keepdims=True),
        "lead_over_best_rival": (mean - _best_other(mean)) / 4,
        "lead_over_average": (mean - mean.mean(axis=1, keepdims=True)) / 3,
        "highest_mean": (mean.max(axis=1, keepdims=True) - 18) / 6,
        "has_two_seats": float(seats == 2),
        "share_of_table": 4 / seats - 1,
    }


def _sole_tops(histograms: Floats, critics_choice: int | None) -> Floats:
    """The chance that a seat scores each amount, and all the others less."""
    bins = np.flatnonzero(histograms.any(axis=(0, 1)))[-1] + 1
    padded = np.zeros((*histograms.shape[:2], bins + CRITICS_CHOICE_FAME))
    padded[..., :bins] = histograms[..., :bins]
    if critics_choice is not None:
        padded[:, critics_choice] = np.roll(padded[:, critics_choice], CRITICS_CHOICE_FAME, axis=1)
    below = np.maximum(padded.cumsum(axis=2) - padded, 1e-12)
    return np.asarray(padded * below.prod(axis=1, keepdims=True) / below)


def _best_other(values: Floats) -> Floats:
    ranked = np.sort(values, axis=1)
    return np.where(values == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])


def _budgets(view: View, mean: Floats) -> _Inputs:
    """Who has yet to buy and with how much, and who buys early in the next round."""
    seats = mean.shape[1]
    waits = np.array([0, *(rival.is_yet_to_buy for rival in view.rivals)], float)
    known = np.array([0, *(rival.fame for rival in view.rivals)], float)
    budget = waits * np.where(np.isnan(known), mean, known)
    return {
        "is_yet_to_buy": waits,
        "budget": budget / 12,
        "usable_budget": np.minimum(budget, 15) / 8,
        "share_yet_to_buy": waits.mean(),
        "buys_soon": waits / np.maximum(1, np.arange(seats)),
        "place_in_next_round": (np.arange(seats) - view.first - 1) % seats / seats,
    }


def _supply(view: View, ends: Sequence[TurnState]) -> _Inputs:
    """What is left to hire."""
    seats = 1 + len(view.rivals)
    # A market is sorted by rank, so its ends are its lowest and highest.
    ranks = [[CARDS[card].rank for card in end.market if card] or [0] for end in ends]
    left = np.array([view.toons_after_refill(end) for end in ends])
    used_a_round = seats + DISCARDS_A_ROUND if seats == 2 else seats
    rounds = (left[:, None] + len(view.rules.prices)) / used_a_round
    toons = kind_counts([view.toons.elements()])[0]
    return {
        "rounds_left": np.minimum(rounds, 15) / 5 - 1,
        "last_rounds_left": np.minimum(rounds, 4) / 2 - 1,
        "mean_market_rank": np.array([[sum(each) / len(each) / 6 - 2] for each in ranks]),
        "highest_market_rank": np.array([[each[-1] / 6 - 3] for each in ranks]),
        "lowest_market_rank": np.array([[each[0] / 5 - 1] for each in ranks]),
        "mean_toon_rank": float(toons @ RANKS / max(1, toons.sum()) / 4 - 2.75),
    }


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def wins(network: Network, rows: Floats) -> Floats:
    """Each seat's chance to win."""
    return softmax(network.outputs(rows)[..., 0].astype(float))


def fitted() -> Network:
    return Network.load(WEIGHTS_FILE, FIRST_CARD)
