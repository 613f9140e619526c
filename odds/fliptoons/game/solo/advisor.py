"""The solo advisor.

Every legal turn is screened on a small sample of its next flip. The best few then get that
flip's exact distribution: its chance of 30 counts as it is, and `forecast` values the rest.
On the last turn nothing follows the flip, so every turn is counted exactly.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

import numpy as np

from odds.fliptoons.game.candidates import Candidates
from odds.fliptoons.game.network.inputs import Floats, histogram, kind_counts, mean_fame
from odds.fliptoons.game.redraws import redraw_turns
from odds.fliptoons.game.sampler import NextTable
from odds.fliptoons.game.solo import forecast
from odds.fliptoons.game.solo.next_flip import next_tables, toons_after
from odds.fliptoons.rules.cards import WINNING_FAME
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND
from odds.fliptoons.rules.market import TurnState, cards_of
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.fame_counts import (
    MOST_MOVES,
    MOVES_A_COUNT,
    FameCounts,
    exact_counts,
)
from odds.fliptoons.solver.run import Budget
from odds.method import Value

TRIALS = 2000  # For a deck that is too costly to count.

_MOVES_A_DECK = 20_000


class RatedTurn(NamedTuple):
    """A turn, with its chances to win in the end and in the next flip, and that flip's mean."""

    line: Line
    win: Value
    win_next_flip: Value
    mean: Value


class SoloCandidates(Candidates):
    def loses(self, end: TurnState) -> bool:
        return toons_after(self.view, end) < 0

    def tables(self, end: TurnState) -> list[NextTable]:
        return next_tables(self.view, end, rough=True)

    def rows(self, ends: Sequence[TurnState], histograms: Floats) -> Floats:
        return forecast.features(ends, histograms, kind_counts(self.view.toons.elements()))

    def wins(self, ends: Sequence[TurnState], rows: Floats) -> Floats:
        wins = forecast.wins(self.network, rows)
        left = np.array([toons_after(self.view, end) for end in ends])
        chances = wins[np.arange(len(ends)), left.clip(0, wins.shape[1] - 1)]
        return np.where(left >= 0, chances, 0)[:, None]


def is_last_turn(view: View) -> bool:
    """Whether the game ends with the next flip, however this turn is played."""
    return toons_after(view, view.state) < DISCARDS_A_ROUND


def rate_turns(candidates: Candidates) -> list[RatedTurn]:
    """The best turns, best first. If every turn loses at once, there is just the simplest."""
    if not candidates.lines:
        return [RatedTurn(candidates.all_lines[0], Fraction(0), Fraction(0), Fraction(0))]
    last = is_last_turn(candidates.view)
    lines, shared = candidates.lines if last else candidates.shortlist(), Budget(MOST_MOVES)
    flips = [
        _next_flip(candidates, line.end, shared if last else Budget(_MOVES_A_DECK))
        for line in lines
    ]
    ends = [line.end for line in lines]
    rows = candidates.rows(ends, np.array([shape for shape, _ in flips]))
    wins, rated = candidates.wins(ends, rows)[:, 0].tolist(), []
    for line, win, (_, counts) in zip(lines, wins, flips, strict=True):
        now = counts.at_least(WINNING_FAME)
        goes_on = toons_after(candidates.view, line.end) >= DISCARDS_A_ROUND
        rated.append(RatedTurn(line, win if goes_on else now, now, counts.mean()))
    for line, chances, shape in () if last else redraw_turns(candidates):
        now_and_mean = float(shape[WINNING_FAME:].sum()), float(mean_fame(shape))
        rated.append(RatedTurn(line, float(chances[0]), *now_and_mean))
    return sorted(rated, key=lambda turn: (-float(turn.win), -float(turn.mean)))


def _next_flip(candidates: Candidates, end: TurnState, budget: Budget) -> tuple[Floats, FameCounts]:
    """The flip's fame, as a histogram and as counts."""
    tables = next_tables(candidates.view, end)
    weights = _counted(end, tables, budget)
    if weights is None:
        totals = candidates.sampler.totals(end, tables, TRIALS)
        return histogram(totals), FameCounts.of_sample(totals)
    total = sum(weights.values())
    shape = histogram(np.array(list(weights)), [weight / total for weight in weights.values()])
    return shape, FameCounts(weights, exact=True)


def _counted(end: TurnState, tables: list[NextTable], budget: Budget) -> dict[int, int] | None:
    """Each fame's weight over all tables and shuffles, or None if the budget runs out."""
    deck, parts = cards_of(end.deck), []
    for table in tables:
        budget.moves -= MOVES_A_COUNT
        if budget.moves <= 0:
            return None
        counts = exact_counts(deck, table.context(end.dismissed), budget)
        if counts is None:
            return None
        parts.append((table.chance / sum(counts.weights.values()), counts.weights))
    scale = lcm(*(unit.denominator for unit, _ in parts))
    mixed: dict[int, int] = defaultdict(int)
    for unit, weights in parts:
        factor = int(unit * scale)
        for fame, weight in weights.items():
            mixed[fame] += factor * weight
    return mixed
