"""Erasing from a flip state whatever no card can ask about any more, so that more states merge."""

from odds.compiled import kernel
from odds.fliptoons import flip, grid
from odds.fliptoons.engine import layout, outlook, placing
from odds.fliptoons.engine.layout import (
    BLANK,
    BUILDS_UP,
    CARGO_UNIT,
    COUNT,
    DISMISSED,
    DRAWS_TOON,
    ENTRIES,
    EXTRA_ROWS,
    FACE_DOWN,
    FIRST_GROUP,
    FIRST_LOWER_SLOT,
    FLAGS,
    GONE,
    HELPER,
    HIDDEN,
    INLINED,
    LEFT,
    NEEDS_ABOVE,
    NEEDS_BACKS,
    NEEDS_BELOW,
    NEEDS_BOTTOM,
    NEEDS_COLUMN,
    NEEDS_HOSTS,
    NEEDS_LOWEST,
    NEEDS_NEIGHBOURS,
    NEEDS_OWN_SPOT,
    NEEDS_PILE,
    NEEDS_PREVIOUS,
    NOTICED_SHIFT,
    OFFSTAGE,
    OVER,
    OWN,
    POOL,
    PREVIOUS,
    PREVIOUS_AT,
    QUEUED,
    RETURNS,
    SHOWN,
    STEP,
    TOON,
    TURNED,
    UNDER,
    UNFLIPPABLE,
    UNNAMED,
    FlipState,
    Words,
)
from odds.fliptoons.engine.outlook import (
    EXTRA_SPOTS,
    LEFT_COLUMN,
    beside,
    columns_of,
    landing_spots,
    lowest_two,
)
from odds.fliptoons.engine.placing import append, fix_previous, rank_order
from odds.fliptoons.flip import Step
from odds.fliptoons.grid import COLUMNS

_EVERY_SPOT = (1 << SHOWN) - 1
_LOWER_SPOTS = 7 << FIRST_LOWER_SLOT

_USES = [flip, grid, layout, outlook, placing]
_inlined = kernel(depends_on=_USES, **INLINED)


@_inlined
def _counted_from(state: FlipState, spot: int, flags: int, coming: int) -> int:
    """The spots, holding cards now or later, that a card counts in its column."""
    if not flags & NEEDS_COLUMN or spot >= OFFSTAGE:
        return 0
    column = spot % COLUMNS
    spots = (1 << spot) - 1 if flags & NEEDS_ABOVE else 0
    if not coming & BUILDS_UP and not state[EXTRA_ROWS] >> 4 * column & 15:
        spots &= ~EXTRA_SPOTS
    spots |= -(2 << spot) if flags & NEEDS_BELOW else 0
    return spots & LEFT_COLUMN << column


@_inlined
def _in_view(state: FlipState, groups: Words, coming: int) -> tuple[int, int, int, int]:
    """The spots whose cards can be looked at, and those whose cards can be counted.

    Then the flags of all cards that may show, and the zebras that have been placed.
    """
    open_spots = landing_spots(state, coming)
    watchers = open_spots if coming & NEEDS_NEIGHBOURS else 0
    counted = columns_of(open_spots) & ~_LOWER_SPOTS if coming & NEEDS_ABOVE else 0
    counted |= columns_of(open_spots & ~_LOWER_SPOTS) if coming & NEEDS_BELOW else 0
    needs, zebras = coming, 0
    for index in range(ENTRIES - 1, ENTRIES + state[COUNT]):
        entry = state[index] + 0
        if index < ENTRIES:
            entry = state[PREVIOUS_AT] << 8 | state[PREVIOUS] & ~TURNED
        if entry >> 8 <= SHOWN:
            flags = groups[entry & 0xFF, FLAGS]
            needs |= flags
            zebras += index >= ENTRIES and flags & NEEDS_LOWEST != 0
            watchers |= (flags & NEEDS_NEIGHBOURS != 0) << (entry >> 8)
            counted |= _counted_from(state, entry >> 8, flags, coming)
    return beside(watchers), counted, needs, zebras


