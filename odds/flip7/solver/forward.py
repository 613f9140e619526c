"""The forward kernel: where a policy takes the round.

It is the backward kernel transposed: each value that one reads, this one adds to.
"""

from odds.flip7.solver.arithmetic import BANK, DRAW, LINK, SOURCE, STAY, Pass, real_lanes, weight
from odds.flip7.solver.hands import Lattice
from odds.kernels.compiled import Floats, inlined, lean_kernel
from odds.kernels.row_schedule import DONE, RowSchedule, claim, finish
from odds.kernels.simd import (
    LANE_CARDS,
    WIDTH,
    Vector,
    add_product,
    choose,
    is_nonzero,
    item,
    load,
    multiply_add,
    reduced,
    splat,
    store,
    sum_of_parents,
)


@lean_kernel
def forward(lattice: Lattice, work: Pass, schedule: RowSchedule, most_turns: int) -> bool:
    """Spread the output arrays' chances into `banked`, `run_outs` and `busts`. See `take_all`."""
    row = -1
    for _ in range(most_turns):
        row, done = claim(schedule, row)
        if row < 0:
            break
        index = len(work.steps) - 1 - done
        step = work.steps[index]
        deepest = step.depth - step.drawn - lattice.row_sizes[row]
        for layer in range(min(deepest + 1, work.most_layers)):
            drawn = step.drawn + lattice.row_sizes[row] + layer
            if work.modulus == 0.0:  # A constant, so that this copy has no modular code.
                _step(lattice, work, index, row, layer, drawn, 0.0)
            else:
                _step(lattice, work, index, row, layer, drawn, work.modulus)
        if index == 0 and lattice.can_flip7:
            _spread_flip7_cards(lattice, work, row)
        finish(schedule, row)
    return row != DONE


@inlined
def _step(
    lattice: Lattice, work: Pass, index: int, row: int, layer: int, drawn: int, modulus: float
) -> None:
    if work.steps[index].decision >= 0 and len(work.chances):
        _decide(lattice, work, index, row, layer, drawn, modulus, True)
    elif work.steps[index].decision >= 0:
        _decide(lattice, work, index, row, layer, drawn, modulus, False)
    _draw(lattice, work, index, row, layer, drawn, modulus)


@inlined
def _add_to(array: Floats, index: int, copies: float, vector: Vector) -> None:
    store(array, index, multiply_add(splat(copies), vector, load(array, index)))


@inlined
def _collect(array: Floats, index: int, left: Vector, right: Vector, modulus: float) -> None:
    store(array, index, reduced(add_product(load(array, index), left, right, modulus), modulus))


@inlined
def _times(left: Vector, right: Vector, modulus: float) -> Vector:
    return reduced(add_product(splat(0.0), left, right, modulus), modulus)


@inlined
def _decide(
    lattice: Lattice,
    work: Pass,
    index: int,
    row: int,
    layer: int,
    drawn: int,
    modulus: float,
    is_random: bool,
) -> None:
    """Bank the chances that stay, and leave those that hit in the value array."""
    step, arrays, rows = work.steps[index], work.arrays, len(lattice.row_sizes)
    target = (step.target * rows + row) * lattice.pitch
    source = (step.source * rows + row) * lattice.pitch
    places = (step.decision * rows + row) * len(lattice.sums)
    kept = (step.kept * rows + row) * lattice.layer_starts[work.most_layers]
    banked = row * work.banked.shape[2]
    stay_weight = weight(work, step.stage, STAY, drawn)
    must_hit = int(lattice.is_empty_handed and drawn == 0)
    table = (work.table_of[step.decision] * rows + row) * len(lattice.sums) if is_random else 0

    for numbers in range(lattice.layer_starts[layer], lattice.layer_starts[layer + 1]):
        here = numbers * WIDTH
        arriving = reduced(load(arrays, target + here), modulus)
        if source != target:
            arriving = reduced(arriving + load(arrays, source + here), modulus)
        hits, visits = item(work.hits, places + numbers) | must_hit, arriving
        if is_random and hits:
            chance = choose(hits, load(work.chances, (table + numbers) * WIDTH), splat(0.0))
            chance = choose(must_hit, splat(1.0), chance)
            for _ in range(LANE_CARDS):
                visits = reduced(
                    arriving + sum_of_parents(_times(chance, visits, modulus)), modulus
                )
            hitting = _times(chance, visits, modulus)
            staying = visits - hitting
        else:
            if hits:
                for _ in range(LANE_CARDS):  # Each round settles the lanes with one card more.
                    visits = arriving + sum_of_parents(choose(hits, visits, splat(0.0)))
                visits = reduced(visits, modulus)
            hitting, staying = choose(hits, visits, splat(0.0)), choose(hits, splat(0.0), visits)
        store(arrays, target + here, hitting)
        place = (banked + item(lattice.sums, numbers)) * WIDTH
        _collect(work.banked, place, stay_weight, staying, modulus)
        if len(work.per_decision) and is_nonzero(visits):
            chances = real_lanes(lattice, visits * stay_weight)
            store(work.per_decision, (kept + numbers) * WIDTH, chances)


