"""Face-up cards that the rest of the flip cannot touch or see: a state's *cargo*.

Many states differ only in which of the cards drawn are still showing. So those cards are kept out
of the state, and each state carries a list of cargoes, each a word of counts with a weight. The
rules then run once for the state, and moving a cargo takes one addition and one multiplication.

In a table of flip states, a row's two weight words hold the start and the length of its list.
While the table is being filled they hold the last of a chain of moves into that state instead.
"""

import numpy as np

from odds.compiled import kernel
from odds.fliptoons.engine import layout, placing, table
from odds.fliptoons.engine.layout import (
    BLANK,
    CARGO_WIDTH,
    FACE_DOWN,
    FIRST_GROUP,
    HELPER,
    HIDDEN,
    INLINED,
    QUEUED,
    SHOWN,
    FlipState,
    Words,
)
from odds.fliptoons.engine.placing import append
from odds.fliptoons.engine.table import (
    END,
    FULL,
    INDEX,
    LIMIT,
    MIXER,
    MOST_SLOTS,
    ROW_HEAD,
    ROWS,
    WORK,
    accumulate,
    over,
    row_size,
    times,
)

CARGO_WORDS = 3  # The counts, and a weight.
CARGOES_PER_MOVE = 24  # What a move of the budget buys.
_MOVE_WORDS = 3

_USES = [layout, placing, table]
_inlined = kernel(depends_on=_USES, **INLINED)


@_inlined
def divide(states: Words, row: int, divisor: int) -> None:
    """Divide the weights of a state's cargoes."""
    start = states[row + 1]
    for at in range(start, start + CARGO_WORDS * states[row + 2], CARGO_WORDS):
        states[at + 1], states[at + 2] = over((states[at + 1], states[at + 2]), divisor)


@_inlined
def record_move(following: Words, row: int, source: int, loaded: int, ways: int) -> None:
    """Note that the state at `source` leads to that at `row`, and adds `loaded` to its cargo."""
    move = following[LIMIT] = following[LIMIT] - _MOVE_WORDS
    following[move], following[move + 1] = following[row + 1], loaded
    following[move + 2] = source << 8 | ways
    following[row + 1] = move
    following[FULL] |= move - _MOVE_WORDS < following[END]


@_inlined
def unload(state: FlipState, groups: Words, cargo: int) -> None:
    """Give each card of a cargo an entry again."""
    group = BLANK
    while cargo:
        # Groups lie in the word in their own order, from the lowest bit.
        count = cargo & (1 << groups[group, CARGO_WIDTH]) - 1
        if group < FIRST_GROUP:
            state[HIDDEN if group == FACE_DOWN else QUEUED] += count
        else:
            for _ in range(count):
                append(state, SHOWN << 8 | group)
        cargo >>= groups[group, CARGO_WIDTH]
        group += 1


@_inlined
def _gather(states: Words, following: Words, move: int, end: int, mask: int) -> int:
    """Append the cargoes that a chain of moves brings, merging equal ones. Gives the new end."""
    while move:
        loaded, source, ways = following[move + 1], following[move + 2] >> 8, following[move + 2]
        start = states[source + 1]
        for at in range(start, start + CARGO_WORDS * states[source + 2], CARGO_WORDS):
            cargo = states[np.uint64(at)] + loaded
            weight = times((states[np.uint64(at + 1)], states[np.uint64(at + 2)]), ways & 0xFF)
            slot = cargo * MIXER >> 40 & mask
            found = following[np.uint64(INDEX + slot)]
            while found and following[np.uint64(found)] != cargo:
                slot = (slot + 1) & mask
                found = following[np.uint64(INDEX + slot)]
            if found:
                accumulate(following, found, weight)
            else:
                following[np.uint64(INDEX + slot)], following[np.uint64(end)] = end, cargo
                following[np.uint64(end + 1)], following[np.uint64(end + 2)] = weight
                end += CARGO_WORDS
        move = following[move]
    return end


@kernel(depends_on=_USES, **HELPER)
def carry(states: Words, following: Words) -> None:
    """Carry the cargoes along the recorded moves. The index is free by now, and is reused."""
    row, end, carried = ROWS, following[END], 0
    while row < following[END]:
        move, arriving = following[row + 1], 0
        while move:
            arriving += states[(following[move + 2] >> 8) + 2]
            move = following[move]
        slots = 2
        while slots < 2 * arriving:
            slots *= 2
        if slots > MOST_SLOTS or end + CARGO_WORDS * arriving > following[LIMIT]:
            following[FULL] = 1
            break
        for slot in range(slots):
            following[np.uint64(INDEX + slot)] = 0
        start, end = end, _gather(states, following, following[row + 1], end, slots - 1)
        following[row + 1], following[row + 2] = start, (end - start) // CARGO_WORDS
        row += ROW_HEAD + row_size(following, row)
        carried += arriving
    following[WORK] += carried // CARGOES_PER_MOVE