@_inlined
def _load(state: FlipState, groups: Words, coming: int, needs: int, remembered: int) -> int:
    """Turn what is done with into cargo, and stop counting the cards gone from a finished deck."""
    over = state[STEP] == OVER
    draws = coming & DRAWS_TOON or (state[STEP] >= Step.REVEAL_GAINED and not over)
    done = 0 if draws else 1 << TOON
    if (over or not state[LEFT]) and not (state[UNNAMED] and needs & NEEDS_PILE):
        done |= 1 << OWN
        state[UNNAMED] = 0
    loaded, state[HIDDEN] = state[HIDDEN] * groups[FACE_DOWN, CARGO_UNIT], 0
    if not (remembered or coming & NEEDS_BOTTOM):
        loaded, state[QUEUED] = loaded + state[QUEUED] * groups[BLANK, CARGO_UNIT], 0
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        where, group = state[index] >> 8, state[index] & 0xFF
        if where == GONE or (where == SHOWN and groups[group, CARGO_UNIT]):
            loaded += groups[group, CARGO_UNIT] if where == SHOWN else 0
            state[index] = 0 if done >> groups[group, POOL] & 1 else GONE << 8 | group
    return loaded  # type: ignore[no-any-return]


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


@_inlined
def _is_seen(
    state: FlipState, spot: int, flags: int, watched: int, coming: int, needs: int
) -> bool:
    """Whether the fame of any card, or a rabbit's move, can depend on this card's being here."""
    if flags & (NEEDS_OWN_SPOT | NEEDS_NEIGHBOURS | coming & NEEDS_HOSTS):
        return True
    if watched >> spot & 1 and flags >> NOTICED_SHIFT & needs & NEEDS_NEIGHBOURS:
        return True
    return _counted_from(state, spot, flags, coming) != 0


@kernel(depends_on=_USES, **HELPER)
def forget(
    state: FlipState, groups: Words, coming: int, remembered: int, zebras: int, ties: int
) -> int:
    """Put `state` in canonical form, by what `look_ahead` found, and give its new cargo.

    `zebras` counts all that the flip can hold, and `ties` is set if unlike cards share a rank.
    """
    turned = state[PREVIOUS] & TURNED
    fixed = not turned and groups[state[PREVIOUS], FLAGS] & UNFLIPPABLE and not coming & RETURNS
    if fixed or not coming & NEEDS_PREVIOUS:
        fix_previous(state)
    watched, counted, needs, placed = _in_view(state, groups, coming)
    last_target = -1
    if coming & NEEDS_LOWEST:
        lowest, second = lowest_two(state, groups)
        last_target = second if zebras - placed > 1 else lowest
    spatial = needs & (NEEDS_OWN_SPOT | NEEDS_COLUMN | NEEDS_NEIGHBOURS)
    ordered = coming & NEEDS_HOSTS or (last_target >= 0 and (ties or spatial))
    backs = _EVERY_SPOT if coming & NEEDS_HOSTS else watched if needs & NEEDS_BACKS else 0
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        where, group = state[index] >> 8, state[index] & 0xFF
        if group < FIRST_GROUP:
            if not (group == FACE_DOWN and backs >> where & 1):
                state[index] = where << 8 | BLANK if counted >> where & 1 else 0
        elif where >= SHOWN:
            if where >= UNDER + remembered or (where == DISMISSED and not needs & NEEDS_PILE):
                state[index] = GONE << 8 | group
        elif last_target >= 0 and rank_order(state, groups, index) <= last_target:
            state[index] = (where if ordered else OFFSTAGE) << 8 | group
        elif not _is_seen(state, where, groups[group, FLAGS], watched, coming, needs):
            state[index] = SHOWN << 8 | group
            if counted >> where & 1:
                append(state, where << 8 | BLANK)
    if not ordered:
        spot, flags = state[PREVIOUS_AT] + 0, groups[state[PREVIOUS] & ~TURNED, FLAGS]
        in_view = (watched | counted) >> spot & 1 or _is_seen(state, spot, flags, 0, coming, 0)
        if spot and not in_view:
            state[PREVIOUS_AT] = OFFSTAGE
        if not needs & (NEEDS_NEIGHBOURS | NEEDS_COLUMN):
            state[EXTRA_ROWS] = 0
    loaded = _load(state, groups, coming, needs, remembered)
    _sort(state, last_target >= 0 and ordered != 0)
    return loaded
