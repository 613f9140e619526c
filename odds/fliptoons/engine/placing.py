"""The rules of the flip, compiled: the twin of `flip.py`, on groups of cards."""

from odds.compiled import kernel
from odds.fliptoons import effects, flip, grid
from odds.fliptoons.effects import HIGHEST_LOW_RANK, Place
from odds.fliptoons.engine import layout
from odds.fliptoons.engine.layout import (
    ANCHOR,
    BLANK,
    COUNT,
    DISMISSALS,
    DISMISSED,
    ENTRIES,
    EXTRA_ROWS,
    FACE_DOWN,
    FILLED,
    FIRST_GROUP,
    FIRST_LOWER_SLOT,
    FIRST_SLOT,
    FLAGS,
    GONE,
    HELPER,
    HIDDEN,
    INLINED,
    LEFT,
    NEEDS_HOSTS,
    OVER,
    PLACE,
    PREVIOUS,
    PREVIOUS_AT,
    QUEUED,
    RANK,
    RETURNS,
    SHOWN,
    STEP,
    TURNED,
    UNDER,
    UNDISMISSABLE,
    UNFLIPPABLE,
    UNNAMED,
    FlipState,
    Words,
)
from odds.fliptoons.flip import Step
from odds.fliptoons.grid import COLUMNS, MIDDLE_COLUMN, SLOTS

# Where the next card comes from.
NOWHERE, FROM_DECK, FROM_QUEUE, FROM_TOONS = range(4)
NO_CARD = 1 << 30  # A rank order after every card's.

_USES = [effects, flip, grid, layout]
_helper = kernel(depends_on=_USES, **HELPER)
_inlined = kernel(depends_on=_USES, **INLINED)


@_inlined
def append(state: FlipState, entry: int) -> None:
    state[ENTRIES + state[COUNT]] = entry
    state[COUNT] += 1


@_helper
def _remove(state: FlipState, index: int) -> int:
    """Take out an entry, and give its group. The others keep their order."""
    group = state[index] & 0xFF
    state[COUNT] -= 1
    for later in range(index, ENTRIES + state[COUNT]):
        state[later] = state[later + 1]
    return group  # type: ignore[no-any-return]


@_inlined
def _put_under(state: FlipState, group: int) -> None:
    append(state, (UNDER + state[QUEUED]) << 8 | group)
    state[QUEUED] += 1


@_helper
def take_queued(state: FlipState) -> int:
    """Take a returned card: the first, or for a mongoose the last, which may be a BLANK."""
    state[QUEUED] -= 1
    wanted = UNDER + state[QUEUED] if state[STEP] == Step.DISMISS_BOTTOM else UNDER
    found = 0
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        if state[index] >> 8 == wanted:
            found = index
        elif state[index] >> 8 > wanted:
            state[index] -= 1 << 8
    return _remove(state, found) if found else BLANK


@_inlined
def fix_previous(state: FlipState) -> None:
    """Give the previous card an entry: from now on only a zebra can touch it."""
    if state[PREVIOUS] & TURNED:
        append(state, GONE << 8 | state[PREVIOUS] - TURNED)
        append(state, state[PREVIOUS_AT] << 8 | FACE_DOWN)
        state[HIDDEN] += 1
    elif state[PREVIOUS] != BLANK:
        append(state, state[PREVIOUS_AT] << 8 | state[PREVIOUS])
    state[PREVIOUS] = BLANK


@_inlined
def _stalled(state: FlipState, groups: Words) -> bool:
    """Whether only returned crabs are left, facing a middle slot."""
    if state[LEFT] or state[STEP] != Step.REVEAL or state[FILLED] % COLUMNS != MIDDLE_COLUMN:
        return False
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        if state[index] >> 8 >= UNDER and groups[state[index] & 0xFF, PLACE] != Place.LEAVE_MIDDLE:
            return False
    return True


