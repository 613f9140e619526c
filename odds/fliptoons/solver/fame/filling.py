"""Dealing each kind of card into its group's open cells."""

import numpy as np

from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.fame.cell_scoring import add_far_counters, add_near_counters, score_cells
from odds.fliptoons.solver.fame.cells import sort_cells
from odds.fliptoons.solver.fame.totals import TOTAL_WORDS, carry, record_move
from odds.fliptoons.solver.hash_table import (
    END,
    FULL,
    ROW_HEAD,
    ROWS,
    STATES,
    WORK,
    copy,
    divide,
    find,
    row_size,
    times,
)
from odds.fliptoons.solver.layout import FillState, Weight, Words
from odds.kernels.compiled import inlined, lean_kernel

_IDENTITY = at.COUNTER | at.KNOWN | (at.LABEL << at.LABEL_SHIFT)


@inlined
def _open_runs(cells: FillState, group: int, runs: Words) -> tuple[int, int]:
    """Find the runs of equal open cells of `group`, as rows of start, length and cards dealt."""
    count, cell_count = 0, 0
    for index in range(at.CELLS, at.CELLS + cells[at.COUNT]):
        if (cells[index] & _IDENTITY) == (group << at.LABEL_SHIFT):
            if not count or cells[index] != cells[index - 1]:
                runs[count, 0], runs[count, 1], runs[count, 2] = index, 0, 0
                count += 1
            runs[count - 1, 1] += 1
            cell_count += 1
    return count, cell_count


@inlined
def _next_deal(runs: Words, run_count: int, dealt: int, copies: int) -> int:
    """Count on to the next way to spread up to `copies` cards over the runs. -1 is the end."""
    for run in range(run_count):
        if dealt < copies and runs[run, 2] < runs[run, 1]:
            runs[run, 2] += 1
            return dealt + 1
        dealt -= runs[run, 2]
        runs[run, 2] = 0
    return -1


@inlined
def _deal(cells: FillState, runs: Words, run_count: int, step: Words) -> Weight:
    """Name the chosen cells, and give the ways to put real cards in them."""
    copies, weight = step[at.COPIES], (0, 1)
    for run in range(run_count):
        start, length, choices = runs[run, 0], runs[run, 1], 1
        for card in range(runs[run, 2]):
            cells[start + card] += at.KNOWN + (
                (step[at.STEP_KIND] - step[at.STEP_GROUP]) << at.LABEL_SHIFT
            )
            choices = choices * copies // (card + 1)
            copies -= 1
            weight = times(weight, length - card)
        weight = times(weight, choices)
    return weight


@inlined
def _tidy(cells: FillState, kinds: Words, step: Words) -> None:
    if step[at.ADDS_COUNTERS] & at.NEAR:
        add_near_counters(cells, kinds)
    if step[at.ADDS_COUNTERS] & at.GRID:
        add_far_counters(cells, kinds, step[at.NUMBER])
    if step[at.NUMBER] >= 0:
        score_cells(cells, kinds, step[at.NUMBER])
    cells[at.FACTS] &= step[at.KEEPS] >> 32
    for index in range(at.CELLS, at.CELLS + cells[at.COUNT]):
        if not cells[index] & at.COUNTER:
            cells[index] &= ~at.POSITION | step[at.KEEPS]
    sort_cells(cells)


@lean_kernel
def begin_fill(grids: Words, kind_of: Words, states: Words, words: Words, cells: FillState) -> None:
    """Copy finished grids into `states`, and name the cells of each group that has one kind."""
    row, end = 0, ROWS + len(grids)
    while row < len(grids) and end + TOTAL_WORDS <= len(states):
        size = row_size(grids, row)
        copy(grids, row + ROW_HEAD, size, words)
        for index in range(at.CELLS, at.CELLS + cells[at.COUNT]):
            group = (cells[index] >> at.LABEL_SHIFT) & at.LABEL
            if not cells[index] & at.KNOWN and kind_of[group] >= 0:
                cells[index] += at.KNOWN + ((kind_of[group] - group) << at.LABEL_SHIFT)
        states[end], states[end + 1], states[end + 2] = (
            cells[at.FAME],
            grids[row + 1],
            grids[row + 2],
        )
        cells[at.FAME] = 0
        states[ROWS + row], states[ROWS + row + 1], states[ROWS + row + 2] = size, end, 1
        for word in range(size):
            states[ROWS + row + ROW_HEAD + word] = words[word]
        row, end = row + ROW_HEAD + size, end + TOTAL_WORDS
    states[END], states[FULL] = ROWS + row, row < len(grids)
    states[STATES] = (end - ROWS - len(grids)) // TOTAL_WORDS


@lean_kernel
def deal_one_kind(
    states: Words,
    following: Words,
    kinds: Words,
    step: Words,
    most_work: int,
    words: tuple[Words, Words, Words, Words],
    views: tuple[FillState, FillState],
) -> None:
    """Move every state on by one step of the plan, into `following`."""
    parent_words, child_words, runs, by_fame = words
    parent, child = views
    others = step[at.UNDEALT] - step[at.COPIES]
    row = ROWS
    while row < states[END] and not following[FULL]:
        size = row_size(states, row)
        copy(states, row + ROW_HEAD, size, parent_words)
        run_count, open_cells = _open_runs(parent, step[at.STEP_GROUP], runs)
        for cell in range(open_cells):
            divide(states, row, step[at.UNDEALT] - cell, TOTAL_WORDS)
        dealt = 0
        while dealt >= 0 and not following[FULL]:
            if open_cells - dealt <= others:
                copy(parent_words, 0, size, child_words)
                ways = _deal(child, runs, run_count, step)
                for cell in range(open_cells - dealt):
                    ways = times(ways, others - cell)
                _tidy(child, kinds, step)
                fame, child[at.FAME] = int(np.int32(child[at.FAME])), 0
                found = find(following, child_words, (at.CELLS + child[at.COUNT] + 1) >> 1)
                record_move(following, found, row, fame, ways)
            dealt = _next_deal(runs, run_count, dealt, step[at.COPIES])
        if following[WORK] > most_work:
            following[FULL] = 1
        row += ROW_HEAD + size
    carry(states, following, by_fame)
