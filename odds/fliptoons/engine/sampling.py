"""Random flips, by the same compiled rules as the exact engine."""

import numpy as np

from odds.compiled import kernel
from odds.fliptoons.engine import cells as cells_module
from odds.fliptoons.engine import layout, placing, settling, table
from odds.fliptoons.engine.cells import describe
from odds.fliptoons.engine.layout import (
    ENTRY,
    FAME,
    INLINED,
    LEFT,
    TAG,
    FillState,
    FlipState,
    Words,
)
from odds.fliptoons.engine.placing import FROM_DECK, FROM_QUEUE, next_source, play, take_queued
from odds.fliptoons.engine.settling import settle, stand_far, stand_near
from odds.fliptoons.engine.table import copy

_USES = [cells_module, layout, placing, settling, table]


@kernel(depends_on=_USES, **INLINED)
def _draw(cards: Words, left: int, ticket: int) -> int:
    """Take a random one of the first `left` cards. The hash is SplitMix64's."""
    bits = np.uint64(ticket) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    chosen = np.int64(bits >> np.uint64(16)) * left >> 48
    card, cards[chosen] = cards[chosen], cards[left - 1]
    return card  # type: ignore[no-any-return]


@kernel(depends_on=_USES, **ENTRY)
def sample_flips(
    start: Words,
    pools: tuple[Words, Words],
    rules: tuple[Words, Words],
    tickets: Words,
    words: tuple[Words, Words, Words],
    views: tuple[FlipState, FillState],
    outcomes: Words,
) -> None:
    """Write the tag and fame of one flip for each ticket. Every group must be of one kind.

    A ticket alone decides its shuffle.
    """
    (groups, kinds), (state_words, own, toons), (state, cells) = rules, words, views
    toons_left = -1
    for trial in range(len(tickets)):
        copy(start, 0, len(start), state_words)
        copy(pools[0], 0, len(pools[0]), own)
        if toons_left < len(pools[1]):
            toons_left = len(pools[1])
            copy(pools[1], 0, toons_left, toons)
        ticket = tickets[trial] << 8
        source = next_source(state, groups, toons_left)
        while source:
            ticket += 1
            if source == FROM_QUEUE:
                group = take_queued(state)
            elif source == FROM_DECK:
                group = _draw(own, state[LEFT] + 0, ticket)
                state[LEFT] -= 1
            else:
                group = _draw(toons, toons_left, ticket)
                toons_left -= 1
            play(state, groups, group)
            source = next_source(state, groups, toons_left)
        describe(state, groups, cells)
        stand_near(cells, kinds)
        stand_far(cells, kinds)
        settle(cells, kinds, len(kinds))
        outcomes[0, trial], outcomes[1, trial] = cells[TAG], cells[FAME]
