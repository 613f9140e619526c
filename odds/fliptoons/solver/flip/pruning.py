"""Erasing from a flip state whatever no card can ask about any more, so that more states merge."""

from odds.fliptoons.rules.flip import Step
from odds.fliptoons.rules.grid import COLUMNS, SLOTS
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.flip.lookahead import (
    EXTRA_SPOTS,
    LEFT_COLUMN,
    beside,
    columns_of,
    landing_spots,
    lowest_two,
    upper_row_is_open,
)
from odds.fliptoons.solver.flip.placing import append, fix_previous, rank_order
from odds.fliptoons.solver.flip.tally import (
    ALL_SPOTS,
    FIRST_MARK,
    FIRST_SPOT,
    HEIGHT,
    SECOND_MARK,
    SPOTS,
    field_at,
    is_tallied,
)
from odds.fliptoons.solver.layout import FlipState, Totals, Words
from odds.kernels.compiled import helper, inlined

_EVERY_SPOT = (1 << at.SHOWN) - 1
_LOWER_SPOTS = 7 << at.FIRST_LOWER_SLOT
_ABOVE_LOWER_SPOTS = (1 << at.FIRST_LOWER_SLOT) - 1


@inlined
def _counted_from(state: FlipState, spot: int, flags: int, coming: int) -> int:
    """The spots, holding cards now or later, that a card counts in its column."""
    if not flags & at.NEEDS_COLUMN or spot >= at.ANYWHERE:
        return 0
    column = spot % COLUMNS
    spots = (1 << spot) - 1 if flags & at.NEEDS_ABOVE else 0
    built = coming & at.BUILDS_UP or (state[at.EXTRA_ROWS] >> (4 * column)) & 15
    if spot < at.FIRST_LOWER_SLOT and not built:
        spots &= ~EXTRA_SPOTS
    spots |= -(2 << spot) if flags & at.NEEDS_BELOW else 0
    return spots & (LEFT_COLUMN << column)


@inlined
def _in_view(state: FlipState, groups: Words, coming: int) -> tuple[int, int, int, int]:
    """The spots whose cards can be looked at, and those whose cards can be counted.

    Then the flags of all cards that may show, and the zebras that have been placed.
    """
    open_spots = landing_spots(state, coming)
    counting = open_spots if coming & at.NEEDS_NEIGHBOURS else 0
    counted = columns_of(open_spots) & ~_LOWER_SPOTS if coming & at.NEEDS_ABOVE else 0
    counted |= columns_of(open_spots & ~_LOWER_SPOTS) if coming & at.NEEDS_BELOW else 0
    needs, zebras = coming, 0
    for index in range(at.ENTRIES - 1, at.ENTRIES + state[at.COUNT]):
        entry = state[index] + 0
        if index < at.ENTRIES:
            entry = (state[at.PREVIOUS_AT] << 8) | (state[at.PREVIOUS] & ~at.TURNED)
        if (entry >> 8) <= at.SHOWN:
            flags = groups[entry & 0xFF, at.FLAGS]
            needs |= flags
            zebras += index >= at.ENTRIES and (flags & at.NEEDS_LOWEST) != 0
            counting |= ((flags & at.NEEDS_NEIGHBOURS) != 0) << (entry >> 8)
            counted |= _counted_from(state, entry >> 8, flags, coming)
    if coming & at.ROAMS:
        return _EVERY_SPOT, _EVERY_SPOT, needs, zebras
    return beside(counting), counted, needs, zebras


