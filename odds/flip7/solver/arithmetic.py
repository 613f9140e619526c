"""What the backward and forward kernels share: their arguments and their weights.

Values are scaled by the number of orders in which the rest of the pile can lie, so a draw is a
sum of `copies * value` with no division. The same code then works in floating point (`modulus` 0)
and modulo a prime.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from odds.flip7.solver.hands import Lattice
from odds.kernels.compiled import Floats, Ints, inlined
from odds.kernels.simd import Vector, choose, item, load_by_size, splat

# A stage's weights, each a table by the number of real cards drawn.
SOURCE, LINK, BANK, DRAW, STAY = range(5)
WEIGHT_KINDS = 5


class Pass(NamedTuple):
    """What a pass works on. Where the backward pass reads worths, the forward one adds chances."""

    steps: NDArray[np.void]
    weights: Floats  # [stage][kind][real cards drawn]
    arrays: Floats  # Array 0 is scratch, for the cards that make a Flip 7.
    banked: Floats  # [Flip 7 or not][row][sum of the numbers added][lane]
    run_outs: Floats  # For each step, at the hand that has drawn the whole pile.
    hits: NDArray[np.uint8]  # [decision][row][set]: a bit for each lane.
    chances: Floats  # [table][row][set][lane], or empty: the share of a bit's visits that hit.
    table_of: Ints  # For each decision, if there are `chances`.
    per_decision: Floats  # [a step's `kept`][row][set][lane], or empty: advantages, or visits.
    gains: Floats  # [row][has a Second Chance][layer][sum][gain or visits][lane], or empty.
    busts: Floats  # [row][lane]
    bust: float  # Its worth.
    modulus: float
    lanes_mix: bool  # Else each lane is the same hand under a policy of its own.
    most_layers: int


@inlined
def real_lanes(lattice: Lattice, vector: Vector) -> Vector:
    """0 in the lanes of a modifier that the pile does not have."""
    return choose((2 << lattice.last_lane) - 1, vector, splat(0.0))


@inlined
def weight(work: Pass, stage: int, kind: int, drawn: int) -> Vector:
    """One of a stage's weights, for a row and layer that have drawn this many real cards."""
    table = stage * WEIGHT_KINDS + kind
    place = table * work.weights.shape[2] + drawn
    return load_by_size(work.weights, place) if work.lanes_mix else splat(item(work.weights, place))
