"""Where a hand can go from here, reduced to a Markov chain on its score.

The next card has its exact odds. After it, hands with the same score share their average odds. That
leaves a hundred states of the exact solver's millions, so a whole table can be solved at once.
"""

import numpy as np

from odds.compiled import kernel
from odds.flip7.game import layout
from odds.flip7.game.layout import (
    CAN_HIT,
    FORCED_DRAWS,
    FREEZE_PENDING,
    JUMPS,
    LANES,
    TOTAL,
    Copies,
    Floats,
    Integers,
)

_USES = (layout,)

FEWEST_CARDS = 8  # A shorter pile is topped up from the discards, as the reshuffle will.

# Cards are in catalogue order. A lane's profile holds the chance that each scoring card was drawn
# on the way there and, from `_COUNT` on, the chance of holding 0, 1, ... 7 numbers.
_NUMBERS, _SCORING, _KINDS = 13, 19, 22
_X2, _FREEZE, _FLIP_THREE, _SECOND_CHANCE = 18, 19, 20, 21
_COUNT, _PROFILE = 24, 32
_SEVEN, _FLIP7_BONUS, _THREE = 7, 15, 3
_NEGLIGIBLE = 1e-9
_KEEN_RISK = 0.25  # Below this risk a player is taken to draw on, and so to find action cards.


@kernel(inline="always")
def _gains(hand: Copies, gains: Integers) -> int:
    """Fill in the points that each scoring card adds, and return how many numbers are held."""
    held = gains[_X2] = 0
    for number in range(_NUMBERS):
        gains[number] = number << hand[_X2]
        gains[_X2] += gains[number] * hand[number]
        held += hand[number]
    for plus in range(_NUMBERS, _X2):
        gains[plus] = 2 * (plus - _NUMBERS + 1)
    return held


@kernel(inline="always")
def _next_cards(hand: Copies, pile: Floats, drawn: Floats, fresh: Floats) -> float:
    """Fill in the copies left of each card that helps, and return the copies that bust."""
    busting = 0.0
    for card in range(_SCORING):
        if card >= _NUMBERS:
            fresh[card] = max(0.0, pile[card] - drawn[card])
        elif hand[card]:
            fresh[card] = 0
            busting += pile[card]
        else:
            fresh[card] = pile[card] * max(0.0, 1 - drawn[card])
            busting += max(0.0, pile[card] - 1) * drawn[card]
    return busting


@kernel(depends_on=_USES, fastmath=True)
def _chain(hand: Copies, gains: Integers, held: int, pile: Floats, later: Floats) -> None:
    """Follow a hand that always hits, and note the odds of its next card at each score.

    Action cards are passed over, and so is a 0 that is not the seventh number.
    """
    profiles = np.zeros((LANES, _PROFILE), np.float32)
    width = later.shape[1]  # `_PROFILE`; as a constant, its loops are unrolled and not vectorized.
    reached = np.zeros(LANES, np.float32)
    mean, onward = np.zeros(_PROFILE, np.float32), np.zeros(_PROFILE, np.float32)
    fresh = np.zeros(_SCORING, np.float32)
    reached[1] = profiles[1, _COUNT + held] = 1
    for lane in range(1, LANES - 1):
        if reached[lane] < _NEGLIGIBLE:
            continue
        later[lane, 0] = over = profiles[lane, _COUNT + _SEVEN] / reached[lane]
        if over > 0.9999:
            continue
        scale = np.float32(1 / (reached[lane] * (1 - over)))
        for item in range(width):
            mean[item] = onward[item] = profiles[lane, item] * scale
        on_six = min(1.0, mean[_COUNT + _SEVEN - 1])
        for count in range(_SEVEN):
            onward[_COUNT + count] = mean[_COUNT + count - 1] / max(1 - on_six, 1e-4)
        mean[_COUNT + _SEVEN] = onward[_COUNT + _SEVEN] = 0
        cards = _next_cards(hand, pile, mean, fresh) - fresh[0] * (1 - on_six)
        for card in range(_SCORING):
            cards += fresh[card]
        each = (1 - over) / max(cards, _NEGLIGIBLE)
        room = min(JUMPS, LANES - lane) - 1
        for card in range(_SCORING):
            chance = fresh[card] * each
            if card < _NUMBERS and on_six > 0:
                jump = min(gains[card] + _FLIP7_BONUS, room)
                later[lane, jump] += chance * on_six
                reached[lane + jump] += reached[lane] * chance * on_six
                profiles[lane + jump, _COUNT + _SEVEN] += reached[lane] * chance * on_six
                chance *= 1 - on_six
            jump = min(gains[card] + (lane - 1 if card == _X2 else 0), room)
            if chance > 0 and jump > 0:
                flow = np.float32(reached[lane] * chance)
                later[lane, jump] += chance
                reached[lane + jump] += flow
                goal = np.uint64(lane + jump)
                if card < _NUMBERS:
                    for item in range(width):
                        profiles[goal, item] += flow * onward[item]
                else:
                    for item in range(width):
                        profiles[goal, item] += flow * mean[item]
                profiles[lane + jump, card] += flow * (1 - mean[card])


