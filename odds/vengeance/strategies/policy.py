"""A strategy as a policy: the choices that the solver's passes follow."""

from collections.abc import Iterator, Sequence

import numpy as np

from odds.kernels.compiled import Bytes
from odds.kernels.simd import WIDTH
from odds.lazy import lazy_property
from odds.stopping.bots import Bot
from odds.stopping.features import Column, Floats, Mask, Picked
from odds.stopping.strategy import ALWAYS_HIT, Bitmap, Rules
from odds.vengeance.solver.graphs import Choices
from odds.vengeance.solver.plan import START, Plan
from odds.vengeance.solver.round import Round
from odds.vengeance.strategies.state import Decisions


class StrategyRound(Round):
    """A round with its decisions: the main graph's, then those that all restarts share."""

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan, with_advantages=True)
        self.decisions = [Decisions(graph, plan) for graph in plan.graphs[:2]]

    @property
    def has_discards(self) -> bool:
        return bool(len(self.best_policy[0].discards))

    def policy_of(self, strategy: Rules | Bitmap) -> list[Choices]:
        """Hit as `strategy` says, and discard as best play would."""
        return self._policy([strategy.hits(decisions) for decisions in self.decisions])

    def ask_bot(self, bot: Bot) -> list[Choices]:
        """Ask `bot` about every decision that some policy can reach."""
        answers = []
        for decisions, reachable in self.reachable():
            given = np.zeros(0, np.bool_)
            if count := int(np.count_nonzero(reachable)):
                picked = Picked(decisions, reachable.shape, np.nonzero(reachable))
                given = bot.chances(picked, count)
            answers.append(np.zeros(decisions.shape, given.dtype))
            answers[-1][reachable] = given
        return self.policy_from(answers)

    def policy_from(self, answers: Sequence[Column]) -> list[Choices]:
        """Hit wherever a bot's chance to is above 0."""
        return self._policy([each.astype(np.bool_, copy=False) for each in answers])

    def reachable(self) -> Iterator[tuple[Decisions, Mask]]:
        main, *restarts = self.decisions
        yield main, self._reachable_in_main
        yield from ((decisions, decisions.is_choice) for decisions in restarts)

    @lazy_property
    def _reachable_in_main(self) -> Mask:
        return self.reached(next(self.chances(self.policy_of(ALWAYS_HIT), START))[1])

    def reached(self, chances: Floats) -> Mask:
        """The main graph's choices that have any chance."""
        main = self.decisions[0]
        return np.asarray(main.is_choice & (chances[main.nodes, : main.shape[1]] > 0))

    def _policy(self, hits: Sequence[Mask]) -> list[Choices]:
        main, *shared = map(_packed, self.decisions, hits)
        first, *restarts = self.best_policy
        blocks = {best.hits.shape[1] for best in restarts}
        alike = {count: np.ascontiguousarray(shared[0][:, :count]) for count in blocks}
        others = (Choices(alike[best.hits.shape[1]], best.discards) for best in restarts)
        return [Choices(main, first.discards), *others]


def _packed(decisions: Decisions, hits: Mask) -> Bytes:
    """[node][block], with a hit wherever there is no choice."""
    nodes, width = decisions.graph.shape
    hits = hits | ~decisions.is_choice
    packed = np.full((nodes, width // WIDTH), 255, np.uint8)
    if decisions.shape[1] == 1:
        packed[decisions.nodes] = 255 * hits
    else:
        packed[decisions.nodes] = np.packbits(hits, bitorder="little").reshape(-1, width // WIDTH)
    return packed
