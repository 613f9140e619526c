"""The rules of fame, compiled: the twin of `rules/scoring.py`, one kind of card at a time.

A counting card's fame depends on which other cards show. Once its kind is dealt, each gets
a *counter*: a cell of its own, which lasts until it has seen all that it can. Each kind is then
scored on its own: it is shown to the counters, its fame is added, and its cells are erased.
"""

import numpy as np

from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.fame.cells import add_cell
from odds.fliptoons.solver.flip.lookahead import beside
from odds.fliptoons.solver.layout import FillState, Words
from odds.kernels.compiled import helper, inlined

_RUNNING = (1 << (at.LABEL_SHIFT - at.RUNNING_SHIFT)) - 1
_IDENTITY = at.KNOWN | (at.LABEL << at.LABEL_SHIFT)


@inlined
def _label(cell: int) -> int:
    return (cell >> at.LABEL_SHIFT) & at.LABEL


@inlined
def _mark(counter: int) -> int:
    """The bit that marks the cells next to a counter."""
    return 1 << ((counter >> at.BIT_SHIFT) & 15)


@inlined
def _earn(cells: FillState, index: int, fame: int) -> None:
    """A counter's own total is kept only while the cow may copy it."""
    if cells[index] & at.COPIER:
        cells[index] += fame << at.RUNNING_SHIFT
    else:
        cells[at.FAME] += fame


@inlined
def _offer(cells: FillState, fame: int) -> None:
    """Let the cow copy `fame`, if that is its best yet."""
    for index in range(at.CELLS, at.CELLS + cells[at.COUNT]):
        if cells[index] & at.COUNTER and _mark(cells[index] + 0) == at.COPIER:
            best = (cells[index] >> at.RUNNING_SHIFT) & _RUNNING
            cells[index] += max(0, fame + at.FAME_OFFSET - best) << at.RUNNING_SHIFT


@helper
def add_near_counters(cells: FillState, kinds: Words) -> None:
    """Add the counters of neighbours, and turn each cell's spot into the marks of those near it."""
    end, bits, cow_sees = at.CELLS + cells[at.COUNT], 0, 0
    for index in range(at.CELLS, end):
        cell = cells[index] + 0
        if (cell & (at.KNOWN | at.IN_PILE)) == at.KNOWN and kinds[
            _label(cell), at.SCOPE
        ] == at.NEAR:
            copies = kinds[_label(cell), at.MODE] == at.BEST
            bits += not copies
            cow_sees |= beside(1 << (cell & at.MARKS)) if copies else 0
            own = cell & ((at.LABEL << at.LABEL_SHIFT) | at.MARKS)
            add_cell(cells, at.COUNTER | own | ((0 if copies else bits) << at.BIT_SHIFT))
    for index in range(at.CELLS, end):
        cell, marks = cells[index] + 0, 0
        around = beside(1 << (cell & at.MARKS)) if cell & at.MARKS else 0
        for other in range(end, at.CELLS + cells[at.COUNT]):
            counter = cells[other] + 0
            noticed = (
                not cell & at.KNOWN or kinds[_label(counter), np.uint64(at.NOTICES + _label(cell))]
            )
            if noticed and (around >> (counter & at.MARKS)) & 1:
                marks |= _mark(counter)
        cells[index] = (cell & ~at.MARKS) | marks
    for index in range(end, at.CELLS + cells[at.COUNT]):
        cells[index] = (cells[index] & ~at.MARKS) | (
            (cow_sees >> (cells[index] & at.MARKS)) & at.COPIER
        )
        _earn(cells, index, kinds[_label(cells[index] + 0), at.BASE])


@helper
def add_far_counters(cells: FillState, kinds: Words, step: int) -> None:
    """Add the counters of the grid and of the pile that `step` has dealt. None has a mark."""
    for index in range(at.CELLS, at.CELLS + cells[at.COUNT]):
        cell = cells[index] + 0
        far = (cell & (at.KNOWN | at.IN_PILE)) == at.KNOWN and kinds[
            _label(cell), at.SCOPE
        ] > at.NEAR
        if far and kinds[_label(cell), at.KNOWN_AT] == step:
            own = cell & ((at.LABEL << at.LABEL_SHIFT) | at.COPIER)
            add_cell(cells, at.COUNTER | own | (15 << at.BIT_SHIFT))
            _earn(cells, at.CELLS + cells[at.COUNT] - 1, kinds[_label(cell), at.BASE])


@inlined
def _close(cells: FillState, index: int) -> None:
    counter = cells[index] + 0
    running = (counter >> at.RUNNING_SHIFT) & _RUNNING
    cells[index] = 0
    if _mark(counter) == at.COPIER:
        cells[at.FAME] += running - at.FAME_OFFSET if running else 0
    elif counter & at.COPIER:
        cells[at.FAME] += running
        _offer(cells, running)


