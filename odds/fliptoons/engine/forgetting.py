"""Erasing from a flip state whatever no card can ask about any more, so that more states merge."""

from odds.compiled import kernel
from odds.fliptoons import grid
from odds.fliptoons.engine import layout, placing
from odds.fliptoons.engine.layout import (
    BLANK,
    COUNT,
    DISMISSED,
    ENTRIES,
    EXTRA_ROWS,
    FACE_DOWN,
    FIRST_GROUP,
    FIRST_SLOT,
    FLAGS,
    GONE,
    HELPER,
    INLINED,
    NEEDS_BACKS,
    NEEDS_BOTTOM,
    NEEDS_COLUMN,
    NEEDS_HOSTS,
    NEEDS_LOWEST,
    NEEDS_NEIGHBOURS,
    NEEDS_OWN_SPOT,
    NEEDS_PILE,
    NEEDS_PREVIOUS,
    PREVIOUS,
    PREVIOUS_AT,
    SHOWN,
    TURNED,
    UNDER,
    FlipState,
    Words,
)
from odds.fliptoons.engine.placing import append, fix_previous, rank_order
from odds.fliptoons.grid import COLUMNS

_EVERY_SPOT = (1 << SHOWN) - 1
_LEFT_COLUMN = sum(1 << spot for spot in range(0, SHOWN - COLUMNS, COLUMNS))
_NEEDS_A_SPOT = NEEDS_OWN_SPOT | NEEDS_COLUMN | NEEDS_NEIGHBOURS
_NO_CARD = 1 << 30

_USES = [grid, layout, placing]
_inlined = kernel(depends_on=_USES, **INLINED)


@_inlined
def beside(spots: int) -> int:
    """The spots next to any of `spots`, as bits."""
    sideways = (spots & ~_LEFT_COLUMN) >> 1 | (spots << 1) & ~_LEFT_COLUMN
    return sideways | spots << COLUMNS | spots >> COLUMNS


@_inlined
def _in_view(state: FlipState, groups: Words, coming: int) -> tuple[int, int, int]:
    """The spots whose cards can be looked at, those whose cards can be counted, and all needs."""
    needs, watchers, counted = coming, 0, 0
    for index in range(ENTRIES - 1, ENTRIES + state[COUNT]):
        entry = state[index] + 0
        if index < ENTRIES:
            entry = state[PREVIOUS_AT] << 8 | state[PREVIOUS] & ~TURNED
        if entry >> 8 <= SHOWN:
            flags = groups[entry & 0xFF, FLAGS]
            needs |= flags
            if flags & NEEDS_NEIGHBOURS:
                watchers |= 1 << (entry >> 8)
            if flags & NEEDS_COLUMN:
                counted |= _LEFT_COLUMN << (entry >> 8) % COLUMNS
    watched = _EVERY_SPOT if coming & NEEDS_NEIGHBOURS else beside(watchers)
    return watched, _EVERY_SPOT if coming & NEEDS_COLUMN else counted, needs


@_inlined
def _last_target(state: FlipState, groups: Words, evictions: int) -> int:
    """The rank order of the last card that the zebras still to come can reach."""
    lowest, second = _NO_CARD, _NO_CARD
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        order = rank_order(state, groups, index)
        lowest, second = min(lowest, order), min(second, max(lowest, order))
        if state[index] >> 8 <= SHOWN and groups[state[index] & 0xFF, FLAGS] & NEEDS_LOWEST:
            evictions -= 1
    return second if evictions > 1 else lowest


@_inlined
def _sort(state: FlipState, keep_stacks: bool) -> None:
    """Put the entries in one order, and drop the erased ones, which are 0."""
    end = ENTRIES
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        entry = state[index]
        if entry:
            # A zebra takes the lower of two equal ranks in a stack, so they must not swap.
            fixed = keep_stacks and entry >> 8 < SHOWN and entry & 0xFF >= FIRST_GROUP
            key = entry | 0xFF if fixed else entry + 0
            place = end
            while place > ENTRIES and state[place - 1] > key:
                state[place] = state[place - 1]
                place -= 1
            state[place] = entry
            end += 1
    state[COUNT] = end - ENTRIES
    state[end] = state[end + 1] = state[end + 2] = 0


@kernel(depends_on=_USES, **HELPER)
def forget(state: FlipState, groups: Words, coming: int, runs_out: bool, evictions: int) -> None:
    """Put `state` in canonical form.

    `coming` has the flags of every card that may yet be placed, `runs_out` says whether returned
    cards may be reached, and `evictions` is how many zebras there are in all.
    """
    if not coming & NEEDS_PREVIOUS:
        fix_previous(state)
    watched, counted, needs = _in_view(state, groups, coming)
    last_target = _last_target(state, groups, evictions) if coming & NEEDS_LOWEST else -1
    hosts = coming & NEEDS_HOSTS
    backs = _EVERY_SPOT if hosts else watched if needs & NEEDS_BACKS else 0
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        where, group = state[index] >> 8, state[index] & 0xFF
        if where >= UNDER:
            if not runs_out and not coming & NEEDS_BOTTOM:
                state[index] = GONE << 8 | group
        elif where >= SHOWN:
            if where == DISMISSED and not needs & NEEDS_PILE:
                state[index] = GONE << 8 | group
        elif group < FIRST_GROUP:
            if not (group == FACE_DOWN and backs >> where & 1):
                state[index] = where << 8 | BLANK if counted >> where & 1 else 0
        elif not (
            watched >> where & 1
            or groups[group, FLAGS] & (_NEEDS_A_SPOT | hosts)
            or (last_target >= 0 and rank_order(state, groups, index) <= last_target)
        ):
            state[index] = SHOWN << 8 | group
            if counted >> where & 1:
                append(state, where << 8 | BLANK)
    if not (watched or counted or hosts or last_target >= 0):
        state[EXTRA_ROWS] = 0
        if state[PREVIOUS_AT] and not groups[state[PREVIOUS] & ~TURNED, FLAGS] & _NEEDS_A_SPOT:
            state[PREVIOUS_AT] = FIRST_SLOT
    _sort(state, last_target >= 0)
