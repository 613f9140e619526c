"""The turns that an advisor chooses among. It sees a `View`, so no order of cards can reach it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from odds.fliptoons.game.network.inputs import Floats, histogram, mean_fame
from odds.fliptoons.game.network.network import Network
from odds.fliptoons.game.sampler import NextTable, Sampler
from odds.fliptoons.rules.market import TurnState
from odds.fliptoons.rules.turns import Line, legal_turns, too_many_turns
from odds.fliptoons.rules.view import View

SHORTLIST = 6
SCREENING_TRIALS = 128
MOST_TURNS = 1500


class Candidates(ABC):
    """`lines` are the legal turns that do not lose at once."""

    def __init__(self, view: View, network: Network, *, most_turns: float = MOST_TURNS) -> None:
        self.view, self.network = view, network
        self.all_lines = legal_turns(view.state, view.rules)
        if len(self.all_lines) > most_turns:
            raise too_many_turns()
        self.lines = [line for line in self.all_lines if not self.loses(line.end)]
        self.sampler = Sampler(view.state, (line.end for line in self.all_lines))

    def loses(self, end: TurnState) -> bool:
        return False

    @abstractmethod
    def tables(self, end: TurnState) -> list[NextTable]:
        """Roughly, how the next flip can find things."""

    @abstractmethod
    def rows(self, ends: Sequence[TurnState], histograms: Floats) -> Floats:
        """What the network reads."""

    @abstractmethod
    def wins(self, ends: Sequence[TurnState], rows: Floats) -> Floats:
        """For each turn, every seat's chance to win."""

    @property
    def forced(self) -> Line | None:
        """The turn to play if there is no choice: the only one that goes on, or the simplest."""
        return None if len(self.lines) > 1 else (self.lines or self.all_lines)[0]

    def sampled(
        self, ends: Sequence[TurnState], trials: int, sampler: Sampler | None = None
    ) -> Floats:
        """A histogram of each turn's next flip. A turn that is not in `lines` needs a `sampler`."""
        totals = (sampler or self.sampler).totals
        return np.array([histogram(totals(end, self.tables(end), trials)) for end in ends])

    def rated(
        self, ends: Sequence[TurnState], trials: int, sampler: Sampler | None = None
    ) -> tuple[Floats, Floats]:
        """The `wins` after each turn, and the histogram that they come from."""
        histograms = self.sampled(ends, trials, sampler)
        return self.wins(ends, self.rows(ends, histograms)), histograms

    def shortlist(self, trials: int = SCREENING_TRIALS, most: int = SHORTLIST) -> list[Line]:
        if len(self.lines) <= most:
            return self.lines
        wins, histograms = self.rated([line.end for line in self.lines], trials)
        best = np.lexsort((-mean_fame(histograms), -wins[:, 0]))[:most]
        return [self.lines[index] for index in sorted(best)]