@kernel(depends_on=_USES, fastmath=True)
def _force(hands: Floats, later: Floats, pile: Floats, draws: int) -> None:
    """Deal more cards to `hands[shielded, lane]`, where a shield is a Second Chance."""
    cards = _NEGLIGIBLE
    for card in range(_KINDS):
        cards += pile[card]
    shield = pile[_SECOND_CHANCE] / cards
    scoring = 1 - (pile[_FREEZE] + pile[_FLIP_THREE]) / cards - shield
    for _ in range(draws):
        for lane in range(LANES - 2, 0, -1):  # Downward, so that no hand moves twice.
            bare, shielded = hands[0, lane] * scoring, hands[1, lane] * scoring
            if bare + shielded > 0:
                duplicate = 1 - later[lane, 0]
                for jump in range(1, min(JUMPS, LANES - lane)):
                    hands[0, lane + jump] += bare * later[lane, jump]
                    hands[1, lane + jump] += shielded * later[lane, jump]
                    duplicate -= later[lane, jump]
                gained = hands[0, lane] * shield
                hands[0, 0] += bare * duplicate
                hands[0, lane] += shielded * duplicate - bare * (1 - later[lane, 0]) - gained
                hands[1, lane] += gained - shielded * (1 - later[lane, 0])


@kernel(inline="always")
def _spend_shields(hands: Floats, later: Floats) -> None:
    """Whoever holds a Second Chance risks nothing, so hits until it is used."""
    for lane in range(1, LANES - 1):
        shielded = hands[1, lane]
        if shielded > _NEGLIGIBLE:
            for jump in range(1, min(JUMPS, LANES - lane)):
                hands[1, lane + jump] += shielded * later[lane, jump]
                hands[1, lane] -= shielded * later[lane, jump]


@kernel(inline="always")
def _next_card(
    hand: Copies, gains: Integers, held: int, pile: Copies, hands: Floats, over: Floats
) -> float:
    """Deal one card, with its exact odds. Return the chance that it is a Flip Three."""
    cards = 0
    for card in range(_KINDS):
        cards += pile[card]
    shielded = hand[_SECOND_CHANCE]
    for card in range(_KINDS):
        chance = pile[card] / cards
        if card >= _SCORING:
            hands[1 if card == _SECOND_CHANCE else shielded, 1] += chance
        elif card < _NUMBERS and hand[card]:
            hands[0, shielded] += chance
        elif card < _NUMBERS and held == _SEVEN - 1:
            over[min(1 + gains[card] + _FLIP7_BONUS, LANES - 1)] += chance
        else:
            hands[shielded, min(1 + gains[card], LANES - 1)] += chance
    return float(pile[_FLIP_THREE] / cards)


@kernel(inline="always")
def _later_pile(pile: Copies, discards: Copies) -> Floats:
    size = spare = 0
    for card in range(_KINDS):
        size += pile[card]
        spare += discards[card]
    share = min(1.0, max(0, FEWEST_CARDS - size) / max(spare, 1))
    blend = np.empty(_KINDS, np.float32)
    for card in range(_KINDS):
        blend[card] = pile[card] + share * discards[card]
    return blend


