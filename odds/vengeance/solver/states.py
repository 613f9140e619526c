"""The compiled rules: every state that a round can reach, as a graph without cycles.

A state is four words. `low` and `high` count the draw pile by kind of card, and `high` also holds
the flags. `hand` has two bits for each kind, then the sum and the count of its numbers. `queue`
lists the cards that wait to be resolved, four bits each, the next one lowest.

A `Rules.events` of 0 or more makes the last pile of the round *simplified*, which is the model:
numbers that leave the hand go back into it, blanks never leave it, and only that many events
(Unlucky 7, Just One More, Flip Four, Discard) happen. Modifiers drawn from it are no part of the
state: the passes keep one lane for each set of them.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from odds.kernels.compiled import Ints, helper, inlined, kernel
from odds.table.cards import FLIP7_NUMBERS
from odds.vengeance.rules.cards import FLIP_FOUR_DRAWS, NUMBER_VALUES
from odds.vengeance.rules.draws import BUSTS, TWIN

State: TypeAlias = tuple[int, int, int, int]

# Kinds of card, in the catalogue's order: 0 to 12 are the plain numbers 1 to 13. A BLANK does
# nothing and is discarded. A modifier that is HANDED_ON does nothing and stays out.
THIRTEEN, ZERO, UNLUCKY, LUCKY, MODIFIER = range(12, 17)
HALVE, ONE_MORE, FLIP_FOUR, DISCARD, BLANK, HANDED_ON, KINDS = range(21, 28)

# An edge's code is the kind drawn; or which lanes may take it; or the modifier that a lane gains
# or drops.
ANY_LANE, NO_LANE, EMPTY_LANE, HOLDING_LANE, GAIN = range(KINDS, KINDS + 5)
DROP = GAIN + ONE_MORE - MODIFIER
CODES = DROP + ONE_MORE - MODIFIER

# A DRAW's first edge ends the round, and its weight counts the cards that bust. Each other kind of
# card has an edge. A CHOICE is what to discard. Node 0 is the bust, to which no edge leads.
# A RESTART is a hand with Unlucky 7, to be solved with others like it.
END, DRAW, CHOICE, RESTART = range(4)

WIDTH = np.array([5] * 13 + [2] * 9 + [3] * 3 + [6, 4])
IN_HIGH = np.arange(KINDS) >= THIRTEEN
SHIFT = np.cumsum(WIDTH) - WIDTH - 60 * IN_HIGH
LOW_UNIT, HIGH_UNIT = (1 << SHIFT) * ~IN_HIGH, (1 << SHIFT) * IN_HIGH
OWED, ASIDE, EVENTS = 42, 45, 48  # Three bits each.
STAYED, LAST_PILE, OPENING, ENDED, BUSTED = (1 << bit for bit in range(51, 56))
PILE = (1 << OWED) - 1

TOTAL, COUNT = 44, 51
HAND_UNIT = 1 << (2 * np.arange(ONE_MORE))
HAND_UNIT[:MODIFIER] += (np.array([*NUMBER_VALUES.values()]) << TOTAL) + (1 << COUNT)
_SCORED = (-1 << (2 * MODIFIER)) | (3 << (2 * ZERO))
_MODIFIERS_HELD = (1 << TOTAL) - (1 << (2 * MODIFIER))

# A waiting card's token is its kind less TOKEN. An action that is at work waits as a marker
# behind what it set off, which keeps it out of a reshuffle.
TOKEN, AT_WORK = MODIFIER - 1, 5
_FULL_QUEUE = 1 << 52
_MOST_EDGES = KINDS + 2


_int = cast(Callable[[int], int], np.int64)  # numba would compile a step again for each literal.


class Rules(NamedTuple):
    """`cards` counts all that can reach a reshuffle, and `supply` is the simplified pile."""

    give_away: bool
    skip_blanks: bool
    restarts: bool
    events: int
    cards_low: int
    cards_high: int
    supply_low: int
    supply_high: int


@inlined
def _copies(low: int, high: int, kind: int) -> int:
    return int(((high if kind >= THIRTEEN else low) >> SHIFT[kind]) & ((1 << WIDTH[kind]) - 1))


@inlined
def _in_hand(hand: int, kind: int) -> int:
    return (hand >> (2 * kind)) & 3


@inlined
def _owed(high: int) -> int:
    return (high >> OWED) & 7


@inlined
def _is_simplified(high: int, rules: Rules) -> bool:
    return rules.events >= 0 and (high & LAST_PILE) != 0


@inlined
def _ended(hand: int) -> State:
    return 0, ENDED, hand & _SCORED, 0


@helper
def _reshuffled(state: State, rules: Rules) -> State:
    """The discards become the last pile. They are all the cards that are not held or waiting."""
    _, high, hand, queue = state
    exact = rules.events < 0
    low = rules.cards_low if exact else rules.supply_low
    high = (high & ~PILE) | LAST_PILE | (rules.cards_high if exact else rules.supply_high)
    for kind in range(ONE_MORE if exact else 0):
        low -= _in_hand(hand, kind) * LOW_UNIT[kind]
        high -= _in_hand(hand, kind) * HIGH_UNIT[kind]
    kept, place = 0, 0
    while queue:
        kind = (queue & 15) + TOKEN
        if kind < BLANK:
            kept, place = kept | ((queue & 15) << place), place + 4
        elif kind > BLANK:
            kind -= AT_WORK
        elif place < 4 * ((high >> ASIDE) & 7):
            high -= 1 << ASIDE
        if (exact or kind >= ONE_MORE) and _copies(low, high, kind):
            high -= HIGH_UNIT[kind]
        queue >>= 4
    for kind in range(MODIFIER, ONE_MORE if rules.give_away else 0):
        high += _copies(low, high, kind) * (HIGH_UNIT[BLANK] - HIGH_UNIT[kind])
    return low, high, hand, kept


@inlined
def _without_blanks(high: int, rules: Rules) -> int:
    """Where no draw can be forced, a blank only hands the same choice back, so it is left out."""
    forcing = _copies(0, high, ONE_MORE) + _copies(0, high, FLIP_FOUR) + _owed(high)
    if forcing or not rules.skip_blanks or high & OPENING or _is_simplified(high, rules):
        return high
    return int(high & ~(PILE & -HIGH_UNIT[BLANK]))


@inlined
def _settled(state: State, rules: Rules) -> State:
    """Resolve what waits, up to the next card, choice of discard, or end of the round."""
    low, high, hand, queue = state
    while queue and not _owed(high):
        kind = (queue & 15) + TOKEN
        if kind == DISCARD:
            return low, high, hand, queue
        queue >>= 4
        if kind < ONE_MORE:
            hand += HAND_UNIT[kind]
        elif kind < DISCARD:
            high += (1 if kind == ONE_MORE else FLIP_FOUR_DRAWS) << OWED
            high |= STAYED if kind == ONE_MORE else 0
            if not high & LAST_PILE:
                queue = (queue << 4) | (kind + AT_WORK - TOKEN)
    if (hand >> COUNT) == FLIP7_NUMBERS or (high & STAYED and not _owed(high)):
        return _ended(hand)
    high = _without_blanks(high, rules)
    if low == 0 and (high & (PILE | LAST_PILE)) == 0:
        low, high, hand, queue = _reshuffled((low, high, hand, queue), rules)
        high = _without_blanks(high, rules)
    return low, high, hand, queue


@inlined
def _after_event(high: int, rules: Rules) -> int:
    """Count an event of the simplified pile. Past the limit, those left in it are blanks."""
    high += 1 << EVENTS
    if ((high >> EVENTS) & 7) >= rules.events:
        for kind in (UNLUCKY, ONE_MORE, FLIP_FOUR, DISCARD):
            high += _copies(0, high, kind) * (HIGH_UNIT[BLANK] - HIGH_UNIT[kind])
    return high


@inlined
def _returned(low: int, high: int, kind: int, copies: int, rules: Rules) -> tuple[int, int]:
    """Put copies of a number back into the simplified pile, if they came from it."""
    missing = _copies(rules.supply_low, rules.supply_high, kind) - _copies(low, high, kind)
    copies = 0 if kind == UNLUCKY else min(copies, missing)
    return low + copies * LOW_UNIT[kind], high + copies * HIGH_UNIT[kind]


@inlined
def _after_draw(state: State, kind: int, rules: Rules) -> State:
    """After a card that does not bust."""
    low, high, hand, queue = state
    if kind < MODIFIER and kind != UNLUCKY:
        hand += HAND_UNIT[kind]
        if (hand >> COUNT) == FLIP7_NUMBERS:
            return _ended(hand)
    simplified = _is_simplified(high, rules)
    stays_in_pile = simplified and (MODIFIER <= kind < ONE_MORE or kind >= BLANK)
    if not stays_in_pile:
        low, high = low - LOW_UNIT[kind], high - HIGH_UNIT[kind]
    if simplified and (kind == UNLUCKY or ONE_MORE <= kind < BLANK):
        high = _after_event(high, rules)
    if kind == UNLUCKY:
        for cleared in range(MODIFIER if simplified else 0):
            low, high = _returned(low, high, cleared, _in_hand(hand, cleared), rules)
        hand = HAND_UNIT[UNLUCKY]
    elif MODIFIER <= kind < (BLANK if high & LAST_PILE else HANDED_ON) and not stays_in_pile:
        place = 4 * ((high >> ASIDE) & 7)
        queue = ((((queue >> place) << 4) | (kind - TOKEN)) << place) | (queue & ((1 << place) - 1))
        high += 1 << ASIDE
    if _owed(high):
        high -= 1 << OWED
    if not _owed(high):
        high &= ~(7 << ASIDE)
    return _settled((low, high & ~OPENING, hand, queue), rules)


@inlined
def _after_discard(state: State, kind: int, rules: Rules) -> State:
    """A `kind` of -1 takes nothing out of the state's own hand."""
    low, high, hand, queue = state
    if kind >= 0:
        hand -= HAND_UNIT[kind]
        if kind < MODIFIER and _is_simplified(high, rules):
            low, high = _returned(low, high, kind, 1, rules)
    return _settled((low, high, hand, queue >> 4), rules)


