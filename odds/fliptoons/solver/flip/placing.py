"""The rules of the flip, compiled: the twin of `rules/flip.py`, on groups of cards."""

from odds.fliptoons.rules.effects import HIGHEST_LOW_RANK, Place
from odds.fliptoons.rules.flip import Step
from odds.fliptoons.rules.grid import COLUMNS, MIDDLE_COLUMN, SLOTS
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.layout import FlipState, Words
from odds.kernels.compiled import helper, inlined

# Where the next card comes from.
NOWHERE, FROM_DECK, FROM_QUEUE, FROM_TOONS = range(4)
NO_CARD = 1 << 30  # A rank order after every card's.


@inlined
def append(state: FlipState, entry: int) -> None:
    state[at.ENTRIES + state[at.COUNT]] = entry
    state[at.COUNT] += 1


@helper
def _remove(state: FlipState, index: int) -> int:
    """Take out an entry, and give its group. The others keep their order."""
    group = state[index] & 0xFF
    state[at.COUNT] -= 1
    for later in range(index, at.ENTRIES + state[at.COUNT]):
        state[later] = state[later + 1]
    return group  # type: ignore[no-any-return]


@inlined
def _put_under(state: FlipState, group: int) -> None:
    append(state, ((at.UNDER + state[at.QUEUED]) << 8) | group)
    state[at.QUEUED] += 1


@helper
def take_queued(state: FlipState) -> int:
    """Take a returned card: the first, or for a mongoose the last, which may be a BLANK."""
    state[at.QUEUED] -= 1
    wanted = at.UNDER + state[at.QUEUED] if state[at.STEP] == Step.DISMISS_BOTTOM else at.UNDER
    found = 0
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        if (state[index] >> 8) == wanted:
            found = index
        elif (state[index] >> 8) > wanted:
            state[index] -= 1 << 8
    return _remove(state, found) if found else at.BLANK


@inlined
def fix_previous(state: FlipState) -> None:
    """Give the previous card an entry: from now on only a zebra can touch it."""
    if state[at.PREVIOUS] & at.TURNED:
        append(state, (at.GONE << 8) | (state[at.PREVIOUS] - at.TURNED))
        append(state, (state[at.PREVIOUS_AT] << 8) | at.FACE_DOWN)
        state[at.HIDDEN] += 1
    elif state[at.PREVIOUS] != at.BLANK:
        append(state, (state[at.PREVIOUS_AT] << 8) | state[at.PREVIOUS])
    state[at.PREVIOUS] = at.BLANK


@inlined
def _stalled(state: FlipState, groups: Words) -> bool:
    """Whether only returned crabs are left, facing a middle slot."""
    if (
        state[at.LEFT]
        or state[at.STEP] != Step.REVEAL
        or state[at.FILLED] % COLUMNS != MIDDLE_COLUMN
    ):
        return False
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        if (state[index] >> 8) >= at.UNDER and groups[
            state[index] & 0xFF, at.PLACE
        ] != Place.LEAVE_MIDDLE:
            return False
    return True


@helper
def next_source(state: FlipState, groups: Words, toons_left: int) -> int:
    """Skip the steps that find no card, and say where the next card comes from."""
    if state[at.STEP] == at.OVER:
        return NOWHERE
    cards_left = state[at.LEFT] + state[at.QUEUED]
    if state[at.STEP] == Step.DISMISS_TOP or state[at.STEP] == Step.DISMISS_BOTTOM:
        if state[at.QUEUED] and (state[at.STEP] == Step.DISMISS_BOTTOM or not state[at.LEFT]):
            return FROM_QUEUE
        if cards_left:
            return FROM_DECK
        _after_dismissal(state)
    if state[at.STEP] == Step.STACK_GAINED or state[at.STEP] == Step.REVEAL_GAINED:
        if toons_left and (state[at.STEP] == Step.STACK_GAINED or state[at.FILLED] < SLOTS):
            return FROM_TOONS
        state[at.QUEUED] += toons_left > 0  # A mongoose's card stays in the deck, unseen.
        state[at.STEP], state[at.ANCHOR] = Step.REVEAL.value, 0
    if state[at.FILLED] < SLOTS and cards_left and not _stalled(state, groups):
        return FROM_DECK if state[at.LEFT] else FROM_QUEUE
    fix_previous(state)
    state[at.STEP], state[at.ANCHOR], state[at.PREVIOUS_AT] = at.OVER, 0, 0
    return NOWHERE


