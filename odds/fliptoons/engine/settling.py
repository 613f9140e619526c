"""The rules of fame, compiled: the twin of `fame.py`, one kind of card at a time.

A watcher is a card whose fame depends on which other cards show. Once all are known they stand:
each gets a cell of its own, which lasts until it has seen all that it can. Any other kind is
then settled on its own: it is shown to the watchers, its fame is added, and its cells are erased.
"""

from odds.compiled import kernel
from odds.fliptoons.engine import cells as cells_module
from odds.fliptoons.engine import layout, outlook
from odds.fliptoons.engine.cells import add_cell
from odds.fliptoons.engine.layout import (
    BASE,
    BEST,
    BIT_SHIFT,
    CELLS,
    COPIER,
    COUNT,
    EACH,
    EVERY_CARD,
    FACTS,
    FAME,
    FAME_OFFSET,
    HELPER,
    HERD,
    IN_PILE,
    INLINED,
    KNOWN,
    LABEL,
    LABEL_SHIFT,
    MASK,
    MODE,
    NEAR,
    NOTICES,
    ODD_IN_PILE,
    ONCE,
    ONCE_IF_TWICE,
    PAIRS,
    PILE,
    READY,
    RUNNING_SHIFT,
    SCOPE,
    SHIFT,
    SIGHTS,
    STANDING,
    TAG,
    TAG_ANY,
    TAG_EACH,
    FillState,
    Words,
)
from odds.fliptoons.engine.outlook import beside

_RUNNING = (1 << LABEL_SHIFT - RUNNING_SHIFT) - 1
_IDENTITY = KNOWN | LABEL << LABEL_SHIFT

_USES = [cells_module, outlook, layout]
_helper = kernel(depends_on=_USES, **HELPER)
_inlined = kernel(depends_on=_USES, **INLINED)


@_inlined
def _label(cell: int) -> int:
    return cell >> LABEL_SHIFT & LABEL


@_inlined
def _sight(watcher: int) -> int:
    """The bit that marks the cells next to a standing watcher."""
    return 1 << (watcher >> BIT_SHIFT & 15)


@_inlined
def _earn(cells: FillState, index: int, fame: int) -> None:
    """A watcher's own total is kept only while the cow may copy it."""
    if cells[index] & COPIER:
        cells[index] += fame << RUNNING_SHIFT
    else:
        cells[FAME] += fame


@_inlined
def _offer(cells: FillState, fame: int) -> None:
    """Let the cow copy `fame`, if that is its best yet."""
    for index in range(CELLS, CELLS + cells[COUNT]):
        if cells[index] & STANDING and _sight(cells[index] + 0) == COPIER:
            best = cells[index] >> RUNNING_SHIFT & _RUNNING
            cells[index] += max(0, fame + FAME_OFFSET - best) << RUNNING_SHIFT


@_helper
def stand_near(cells: FillState, kinds: Words) -> None:
    """Stand the watchers of neighbours, and turn each cell's spot into who is next to it."""
    end, bits, cow_sees = CELLS + cells[COUNT], 0, 0
    for index in range(CELLS, end):
        cell = cells[index] + 0
        if cell & (KNOWN | IN_PILE) == KNOWN and kinds[_label(cell), SCOPE] == NEAR:
            copies = kinds[_label(cell), MODE] == BEST
            bits += not copies
            cow_sees |= beside(1 << (cell & SIGHTS)) if copies else 0
            own = cell & (LABEL << LABEL_SHIFT | SIGHTS)
            add_cell(cells, STANDING | own | (0 if copies else bits) << BIT_SHIFT)
    for index in range(CELLS, end):
        cell, sights = cells[index] + 0, 0
        around = beside(1 << (cell & SIGHTS)) if cell & SIGHTS else 0
        for other in range(end, CELLS + cells[COUNT]):
            watcher = cells[other] + 0
            noticed = not cell & KNOWN or kinds[_label(watcher), NOTICES] >> _label(cell) & 1
            if noticed and around >> (watcher & SIGHTS) & 1:
                sights |= _sight(watcher)
        cells[index] = cell & ~SIGHTS | sights
    for index in range(end, CELLS + cells[COUNT]):
        cells[index] = cells[index] & ~SIGHTS | cow_sees >> (cells[index] & SIGHTS) & COPIER
        _earn(cells, index, kinds[_label(cells[index] + 0), BASE])


