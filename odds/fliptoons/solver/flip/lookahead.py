"""What can still happen in a flip: which cards may yet be placed, and where."""

from odds.fliptoons.rules.flip import Step
from odds.fliptoons.rules.grid import COLUMNS, SLOTS
from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.flip.placing import NO_CARD, rank_order
from odds.fliptoons.solver.layout import FlipState, Words
from odds.kernels.compiled import inlined

# Sets of spots are bits.
LEFT_COLUMN = sum(1 << spot for spot in range(0, at.FIRST_LOWER_SLOT + 1, COLUMNS))
EXTRA_SPOTS = (1 << at.FIRST_SLOT) - 1
_SLOT_SPOTS = ((1 << SLOTS) - 1) << at.FIRST_SLOT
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


@inlined
def beside(spots: int) -> int:
    """The spots next to any of `spots`."""
    sideways = ((spots & ~LEFT_COLUMN) >> 1) | ((spots << 1) & ~LEFT_COLUMN)
    return sideways | (spots << COLUMNS) | (spots >> COLUMNS)


@inlined
def columns_of(spots: int) -> int:
    """Every spot in the columns of `spots`."""
    columns = 0
    for column in range(COLUMNS):
        if spots & (LEFT_COLUMN << column):
            columns |= LEFT_COLUMN << column
    return columns


@inlined
def upper_row_is_open(state: FlipState) -> bool:
    return state[at.FILLED] < COLUMNS or 0 < state[at.ANCHOR] < at.FIRST_LOWER_SLOT  # type: ignore[no-any-return]


@inlined
def landing_spots(state: FlipState, coming: int) -> int:
    """Where a card without a place effect may yet come to lie."""
    spots = (_SLOT_SPOTS & -(1 << (at.FIRST_SLOT + state[at.FILLED]))) | (
        (1 << state[at.ANCHOR]) & ~1
    )
    if coming & at.BUILDS_UP:
        spots |= columns_of(spots & ((1 << at.FIRST_LOWER_SLOT) - 1)) & EXTRA_SPOTS
    return spots  # type: ignore[no-any-return]


@inlined
def lowest_two(state: FlipState, groups: Words) -> tuple[int, int]:
    """The rank orders of the two cards that zebras would take first."""
    lowest, second = NO_CARD, NO_CARD
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        order = rank_order(state, groups, index)
        lowest, second = min(lowest, order), min(second, max(lowest, order))
    return lowest, second


@inlined
def _queue_in_reach(state: FlipState, groups: Words, reach: int, snakes: int) -> tuple[int, int]:
    """The flags of the returned cards that `reach` more draws get to, and their number.

    The number is one more than the queue holds if cards returned later are in reach too.
    """
    flags, reached = 0, 0
    while reach > 0 and reached < state[at.QUEUED]:
        for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
            if (state[index] >> 8) == at.UNDER + reached:
                own = groups[state[index] & 0xFF, at.FLAGS]
                flags |= own
                reach += ((own & at.OWES) != 0) + (snakes if own & at.DRAWS_TOON else 0)
        reach -= 1
        reached += 1
    return flags, reached + (reach > 0)


@inlined
def _returnable(state: FlipState, groups: Words, coming: int) -> int:
    """The flags of the placed cards that a coyote or zebra may send back."""
    flags = groups[state[at.PREVIOUS] & ~at.TURNED, at.FLAGS]
    if coming & at.NEEDS_LOWEST or flags & at.NEEDS_LOWEST:
        for order in lowest_two(state, groups):
            flags |= groups[state[order & 0xFF] & 0xFF, at.FLAGS] if order != NO_CARD else 0
    return flags  # type: ignore[no-any-return]


@inlined
def _bottom_matters(state: FlipState, groups: Words, coming: int) -> bool:
    """Whether it matters which returned card a mongoose takes."""
    flags = coming | groups[state[at.PREVIOUS] & ~at.TURNED, at.FLAGS]
    for index in range(at.ENTRIES, at.ENTRIES + state[at.COUNT]):
        if not at.SHOWN < (state[index] >> 8) < at.UNDER:
            flags |= groups[state[index] & 0xFF, at.FLAGS]
    return (flags & (at.NEEDS_PILE | at.UNDISMISSABLE)) != 0  # type: ignore[no-any-return]


@inlined
def look_ahead(
    state: FlipState, groups: Words, own: int, owed: int, toon: int, snakes: int
) -> tuple[int, int]:
    """The flags of all cards that may yet be placed, and how many returned cards still matter.

    `own` and `toon` are the flags of the two decks. Each card taken from the player's deck fills
    a slot or is owed to a place effect: `owed` counts those of the shuffled cards, and each of
    the game's `snakes` can add one more through its toon card.
    """
    step = state[at.STEP]
    if step == at.OVER:
        return 0, 0
    coming = own if state[at.LEFT] else 0
    if step >= Step.REVEAL_GAINED or coming & at.DRAWS_TOON:
        coming |= toon
        owed += snakes
    reach = SLOTS - state[at.FILLED] + owed + ((_OWING_STEPS >> step) & 1) - state[at.LEFT]
    queued, remembered = _queue_in_reach(state, groups, reach, snakes)
    coming |= queued | (toon if queued & at.DRAWS_TOON else 0)
    if remembered > state[at.QUEUED] and coming & at.RETURNS:
        again = _returnable(state, groups, coming)
        if again & at.DRAWS_TOON:
            again = _returnable(state, groups, coming | toon) | toon
        coming |= again
    if step == Step.REVEAL_INTO_EXTRA_ROW:
        coming |= at.BUILDS_UP
    elif step == Step.DISMISS_BOTTOM:
        coming |= at.NEEDS_BOTTOM
    if state[at.QUEUED] and coming & at.NEEDS_BOTTOM and _bottom_matters(state, groups, coming):
        remembered = state[at.QUEUED] + 0
    return coming if upper_row_is_open(state) else coming & ~at.BUILDS_UP, remembered
