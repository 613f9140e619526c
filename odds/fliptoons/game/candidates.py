"""The turns that an advisor chooses among. It sees a `View`, so no order of cards can reach it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple, Self

import numpy as np

from odds.fliptoons.game.network.inputs import Floats, mean_fame
from odds.fliptoons.game.sampler import NextFlip, NextTable, Sample, Sampler
from odds.fliptoons.rules.cards import any_trader
from odds.fliptoons.rules.market import Pile, TurnState, cards_of, pile_of
from odds.fliptoons.rules.turns import Line, legal_turns, too_many_turns
from odds.fliptoons.rules.view import View
from odds.method import Value

# Not the seed that prices the turns: the best of many noisy values is too high.
SCREENING = Sample(128, seed=0)
MOST_TURNS = 1500


class Valued(NamedTuple):
    """For each turn, every seat's chance to win, and a histogram of the next flip's fame."""

    wins: Floats
    histograms: Floats


class Worth(NamedTuple):
    """Every seat's chance to win after a turn, and its next flip's chance of 30 and mean."""

    wins: tuple[Value, ...]
    reach: Value | None = None
    mean: Value | None = None


class Candidates(ABC):
    """`all_lines` are the legal turns from `state`, and `lines` those that do not lose at once."""

    shortlist_size = 6

    def __init__(self, view: View, *, most_turns: float = MOST_TURNS) -> None:
        self.view, self.sampler = view, Sampler(view.state.deck)
        self._toons = pile_of(view.toons)
        self._start_at(view.state)
        if len(self.all_lines) > most_turns:
            raise too_many_turns()

    def _start_at(self, state: TurnState) -> None:
        self.state, self.all_lines = state, legal_turns(state, self.view.rules)
        self.lines = [line for line in self.all_lines if not self.loses(line.end)]

    def after(self, state: TurnState) -> Self:
        """The turns that go on from a later `state` of this one, valued on the same shuffles."""
        later = copy(self)
        later._start_at(state)
        return later

    def loses(self, end: TurnState) -> bool:
        return False

    @abstractmethod
    def tables(self, end: TurnState) -> list[NextTable]:
        """How the next flip can find things."""

    @abstractmethod
    def valued(self, ends: Sequence[TurnState], sample: Sample) -> Valued:
        """What finished turns are worth, by a sample."""

    def counted(self, ends: Sequence[TurnState]) -> dict[TurnState, Worth]:
        """What they are worth exactly, for those that need no forecast and can be counted."""
        return {}

    @property
    def is_last_turn(self) -> bool:
        """Whether the game ends with the next flip, however this turn is played."""
        return False

    @property
    def forced(self) -> Line | None:
        """The turn to play if there is no choice: the only one that goes on, or the simplest."""
        return None if len(self.lines) > 1 else (self.lines or self.all_lines)[0]

    def toons_for(self, end: TurnState) -> Pile:
        """What a snake or mongoose could draw. That is no card which was dealt and hired."""
        if not any_trader(end.deck):
            return ()
        if not end.redrawn:
            return self._toons
        start = self.view.state
        seen = cards_of((*start.deck, *start.dismissed, *start.market))
        return pile_of(self.view.toons - (cards_of((*end.deck, *end.dismissed)) - seen))

    def histograms(self, ends: Sequence[TurnState], sample: Sample) -> Floats:
        """Each turn's next flip, over all its `tables`."""
        flips: dict[NextFlip, int] = {}
        starts, places, chances = [], list[int](), list[float]()
        for end in ends:
            starts.append(len(places))
            for table in self.tables(end):
                flip = NextFlip(end.deck, end.dismissed, table.market, table.toons)
                places.append(flips.setdefault(flip, len(flips)))
                chances.append(table.chance.numerator / table.chance.denominator)
        parts = self.sampler.histograms(list(flips), sample)[places]
        return np.asarray(np.add.reduceat(parts * np.array(chances, np.float32)[:, None], starts))

    def shortlist(self, sample: Sample = SCREENING) -> list[Line]:
        if len(self.lines) <= self.shortlist_size:
            return self.lines
        best = ranking(self.valued([line.end for line in self.lines], sample))
        return [self.lines[index] for index in sorted(best[: self.shortlist_size])]


def ranking(valued: Valued) -> list[int]:
    """The best turn first: by the player's own chance, and then by mean fame."""
    return list(np.lexsort((-mean_fame(valued.histograms), -valued.wins[:, 0])).tolist())
