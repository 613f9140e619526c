"""A small network that turns a state into each seat's chance to win.

Its inputs are a row for each seat, and then a row for the table. Every seat goes through the same
four layers, so it serves any number of players. In the first, a seat also sees the table's row. In
the second, it also sees the mean and the greatest of the first's outputs over all seats.
"""

from collections.abc import Callable
from math import exp
from typing import Annotated, TypeAlias

import numpy as np

from odds.kernels.compiled import Floats, fast_helper, inlined
from odds.kernels.dense import UNITS, layer, pool
from odds.kernels.records import Floats32, Record
from odds.table.cards import MOST_PLAYERS
from odds.table.referee.codes import Game

INPUTS = UNITS  # In a row.
IS_PRESENT = 0  # A seat's first input. Without it, the seat's row is not read.
LAYERS = 4
FROM_TABLE, FROM_MEAN, FROM_MOST, MATRICES = range(LAYERS, LAYERS + 4)  # After each layer's own.
_NO_FLOOR = -1e30

# An edition's part: it writes the inputs for a game.
Describe: TypeAlias = Callable[[Game, Floats32], None]


class Weights(Record):
    matrices: Annotated[Floats32, np.float32, MATRICES, UNITS, UNITS]
    biases: Annotated[Floats32, np.float32, LAYERS, UNITS]
    output: Annotated[Floats32, np.float32, UNITS]


class Network(Record):
    """The weights, with room for their work. `hidden` is by layer and present seat."""

    weights: Weights
    inputs: Annotated[Floats32, np.float32, MOST_PLAYERS + 1, INPUTS]
    hidden: Annotated[Floats32, np.float32, LAYERS, MOST_PLAYERS, UNITS]
    pooled: Annotated[Floats32, np.float32, 2, UNITS]
    shared: Annotated[Floats32, np.float32, UNITS]


@inlined
def copy_inputs(target: Floats32, source: Floats32, players: int) -> None:
    for row in range(players + 1):
        for place in range(INPUTS):
            target[row, place] = source[row, place]


@fast_helper
def run_network(network: Network, players: int, wins: Floats) -> None:
    """From `network.inputs`. Each layer does all seats in turn, so its weights stay at hand."""
    matrices, biases = network.weights.matrices, network.weights.biases
    inputs, hidden, shared, count = network.inputs, network.hidden, network.shared, 0
    layer(shared, biases[0], matrices[FROM_TABLE], inputs[players], _NO_FLOOR)
    for seat in range(players):
        if inputs[seat, IS_PRESENT]:
            layer(hidden[0, count], shared, matrices[0], inputs[seat], 0)
            count += 1
    pool(network.pooled, hidden[0, :count])
    layer(shared, biases[1], matrices[FROM_MEAN], network.pooled[0], _NO_FLOOR)
    layer(shared, shared, matrices[FROM_MOST], network.pooled[1], _NO_FLOOR)
    for level in range(1, LAYERS):
        start = shared[:] if level == 1 else biases[level]
        for place in range(count):
            layer(hidden[level, place], start, matrices[level], hidden[level - 1, place], 0)
    place, highest, whole = 0, _NO_FLOOR, 0.0
    for seat in range(players):
        wins[seat] = _NO_FLOOR
        if inputs[seat, IS_PRESENT]:
            total = np.float32(0)
            for unit in range(UNITS):
                total += hidden[LAYERS - 1, place, unit] * network.weights.output[unit]
            wins[seat], highest, place = total, max(highest, float(total)), place + 1
    for seat in range(players):
        wins[seat] = exp(wins[seat] - highest)
        whole += wins[seat]
    for seat in range(players):
        wins[seat] /= whole