@_helper
def stand_far(cells: FillState, kinds: Words) -> None:
    """Stand the watchers of the whole grid and of the dismissed pile. None has a bit of its own."""
    for index in range(CELLS, CELLS + cells[COUNT]):
        cell = cells[index] + 0
        if cell & (KNOWN | IN_PILE) == KNOWN and kinds[_label(cell), SCOPE] > NEAR:
            add_cell(cells, STANDING | cell & (LABEL << LABEL_SHIFT | COPIER) | 15 << BIT_SHIFT)
            _earn(cells, CELLS + cells[COUNT] - 1, kinds[_label(cell), BASE])


@_inlined
def _retire(cells: FillState, index: int) -> None:
    watcher = cells[index] + 0
    running = watcher >> RUNNING_SHIFT & _RUNNING
    cells[index] = 0
    if _sight(watcher) == COPIER:
        cells[FAME] += running - FAME_OFFSET if running else 0
    elif watcher & COPIER:
        cells[FAME] += running
        _offer(cells, running)


@_inlined
def _show(cells: FillState, kinds: Words, index: int, kind: int, shown: int, piled: int) -> None:
    """Show one watcher all cards of `kind`, of which `shown` are face up and `piled` dismissed."""
    watcher, own = cells[index] + 0, _label(cells[index] + 0)
    mode, seen = kinds[own, MODE], piled if kinds[own, SCOPE] == PILE else shown
    if kinds[own, SCOPE] == NEAR:
        wanted, seen = KNOWN | kind << LABEL_SHIFT | _sight(watcher), 0
        for other in range(CELLS, CELLS + cells[COUNT]):
            seen += cells[other] & (_IDENTITY | _sight(watcher)) == wanted
    if mode == PAIRS:
        seen = (seen + kinds[kind, ODD_IN_PILE]) >> 1
    elif mode != EVERY_CARD:
        seen = 1 if seen > (mode == ONCE_IF_TWICE) else 0
    _earn(cells, index, seen * kinds[own, EACH])
    if seen and ONCE <= mode <= ONCE_IF_TWICE:
        _retire(cells, index)


@_inlined
def _settle_kind(cells: FillState, kinds: Words, kind: int, first_watcher: int) -> None:
    end, identity = CELLS + cells[COUNT], KNOWN | kind << LABEL_SHIFT
    shown, piled = 0, 0
    for index in range(CELLS, end):
        shown += cells[index] & (_IDENTITY | IN_PILE) == identity
        piled += cells[index] & (_IDENTITY | IN_PILE) == identity | IN_PILE
    for index in range(first_watcher, end):
        own = _label(cells[index] + 0)
        if cells[index] & STANDING and kinds[own, NOTICES] >> kind & 1 and kinds[own, MODE] != BEST:
            _show(cells, kinds, index, kind, shown, piled)
    if shown:
        cells[TAG] = (cells[TAG] | kinds[kind, TAG_ANY]) + shown * kinds[kind, TAG_EACH]
    for index in range(CELLS, end):
        cell = cells[index] + 0
        if cell & _IDENTITY == identity:
            cells[index] = 0
            if not cell & IN_PILE and not kinds[kind, SCOPE]:
                count = (cells[FACTS] << 32 | cell) >> kinds[kind, SHIFT] & kinds[kind, MASK]
                count += 0 < kinds[kind, HERD] <= shown
                fame = kinds[kind, BASE] + kinds[kind, EACH] * count
                cells[FAME] += fame
                if cell & COPIER:
                    _offer(cells, fame)


@_helper
def settle(cells: FillState, kinds: Words, step: int) -> None:
    """Settle every known kind that is ready by `step`, then retire the watchers that are done."""
    end = first_watcher = CELLS + cells[COUNT]
    for index in range(end - 1, CELLS - 1, -1):
        if cells[index] & STANDING:
            first_watcher = index
    for index in range(CELLS, end):
        if cells[index] & KNOWN and kinds[_label(cells[index] + 0), READY] <= step:
            _settle_kind(cells, kinds, _label(cells[index] + 0), first_watcher)
    if first_watcher == end:
        return
    unsettled, watching, cow = 0, 0, 0
    for index in range(CELLS, end):
        if cells[index] and not cells[index] & STANDING:
            unsettled |= cells[index] & SIGHTS | 1 << 15
    for index in range(first_watcher, end):
        if cells[index] & STANDING:
            if _sight(cells[index] + 0) == COPIER:
                cow = index
            elif unsettled & _sight(cells[index] + 0):
                unsettled |= cells[index] & COPIER
                watching |= _sight(cells[index] + 0)
            else:
                _retire(cells, index)
    if cow and not unsettled & COPIER:
        _retire(cells, cow)
    for index in range(CELLS, end):
        cells[index] &= ~SIGHTS | watching | COPIER
