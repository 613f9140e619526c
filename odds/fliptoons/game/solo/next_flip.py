"""A solo game's next flip, after a refill and a discard that have not happened yet."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

import numpy as np

from odds.fliptoons.game.network.inputs import COLUMNS, RANKS, Floats
from odds.fliptoons.game.next_markets import next_markets
from odds.fliptoons.game.sampler import NextTable, Sample
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND, MARKET_SIZE
from odds.fliptoons.rules.market import Market, Pile, TurnState
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.layout import Words

_FLIPS_A_DEAL = 6
_BY_RANK = np.argsort(RANKS, kind="stable")
_PLACES = dict(zip(COLUMNS, np.argsort(_BY_RANK).tolist(), strict=True))  # In `_BY_RANK`.
_ONE_CARD = np.eye(len(COLUMNS), dtype=np.float32)[_BY_RANK]


def toons_after(view: View, end: TurnState) -> int:
    """The toon cards left at the next flip. Below zero, the game is lost before it."""
    return view.toons_after_refill(end) - DISCARDS_A_ROUND


def next_tables(view: View, end: TurnState, toons: Pile) -> list[NextTable]:
    """The tables that can follow a turn which does not lose at once. `toons` are for a snake.

    They are exact unless the deck has a snake or mongoose and two or more toon cards will be
    left. Then those draw from all of `toons`, whatever the market took.
    """
    left, kept = toons_after(view, end), [card for card in end.market if card]
    draws = MARKET_SIZE - len(kept), DISCARDS_A_ROUND
    if not toons or left != 1:
        markets = next_markets(kept, view.toons, end.deck, draws)
        return [NextTable(chance, shown, toons if left else ()) for shown, chance in markets]
    return [
        NextTable(chance * Fraction(toons.count(last), len(toons)), shown, (last,))
        for last in dict.fromkeys(toons)
        for shown, chance in next_markets(kept, view.toons - {last: 1}, (*end.deck, last), draws)
    ]


def deal(markets: Sequence[Market], toons: Pile, sample: Sample) -> tuple[Words, Floats]:
    """For each market and seeded deal, the next round's market by kind, and the toon deck then."""
    pool = np.array([_PLACES[card] for card in toons])
    draws = pool[_draws(len(pool), sample)]
    kept = np.array([[_PLACES[card] if card else -1 for card in each] for each in markets])
    # The first two draws replace the ends, so that they are the same after any refill.
    last_draw = (kept < 0).cumsum(axis=1) + DISCARDS_A_ROUND - 1
    dealt = np.where(kept[:, None] < 0, draws[:, last_draw].swapaxes(0, 1), kept[:, None])
    dealt.sort()
    dealt[..., 0], dealt[..., -1] = draws[:, 0], draws[:, 1]
    dealt.sort()
    gone = _ONE_CARD[draws.T].cumsum(axis=0)[last_draw[:, -1]]
    return _BY_RANK[dealt], np.maximum(0, _ONE_CARD[pool].sum(axis=0) - gone)


@lru_cache(maxsize=256)
def _draws(size: int, sample: Sample) -> Words:
    """Each shuffle is cut at every card, so that all cards are dealt equally often."""
    deals = np.arange(max(1, sample.trials // _FLIPS_A_DEAL))[:, None]
    orders = np.tile(np.arange(size), (len(deals) // size + 1, 1))
    orders = np.random.default_rng(sample.seed).permuted(orders, axis=1)
    stride = next(step for step in (3, 5, 7, 11) if size % step)  # A few deals share few cards.
    cuts = deals * stride + np.arange(DISCARDS_A_ROUND + MARKET_SIZE)
    return np.asarray(orders[deals // size, cuts % size])
