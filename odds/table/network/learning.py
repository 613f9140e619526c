"""Fits the network to examples: the gradient of its error, and the steps that follow it."""

from typing import NamedTuple

import numpy as np

from odds.kernels.compiled import Floats, Ints, fast_helper, kernel
from odds.kernels.dense import UNITS, aligned_record, layer_backward
from odds.kernels.records import Floats32, Records
from odds.table.cards import MOST_PLAYERS
from odds.table.network.network import (
    FROM_MEAN,
    FROM_MOST,
    FROM_TABLE,
    IS_PRESENT,
    LAYERS,
    MATRICES,
    Network,
    Weights,
    copy_inputs,
    run_network,
)

_STEPS_A_SAMPLE, _STEPS_A_TURN = 4, 60  # How often Soap notes a gradient, and turns its axes.
_FORGETTING = 0.03  # Of the gradients that it has noted.
_WEIGHT_DECAY = 0.02
# With luck taken out, a wanted chance can be below 0, and the weights would chase it without end.
_MOST_BELOW_0 = 10  # Times the network's own chance.


class Examples(NamedTuple):
    """Rows of `inputs`, each with its `wanted` chance. A table is a row for each of its `players`,
    from its place in `starts` on, and then its own row.
    """

    inputs: Floats32
    wanted: Floats32
    starts: Ints
    players: Ints


@kernel(fastmath=True)
def find_gradients(networks: Records, gradients: Records, examples: Examples, some: Ints) -> float:
    """The gradient of the cross-entropy, over `some` of the tables.

    Gives the mean distance between the network's chances and the wanted ones.
    """
    network, gradient, distance, seats = networks[0], gradients[0], 0.0, 0
    wins, wanted, errors = np.empty(MOST_PLAYERS), np.empty(MOST_PLAYERS), np.empty(MOST_PLAYERS)
    room = np.empty((MOST_PLAYERS + 3, UNITS), np.float32)
    gradient.matrices[:], gradient.biases[:], gradient.output[:] = 0, 0, 0
    for table in some:
        start, players, count = examples.starts[table], examples.players[table], 0
        copy_inputs(network.inputs, examples.inputs[start:], players)
        run_network(network, players, wins)
        whole = 0.0
        for seat in range(players):
            wanted[seat] = max(examples.wanted[start + seat], -_MOST_BELOW_0 * wins[seat])
            whole += wanted[seat]
        for seat in range(players):
            if network.inputs[seat, IS_PRESENT]:
                errors[count] = whole * wins[seat] - wanted[seat]
                distance, count = distance + abs(errors[count]), count + 1
        _add_gradient(network, gradient, players, errors[:count], room)
        seats += count
    return distance / seats


@fast_helper
def _add_gradient(
    network: Network, gradient: Weights, players: int, errors: Floats, room: Floats32
) -> None:
    """For the table that the network has just run. `errors` are of the seats that are present."""
    weights, hidden, count = network.weights, network.hidden, len(errors)
    by_mean, by_most, by_shared, slopes = room[0], room[1], room[2], room[3:]
    matrices, by_matrices = weights.matrices, gradient.matrices
    for place in range(count):
        error, last = np.float32(errors[place]), hidden[LAYERS - 1, place]
        for unit in range(UNITS):
            gradient.output[unit] += error * last[unit]
            slopes[place, unit] = error * weights.output[unit] * np.float32(last[unit] > 0)
    for level in range(LAYERS - 1, 0, -1):
        _add_up(by_shared, gradient.biases[level], slopes[:count])
        for place in range(count):
            below, slope = hidden[level - 1, place], slopes[place]
            layer_backward(slope, by_matrices[level], matrices[level], below, slope)
    mean, most, share = network.pooled[0], network.pooled[1], np.float32(1 / count)
    layer_backward(by_mean, by_matrices[FROM_MEAN], matrices[FROM_MEAN], mean, by_shared)
    layer_backward(by_most, by_matrices[FROM_MOST], matrices[FROM_MOST], most, by_shared)
    for place in range(count):
        for unit in range(UNITS):
            first = hidden[0, place, unit]
            if_greatest = by_most[unit] * np.float32(first == most[unit])
            slopes[place, unit] += (by_mean[unit] * share + if_greatest) * np.float32(first > 0)
            by_most[unit] -= if_greatest  # Equal seats count once.
    _add_up(by_shared, gradient.biases[0], slopes[:count])
    table, place = network.inputs[players], 0
    layer_backward(by_shared, by_matrices[FROM_TABLE], matrices[FROM_TABLE], table, by_shared)
    for seat in range(players):
        if network.inputs[seat, IS_PRESENT]:
            own, slope, place = network.inputs[seat], slopes[place], place + 1
            layer_backward(slope, by_matrices[0], matrices[0], own, slope)


@fast_helper
def _add_up(total: Floats32, by_biases: Floats32, slopes: Floats32) -> None:
    """Sum the slopes in `total`, and add that to `by_biases`."""
    for unit in range(UNITS):
        total[unit] = 0
    for place in range(len(slopes)):
        for unit in range(UNITS):
            total[unit] += slopes[place, unit]
    for unit in range(UNITS):
        by_biases[unit] += total[unit]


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


def flat(weights: Records) -> Floats32:
    """A view of them all."""
    return weights.view(np.float32)


class Soap:
    """Adam, along the principal axes of each matrix's gradients: the method known as SOAP.

    Many inputs say nearly the same, and plain Adam is slow to learn from their differences.
    """

    def __init__(self, network: Records) -> None:
        self._network, self._steps = network, 0
        self._gradients, self._change = aligned_record(Weights.dtype), Weights.zeros()
        self._means, self._squares = Weights.zeros(), Weights.zeros()
        # Each of these is for the rows, and then for the columns.
        self._spreads = np.zeros((2, MATRICES, UNITS, UNITS), np.float32)
        self._axes = self._spreads + np.eye(UNITS, dtype=np.float32)

    def step(self, examples: Examples, some: Ints, rate: float) -> float:
        """Gives the error before it."""
        error = find_gradients(self._network, self._gradients, examples, some)
        gradients, change = self._gradients["matrices"][0], flat(self._change)
        if self._steps % _STEPS_A_SAMPLE == 0:
            self._spreads *= 1 - _FORGETTING
            self._spreads += gradients @ gradients.mT, gradients.mT @ gradients
        if self._steps % _STEPS_A_TURN == 0:
            axes = np.linalg.eigh(self._spreads).eigenvectors
            turn, self._axes = self._axes.mT @ axes, axes
            _turn(self._means, turn)
            _turn(self._squares, turn**2)
        _turn(self._gradients, self._axes)
        change[:] = 0
        adam_step(change, flat(self._gradients), flat(self._means), flat(self._squares), rate)
        change.clip(-rate, rate, out=change)  # Or a rare input could throw all the weights off.
        _turn(self._change, self._axes.mT)
        weights = flat(self._network["weights"])
        weights *= 1 - rate * _WEIGHT_DECAY
        weights += change
        self._steps += 1
        return error


def _turn(weights: Records, axes: Floats32) -> None:
    weights["matrices"] = axes[0].mT @ weights["matrices"] @ axes[1]
