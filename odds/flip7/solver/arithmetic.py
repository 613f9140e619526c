"""What the backward and forward kernels share: their arguments, and sums that may be modular.

Values are scaled by the number of orders in which the rest of the pile can lie, so a draw is a
sum of `copies * value` with no division, and a bust, worth 0, is no term at all. The same code
then works in floating point (`modulus` 0) and modulo a prime.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from odds.flip7.solver.hands import Floats
from odds.flip7.solver.lanes import (
    Lanes,
    exceeds,
    fused_multiply_add,
    load_by_size,
    magnitude,
    multiply_add,
    nearest_integer,
    splat,
)

F = TypeVar("F", bound=Callable[..., Any])

# A stage's weights, each a table by the number of real cards drawn.
SOURCE, LINK, BANK, DRAW, STAY = range(5)
WEIGHT_KINDS = 5


class Pass(NamedTuple):
    """What a pass works on. Where the backward pass reads worths, the forward one adds chances."""

    steps: NDArray[np.void]
    weights: Floats  # [stage][kind][real cards drawn]
    slabs: Floats  # Slab 0 is scratch, for the cards that make a Flip 7.
    banked: Floats  # [Flip 7 or not][row][sum of the numbers added][lane]
    run_outs: Floats  # For each step, at the hand that has drawn the whole pile.
    hits: NDArray[np.uint8]  # [decision][row][set]: a bit for each lane.
    per_decision: Floats  # [decision][row][set][lane], or empty: advantages, or visits.
    modulus: float


def inlined(function: F) -> F:
    """Compile a part of a kernel."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(F, njit(_nrt=False, forceinline=True, **options)(function))


@inlined
def reduced(vector: Lanes, modulus: float) -> Lanes:
    """The residues nearest to zero."""
    if modulus == 0.0:
        return vector
    quotient = nearest_integer(vector * splat(1.0 / modulus))
    return fused_multiply_add(quotient, splat(-modulus), vector)


@inlined
def add_product(total: Lanes, left: Lanes, right: Lanes, modulus: float) -> Lanes:
    """`total + left * right`. A product of residues has 90 bits: two doubles hold it exactly."""
    if modulus == 0.0:
        return multiply_add(left, right, total)
    rounded = left * right
    lost = fused_multiply_add(left, right, splat(0.0) - rounded)
    return total + (reduced(rounded, modulus) + lost)


@inlined
def is_nonzero(vector: Lanes) -> bool:
    return bool(exceeds(magnitude(vector), splat(0.0)))


@inlined
def weight(work: Pass, stage: int, kind: int, drawn: int) -> Lanes:
    """One of a stage's weights, for a row and layer that have drawn this many real cards."""
    table = stage * WEIGHT_KINDS + kind
    return load_by_size(work.weights, table * work.weights.shape[2] + drawn)
