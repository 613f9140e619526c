"""The fame so far. Scoring never reads it, so states that differ only in it share one row.

As in `flip.set_aside`, a row's two weight words hold the start and the length of a list, here of
totals with their weights. While the table is being filled they hold the last of a chain of moves.
"""

import numpy as np

from odds.fliptoons.solver.hash_table import (
    END,
    FULL,
    LIMIT,
    ROW_HEAD,
    ROWS,
    WORK,
    accumulate,
    product,
    row_size,
)
from odds.fliptoons.solver.layout import Weight, Words
from odds.kernels.compiled import helper, inlined

TOTAL_WORDS = 3  # The fame, and a weight.
FAME_RANGE = 1 << 16  # More than the totals of one deck can span.
_TOTALS_PER_MOVE = 24  # What a move of the budget buys.
_MOVE_WORDS = 5


@inlined
def record_move(following: Words, row: int, source: int, fame: int, ways: Weight) -> None:
    """Note that the state at `source` leads to that at `row`, and earns `fame`."""
    move = following[LIMIT] = following[LIMIT] - _MOVE_WORDS
    following[move], following[move + 1], following[move + 2] = following[row + 1], source, fame
    following[move + 3], following[move + 4] = ways
    following[row + 1] = move
    following[FULL] |= move - _MOVE_WORDS < following[END]


@helper
def carry(states: Words, following: Words, by_fame: Words) -> None:
    """Carry the totals along the recorded moves. `by_fame` is all zero, before and after."""
    row, end, carried = ROWS, following[END], 0
    while row < following[END] and not following[FULL]:
        move, first = following[row + 1], end
        while move:
            source, ways = following[move + 1], (following[move + 3], following[move + 4])
            start, length = states[source + 1], states[source + 2]
            if end + TOTAL_WORDS * length > following[LIMIT]:
                following[FULL] = 1
                break
            for item in range(start, start + TOTAL_WORDS * length, TOTAL_WORDS):
                fame = states[np.uint64(item)] + following[move + 2]
                weight = states[np.uint64(item + 1)], states[np.uint64(item + 2)]
                if not by_fame[fame & (FAME_RANGE - 1)]:
                    by_fame[fame & (FAME_RANGE - 1)] = end
                    following[end], following[end + 1], following[end + 2] = fame, 0, 0
                    end += TOTAL_WORDS
                accumulate(following, by_fame[fame & (FAME_RANGE - 1)], product(weight, ways))
            move, carried = following[move], carried + length
        for item in range(first, end, TOTAL_WORDS):
            by_fame[following[item] & (FAME_RANGE - 1)] = 0
        following[row + 1], following[row + 2] = first, (end - first) // TOTAL_WORDS
        row += ROW_HEAD + row_size(following, row)
    following[WORK] += carried // _TOTALS_PER_MOVE