@_helper
def next_source(state: FlipState, groups: Words, toons_left: int) -> int:
    """Skip the steps that find no card, and say where the next card comes from."""
    if state[STEP] == OVER:
        return NOWHERE
    cards_left = state[LEFT] + state[QUEUED]
    if state[STEP] == Step.DISMISS_TOP or state[STEP] == Step.DISMISS_BOTTOM:
        if state[QUEUED] and (state[STEP] == Step.DISMISS_BOTTOM or not state[LEFT]):
            return FROM_QUEUE
        if cards_left:
            return FROM_DECK
        _after_dismissal(state)
    if state[STEP] == Step.STACK_GAINED or state[STEP] == Step.REVEAL_GAINED:
        if toons_left and (state[STEP] == Step.STACK_GAINED or state[FILLED] < SLOTS):
            return FROM_TOONS
        state[QUEUED] += toons_left > 0  # A mongoose's card stays in the deck, unseen.
        state[STEP], state[ANCHOR] = Step.REVEAL.value, 0
    if state[FILLED] < SLOTS and cards_left and not _stalled(state, groups):
        return FROM_DECK if state[LEFT] else FROM_QUEUE
    fix_previous(state)
    state[STEP], state[ANCHOR], state[PREVIOUS_AT] = OVER, 0, 0
    return NOWHERE


@_inlined
def _after_dismissal(state: FlipState) -> None:
    from_top = state[STEP] == Step.DISMISS_TOP
    state[STEP] = Step.STACK_GAINED.value if from_top else Step.REVEAL_GAINED.value


@_inlined
def dismiss_unnamed(state: FlipState) -> None:
    """Dismiss a card of the shuffled deck without looking: no other card's odds change."""
    state[LEFT] -= 1
    state[UNNAMED] += 1
    state[DISMISSALS] += 1
    _after_dismissal(state)


@_inlined
def _fill_slot(state: FlipState, card: int) -> None:
    fix_previous(state)
    state[PREVIOUS], state[PREVIOUS_AT] = card, FIRST_SLOT + state[FILLED]
    state[FILLED] += 1


@_helper
def _dismiss(state: FlipState, groups: Words, group: int) -> None:
    if not groups[group, FLAGS] & UNDISMISSABLE:
        if group != BLANK:
            append(state, DISMISSED << 8 | group)
        state[DISMISSALS] += 1
    elif state[STEP] == Step.DISMISS_TOP and state[FILLED] < SLOTS:
        _fill_slot(state, group)
    else:
        _put_under(state, group)
    _after_dismissal(state)


@_inlined
def _free_spot_above(state: FlipState, spot: int) -> int:
    column = spot % COLUMNS
    return FIRST_SLOT + column - COLUMNS * (1 + (state[EXTRA_ROWS] >> 4 * column & 15))  # type: ignore[no-any-return]


@_inlined
def _first_host(state: FlipState, groups: Words) -> int:
    first = SHOWN
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        group = state[index] & 0xFF
        if group == FACE_DOWN or groups[group, FLAGS] & NEEDS_HOSTS:
            first = min(first, state[index] >> 8)
    return first % SHOWN


@_inlined
def rank_order(state: FlipState, groups: Words, index: int) -> int:
    """Sorts face-up cards by rank, then in reading order. It ends in the entry's index."""
    spot, group = state[index] >> 8, state[index] & 0xFF
    if spot >= SHOWN or group < FIRST_GROUP:
        return NO_CARD
    return groups[group, RANK] << 16 | spot << 8 | index  # type: ignore[no-any-return]


@_helper
def _evict_lowest(state: FlipState, groups: Words) -> int:
    lowest = NO_CARD
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        lowest = min(lowest, rank_order(state, groups, index))
    index = lowest & 0xFF
    if index and not groups[state[index] & 0xFF, FLAGS] & RETURNS:
        _put_under(state, _remove(state, index))
    return lowest >> 8 & 0xFF


@_inlined
def _touch_previous(state: FlipState, groups: Words, effect: int) -> None:
    previous = state[PREVIOUS]
    if previous == BLANK:
        return
    flags = 0 if previous & TURNED else groups[previous, FLAGS]
    if effect == Place.REPLACE_PREVIOUS and not flags & RETURNS:
        _put_under(state, previous & ~TURNED)
        state[PREVIOUS] = BLANK
    elif Place.FLIP_PREVIOUS <= effect <= Place.FLIP_PREVIOUS_HIDE_NEXT and not flags & UNFLIPPABLE:
        state[PREVIOUS] ^= TURNED


