"""The backward pass (values and best choices) and the forward pass (where the round ends).

Both work on every lane of a node at once, in floating point (`modulus` 0) or modulo a prime.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.compiled import kernel
from odds.vengeance.solver import states
from odds.vengeance.solver.states import CHOICE, DRAW

Floats: TypeAlias = NDArray[np.float64]
Choices: TypeAlias = NDArray[np.uint8]  # [node][lane]: 1 to draw, or which edge a CHOICE takes.

# Choices this close, relative to their worth, are too close for floating point and count as tied.
TIE_TOLERANCE = 2.0**-44

_pass = kernel(depends_on=(states,), fastmath={"contract"}, no_cfunc_wrapper=True)
_step = kernel(
    depends_on=(states,),
    fastmath={"contract"},
    _nrt=False,
    forceinline=True,
    no_cpython_wrapper=True,
    no_cfunc_wrapper=True,
)


class Edges(NamedTuple):
    """A graph. The edges of node n are `first[n]` to `first[n + 1]`; `order` has parents first."""

    types: NDArray[np.uint8]
    first: NDArray[np.uint32]
    targets: NDArray[np.uint32]
    codes: NDArray[np.uint8]
    weights: NDArray[np.uint8]
    sizes: NDArray[np.uint8]  # Each node's total weight.
    order: NDArray[np.uint32]


class Lanes(NamedTuple):
    """Variants of one graph, which differ in the cards that are missing from the pile."""

    missing: Floats  # [code][lane]
    all_missing: Floats  # [lane]
    moves: NDArray[np.int64]  # [code][lane]: the lane that an edge leads to, or -1 if it is shut.
    keeps_lane: NDArray[np.bool_]  # [code]


class Arithmetic(NamedTuple):
    """`reciprocals[n]` is 1/n, as a float or as a residue."""

    modulus: float
    reciprocals: Floats


@_pass
def arrange(graph: Edges) -> None:
    """Fill in `order` and `sizes`. An edge from a node to itself only moves to a later lane."""
    parents = np.zeros(len(graph.types), np.int32)
    for node in range(len(parents)):
        size = 0
        for edge in range(graph.first[node], graph.first[node + 1]):
            parents[graph.targets[edge]] += graph.targets[edge] != node
            size += graph.weights[edge]
        graph.sizes[node] = size
    placed = 0
    for node in range(len(parents)):
        if not parents[node]:
            graph.order[placed], placed = node, placed + 1
    for place in range(len(parents)):
        if place == placed:
            raise ValueError("the states of a round cannot form a cycle")
        parent = graph.order[place]
        for edge in range(graph.first[parent], graph.first[parent + 1]):
            child = graph.targets[edge]
            parents[child] -= child != parent
            if child != parent and not parents[child]:
                graph.order[placed], placed = child, placed + 1


@_step
def _divided(number: float, size: float, arithmetic: Arithmetic) -> float:
    reciprocal, modulus = arithmetic.reciprocals[np.uint32(size)], arithmetic.modulus
    if not modulus:
        return float(number * reciprocal)
    # The float quotient is nearly right, and the integers' overflow cancels in the remainder.
    quotient = np.int64(np.rint(number * reciprocal / modulus))
    rest = float(np.int64(number) * np.int64(reciprocal) - quotient * np.int64(modulus))
    return float(rest - modulus * np.rint(rest / modulus))


@_step
def _beats(value: float, other: float, lowest: float) -> bool:
    return value > other + TIE_TOLERANCE * (abs(other) - lowest)


@_step
def _moving(graph: Edges, lanes: Lanes, first: int, last: int) -> tuple[int, int]:
    """The stretch of a DRAW's edges that has all those that change lane."""
    start, stop = last, first
    for edge in range(first + 1, last):
        if not lanes.keeps_lane[graph.codes[edge]]:
            start, stop = min(start, edge), edge + 1
    return start, stop