@inlined
def _type_of(state: State, rules: Rules) -> int:
    low, high, hand, queue = state
    if high & ENDED:
        return END
    if _owed(high) or high & OPENING:
        return DRAW
    if queue:
        return CHOICE
    plain = high & LAST_PILE and not hand & _MODIFIERS_HELD and not _copies(low, high, UNLUCKY)
    return RESTART if rules.restarts and plain and _in_hand(hand, UNLUCKY) else DRAW


@inlined
def _put(edges: Ints, count: int, state: State, code: int, weight: int) -> int:
    edges[count, 0], edges[count, 1], edges[count, 2], edges[count, 3] = state
    edges[count, 4], edges[count, 5] = code, weight
    return count + 1


@inlined
def _list_draws(state: State, rules: Rules, edges: Ints) -> int:
    low, high, hand, _ = state
    forced = high & OPENING or _owed(high)
    may_stay = NO_LANE if forced or _in_hand(hand, ZERO) else ANY_LANE if hand else HOLDING_LANE
    count = _put(edges, _int(0), _ended(hand), may_stay, _int(0))
    simplified = _is_simplified(high, rules)
    # A simplified pile's blanks would only lead back to this state.
    for kind in range(BLANK if simplified and not forced else KINDS):
        copies = _copies(low, high, kind)
        if kind < MODIFIER and BUSTS[kind, _in_hand(hand, kind), _in_hand(hand, TWIN[kind])]:
            edges[0, 5] += copies
        elif copies:
            code = GAIN + kind - MODIFIER if simplified and MODIFIER <= kind < ONE_MORE else kind
            count = _put(edges, count, _after_draw(state, kind, rules), code, copies)
    return count


