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

from odds.fliptoons.cards import WINNING_FAME
from odds.fliptoons.fames import MOST_MOVES, Budget, exact_fames
from odds.fliptoons.market.stage import Stage, cards_of
from odds.fliptoons.market.turns import Line, legal_turns, too_many_turns
from odds.fliptoons.solo.forecast import (
    MOST_TOONS,
    Floats,
    Forecast,
    features,
    fitted_forecast,
    histogram,
    mean_fames,
)
from odds.fliptoons.solo.game import DISCARDS_A_ROUND, View
from odds.fliptoons.solo.next_flip import Table, next_tables, toons_after
from odds.fliptoons.solo.sampler import Sampler, kind_counts
from odds.method import Estimate

SHORTLIST = 6
SCREENING_TRIALS = 128
TRIALS = 2000  # For a deck that is too costly to count.
MOST_TURNS = 1500

_MOVES_A_DECK = 20_000
_MOVES_A_COUNT = 1000  # What a call of the engine costs before its first move.


class Rated(NamedTuple):
    """A turn, with its chances to win in the end and in the next flip, and that flip's mean."""

    line: Line
    win: Fraction | float | Estimate
    win_next_flip: Fraction | Estimate
    mean: Fraction | Estimate


class Survey:
    """The turns that do not lose at once, and the means to sample their next flips."""

    def __init__(self, view: View) -> None:
        self.view, self.all_lines = view, legal_turns(view.stage, view.rules)
        if len(self.all_lines) > MOST_TURNS:
            raise too_many_turns()
        self.lines = [line for line in self.all_lines if toons_after(view, line.end) >= 0]
        self.sampler = Sampler(view.stage, (line.end for line in self.all_lines))

    def sampled(self, lines: list[Line], trials: int) -> Floats:
        """A histogram of each turn's next flip."""
        flips = ((line.end, next_tables(self.view, line.end, rough=True)) for line in lines)
        return np.array([histogram(self.sampler.fames(*flip, trials)) for flip in flips])

    def rows(self, lines: list[Line], histograms: Floats) -> Floats:
        toons = kind_counts(self.view.toons.elements())
        return features([line.end for line in lines], histograms, toons)

    def wins(self, lines: list[Line], rows: Floats, forecast: Forecast) -> Floats:
        left = [min(MOST_TOONS, toons_after(self.view, line.end)) for line in lines]
        return forecast.wins(rows)[np.arange(len(lines)), left]

    def shortlist(self, forecast: Forecast, trials: int = SCREENING_TRIALS) -> list[Line]:
        if len(self.lines) <= SHORTLIST:
            return self.lines
        histograms = self.sampled(self.lines, trials)
        wins = self.wins(self.lines, self.rows(self.lines, histograms), forecast)
        best = np.lexsort((-mean_fames(histograms), -wins))[:SHORTLIST]
        return [self.lines[index] for index in sorted(best)]


def is_last_turn(view: View) -> bool:
    """Whether the game ends with the next flip, however this turn is played."""
    return toons_after(view, view.stage) < DISCARDS_A_ROUND


def advisor(view: View) -> Line:
    """The advisor as a player."""
    survey = Survey(view)
    if len(survey.lines) <= 1:
        return (survey.lines or survey.all_lines)[0]
    return rate_turns(survey)[0].line


def rate_turns(survey: Survey) -> list[Rated]:
    """The best turns, best first. If every turn loses at once, there is just the simplest."""
    if not survey.lines:
        return [Rated(survey.all_lines[0], Fraction(0), Fraction(0), Fraction(0))]
    forecast, last = fitted_forecast(), is_last_turn(survey.view)
    lines, shared = survey.lines if last else survey.shortlist(forecast), Budget(MOST_MOVES)
    flips = [
        _next_flip(survey, line.end, shared if last else Budget(_MOVES_A_DECK)) for line in lines
    ]
    rows = survey.rows(lines, np.array([shape for shape, _, _ in flips]))
    wins = survey.wins(lines, rows, forecast).tolist()
    rated = [
        Rated(
            line, now if toons_after(survey.view, line.end) < DISCARDS_A_ROUND else win, now, mean
        )
        for line, win, (_, now, mean) in zip(lines, wins, flips, strict=True)
    ]
    return sorted(rated, key=lambda turn: (-float(turn.win), -float(turn.mean)))


def _next_flip(
    survey: Survey, end: Stage, budget: Budget
) -> tuple[Floats, Fraction | Estimate, Fraction | Estimate]:
    """The flip's histogram, its chance of 30, and its mean."""
    tables = next_tables(survey.view, end)
    chances = _counted(end, tables, budget)
    if chances is None:
        fames = survey.sampler.fames(end, tables, TRIALS)
        mean = Estimate.of_mean(int(fames.sum()), int(fames @ fames), TRIALS)
        return (
            histogram(fames),
            Estimate.of_chance(int((fames >= WINNING_FAME).sum()), TRIALS),
            mean,
        )
    total = sum(chances.values())
    return (
        histogram(np.array(list(chances)), [weight / total for weight in chances.values()]),
        Fraction(sum(weight for fame, weight in chances.items() if fame >= WINNING_FAME), total),
        Fraction(sum(fame * weight for fame, weight in chances.items()), total),
    )


def _counted(end: Stage, tables: list[Table], budget: Budget) -> dict[int, int] | None:
    """Each fame's weight over all tables and shuffles, or None if the budget runs out."""
    deck, parts = cards_of(end.deck), []
    for table in tables:
        budget.moves -= _MOVES_A_COUNT
        if budget.moves <= 0:
            return None
        weights = exact_fames(deck, table.context(end.dismissed), budget)
        if weights is None:
            return None
        parts.append((table.chance / sum(weights.values()), weights))
    scale = lcm(*(unit.denominator for unit, _ in parts))
    mixed: dict[int, int] = defaultdict(int)
    for unit, weights in parts:
        factor = int(unit * scale)
        for fame, weight in weights.items():
            mixed[fame] += factor * weight
    return mixed