@inlined
def _after_dismissal(state: FlipState) -> None:
    from_top = state[at.STEP] == Step.DISMISS_TOP
    state[at.STEP] = Step.STACK_GAINED.value if from_top else Step.REVEAL_GAINED.value


@inlined
def dismiss_unnamed(state: FlipState) -> None:
    """Dismiss a card of the shuffled deck without looking: no other card's odds change."""
    state[at.LEFT] -= 1
    state[at.UNNAMED] += 1
    state[at.DISMISSALS] += 1
    _after_dismissal(state)


@inlined
def _fill_slot(state: FlipState, card: int) -> None:
    fix_previous(state)
    state[at.PREVIOUS], state[at.PREVIOUS_AT] = card, at.FIRST_SLOT + state[at.FILLED]
    state[at.FILLED] += 1


@helper
def _dismiss(state: FlipState, groups: Words, group: int) -> None:
    if not groups[group, at.FLAGS] & at.UNDISMISSABLE:
        if group != at.BLANK:
            append(state, (at.DISMISSED << 8) | group)
        state[at.DISMISSALS] += 1
    elif state[at.STEP] == Step.DISMISS_TOP and state[at.FILLED] < SLOTS:
        _fill_slot(state, group)
    else:
        _put_under(state, group)
    _after_dismissal(state)


@inlined
def _free_spot_above(state: FlipState, spot: int) -> int:
    column = spot % COLUMNS
    return at.FIRST_SLOT + column - COLUMNS * (1 + ((state[at.EXTRA_ROWS] >> (4 * column)) & 15))  # type: ignore[no-any-return]


@inlined
def _first_host(state: FlipState, groups: Words) -> int:
    first = at.SHOWN
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        group = state[index] & 0xFF
        if group == at.FACE_DOWN or groups[group, at.FLAGS] & at.NEEDS_HOSTS:
            first = min(first, state[index] >> 8)
    return first % at.SHOWN


@inlined
def rank_order(state: FlipState, groups: Words, index: int) -> int:
    """Sorts face-up cards by rank, then in reading order. It ends in the entry's index."""
    spot, group = state[index] >> 8, state[index] & 0xFF
    if spot >= at.SHOWN or group < at.FIRST_GROUP:
        return NO_CARD
    return (groups[group, at.RANK] << 16) | (spot << 8) | index  # type: ignore[no-any-return]


@helper
def _evict_lowest(state: FlipState, groups: Words) -> int:
    lowest = NO_CARD
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        lowest = min(lowest, rank_order(state, groups, index))
    index = lowest & 0xFF
    if index and not groups[state[index] & 0xFF, at.FLAGS] & at.RETURNS:
        _put_under(state, _remove(state, index))
    return (lowest >> 8) & 0xFF


@inlined
def _touch_previous(state: FlipState, groups: Words, effect: int) -> None:
    previous = state[at.PREVIOUS]
    if previous == at.BLANK:
        return
    flags = 0 if previous & at.TURNED else groups[previous, at.FLAGS]
    if effect == Place.REPLACE_PREVIOUS and not flags & at.RETURNS:
        _put_under(state, previous & ~at.TURNED)
        state[at.PREVIOUS] = at.BLANK
    elif (
        Place.FLIP_PREVIOUS <= effect <= Place.FLIP_PREVIOUS_HIDE_NEXT
        and not flags & at.UNFLIPPABLE
    ):
        state[at.PREVIOUS] ^= at.TURNED


