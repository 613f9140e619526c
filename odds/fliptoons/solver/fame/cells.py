"""A finished grid as cells: one for each card that scoring can see, with only what it may read."""

from odds.fliptoons.rules.effects import CROWD, ENOUGH
from odds.fliptoons.rules.grid import COLUMNS, MIDDLE_COLUMN
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.flip.lookahead import beside
from odds.fliptoons.solver.flip.tally import FIRST_SPOT, SPOTS, height_at
from odds.fliptoons.solver.layout import FillState, FlipState, Words
from odds.kernels.compiled import helper, inlined


@inlined
def add_cell(cells: FillState, cell: int) -> None:
    cells[at.CELLS + cells[at.COUNT]] = cell
    cells[at.COUNT] += 1


@inlined
def sort_cells(cells: FillState) -> None:
    """Put the cells in one order, and drop the erased ones, which are 0."""
    end = at.CELLS
    for index in range(at.CELLS, at.CELLS + cells[at.COUNT]):
        cell = cells[index]
        if cell:
            place = end
            while place > at.CELLS and cells[place - 1] > cell:
                cells[place] = cells[place - 1]
                place -= 1
            cells[place] = cell
            end += 1
    cells[at.COUNT], cells[end] = end - at.CELLS, 0


@inlined
def _position(state: FlipState, tally: int, spot: int, flags: int) -> int:
    position = (at.FIRST_SLOT <= spot < at.FIRST_LOWER_SLOT) << at.UPPER_SHIFT
    position |= (spot >= at.FIRST_LOWER_SLOT) << at.LOWER_SHIFT
    position |= (spot % COLUMNS == MIDDLE_COLUMN) << at.MIDDLE_SHIFT
    if flags & at.NEEDS_COLUMN:
        for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
            other = state[index] >> 8
            if other < at.ANYWHERE and other != spot and other % COLUMNS == spot % COLUMNS:
                position += 1 << (at.ABOVE_SHIFT if other < spot else at.BELOW_SHIFT)
        for other in range(FIRST_SPOT + spot % COLUMNS, FIRST_SPOT + SPOTS, COLUMNS):
            height = height_at(tally, other) if other != spot else 0
            position += height << (at.ABOVE_SHIFT if other < spot else at.BELOW_SHIFT)
    return position


@inlined
def _facts(state: FlipState, face_up: int) -> int:
    left = state[at.LEFT] + state[at.QUEUED]
    facts = (face_up << at.FACE_UP_SHIFT) | ((state[at.HIDDEN] > 0) << at.ANY_DOWN_SHIFT)
    facts |= (face_up + state[at.HIDDEN] >= CROWD) << at.CROWDED_SHIFT
    facts |= (left << at.LEFT_SHIFT) | ((left >= ENOUGH) << at.ENOUGH_SHIFT)
    return facts | (state[at.DISMISSALS] << at.DISMISSALS_SHIFT)  # type: ignore[no-any-return]


@helper
def describe(state: FlipState, groups: Words, tally: int, cells: FillState) -> None:
    """Write the cells of a finished flip."""
    face_up, needs, reads, counting, fame = 0, 0, 0, 0, at.FAME_OFFSET
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        where, group = state[index] >> 8, state[index] & 0xFF
        if where <= at.SHOWN and group >= at.FIRST_GROUP:
            face_up += 1
            fame += groups[group, at.GIFT]
            needs |= groups[group, at.FLAGS]
            reads |= groups[group, at.READS]
            counting |= ((groups[group, at.FLAGS] & at.NEEDS_NEIGHBOURS) != 0) << where
    near = beside(counting)
    cells[at.COUNT], cells[at.FAME], cells[at.TAG] = 0, fame, 0
    cells[at.FACTS] = (_facts(state, face_up) & reads) >> 32
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        where, group = state[index] >> 8, state[index] & 0xFF
        flags, kind = groups[group, at.FLAGS], groups[group, at.KIND]
        cell = group << at.LABEL_SHIFT if kind < 0 else at.KNOWN | (kind << at.LABEL_SHIFT)
        if group < at.FIRST_GROUP:
            if group == at.FACE_DOWN and needs & at.NEEDS_BACKS and (near >> where) & 1:
                add_cell(cells, at.KNOWN | (at.NOBODY << at.LABEL_SHIFT) | where)
        elif where < at.ANYWHERE:
            if groups[group, at.READS] & at.POSITION:
                cell |= _position(state, tally, where, flags) & groups[group, at.READS]
            in_view = (near >> where) & 1 or flags & at.NEEDS_NEIGHBOURS
            add_cell(cells, cell | where if in_view else cell)
        elif where <= at.SHOWN:
            add_cell(cells, cell)
        elif where == at.DISMISSED and needs & at.NEEDS_PILE:
            add_cell(cells, cell | at.IN_PILE)
