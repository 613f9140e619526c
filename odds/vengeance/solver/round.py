"""The rest of a round: best play's values, and how any play ends."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from math import prod

import numpy as np

from odds.flip7.objective import Objective, Utility
from odds.flip7.solver.lanes import WIDTH
from odds.flip7.solver.worths import Worths, worths_of
from odds.lazy import lazy_property
from odds.method import Value, tidy
from odds.modular import Recovery
from odds.vengeance.solver import states
from odds.vengeance.solver.passes import Floats
from odds.vengeance.solver.plan import Place, Plan
from odds.vengeance.solver.sheets import ENDINGS, NO_GAPS, SCORES, Choices, Sheet

HIT, START = 0, 1  # Entries of the main graph.


@lru_cache(maxsize=16)
def _worths(objective: Objective, brutal: bool) -> Worths:
    """A utility over the places in `SCORES`, which lets the base game's scaling serve."""
    return worths_of(Utility(objective.worth(s if brutal else max(s, 0)) for s in SCORES))


class Round:
    """A plan with its objective. A *play* is one array of choices for each of its sheets."""

    def __init__(self, plan: Plan, *, with_gaps: bool = False) -> None:
        """`with_gaps` is needed for `gaps` of the main sheet."""
        self.plan = plan
        self.worths = _worths(plan.position.objective, plan.position.brutal)
        self.lowest = float(self.worths.floats.min())
        self.best_play = [sheet.blank_choices() for sheet in plan.sheets]
        self._gaps = np.zeros(plan.main.shape) if with_gaps else NO_GAPS
        self._values = self._backward(0, self._gaps)

    def _backward(self, modulus: int, gaps: Floats = NO_GAPS) -> Floats:
        """[node][lane]: scaled values, in the lanes that are at most one card from the start."""
        worths, main = self.worths.table(modulus), self.plan.main
        values = main.ending_values(worths)
        for part, choices in zip(self.plan.restarts, self.best_play[1:], strict=True):
            restarted = part.sheet.ending_values(worths)
            part.sheet.backward(restarted, choices, modulus, self.lowest)
            values[part.leaves, 0] = restarted[part.nodes, part.lanes]
        main.backward(values, self.best_play[0], modulus, self.lowest, gaps)
        return values if values.shape[1] == WIDTH else values[:, :WIDTH].copy()

    def values(self, places: Sequence[Place], fractions: bool = False) -> list[Value]:
        """The values of best play."""
        index = tuple(np.array(places).T)
        floats = self._values[index].tolist()
        if not fractions:
            return [tidy(self.worths.value(value)) for value in floats]
        recovery = self._value_recovery
        residues = np.array([self._backward(prime)[index] for prime in recovery.primes])
        return [
            self.worths.exact_value(recovery.fraction(column, near))
            for column, near in zip(residues.T.tolist(), floats, strict=True)
        ]

    @property
    def hits_at_start(self) -> bool:
        return bool(self.best_play[0].hits[self.plan.main.graph.entries[START], 0] & 1)

    def gaps(self, sheet: Sheet) -> Floats:
        """[node][lane]: what a hit gains over staying, with best play afterwards, scaled."""
        if sheet is self.plan.main:
            assert self._gaps is not NO_GAPS
            return self._gaps
        values, gaps = sheet.ending_values(self.worths.floats), np.zeros(sheet.shape)
        sheet.backward(values, sheet.blank_choices(), 0, self.lowest, gaps)
        return gaps

    def chances(
        self, play: Sequence[Choices], entry: int, modulus: int = 0
    ) -> Iterator[tuple[int, Floats]]:
        """The place of each sheet that is reached, with the chance of each of its states."""
        main = self.plan.main
        chances = np.zeros(main.shape)
        chances[main.graph.entries[entry], 0] = 1
        main.forward(chances, play[0], modulus)
        yield 0, chances
        for place, part in enumerate(self.plan.restarts, 1):
            if (arriving := chances[part.leaves, 0]).any():
                restarted = np.zeros(part.sheet.shape)
                restarted[part.nodes, part.lanes] = arriving
                part.sheet.forward(restarted, play[place], modulus)
                yield place, restarted

    def endings(self, reached: Iterable[tuple[int, Floats]], modulus: int = 0) -> Floats:
        """The chance of each ending, from what `chances` yields."""
        totals, sheets = np.zeros(ENDINGS, np.int64 if modulus else np.float64), self.plan.sheets
        for place, chances in reached:
            sheets[place].add_endings(chances, totals, modulus)
        return totals.astype(np.float64)

    @lazy_property
    def denominator(self) -> int:
        """A multiple of every chance's denominator. Not for a model under `self`.

        A pile only shrinks, so a path divides by each size once, until a reshuffle. A forgetful
        pile also starts again at each event, and keeps its size when a blank is forced.
        """
        divisors: set[tuple[int, int]] = set()
        for _, sheets in groupby(self.plan.sheets, lambda sheet: id(sheet.graph)):
            alike = list(sheets)
            graph = alike[0].graph
            epochs = graph.states[:, 1] & (states.LAST_PILE | 7 << states.EVENTS)
            shrinks = {short for sheet in alike for short in sheet.shortfalls.tolist()}
            for key in np.unique(epochs + graph.edges.sizes).tolist():
                divisors.update((key >> 8, (key & 255) - shrink) for shrink in shrinks)
        repeats = 2 + self.plan.position.forced_draws if self.plan.model else 1
        return int(prod(size for _, size in divisors if size > 0) ** repeats)

    def fraction_work(self, passes: int) -> int:
        """The cost of making this many passes exactly."""
        return self.plan.work * passes * (1 + self._value_recovery.prime_count)

    @property
    def _value_recovery(self) -> Recovery:
        return Recovery(self.denominator * self.worths.span)

    def exact_endings(
        self, play: Sequence[Choices], entry: int, floats: Floats
    ) -> dict[int, Fraction]:
        """The same `endings` as `floats`, in fractions."""
        recovery = Recovery(self.denominator)
        residues = np.array(
            [self.endings(self.chances(play, entry, p), p) for p in recovery.primes]
        )
        return {
            ending: recovery.fraction(residues[:, ending].tolist(), floats[ending])
            for ending in np.flatnonzero(floats).tolist()
        }
