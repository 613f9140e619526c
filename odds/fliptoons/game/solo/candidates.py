"""The turns of a solo game.

A turn's next flip is sampled: its chance of 30 counts as it is, and `forecast` values the rest.
Where no round can follow that flip, it is counted exactly.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import lcm

import numpy as np

from odds.fliptoons.game.candidates import MOST_TURNS, Candidates, Valued, Worth
from odds.fliptoons.game.network.inputs import kind_counts
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.sampler import NextFlip, NextTable, Sample
from odds.fliptoons.game.solo import forecast
from odds.fliptoons.game.solo.next_flip import next_tables, toons_after
from odds.fliptoons.rules.cards import WINNING_FAME
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND
from odds.fliptoons.rules.market import TurnState, cards_of
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.fame_counts import MOST_MOVES, MOVES_A_COUNT, FameCounts, exact_counts
from odds.fliptoons.solver.run import Budget

_MOVES_A_DECK = 20_000  # Before the last turn.
_LOST = Worth((Fraction(0),), Fraction(0), Fraction(0))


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
        histograms = self.histograms(ends, sample)
        rows = forecast.features(ends, histograms, kind_counts([self._toons])[0])
        by_size = forecast.wins(self.network, rows)
        wins = by_size[np.arange(len(ends)), left.clip(0, by_size.shape[1] - 1)]
        return Valued((wins * (left >= 0))[:, None], histograms)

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