@inlined
def _set_aside(state: FlipState, groups: Words, coming: int, needs: int, remembered: int) -> int:
    """Set aside what is done with, and stop counting the toon cards once no more are drawn."""
    over = state[at.STEP] == at.OVER
    draws = coming & at.DRAWS_TOON or (state[at.STEP] >= Step.REVEAL_GAINED and not over)
    if (over or not state[at.LEFT]) and not (state[at.UNNAMED] and needs & at.NEEDS_PILE):
        state[at.UNNAMED] = 0
    added, state[at.HIDDEN] = state[at.HIDDEN] * groups[at.FACE_DOWN, at.ASIDE_UNIT], 0
    if not (remembered or coming & at.NEEDS_BOTTOM):
        added, state[at.QUEUED] = added + state[at.QUEUED] * groups[at.BLANK, at.ASIDE_UNIT], 0
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        where, group = state[index] >> 8, state[index] & 0xFF
        if where == at.GONE or (where == at.SHOWN and groups[group, at.ASIDE_UNIT]):
            added += groups[group, at.ASIDE_UNIT] if where == at.SHOWN else 0
            still_counts = draws and groups[group, at.POOL] == at.TOON
            state[index] = (at.GONE << 8) | group if still_counts else 0
    return added  # type: ignore[no-any-return]


@inlined
def _sort(state: FlipState, keep_stacks: bool) -> None:
    """Put the entries in one order, and drop the erased ones, which are 0."""
    end = at.ENTRIES
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        entry = state[index]
        if entry:
            # A zebra takes the lower of two equal ranks in a stack, so they must not swap.
            fixed = keep_stacks and (entry >> 8) < at.SHOWN and (entry & 0xFF) >= at.FIRST_GROUP
            key = entry | 0xFF if fixed else entry + 0
            place = end
            while place > at.ENTRIES and state[place - 1] > key:
                state[place] = state[place - 1]
                place -= 1
            state[place] = entry
            end += 1
    state[at.COUNT] = end - at.ENTRIES
    state[end] = state[end + 1] = state[end + 2] = 0


@inlined
def _is_seen(state: FlipState, spot: int, flags: int, near: int, coming: int, needs: int) -> bool:
    """Whether the fame of any card, or a rabbit's move, can depend on this card's being here."""
    if flags & (at.NEEDS_OWN_SPOT | at.NEEDS_NEIGHBOURS | (coming & at.NEEDS_HOSTS)):
        return True
    return _is_noticed(spot, flags, near, needs) or _counted_from(state, spot, flags, coming) != 0


@inlined
def _is_noticed(spot: int, flags: int, near: int, needs: int) -> bool:
    return ((near >> spot) & 1) != 0 and (
        (flags >> at.NOTICED_SHIFT) & needs & at.NEEDS_NEIGHBOURS
    ) != 0


@inlined
def _take_up_room(state: FlipState, spot: int, counted: int) -> int:
    """Note a card that at most takes up room at `spot`. Gives what that adds to the tally."""
    if not (counted >> spot) & 1:
        return 0
    if is_tallied(spot):
        return HEIGHT * field_at(spot)
    append(state, (spot << 8) | at.BLANK)
    return 0


@inlined
def _extra_rows_matter(state: FlipState, groups: Words, coming: int) -> bool:
    """Whether more may be built, or a card above the lower row may look up."""
    flags = coming if upper_row_is_open(state) or coming & at.ROAMS else 0
    flags |= groups[state[at.PREVIOUS] & ~at.TURNED, at.FLAGS] & at.NEEDS_ABOVE
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        if (state[index] >> 8) < at.FIRST_LOWER_SLOT:
            flags |= groups[state[index] & 0xFF, at.FLAGS] & at.NEEDS_ABOVE
    return bool(flags & (at.BUILDS_UP | at.NEEDS_ABOVE))


@inlined
def _loose_columns(state: FlipState, marked_flags: int, coming: int, needs: int) -> int:
    """The columns that only the tally knows of, and that no card can tell from each other."""
    noticed = (marked_flags >> at.NOTICED_SHIFT) & needs & at.NEEDS_NEIGHBOURS
    if noticed or marked_flags & (at.NEEDS_OWN_SPOT | at.NEEDS_NEIGHBOURS):
        return 0
    spots = landing_spots(state, coming) | (1 << state[at.PREVIOUS_AT])
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        spots |= 1 << min(state[index] >> 8, at.ANYWHERE)
    return ~columns_of(spots & ~1) & ((1 << COLUMNS) - 1)


