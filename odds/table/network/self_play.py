"""The kernels of training: games of self-play, and the steps that fit the network to them."""

import numpy as np

from odds.kernels.compiled import Floats, Ints, kernel, template
from odds.kernels.dense import UNITS
from odds.kernels.machine import random_below
from odds.kernels.records import Floats32, Records
from odds.table.network.network import INPUTS, Describe
from odds.table.referee import codes, dealing
from odds.table.referee.codes import Apply, Game
from odds.table.winning.lookahead import Work, copy_wins, evaluate, list_moves, look, step

_EXPLORING_MOVES = 60  # In a thousand choices, so that it also learns what bad moves lead to.
_LAMBDA = 0.93  # Of temporal-difference learning.


@template
def self_play_with(
    apply: Apply,
    describe: Describe,
    work: Work,
    game: Game,
    inputs: Floats32,
    notes: Floats,
) -> int:
    """Play on for as many moves as `inputs` has room for, and count them.

    `notes[0]` ends with the chances to learn: what looking one move ahead says, and a share of all
    that the network later had to change its mind, with the luck of each card taken out.
    """
    wanted, said, lambdas, root, moves = notes[0], notes[1], notes[2], work.frames[0], 0
    dealing.lay_out(work.dealer, game)
    while moves < len(inputs):
        evaluate(describe, work, game, said[moves])
        if game.awaits == codes.NOTHING:
            break
        for seat in range(game.players):
            for place in range(INPUTS):
                inputs[moves, seat, place] = work.network.inputs[seat, place]
        move = look(apply, describe, work, game, 0.0, False)
        copy_wins(wanted[moves], root.wins, game)
        lambdas[moves, 0] = _LAMBDA
        if game.awaits == codes.CARD:
            move = dealing.deal(work.dealer, game)
        elif random_below(work.dealer, 1000) < _EXPLORING_MOVES:
            move = root.moves[random_below(work.dealer, list_moves(game, root.moves))]
            lambdas[moves, 0] = 0
        else:  # The state that follows is judged again, so here it counts as the network sees it.
            lambdas[moves, 0] = 1
        step(apply, game, move)
        moves += 1
    for later in range(moves - 1, 0, -1):
        for seat in range(game.players):
            if lambdas[later - 1, 0] == 1:
                wanted[later - 1, seat] = wanted[later, seat]
            else:
                change = wanted[later, seat] - said[later, seat]
                wanted[later - 1, seat] += lambdas[later - 1, 0] * change
    return moves


@kernel(fastmath=True)
def find_gradients(
    networks: Records, gradients: Records, inputs: Floats32, wanted: Floats32, starts: Ints
) -> float:
    """The gradient of the cross-entropy, for tables whose seats are rows `starts[n]` and on.

    Gives the mean distance between the network's chances and the wanted ones.
    """
    network, gradient, tables = networks[0], gradients[0], len(starts) - 1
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

    gradient.output[:] = errors @ third
    by_third = np.outer(errors, network.output) * (third > 0)
    gradient.third[:] = second.T @ by_third
    by_second = (by_third @ network.third.T) * (second > 0)
    gradient.second[:] = first.T @ by_second
    from_table[:] = 0
    for row in range(len(owner)):
        for unit in range(UNITS):
            from_table[owner[row], unit] += by_second[row, unit]
    gradient.from_table[:] = table.T @ from_table
    by_table, by_first = from_table @ network.from_table.T, by_second @ network.second.T
    for row in range(len(owner)):
        pooled, back, share = table[owner[row]], by_table[owner[row]], shares[owner[row]]
        for unit in range(UNITS):
            is_greatest = first[row, unit] == pooled[UNITS + unit]
            total = by_first[row, unit] + back[unit] * share + back[UNITS + unit] * is_greatest
            by_first[row, unit] = total * (first[row, unit] > 0)
            back[UNITS + unit] *= not is_greatest  # Equal seats count once.
    gradient.first[:] = inputs.T @ by_first
    ones = np.ones(len(owner), np.float32)
    gradient.biases[0], gradient.biases[1], gradient.biases[2] = (
        ones @ by_first,
        ones @ by_second,
        ones @ by_third,
    )
    return float(np.abs(errors).mean())


@kernel(fastmath=True)
def adam_step(
    weights: Floats32, gradients: Floats32, means: Floats32, squares: Floats32, rate: float
) -> None:
    for place in range(len(weights)):
        means[place] += np.float32(0.1) * (gradients[place] - means[place])
        squares[place] += np.float32(0.005) * (
            gradients[place] ** 2 + np.float32(1e-12) - squares[place]
        )
        weights[place] -= np.float32(rate) * means[place] / np.sqrt(squares[place])
        means[place] += np.float32(1e-20)  # A subnormal number would be very slow.
