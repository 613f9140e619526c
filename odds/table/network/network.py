"""The evaluator: a small network that turns a state into each seat's chance to win.

Every seat goes through the same three layers, so it serves any number of players. After the first,
a seat also sees the mean and the greatest of that layer's outputs over the table.
"""

from math import exp
from typing import Any, TypeAlias

import numpy as np

from odds.kernels.compiled import Floats, fast_helper
from odds.kernels.dense import UNITS, layer, pool
from odds.table.cards import MOST_PLAYERS
from odds.table.referee.codes import Game

Network: TypeAlias = Any  # A `NETWORK` record.

INPUTS = 72
NETWORK = np.dtype(
    [
        ("first", np.float32, (INPUTS, UNITS)),
        ("second", np.float32, (UNITS, UNITS)),
        ("from_table", np.float32, (2 * UNITS, UNITS)),
        ("third", np.float32, (UNITS, UNITS)),
        ("biases", np.float32, (3, UNITS)),
        ("output", np.float32, UNITS),
    ],
    align=True,
)
# A network, with room for its work. `inputs` are by seat.
EVALUATOR = np.dtype(
    [
        ("network", NETWORK),
        ("inputs", np.float32, (MOST_PLAYERS, INPUTS)),
        ("hidden", np.float32, (MOST_PLAYERS, UNITS)),
        ("table", np.float32, 2 * UNITS),
        ("shared", np.float32, UNITS),
    ],
    align=True,
)


@fast_helper
def run_network(evaluator: Any, game: Game, wins: Floats) -> None:
    """From `evaluator.inputs`. Each layer does all seats in turn, so its weights stay at hand."""
    network, hidden, table = evaluator.network, evaluator.hidden, evaluator.table
    count = 0
    for seat in range(game.players):
        if game.present >> seat & 1:
            layer(hidden[count], network.biases[0], network.first, evaluator.inputs[seat], 0)
            count += 1
    pool(table, hidden[:count])
    layer(evaluator.shared, network.biases[1], network.from_table, table, -1e30)
    for place in range(count):
        layer(hidden[place], evaluator.shared, network.second, hidden[place], 0)
    place, highest, whole = 0, -1e30, 0.0
    for seat in range(game.players):
        wins[seat] = -1e30
        if game.present >> seat & 1:
            layer(hidden[place], network.biases[2], network.third, hidden[place], 0)
            total = np.float32(0)
            for unit in range(UNITS):
                total += hidden[place, unit] * network.output[unit]
            wins[seat], highest, place = total, max(highest, float(total)), place + 1
    for seat in range(game.players):
        wins[seat] = exp(wins[seat] - highest)
        whole += wins[seat]
    for seat in range(game.players):
        wins[seat] /= whole