@helper
def prune(
    state: FlipState, groups: Words, coming: int, remembered: int, totals: Totals
) -> tuple[int, int, int]:
    """Put `state` in canonical form, by what `look_ahead` found.

    It gives what to add to the set-aside cards and to the tally, and the view by which
    to make that tally `canonical`.
    """
    zebras, ties, first, second = totals[5:]
    marked = groups[first, at.FLAGS] | groups[second, at.FLAGS]
    turned = state[at.PREVIOUS] & at.TURNED
    unflippable = not turned and groups[state[at.PREVIOUS], at.FLAGS] & at.UNFLIPPABLE
    if (unflippable and not coming & at.RETURNS) or not coming & at.NEEDS_PREVIOUS:
        fix_previous(state)
    near, counted, needs, placed = _in_view(state, groups, coming)
    view = (counted >> FIRST_SPOT) & ALL_SPOTS
    # Where the marked cards lie is not in the state, so they could be anywhere.
    needs |= marked & (at.NEEDS_PLACE | at.NEEDS_BACKS)
    near |= _EVERY_SPOT if marked & at.NEEDS_NEIGHBOURS else 0
    counted |= _EVERY_SPOT if marked & at.NEEDS_BELOW else 0
    counted |= _ABOVE_LOWER_SPOTS if marked & at.NEEDS_ABOVE else 0
    last_target, tally = -1, 0
    if coming & at.NEEDS_LOWEST:
        lowest, next_lowest = lowest_two(state, groups)
        last_target = next_lowest if zebras - placed > 1 else lowest
    ordered = coming & at.NEEDS_HOSTS or (last_target >= 0 and (ties or needs & at.NEEDS_PLACE))
    backs = _EVERY_SPOT if coming & at.NEEDS_HOSTS else near if needs & at.NEEDS_BACKS else 0
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        where, group = state[index] >> 8, state[index] & 0xFF
        if group < at.FIRST_GROUP:
            if not (group == at.FACE_DOWN and (backs >> where) & 1):
                state[index] = 0
                tally += _take_up_room(state, where, counted)
        elif where >= at.SHOWN:
            unread = where == at.DISMISSED and not needs & at.NEEDS_PILE
            if unread or where >= at.UNDER + remembered:
                state[index] = (at.GONE << 8) | group
        elif last_target >= 0 and rank_order(state, groups, index) <= last_target:
            state[index] = ((where if ordered else at.ANYWHERE) << 8) | group
        elif not _is_seen(state, where, groups[group, at.FLAGS], near, coming, needs):
            state[index] = (at.SHOWN << 8) | group
            tally += _take_up_room(state, where, counted)
        elif group in (first, second) and is_tallied(where):
            # Marks are never erased, so a card waits here while a neighbour may notice it.
            flags = groups[group, at.FLAGS]
            if flags & at.NEEDS_NEIGHBOURS or not _is_noticed(where, flags, near, needs):
                state[index] = (at.GONE << 8) | group
                tally += field_at(where) * (FIRST_MARK if group == first else SECOND_MARK)
    if not ordered:
        spot, flags = state[at.PREVIOUS_AT] + 0, groups[state[at.PREVIOUS] & ~at.TURNED, at.FLAGS]
        in_view = ((near | counted) >> spot) & 1 or _is_seen(state, spot, flags, 0, coming, 0)
        if spot and not in_view:
            state[at.PREVIOUS_AT] = at.ANYWHERE
        if not needs & (at.NEEDS_NEIGHBOURS | at.NEEDS_COLUMN):
            state[at.EXTRA_ROWS] = 0
    if state[at.PREVIOUS] == at.BLANK and not coming & at.JOINS:
        state[at.PREVIOUS_AT] = 0
    added = _set_aside(state, groups, coming, needs, remembered)
    _sort(state, last_target >= 0 and ordered != 0)
    if state[at.EXTRA_ROWS] and not _extra_rows_matter(state, groups, coming):
        state[at.EXTRA_ROWS] = 0
    if marked and state[at.FILLED] >= SLOTS - 1:
        view |= _loose_columns(state, marked, coming, needs) << SPOTS
    return added, tally, view