@_inlined
def _move(state: FlipState, groups: Words, effect: int, spot: int) -> int:
    """The stack that a card moves onto, or 0 if it does not."""
    if effect == Place.FLIP_AND_JOIN_PREVIOUS or effect == Place.REPLACE_PREVIOUS:
        return state[PREVIOUS_AT] + 0  # type: ignore[no-any-return]
    if effect == Place.CLIMB_FROM_LOWER_ROW and spot >= FIRST_LOWER_SLOT:
        return spot - COLUMNS
    if effect == Place.REPLACE_LOWEST:
        return _evict_lowest(state, groups)
    if state[STEP] == Step.STACK_GAINED:
        return 0
    if effect == Place.JOIN_PREVIOUS:
        return state[PREVIOUS_AT] + 0  # type: ignore[no-any-return]
    return _first_host(state, groups) if effect == Place.JOIN_HIDDEN_OR_TWIN else 0


@_inlined
def _leave_effect(state: FlipState, effect: int, spot: int) -> None:
    step, anchor = Step.REVEAL, 0
    if effect == Place.CARRY_NEXT:
        step, anchor = Step.REVEAL_ONTO_STACK, spot
    elif effect == Place.HIDE_NEXT or effect == Place.FLIP_PREVIOUS_HIDE_NEXT:
        step = Step.REVEAL_FACE_DOWN
    elif effect == Place.RETURN_LOW_NEXT:
        step = Step.REVEAL_UNLESS_LOW
    elif effect == Place.LIFT_NEXT and FIRST_SLOT <= spot < FIRST_LOWER_SLOT:
        step, anchor = Step.REVEAL_INTO_EXTRA_ROW, spot
    elif effect == Place.TRADE_TOP:
        step, anchor = Step.DISMISS_TOP, spot
    elif effect == Place.TRADE_BOTTOM:
        step = Step.DISMISS_BOTTOM
    state[STEP], state[ANCHOR] = step.value, anchor


@_inlined
def _land(state: FlipState, groups: Words, group: int) -> None:
    effect, step = groups[group, PLACE], state[STEP]
    on_stack = step == Step.REVEAL_ONTO_STACK or step == Step.STACK_GAINED
    spot = state[ANCHOR] + 0 if on_stack else FIRST_SLOT + state[FILLED]
    if step == Step.REVEAL_INTO_EXTRA_ROW:
        spot = _free_spot_above(state, state[ANCHOR] + 0)
    if effect == Place.LEAVE_MIDDLE and spot % COLUMNS == MIDDLE_COLUMN:
        _put_under(state, group)
    else:
        _touch_previous(state, groups, effect)
        fix_previous(state)
        stack = _move(state, groups, effect, spot)
        if effect == Place.CLIMB_FROM_UPPER_ROW and FIRST_SLOT <= spot < FIRST_LOWER_SLOT:
            spot, on_stack = _free_spot_above(state, spot), False
        if not stack and not on_stack:
            if spot < FIRST_SLOT:
                state[EXTRA_ROWS] += 1 << 4 * (spot % COLUMNS)
            else:
                state[FILLED] += 1
        state[PREVIOUS], state[PREVIOUS_AT] = group, stack or spot
    _leave_effect(state, effect, spot)


@_helper
def play(state: FlipState, groups: Words, group: int) -> None:
    """Do the state's step with a card of `group`, which the caller has taken from its source."""
    step = state[STEP]
    if step == Step.DISMISS_TOP or step == Step.DISMISS_BOTTOM:
        _dismiss(state, groups, group)
    elif step == Step.REVEAL_FACE_DOWN and not groups[group, FLAGS] & UNFLIPPABLE:
        _fill_slot(state, group + TURNED)
        state[STEP] = Step.REVEAL.value
    elif step == Step.REVEAL_UNLESS_LOW and groups[group, RANK] <= HIGHEST_LOW_RANK:
        _put_under(state, group)
        state[STEP] = Step.REVEAL.value
    else:
        _land(state, groups, group)
