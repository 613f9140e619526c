"""The turns of a solo game.

A turn is worth the mean, over seeded deals, of the round that it leads to. That round's flip is
sampled: its chance of 30 counts as it is, and `forecast` values the rest. Where no round can follow
that flip, it is counted exactly.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

import numpy as np

from odds.fliptoons.game.candidates import MOST_TURNS, Candidates, Valued, Worth
from odds.fliptoons.game.network.inputs import COLUMNS, Floats, kind_counts, reach
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.next_markets import sought_by, what_counts
from odds.fliptoons.game.sampler import NextFlip, NextTable, Sample, lone_histogram
from odds.fliptoons.game.solo import forecast
from odds.fliptoons.game.solo.next_flip import deal, next_tables, toons_after
from odds.fliptoons.rules.cards import WINNING_FAME, any_trader
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND, MARKET_SIZE
from odds.fliptoons.rules.market import TurnState, cards_of, pile_of
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.fame_counts import MOST_MOVES, MOVES_A_COUNT, FameCounts, exact_counts
from odds.fliptoons.solver.layout import Words
from odds.fliptoons.solver.run import Budget

_MOVES_A_DECK = 20_000  # Before the last turn.
_LOST = Worth((Fraction(0),), Fraction(0), Fraction(0))


class NextRounds(NamedTuple):
    """The rounds that some turns lead to. In deal `d`, turn `t` has the network's row
    `decks[deck_of[t, d]] + markets[market_of[t], d]`, and the flip `histograms[deck_of[t, d]]`.
    """

    histograms: Floats
    decks: Floats
    deck_of: Words
    markets: Floats
    market_of: Words

    def wins(self, network: Network) -> Floats:
        """For each turn, deal and size of the toon deck."""
        weights, (turns, deals) = network.layers[0], self.deck_of.shape
        of_markets = self.markets.reshape(-1, forecast.FEATURES) @ weights
        sums = (self.decks @ weights)[self.deck_of]
        sums += of_markets.reshape(len(self.markets), deals, -1)[self.market_of]
        outputs = network.activations(sums.reshape(turns * deals, -1))[-1]
        now = reach(self.histograms)[self.deck_of]
        return forecast.wins(outputs.reshape(turns, deals, -1), now)

    def mean_histograms(self) -> Floats:
        turns, deals = self.deck_of.shape
        cells = self.deck_of + len(self.decks) * np.arange(turns)[:, None]
        counts = np.bincount(cells.ravel(), minlength=turns * len(self.decks)).reshape(turns, -1)
        return np.asarray(counts.astype(np.float32) @ self.histograms / deals)


class SoloCandidates(Candidates):
    def __init__(self, view: View, network: Network, *, most_turns: float = MOST_TURNS) -> None:
        super().__init__(view, most_turns=most_turns)
        self.network, self._budget = network, Budget(MOST_MOVES)
        self._counts: dict[TurnState, FameCounts | None] = {}

    @property
    def is_last_turn(self) -> bool:
        return toons_after(self.view, self.view.state) < DISCARDS_A_ROUND

    def loses(self, end: TurnState) -> bool:
        return toons_after(self.view, end) < 0

    def tables(self, end: TurnState) -> list[NextTable]:
        if self.loses(end):
            return [NextTable(Fraction(1), (), ())]
        return next_tables(self.view, end, self.toons_for(end))

    def valued(self, ends: Sequence[TurnState], sample: Sample) -> Valued:
        left = np.array([toons_after(self.view, end) for end in ends])
        if self.is_last_turn:
            histograms = self.histograms(ends, sample)
            wins = reach(histograms)
        else:
            rounds = self.next_rounds(ends, sample)
            histograms, by_size = rounds.mean_histograms(), rounds.wins(self.network)
            wins = by_size[np.arange(len(ends)), :, left.clip(0, by_size.shape[2] - 1)].mean(axis=1)
        return Valued((wins * (left >= 0))[:, None], histograms)

    def next_rounds(self, ends: Sequence[TurnState], sample: Sample) -> NextRounds:
        kept = {market: at for at, market in enumerate(dict.fromkeys(end.market for end in ends))}
        market_of = np.array([kept[end.market] for end in ends])
        markets, toons = deal(list(kept), self._toons, sample)
        sought = [sought_by(end.deck) for end in ends]
        shown, shown_in = _shown(markets, sorted(frozenset().union(*sought)))
        seen = {
            names: [what_counts([card for card in cards if card in names]) for cards in shown]
            for names in set(sought)
        }
        flips: dict[NextFlip, int] = {}
        places = []
        for end, names in zip(ends, sought, strict=True):
            drawable = self.toons_for(end) if toons_after(self.view, end) > 0 else ()
            each = (NextFlip(end.deck, end.dismissed, market, drawable) for market in seen[names])
            places.append([flips.setdefault(flip, len(flips)) for flip in each])
        histograms = self.sampler.histograms(list(flips), sample)
        deck_of = np.array(places)[np.arange(len(ends))[:, None], shown_in[market_of]]
        rows = forecast.market_rows(markets.reshape(-1, MARKET_SIZE), np.concatenate(toons))
        decks = forecast.deck_rows(list(flips), histograms)
        return NextRounds(histograms, decks, deck_of, rows.reshape(*shown_in.shape, -1), market_of)

    def counted(self, ends: Sequence[TurnState]) -> dict[TurnState, Worth]:
        found = dict.fromkeys(filter(self.loses, ends), _LOST)
        for end in ends:
            if 0 <= toons_after(self.view, end) < DISCARDS_A_ROUND and (flip := self.counts(end)):
                now = flip.at_least(WINNING_FAME)
                found[end] = Worth((now,), now, flip.mean())
        return found

    def counts(self, end: TurnState) -> FameCounts | None:
        """The next flip over all tables and shuffles, or None if that takes too much work."""
        if end not in self._counts:
            share = Budget(min(_MOVES_A_DECK, self._budget.moves))
            budget, before = self._budget if self.is_last_turn else share, share.moves
            self._counts[end] = _count(end, self.tables(end), budget)
            self._budget.moves -= before - share.moves
        return self._counts[end]


def round_row(view: View, sample: Sample) -> tuple[Floats, Floats]:
    """Before a round's flip: the network's row, and that flip's histogram."""
    state, toons = view.state, pile_of(view.toons)
    market = [card for card in state.market if card]
    shown = what_counts([card for card in market if card in sought_by(state.deck)])
    drawable = toons if view.toons_left and any_trader(state.deck) else ()
    flip = NextFlip(state.deck, state.dismissed, shown, drawable)
    histogram = lone_histogram(flip, sample)
    # Only a corrected table has a gap. It reads as a starter card, which is worth no hire.
    kinds = np.array([[COLUMNS[card] if card else 0 for card in state.market]])
    row = forecast.market_rows(kinds, kind_counts([toons]).astype(np.float32))
    return (row + forecast.deck_rows([flip], histogram[None]))[0], histogram


