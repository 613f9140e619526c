"""A round for a bot that answers with its chance to hit.

After a blank it chooses afresh, so a blank can end its round and cannot be left out. The main graph
keeps its blanks. A restart has none in its states, so it is passed over once for each count of
them. A simplified pile never loses one, so there the returns are a geometric series.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import prod
from typing import NamedTuple

import numpy as np

from odds.checkpoints import checkpoint
from odds.lazy import lazy_property
from odds.stopping.bots import Bot
from odds.stopping.features import Column, Floats
from odds.vengeance.solver import states
from odds.vengeance.solver.graphs import Choices
from odds.vengeance.solver.packing import copies_in_piles
from odds.vengeance.solver.plan import Plan, Restarts
from odds.vengeance.strategies.policy import StrategyRound


class Flow(NamedTuple):
    """By [node][lane] of the graph at `place`: the chance to arrive, and the mean `visits`.

    Those are more, by the returns after a blank that has no state of its own.
    """

    place: int
    arrivals: Floats
    visits: Floats


class RandomRound(StrategyRound):
    """`plan` must not skip blanks."""

    def __init__(self, plan: Plan, bot: Bot) -> None:
        super().__init__(plan)
        self._exact = bot.exact

    def policy_from(self, answers: Sequence[Column]) -> list[Choices]:
        tables = []
        for decisions, chances in zip(self.decisions, answers, strict=True):
            tables.append(np.ones(decisions.graph.shape))
            tables[-1][decisions.nodes] = np.where(decisions.is_choice, chances, 1)
        first, *restarts = super().policy_from(answers)
        widths = {part.graph.shape[1] for part in self.plan.restarts}
        alike = {width: np.ascontiguousarray(tables[1][:, :width]) for width in widths}
        parts = zip(restarts, self.plan.restarts, strict=True)
        others = (replace(each, chances=alike[part.graph.shape[1]]) for each, part in parts)
        return [replace(first, chances=tables[0]), *others]

    def without_returns(self, choices: Choices) -> tuple[Choices, Floats | float]:
        """The choices with the returns after a blank summed up, and the visits for each arrival."""
        if self.plan.model is None or not len(choices.chances):
            return choices, 1.0
        hit, blank = choices.chances, self._blank_shares
        visits = 1 / (1 - hit * blank)
        draws = np.where(hit < 1, hit * (1 - blank) * visits, 1)
        return replace(choices, chances=draws), visits

    @lazy_property
    def _blank_shares(self) -> Floats:
        """[node][lane]: the share of a simplified pile that leads back to the same state."""
        graph, decisions = self.plan.main, self.decisions[0]
        dealt = (
            graph.edges.sizes[decisions.nodes, None] - graph.shortfalls[: decisions.shape[1]]
        ).clip(0)
        shares = np.zeros(graph.shape)
        blanks = 1 - dealt / np.maximum(decisions.cards_dealt_from, 1)
        shares[decisions.nodes] = np.where(dealt > 0, blanks, 0)
        return shares

    def chances(
        self, policy: Sequence[Choices], entry: int, modulus: int = 0
    ) -> Iterator[tuple[int, Floats]]:
        return ((flow.place, flow.arrivals) for flow in self.flows(policy, entry, modulus))

    def flows(self, policy: Sequence[Choices], entry: int, modulus: int = 0) -> Iterator[Flow]:
        """For each graph that is reached."""
        tables = {id(each.chances): each.chances for each in policy}  # Restarts share theirs.
        tables = {key: self._exact.residues(each, modulus) for key, each in tables.items()}
        policy = [replace(each, chances=tables[id(each.chances)]) for each in policy]
        first, visits = self.without_returns(policy[0])
        _, arrivals = next(super().chances([first], entry, modulus))
        yield Flow(0, arrivals, arrivals * visits)
        for place, part in enumerate(self.plan.restarts, 1):
            if (arriving := arrivals[part.leaves, 0]).any():
                yield Flow(place, *self._restarted(part, arriving, policy[place], modulus))

    def _restarted(
        self, part: Restarts, arriving: Floats, choices: Choices, modulus: int
    ) -> tuple[Floats, Floats]:
        graph, blanks = part.graph, self._blanks_at(part)
        visits, returns, layer = graph.zeros(), graph.zeros(), graph.zeros()
        for left in range(int(blanks[arriving != 0].max()), -1, -1):
            checkpoint()
            here, back = blanks == left, graph.zeros()
            np.add.at(layer, (part.nodes[here], part.lanes[here]), arriving[here])
            graph.forward(layer, choices, modulus, left, back)
            visits += layer
            returns += back
            layer = back
        return visits - returns, visits

    def _blanks_at(self, part: Restarts) -> Column:
        blanks: Column = copies_in_piles(self.plan.main.states[part.leaves])[states.BLANK]
        return blanks

    @property
    def has_fractions(self) -> bool:
        return self.plan.model is None and self._exact.denominator is not None

    @lazy_property
    def denominator(self) -> int:
        """Each draw follows at most one choice, and a stay ends them."""
        sizes = self.pile_sizes(restart_blanks=self._most_blanks)
        return int(prod(sizes) * (self._exact.denominator or 1) ** (len(sizes) + 1))

    def fraction_work(self, passes: int) -> int:
        return super().fraction_work(passes + self._most_blanks)

    @lazy_property
    def _most_blanks(self) -> int:
        return max((int(self._blanks_at(part).max()) for part in self.plan.restarts), default=0)