@inlined
def _move(state: FlipState, groups: Words, effect: int, spot: int) -> int:
    """The stack that a card moves onto, or 0 if it does not."""
    if effect == Place.FLIP_AND_JOIN_PREVIOUS or effect == Place.REPLACE_PREVIOUS:
        return state[at.PREVIOUS_AT] + 0  # type: ignore[no-any-return]
    if effect == Place.CLIMB_FROM_LOWER_ROW and spot >= at.FIRST_LOWER_SLOT:
        return spot - COLUMNS
    if effect == Place.REPLACE_LOWEST:
        return _evict_lowest(state, groups)
    if state[at.STEP] == Step.STACK_GAINED:
        return 0
    if effect == Place.JOIN_PREVIOUS:
        return state[at.PREVIOUS_AT] + 0  # type: ignore[no-any-return]
    return _first_host(state, groups) if effect == Place.JOIN_HIDDEN_OR_TWIN else 0


@inlined
def _leave_effect(state: FlipState, effect: int, spot: int) -> None:
    step, anchor = Step.REVEAL, 0
    if effect == Place.CARRY_NEXT:
        step, anchor = Step.REVEAL_ONTO_STACK, spot
    elif effect == Place.HIDE_NEXT or effect == Place.FLIP_PREVIOUS_HIDE_NEXT:
        step = Step.REVEAL_FACE_DOWN
    elif effect == Place.RETURN_LOW_NEXT:
        step = Step.REVEAL_UNLESS_LOW
    elif effect == Place.LIFT_NEXT and at.FIRST_SLOT <= spot < at.FIRST_LOWER_SLOT:
        step, anchor = Step.REVEAL_INTO_EXTRA_ROW, spot
    elif effect == Place.TRADE_TOP:
        step, anchor = Step.DISMISS_TOP, spot
    elif effect == Place.TRADE_BOTTOM:
        step = Step.DISMISS_BOTTOM
    state[at.STEP], state[at.ANCHOR] = step.value, anchor


@inlined
def _land(state: FlipState, groups: Words, group: int) -> None:
    effect, step = groups[group, at.PLACE], state[at.STEP]
    on_stack = step == Step.REVEAL_ONTO_STACK or step == Step.STACK_GAINED
    spot = state[at.ANCHOR] + 0 if on_stack else at.FIRST_SLOT + state[at.FILLED]
    if step == Step.REVEAL_INTO_EXTRA_ROW:
        spot = _free_spot_above(state, state[at.ANCHOR] + 0)
    if effect == Place.LEAVE_MIDDLE and spot % COLUMNS == MIDDLE_COLUMN:
        _put_under(state, group)
    else:
        _touch_previous(state, groups, effect)
        fix_previous(state)
        stack = _move(state, groups, effect, spot)
        if effect == Place.CLIMB_FROM_UPPER_ROW and at.FIRST_SLOT <= spot < at.FIRST_LOWER_SLOT:
            spot, on_stack = _free_spot_above(state, spot), False
        if not stack and not on_stack:
            if spot < at.FIRST_SLOT:
                state[at.EXTRA_ROWS] += 1 << (4 * (spot % COLUMNS))
            else:
                state[at.FILLED] += 1
        state[at.PREVIOUS], state[at.PREVIOUS_AT] = group, stack or spot
    _leave_effect(state, effect, spot)


@helper
def play(state: FlipState, groups: Words, group: int) -> None:
    """Do the state's step with a card of `group`, which the caller has taken from its source."""
    step = state[at.STEP]
    if step == Step.DISMISS_TOP or step == Step.DISMISS_BOTTOM:
        _dismiss(state, groups, group)
    elif step == Step.REVEAL_FACE_DOWN and not groups[group, at.FLAGS] & at.UNFLIPPABLE:
        _fill_slot(state, group + at.TURNED)
        state[at.STEP] = Step.REVEAL.value
    elif step == Step.REVEAL_UNLESS_LOW and groups[group, at.RANK] <= HIGHEST_LOW_RANK:
        _put_under(state, group)
        state[at.STEP] = Step.REVEAL.value
    else:
        _land(state, groups, group)
