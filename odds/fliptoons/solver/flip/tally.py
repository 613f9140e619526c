"""A tally: what only scoring can see of a grid, in one word.

It has a field for each slot and each spot of the first extra row, column by column. Two bits *mark*
a card of one of two groups without a place effect, so a spot never holds two. The first group
counts its column. The other bits are a height: the cards that only take up room there. No place
effect asks about any of this, so it is kept out of the flip's states.
"""

from odds.fliptoons.rules.grid import COLUMNS
from odds.fliptoons.solver import layout as at
from odds.kernels.compiled import inlined, table

_ROWS = 3
FIRST_SPOT, SPOTS = at.FIRST_SLOT - COLUMNS, _ROWS * COLUMNS
ALL_SPOTS = (1 << SPOTS) - 1
_FIELD_BITS = 7
FIRST_MARK, SECOND_MARK, HEIGHT = 1, 2, 4  # The lowest bits of a field.
_COLUMN_BITS = _ROWS * _FIELD_BITS
_FIELD, _COLUMN = (1 << _FIELD_BITS) - 1, (1 << _COLUMN_BITS) - 1

_SHIFTS = table([_COLUMN_BITS * (n % COLUMNS) + _FIELD_BITS * (n // COLUMNS) for n in range(SPOTS)])
# For each set of spots, their first marks.
_MARKS_AT = table(
    [
        sum(1 << int(shift) for spot, shift in enumerate(_SHIFTS) if (spots >> spot) & 1)
        for spots in range(ALL_SPOTS + 1)
    ]
)
_MARKS, _TOP = int(_MARKS_AT[ALL_SPOTS]), int(_MARKS_AT[(1 << COLUMNS) - 1])
_BOTTOM, _BOTH_MARKS = _TOP << (2 * _FIELD_BITS), _MARKS * (FIRST_MARK | SECOND_MARK)


@inlined
def is_tallied(spot: int) -> bool:
    return FIRST_SPOT <= spot < FIRST_SPOT + SPOTS


@inlined
def field_at(spot: int) -> int:
    """The lowest bit of a spot's field."""
    return 1 << _SHIFTS[spot - FIRST_SPOT]  # type: ignore[no-any-return]


@inlined
def height_at(tally: int, spot: int) -> int:
    return ((tally >> _SHIFTS[spot - FIRST_SPOT]) & _FIELD) // HEIGHT  # type: ignore[no-any-return]


@inlined
def _in_order(tally: int, left: int, right: int) -> int:
    first, second = (
        (tally >> (_COLUMN_BITS * left)) & _COLUMN,
        (tally >> (_COLUMN_BITS * right)) & _COLUMN,
    )
    change = first ^ min(first, second)
    return tally ^ (change << (_COLUMN_BITS * left)) ^ (change << (_COLUMN_BITS * right))


@inlined
def canonical(tally: int, flags: int, view: int) -> int:
    """Erase the heights that no card counts, and sort the columns that may change places.

    `flags` are the first marked group's. `view` has a bit for each spot that other cards may
    count, and then one for each of those columns.
    """
    marks = tally & _MARKS
    above = ((marks & ~_TOP) >> _FIELD_BITS) | ((marks & _BOTTOM) >> (2 * _FIELD_BITS))
    below = ((marks & ~_BOTTOM) << _FIELD_BITS) | ((marks & _TOP) << (2 * _FIELD_BITS))
    seen = (above if flags & at.NEEDS_ABOVE else 0) | (below if flags & at.NEEDS_BELOW else 0)
    tally &= ((seen | _MARKS_AT[view & ALL_SPOTS]) * _FIELD) | _BOTH_MARKS
    loose = view >> SPOTS
    if (loose & 0b101) == 0b101:
        tally = _in_order(tally, 0, 2)
    if (loose & 0b011) == 0b011:
        tally = _in_order(tally, 0, 1)
    return _in_order(tally, 1, 2) if (loose & 0b110) == 0b110 else tally
