"""The first half of the exact engine: every way to flip the groups, one card at a time."""

from odds.compiled import kernel
from odds.fliptoons import flip
from odds.fliptoons.engine import cargo, forgetting, layout, outlook, placing, table
from odds.fliptoons.engine import cells as cells_module
from odds.fliptoons.engine.cargo import CARGO_WORDS, carry, divide, record_move, unload
from odds.fliptoons.engine.cells import describe
from odds.fliptoons.engine.forgetting import forget
from odds.fliptoons.engine.layout import (
    BLANK,
    BUILDS_UP,
    CELLS,
    COUNT,
    DISMISSED,
    ENTRIES,
    ENTRY,
    FIRST_GROUP,
    FLAGS,
    HIDDEN,
    INLINED,
    LEFT,
    NEEDS_PILE,
    OVER,
    OWES,
    PREVIOUS,
    QUEUED,
    SHOWN,
    SIZE,
    STEP,
    TURNED,
    UNDISMISSABLE,
    UNNAMED,
    FlipState,
    Space,
    Totals,
    Words,
)
from odds.fliptoons.engine.outlook import look_ahead, upper_row_is_open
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
    STATES,
    WORK,
    accumulate,
    copy,
    find,
    row_size,
)
from odds.fliptoons.flip import Step

_USES = [cargo, cells_module, flip, forgetting, layout, outlook, placing, table]
_inlined = kernel(depends_on=_USES, **INLINED)


@_inlined
def _count_undrawn(state: FlipState, groups: Words, undrawn: Words, first: int, end: int) -> None:
    """Fill in `undrawn` for the groups from `first` up to `end`."""
    for group in range(first, end):
        undrawn[group] = groups[group, SIZE]
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        if first <= state[index] & 0xFF < end:
            undrawn[state[index] & 0xFF] -= 1
    if first <= state[PREVIOUS] & ~TURNED < end:
        undrawn[state[PREVIOUS] & ~TURNED] -= 1


@_inlined
def _toons_drawn(state: FlipState, first: int, end: int) -> int:
    drawn = 1 if first <= state[PREVIOUS] & ~TURNED < end else 0
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        drawn += first <= state[index] & 0xFF < end
    return drawn


@_inlined
def _survey(groups: Words, undrawn: Words, end: int) -> tuple[int, int, int, int]:
    """Of the shuffled cards: how many owe, how many build, the flags of one, and those of two."""
    owing, building, once, twice = 0, 0, 0, 0
    for group in range(FIRST_GROUP, end):
        if undrawn[group]:
            flags = groups[group, FLAGS]
            owing += undrawn[group] if flags & OWES else 0
            building += undrawn[group] if flags & BUILDS_UP else 0
            twice |= flags if undrawn[group] > 1 else once & flags
            once |= flags
    return owing, building, once, twice


@_inlined
def _must_name_dismissed(state: FlipState, groups: Words) -> bool:
    """Whether a face-up card may ask what was dismissed unseen."""
    needs = 0
    if state[UNNAMED]:
        for index in range(ENTRIES, ENTRIES + state[COUNT]):
            if state[index] >> 8 <= SHOWN:
                needs |= groups[state[index] & 0xFF, FLAGS]
    return needs & NEEDS_PILE != 0


@_inlined
def _finish(states: Words, row: int, finished: Words, groups: Words, space: Space) -> None:
    """Add the grid of a flip that is over to `finished`, once for each cargo."""
    _, _, cell_words, _, state, _, cells = space
    count, hidden, queued, start = state[COUNT], state[HIDDEN], state[QUEUED], states[row + 1]
    for at in range(start, start + CARGO_WORDS * states[row + 2], CARGO_WORDS):
        state[COUNT], state[HIDDEN], state[QUEUED] = count, hidden, queued
        unload(state, groups, states[at])
        describe(state, groups, cells)
        found = find(finished, cell_words, (CELLS + cells[COUNT] + 1) >> 1)
        accumulate(finished, found, (states[at + 1], states[at + 2]))


@_inlined
def _move(state: FlipState, groups: Words, source: int, group: int) -> None:
    """Do the next step with a card of `group`. BLANK stands for a card that is not drawn anew."""
    if not source:
        append(state, DISMISSED << 8 | group)
        state[UNNAMED] -= 1
    elif source == FROM_DECK and group == BLANK:
        dismiss_unnamed(state)
    else:
        state[LEFT] -= source == FROM_DECK
        play(state, groups, take_queued(state) if source == FROM_QUEUE else group)


@_inlined
def _branch(
    states: Words, row: int, following: Words, groups: Words, totals: Totals, space: Space
) -> None:
    """Record every move from the state at `row`."""
    first_toon, first_seen, toon_count, toon_flags, snakes, zebras, ties = totals
    parent_words, child_words, _, undrawn, parent, child, _ = space
    first, end = FIRST_GROUP + 0, first_toon
    _count_undrawn(parent, groups, undrawn, first, end)
    owing, building, once, twice = _survey(groups, undrawn, end if parent[LEFT] else first)
    toons = toon_count and toon_count - _toons_drawn(parent, first_toon, first_seen)
    source = next_source(parent, groups, toons)
    dismissing = Step.DISMISS_TOP <= parent[STEP] <= Step.DISMISS_BOTTOM
    if source == FROM_TOONS:
        first, end = first_toon, first_seen
        _count_undrawn(parent, groups, undrawn, first, end)
        divide(states, row, toons)
        toons -= 1
    elif source == FROM_QUEUE or (dismissing and not once & UNDISMISSABLE):
        first, end, undrawn[BLANK] = BLANK, BLANK + 1, 1
    else:
        divide(states, row, parent[LEFT] + parent[UNNAMED])
    for group in range(first, end):
        if undrawn[group] and not following[FULL]:
            copy(parent_words, 0, (ENTRIES + parent[COUNT] + 3) >> 2, child_words)
            _move(child, groups, source, group)
            next_source(child, groups, toons)
            taken = groups[group, FLAGS] if source == FROM_DECK else 0
            owed = owing - (taken & OWES != 0)
            if not upper_row_is_open(child):
                owed -= building - (taken & BUILDS_UP != 0)
            own = twice | once & ~taken
            coming, remembered = look_ahead(child, groups, own, owed, toon_flags, snakes)
            loaded = forget(child, groups, coming, remembered, zebras, ties)
            found = find(following, child_words, (ENTRIES + child[COUNT] + 3) >> 2)
            record_move(following, found, row, loaded, undrawn[group])


@kernel(depends_on=_USES, **ENTRY)
def draw_one_card(
    states: Words,
    following: Words,
    finished: Words,
    groups: Words,
    totals: Totals,
    most_work: int,
    space: Space,
) -> None:
    """Move every state on by one card, into `following`, or as cells into `finished`."""
    parent_words, _, _, _, parent, _, _ = space
    row = ROWS + 0
    while row < states[END]:
        copy(states, row + ROW_HEAD, row_size(states, row), parent_words)
        if states[STATES] == 1:  # The start has not been through this yet.
            next_source(parent, groups, totals[2] - _toons_drawn(parent, totals[0], totals[1]))
        if parent[STEP] == OVER and not _must_name_dismissed(parent, groups):
            _finish(states, row, finished, groups, space)
        else:
            _branch(states, row, following, groups, totals, space)
        if following[WORK] + finished[WORK] > most_work or following[FULL] or finished[FULL]:
            following[FULL] = 1
            return
        row += ROW_HEAD + row_size(states, row)
    carry(states, following)
