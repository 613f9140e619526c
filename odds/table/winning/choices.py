"""Values each move of the seat that must choose, and picks the best."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import TypeAlias

import numpy as np

from odds.checkpoints import checkpoint
from odds.table.edition import Edition
from odds.table.referee import codes
from odds.table.referee.codes import HIT, STAY, GameState
from odds.table.winning.evaluation import LOOKAHEAD, Evaluation, method_of
from odds.table.winning.evaluator import Evaluator
from odds.table.winning.lookahead import options_of
from odds.table.winning.seat_order import SeatOrder

Options: TypeAlias = dict[int, Evaluation]  # By move.

_OPTIONS_IN_FULL = 6  # Any others get a shallow evaluation.
_SAME = 1e-12
_HOPELESS = 1e-3


def value_with_best_play(evaluator: Evaluator, state: GameState) -> Evaluation:
    if state["awaits"][0] not in codes.CHOICES:
        return evaluator.evaluate(state)
    return decide(evaluator.edition, state, value_options(evaluator, state))[1]


def value_options(evaluator: Evaluator, state: GameState, known: Options | None = None) -> Options:
    """A move's value is that of the state that it leads to."""
    later = {move: evaluator.edition.after(state, move) for move in options_of(state)}
    found, seat = dict(known or {}), state["seat"][0]
    if any(each["first_pick"][0] for each in later.values()):
        return _value_pairs(evaluator, state) | found
    if len(later) > _OPTIONS_IN_FULL:
        shallow = {move: evaluator.evaluate_shallow(each) for move, each in later.items()}
        ranked = sorted(shallow, key=lambda move: -shallow[move].wins[seat])
        found = {move: shallow[move] for move in ranked[_OPTIONS_IN_FULL:]} | found
    options = {move: found.get(move) or evaluator.evaluate(each) for move, each in later.items()}
    if HIT in options and LOOKAHEAD in options[HIT].assumptions and _total_to_beat(state):
        hit, stay = (options[move].wins[seat] for move in (HIT, STAY))
        if hit < stay < _HOPELESS:  # Too small for the network, but this stay is no better.
            options[HIT] = replace(options[STAY], is_exact=False, assumptions=(LOOKAHEAD,))
    return options


def _value_pairs(evaluator: Evaluator, state: GameState) -> Options:
    """Where a choice is two picks, a first card is worth the best pair that it starts.

    Pairs are ranked, and not first cards, since which card is first depends on seat numbers.
    """
    order = SeatOrder(evaluator.edition, state)
    rough, me = dict(_rough_pairs(evaluator, order.state)), order.state["seat"][0]
    found: Options = {}
    for rank, pair in enumerate(sorted(rough, key=lambda pair: -rough[pair].wins[me])):
        first, evaluation = min(map(order.original_pick, pair)), rough[pair]
        if rank < _OPTIONS_IN_FULL:
            evaluation = evaluator.evaluate(reduce(evaluator.edition.after, pair, order.state))
        elif first in found:
            continue
        if first not in found or evaluation.wins[me] > found[first].wins[me]:
            found[first] = evaluation
    return {first: order.by_seat(evaluation) for first, evaluation in found.items()}


def _rough_pairs(
    evaluator: Evaluator, state: GameState
) -> Iterator[tuple[tuple[int, int], Evaluation]]:
    edition, wins = evaluator.edition, np.empty(state["players"][0])
    for first in options_of(state):
        checkpoint()
        half = edition.after(state, first)
        for second in options_of(half):
            edition.kernels.evaluate(evaluator.work, edition.after(half, second), wins)
            yield (first, second), Evaluation(tuple(wins.tolist()), False, (LOOKAHEAD,))


def decide(edition: Edition, state: GameState, options: Options) -> tuple[int, Evaluation]:
    """The best move, and the state's value."""
    seat = state["seat"][0]
    best = max(options, key=lambda move: options[move].wins[seat])
    if HIT in options:
        best = HIT if _hits(edition, state, options[HIT], options[STAY]) else STAY
    if options[best].is_exact and options[best].is_won_by(seat):
        return best, options[best]
    method = method_of(options.values())
    return best, Evaluation(options[best].wins, method.kind == "exact", method.assumptions)


def _hits(edition: Edition, state: GameState, hit: Evaluation, stay: Evaluation) -> bool:
    game, seat = state[0], state["seat"][0]
    if_hits, if_stays = hit.wins[seat], stay.wins[seat]
    is_lost = LOOKAHEAD in hit.assumptions and if_hits < _HOPELESS and if_stays <= if_hits
    if is_lost and (to_beat := _total_to_beat(state)):
        most = game["seats"]["total"][seat] + edition.score_range(game)[1]
        return bool(most >= to_beat) or edition.hits_for_points(state)
    is_tie = abs(if_hits - if_stays) <= _SAME * max(if_hits, if_stays)
    return edition.hits_for_points(state) if is_tie else bool(if_hits > if_stays)


def _total_to_beat(state: GameState) -> int:
    """The total with which a rival ends the game, if the awaited seat is behind it; or else 0."""
    game = state[0]
    seats, me = game["seats"][: game["players"]], game["seats"][game["seat"]]
    finals = seats["total"] + np.where(seats["status"] == codes.ACTIVE, 0, seats["score"])
    best = int(finals[seats["status"] != codes.LEFT].max())
    return best if best >= game["target"] and best > me["total"] + me["score"] else 0
