"""The kernels of training: games of self-play, and the steps that fit the network to them."""

from typing import Any

import numpy as np

from odds.kernels.compiled import Ints, kernel, template
from odds.kernels.dense import UNITS
from odds.kernels.machine import random_below
from odds.table.network.network import INPUTS
from odds.table.referee import codes, dealing
from odds.table.referee.codes import Game, GameState
from odds.table.winning.lookahead import Work, copy_wins, evaluate, list_moves, look, step

_STRAY_MOVES = 60  # In a thousand choices, so that it also learns what bad moves lead to.
_TRUST_IN_LATER_MOVES = 0.93  # The λ of temporal-difference learning.


@template
def practise_with(
    apply: Any, describe: Any, work: Work, game: Game, dealer: Any, inputs: Any, notes: Any
) -> int:
    """Play on for as many moves as `inputs` has room for, and count them.

    `notes[0]` ends with the chances to learn: what looking one move ahead says, and a share of all
    that the network later had to change its mind, with the luck of each card taken out.
    """
    wanted, said, trust, root, moves = notes[0], notes[1], notes[2], work.frames[0], 0
    dealing.lay_out(dealer, game)
    while moves < len(inputs):
        evaluate(describe, work, game, said[moves])
        if game.awaits == codes.NOTHING:
            break
        for seat in range(game.players):
            for place in range(INPUTS):
                inputs[moves, seat, place] = work.evaluator.inputs[seat, place]
        move = look(apply, describe, work, game, 0.0, False)
        copy_wins(wanted[moves], root.wins, game)
        trust[moves, 0] = _TRUST_IN_LATER_MOVES
        if game.awaits == codes.CARD:
            move = dealing.deal(dealer, game)
        elif random_below(dealer, 1000) < _STRAY_MOVES:
            move = root.moves[random_below(dealer, list_moves(game, root.moves))]
            trust[moves, 0] = 0
        else:  # The state that follows is judged again, so here it counts as the network sees it.
            trust[moves, 0] = 1
        step(apply, game, move)
        moves += 1
    for later in range(moves - 1, 0, -1):
        for seat in range(game.players):
            if trust[later - 1, 0] == 1:
                wanted[later - 1, seat] = wanted[later, seat]
            else:
                change = wanted[later, seat] - said[later, seat]
                wanted[later - 1, seat] += trust[later - 1, 0] * change
    return moves


@kernel(fastmath=True)
def find_slopes(
    networks: GameState, slopes: GameState, inputs: Any, wanted: Any, starts: Ints
) -> float:
    """The gradient of the cross-entropy, for tables whose seats are rows `starts[n]` and on.

    Gives the mean distance between the network's chances and the wanted ones.
    """
    network, slope, tables = networks[0], slopes[0], len(starts) - 1
    zero, owner = np.float32(0), np.repeat(np.arange(tables), np.diff(starts))
    first = np.maximum(inputs @ network.first + network.biases[0], zero)
    table = np.zeros((tables, 2 * UNITS), np.float32)
    shares = (1 / np.diff(starts)).astype(np.float32)
    for row in range(len(owner)):
        pooled, share = table[owner[row]], shares[owner[row]]
        for unit in range(UNITS):
            pooled[unit] += first[row, unit] * share
            pooled[UNITS + unit] = max(pooled[UNITS + unit], first[row, unit])
    from_table, second = table @ network.from_table + network.biases[1], first @ network.second
    for row in range(len(owner)):
        for unit in range(UNITS):
            second[row, unit] = max(second[row, unit] + from_table[owner[row], unit], zero)
    third = np.maximum(second @ network.third + network.biases[2], zero)
    errors = third @ network.output
    for each in range(tables):
        seats = errors[starts[each] : starts[each + 1]]
        seats[:] = np.exp(seats - seats.max())
        seats /= seats.sum()
    errors -= wanted

    slope.output[:] = errors @ third
    by_third = np.outer(errors, network.output) * (third > 0)
    slope.third[:] = second.T @ by_third
    by_second = (by_third @ network.third.T) * (second > 0)
    slope.second[:] = first.T @ by_second
    from_table[:] = 0
    for row in range(len(owner)):
        for unit in range(UNITS):
            from_table[owner[row], unit] += by_second[row, unit]
    slope.from_table[:] = table.T @ from_table
    by_table, by_first = from_table @ network.from_table.T, by_second @ network.second.T
    for row in range(len(owner)):
        pooled, back, share = table[owner[row]], by_table[owner[row]], shares[owner[row]]
        for unit in range(UNITS):
            is_greatest = first[row, unit] == pooled[UNITS + unit]
            total = by_first[row, unit] + back[unit] * share + back[UNITS + unit] * is_greatest
            by_first[row, unit] = total * (first[row, unit] > 0)
            back[UNITS + unit] *= not is_greatest  # Equal seats count once.
    slope.first[:] = inputs.T @ by_first
    ones = np.ones(len(owner), np.float32)
    slope.biases[0], slope.biases[1], slope.biases[2] = (
        ones @ by_first,
        ones @ by_second,
        ones @ by_third,
    )
    return float(np.abs(errors).mean())


@kernel(fastmath=True)
def adam_step(weights: Any, slopes: Any, means: Any, squares: Any, rate: float) -> None:
    for place in range(len(weights)):
        means[place] += np.float32(0.1) * (slopes[place] - means[place])
        squares[place] += np.float32(0.005) * (
            slopes[place] ** 2 + np.float32(1e-12) - squares[place]
        )
        weights[place] -= np.float32(rate) * means[place] / np.sqrt(squares[place])
        means[place] += np.float32(1e-20)  # A subnormal number would be very slow.
