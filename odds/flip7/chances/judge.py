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

from odds.flip7.chances import search
from odds.flip7.chances.lookahead import WORK, list_options, needs_care
from odds.flip7.chances.network import NETWORK
from odds.flip7.chances.seat_order import SeatOrder
from odds.flip7.chances.verdict import (
    LATER_ROUNDS,
    LOOKAHEAD,
    MANY_CHOOSERS,
    TO_WIN,
    Verdict,
    method_of,
)
from odds.flip7.records.referee import Referee
from odds.flip7.rules import state
from odds.flip7.rules.rounds import close_round
from odds.flip7.rules.state import HIT, STAY, State
from odds.kernels.dense import aligned_record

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


def _bar_to_clear(held: State) -> int:
    """The total with which a rival ends the game, if the awaited seat is behind it; or else 0."""
    game = held[0]
    seats = game["seats"][: game["players"]]
    finals = seats["total"] + seats["score"] * (seats["status"] != state.ACTIVE)
    bar, me = int(finals[seats["status"] != state.LEFT].max()), seats[game["seat"]]
    return bar if bar >= game["target"] and bar > me["total"] + me["score"] else 0


def _present(held: State) -> list[int]:
    return [seat for seat in range(held["players"][0]) if held["present"][0] >> seat & 1]


def _legal_options(held: State) -> list[int]:
    moves = np.empty(state.MOVE_CODES, np.int16)
    legal: list[int] = moves[: list_options(held, moves)].tolist()
    return legal


def _banked(held: State) -> State:
    if held["awaits"][0] == state.BANKING:
        held = held.copy()
        close_round(held, True)
    return held


