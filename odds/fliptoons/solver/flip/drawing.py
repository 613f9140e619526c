"""Every way to flip the groups, one card at a time."""

from odds.fliptoons.rules.flip import Step
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.fame.cells import describe, sort_cells
from odds.fliptoons.solver.flip.lookahead import look_ahead, upper_row_is_open
from odds.fliptoons.solver.flip.placing import (
    FROM_DECK,
    FROM_QUEUE,
    FROM_TOONS,
    append,
    dismiss_unnamed,
    next_source,
    play,
    take_queued,
)
from odds.fliptoons.solver.flip.pruning import prune
from odds.fliptoons.solver.flip.set_aside import ASIDE_WORDS, carry, record_move, restore
from odds.fliptoons.solver.hash_table import (
    END,
    FULL,
    ROW_HEAD,
    ROWS,
    STATES,
    WORK,
    accumulate,
    copy,
    divide,
    find,
    row_size,
)
from odds.fliptoons.solver.layout import FlipState, Scratch, Totals, Words
from odds.kernels.compiled import inlined, lean_kernel


@inlined
def _count_own(drawn: int, groups: Words, undrawn: Words, end: int) -> None:
    """Fill in `undrawn` for the own groups, which stop at `end`."""
    for group in range(at.FIRST_GROUP, end):
        size = groups[group, at.SIZE]
        undrawn[group] = size - (drawn & ((1 << size) - 1))
        drawn >>= size


@inlined
def _count_toons(state: FlipState, groups: Words, undrawn: Words, first: int, end: int) -> None:
    """Fill in `undrawn` for the groups from `first` up to `end`."""
    for group in range(first, end):
        undrawn[group] = groups[group, at.SIZE]
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        if first <= (state[index] & 0xFF) < end:
            undrawn[state[index] & 0xFF] -= 1
    if first <= (state[at.PREVIOUS] & ~at.TURNED) < end:
        undrawn[state[at.PREVIOUS] & ~at.TURNED] -= 1


@inlined
def _toons_drawn(state: FlipState, first: int, end: int) -> int:
    drawn = 1 if first <= (state[at.PREVIOUS] & ~at.TURNED) < end else 0
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        drawn += first <= (state[index] & 0xFF) < end
    return drawn


@inlined
def _survey(groups: Words, undrawn: Words, end: int) -> tuple[int, int, int, int]:
    """Of the shuffled cards: how many owe, how many build, the flags of one, and those of two."""
    owing, building, once, twice = 0, 0, 0, 0
    for group in range(at.FIRST_GROUP, end):
        if undrawn[group]:
            flags = groups[group, at.FLAGS]
            owing += undrawn[group] if flags & at.OWES else 0
            building += undrawn[group] if flags & at.BUILDS_UP else 0
            twice |= flags if undrawn[group] > 1 else once & flags
            once |= flags
    return owing, building, once, twice


@inlined
def _must_name_dismissed(state: FlipState, groups: Words) -> bool:
    """Whether a face-up card may ask what was dismissed unseen."""
    needs = 0
    if state[at.UNNAMED]:
        for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
            if (state[index] >> 8) <= at.SHOWN:
                needs |= groups[state[index] & 0xFF, at.FLAGS]
    return (needs & at.NEEDS_PILE) != 0


@inlined
def _finish(
    states: Words,
    row: int,
    finished: Words,
    groups: Words,
    marked: tuple[int, int],
    scratch: Scratch,
) -> None:
    """Add the grid of a flip that is over to `finished`, once for each set-aside pile."""
    _, _, cell_words, _, state, _, cells = scratch
    count, hidden, queued, start = (
        state[at.COUNT],
        state[at.HIDDEN],
        state[at.QUEUED],
        states[row + 1],
    )
    for item in range(start, start + ASIDE_WORDS * states[row + 2], ASIDE_WORDS):
        state[at.COUNT], state[at.HIDDEN], state[at.QUEUED] = count, hidden, queued
        restore(state, groups, states[item], states[item + 3], marked)
        describe(state, groups, states[item + 3], cells)
        sort_cells(cells)
        found = find(finished, cell_words, (at.CELLS + cells[at.COUNT] + 1) >> 1)
        accumulate(finished, found, (states[item + 1], states[item + 2]))