@inlined
def _list_discards(state: State, rules: Rules, edges: Ints) -> int:
    count, nothing = _int(0), _int(0)
    for kind in range(ONE_MORE):
        if _in_hand(state[2], kind):
            after = _after_discard(state, kind, rules)
            count = _put(edges, count, after, _int(ANY_LANE), nothing)
    if count and not _is_simplified(state[1], rules):
        return count
    after = _after_discard(state, _int(-1), rules)
    if not count:
        count = _put(edges, count, after, _int(EMPTY_LANE), nothing)
    for code in range(DROP, CODES):
        count = _put(edges, count, after, code, nothing)
    return count


@kernel()
def explore(
    starts: Ints,
    rules: Rules,
    states: Ints,
    types: NDArray[np.uint8],
    first: NDArray[np.uint32],
    targets: NDArray[np.uint32],
    codes: NDArray[np.uint8],
    weights: NDArray[np.uint8],
    entries: Ints,
) -> int:
    """Fill in the graph reached from `starts`, and return its size, or -1 if it does not fit.

    The edges of node n are `first[n]` to `first[n + 1]`, and `entries` are the starts' nodes.
    """
    slots = np.zeros(1 << 12, np.int32)  # An open-addressed table of node + 1, which grows.
    edges = np.empty((max(_MOST_EDGES, len(starts)), 6), np.int64)
    for start in range(len(starts)):
        state = (starts[start, 0], starts[start, 1], starts[start, 2], starts[start, 3])
        _put(edges, start, _settled(state, rules), _int(0), _int(0))
    states[0, 0], states[0, 1], states[0, 2], states[0, 3] = 0, ENDED | BUSTED, 0, 0
    size, edge, node, count = 1, 0, -1, len(starts)
    while True:
        if size + count > len(states) or edge + count > len(targets):
            return -1
        while 2 * (size + count) > len(slots):
            slots = np.zeros(4 * len(slots), np.int32)
            for known in range(size):
                slots[_slot(slots, states, states, known)] = known + 1
        for found in range(count):
            slot = _slot(slots, states, edges, found)
            if not slots[slot]:
                for word in range(4):
                    states[size, word] = edges[found, word]
                slots[slot] = size = size + 1
            if node < 0:
                entries[found] = slots[slot] - 1
            else:
                targets[edge] = slots[slot] - 1
                codes[edge], weights[edge] = edges[found, 4], edges[found, 5]
                edge += 1
        node += 1
        first[node] = edge
        if node == size:
            return size
        state = (states[node, 0], states[node, 1], states[node, 2], states[node, 3])
        if state[3] >= _FULL_QUEUE:
            return -1
        types[node], count = _type_of(state, rules), 0
        if types[node] == DRAW:
            count = _list_draws(state, rules, edges)
        elif types[node] == CHOICE:
            count = _list_discards(state, rules, edges)


@inlined
def _slot(slots: NDArray[np.int32], states: Ints, rows: Ints, row: int) -> int:
    """Where the state in `rows[row]` is in the table, or where it belongs."""
    low, high, hand, queue = rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3]
    mixed = (low ^ (low >> 29)) * 0x1E3779B97F4A7C15 + (high ^ (high >> 29)) * 0x3F58476D1CE4E5B9
    mixed += (hand ^ (hand >> 29)) * 0x14D049BB133111EB + queue * 0x2545F4914F6CDD1D
    slot = (mixed >> 36) & (len(slots) - 1)
    while slots[slot]:
        node = slots[slot] - 1
        same_pile = states[node, 0] == low and states[node, 1] == high
        if same_pile and states[node, 2] == hand and states[node, 3] == queue:
            break
        slot = (slot + 1) & (len(slots) - 1)
    return int(slot)
