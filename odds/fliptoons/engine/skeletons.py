"""The first half of the exact engine: every way to flip the groups, one card at a time."""

from odds.compiled import kernel
from odds.fliptoons import flip, grid
from odds.fliptoons.engine import cells, forgetting, layout, placing, table
from odds.fliptoons.engine.cells import describe
from odds.fliptoons.engine.forgetting import forget
from odds.fliptoons.engine.layout import (
    CELLS,
    COUNT,
    DISMISSED,
    DRAWS_TOON,
    ENTRIES,
    ENTRY,
    FILLED,
    FIRST_GROUP,
    FLAGS,
    INLINED,
    LEFT,
    NEEDS_BOTTOM,
    NEEDS_PILE,
    OVER,
    OWN,
    PLACE,
    POOL,
    PREVIOUS,
    RETURNS,
    SHOWN,
    SIZE,
    STEP,
    TOON,
    TURNED,
    UNDER,
    UNDISMISSABLE,
    UNNAMED,
    FillState,
    FlipState,
    Words,
)
from odds.fliptoons.engine.placing import (
    FROM_DECK,
    FROM_QUEUE,
    FROM_TOONS,
    append,
    dismiss_unnamed,
    next_source,
    play,
    take_queued,
)
from odds.fliptoons.engine.table import (
    END,
    FULL,
    ROW_HEAD,
    ROWS,
    WORK,
    add,
    copy,
    over,
    row_size,
    times,
)
from odds.fliptoons.flip import Step
from odds.fliptoons.grid import SLOTS

_USES = [cells, flip, forgetting, grid, layout, placing, table]
_inlined = kernel(depends_on=_USES, **INLINED)


@_inlined
def _count_undrawn(state: FlipState, groups: Words, undrawn: Words) -> None:
    for group in range(len(groups)):
        undrawn[group] = groups[group, SIZE]
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        undrawn[state[index] & 0xFF] -= 1
    undrawn[state[PREVIOUS] & ~TURNED] -= 1


@_inlined
def _survey(groups: Words, undrawn: Words, pool: int) -> tuple[int, int, int, int]:
    """A pool's undrawn cards: how many, how many move, the flags that one has, and that two do."""
    cards, movers, once, twice = 0, 0, 0, 0
    for group in range(FIRST_GROUP, len(groups)):
        if groups[group, POOL] == pool and undrawn[group] > 0:
            flags = groups[group, FLAGS]
            cards += undrawn[group]
            movers += undrawn[group] if groups[group, PLACE] else 0
            twice |= flags if undrawn[group] > 1 else once & flags
            once |= flags
    return cards, movers, once, twice


@_inlined
def _outlook(
    state: FlipState, groups: Words, own: int, toon: int, movers: int, toon_draws: int
) -> tuple[int, bool]:
    """The flags of all cards that may yet be placed, and whether the shuffled deck may run out.

    Each card taken from it fills a slot, or is owed to one place effect.
    """
    if state[STEP] == OVER:
        return 0, False
    coming = own if state[LEFT] else 0
    drawing = state[STEP] >= Step.REVEAL_GAINED
    owed = movers + (state[STEP] != Step.REVEAL)
    if drawing or coming & DRAWS_TOON:
        coming |= toon
        owed += toon_draws
    if state[STEP] == Step.DISMISS_BOTTOM:
        coming |= NEEDS_BOTTOM
    runs_out = state[LEFT] < SLOTS - state[FILLED] + owed
    if runs_out:
        queued, shown = 0, groups[state[PREVIOUS] & ~TURNED, FLAGS]
        for index in range(ENTRIES, ENTRIES + state[COUNT]):
            if state[index] >> 8 >= UNDER:
                queued |= groups[state[index] & 0xFF, FLAGS]
            elif state[index] >> 8 < SHOWN:
                shown |= groups[state[index] & 0xFF, FLAGS]
        coming |= queued | (toon if queued & DRAWS_TOON else 0)
        if coming & RETURNS:
            coming |= shown | (toon if shown & DRAWS_TOON else 0)
    return coming, runs_out


