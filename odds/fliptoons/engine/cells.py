"""A finished grid as cells: one for each card that scoring can see, with only what it may read."""

from odds.compiled import kernel
from odds.fliptoons import effects, grid
from odds.fliptoons.effects import CROWD, ENOUGH
from odds.fliptoons.engine import layout, outlook
from odds.fliptoons.engine.layout import (
    ABOVE_SHIFT,
    ANY_DOWN_SHIFT,
    BELOW_SHIFT,
    CELLS,
    COUNT,
    CROWDED_SHIFT,
    DISMISSALS,
    DISMISSALS_SHIFT,
    DISMISSED,
    ENOUGH_SHIFT,
    ENTRIES,
    FACE_DOWN,
    FACE_UP_SHIFT,
    FACTS,
    FAME,
    FAME_OFFSET,
    FIRST_GROUP,
    FIRST_LOWER_SLOT,
    FIRST_SLOT,
    FLAGS,
    GIFT,
    HELPER,
    HIDDEN,
    IN_PILE,
    INLINED,
    KIND,
    KNOWN,
    LABEL_SHIFT,
    LEFT,
    LEFT_SHIFT,
    LOWER_SHIFT,
    MIDDLE_SHIFT,
    NEEDS_BACKS,
    NEEDS_COLUMN,
    NEEDS_NEIGHBOURS,
    NEEDS_PILE,
    NOBODY,
    OFFSTAGE,
    POSITION,
    QUEUED,
    READS,
    SHOWN,
    TAG,
    UPPER_SHIFT,
    FillState,
    FlipState,
    Words,
)
from odds.fliptoons.engine.outlook import beside
from odds.fliptoons.grid import COLUMNS, MIDDLE_COLUMN

_USES = [effects, outlook, grid, layout]
_inlined = kernel(depends_on=_USES, **INLINED)


@_inlined
def add_cell(cells: FillState, cell: int) -> None:
    cells[CELLS + cells[COUNT]] = cell
    cells[COUNT] += 1


@_inlined
def sort_cells(cells: FillState) -> None:
    """Put the cells in one order, and drop the erased ones, which are 0."""
    end = CELLS
    for index in range(CELLS, CELLS + cells[COUNT]):
        cell = cells[index]
        if cell:
            place = end
            while place > CELLS and cells[place - 1] > cell:
                cells[place] = cells[place - 1]
                place -= 1
            cells[place] = cell
            end += 1
    cells[COUNT], cells[end] = end - CELLS, 0


@_inlined
def _position(state: FlipState, spot: int, flags: int) -> int:
    position = (FIRST_SLOT <= spot < FIRST_LOWER_SLOT) << UPPER_SHIFT
    position |= (spot >= FIRST_LOWER_SLOT) << LOWER_SHIFT
    position |= (spot % COLUMNS == MIDDLE_COLUMN) << MIDDLE_SHIFT
    if flags & NEEDS_COLUMN:
        for index in range(ENTRIES, ENTRIES + state[COUNT]):
            other = state[index] >> 8
            if other < OFFSTAGE and other != spot and other % COLUMNS == spot % COLUMNS:
                position += 1 << (ABOVE_SHIFT if other < spot else BELOW_SHIFT)
    return position


@_inlined
def _facts(state: FlipState, face_up: int) -> int:
    left = state[LEFT] + state[QUEUED]
    facts = face_up << FACE_UP_SHIFT | (state[HIDDEN] > 0) << ANY_DOWN_SHIFT
    facts |= (face_up + state[HIDDEN] >= CROWD) << CROWDED_SHIFT
    facts |= left << LEFT_SHIFT | (left >= ENOUGH) << ENOUGH_SHIFT
    return facts | state[DISMISSALS] << DISMISSALS_SHIFT  # type: ignore[no-any-return]


@kernel(depends_on=_USES, **HELPER)
def describe(state: FlipState, groups: Words, cells: FillState) -> None:
    """Write the cells of a finished flip."""
    face_up, needs, reads, watchers, fame = 0, 0, 0, 0, FAME_OFFSET
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        where, group = state[index] >> 8, state[index] & 0xFF
        if where <= SHOWN and group >= FIRST_GROUP:
            face_up += 1
            fame += groups[group, GIFT]
            needs |= groups[group, FLAGS]
            reads |= groups[group, READS]
            watchers |= (groups[group, FLAGS] & NEEDS_NEIGHBOURS != 0) << where
    watched = beside(watchers)
    cells[COUNT], cells[FAME], cells[TAG] = 0, fame, 0
    cells[FACTS] = (_facts(state, face_up) & reads) >> 32
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        where, group = state[index] >> 8, state[index] & 0xFF
        flags, kind = groups[group, FLAGS], groups[group, KIND]
        cell = group << LABEL_SHIFT if kind < 0 else KNOWN | kind << LABEL_SHIFT
        if group < FIRST_GROUP:
            if group == FACE_DOWN and needs & NEEDS_BACKS and watched >> where & 1:
                add_cell(cells, KNOWN | NOBODY << LABEL_SHIFT | where)
        elif where < OFFSTAGE:
            if groups[group, READS] & POSITION:
                cell |= _position(state, where, flags) & groups[group, READS]
            in_view = watched >> where & 1 or flags & NEEDS_NEIGHBOURS
            add_cell(cells, cell | where if in_view else cell)
        elif where <= SHOWN:
            add_cell(cells, cell)
        elif where == DISMISSED and needs & NEEDS_PILE:
            add_cell(cells, cell | IN_PILE)
    sort_cells(cells)