@inlined
def _draw(
    lattice: Lattice, work: Pass, index: int, row: int, layer: int, drawn: int, modulus: float
) -> None:
    """Hand each chance on to the stage's terms, and leave the array clear for its next use."""
    step, arrays, zero, pitch = work.steps[index], work.arrays, splat(0.0), lattice.pitch
    rows = len(lattice.row_sizes)
    size, start = rows * pitch, row * pitch
    target, source, link = step.target * size, step.source * size, step.link * size
    after_chance, after_save = step.after_chance * size, step.after_save * size
    chances_left, cancelled = float(step.chances_left), float(step.cancelled)
    source_weight = weight(work, step.stage, SOURCE, drawn)
    link_weight = weight(work, step.stage, LINK, drawn)
    bank_weight = weight(work, step.stage, BANK, drawn)
    draw_weight = weight(work, step.stage, DRAW, drawn)
    is_scaled, banks = is_nonzero(source_weight - splat(1.0)), is_nonzero(bank_weight)
    is_last = layer == len(lattice.layer_starts) - 2
    flips = is_last and lattice.can_flip7
    edges, first = 0 if is_last else lattice.new_numbers - layer, lattice.layer_starts[layer]
    first_row_edge, last_row_edge = lattice.row_edge_starts[row], lattice.row_edge_starts[row + 1]
    banked = row * work.banked.shape[2]
    busting = zero

    if is_last and row == rows - 1 and not lattice.can_flip7:
        store(arrays, 0, reduced(load(arrays, target + start + first * WIDTH), modulus))
        work.run_outs[index] = item(arrays, lattice.last_lane)

    for numbers in range(first, lattice.layer_starts[layer + 1]):
        here = start + numbers * WIDTH
        flow = load(arrays, target + here)
        if not is_nonzero(flow):
            continue
        store(arrays, target + here, zero)
        flow = reduced(flow, modulus)
        duplicates = item(lattice.duplicates, numbers) - cancelled
        busting = reduced(multiply_add(splat(duplicates), flow, busting), modulus)
        if link >= 0:
            _collect(arrays, link + here, link_weight, flow, modulus)
        if banks:
            place = (banked + item(lattice.sums, numbers)) * WIDTH
            _collect(work.banked, place, bank_weight, flow, modulus)
        if flips:
            _collect(arrays, here, draw_weight, flow, modulus)
        if source < 0:
            continue
        if is_scaled:
            flow = _times(source_weight, flow, modulus)
        first_edge = item(lattice.edge_starts, layer) + (numbers - first) * edges
        for edge in range(first_edge, first_edge + edges):
            child = source + start + item(lattice.edge_places, edge)
            _add_to(arrays, child, item(lattice.edge_copies, edge), flow)
        for edge in range(first_row_edge, last_row_edge):
            child = source + here + item(lattice.row_edge_strides, edge)
            _add_to(arrays, child, item(lattice.row_edge_copies, edge), flow)
        if after_chance >= 0:
            _add_to(arrays, after_chance + here, chances_left, flow)
        if after_save >= 0:
            _add_to(arrays, after_save + here, duplicates, flow)
        if source != target:
            _add_to(arrays, source + here, 1.0, sum_of_parents(flow))
    if not step.has_second_chance:
        _collect(work.busts, row * WIDTH, draw_weight, real_lanes(lattice, busting), modulus)


@inlined
def _spread_flip7_cards(lattice: Lattice, work: Pass, row: int) -> None:
    rows, last = len(lattice.row_sizes), len(lattice.layer_starts) - 2
    edge = lattice.edge_starts[last]
    for numbers in range(lattice.layer_starts[last], len(lattice.sums)):
        banked = (rows + row) * work.banked.shape[2] + item(lattice.sums, numbers)
        flow = load(work.arrays, row * lattice.pitch + numbers * WIDTH)
        for _ in range(lattice.new_numbers - last):
            place = (banked + item(lattice.edge_numbers, edge)) * WIDTH
            copies = splat(item(lattice.edge_copies, edge))
            _collect(work.banked, place, copies, flow, work.modulus)
            edge += 1
