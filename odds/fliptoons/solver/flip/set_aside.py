"""Set-aside cards: face-up cards that the rest of the flip cannot touch or see.

Many states differ only in which of the cards drawn are still showing. So those cards are kept out
of the state, and each state carries a list of set-aside piles, each a word of counts with a weight
and a `tally`. The rules then run once for the state, and moving a pile takes a little arithmetic.

In a table of flip states, a row's two weight words hold the start and the length of its list.
While the table is being filled they hold the last of a chain of moves into that state, and how
many piles those bring.
"""

import numpy as np

from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.flip.placing import append
from odds.fliptoons.solver.flip.tally import (
    FIRST_MARK,
    FIRST_SPOT,
    SECOND_MARK,
    SPOTS,
    canonical,
    field_at,
)
from odds.fliptoons.solver.hash_table import (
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
    row_size,
    times,
)
from odds.fliptoons.solver.layout import FlipState, Words
from odds.kernels.compiled import helper, inlined

ASIDE_WORDS = 4  # The counts, a weight, and the tally.
_PILES_PER_MOVE = 24  # What a move of the budget buys.
_MOVE_WORDS = 4


@inlined
def record_move(
    following: Words, row: int, piles: tuple[int, int], change: tuple[int, int, int], ways: int
) -> None:
    """Note that the list `piles` leads to the state at `row`. `change` is what `prune` gave."""
    (start, length), (added, tally, view) = piles, change
    move = following[LIMIT] = following[LIMIT] - _MOVE_WORDS
    following[move], following[move + 1] = (following[row + 1] << 32) | (view << 8) | ways, added
    following[move + 2], following[move + 3] = (start << 32) | length, tally
    following[row + 1] = move
    following[row + 2] += length
    following[FULL] |= move - _MOVE_WORDS < following[END]


@inlined
def restore(
    state: FlipState, groups: Words, pile: int, tally: int, marked: tuple[int, int]
) -> None:
    """Give each card of a set-aside pile, and each that its tally marks, an entry again."""
    for spot in range(FIRST_SPOT, FIRST_SPOT + SPOTS if tally else 0):
        group = marked[0] if tally & (FIRST_MARK * field_at(spot)) else marked[1]
        state[at.ENTRIES + state[at.COUNT]] = (spot << 8) | group
        state[at.COUNT] += (tally & ((FIRST_MARK | SECOND_MARK) * field_at(spot))) != 0
    group = at.BLANK
    while pile:
        # Groups lie in the word in their own order, from the lowest bit.
        count = pile & ((1 << groups[group, at.ASIDE_WIDTH]) - 1)
        if group < at.FIRST_GROUP:
            state[at.HIDDEN if group == at.FACE_DOWN else at.QUEUED] += count
        else:
            for _ in range(count):
                append(state, (at.SHOWN << 8) | group)
        pile >>= groups[group, at.ASIDE_WIDTH]
        group += 1


@inlined
def _gather(states: Words, following: Words, move: int, end: int, mask: int, flags: int) -> int:
    """Append the piles that a chain of moves brings, merging equal ones. Gives the new end."""
    while move:
        link, added, tallied = following[move], following[move + 1], following[move + 3]
        start, length = following[move + 2] >> 32, following[move + 2] & 0xFFFFFFFF
        move, view, ways = link >> 32, (link >> 8) & 0xFFFF, link & 0xFF
        for item in range(start, start + ASIDE_WORDS * length, ASIDE_WORDS):
            pile = states[np.uint64(item)] + added
            weight = times((states[np.uint64(item + 1)], states[np.uint64(item + 2)]), ways)
            tally = canonical(states[np.uint64(item + 3)] + tallied, flags, view)
            mixed = (pile * MIXER + tally) * MIXER
            slot = (((mixed ^ (mixed >> 29)) * MIXER) >> 40) & mask
            found = following[np.uint64(INDEX + slot)]
            while found and (
                (following[np.uint64(found)] ^ pile) | (following[np.uint64(found + 3)] ^ tally)
            ):
                slot = (slot + 1) & mask
                found = following[np.uint64(INDEX + slot)]
            if found:
                accumulate(following, found, weight)
            else:
                following[np.uint64(INDEX + slot)], following[np.uint64(end)] = end, pile
                following[np.uint64(end + 1)], following[np.uint64(end + 2)] = weight
                following[np.uint64(end + 3)] = tally
                end += ASIDE_WORDS
    return end


@helper
def carry(states: Words, following: Words, marked_flags: int) -> None:
    """Carry the piles along the recorded moves. The index is free by now, and is reused."""
    row, end, carried = ROWS, following[END], 0
    while row < following[END]:
        arriving = following[row + 2]
        slots = 2
        while slots < 2 * arriving:
            slots *= 2
        if slots > MOST_SLOTS or end + ASIDE_WORDS * arriving > following[LIMIT]:
            following[FULL] = 1
            break
        for slot in range(slots):
            following[np.uint64(INDEX + slot)] = 0
        start = end
        end = _gather(states, following, following[row + 1], end, slots - 1, marked_flags)
        following[row + 1], following[row + 2] = start, (end - start) // ASIDE_WORDS
        row += ROW_HEAD + row_size(following, row)
        carried += arriving
    following[WORK] += carried // _PILES_PER_MOVE