@_pass
def backward(
    graph: Edges,
    lanes: Lanes,
    arithmetic: Arithmetic,
    lowest: float,
    values: Floats,
    choices: Choices,
    gaps: NDArray[np.float64],
) -> None:
    """Value each node from those that end the round, of which `lowest` is the least possible.

    Floating point makes the choices, and a modular pass follows them. `gaps`, unless it is empty,
    gets each decision's hit less its stay.
    """
    width, missing, moves = values.shape[1], lanes.missing, lanes.moves
    totals = np.empty(width)
    for place in range(len(graph.order) - 1, -1, -1):
        node = graph.order[place]
        first, last = np.int64(graph.first[node]), np.int64(graph.first[node + 1])
        if graph.types[node] == CHOICE:
            for lane in range(width):
                best, chosen = -np.inf, 0
                for edge in range(first, last):
                    moved = moves[graph.codes[edge], lane]
                    if moved >= 0 and (not arithmetic.modulus or edge - first == choices[node, lane]):
                        value = values[graph.targets[edge], moved]
                        if best == -np.inf or _beats(value, best, lowest):
                            best, chosen = value, edge - first
                values[node, lane], choices[node, lane] = best, chosen
        if graph.types[node] != DRAW:
            continue
        for lane in range(width):
            totals[lane] = 0.0
        for edge in range(first + 1, last):
            code, child, weight = graph.codes[edge], graph.targets[edge], float(graph.weights[edge])
            if lanes.keeps_lane[code]:
                for lane in range(width):
                    totals[lane] += (weight - missing[code, lane]) * values[child, lane]
        moving_from, moving_to = _moving(graph, lanes, first, last)
        end, end_code = graph.targets[first], graph.codes[first]
        for lane in range(width - 1, -1, -1):
            total = totals[lane]
            for edge in range(moving_from, moving_to):
                code = graph.codes[edge]
                if not lanes.keeps_lane[code] and moves[code, lane] >= 0:
                    weight = graph.weights[edge] - missing[code, lane]
                    total += weight * values[graph.targets[edge], moves[code, lane]]
            stay, size = values[end, lane], graph.sizes[node] - lanes.all_missing[lane]
            hit = _divided(total, size, arithmetic) if size > 0 else stay
            if not arithmetic.modulus:
                choices[node, lane] = moves[end_code, lane] < 0 or _beats(hit, stay, lowest)
            if len(gaps) and (_beats(hit, stay, lowest) or _beats(stay, hit, lowest)):
                gaps[node, lane] = hit - stay
            values[node, lane] = hit if choices[node, lane] else stay


@_step
def _reduced(number: float, modulus: float, inverse: float) -> float:
    return float(number - modulus * np.rint(number * inverse))


@_pass
def forward(
    graph: Edges, lanes: Lanes, arithmetic: Arithmetic, choices: Choices, chances: Floats
) -> None:
    """Spread `chances` from where the round starts, so that each node gets the chance to reach it."""
    width, missing, moves = chances.shape[1], lanes.missing, lanes.moves
    modulus = arithmetic.modulus
    inverse = 1 / modulus if modulus else 0.0
    shares = np.empty(width)
    for node in graph.order:
        first, last = np.int64(graph.first[node]), np.int64(graph.first[node + 1])
        draws, moving_from, moving_to = False, first, first
        for lane in range(width if last > first else 0):
            chance, shares[lane] = chances[node, lane], 0.0
            if not chance:
                continue
            size = graph.sizes[node] - lanes.all_missing[lane]
            if graph.types[node] == CHOICE or size <= 0 or not choices[node, lane]:
                edge = first + (choices[node, lane] if graph.types[node] == CHOICE else 0)
                moved = moves[graph.codes[edge], lane] if graph.types[node] == CHOICE else lane
                child = graph.targets[edge]
                chances[child, moved] = _reduced(chances[child, moved] + chance, modulus, inverse)
                continue
            if not draws:
                moving_from, moving_to = _moving(graph, lanes, first, last)
            shares[lane], draws = _divided(chance, size, arithmetic), True
            for edge in range(moving_from, moving_to):
                code, child = graph.codes[edge], graph.targets[edge]
                moved = moves[code, lane]
                if not lanes.keeps_lane[code] and moved >= 0:
                    more = (graph.weights[edge] - missing[code, lane]) * shares[lane]
                    chances[child, moved] = _reduced(chances[child, moved] + more, modulus, inverse)
        for edge in range(first + 1, last if draws else first):
            code, child, weight = graph.codes[edge], graph.targets[edge], float(graph.weights[edge])
            for lane in range(width if lanes.keeps_lane[code] else 0):
                more = (weight - missing[code, lane]) * shares[lane]
                chances[child, lane] = _reduced(chances[child, lane] + more, modulus, inverse)
