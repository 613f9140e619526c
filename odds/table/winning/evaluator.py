"""Values a state by the best means that it allows: a proof, a solver, a search or looking ahead."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from math import inf
from pathlib import Path

import numpy as np

from odds.checkpoints import checkpoint
from odds.errors import OverBudget
from odds.kernels.dense import aligned_record
from odds.kernels.records import Records
from odds.table.edition import Edition
from odds.table.network.inputs import THIN_PILE
from odds.table.network.network import Weights
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.winning import search
from odds.table.winning.evaluation import (
    LATER_ROUNDS,
    LOOKAHEAD,
    MANY_CHOOSERS,
    TO_WIN,
    Evaluation,
)
from odds.table.winning.lookahead import Work, needs_deeper_look
from odds.table.winning.proofs import banked, proved
from odds.table.winning.seat_order import SeatOrder, seats_in_game

EFFORT = 320.0  # For one seat. A table of more shares it, as each evaluation costs so much more.
_EVALUATIONS_AN_EFFORT = 250  # At most.
# Near the end or on a thin pile comes a second look, as much deeper as the first left room for.
_LEAST_DEEPENING, _MOST_DEEPENING = 1.5, 4
# One comes too, and may go deeper yet, where the first differs so much from one card ahead.
_UNSURE, _MOST_DEEPENING_IF_UNSURE = 0.008, 12
_EFFORT_BY_EVALUATIONS = 0.6  # An exponent: the evaluations grow faster than the effort.
# A search's budget. Where it cannot be exact it only refines a model, so it is given little.
STATES, STATES_IF_ASKED, _STATES_FOR_A_MODEL = 150_000, 1_000_000, 8000
_STATES_AN_EVALUATION = 6
_WORTH_A_TRY = 2  # Times the budget, since the prediction is rough.


@cache
def _weights(file: Path) -> Records:
    weights: Records = np.load(file).view(Weights.dtype)
    return weights


def _is_ending(state: GameState) -> bool:
    """Whether a seat would reach the target if the round ended now."""
    seats = state["seats"][0, seats_in_game(state)]
    return bool((seats["total"] + seats["score"]).max() >= state["target"][0])


class Evaluator:
    """For one game and one thread: it remembers what it has solved."""

    def __init__(
        self,
        edition: Edition,
        *,
        fractions: bool = False,
        exact: bool = False,
        effort: float = EFFORT,
        guesses: tuple[str, ...] = (),
    ) -> None:
        """With any `guesses` about the table, a search proves nothing."""
        self.edition, self.effort, self.may_solve = edition, effort, True
        self.work = aligned_record(Work.dtype)
        self.work["network"]["weights"] = _weights(edition.network_file)
        self._fractions, self._exact, self._guesses = fractions, exact, guesses
        self._memo: search.Memo | None = None
        self._most_states = STATES_IF_ASKED if fractions or exact else STATES
        self._too_many = inf

    def evaluate(self, state: GameState) -> Evaluation:
        """Solved if it can be, or else by looking ahead."""
        return self._in_seat_order(state, self._solve_or_look)

    def evaluate_shallow(self, state: GameState) -> Evaluation:
        """One card ahead at most."""
        return self._in_seat_order(state, partial(self.look, effort=0))

    def best_move(self, state: GameState, effort: float) -> int:
        return self._look_ahead(state, effort, wants_wins=False)

    def _in_seat_order(
        self, state: GameState, evaluate: Callable[[GameState], Evaluation]
    ) -> Evaluation:
        checkpoint()
        if known := proved(self.edition, state, fractions=self._fractions):
            return known
        order = SeatOrder(self.edition, banked(state))
        return order.by_seat(evaluate(order.state))

    def _solve_or_look(self, state: GameState) -> Evaluation:
        solved = (self._solve_last_hand(state) or self._search(state)) if self.may_solve else None
        if solved and self._guesses:
            solved = replace(solved, assumptions=(*solved.assumptions, *self._guesses))
            return solved.among(seats_in_game(state))
        return solved or self._look_deep(state, self.effort / int(state["players"][0]))

    def _solve_last_hand(self, state: GameState) -> Evaluation | None:
        if not (solve := self.edition.solve_last_hand):
            return None
        try:
            return solve(state, partial(self._playoff, state), fractions=self._fractions)
        except OverBudget:
            if self._exact:
                raise
            return None

    def _playoff(self, state: GameState, score: int) -> list[float]:
        ended = state.copy()
        ended["seats"][0, state["seat"][0]]["score"], ended["awaits"] = score, codes.BANKING
        return [float(win) for win in self.evaluate_shallow(ended).wins]

    def _look_deep(self, state: GameState, effort: float) -> Evaluation:
        evaluation = self.look(state, effort)
        room = self.work["most_evaluations"][0] / max(self.work["evaluations"][0], 1)
        most = _MOST_DEEPENING if needs_deeper_look(state) else 1
        pairs = zip(evaluation.wins, self.look(state, 0).wins, strict=True)
        if any(abs(float(deep - shallow)) > _UNSURE for deep, shallow in pairs):
            most = _MOST_DEEPENING_IF_UNSURE
        deepening = min(room**_EFFORT_BY_EVALUATIONS, most)
        return self.look(state, deepening * effort) if deepening >= _LEAST_DEEPENING else evaluation

    def look(self, state: GameState, effort: float) -> Evaluation:
        self._look_ahead(state, effort, wants_wins=True)
        wins = self.work["frames"][0, 0]["wins"][: state["players"][0]].tolist()
        return Evaluation(tuple(wins), False, (LOOKAHEAD,)).among(seats_in_game(state))

    def _look_ahead(self, state: GameState, effort: float, *, wants_wins: bool) -> int:
        self.work["most_evaluations"] = _EVALUATIONS_AN_EFFORT * max(effort, 4)
        return self.edition.kernels.look_ahead(self.work, state, float(effort), wants_wins)

    def _choosers(self, state: GameState) -> int:
        statuses = state["seats"]["status"][0, : state["players"][0]]
        can_choose = statuses <= self.edition.last_live_status
        if state["aims_after_bust"][0] and state["awaits"][0] == codes.TARGET:
            can_choose[state["seat"][0]] = True
        return int(np.count_nonzero(can_choose))

    def predicted_states(self, state: GameState) -> float:
        """0 if the state is not worth searching."""
        number_cards = sum(card.kind == "number" for card in self.edition.catalogue)
        states, most = search.predicted_states(state[0], number_cards), _STATES_FOR_A_MODEL
        if needs_deeper_look(state) and self._choosers(state) <= 2:
            most = _WORTH_A_TRY * self._most_states if _is_ending(state) else 4 * most
        return min(states, self._most_states) if states <= min(most, self._too_many) else 0

    def _search(self, state: GameState) -> Evaluation | None:
        game, edition = state[0], self.edition
        if not (predicted := self.predicted_states(state)):
            return None
        if self._memo is None or self._memo.wins.shape[1] != game["players"]:
            self._memo = search.empty_memo(self._most_states, int(game["players"]))
        memo, node = self._memo, search.PAUSED
        self.work["evaluations"] = 0
        self.work["most_evaluations"] = self._most_states // _STATES_AN_EVALUATION
        while node == search.PAUSED:
            checkpoint()
            node = edition.kernels.search(self.work, state, memo, edition.last_live_status)
        if node == search.FULL:  # So that one question wastes its time only once.
            self._memo, self._too_many = None, predicted / 10
            return None
        wins = tuple(memo.wins[node].tolist())
        if memo.nodes[node, search.IS_MODELLED]:
            if game["pile_size"] < THIN_PILE and not _is_ending(state):
                return None  # Looking ahead sees past the round's end, to the cards that are left.
            return Evaluation(wins, False, (TO_WIN, LATER_ROUNDS))
        if self._choosers(state) > 2:
            return Evaluation(wins, False, (TO_WIN, MANY_CHOOSERS))
        if self._fractions:
            deck_size = sum(card.copies for card in edition.catalogue) * int(game["deck_count"])
            wins = search.in_fractions(memo, node, deck_size)
        return Evaluation(wins, True, (TO_WIN,))
