"""A strategy made ready for the solver."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from odds.flip7.solver.lanes import WIDTH
from odds.lazy import lazy_property
from odds.stopping.bots import Bot
from odds.stopping.features import Floats, Mask
from odds.stopping.strategy import ALWAYS_HIT, Bitmap, Rules
from odds.vengeance.solver.passes import Bytes
from odds.vengeance.solver.round import START, Round
from odds.vengeance.solver.sheets import Choices
from odds.vengeance.strategies.decisions import Decisions, Picked


class Game:
    """A round, with its decisions: the main sheet's, then those that all restarts share."""

    def __init__(self, round_: Round) -> None:
        self.round = round_
        plan = round_.plan
        self.decisions = [Decisions(sheet, plan.position) for sheet in plan.sheets[:2]]

    @property
    def has_discards(self) -> bool:
        return bool(len(self.round.best_play[0].discards))

    def play(self, strategy: Rules | Bitmap) -> list[Choices]:
        """Hit as `strategy` says, and discard as best play would."""
        return self._play([strategy.hits(decisions) for decisions in self.decisions])

    def interview(self, bot: Bot) -> list[Choices]:
        """Ask `bot` about every decision that some play can reach."""
        answers = []
        for decisions, reachable in self.reachable():
            answers.append(np.zeros(decisions.shape, np.bool_))
            if count := int(np.count_nonzero(reachable)):
                answers[-1][reachable] = bot.hits(Picked(decisions, reachable), count)
        return self._play(answers)

    def reachable(self) -> Iterator[tuple[Decisions, Mask]]:
        main, *restarts = self.decisions
        yield main, self._reachable_in_main
        yield from ((decisions, decisions.is_choice) for decisions in restarts)

    @lazy_property
    def _reachable_in_main(self) -> Mask:
        return self.reached(next(self.round.chances(self.play(ALWAYS_HIT), START))[1])

    def reached(self, chances: Floats) -> Mask:
        """The main sheet's choices that have any chance."""
        main = self.decisions[0]
        return np.asarray(main.is_choice & (chances[main.nodes, : main.shape[1]] > 0))

    def _play(self, hits: Sequence[Mask]) -> list[Choices]:
        main, *shared = map(_packed, self.decisions, hits)
        play = [replace(self.round.best_play[0], hits=main)]
        for best in self.round.best_play[1:]:
            play.append(replace(best, hits=shared[0][:, : best.hits.shape[1]]))
        return [replace(each, hits=np.ascontiguousarray(each.hits)) for each in play]


def _packed(decisions: Decisions, hits: Mask) -> Bytes:
    """[node][block], with a hit wherever there is no choice."""
    nodes, width = decisions.sheet.shape
    hits = hits | ~decisions.is_choice
    packed = np.full((nodes, width // WIDTH), 255, np.uint8)
    if decisions.shape[1] == 1:
        packed[decisions.nodes] = 255 * hits
    else:
        packed[decisions.nodes] = np.packbits(hits, bitorder="little").reshape(-1, width // WIDTH)
    return packed
