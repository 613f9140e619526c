"""Random flips, by the same compiled rules as the exact solver."""

import numpy as np

from odds.fliptoons.solver import layout as at
from odds.fliptoons.solver.fame.cell_scoring import add_far_counters, add_near_counters, score_cells
from odds.fliptoons.solver.fame.cells import describe
from odds.fliptoons.solver.flip.placing import FROM_DECK, FROM_QUEUE, next_source, play, take_queued
from odds.fliptoons.solver.hash_table import copy
from odds.fliptoons.solver.layout import FillState, FlipState, Words
from odds.kernels.compiled import inlined, lean_kernel


@inlined
def _draw(cards: Words, left: int, seed: int) -> int:
    """Take a random one of the first `left` cards. The hash is SplitMix64's."""
    bits = np.uint64(seed) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    chosen = (np.int64(bits >> np.uint64(16)) * left) >> 48
    card, cards[chosen] = cards[chosen], cards[left - 1]
    return card  # type: ignore[no-any-return]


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
    (groups, kinds), (state_words, own, toons), (state, cells) = rules, words, views
    toons_left = -1
    for trial in range(len(seeds)):
        copy(start, 0, len(start), state_words)
        copy(pools[0], 0, len(pools[0]), own)
        if toons_left < len(pools[1]):
            toons_left = len(pools[1])
            copy(pools[1], 0, toons_left, toons)
        seed = seeds[trial] << 8
        source = next_source(state, groups, toons_left)
        while source:
            seed += 1
            if source == FROM_QUEUE:
                group = take_queued(state)
            elif source == FROM_DECK:
                group = _draw(own, state[at.LEFT] + 0, seed)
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
        outcomes[0, trial], outcomes[1, trial] = cells[at.TAG], np.int32(cells[at.FAME])