@_inlined
def _must_name_dismissed(state: FlipState, groups: Words) -> bool:
    """Whether a face-up card may ask what was dismissed unseen."""
    needs = 0
    if state[UNNAMED]:
        for index in range(ENTRIES, ENTRIES + state[COUNT]):
            if state[index] >> 8 <= SHOWN:
                needs |= groups[state[index] & 0xFF, FLAGS]
    return needs & NEEDS_PILE != 0


@kernel(depends_on=_USES, **ENTRY)
def draw_one_card(
    states: Words,
    following: Words,
    finished: Words,
    groups: Words,
    limits: tuple[int, int, int],
    words: tuple[Words, Words, Words, Words],
    views: tuple[FlipState, FlipState, FillState],
) -> None:
    """Move every state on by one card, into `following` or, as cells, into `finished`.

    `limits` holds the work allowed, the zebras, and the toon cards drawn before a deck runs out.
    `views` are the first three of `words`, under the types of their fields.
    """
    most_work, evictions, toon_draws = limits
    parent_words, child_words, grid_words, undrawn = words
    parent, child, cell_row = views
    row = ROWS
    while row < states[END] and not following[FULL] | finished[FULL]:
        size, weight = row_size(states, row), (states[row + 1], states[row + 2])
        copy(states, row + ROW_HEAD, size, parent_words)
        row += ROW_HEAD + size
        _count_undrawn(parent, groups, undrawn)
        owns, movers, own_once, own_twice = _survey(groups, undrawn, OWN + 0)
        toons, _, toon_once, toon_twice = _survey(groups, undrawn, TOON + 0)
        source = next_source(parent, groups, toons)
        size = (ENTRIES + parent[COUNT] + 3) >> 2
        naming = parent[STEP] == OVER and _must_name_dismissed(parent, groups)
        dismissing = Step.DISMISS_TOP <= parent[STEP] <= Step.DISMISS_BOTTOM
        unseen = source == FROM_DECK and dismissing and not own_once & UNDISMISSABLE
        branches = naming or source == FROM_TOONS or (source == FROM_DECK and not unseen)
        pool = TOON if source == FROM_TOONS else OWN
        if branches:
            weight = over(weight, toons if pool == TOON else owns)
        for group in range(FIRST_GROUP, len(groups) if branches else FIRST_GROUP + 1):
            if branches and (groups[group, POOL] != pool or undrawn[group] <= 0):
                continue
            copy(parent_words, 0, size, child_words)
            own, toon, share, moved = own_once, toon_once, weight, 0
            if branches:
                share = times(weight, undrawn[group])
                if pool == TOON:
                    toon = toon_twice | toon_once & ~groups[group, FLAGS]
                else:
                    own = own_twice | own_once & ~groups[group, FLAGS]
                    moved = groups[group, PLACE] != 0
            if naming:
                append(child, DISMISSED << 8 | group)
                child[UNNAMED] -= 1
            elif unseen:
                dismiss_unnamed(child)
            elif source:
                child[LEFT] -= source == FROM_DECK
                play(child, groups, take_queued(child) if source == FROM_QUEUE else group)
            next_source(child, groups, toons - (source == FROM_TOONS))
            if child[STEP] == OVER and not _must_name_dismissed(child, groups):
                describe(child, groups, cell_row)
                add(finished, grid_words, (CELLS + cell_row[COUNT] + 1) >> 1, share)
            else:
                coming, runs_out = _outlook(child, groups, own, toon, movers - moved, toon_draws)
                forget(child, groups, coming, runs_out, evictions)
                add(following, child_words, (ENTRIES + child[COUNT] + 3) >> 2, share)
        if following[WORK] + finished[WORK] > most_work:
            following[FULL] = 1
