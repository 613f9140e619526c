"""The second half of the exact engine: dealing each kind of card into its group's open cells."""

from odds.compiled import kernel
from odds.fliptoons.engine import cells as cells_module
from odds.fliptoons.engine import layout, settling, table
from odds.fliptoons.engine.cells import sort_cells
from odds.fliptoons.engine.layout import (
    CELLS,
    COPIES,
    COUNT,
    ENTRY,
    FACTS,
    GRID,
    INLINED,
    KEEPS,
    KNOWN,
    LABEL,
    LABEL_SHIFT,
    NEAR,
    NUMBER,
    POSITION,
    STANDING,
    STANDS,
    STEP_GROUP,
    STEP_KIND,
    UNDEALT,
    FillState,
    Weight,
    Words,
)
from odds.fliptoons.engine.settling import settle, stand_far, stand_near
from odds.fliptoons.engine.table import (
    END,
    FULL,
    ROW_HEAD,
    ROWS,
    WORK,
    accumulate,
    copy,
    find,
    over,
    row_size,
    times,
)

_IDENTITY = STANDING | KNOWN | LABEL << LABEL_SHIFT

_USES = [cells_module, layout, settling, table]
_inlined = kernel(depends_on=_USES, **INLINED)


@_inlined
def _open_runs(cells: FillState, group: int, runs: Words) -> tuple[int, int]:
    """Find the runs of equal open cells of `group`, as rows of start, length and cards dealt."""
    count, cell_count = 0, 0
    for index in range(CELLS, CELLS + cells[COUNT]):
        if cells[index] & _IDENTITY == group << LABEL_SHIFT:
            if not count or cells[index] != cells[index - 1]:
                runs[count, 0], runs[count, 1], runs[count, 2] = index, 0, 0
                count += 1
            runs[count - 1, 1] += 1
            cell_count += 1
    return count, cell_count


@_inlined
def _next_deal(runs: Words, run_count: int, dealt: int, copies: int) -> int:
    """Count on to the next way to spread up to `copies` cards over the runs. -1 is the end."""
    for run in range(run_count):
        if dealt < copies and runs[run, 2] < runs[run, 1]:
            runs[run, 2] += 1
            return dealt + 1
        dealt -= runs[run, 2]
        runs[run, 2] = 0
    return -1


@_inlined
def _deal(cells: FillState, runs: Words, run_count: int, step: Words, weight: Weight) -> Weight:
    """Name the chosen cells, and multiply `weight` by the ways to put real cards in them."""
    copies = step[COPIES]
    for run in range(run_count):
        start, length, choices = runs[run, 0], runs[run, 1], 1
        for card in range(runs[run, 2]):
            cells[start + card] += KNOWN + (step[STEP_KIND] - step[STEP_GROUP] << LABEL_SHIFT)
            choices = choices * copies // (card + 1)
            copies -= 1
            weight = times(weight, length - card)
        weight = times(weight, choices)
    return weight


@_inlined
def _tidy(cells: FillState, kinds: Words, step: Words) -> None:
    if step[STANDS] & NEAR:
        stand_near(cells, kinds)
    if step[STANDS] & GRID:
        stand_far(cells, kinds)
    if step[NUMBER] >= 0:
        settle(cells, kinds, step[NUMBER])
    cells[FACTS] &= step[KEEPS] >> 32
    for index in range(CELLS, CELLS + cells[COUNT]):
        if not cells[index] & STANDING:
            cells[index] &= ~POSITION | step[KEEPS]
    sort_cells(cells)


@kernel(depends_on=_USES, **ENTRY)
def deal_one_kind(
    states: Words,
    following: Words,
    kinds: Words,
    step: Words,
    most_work: int,
    words: tuple[Words, Words, Words],
    views: tuple[FillState, FillState],
) -> None:
    """Move every state on by one step of the plan, into `following`."""
    parent_words, child_words, runs = words
    parent, child = views
    others = step[UNDEALT] - step[COPIES]
    row = ROWS
    while row < states[END] and not following[FULL]:
        size, weight = row_size(states, row), (states[row + 1], states[row + 2])
        copy(states, row + ROW_HEAD, size, parent_words)
        row += ROW_HEAD + size
        run_count, open_cells = _open_runs(parent, step[STEP_GROUP], runs)
        for cell in range(open_cells):
            weight = over(weight, step[UNDEALT] - cell)
        dealt = 0
        while dealt >= 0:
            if open_cells - dealt <= others:
                copy(parent_words, 0, size, child_words)
                share = _deal(child, runs, run_count, step, weight)
                for cell in range(open_cells - dealt):
                    share = times(share, others - cell)
                _tidy(child, kinds, step)
                found = find(following, child_words, (CELLS + child[COUNT] + 1) >> 1)
                accumulate(following, found, share)
            dealt = _next_deal(runs, run_count, dealt, step[COPIES])
        if following[WORK] > most_work:
            following[FULL] = 1