@cache
def _network(file: Path) -> State:
    network: State = np.load(file).view(NETWORK)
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
    def hits_for_points(self, held: State) -> bool:
        """The better move for this round's points."""

    def solve_last_hand(self, held: State) -> Verdict | None:
        """Where an edition's solver for one hand applies."""
        return None

    def after(self, held: State, move: int) -> State:
        later = held.copy()
        self.kernels.make_move(later, move)
        return later

    def in_order(self, held: State) -> SeatOrder:
        order = SeatOrder(held)
        if held["awaits"][0] == state.PICK and not held["first_pick"][0]:
            self.referee_type.rules.resume(order.held)  # A Swap starts with the lower seat's card.
        return order

    def value(self, held: State) -> Verdict:
        """With best play from here."""
        if held["awaits"][0] not in state.CHOICES:
            return self.judge(held)
        return self.decide(held, self.options(held))[1]

    def options(self, held: State, known: dict[int, Verdict] | None = None) -> dict[int, Verdict]:
        """The value of each of the awaited seat's moves: that of the state that it leads to."""
        later = {move: self.after(held, move) for move in _legal_options(held)}
        found, seat = dict(known or {}), held["seat"][0]
        if any(each["first_pick"][0] for each in later.values()):
            return self._swaps(held) | found
        if len(later) > OPTIONS_IN_FULL:
            quick = {move: self.glance(each) for move, each in later.items()}
            ranked = sorted(quick, key=lambda move: -quick[move].wins[seat])
            found = {move: quick[move] for move in ranked[OPTIONS_IN_FULL:]} | found
        options = {move: found.get(move) or self.judge(each) for move, each in later.items()}
        if HIT in options and LOOKAHEAD in options[HIT].assumptions and _bar_to_clear(held):
            hit, stay = (options[move].wins[seat] for move in (HIT, STAY))
            if hit < stay < _HOPELESS:  # Too small for the network, but this stay is no better.
                options[HIT] = replace(options[STAY], is_exact=False, assumptions=(LOOKAHEAD,))
        return options

    def _swaps(self, held: State) -> dict[int, Verdict]:
        """Each first card of a Swap is worth the best pair that it is written first in.

        Pairs are ranked, and not first cards, since which card is first depends on seat numbers.
        """
        order = self.in_order(held)
        start, me = order.held, order.held["seat"][0]
        rough = dict(self._rough_pairs(start))
        found: dict[int, Verdict] = {}
        for rank, pair in enumerate(sorted(rough, key=lambda pair: -rough[pair].wins[me])):
            first, verdict = min(map(order.original_pick, pair)), rough[pair]
            if rank < OPTIONS_IN_FULL:
                verdict = self.judge(reduce(self.after, pair, start))
            elif first in found:
                continue
            if first not in found or verdict.wins[me] > found[first].wins[me]:
                found[first] = verdict
        return {first: self._by_seat(order, verdict) for first, verdict in found.items()}

    def _rough_pairs(self, held: State) -> Iterator[tuple[tuple[int, int], Verdict]]:
        wins = np.empty(held["players"][0])
        for first in _legal_options(held):
            half = self.after(held, first)
            for second in _legal_options(half):
                self.kernels.evaluate(self.work, self.after(half, second), wins)
                yield (first, second), Verdict(tuple(wins.tolist()), False, (LOOKAHEAD,))

    def decide(self, held: State, options: dict[int, Verdict]) -> tuple[int, Verdict]:
        """The best move, and the state's value."""
        seat = held["seat"][0]
        best = max(options, key=lambda move: options[move].wins[seat])
        if HIT in options:
            best = HIT if self._hits(held, options[HIT], options[STAY]) else STAY
        if options[best].is_exact and options[best].is_won_by(seat):
            return best, options[best]
        method = method_of(options.values())
        return best, Verdict(options[best].wins, method.kind == "exact", method.assumptions)

    def _hits(self, held: State, hit: Verdict, stay: Verdict) -> bool:
        seat = held["seat"][0]
        if_hits, if_stays = hit.wins[seat], stay.wins[seat]
        is_lost = LOOKAHEAD in hit.assumptions and if_hits < _HOPELESS and if_stays <= if_hits
        if is_lost and (bar := _bar_to_clear(held)):
            most = held["seats"]["total"][0, seat] + self.referee_type.score_range(held[0])[1]
            return bool(most >= bar) or self.hits_for_points(held)
        is_tie = abs(if_hits - if_stays) <= _SAME * max(if_hits, if_stays)
        return self.hits_for_points(held) if is_tie else bool(if_hits > if_stays)

    def judge(self, held: State) -> Verdict:
        """Any state, in one piece: solved if it can be, or else by looking ahead."""
        return self._valued(held, self._solve_or_look)

    def glance(self, held: State) -> Verdict:
        """One card ahead at most."""
        return self._valued(held, lambda held: self._look(held, 0))

    def _valued(self, held: State, value: Callable[[State], Verdict]) -> Verdict:
        if proved := self._proved(held):
            return proved
        order = self.in_order(_banked(held))
        return self._by_seat(order, value(order.held))

    def _by_seat(self, order: SeatOrder, verdict: Verdict) -> Verdict:
        return replace(verdict, wins=order.by_seat(verdict.wins, absent=0 * verdict.wins[0]))

    def _proved(self, held: State) -> Verdict | None:
        """If a seat cannot be caught, or the awaited seat cannot once it stays."""
        winner, assumptions = self._sure_winner(held), list[str]()
        if winner is None and held["awaits"][0] == state.CHOICE:
            seat = int(held["seat"][0])
            winner = seat if self._sure_winner(self.after(held, STAY)) == seat else None
            assumptions.append(TO_WIN)
        if winner is None:
            return None
        number = Fraction if self.fractions else float
        wins = (number(seat == winner) for seat in range(held["players"][0]))
        return Verdict(tuple(wins), True, tuple(assumptions))

    def _sure_winner(self, held: State) -> int | None:
        game = _banked(held)[0]
        if game["awaits"] == state.NOTHING:
            return int(game["seat"])
        lowest, highest = self.referee_type.score_range(game)
        least, most = {}, {}
        seats = game["seats"][: game["players"]][["total", "score", "status"]].tolist()
        for seat, (total, score, status) in enumerate(seats):
            if status != state.LEFT:
                is_live = status <= self.last_live_status
                least[seat] = total + (lowest if is_live or game["brutal"] else score)
                most[seat] = total + (highest if is_live else score)
        leader = max(least, key=least.__getitem__)
        rivals = (total for seat, total in most.items() if seat != leader)
        return leader if least[leader] > max(game["target"] - 1, *rivals, -inf) else None

    def _solve_or_look(self, held: State) -> Verdict:
        solved = (self.solve_last_hand(held) or self._search(held)) if self.may_solve else None
        if solved and self.guesses:
            return replace(solved, assumptions=(*solved.assumptions, *self.guesses)).among(
                _present(held)
            )
        return solved or self._look_with_care(held, self.effort / int(held["players"][0]))

    def _look_with_care(self, held: State, effort: float) -> Verdict:
        verdict = self._look(held, effort)
        room = self.work["most_evaluations"][0] / max(self.work["evaluations"][0], 1)
        deepening = min(room**_EFFORT_BY_EVALUATIONS, _MOST_DEEPENING)
        if deepening < _LEAST_DEEPENING or not needs_care(held):
            return verdict
        return self._look(held, deepening * effort)

    def best_move(self, held: State, effort: float) -> int:
        self.work["most_evaluations"] = _EVALUATIONS_AN_EFFORT * max(effort, 4)
        return int(self.kernels.look_ahead(self.work, held, float(effort), False))

    def _look(self, held: State, effort: float) -> Verdict:
        self.work["most_evaluations"] = _EVALUATIONS_AN_EFFORT * max(effort, 4)
        self.kernels.look_ahead(self.work, held, float(effort), True)
        wins = self.work["frames"][0, 0]["wins"][: held["players"][0]].tolist()
        return Verdict(tuple(wins), False, (LOOKAHEAD,)).among(_present(held))

    def _choosers(self, held: State) -> int:
        statuses = held["seats"]["status"][0, : held["players"][0]]
        return int(np.count_nonzero(statuses <= self.last_live_status))

    def predicted_states(self, held: State) -> float:
        """0 if the state is not worth searching."""
        states, most = search.predicted_states(held[0], self.number_cards), _STATES_FOR_A_MODEL
        if needs_care(held) and self._choosers(held) <= 2:
            seats = held["seats"][0, _present(held)]
            is_ending = (seats["total"] + seats["score"]).max() >= held["target"][0]
            most = _WORTH_A_TRY * self._most_states if is_ending else 4 * most
        return min(states, self._most_states) * (states <= min(most, self._too_many))

    def _search(self, held: State) -> Verdict | None:
        game = held[0]
        if not (predicted := self.predicted_states(held)):
            return None
        if self._memo is None or self._memo.wins.shape[1] != game["players"]:
            self._memo = search.empty_memo(self._most_states, int(game["players"]))
        memo = self._memo
        self.work["most_evaluations"] = self._most_states // _STATES_AN_EVALUATION
        node = self.kernels.search(self.work, held, memo, self.last_live_status)
        if node == search.FULL:  # So that one question wastes its time only once.
            self._memo, self._too_many = None, predicted / 10
            return None
        wins = tuple(memo.wins[node].tolist())
        if memo.nodes[node, 2]:
            return Verdict(wins, False, (TO_WIN, LATER_ROUNDS))
        if self._choosers(held) > 2:
            return Verdict(wins, False, (TO_WIN, MANY_CHOOSERS))
        if self.fractions:
            deck = sum(card.copies for card in self.referee_type.catalogue) * int(
                game["deck_count"]
            )
            return Verdict(search.in_fractions(memo, node, deck), True, (TO_WIN,))
        return Verdict(wins, True, (TO_WIN,))
