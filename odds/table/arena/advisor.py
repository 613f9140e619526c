"""Our advisor as a player of either edition: `advise`, with far less effort and no search."""

from threading import local

from odds.table.edition import Edition
from odds.table.referee.codes import GameState
from odds.table.winning.evaluator import Evaluator
from odds.table.winning.lookahead import needs_deeper_look

_EFFORT, _EFFORT_NEAR_END = 1, 12

_by_thread = local()


def effort_for(state: GameState) -> float:
    return _EFFORT_NEAR_END if needs_deeper_look(state) else _EFFORT


def ask_advisor(edition: Edition, state: GameState, _record: object) -> int:
    evaluators: dict[str, Evaluator] = vars(_by_thread)
    if edition.name not in evaluators:
        evaluators[edition.name] = Evaluator(edition)
    return evaluators[edition.name].best_move(state, effort_for(state))
