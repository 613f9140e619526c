"""The backward pass (values and policy) and the forward pass (where the round ends).

Values are scaled by the number of orders in which the rest of the pile can lie, so a draw is a
sum of `copies * value` with no division, and a bust, worth 0, is no term at all. The same code
then works in floating point (`modulus` 0) and modulo a prime. The forward pass is the backward
pass transposed: each term that one reads, the other adds to.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from odds.compiled import kernel
from odds.flip7.solver import hands, lanes, plan
from odds.flip7.solver.hands import Floats, Lattice
from odds.flip7.solver.lanes import (
    LANE_CARDS,
    WIDTH,
    Lanes,
    choose,
    exceeds,
    fused_multiply_add,
    item,
    larger,
    load,
    load_by_size,
    magnitude,
    multiply_add,
    nearest_integer,
    splat,
    store,
    sum_of_children,
    sum_of_parents,
)

# A stage's weights, each a table by the number of real cards drawn.
SOURCE, LINK, BANK, DRAW, STAY = range(5)
WEIGHT_KINDS = 5

# Hit and stay this close are too close for floating point: 50 draws of 40 roundings each.
TIE_TOLERANCE = 2.0**-41

_ALL_LANES = (1 << WIDTH) - 1
_compiled = kernel(depends_on=(hands, lanes, plan), _nrt=False, no_cfunc_wrapper=True)


def _inlined(function: Any) -> Any:
    return njit(_nrt=False, forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True)(
        function
    )


class Pass(NamedTuple):
    """What a pass works on. Where the backward pass reads worths, the forward one adds chances."""

    steps: NDArray[np.void]
    weights: Floats  # [stage][kind][real cards drawn]
    slabs: Floats
    banked: Floats  # [Flip 7 or not][row][sum of the numbers added][lane]
    flip7: Floats  # Scratch: [row][set][lane]
    run_outs: Floats  # For each step, at the hand that has drawn the whole pile.
    busts: Floats  # [lane], from the forward pass.
    hits: NDArray[np.uint8]  # [decision][row][set]: a bit for each lane.
    per_decision: Floats  # [decision][row][set][lane], or empty: advantages, or visits.
    modulus: float


class Ties(NamedTuple):
    """Decisions too close to call. Floats mark them; a modular pass lists those not exactly tied."""

    marks: NDArray[np.uint8]  # Shaped like `hits`, or empty.
    lowest_worth: float
    places: NDArray[np.int64]
    margins: Floats  # [place][lane]


@_inlined
def _reduce(vector: Lanes, modulus: float) -> Lanes:
    if modulus == 0.0:
        return vector
    quotient = nearest_integer(vector * splat(1.0 / modulus))
    return fused_multiply_add(quotient, splat(-modulus), vector)


@_inlined
def _add_product(total: Lanes, left: Lanes, right: Lanes, modulus: float) -> Lanes:
    if modulus == 0.0:
        return multiply_add(left, right, total)
    rounded = left * right
    lost = fused_multiply_add(left, right, splat(0.0) - rounded)
    return total + (_reduce(rounded, modulus) + lost)


@_inlined
def _add_to(array: Floats, index: int, copies: float, vector: Lanes) -> None:
    store(array, index, multiply_add(splat(copies), vector, load(array, index)))


@_inlined
def _collect(array: Floats, index: int, left: Lanes, right: Lanes, modulus: float) -> None:
    store(array, index, _reduce(_add_product(load(array, index), left, right, modulus), modulus))


@_inlined
def _weight(weights: Floats, stage: int, kind: int, drawn: int) -> Lanes:
    return load_by_size(weights, (stage * WEIGHT_KINDS + kind) * weights.shape[2] + drawn)


@_inlined
def _fold_flip7(lattice: Lattice, work: Pass, is_forward: bool) -> None:
    """Sum over the cards that make a Flip 7 once, since that is the same in every stage."""
    rows, sets, last = len(lattice.row_sizes), len(lattice.sums), len(lattice.layer_starts) - 2
    for row in range(rows):
        edge = lattice.edge_starts[last]
        for numbers in range(lattice.layer_starts[last], sets):
            here = (row * sets + numbers) * WIDTH
            banked = (rows + row) * work.banked.shape[2] + item(lattice.sums, numbers)
            total = load(work.flip7, here) if is_forward else splat(0.0)
            for _ in range(lattice.new_numbers - last):
                copies = splat(item(lattice.edge_copies, edge))
                there = (banked + item(lattice.edge_numbers, edge)) * WIDTH
                if is_forward:
                    _collect(work.banked, there, copies, total, work.modulus)
                else:
                    total = multiply_add(copies, load(work.banked, there), total)
                edge += 1
            store(work.flip7, here, _reduce(total, work.modulus))


@_inlined
def _backward_layer(
    lattice: Lattice,
    work: Pass,
    ties: Ties,
    index: int,
    row: int,
    layer: int,
    chooses: bool,
    modulus: float,
    listed: int,
) -> int:
    step, slabs, zero = work.steps[index], work.slabs, splat(0.0)
    rows, sets = len(lattice.row_sizes), len(lattice.sums)
    size, row_start = rows * sets * WIDTH, row * sets * WIDTH
    target, source, link = step.target * size, step.source * size, step.link * size
    after_chance, after_save = step.after_chance * size, step.after_save * size
    chances_left, burned, decision = splat(float(step.chances_left)), step.burned, step.decision
    drawn = step.drawn + lattice.row_sizes[row] + layer
    source_weight = _weight(work.weights, step.stage, SOURCE, drawn)
    link_weight = _weight(work.weights, step.stage, LINK, drawn)
    bank_weight = _weight(work.weights, step.stage, BANK, drawn)
    draw_weight = _weight(work.weights, step.stage, DRAW, drawn)
    stay_weight = _weight(work.weights, step.stage, STAY, drawn)
    is_scaled = exceeds(magnitude(source_weight - splat(1.0)), zero) != 0
    banks = exceeds(magnitude(bank_weight), zero) != 0
    is_last = layer == len(lattice.layer_starts) - 2
    flips, runs_out = is_last and lattice.can_flip7, is_last and row == rows - 1
    runs_out = runs_out and not lattice.can_flip7
    edges = 0 if is_last else lattice.new_numbers - layer
    first_row_edge, last_row_edge = lattice.row_edge_starts[row], lattice.row_edge_starts[row + 1]
    must_hit = 1 if lattice.is_empty_handed and drawn == 0 else 0

    first = lattice.layer_starts[layer]
    for numbers in range(first, lattice.layer_starts[layer + 1]):
        here = row_start + numbers * WIDTH
        duplicates = item(lattice.duplicates, numbers) - burned
        if duplicates < 0:  # More were cancelled than exist: this cannot be reached.
            store(slabs, target + here, zero)
            continue
        hit = zero
        if source >= 0:
            first_edge = item(lattice.edge_starts, layer) + (numbers - first) * edges
            for edge in range(first_edge, first_edge + edges):
                child = load(slabs, source + row_start + item(lattice.edge_sets, edge) * WIDTH)
                hit = multiply_add(splat(item(lattice.edge_copies, edge)), child, hit)
            for edge in range(first_row_edge, last_row_edge):
                child_row = item(lattice.row_edge_rows, edge) * sets
                child = load(slabs, source + (child_row + numbers) * WIDTH)
                hit = multiply_add(splat(item(lattice.row_edge_copies, edge)), child, hit)
            if after_chance >= 0:
                hit = multiply_add(chances_left, load(slabs, after_chance + here), hit)
            if after_save >= 0:
                hit = multiply_add(splat(duplicates), load(slabs, after_save + here), hit)
            if source != target:
                hit = hit + sum_of_children(load(slabs, source + here))
            if is_scaled:
                hit = _add_product(zero, source_weight, _reduce(hit, modulus), modulus)
        banked = (row * work.banked.shape[2] + item(lattice.sums, numbers)) * WIDTH
        if link >= 0:
            hit = _add_product(hit, link_weight, load(slabs, link + here), modulus)
        if banks:
            hit = _add_product(hit, bank_weight, load(work.banked, banked), modulus)
        if flips:
            hit = _add_product(hit, draw_weight, load(work.flip7, here), modulus)
        if runs_out:
            hit = hit + choose(1 << lattice.last_lane, splat(work.run_outs[index]), zero)
        hit = _reduce(hit, modulus)
        if decision < 0:
            store(slabs, target + here, hit)
            continue

        # Lanes depend on the lanes with more cards, so each round settles one more size.
        place = (decision * rows + row) * sets + numbers
        stay = _add_product(zero, stay_weight, load(work.banked, banked), modulus)
        partial = hit
        if chooses:
            floor = choose(must_hit, splat(-np.inf), stay) if must_hit else stay
            for _ in range(LANE_CARDS):
                hit = partial + sum_of_children(larger(hit, floor))
            value = larger(hit, floor)
            slack = (magnitude(stay) - stay_weight * splat(ties.lowest_worth)) * splat(
                TIE_TOLERANCE
            )
            hits = exceeds(hit, floor + slack)
            work.hits[place] = hits
            ties.marks[place] = _ALL_LANES & ~(hits | exceeds(floor - slack, hit))
        else:
            hits = item(work.hits, place) | must_hit
            for _ in range(LANE_CARDS):
                hit = partial + sum_of_children(choose(hits, hit, stay))
            value = _reduce(choose(hits, hit, stay), modulus)
            if len(ties.marks) and item(ties.marks, place):
                margin = choose(item(ties.marks, place) + 0, _reduce(hit - stay, modulus), zero)
                if exceeds(magnitude(margin), zero):
                    if listed < len(ties.places):
                        ties.places[listed] = place
                        store(ties.margins, listed * WIDTH, margin)
                    listed += 1
        store(slabs, target + here, value)
        if source != target:
            store(slabs, source + here, _reduce(value + load(slabs, source + here), modulus))
        if len(work.per_decision):
            store(work.per_decision, place * WIDTH, (hit - stay) / stay_weight)
    return listed


@_compiled
def backward(lattice: Lattice, work: Pass, ties: Ties, chooses: bool) -> int:
    """Fill the slabs, by best play if `chooses` and else by `work.hits`. Count the false ties."""
    listed = 0
    if lattice.can_flip7:
        _fold_flip7(lattice, work, False)
    for index in range(len(work.steps)):
        step = work.steps[index]
        for row in range(len(lattice.row_sizes) - 1, -1, -1):
            deepest = step.depth - step.drawn - lattice.row_sizes[row]
            for layer in range(min(deepest, len(lattice.layer_starts) - 2), -1, -1):
                listed = _backward_layer(
                    lattice, work, ties, index, row, layer, chooses, work.modulus, listed
                )
    return listed


@_inlined
def _forward_layer(lattice: Lattice, work: Pass, index: int, row: int, layer: int) -> None:
    step, slabs, modulus, zero = work.steps[index], work.slabs, work.modulus, splat(0.0)
    rows, sets = len(lattice.row_sizes), len(lattice.sums)
    size, row_start = rows * sets * WIDTH, row * sets * WIDTH
    target, source, link = step.target * size, step.source * size, step.link * size
    after_chance, after_save = step.after_chance * size, step.after_save * size
    chances_left, burned, decision = float(step.chances_left), step.burned, step.decision
    drawn = step.drawn + lattice.row_sizes[row] + layer
    source_weight = _weight(work.weights, step.stage, SOURCE, drawn)
    link_weight = _weight(work.weights, step.stage, LINK, drawn)
    bank_weight = _weight(work.weights, step.stage, BANK, drawn)
    draw_weight = _weight(work.weights, step.stage, DRAW, drawn)
    stay_weight = _weight(work.weights, step.stage, STAY, drawn)
    is_scaled = exceeds(magnitude(source_weight - splat(1.0)), zero) != 0
    banks = exceeds(magnitude(bank_weight), zero) != 0
    is_last = layer == len(lattice.layer_starts) - 2
    flips, runs_out = is_last and lattice.can_flip7, is_last and row == rows - 1
    runs_out = runs_out and not lattice.can_flip7
    edges = 0 if is_last else lattice.new_numbers - layer
    first_row_edge, last_row_edge = lattice.row_edge_starts[row], lattice.row_edge_starts[row + 1]
    must_hit = 1 if lattice.is_empty_handed and drawn == 0 else 0
    real_lanes = (2 << lattice.last_lane) - 1
    busts = zero

    first = lattice.layer_starts[layer]
    for numbers in range(first, lattice.layer_starts[layer + 1]):
        here = row_start + numbers * WIDTH
        flow = load(slabs, target + here)
        shares = decision >= 0 and source != target
        if shares:
            flow = _reduce(flow, modulus) + load(slabs, source + here)
        if not exceeds(magnitude(flow), zero):
            continue
        store(slabs, target + here, zero)  # Leave the slab clean for its next use.
        flow = _reduce(flow, modulus)
        banked = (row * work.banked.shape[2] + item(lattice.sums, numbers)) * WIDTH
        if decision >= 0:
            place = (decision * rows + row) * sets + numbers
            hits = item(work.hits, place) | must_hit
            visits = flow
            for _ in range(LANE_CARDS):
                visits = flow + sum_of_parents(choose(hits, visits, zero))
            visits = _reduce(visits, modulus)
            flow = choose(hits, visits, zero)
            _collect(work.banked, banked, stay_weight, visits - flow, modulus)
            if len(work.per_decision):
                chances = choose(real_lanes, visits * stay_weight, zero)
                store(work.per_decision, place * WIDTH, chances)
            if not hits:
                continue
        duplicates = item(lattice.duplicates, numbers) - burned
        busts = _reduce(multiply_add(splat(duplicates), flow, busts), modulus)
        if link >= 0:
            _collect(slabs, link + here, link_weight, flow, modulus)
        if banks:
            _collect(work.banked, banked, bank_weight, flow, modulus)
        if flips:
            _collect(work.flip7, here, draw_weight, flow, modulus)
        if runs_out:
            store(work.flip7, 0, flow)
            work.run_outs[index] = item(work.flip7, lattice.last_lane)
        if source < 0:
            continue
        if is_scaled:
            flow = _reduce(_add_product(zero, source_weight, flow, modulus), modulus)
        first_edge = item(lattice.edge_starts, layer) + (numbers - first) * edges
        for edge in range(first_edge, first_edge + edges):
            child = source + row_start + item(lattice.edge_sets, edge) * WIDTH
            _add_to(slabs, child, item(lattice.edge_copies, edge), flow)
        for edge in range(first_row_edge, last_row_edge):
            child = source + (item(lattice.row_edge_rows, edge) * sets + numbers) * WIDTH
            _add_to(slabs, child, item(lattice.row_edge_copies, edge), flow)
        if after_chance >= 0:
            _add_to(slabs, after_chance + here, chances_left, flow)
        if after_save >= 0:
            _add_to(slabs, after_save + here, duplicates, flow)
        if source != target:
            _add_to(slabs, source + here, 1.0, sum_of_parents(flow))
    if not step.held:
        _collect(work.busts, 0, draw_weight, choose(real_lanes, busts, zero), modulus)


@_compiled
def forward(lattice: Lattice, work: Pass) -> None:
    """Spread the chances in the output slabs, by `work.hits`, into `banked` and `run_outs`."""
    for index in range(len(work.steps) - 1, -1, -1):
        step = work.steps[index]
        for row in range(len(lattice.row_sizes)):
            deepest = step.depth - step.drawn - lattice.row_sizes[row]
            for layer in range(min(deepest, len(lattice.layer_starts) - 2) + 1):
                _forward_layer(lattice, work, index, row, layer)
    if lattice.can_flip7:
        _fold_flip7(lattice, work, True)
