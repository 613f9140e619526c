"""The backward pass (values and best choices) and the forward pass (where the round ends).

Both take a node's lanes a block of `WIDTH` at a time, in floating point (`modulus` 0) or modulo a
prime. Only lanes in the first block can gain a modifier: lane 0 has none, and the next have one.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from odds.kernels.compiled import Bytes, Floats, inlined, lean_kernel
from odds.kernels.simd import (
    WIDTH,
    Vector,
    choose,
    exceeds,
    fused_multiply_add,
    is_nonzero,
    item,
    load,
    magnitude,
    multiply_add,
    reduced,
    splat,
    store,
)
from odds.vengeance.solver.states import CHOICE, DRAW, DROP, GAIN, UNLUCKY

# Choices this close, relative to their worth, are too close for floating point and count as tied.
TIE_TOLERANCE = 2.0**-44


class Edges(NamedTuple):
    """A graph. The edges of node n are `first[n]` to `first[n + 1]`."""

    types: Bytes
    first: NDArray[np.uint32]
    targets: NDArray[np.uint32]
    codes: Bytes
    weights: Bytes
    sizes: Bytes  # Each node's total weight.


class Lanes(NamedTuple):
    """Variants of one graph, which differ in the cards that are missing from the pile."""

    missing: Floats  # [code][lane]
    shortfalls: Floats  # [lane]: the cards missing in all.
    moves: Floats  # [code][lane]: the lane that an edge leads to, or -1 if it is shut.
    growing: int  # How many lanes can gain a modifier.
    gains: Floats  # [lane][lane]: the copies of the modifier that leads from one to the other.


class Pass(NamedTuple):
    """What a pass works on. `numbers` are values going backward, and chances going forward."""

    modulus: float
    reciprocals: Floats  # [node's size][lane]: one over the lane's pile, or 0 if that is empty.
    floor: float  # Added to the size of a value, for ties in which gains and losses cancel.
    numbers: Floats  # [node][lane]
    hits: Bytes  # [node][block]: a bit for each lane that takes a card.
    chances: Floats  # [node][lane], or empty: going forward, the share of such a lane that does.
    blanks: float  # Cards of the pile that have no edge. `reciprocals` counts them.
    returns: Floats  # [node][lane], if there are any: the chance to draw one there.
    discards: Bytes  # [node][lane]: which of a CHOICE's edges is taken.
    advantages: Floats  # [node][lane], or empty: a hit's value less a stay's.
    scratch: Floats  # [lane]


@lean_kernel
def arrange(graph: Edges, parents: NDArray[np.int32], order: NDArray[np.uint32]) -> int:
    """Fill in `order`, parents first, counting in the zeroed `parents`. Return how many it has.

    An edge from a node to itself only moves to a later lane, so it does not count.
    """
    for node in range(len(parents)):
        for edge in range(graph.first[node], graph.first[node + 1]):
            parents[graph.targets[edge]] += graph.targets[edge] != node
    place = placed = 0
    for node in range(len(parents)):
        if not parents[node]:
            order[placed], placed = node, placed + 1
    while place < placed:
        parent, place = order[place], place + 1
        for edge in range(graph.first[parent], graph.first[parent + 1]):
            child = graph.targets[edge]
            parents[child] -= child != parent
            if child != parent and not parents[child]:
                order[placed], placed = child, placed + 1
    return placed


@lean_kernel
def mark_ancestors(graph: Edges, marks: NDArray[np.bool_]) -> None:
    """Also mark each node that leads to a marked one."""
    for node in range(len(marks) - 1, -1, -1):
        is_marked = marks[node]
        for edge in range(graph.first[node], graph.first[node + 1]):
            is_marked |= marks[graph.targets[edge]]
        marks[node] = is_marked


@lean_kernel
def renumber(
    old: Edges, order: NDArray[np.uint32], numbers: NDArray[np.uint32], new: Edges
) -> None:
    """Copy `old` with its nodes in `order`, and their `numbers` by it, and fill in the sizes."""
    count = new.first[0] = 0
    for place, node in enumerate(order):
        size = 0
        for edge in range(old.first[node], old.first[node + 1]):
            new.targets[count] = numbers[old.targets[edge]]
            new.codes[count], new.weights[count] = old.codes[edge], old.weights[edge]
            count, size = count + 1, size + old.weights[edge]
        new.types[place], new.sizes[place], new.first[place + 1] = old.types[node], size, count


@inlined
def _product(left: Vector, right: Vector, modulus: float) -> Vector:
    rounded = left * right
    if not modulus:
        return rounded
    lost = fused_multiply_add(left, right, splat(0.0) - rounded)
    return reduced(reduced(rounded, modulus) + lost, modulus)


@inlined
def _beats(value: Vector, other: Vector, floor: float) -> int:
    margin = splat(TIE_TOLERANCE) * (magnitude(other) + splat(floor))
    return int(exceeds(value, other + margin))


@inlined
def _copies(graph: Edges, lanes: Lanes, edge: int, width: int, lane: int) -> Vector:
    return splat(float(graph.weights[edge])) - load(lanes.missing, graph.codes[edge] * width + lane)


@inlined
def _value_discard(graph: Edges, lanes: Lanes, work: Pass, node: int, lane: int) -> None:
    first, best = np.int64(graph.first[node]), -np.inf
    for edge in range(first, graph.first[node + 1]):
        moved = int(lanes.moves[graph.codes[edge], lane])
        if moved >= 0 and (not work.modulus or edge - first == work.discards[node, lane]):
            value = work.numbers[graph.targets[edge], moved]
            if best == -np.inf or _beats(splat(value), splat(best), work.floor):
                best, work.discards[node, lane] = value, edge - first
    work.numbers[node, lane] = best


@inlined
def _sum_draws(graph: Edges, lanes: Lanes, work: Pass, node: int, lane: int) -> Vector:
    """Copies times value, but for modifiers that change a lane."""
    width, total = len(work.scratch), splat(0.0)
    busts = splat(float(graph.sizes[node])) - load(lanes.shortfalls, lane)
    for edge in range(np.uint32(graph.first[node] + 1), graph.first[node + 1]):
        code, child = graph.codes[edge], graph.targets[edge]
        copies = _copies(graph, lanes, edge, width, lane)
        busts = busts - copies
        if code == UNLUCKY:
            after = splat(work.numbers[child, 0])
        elif code < GAIN:
            after = load(work.numbers, child * width + lane)
        else:
            continue
        total = multiply_add(copies, after, total)
    return multiply_add(busts, splat(work.numbers[0, 0]), total)


@inlined
def _decide(graph: Edges, lanes: Lanes, work: Pass, node: int, lane: int) -> None:
    """Turn a block's sums in `scratch` into its values."""
    width, first, block = len(work.scratch), graph.first[node], np.uint32(lane // WIDTH)
    reciprocal = load(work.reciprocals, graph.sizes[node] * width + lane)
    stay = load(work.numbers, graph.targets[first] * width + lane)
    hit = _product(load(work.scratch, lane), reciprocal, work.modulus)
    hit = choose(exceeds(magnitude(reciprocal), splat(0.0)), hit, stay)
    if not work.modulus:
        must_hit = exceeds(splat(0.0), load(lanes.moves, graph.codes[first] * width + lane))
        work.hits[node, block] = must_hit | _beats(hit, stay, work.floor)
    if len(work.advantages):
        differ = _beats(hit, stay, work.floor) | _beats(stay, hit, work.floor)
        store(work.advantages, node * width + lane, choose(differ, hit - stay, splat(0.0)))
    store(work.numbers, node * width + lane, choose(np.int64(work.hits[node, block]), hit, stay))


@inlined
def _after_modifier(graph: Edges, lanes: Lanes, node: int) -> int:
    """The one node to which every modifier that changes the lane leads, or 0 if there is none."""
    for edge in range(graph.first[node], graph.first[node + (lanes.growing > 0)]):
        if graph.codes[edge] >= GAIN:
            return int(np.int64(graph.targets[edge]))
    return 0


@inlined
def _value_modifiers(lanes: Lanes, work: Pass, child: int, start: int, stop: int) -> None:
    """Add to the sums of lanes `start` to `stop` the modifiers that they can gain."""
    for lane in range(start, stop):
        total = 0.0
        for code in range(GAIN, DROP):
            moved = np.uint32(max(0.0, lanes.moves[code, lane]))
            total += lanes.gains[lane, moved] * work.numbers[child, moved]
        work.scratch[lane] += total


@lean_kernel
def backward(graph: Edges, lanes: Lanes, work: Pass) -> None:
    """Value each node from those that end the round.

    Floating point makes the choices, and a modular pass follows them.
    """
    width = len(work.scratch)
    for node in range(len(graph.types) - 1, -1, -1):
        if graph.types[node] == CHOICE:
            for lane in range(width):
                _value_discard(graph, lanes, work, node, lane)
        elif graph.types[node] == DRAW:
            for lane in range(0, width, WIDTH):
                store(work.scratch, lane, _sum_draws(graph, lanes, work, node, lane))
                _decide(graph, lanes, work, node, lane)
            child = _after_modifier(graph, lanes, node)
            if child:
                for start, stop in ((1, lanes.growing), (0, 1)):
                    _value_modifiers(lanes, work, child, start, stop)
                    _decide(graph, lanes, work, node, 0)


@inlined
def _add(work: Pass, node: int, lane: int, more: Vector) -> None:
    place = node * len(work.scratch) + lane
    store(work.numbers, place, reduced(load(work.numbers, place) + more, work.modulus))


@inlined
def _split(graph: Edges, work: Pass, node: int, lane: int) -> tuple[Vector, Vector]:
    """A block's chance to end the round here, and its chance to draw any one card."""
    width, nothing = len(work.scratch), splat(0.0)
    chance = load(work.numbers, node * width + lane)
    reciprocal = load(work.reciprocals, graph.sizes[node] * width + lane)
    draws = work.hits[node, np.uint32(lane // WIDTH)] & exceeds(magnitude(reciprocal), nothing)
    hitting = choose(draws, chance, nothing)
    if len(work.chances):
        hitting = _product(hitting, load(work.chances, node * width + lane), work.modulus)
    share = _product(hitting, reciprocal, work.modulus)
    if work.blanks:
        store(work.returns, node * width + lane, reduced(splat(work.blanks) * share, work.modulus))
    return chance - hitting, share


@inlined
def _spread_modifiers(lanes: Lanes, work: Pass, child: int, start: int, stop: int) -> None:
    """The transpose of `_value_modifiers`, for the shares in `scratch`."""
    width = len(work.scratch)
    for block in range(0, width, WIDTH):
        total = splat(0.0)
        for lane in range(start, stop):
            copies = load(lanes.gains, lane * width + block)
            total = multiply_add(copies, splat(item(work.scratch, lane)), total)
        _add(work, child, block, total)


@inlined
def _spread(graph: Edges, lanes: Lanes, work: Pass, node: int, lane: int) -> None:
    """The transpose of `_sum_draws` and `_decide`, for lanes that never mix."""
    width, first = len(work.scratch), graph.first[node]
    ends, share = _split(graph, work, node, lane)
    _add(work, graph.targets[first], lane, ends)
    if not is_nonzero(share):
        return
    busts = splat(float(graph.sizes[node])) - load(lanes.shortfalls, lane)
    for edge in range(np.uint32(first + 1), graph.first[node + 1]):
        copies = _copies(graph, lanes, edge, width, lane)
        busts = busts - copies
        _add(work, graph.targets[edge], lane, copies * share)
    _add(work, 0, lane, busts * share)


@inlined
def _spread_alike(graph: Edges, work: Pass, node: int) -> None:
    """The same for lanes of modifiers. Their piles have the same other cards, so all go at once."""
    width, first, shares, draws = len(work.scratch), graph.first[node], work.scratch, False
    for lane in range(0, width, WIDTH):
        ends, share = _split(graph, work, node, lane)
        _add(work, graph.targets[first], lane, ends)
        _add(work, 0, lane, splat(float(graph.weights[first])) * share)
        store(shares, lane, share)
        draws |= is_nonzero(share)
    if not draws:
        return
    for edge in range(np.uint32(first + 1), graph.first[node + 1]):
        code, child, copies = graph.codes[edge], graph.targets[edge], float(graph.weights[edge])
        if code == UNLUCKY:  # It clears the modifiers.
            total = work.numbers[child, 0]
            for lane in range(width):
                total += copies * item(shares, lane)
            work.numbers[child, 0] = total
        elif code < GAIN:
            for lane in range(0, width, WIDTH):
                place = child * width + lane
                more = splat(copies) * load(shares, lane)
                store(work.numbers, place, load(work.numbers, place) + more)


@lean_kernel
def forward(graph: Edges, lanes: Lanes, work: Pass) -> None:
    """Spread chances from the start, so that each state gets the chance that play reaches it.

    Lanes that can gain modifiers work in floating point only.
    """
    width = len(work.scratch)
    for node in range(np.uint32(len(graph.types))):
        if graph.types[node] == CHOICE:
            for lane in range(width):
                edge = graph.first[node] + work.discards[node, lane]
                child, moved = graph.targets[edge], int(lanes.moves[graph.codes[edge], lane])
                total = work.numbers[child, moved] + work.numbers[node, lane]
                work.numbers[child, moved] = total % work.modulus if work.modulus else total
        elif graph.types[node] == DRAW and lanes.growing:
            child = _after_modifier(graph, lanes, node)
            if child:
                for start, stop in ((0, 1), (1, lanes.growing)):
                    store(work.scratch, 0, _split(graph, work, node, 0)[1])
                    _spread_modifiers(lanes, work, child, start, stop)
            _spread_alike(graph, work, node)
        elif graph.types[node] == DRAW:
            for lane in range(0, width, WIDTH):
                if is_nonzero(load(work.numbers, node * width + lane)):
                    _spread(graph, lanes, work, node, lane)
