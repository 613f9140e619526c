"""A hash table that adds up the weights of equal states. It lives in one array of words.

A weight is a whole number below 2**111, held as two words, `high * 2**48 + low`. The weights in
a table never add up to more than the denominator that the run began with, and a weight is always
divided before it is multiplied, so a denominator below that bound rules out overflow.
"""

import numpy as np

from odds.fliptoons.solver.layout import STATE_WORDS, Weight, Words
from odds.kernels.compiled import helper, inlined, lean_kernel

LOW_BITS = 48
LOW = (1 << LOW_BITS) - 1
_HALF_BITS = LOW_BITS // 2
_HALF = (1 << _HALF_BITS) - 1
WEIGHT_LIMIT = 1 << (63 + LOW_BITS)

# The array holds these fields, the index, and then rows of: hash and length, weight, state.
# The rows stop at END, and the words from LIMIT on are taken.
END, LIMIT, STATES, INDEX_MASK, WORK, FULL, INDEX = range(7)
MOST_SLOTS = 1 << 20
ROWS = INDEX + MOST_SLOTS
ROW_HEAD = 3
_MARGIN = 2 * STATE_WORDS

MIXER = 0x2545F4914F6CDD1D


@inlined
def times(weight: Weight, factor: int) -> Weight:
    """`factor` must be below 2**15."""
    low = weight[1] * factor
    return weight[0] * factor + (low >> LOW_BITS), low & LOW


@inlined
def product(first: Weight, second: Weight) -> Weight:
    """The lows are multiplied by halves, so that no part is longer than a word."""
    (a, b), (c, d) = (
        (first[1] >> _HALF_BITS, first[1] & _HALF),
        (second[1] >> _HALF_BITS, second[1] & _HALF),
    )
    middle = a * d + b * c
    low = b * d + ((middle & _HALF) << _HALF_BITS)
    high = first[0] * second[1] + first[1] * second[0] + ((first[0] * second[0]) << LOW_BITS)
    return high + a * c + (middle >> _HALF_BITS) + (low >> LOW_BITS), low & LOW


@inlined
def over(weight: Weight, divisor: int) -> Weight:
    """`divisor` must be below 2**15. A remainder is lost, and so shows in the final total."""
    high, by = np.uint64(weight[0]), np.uint64(divisor)
    low = ((high % by) << np.uint64(LOW_BITS)) | np.uint64(weight[1])
    return np.int64(high // by), np.int64(low // by)  # type: ignore[return-value]


@inlined
def divide(states: Words, row: int, divisor: int, item_words: int) -> None:
    """Divide the weights in the list whose start and length a state's row holds."""
    start = states[row + 1]
    for item in range(start, start + item_words * states[row + 2], item_words):
        states[item + 1], states[item + 2] = over((states[item + 1], states[item + 2]), divisor)


@inlined
def accumulate(table: Words, row: int, weight: Weight) -> None:
    low = table[np.uint64(row + 2)] + weight[1]
    table[np.uint64(row + 1)] += weight[0] + (low >> LOW_BITS)
    table[np.uint64(row + 2)] = low & LOW


@inlined
def copy(source: Words, start: int, size: int, target: Words) -> None:
    for word in range(size):
        target[np.uint64(word)] = source[np.uint64(start + word)]


@inlined
def row_size(table: Words, row: int) -> int:
    return table[row] & 0xFF  # type: ignore[no-any-return]


@helper
def _reindex(table: Words, slots: int) -> None:
    table[INDEX_MASK] = slots - 1
    for slot in range(slots):
        table[np.uint64(INDEX + slot)] = 0
    row = ROWS
    while row < table[END]:
        digest = table[row] >> 8
        slot = digest & (slots - 1)
        while table[INDEX + slot]:
            slot = (slot + 1) & (slots - 1)
        table[INDEX + slot] = (digest << 32) | row
        row += ROW_HEAD + row_size(table, row)


@lean_kernel
def clear(table: Words, expected: int) -> None:
    """Empty the table, with an index that suits about `expected` states."""
    table[END], table[STATES], table[WORK], table[FULL] = ROWS, 0, 0, 0
    table[LIMIT] = len(table)
    slots = 64
    while slots < min(3 * expected, MOST_SLOTS):
        slots *= 2
    _reindex(table, slots)


@lean_kernel
def find(table: Words, state: Words, size: int) -> int:
    """The row of the state in the first `size` words. A new one has no weight.

    If there is no room it sets FULL, and gives the first row: the table is then of no more use.
    """
    table[WORK] += 1
    digest = 0
    for word in range(size):
        digest = (digest ^ state[np.uint64(word)]) * MIXER
        digest ^= digest >> 29
    digest = ((digest * MIXER) >> 33) & 0x7FFFFFFF
    mask = table[INDEX_MASK]
    slot = digest & mask
    while table[np.uint64(INDEX + slot)]:
        entry = table[np.uint64(INDEX + slot)]
        if (entry >> 32) == digest:
            row = entry & 0xFFFFFFFF
            difference = 0
            for word in range(size):
                difference |= table[np.uint64(row + ROW_HEAD + word)] ^ state[np.uint64(word)]
            if not difference:
                return row  # type: ignore[no-any-return]
        slot = (slot + 1) & mask
    row = table[END]
    if row + _MARGIN > table[LIMIT] or 4 * table[STATES] > 3 * MOST_SLOTS:
        table[FULL] = 1
        return ROWS
    table[INDEX + slot] = (digest << 32) | row
    table[row], table[row + 1], table[row + 2] = (digest << 8) | size, 0, 0
    for word in range(size):
        table[np.uint64(row + ROW_HEAD + word)] = state[np.uint64(word)]
    table[END] = row + ROW_HEAD + size
    table[STATES] += 1
    if 2 * table[STATES] > mask and mask + 1 < MOST_SLOTS:
        _reindex(table, min(4 * (mask + 1), MOST_SLOTS))
    return row  # type: ignore[no-any-return]
