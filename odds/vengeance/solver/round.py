"""The rest of a round: best play's values, and how any policy ends."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import prod

import numpy as np

from odds.kernels.compiled import Floats
from odds.kernels.modular import Recovery
from odds.kernels.simd import WIDTH
from odds.lazy import lazy_property
from odds.method import Value, tidy
from odds.stopping.objective import scaled_utility
from odds.stopping.outcomes import Outcomes
from odds.vengeance.solver import states
from odds.vengeance.solver.graphs import BUST, ENDINGS, FLIP7, NO_TABLE, SCORES, Choices
from odds.vengeance.solver.plan import START, Place, Plan
from odds.vengeance.solver.pooling import PooledRestarts

_FLOORED_SCORES = tuple(max(score, 0) for score in SCORES)
_FAR = 10**6  # Times the least gap between two worths.


class Round:
    """A plan with its objective. A *policy* is the choices in each of its graphs."""

    def __init__(self, plan: Plan, *, with_advantages: bool = False) -> None:
        """`with_advantages` is needed for the `advantages` of the main graph."""
        self.plan = plan
        scores = SCORES if plan.position.brutal else _FLOORED_SCORES
        objective = plan.position.objective
        self.utility = scaled_utility(objective, scores)
        self.best_policy = [graph.blank_choices() for graph in plan.graphs]
        self._advantages = np.zeros(plan.main.shape) if with_advantages else NO_TABLE
        self._values = self._backward(0, self._advantages)
        # Floating point cannot tell apart worths that are close together and far from the origin.
        gains, best = self.utility.gains, Fraction(self._values[plan.start_node])
        levels, best_gain = sorted(set(gains)), int(best * self.utility.span)
        nearest = min(levels, key=lambda level: abs(level - best_gain))
        if abs(nearest) > _FAR * min((high - low for low, high in pairwise(levels)), default=1):
            origin = objective.worth(scores[gains.index(nearest)])
            self.utility = scaled_utility(objective, scores, origin)
            self._values = self._backward(0, self._advantages)

    def _backward(self, modulus: int, advantages: Floats = NO_TABLE) -> Floats:
        """[node][lane]: scaled values, in the lanes that are at most one card from the start."""
        utility, floor, main = self.utility.table(modulus), self.utility.floor, self.plan.main
        values = main.ending_values(utility)
        for part, choices in zip(self.plan.restarts, self.best_policy[1:], strict=True):
            restarted = part.graph.ending_values(utility)
            part.graph.backward(restarted, choices, modulus, floor)
            values[part.leaves, 0] = restarted[part.nodes, part.lanes]
        main.backward(values, self.best_policy[0], modulus, floor, advantages)
        return values if values.shape[1] == WIDTH else values[:, :WIDTH].copy()

    def values(self, places: Sequence[Place], fractions: bool = False) -> list[Value]:
        """The values of best play."""
        index = tuple(np.array(places).T)
        floats = self._values[index].tolist()
        if not fractions:
            return [tidy(self.utility.value(value)) for value in floats]
        recovery = self._value_recovery
        residues = np.array([self._backward(prime)[index] for prime in recovery.primes])
        return [
            self.utility.exact_value(recovery.fraction(column, near))
            for column, near in zip(residues.T.tolist(), floats, strict=True)
        ]

    @property
    def hits_at_start(self) -> bool:
        return bool(self.best_policy[0].hits[self.plan.main.entries[START], 0] & 1)

    def advantages(self, place: int = 0) -> Floats:
        """[node][lane] of the plan's graph at `place`: a hit's scaled value less a stay's."""
        if not place:
            assert self._advantages is not NO_TABLE
            return self._advantages
        graph = self.plan.graphs[place]
        values, advantages = graph.ending_values(self.utility.floats), np.zeros(graph.shape)
        graph.backward(values, graph.blank_choices(), 0, self.utility.floor, advantages)
        return advantages

    def chances(
        self, policy: Sequence[Choices], entry: int, modulus: int = 0
    ) -> Iterator[tuple[int, Floats]]:
        """The place of each graph that is reached, with the chance of each of its states."""
        main = self.plan.main
        chances = main.zeros()
        chances[main.entries[entry], 0] = 1
        main.forward(chances, policy[0], modulus)
        yield 0, chances
        for place, part in enumerate(self.plan.restarts, 1):
            if (arriving := chances[part.leaves, 0]).any():
                restarted = part.graph.zeros()
                np.add.at(restarted, (part.nodes, part.lanes), arriving)
                part.graph.forward(restarted, policy[place], modulus)
                yield place, restarted

    def outcomes(
        self,
        policy: Sequence[Choices],
        entry: int,
        fractions: bool,
        reached: Iterable[tuple[int, Floats]] | None = None,
    ) -> Outcomes:
        """Where `policy` leads from an entry. `reached` is that forward pass, if it is begun."""
        floats = self._endings(reached or self.chances(policy, entry))
        endings = _possible(floats)
        if not fractions:
            return _outcomes(endings)
        recovery = Recovery(self.denominator)
        passes = [self._endings(self.chances(policy, entry, p), p) for p in recovery.primes]
        residues = np.transpose(passes).tolist()
        exact = {ending: recovery.fraction(residues[ending], endings[ending]) for ending in endings}
        return _outcomes(exact)

    def pooled_outcomes(self, policy: Sequence[Choices], pool: PooledRestarts) -> Outcomes:
        """Where a `policy` that plays all restarts alike leads from the start."""
        main = next(self.chances(policy, START))
        floats = self._endings([main]) + pool.endings(main[1], policy[1])
        return _outcomes(_possible(floats))

    def _endings(self, reached: Iterable[tuple[int, Floats]], modulus: int = 0) -> Floats:
        """The chance of each ending, from what `chances` yields."""
        totals, graphs = np.zeros(ENDINGS, np.int64 if modulus else np.float64), self.plan.graphs
        for place, chances in reached:
            graphs[place].add_endings(chances, totals, modulus)
        return totals.astype(np.float64)

    @lazy_property
    def denominator(self) -> int:
        """A multiple of every chance's denominator. Not for a model under `self`.

        A pile only shrinks, so a path divides by each size once, until a reshuffle. A simplified
        pile also starts again at each event, and keeps its size when a blank is forced.
        """
        repeats = 2 + self.plan.position.forced_draws if self.plan.model else 1
        return int(prod(self.pile_sizes()) ** repeats)

    def pile_sizes(self, restart_blanks: int = 0) -> list[int]:
        """Each size of each pile that is drawn from, if restarts had up to so many blanks."""
        divisors: set[tuple[int, int]] = set()
        main, *restarts = self.plan.graphs
        for alike in filter(None, ([main], restarts)):  # Restarts differ only in their lanes.
            graph = alike[0]
            epochs = graph.states[:, 1] & (states.LAST_PILE | (7 << states.EVENTS))
            shrinks = {short for each in alike for short in each.shortfalls.tolist()}
            blanks = range(1 + restart_blanks * (graph is not main))
            shrinks = {short - more for short in shrinks for more in blanks}
            for key in np.unique(epochs + graph.edges.sizes).tolist():
                divisors.update((key >> 8, (key & 255) - shrink) for shrink in shrinks)
        return [size for _, size in divisors if size > 0]

    @property
    def has_fractions(self) -> bool:
        return not (self.plan.model and self.plan.position.actions == "self")

    def fraction_work(self, passes: int) -> int:
        """The cost of making this many passes exactly."""
        return self.plan.work * passes * (1 + self._value_recovery.prime_count)

    @property
    def _value_recovery(self) -> Recovery:
        return Recovery(self.denominator * self.utility.span)


def _possible(chances: Floats) -> dict[int, float]:
    return {ending: chance for ending, chance in enumerate(chances.tolist()) if chance}


def _outcomes(endings: Mapping[int, Fraction | float]) -> Outcomes:
    scores: dict[int, Fraction | float] = {}
    for ending, chance in endings.items():
        score = SCORES[ending % len(SCORES)]
        scores[score] = scores.get(score, 0) + chance
    flip7 = sum(chance for ending, chance in endings.items() if FLIP7 <= ending < BUST)
    return Outcomes.of_chances(scores, endings.get(BUST, 0), flip7)
