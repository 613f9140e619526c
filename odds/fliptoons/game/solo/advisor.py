"""The solo advisor. It sees a `View`, so no order of cards and no seed can reach it.

Every legal turn is screened on a small sample of its next flip. The best few then get that
flip's exact distribution: its chance of 30 counts as it is, and `forecast` values the rest.
On the last turn nothing follows the flip, so every turn is counted exactly.
"""

from collections import defaultdict
from fractions import Fraction
from math import lcm
from typing import NamedTuple

import numpy as np

from odds.fliptoons.game.solo.forecast import (
    Floats,
    Forecast,
    features,
    fitted_forecast,
    histogram,
    kind_counts,
    mean_fame,
)
from odds.fliptoons.game.solo.next_flip import NextTable, Sampler, next_tables, toons_after
from odds.fliptoons.rules.cards import WINNING_FAME
from odds.fliptoons.rules.market import TurnState, cards_of
from odds.fliptoons.rules.referee import DISCARDS_A_ROUND, View
from odds.fliptoons.rules.turns import Line, legal_turns, too_many_turns
from odds.fliptoons.solver.fame_counts import (
    MOST_MOVES,
    MOVES_A_COUNT,
    Amount,
    FameCounts,
    exact_counts,
)
from odds.fliptoons.solver.run import Budget
from odds.method import Value

SHORTLIST = 6
SCREENING_TRIALS = 128
TRIALS = 2000  # For a deck that is too costly to count.
MOST_TURNS = 1500

_MOVES_A_DECK = 20_000


class RatedTurn(NamedTuple):
    """A turn, with its chances to win in the end and in the next flip, and that flip's mean."""

    line: Line
    win: Value
    win_next_flip: Amount
    mean: Amount


class Candidates:
    """The turns that do not lose at once, and the means to sample their next flips."""

    def __init__(self, view: View) -> None:
        self.view, self.all_lines = view, legal_turns(view.state, view.rules)
        if len(self.all_lines) > MOST_TURNS:
            raise too_many_turns()
        self.lines = [line for line in self.all_lines if toons_after(view, line.end) >= 0]
        self.sampler = Sampler(view.state, (line.end for line in self.all_lines))

    @property
    def forced(self) -> Line | None:
        """The turn to play if there is no choice: the only one that goes on, or the simplest."""
        return None if len(self.lines) > 1 else (self.lines or self.all_lines)[0]

    def sampled(self, lines: list[Line], trials: int) -> Floats:
        """A histogram of each turn's next flip."""
        flips = ((line.end, next_tables(self.view, line.end, rough=True)) for line in lines)
        return np.array([histogram(self.sampler.totals(*flip, trials)) for flip in flips])

    def rows(self, lines: list[Line], histograms: Floats) -> Floats:
        toons = kind_counts(self.view.toons.elements())
        return features([line.end for line in lines], histograms, toons)

    def wins(self, lines: list[Line], rows: Floats, forecast: Forecast) -> Floats:
        wins = forecast.wins(rows)
        left = [min(wins.shape[1] - 1, toons_after(self.view, line.end)) for line in lines]
        return wins[np.arange(len(lines)), left]

    def shortlist(self, forecast: Forecast, trials: int = SCREENING_TRIALS) -> list[Line]:
        if len(self.lines) <= SHORTLIST:
            return self.lines
        histograms = self.sampled(self.lines, trials)
        wins = self.wins(self.lines, self.rows(self.lines, histograms), forecast)
        best = np.lexsort((-mean_fame(histograms), -wins))[:SHORTLIST]
        return [self.lines[index] for index in sorted(best)]


def is_last_turn(view: View) -> bool:
    """Whether the game ends with the next flip, however this turn is played."""
    return toons_after(view, view.state) < DISCARDS_A_ROUND


def advisor(view: View) -> Line:
    """The advisor as a bot."""
    candidates = Candidates(view)
    return candidates.forced or rate_turns(candidates)[0].line


def rate_turns(candidates: Candidates) -> list[RatedTurn]:
    """The best turns, best first. If every turn loses at once, there is just the simplest."""
    if not candidates.lines:
        return [RatedTurn(candidates.all_lines[0], Fraction(0), Fraction(0), Fraction(0))]
    forecast, last = fitted_forecast(), is_last_turn(candidates.view)
    lines, shared = candidates.lines if last else candidates.shortlist(forecast), Budget(MOST_MOVES)
    flips = [
        _next_flip(candidates, line.end, shared if last else Budget(_MOVES_A_DECK))
        for line in lines
    ]
    rows = candidates.rows(lines, np.array([shape for shape, _ in flips]))
    wins, rated = candidates.wins(lines, rows, forecast).tolist(), []
    for line, win, (_, counts) in zip(lines, wins, flips, strict=True):
        now = counts.at_least(WINNING_FAME)
        goes_on = toons_after(candidates.view, line.end) >= DISCARDS_A_ROUND
        rated.append(RatedTurn(line, win if goes_on else now, now, counts.mean()))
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