@inlined
def _move(state: FlipState, groups: Words, source: int, group: int) -> None:
    """Do the next step with a card of `group`. BLANK stands for a card that is not drawn anew."""
    if not source:
        append(state, (at.DISMISSED << 8) | group)
        state[at.UNNAMED] -= 1
    elif source == FROM_DECK and group == at.BLANK:
        dismiss_unnamed(state)
    else:
        state[at.LEFT] -= source == FROM_DECK
        play(state, groups, take_queued(state) if source == FROM_QUEUE else group)


@inlined
def _branch(
    states: Words, row: int, following: Words, groups: Words, totals: Totals, scratch: Scratch
) -> None:
    """Record every move from the state at `row`."""
    first_toon, first_seen, toon_count, toon_flags, snakes = totals[:5]
    parent_words, child_words, _, undrawn, parent, child, _ = scratch
    first, end = at.FIRST_GROUP + 0, first_toon
    _count_own(parent_words[at.DRAWN_WORD], groups, undrawn, end)
    owing, building, once, twice = _survey(groups, undrawn, end if parent[at.LEFT] else first)
    toons = toon_count and toon_count - _toons_drawn(parent, first_toon, first_seen)
    source = next_source(parent, groups, toons)
    dismissing = Step.DISMISS_TOP <= parent[at.STEP] <= Step.DISMISS_BOTTOM
    if source == FROM_TOONS:
        first, end = first_toon, first_seen
        _count_toons(parent, groups, undrawn, first, end)
        divide(states, row, toons, ASIDE_WORDS)
        toons -= 1
    elif source == FROM_QUEUE or (dismissing and not once & at.UNDISMISSABLE):
        first, end, undrawn[at.BLANK] = at.BLANK, at.BLANK + 1, 1
    else:
        divide(states, row, parent[at.LEFT] + parent[at.UNNAMED], ASIDE_WORDS)
    piles = states[row + 1], states[row + 2]
    unit = 1 if first == at.FIRST_GROUP < first_toon else 0  # Of an own group, in DRAWN_WORD.
    for group in range(first, end):
        if undrawn[group] and not following[FULL]:
            copy(parent_words, 0, (at.ENTRIES + parent[at.COUNT] + 3) >> 2, child_words)
            _move(child, groups, source, group)
            next_source(child, groups, toons)
            taken = groups[group, at.FLAGS] if source == FROM_DECK else 0
            owed = owing - ((taken & at.OWES) != 0)
            if not upper_row_is_open(child):
                owed -= building - ((taken & at.BUILDS_UP) != 0)
            own = twice | (once & ~taken)
            coming, remembered = look_ahead(child, groups, own, owed, toon_flags, snakes)
            change = prune(child, groups, coming, remembered, totals)
            drawing = child[at.UNNAMED] or (child[at.LEFT] and child[at.STEP] != at.OVER)
            child_words[at.DRAWN_WORD] = parent_words[at.DRAWN_WORD] + unit if drawing else 0
            found = find(following, child_words, (at.ENTRIES + child[at.COUNT] + 3) >> 2)
            record_move(following, found, piles, change, undrawn[group])
        unit <<= groups[group, at.SIZE]


@lean_kernel
def draw_one_card(
    states: Words,
    following: Words,
    finished: Words,
    groups: Words,
    totals: Totals,
    most_work: int,
    scratch: Scratch,
) -> None:
    """Move every state on by one card, into `following`, or as cells into `finished`."""
    parent_words, _, _, _, parent, _, _ = scratch
    row = ROWS + 0
    while row < states[END]:
        copy(states, row + ROW_HEAD, row_size(states, row), parent_words)
        if states[STATES] == 1:  # The start has not been through this yet.
            next_source(parent, groups, totals[2] - _toons_drawn(parent, totals[0], totals[1]))
        if parent[at.STEP] == at.OVER and not _must_name_dismissed(parent, groups):
            _finish(states, row, finished, groups, totals[7:], scratch)
        else:
            _branch(states, row, following, groups, totals, scratch)
        if following[WORK] + finished[WORK] > most_work or following[FULL] or finished[FULL]:
            following[FULL] = 1
            return
        row += ROW_HEAD + row_size(states, row)
    carry(states, following, groups[totals[7], at.FLAGS])