@inlined
def _show(
    cells: FillState,
    kinds: Words,
    index: int,
    kind: int,
    span: tuple[int, int],
    shown: int,
    piled: int,
) -> None:
    """Show one counter the cards of `kind` in `span`: `shown` face up, and `piled` dismissed."""
    counter, own = cells[index] + 0, _label(cells[index] + 0)
    mode, seen = kinds[own, at.MODE], piled if kinds[own, at.SCOPE] == at.PILE else shown
    if kinds[own, at.SCOPE] == at.NEAR:
        wanted, seen = at.KNOWN | (kind << at.LABEL_SHIFT) | _mark(counter), 0
        for other in range(*span):
            seen += (cells[other] & (_IDENTITY | _mark(counter))) == wanted
    if mode == at.PAIRS:
        seen = (seen + kinds[kind, at.ODD_IN_PILE]) >> 1
    elif mode != at.EVERY_CARD:
        seen = 1 if seen > (mode == at.ONCE_IF_TWICE) else 0
    _earn(cells, index, seen * kinds[own, at.EACH])
    if seen and at.ONCE <= mode <= at.ONCE_IF_TWICE:
        _close(cells, index)


@inlined
def _score_kind(cells: FillState, kinds: Words, span: tuple[int, int], first_counter: int) -> None:
    """Score the cards in the cells of `span` that are of the same kind as its first."""
    end, kind = at.CELLS + cells[at.COUNT], _label(cells[span[0]] + 0)
    identity, shown, piled = at.KNOWN | (kind << at.LABEL_SHIFT), 0, 0
    for index in range(*span):
        shown += (cells[index] & (_IDENTITY | at.IN_PILE)) == identity
        piled += (cells[index] & (_IDENTITY | at.IN_PILE)) == (identity | at.IN_PILE)
    notices = np.uint64(at.NOTICES + kind)  # Unsigned, so that indexing needs no test.
    for index in range(first_counter, end):
        own, is_counter = _label(cells[index] + 0), cells[index] & at.COUNTER
        if is_counter and kinds[own, notices] and kinds[own, at.MODE] != at.BEST:
            _show(cells, kinds, index, kind, span, shown, piled)
    if shown:
        cells[at.TAG] |= kinds[kind, at.TAG_FIELD] & ~(kinds[kind, at.TAG_FIELD] << shown)
    for index in range(*span):
        cell = cells[index] + 0
        if (cell & _IDENTITY) == identity:
            cells[index] = 0
            if not cell & at.IN_PILE and not kinds[kind, at.SCOPE]:
                reading = (cells[at.FACTS] << 32) | cell
                count = (reading >> kinds[kind, at.SHIFT]) & kinds[kind, at.MASK]
                count += 0 < kinds[kind, at.HERD] <= shown
                fame = kinds[kind, at.BASE] + kinds[kind, at.EACH] * count
                cells[at.FAME] += fame
                if cell & at.COPIER:
                    _offer(cells, fame)


@helper
def score_cells(cells: FillState, kinds: Words, step: int) -> None:
    """Score every known kind that is ready by `step`, then close the counters that are done."""
    end = first_counter = at.CELLS + cells[at.COUNT]
    for index in range(end - 1, at.CELLS - 1, -1):
        if cells[index] & at.COUNTER:
            first_counter = index
    for index in range(at.CELLS, end):
        if cells[index] & at.KNOWN and kinds[_label(cells[index] + 0), at.READY] <= step:
            # Two calls, so that the second is compiled without its loops.
            if cells[index] & at.IN_PILE or kinds[at.NOBODY, at.BY_NAME]:
                _score_kind(cells, kinds, (index, end), first_counter)
            else:
                _score_kind(cells, kinds, (index, index + 1), first_counter)
    if first_counter == end:
        return
    unscored, counting, cow = 0, 0, 0
    for index in range(at.CELLS, end):
        if cells[index] and not cells[index] & at.COUNTER:
            unscored |= (cells[index] & at.MARKS) | (1 << 15)
    for index in range(first_counter, end):
        if cells[index] & at.COUNTER:
            if _mark(cells[index] + 0) == at.COPIER:
                cow = index
            elif unscored & _mark(cells[index] + 0):
                unscored |= cells[index] & at.COPIER
                counting |= _mark(cells[index] + 0)
            else:
                _close(cells, index)
    if cow and not unscored & at.COPIER:
        _close(cells, cow)
    for index in range(at.CELLS, end):
        cells[index] &= ~at.MARKS | counting | at.COPIER
