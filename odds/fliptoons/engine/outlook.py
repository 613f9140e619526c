"""What can still happen in a flip: which cards may yet be placed, and where."""

from odds.compiled import kernel
from odds.fliptoons import flip, grid
from odds.fliptoons.engine import layout, placing
from odds.fliptoons.engine.layout import (
    ANCHOR,
    BUILDS_UP,
    COUNT,
    DRAWS_TOON,
    ENTRIES,
    FILLED,
    FIRST_LOWER_SLOT,
    FIRST_SLOT,
    FLAGS,
    INLINED,
    LEFT,
    NEEDS_BOTTOM,
    NEEDS_LOWEST,
    NEEDS_PILE,
    OVER,
    OWES,
    PREVIOUS,
    QUEUED,
    RETURNS,
    SHOWN,
    STEP,
    TURNED,
    UNDER,
    UNDISMISSABLE,
    FlipState,
    Words,
)
from odds.fliptoons.engine.placing import NO_CARD, rank_order
from odds.fliptoons.flip import Step
from odds.fliptoons.grid import COLUMNS, SLOTS

# Sets of spots are bits.
LEFT_COLUMN = sum(1 << spot for spot in range(0, FIRST_LOWER_SLOT + 1, COLUMNS))
EXTRA_SPOTS = (1 << FIRST_SLOT) - 1
_SLOT_SPOTS = (1 << SLOTS) - 1 << FIRST_SLOT
_OWING_STEPS = sum(
    1 << step
    for step in (
        Step.REVEAL_ONTO_STACK,
        Step.REVEAL_UNLESS_LOW,
        Step.REVEAL_INTO_EXTRA_ROW,
        Step.DISMISS_TOP,
        Step.DISMISS_BOTTOM,
    )
)

_inlined = kernel(depends_on=[flip, grid, layout, placing], **INLINED)


@_inlined
def beside(spots: int) -> int:
    """The spots next to any of `spots`."""
    sideways = (spots & ~LEFT_COLUMN) >> 1 | (spots << 1) & ~LEFT_COLUMN
    return sideways | spots << COLUMNS | spots >> COLUMNS


@_inlined
def columns_of(spots: int) -> int:
    """Every spot in the columns of `spots`."""
    columns = 0
    for column in range(COLUMNS):
        if spots & LEFT_COLUMN << column:
            columns |= LEFT_COLUMN << column
    return columns


@_inlined
def upper_row_is_open(state: FlipState) -> bool:
    return state[FILLED] < COLUMNS or 0 < state[ANCHOR] < FIRST_LOWER_SLOT  # type: ignore[no-any-return]


@_inlined
def landing_spots(state: FlipState, coming: int) -> int:
    """Where a card without a place effect may yet come to lie."""
    spots = _SLOT_SPOTS & -(1 << FIRST_SLOT + state[FILLED]) | (1 << state[ANCHOR]) & ~1
    if coming & BUILDS_UP:
        spots |= columns_of(spots & (1 << FIRST_LOWER_SLOT) - 1) & EXTRA_SPOTS
    return spots  # type: ignore[no-any-return]


@_inlined
def lowest_two(state: FlipState, groups: Words) -> tuple[int, int]:
    """The rank orders of the two cards that zebras would take first."""
    lowest, second = NO_CARD, NO_CARD
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        order = rank_order(state, groups, index)
        lowest, second = min(lowest, order), min(second, max(lowest, order))
    return lowest, second


@_inlined
def _queue_in_reach(state: FlipState, groups: Words, reach: int, snakes: int) -> tuple[int, int]:
    """The flags of the returned cards that `reach` more draws get to, and their number.

    The number is one more than the queue holds if cards returned later are in reach too.
    """
    flags, reached = 0, 0
    while reach > 0 and reached < state[QUEUED]:
        for index in range(ENTRIES, ENTRIES + state[COUNT]):
            if state[index] >> 8 == UNDER + reached:
                own = groups[state[index] & 0xFF, FLAGS]
                flags |= own
                reach += (own & OWES != 0) + (snakes if own & DRAWS_TOON else 0)
        reach -= 1
        reached += 1
    return flags, reached + (reach > 0)


@_inlined
def _returnable(state: FlipState, groups: Words, coming: int) -> int:
    """The flags of the placed cards that a coyote or zebra may send back."""
    flags = groups[state[PREVIOUS] & ~TURNED, FLAGS]
    if coming & NEEDS_LOWEST or flags & NEEDS_LOWEST:
        for order in lowest_two(state, groups):
            flags |= groups[state[order & 0xFF] & 0xFF, FLAGS] if order != NO_CARD else 0
    return flags  # type: ignore[no-any-return]


@_inlined
def _bottom_matters(state: FlipState, groups: Words, coming: int) -> bool:
    """Whether it matters which returned card a mongoose takes."""
    flags = coming | groups[state[PREVIOUS] & ~TURNED, FLAGS]
    for index in range(ENTRIES, ENTRIES + state[COUNT]):
        if not SHOWN < state[index] >> 8 < UNDER:
            flags |= groups[state[index] & 0xFF, FLAGS]
    return flags & (NEEDS_PILE | UNDISMISSABLE) != 0  # type: ignore[no-any-return]


@_inlined
def look_ahead(
    state: FlipState, groups: Words, own: int, owed: int, toon: int, snakes: int
) -> tuple[int, int]:
    """The flags of all cards that may yet be placed, and how many returned cards still matter.

    `own` and `toon` are the flags of the two decks. Each card taken from the player's deck fills
    a slot or is owed to a place effect: `owed` counts those of the shuffled cards, and each of
    the game's `snakes` can add one more through its toon card.
    """
    step = state[STEP]
    if step == OVER:
        return 0, 0
    coming = own if state[LEFT] else 0
    if step >= Step.REVEAL_GAINED or coming & DRAWS_TOON:
        coming |= toon
        owed += snakes
    reach = SLOTS - state[FILLED] + owed + (_OWING_STEPS >> step & 1) - state[LEFT]
    queued, remembered = _queue_in_reach(state, groups, reach, snakes)
    coming |= queued | (toon if queued & DRAWS_TOON else 0)
    if remembered > state[QUEUED] and coming & RETURNS:
        again = _returnable(state, groups, coming)
        if again & DRAWS_TOON:
            again = _returnable(state, groups, coming | toon) | toon
        coming |= again
    if step == Step.REVEAL_INTO_EXTRA_ROW:
        coming |= BUILDS_UP
    elif step == Step.DISMISS_BOTTOM:
        coming |= NEEDS_BOTTOM
    if state[QUEUED] and coming & NEEDS_BOTTOM and _bottom_matters(state, groups, coming):
        remembered = state[QUEUED] + 0
    return coming if upper_row_is_open(state) else coming & ~BUILDS_UP, remembered