@kernel(inline="always")
def _attackers(cards: Copies, seats: Integers) -> Floats:
    """For each seat, how many rivals would aim their action cards at it, were it to play on.

    Those who are keen to draw aim at the highest total. One who is about to stay shields nobody.
    """
    count = len(seats)
    pile, keen, attackers = cards[count], np.zeros(count, np.bool_), np.zeros(count, np.float32)
    for seat in range(count):
        size = duplicates = 0
        for card in range(_KINDS):
            size += pile[card]
            duplicates += pile[card] * cards[seat, card] if card < _NUMBERS else 0
        is_safe = duplicates < _KEEN_RISK * size or cards[seat, _SECOND_CHANCE] > 0
        keen[seat] = is_safe and seats[seat, CAN_HIT] > 0
    for seat in range(count):
        ahead = level = 0
        for other in range(count):
            if keen[other] and other != seat:
                ahead += seats[other, TOTAL] > seats[seat, TOTAL]
                level += seats[other, TOTAL] == seats[seat, TOTAL]
        for rival in range(count):
            lead = seats[rival, TOTAL] - seats[seat, TOTAL]
            if keen[rival] and rival != seat and ahead == (lead > 0):
                attackers[seat] += 1 / (1 + level - (lead == 0))
    return attackers


@kernel(depends_on=_USES, fastmath=True)
def _expose(first: Floats, later: Floats, pile: Floats, attackers: float) -> None:
    """After each hit, let every attacker draw once.

    A Freeze stops the hand. A Flip Three counts as the risk of two cards that were not wanted.
    """
    cards = _NEGLIGIBLE
    for card in range(_KINDS):
        cards += pile[card]
    free = np.float32((1 - pile[_FREEZE] / cards) ** attackers)
    flipped = 1 - (1 - pile[_FLIP_THREE] / cards) ** attackers
    spared = np.ones(LANES + JUMPS, np.float32)
    for lane in range(LANES - 2, 0, -1):
        safe = np.float32(0)
        for jump in range(later.shape[1]):
            safe += later[lane, jump]
        if safe > 0:
            over = later[lane, 0]
            for jump in range(later.shape[1]):
                later[lane, jump] *= free * spared[np.uint64(lane + jump)]
            later[lane, 0] = 1 - free * (1 - over)
            spared[lane] = 1 - flipped * (1 - safe * safe)
            first[0] += first[lane] * (1 - spared[lane])
            first[lane] *= spared[lane]


@kernel(depends_on=_USES)
def outlooks(cards: Copies, seats: Integers) -> tuple[Floats, Floats]:
    """Return `first[seat, lane]`, where a hit leads, and `later[seat, lane, jump]`.

    The rows of `cards` are the hands, then the pile that the next card comes from, then the
    discards. In `later`, jump 0 is a hand that may not hit after all, being a Flip 7 or frozen,
    and what is missing from a row is a bust.
    """
    count = len(seats)
    first = np.zeros((count, LANES), np.float32)
    later = np.zeros((count, LANES, JUMPS), np.float32)
    pile, soon = cards[count], _later_pile(cards[count], cards[count + 1])
    gains, attackers = np.zeros(_SCORING, np.int64), _attackers(cards, seats)
    movers = 0
    for seat in range(count):
        movers += seats[seat, CAN_HIT]
    for seat in range(count):
        if not seats[seat, CAN_HIT]:
            continue
        hand, chain, hands = cards[seat], later[seat], np.zeros((2, LANES), np.float32)
        held = _gains(hand, gains)
        _chain(hand, gains, held, soon, chain)
        flip_three = _next_card(hand, gains, held, pile, hands, first[seat])
        _force(hands, chain, soon, seats[seat, FORCED_DRAWS] - 1)
        if (
            movers == 1 and not seats[seat, FORCED_DRAWS]
        ):  # With nobody else to take it, it lands here.
            forced = np.zeros((2, LANES), np.float32)
            forced[hand[_SECOND_CHANCE], 1] = flip_three
            hands[hand[_SECOND_CHANCE], 1] -= flip_three
            _force(forced, chain, soon, seats[seat, FORCED_DRAWS] + _THREE)
            for lane in range(LANES):
                hands[0, lane] += forced[0, lane]
                hands[1, lane] += forced[1, lane]
        if seats[seat, FREEZE_PENDING]:
            chain[:] = 0
        _spend_shields(hands, chain)
        for lane in range(LANES):
            first[seat, lane] += max(0, hands[0, lane] + hands[1, lane])
        if attackers[seat]:
            _expose(first[seat], chain, soon, attackers[seat])
    return first, later
