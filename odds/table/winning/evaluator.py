"""Values the referee's states by the best means that each allows."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache, reduce
from math import inf
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from odds.kernels.dense import aligned_record
from odds.table.network.network import NETWORK
from odds.table.referee import codes
from odds.table.referee.codes import HIT, STAY, GameState
from odds.table.referee.referee import Referee
from odds.table.referee.rounds import close_round
from odds.table.winning import search
from odds.table.winning.evaluation import (
    LATER_ROUNDS,
    LOOKAHEAD,
    MANY_CHOOSERS,
    TO_WIN,
    Evaluation,
    method_of,
)
from odds.table.winning.lookahead import WORK, list_options, needs_deeper_look
from odds.table.winning.seat_order import SeatOrder

EFFORT = 320.0  # For one seat. A table of more shares it, as each evaluation costs so much more.
_EVALUATIONS_AN_EFFORT = 250  # At most.
# A sharp state gets a second look, with as many times the effort as the first one left room for.
_LEAST_DEEPENING, _MOST_DEEPENING = 1.5, 4
_EFFORT_BY_EVALUATIONS = 0.6  # An exponent: the evaluations grow faster than the effort.
OPTIONS_IN_FULL = 6
# A search's budget. Where it cannot be exact it only refines a model, so it is given little.
STATES, STATES_IF_ASKED, _STATES_FOR_A_MODEL = 150_000, 1_000_000, 8000
_STATES_AN_EVALUATION = 6
_WORTH_A_TRY = 2  # Times the budget, since the prediction is rough.
_SAME = 1e-12
_HOPELESS = 1e-3


def _bar_to_clear(state: GameState) -> int:
    """The total with which a rival ends the game, if the awaited seat is behind it; or else 0."""
    game = state[0]
    seats = game["seats"][: game["players"]]
    finals = seats["total"] + seats["score"] * (seats["status"] != codes.ACTIVE)
    bar, me = int(finals[seats["status"] != codes.LEFT].max()), seats[game["seat"]]
    return bar if bar >= game["target"] and bar > me["total"] + me["score"] else 0


def _present(state: GameState) -> list[int]:
    return [seat for seat in range(state["players"][0]) if state["present"][0] >> seat & 1]


def _legal_options(state: GameState) -> list[int]:
    moves = np.empty(codes.MOVE_CODES, np.int16)
    legal: list[int] = moves[: list_options(state, moves)].tolist()
    return legal


def _banked(state: GameState) -> GameState:
    if state["awaits"][0] == codes.BANKING:
        state = state.copy()
        close_round(state, True)
    return state


@cache
def _network(file: Path) -> GameState:
    network: GameState = np.load(file).view(NETWORK)
    return network


class Judge(ABC):
    """For one game: it remembers what it has solved. An edition's subclass adds its kernels."""

    referee_type: ClassVar[type[Referee[Any]]]
    kernels: ClassVar[Any]  # The module with `look_ahead`, `search`, `play_on` and so on.
    number_cards: ClassVar[int]
    last_live_status: ClassVar[int]  # Seats of a later status neither choose nor lose cards.

    def __init__(
        self, *, fractions: bool = False, exact: bool = False, effort: float = EFFORT
    ) -> None:
        self.fractions, self.exact, self.effort, self.may_solve = fractions, exact, effort, True
        self.guesses: tuple[str, ...] = ()  # About the table. With any, a search proves nothing.
        self.work = aligned_record(WORK)
        self.work["evaluator"]["network"] = _network(self.kernels.NETWORK_FILE)
        self._memo: search.Memo | None = None
        self._most_states = STATES_IF_ASKED if fractions or exact else STATES
        self._too_many = inf

    @abstractmethod
    def hits_for_points(self, state: GameState) -> bool:
        """The better move for this round's points."""

    def solve_last_hand(self, state: GameState) -> Evaluation | None:
        """Where an edition's solver for one hand applies."""
        return None

    def after(self, state: GameState, move: int) -> GameState:
        later = state.copy()
        self.kernels.make_move(later, move)
        return later

    def in_order(self, state: GameState) -> SeatOrder:
        order = SeatOrder(state)
        if state["awaits"][0] == codes.PICK and not state["first_pick"][0]:
            self.referee_type.rules.resume(order.state)  # A Swap starts with the lower seat's card.
        return order

    def value(self, state: GameState) -> Evaluation:
        """With best play from here."""
        if state["awaits"][0] not in codes.CHOICES:
            return self.evaluate(state)
        return self.decide(state, self.options(state))[1]

    def options(
        self, state: GameState, known: dict[int, Evaluation] | None = None
    ) -> dict[int, Evaluation]:
        """The value of each of the awaited seat's moves: that of the state that it leads to."""
        later = {move: self.after(state, move) for move in _legal_options(state)}
        found, seat = dict(known or {}), state["seat"][0]
        if any(each["first_pick"][0] for each in later.values()):
            return self._swaps(state) | found
        if len(later) > OPTIONS_IN_FULL:
            quick = {move: self.evaluate_shallow(each) for move, each in later.items()}
            ranked = sorted(quick, key=lambda move: -quick[move].wins[seat])
            found = {move: quick[move] for move in ranked[OPTIONS_IN_FULL:]} | found
        options = {move: found.get(move) or self.evaluate(each) for move, each in later.items()}
        if HIT in options and LOOKAHEAD in options[HIT].assumptions and _bar_to_clear(state):
            hit, stay = (options[move].wins[seat] for move in (HIT, STAY))
            if hit < stay < _HOPELESS:  # Too small for the network, but this stay is no better.
                options[HIT] = replace(options[STAY], is_exact=False, assumptions=(LOOKAHEAD,))
        return options

    def _swaps(self, state: GameState) -> dict[int, Evaluation]:
        """Each first card of a Swap is worth the best pair that it is written first in.

        Pairs are ranked, and not first cards, since which card is first depends on seat numbers.
        """
        order = self.in_order(state)
        start, me = order.state, order.state["seat"][0]
        rough = dict(self._rough_pairs(start))
        found: dict[int, Evaluation] = {}
        for rank, pair in enumerate(sorted(rough, key=lambda pair: -rough[pair].wins[me])):
            first, evaluation = min(map(order.original_pick, pair)), rough[pair]
            if rank < OPTIONS_IN_FULL:
                evaluation = self.evaluate(reduce(self.after, pair, start))
            elif first in found:
                continue
            if first not in found or evaluation.wins[me] > found[first].wins[me]:
                found[first] = evaluation
        return {first: self._by_seat(order, evaluation) for first, evaluation in found.items()}

    def _rough_pairs(self, state: GameState) -> Iterator[tuple[tuple[int, int], Evaluation]]:
        wins = np.empty(state["players"][0])
        for first in _legal_options(state):
            half = self.after(state, first)
            for second in _legal_options(half):
                self.kernels.evaluate(self.work, self.after(half, second), wins)
                yield (first, second), Evaluation(tuple(wins.tolist()), False, (LOOKAHEAD,))

    def decide(self, state: GameState, options: dict[int, Evaluation]) -> tuple[int, Evaluation]:
        """The best move, and the state's value."""
        seat = state["seat"][0]
        best = max(options, key=lambda move: options[move].wins[seat])
        if HIT in options:
            best = HIT if self._hits(state, options[HIT], options[STAY]) else STAY
        if options[best].is_exact and options[best].is_won_by(seat):
            return best, options[best]
        method = method_of(options.values())
        return best, Evaluation(options[best].wins, method.kind == "exact", method.assumptions)

    def _hits(self, state: GameState, hit: Evaluation, stay: Evaluation) -> bool:
        seat = state["seat"][0]
        if_hits, if_stays = hit.wins[seat], stay.wins[seat]
        is_lost = LOOKAHEAD in hit.assumptions and if_hits < _HOPELESS and if_stays <= if_hits
        if is_lost and (bar := _bar_to_clear(state)):
            most = state["seats"]["total"][0, seat] + self.referee_type.score_range(state[0])[1]
            return bool(most >= bar) or self.hits_for_points(state)
        is_tie = abs(if_hits - if_stays) <= _SAME * max(if_hits, if_stays)
        return self.hits_for_points(state) if is_tie else bool(if_hits > if_stays)

    def judge(self, state: GameState) -> Evaluation:
        """Any state, in one piece: solved if it can be, or else by looking ahead."""
        return self._valued(state, self._solve_or_look)

    def glance(self, state: GameState) -> Evaluation:
        """One card ahead at most."""
        return self._valued(state, lambda state: self._look(state, 0))

    def _valued(self, state: GameState, value: Callable[[GameState], Evaluation]) -> Evaluation:
        if proved := self._proved(state):
            return proved
        order = self.in_order(_banked(state))
        return self._by_seat(order, value(order.state))

    def _by_seat(self, order: SeatOrder, evaluation: Evaluation) -> Evaluation:
        return replace(
            evaluation, wins=order.by_seat(evaluation.wins, absent=0 * evaluation.wins[0])
        )

    def _proved(self, state: GameState) -> Evaluation | None:
        """If a seat cannot be caught, or the awaited seat cannot once it stays."""
        winner, assumptions = self._sure_winner(state), list[str]()
        if winner is None and state["awaits"][0] == codes.CHOICE:
            seat = int(state["seat"][0])
            winner = seat if self._sure_winner(self.after(state, STAY)) == seat else None
            assumptions.append(TO_WIN)
        if winner is None:
            return None
        number = Fraction if self.fractions else float
        wins = (number(seat == winner) for seat in range(state["players"][0]))
        return Evaluation(tuple(wins), True, tuple(assumptions))

    def _sure_winner(self, state: GameState) -> int | None:
        game = _banked(state)[0]
        if game["awaits"] == codes.NOTHING:
            return int(game["seat"])
        lowest, highest = self.referee_type.score_range(game)
        least, most = {}, {}
        seats = game["seats"][: game["players"]][["total", "score", "status"]].tolist()
        for seat, (total, score, status) in enumerate(seats):
            if status != codes.LEFT:
                is_live = status <= self.last_live_status
                least[seat] = total + (lowest if is_live or game["brutal"] else score)
                most[seat] = total + (highest if is_live else score)
        leader = max(least, key=least.__getitem__)
        rivals = (total for seat, total in most.items() if seat != leader)
        return leader if least[leader] > max(game["target"] - 1, *rivals, -inf) else None

    def _solve_or_look(self, state: GameState) -> Evaluation:
        solved = (self.solve_last_hand(state) or self._search(state)) if self.may_solve else None
        if solved and self.guesses:
            return replace(solved, assumptions=(*solved.assumptions, *self.guesses)).among(
                _present(state)
            )
        return solved or self._look_with_care(state, self.effort / int(state["players"][0]))

    def _look_with_care(self, state: GameState, effort: float) -> Evaluation:
        evaluation = self._look(state, effort)
        room = self.work["most_evaluations"][0] / max(self.work["evaluations"][0], 1)
        deepening = min(room**_EFFORT_BY_EVALUATIONS, _MOST_DEEPENING)
        if deepening < _LEAST_DEEPENING or not needs_deeper_look(state):
            return evaluation
        return self._look(state, deepening * effort)

    def best_move(self, state: GameState, effort: float) -> int:
        self.work["most_evaluations"] = _EVALUATIONS_AN_EFFORT * max(effort, 4)
        return int(self.kernels.look_ahead(self.work, state, float(effort), False))

    def _look(self, state: GameState, effort: float) -> Evaluation:
        self.work["most_evaluations"] = _EVALUATIONS_AN_EFFORT * max(effort, 4)
        self.kernels.look_ahead(self.work, state, float(effort), True)
        wins = self.work["frames"][0, 0]["wins"][: state["players"][0]].tolist()
        return Evaluation(tuple(wins), False, (LOOKAHEAD,)).among(_present(state))

    def _choosers(self, state: GameState) -> int:
        statuses = state["seats"]["status"][0, : state["players"][0]]
        return int(np.count_nonzero(statuses <= self.last_live_status))

    def predicted_states(self, state: GameState) -> float:
        """0 if the state is not worth searching."""
        states, most = search.predicted_states(state[0], self.number_cards), _STATES_FOR_A_MODEL
        if needs_deeper_look(state) and self._choosers(state) <= 2:
            seats = state["seats"][0, _present(state)]
            is_ending = (seats["total"] + seats["score"]).max() >= state["target"][0]
            most = _WORTH_A_TRY * self._most_states if is_ending else 4 * most
        return min(states, self._most_states) * (states <= min(most, self._too_many))

    def _search(self, state: GameState) -> Evaluation | None:
        game = state[0]
        if not (predicted := self.predicted_states(state)):
            return None
        if self._memo is None or self._memo.wins.shape[1] != game["players"]:
            self._memo = search.empty_memo(self._most_states, int(game["players"]))
        memo = self._memo
        self.work["most_evaluations"] = self._most_states // _STATES_AN_EVALUATION
        node = self.kernels.search(self.work, state, memo, self.last_live_status)
        if node == search.FULL:  # So that one question wastes its time only once.
            self._memo, self._too_many = None, predicted / 10
            return None
        wins = tuple(memo.wins[node].tolist())
        if memo.nodes[node, 2]:
            return Evaluation(wins, False, (TO_WIN, LATER_ROUNDS))
        if self._choosers(state) > 2:
            return Evaluation(wins, False, (TO_WIN, MANY_CHOOSERS))
        if self.fractions:
            deck = sum(card.copies for card in self.referee_type.catalogue) * int(
                game["deck_count"]
            )
            return Evaluation(search.in_fractions(memo, node, deck), True, (TO_WIN,))
        return Evaluation(wins, True, (TO_WIN,))
