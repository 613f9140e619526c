"""A small network that turns a state into each seat's chance to win.

Every seat goes through the same three layers, so it serves any number of players. After the first,
a seat also sees the mean and the greatest of that layer's outputs over the table.
"""

from collections.abc import Callable
from math import exp
from typing import Annotated, TypeAlias

import numpy as np

from odds.kernels.compiled import Floats, fast_helper
from odds.kernels.dense import UNITS, layer, pool
from odds.kernels.records import Floats32, Record
from odds.table.cards import MOST_PLAYERS
from odds.table.referee.codes import Game

INPUTS = 72

# An edition's part: it writes the inputs for a game, by seat.
Describe: TypeAlias = Callable[[Game, Floats32], None]


class Weights(Record):
    first: Annotated[Floats32, np.float32, INPUTS, UNITS]
    second: Annotated[Floats32, np.float32, UNITS, UNITS]
    from_table: Annotated[Floats32, np.float32, 2 * UNITS, UNITS]
    third: Annotated[Floats32, np.float32, UNITS, UNITS]
    biases: Annotated[Floats32, np.float32, 3, UNITS]
    output: Annotated[Floats32, np.float32, UNITS]


class Network(Record):
    """The weights, with room for their work."""

    weights: Weights
    inputs: Annotated[Floats32, np.float32, MOST_PLAYERS, INPUTS]
    hidden: Annotated[Floats32, np.float32, MOST_PLAYERS, UNITS]
    table: Annotated[Floats32, np.float32, 2 * UNITS]
    shared: Annotated[Floats32, np.float32, UNITS]


@fast_helper
def run_network(network: Network, game: Game, wins: Floats) -> None:
    """From `network.inputs`. Each layer does all seats in turn, so its weights stay at hand."""
    weights, hidden, table = network.weights, network.hidden, network.table
    count = 0
    for seat in range(game.players):
        if (game.present >> seat) & 1:
            layer(hidden[count], weights.biases[0], weights.first, network.inputs[seat], 0)
            count += 1
    pool(table, hidden[:count])
    layer(network.shared, weights.biases[1], weights.from_table, table, -1e30)
    for place in range(count):
        layer(hidden[place], network.shared, weights.second, hidden[place], 0)
    place, highest, whole = 0, -1e30, 0.0
    for seat in range(game.players):
        wins[seat] = -1e30
        if (game.present >> seat) & 1:
            layer(hidden[place], weights.biases[2], weights.third, hidden[place], 0)
            total = np.float32(0)
            for unit in range(UNITS):
                total += hidden[place, unit] * weights.output[unit]
            wins[seat], highest, place = total, max(highest, float(total)), place + 1
    for seat in range(game.players):
        wins[seat] = exp(wins[seat] - highest)
        whole += wins[seat]
    for seat in range(game.players):
        wins[seat] /= whole