def _shown(markets: Words, sought: list[str]) -> tuple[list[list[str]], Words]:
    """The different sets of `sought` cards that the markets hold, and which is each market's."""
    if not sought:
        return [[]], np.zeros(markets.shape[:2], np.int64)
    base, digits = MARKET_SIZE + 1, np.zeros(len(COLUMNS), np.int64)
    digits[[COLUMNS[card] for card in sought]] = base ** np.arange(len(sought))
    codes, places = np.unique(digits[markets].sum(axis=2), return_inverse=True)
    shown = [
        [card for digit, card in enumerate(sought) for _ in range(code // base**digit % base)]
        for code in codes.tolist()
    ]
    return shown, places.reshape(markets.shape[:2])


def _count(end: TurnState, tables: list[NextTable], budget: Budget) -> FameCounts | None:
    deck, parts = cards_of(end.deck), []
    for table in tables:
        budget.moves -= MOVES_A_COUNT
        if budget.moves <= 0:
            return None
        context = NextFlip(end.deck, end.dismissed, table.market, table.toons).context()
        if (counts := exact_counts(deck, context, budget)) is None:
            return None
        parts.append((table.chance / sum(counts.weights.values()), counts.weights))
    scale = lcm(*(unit.denominator for unit, _ in parts))
    mixed: dict[int, int] = defaultdict(int)
    for unit, weights in parts:
        factor = int(unit * scale)
        for fame, weight in weights.items():
            mixed[fame] += factor * weight
    return FameCounts(mixed, exact=True)
