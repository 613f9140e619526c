"""The backward kernel: every hand's value, from the fullest hands to the first, and the policy."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from odds.flip7.solver.arithmetic import BANK, DRAW, LINK, SOURCE, STAY, Pass, real_lanes, weight
from odds.flip7.solver.hands import Lattice
from odds.kernels.compiled import Floats, inlined, lean_kernel
from odds.kernels.row_schedule import DONE, RowSchedule, claim, count_up, finish
from odds.kernels.simd import (
    LANE_CARDS,
    WIDTH,
    Vector,
    add_product,
    choose,
    exceeds,
    is_nonzero,
    item,
    larger,
    load,
    magnitude,
    multiply_add,
    reduced,
    splat,
    store,
    sum_of_children,
)

# Hit and stay this close are too close for floating point: 50 draws of 40 roundings each.
TIE_TOLERANCE = 2.0**-41

_ALL_LANES = (1 << WIDTH) - 1


class Ties(NamedTuple):
    """Close calls. A floating-point pass marks them; a modular one lists those that are no tie."""

    marks: NDArray[np.uint8]  # Shaped like `Pass.hits`, or empty.
    lowest_worth: float
    floor: float  # See `ScaledUtility.floor`.
    places: NDArray[np.int64]
    margins: Floats  # [place][lane]
    listed: NDArray[np.int64]  # One number: how many are no tie, even past the room in `places`.


@lean_kernel
def backward(
    lattice: Lattice, work: Pass, ties: Ties, chooses: bool, schedule: RowSchedule, most_turns: int
) -> bool:
    """Fill the arrays, by best play if `chooses` and else by `work.hits`. See `take_all`."""
    turn = -1
    for _ in range(most_turns):
        turn, index = claim(schedule, turn)
        if turn < 0:
            break
        row, step = len(lattice.row_sizes) - 1 - turn, work.steps[index]
        if index == 0 and lattice.can_flip7:
            _sum_flip7_cards(lattice, work, row)
        banks = is_nonzero(weight(work, step.stage, BANK, 0))
        is_plain = step.source == step.target and step.link < 0 and not banks
        deepest = step.depth - step.drawn - lattice.row_sizes[row]
        for layer in range(min(deepest, len(lattice.layer_starts) - 2), -1, -1):
            drawn = step.drawn + lattice.row_sizes[row] + layer
            # Each constant argument gives a copy without the code that it rules out.
            if work.modulus != 0.0:
                _draw(lattice, work, ties, index, row, layer, work.modulus, False, True)
            elif not chooses:
                _draw(lattice, work, ties, index, row, layer, 0.0, False, True)
            elif is_plain:
                _draw(lattice, work, ties, index, row, layer, 0.0, True, False)
            else:
                _draw(lattice, work, ties, index, row, layer, 0.0, False, False)
            if step.decision < 0:
                continue
            if chooses:
                _choose(lattice, work, ties, index, row, layer, drawn)
            else:
                _follow(lattice, work, ties, index, row, layer, drawn)
            if step.source != step.target:
                _share(lattice, work, index, row, layer)
        finish(schedule, turn)
    return turn != DONE


@inlined
def _sum_flip7_cards(lattice: Lattice, work: Pass, row: int) -> None:
    """The worth of drawing a seventh number is the same in every stage, so sum it once."""
    rows, last = len(lattice.row_sizes), len(lattice.layer_starts) - 2
    edge = lattice.edge_starts[last]
    for numbers in range(lattice.layer_starts[last], len(lattice.sums)):
        banked = (rows + row) * work.banked.shape[2] + item(lattice.sums, numbers)
        total = splat(0.0)
        for _ in range(lattice.new_numbers - last):
            worth = load(work.banked, (banked + item(lattice.edge_numbers, edge)) * WIDTH)
            total = multiply_add(splat(item(lattice.edge_copies, edge)), worth, total)
            edge += 1
        store(work.arrays, row * lattice.pitch + numbers * WIDTH, reduced(total, work.modulus))


@inlined
def _draw(
    lattice: Lattice,
    work: Pass,
    ties: Ties,
    index: int,
    row: int,
    layer: int,
    modulus: float,
    is_plain: bool,
    follows: bool,
) -> None:
    """Store the sum of a stage's terms. A decision's own lanes are left to the next step.

    A plain stage is a decision with no action card in the pile. Where the pass `follows` a
    policy, a hit that nobody will look at is left out.
    """
    step, arrays, zero, pitch = work.steps[index], work.arrays, splat(0.0), lattice.pitch
    rows = len(lattice.row_sizes)
    size, start = rows * pitch, row * pitch
    drawn = step.drawn + lattice.row_sizes[row] + layer
    places = (step.decision * rows + row) * len(lattice.sums)
    kept, has_gains = (step.kept * rows + row) * len(lattice.sums), _has_gains(work, index)
    skips, lanes_mix = follows and step.decision >= 0 and drawn > 0, work.lanes_mix or not follows
    target, source, link = step.target * size, step.source * size, step.link * size
    after_chance, after_save = step.after_chance * size, step.after_save * size
    chances_left, cancelled = splat(float(step.chances_left)), float(step.cancelled)
    source_weight = weight(work, step.stage, SOURCE, drawn)
    link_weight = weight(work, step.stage, LINK, drawn)
    bank_weight = weight(work, step.stage, BANK, drawn)
    draw_weight = weight(work, step.stage, DRAW, drawn)
    busts, bust = work.bust != 0.0 and not step.has_second_chance, splat(work.bust)
    bust = real_lanes(lattice, bust) if work.lanes_mix else bust
    bust = reduced(add_product(zero, draw_weight, bust, modulus), modulus)
    is_scaled, banks = is_nonzero(source_weight - splat(1.0)), is_nonzero(bank_weight)
    if is_plain:
        source, link, is_scaled, banks = target, -1, False, False
    is_last = layer == len(lattice.layer_starts) - 2
    flips = is_last and lattice.can_flip7
    edges, edge = 0 if is_last else lattice.new_numbers - layer, lattice.edge_starts[layer]
    first_row_edge, last_row_edge = lattice.row_edge_starts[row], lattice.row_edge_starts[row + 1]
    banked = row * work.banked.shape[2]

    for numbers in range(lattice.layer_starts[layer], lattice.layer_starts[layer + 1]):
        if skips and _only_stays(work, ties, places + numbers, has_gains, kept + numbers):
            edge += edges
            continue
        here = start + numbers * WIDTH
        hit = zero
        if is_plain or source >= 0:
            other = zero  # Two sums run side by side, since each addition waits for the last.
            if source != target and lanes_mix:
                hit = sum_of_children(load(arrays, source + here))
            if after_chance >= 0:
                other = chances_left * load(arrays, after_chance + here)
            if after_save >= 0:
                duplicates = splat(item(lattice.duplicates, numbers) - cancelled)
                hit = multiply_add(duplicates, load(arrays, after_save + here), hit)
            for row_edge in range(first_row_edge, last_row_edge):
                child = load(arrays, source + here + item(lattice.row_edge_strides, row_edge))
                copies = splat(item(lattice.row_edge_copies, row_edge))
                hit, other = other, multiply_add(copies, child, hit)
            for _ in range(edges):
                child = load(arrays, source + start + item(lattice.edge_places, edge))
                copies = splat(item(lattice.edge_copies, edge))
                hit, other = other, multiply_add(copies, child, hit)
                edge += 1
            hit = hit + other
            if is_scaled:
                hit = add_product(zero, source_weight, reduced(hit, modulus), modulus)
        if link >= 0:
            hit = add_product(hit, link_weight, load(arrays, link + here), modulus)
        if banks:
            worth = load(work.banked, (banked + item(lattice.sums, numbers)) * WIDTH)
            hit = add_product(hit, bank_weight, worth, modulus)
        if busts:
            hit = multiply_add(splat(item(lattice.duplicates, numbers) - cancelled), bust, hit)
        if flips:
            hit = add_product(hit, draw_weight, load(arrays, here), modulus)
        store(arrays, target + here, reduced(hit, modulus))

    if is_last and row == rows - 1 and not lattice.can_flip7:
        here = target + start + (len(lattice.sums) - 1) * WIDTH
        run_out = choose(1 << lattice.last_lane, splat(work.run_outs[index]), zero)
        store(arrays, here, reduced(load(arrays, here) + run_out, modulus))


@inlined
def _has_gains(work: Pass, index: int) -> bool:
    return len(work.gains) > 0 and bool(work.steps[index].kept >= 0)


@inlined
def _only_stays(work: Pass, ties: Ties, place: int, has_gains: bool, kept: int) -> bool:
    """Whether the policy stays in every lane, with no tie to check and no gain to sum."""
    if item(work.hits, place) or (len(ties.marks) and item(ties.marks, place)):
        return False
    return not (has_gains and is_nonzero(load(work.per_decision, kept * WIDTH)))


@inlined
def _choose(
    lattice: Lattice, work: Pass, ties: Ties, index: int, row: int, layer: int, drawn: int
) -> None:
    """Take the better of hit and stay, and record which unless `work.hits` is empty."""
    step, rows = work.steps[index], len(lattice.row_sizes)
    start = (step.target * rows + row) * lattice.pitch
    places = (step.decision * rows + row) * len(lattice.sums)
    banked = row * work.banked.shape[2]
    stay_weight = weight(work, step.stage, STAY, drawn)
    must_hit = lattice.is_empty_handed and drawn == 0
    penalty = choose(int(must_hit), splat(1e300), splat(0.0))
    last = lattice.layer_starts[layer + 1] - 1
    kept = (step.kept * rows + row) * len(lattice.sums)

    # Two sets at a time: each round waits for the one before, so one set leaves the core idle.
    for left in range(lattice.layer_starts[layer], last + 1, 2):
        right = min(left + 1, last)
        left_hit = left_partial = load(work.arrays, start + left * WIDTH)
        right_hit = right_partial = load(work.arrays, start + right * WIDTH)
        left_stay = stay_weight * load(work.banked, (banked + item(lattice.sums, left)) * WIDTH)
        right_stay = stay_weight * load(work.banked, (banked + item(lattice.sums, right)) * WIDTH)
        left_floor, right_floor = left_stay - penalty, right_stay - penalty
        for _ in range(LANE_CARDS):  # Each round settles the lanes with one card fewer.
            left_hit = left_partial + sum_of_children(larger(left_hit, left_floor))
            right_hit = right_partial + sum_of_children(larger(right_hit, right_floor))
        store(work.arrays, start + left * WIDTH, larger(left_hit, left_floor))
        store(work.arrays, start + right * WIDTH, larger(right_hit, right_floor))
        if not len(work.hits):
            continue
        _record(work, ties, places + left, left_hit - left_floor, left_stay, stay_weight)
        _record(work, ties, places + right, right_hit - right_floor, right_stay, stay_weight)
        if step.kept >= 0 and len(work.per_decision):
            store(work.per_decision, (kept + left) * WIDTH, (left_hit - left_stay) / stay_weight)
            store(work.per_decision, (kept + right) * WIDTH, (right_hit - right_stay) / stay_weight)


@inlined
def _record(
    work: Pass, ties: Ties, place: int, margin: Vector, stay: Vector, scale: Vector
) -> None:
    """Hit if the margin passes the likely rounding, and mark it if it is within the worst."""
    slack = magnitude(stay) * splat(TIE_TOLERANCE)
    likely = multiply_add(scale, splat(ties.floor * TIE_TOLERANCE), slack)
    worst = multiply_add(scale, splat(-ties.lowest_worth * TIE_TOLERANCE), slack)
    work.hits[np.uint64(place)] = exceeds(margin, likely)
    ties.marks[np.uint64(place)] = _ALL_LANES ^ exceeds(magnitude(margin), worst)


@inlined
def _follow(
    lattice: Lattice, work: Pass, ties: Ties, index: int, row: int, layer: int, drawn: int
) -> None:
    """Take hit or stay as the policy says, and list the marked calls that are no tie."""
    step, rows, modulus = work.steps[index], len(lattice.row_sizes), work.modulus
    start = (step.target * rows + row) * lattice.pitch
    places = (step.decision * rows + row) * len(lattice.sums)
    banked = row * work.banked.shape[2]
    stay_weight = weight(work, step.stage, STAY, drawn)
    must_hit = (1 if work.lanes_mix else _ALL_LANES) * (lattice.is_empty_handed and drawn == 0)
    layers, per_weight = len(lattice.layer_starts) - 1, splat(1.0) / stay_weight
    kept, has_gains = (step.kept * rows + row) * len(lattice.sums), _has_gains(work, index)
    gains = ((2 * row + step.has_second_chance) * layers + layer) * work.banked.shape[2]

    for numbers in range(lattice.layer_starts[layer], lattice.layer_starts[layer + 1]):
        place = places + numbers
        worth = load(work.banked, (banked + item(lattice.sums, numbers)) * WIDTH)
        stay = add_product(splat(0.0), stay_weight, worth, modulus)
        if drawn and _only_stays(work, ties, place, has_gains, kept + numbers):
            store(work.arrays, start + numbers * WIDTH, reduced(stay, modulus))
            continue
        hit = partial = load(work.arrays, start + numbers * WIDTH)
        hits = item(work.hits, place) | must_hit
        if work.lanes_mix:
            for _ in range(LANE_CARDS):
                hit = partial + sum_of_children(choose(hits, hit, stay))
        store(work.arrays, start + numbers * WIDTH, reduced(choose(hits, hit, stay), modulus))
        if has_gains:
            visits = choose(must_hit, splat(0.0), load(work.per_decision, (kept + numbers) * WIDTH))
            _add_gain(work, gains + item(lattice.sums, numbers), visits, (hit - stay) * per_weight)
        if len(ties.marks) and item(ties.marks, place):
            margin = choose(int(item(ties.marks, place)), reduced(hit - stay, modulus), splat(0.0))
            if is_nonzero(margin) and item(lattice.duplicates, numbers) >= step.cancelled:
                listed = count_up(ties.listed, 0)
                if listed < len(ties.places):
                    ties.places[listed] = place
                    store(ties.margins, listed * WIDTH, margin)


@inlined
def _add_gain(work: Pass, place: int, visits: Vector, advantage: Vector) -> None:
    # An advantage means nothing where no play can lead.
    gain = choose(exceeds(visits, splat(0.0)), visits * advantage, splat(0.0))
    here = 2 * place * WIDTH
    store(work.gains, here, load(work.gains, here) + gain)
    store(work.gains, here + WIDTH, load(work.gains, here + WIDTH) + visits)


@inlined
def _share(lattice: Lattice, work: Pass, index: int, row: int, layer: int) -> None:
    """Add a decision's value to its source: a real card may end the draw run, or be part of it."""
    step, rows = work.steps[index], len(lattice.row_sizes)
    target = (step.target * rows + row) * lattice.pitch
    source = (step.source * rows + row) * lattice.pitch
    for numbers in range(lattice.layer_starts[layer], lattice.layer_starts[layer + 1]):
        here = numbers * WIDTH
        total = load(work.arrays, target + here) + load(work.arrays, source + here)
        store(work.arrays, source + here, reduced(total, work.modulus))
