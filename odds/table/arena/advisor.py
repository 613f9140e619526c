"""Our advisor as a player of either edition: `advise`, with far less effort and no search."""

from dataclasses import dataclass
from threading import local
from typing import Any

from odds.table.referee.codes import GameState
from odds.table.referee.referee import Referee
from odds.table.winning.evaluator import Judge
from odds.table.winning.lookahead import needs_deeper_look

_EFFORT, _EFFORT_NEAR_END = 1, 12

_kept = local()


def effort_for(state: GameState) -> float:
    return _EFFORT_NEAR_END if needs_deeper_look(state) else _EFFORT


@dataclass(frozen=True)
class AskJudge:
    kind: type[Judge]

    def __call__(self, referee: Referee[Any], _record: object) -> int:
        judges = vars(_kept)  # A judge has room for the work of one thread.
        if self.kind.__name__ not in judges:
            judges[self.kind.__name__] = self.kind()
        return int(judges[self.kind.__name__].best_move(referee.state, effort_for(referee.state)))
