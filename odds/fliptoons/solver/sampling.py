"""Random flips, by the same compiled rules as the exact solver."""

import numpy as np

from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.fame.cell_scoring import add_far_counters, add_near_counters, score_cells
from odds.fliptoons.solver.fame.cells import describe
from odds.fliptoons.solver.flip.placing import FROM_DECK, FROM_QUEUE, next_source, play, take_queued
from odds.fliptoons.solver.hash_table import copy
from odds.fliptoons.solver.layout import FillState, FlipState, Words
from odds.kernels.compiled import helper, inlined, lean_kernel

_MOST_COPIES_BITS = 5
_HIRED = 255 << _MOST_COPIES_BITS  # Past the number of any card that the decks share.


@inlined
def _below(limit: int, seed: int) -> int:
    """A random number below `limit`, which is at most 2**15. The hash is SplitMix64's."""
    bits = np.uint64(seed) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return (np.int64(bits >> np.uint64(16)) * limit) >> 48  # type: ignore[return-value]


@inlined
def _draw(cards: Words, left: int, seed: int) -> int:
    """Take a random one of the first `left` cards."""
    chosen = _below(left, seed)
    card, cards[chosen] = cards[chosen], cards[left - 1]
    return card  # type: ignore[no-any-return]


@helper
def _flip(
    state: FlipState,
    cells: FillState,
    rules: tuple[Words, Words],
    own: Words,
    is_shuffled: bool,
    toons: Words,
    toons_left: int,
    seed: int,
) -> int:
    """Flip and score, and say how many toon cards are left. A shuffled deck's top is its end."""
    groups, kinds = rules
    source = next_source(state, groups, toons_left)
    while source:
        seed += 1
        if source == FROM_QUEUE:
            group = take_queued(state)
        elif source == FROM_DECK:
            left = state[at.LEFT] + 0
            group = own[left - 1] if is_shuffled else _draw(own, left, seed)
            state[at.LEFT] -= 1
        else:
            group = _draw(toons, toons_left, seed)
            toons_left -= 1
        play(state, groups, group)
        source = next_source(state, groups, toons_left)
    describe(state, groups, 0, cells)
    add_near_counters(cells, kinds)
    add_far_counters(cells, kinds, 0)
    score_cells(cells, kinds, 0)
    return toons_left


@lean_kernel
def sample_flips(
    start: Words,
    pools: tuple[Words, Words],
    rules: tuple[Words, Words],
    seeds: Words,
    words: tuple[Words, Words, Words],
    views: tuple[FlipState, FillState],
    outcomes: Words,
) -> None:
    """Write the tag and fame of one flip for each seed. Every group must be of one kind."""
    (state_words, own, toons), (state, cells) = words, views
    toons_left = -1
    for trial in range(len(seeds)):
        copy(start, 0, len(start), state_words)
        copy(pools[0], 0, len(pools[0]), own)
        if toons_left < len(pools[1]):
            toons_left = len(pools[1])
            copy(pools[1], 0, toons_left, toons)
        toons_left = _flip(state, cells, rules, own, False, toons, toons_left, seeds[trial] << 8)
        outcomes[0, trial], outcomes[1, trial] = cells[at.TAG], np.int32(cells[at.FAME])


@inlined
def _shuffle(copies: Words, shared: Words, seed: int, order: Words) -> int:
    """Sort a deck's groups by random keys, and give its size.

    A card's key is the same in every deck. So is that of the first card beyond the `shared` ones.
    """
    size, hired = 0, _HIRED
    for group in range(len(copies)):
        for number in range(copies[group]):
            name = (shared[0, group] << _MOST_COPIES_BITS) + number
            if number >= shared[1, group]:
                name, hired = hired, hired + 1
            key, place = _below(1 << 15, seed + name) << 15 | _below(1 << 15, ~seed - name), size
            key <<= 8
            while place and order[place - 1] > key:
                order[place] = order[place - 1]
                place -= 1
            order[place] = key | group
            size += 1
    return size


@lean_kernel
def sample_decks(
    start: Words,
    decks: Words,
    shared: Words,
    pool: Words,
    rules: tuple[Words, Words, Words],
    sample: tuple[int, int, int],
    words: tuple[Words, Words, Words, Words],
    views: tuple[FlipState, FillState],
    fames: Words,
) -> None:
    """Count each deck's flips by fame. A deck is its copies of each group.

    `shared` has a lasting number for each group, and then its copies in the deck that all start
    from. `rules` are the groups, some tables of kinds, and which of those is each deck's.

    Each shuffle is played in all the rows of Williams's Latin square. There every card takes every
    place, and follows every other card, equally often. That leaves far less noise.
    """
    (groups, tables, table_of), (trials, first_seed, offset) = rules, sample
    (state_words, own, toons, order), (state, cells) = words, views
    for deck in range(len(decks)):
        played, seed, toons_left = 0, first_seed << 36, -1
        own_rules = groups, tables[table_of[deck]]
        while played < trials:
            seed += 1 << 16
            size = _shuffle(decks[deck], shared, seed, order)
            for row in range(max(1, size << (size & 1))):  # An odd square needs its mirror image.
                for place in range(size):
                    step = (place + 1) >> 1 if place & 1 else size - (place >> 1)
                    index = row + step if row < size else row - step
                    own[place] = order[index - size if index >= size else index] & 0xFF
                copy(start, 0, len(start), state_words)
                state[at.LEFT] = size
                if toons_left < len(pool):
                    toons_left = len(pool)
                    copy(pool, 0, toons_left, toons)
                toon_seed = seed + (1 << 14) + (row << 7)
                toons_left = _flip(state, cells, own_rules, own, True, toons, toons_left, toon_seed)
                fame = int(np.int32(cells[at.FAME])) + offset
                fames[deck, min(max(fame, 0), fames.shape[1] - 1)] += 1
                played += 1
