"""Where a hand can go from here, reduced to a Markov chain on its score.

The next card has its exact odds. After it, hands with the same score share their average odds. That
leaves a hundred states of the exact solver's millions, so a whole table can be solved at once.
"""

import numpy as np

from odds.flip7.game.model.layout import (
    CAN_HIT,
    FORCED_DRAWS,
    FREEZE_PENDING,
    GAINS,
    JUMPS,
    TOTAL,
    Floats,
)
from odds.flip7.rules.cards import (
    FLIP7_BONUS,
    FLIP7_NUMBERS,
    FLIP_THREE_DRAWS,
    FLIP_THREE_INDEX,
    FREEZE_INDEX,
    IDS,
    NUMBER_CARDS,
    PLUS_BY_INDEX,
    SECOND_CHANCE_INDEX,
    X2_INDEX,
)
from odds.flip7.rules.draws import BUST, FLIP7, SAVED, effect_of
from odds.flip7.rules.scoring import points
from odds.kernels.compiled import Bytes, Ints, kernel

FEWEST_CARDS = 8  # A shorter pile is topped up from the discards, as the reshuffle will.

# The profile of a gain holds the chance that each scoring card was drawn on the way there
# and, from `_COUNT` on, the chance of holding 0, 1, ... 7 numbers.
_SCORING, _KINDS = X2_INDEX + 1, len(IDS)
_COUNT = 24
_PROFILE = _COUNT + FLIP7_NUMBERS + 1
_NEGLIGIBLE = 1e-9
_KEEN_RISK = 0.25  # Below this risk a player is taken to draw on, and so to find action cards.


@kernel(inline="always")
def _points_added(hand: Bytes, adds: Ints) -> int:
    """Fill in the points that each scoring card adds, and return how many numbers are held."""
    held = adds[X2_INDEX] = 0
    for number in range(NUMBER_CARDS):
        adds[number] = points(number, int(hand[X2_INDEX]), 0)
        adds[X2_INDEX] += adds[number] * hand[number]
        held += hand[number]
    for plus in range(NUMBER_CARDS, X2_INDEX):
        adds[plus] = PLUS_BY_INDEX[plus]
    return held


@kernel(inline="always")
def _next_cards(hand: Bytes, pile: Floats, drawn: Floats, fresh: Floats) -> float:
    """Fill in the copies left of each card that helps, and return the copies that bust."""
    busting = 0.0
    for card in range(_SCORING):
        if card >= NUMBER_CARDS:
            fresh[card] = max(0.0, pile[card] - drawn[card])
        elif hand[card]:
            fresh[card] = 0
            busting += pile[card]
        else:
            fresh[card] = pile[card] * max(0.0, 1 - drawn[card])
            busting += max(0.0, pile[card] - 1) * drawn[card]
    return busting


@kernel(fastmath=True)
def _chain(hand: Bytes, adds: Ints, held: int, pile: Floats, later: Floats) -> None:
    """Follow a hand that always hits, and note the odds of its next card at each score.

    Action cards are passed over, and so is a 0 that is not the seventh number.
    """
    profiles = np.zeros((GAINS, _PROFILE), np.float32)
    width = later.shape[1]  # `_PROFILE`; as a constant, its loops are unrolled and not vectorized.
    reached = np.zeros(GAINS, np.float32)
    mean, onward = np.zeros(_PROFILE, np.float32), np.zeros(_PROFILE, np.float32)
    fresh = np.zeros(_SCORING, np.float32)
    reached[1] = profiles[1, _COUNT + held] = 1
    for gain in range(1, GAINS - 1):
        if reached[gain] < _NEGLIGIBLE:
            continue
        later[gain, 0] = over = profiles[gain, _COUNT + FLIP7_NUMBERS] / reached[gain]
        if over > 0.9999:
            continue
        scale = np.float32(1 / (reached[gain] * (1 - over)))
        for item in range(width):
            mean[item] = onward[item] = profiles[gain, item] * scale
        on_six = min(1.0, mean[_COUNT + FLIP7_NUMBERS - 1])
        for count in range(FLIP7_NUMBERS):
            onward[_COUNT + count] = mean[_COUNT + count - 1] / max(1 - on_six, 1e-4)
        mean[_COUNT + FLIP7_NUMBERS] = onward[_COUNT + FLIP7_NUMBERS] = 0
        cards = _next_cards(hand, pile, mean, fresh) - fresh[0] * (1 - on_six)
        for card in range(_SCORING):
            cards += fresh[card]
        each = (1 - over) / max(cards, _NEGLIGIBLE)
        room = min(JUMPS, GAINS - gain) - 1
        for card in range(_SCORING):
            chance = fresh[card] * each
            if card < NUMBER_CARDS and on_six > 0:
                jump = min(adds[card] + FLIP7_BONUS, room)
                later[gain, jump] += chance * on_six
                reached[gain + jump] += reached[gain] * chance * on_six
                profiles[gain + jump, _COUNT + FLIP7_NUMBERS] += reached[gain] * chance * on_six
                chance *= 1 - on_six
            jump = min(adds[card] + (gain - 1 if card == X2_INDEX else 0), room)
            if chance > 0 and jump > 0:
                flow = np.float32(reached[gain] * chance)
                later[gain, jump] += chance
                reached[gain + jump] += flow
                goal = np.uint64(gain + jump)
                if card < NUMBER_CARDS:
                    for item in range(width):
                        profiles[goal, item] += flow * onward[item]
                else:
                    for item in range(width):
                        profiles[goal, item] += flow * mean[item]
                profiles[gain + jump, card] += flow * (1 - mean[card])


@kernel(fastmath=True)
def _force(hands: Floats, later: Floats, pile: Floats, draws: int) -> None:
    """Deal more cards to `hands[protected, gain]`, of which a Second Chance protects row 1."""
    cards = _NEGLIGIBLE
    for card in range(_KINDS):
        cards += pile[card]
    second_chance = pile[SECOND_CHANCE_INDEX] / cards
    scoring = 1 - (pile[FREEZE_INDEX] + pile[FLIP_THREE_INDEX]) / cards - second_chance
    for _ in range(draws):
        for gain in range(GAINS - 2, 0, -1):  # Downward, so that no hand moves twice.
            bare, protected = hands[0, gain] * scoring, hands[1, gain] * scoring
            if bare + protected > 0:
                duplicate = 1 - later[gain, 0]
                for jump in range(1, min(JUMPS, GAINS - gain)):
                    hands[0, gain + jump] += bare * later[gain, jump]
                    hands[1, gain + jump] += protected * later[gain, jump]
                    duplicate -= later[gain, jump]
                gained = hands[0, gain] * second_chance
                hands[0, 0] += bare * duplicate
                hands[0, gain] += protected * duplicate - bare * (1 - later[gain, 0]) - gained
                hands[1, gain] += gained - protected * (1 - later[gain, 0])


@kernel(inline="always")
def _spend_second_chances(hands: Floats, later: Floats) -> None:
    """Whoever holds a Second Chance risks nothing, so hits until it is used."""
    for gain in range(1, GAINS - 1):
        protected = hands[1, gain]
        if protected > _NEGLIGIBLE:
            for jump in range(1, min(JUMPS, GAINS - gain)):
                hands[1, gain + jump] += protected * later[gain, jump]
                hands[1, gain] -= protected * later[gain, jump]


@kernel(inline="always")
def _next_card(
    hand: Bytes, adds: Ints, held: int, pile: Bytes, hands: Floats, over: Floats
) -> float:
    """Deal one card, with its exact odds. Return the chance that it is a Flip Three."""
    cards = 0
    for card in range(_KINDS):
        cards += pile[card]
    protected = hand[SECOND_CHANCE_INDEX]
    for card in range(_KINDS):
        chance = pile[card] / cards
        effect = effect_of(card, hand[card], protected, held)
        if card >= _SCORING:
            hands[1 if card == SECOND_CHANCE_INDEX else protected, 1] += chance
        elif effect in (BUST, SAVED):
            hands[0, protected] += chance
        elif effect == FLIP7:
            over[min(1 + adds[card] + FLIP7_BONUS, GAINS - 1)] += chance
        else:
            hands[protected, min(1 + adds[card], GAINS - 1)] += chance
    return float(pile[FLIP_THREE_INDEX] / cards)


@kernel(inline="always")
def _later_pile(pile: Bytes, discards: Bytes) -> Floats:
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
def _attackers(cards: Bytes, seats: Ints) -> Floats:
    """For each seat, how many rivals would aim their action cards at it, were it to play on.

    Those who are keen to draw aim at the highest total. One who is about to stay shields nobody.
    """
    count = len(seats)
    pile, keen, attackers = cards[count], np.zeros(count, np.bool_), np.zeros(count, np.float32)
    for seat in range(count):
        size = duplicates = 0
        for card in range(_KINDS):
            size += pile[card]
            duplicates += pile[card] * cards[seat, card] if card < NUMBER_CARDS else 0
        is_safe = duplicates < _KEEN_RISK * size or cards[seat, SECOND_CHANCE_INDEX] > 0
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


@kernel(fastmath=True)
def _expose(first: Floats, later: Floats, pile: Floats, attackers: float) -> None:
    """After each hit, let every attacker draw once.

    A Freeze stops the hand. A Flip Three counts as the risk of two cards that were not wanted.
    """
    cards = _NEGLIGIBLE
    for card in range(_KINDS):
        cards += pile[card]
    free = np.float32((1 - pile[FREEZE_INDEX] / cards) ** attackers)
    flipped = 1 - (1 - pile[FLIP_THREE_INDEX] / cards) ** attackers
    spared = np.ones(GAINS + JUMPS, np.float32)
    for gain in range(GAINS - 2, 0, -1):
        safe = np.float32(0)
        for jump in range(later.shape[1]):
            safe += later[gain, jump]
        if safe > 0:
            over = later[gain, 0]
            for jump in range(later.shape[1]):
                later[gain, jump] *= free * spared[np.uint64(gain + jump)]
            later[gain, 0] = 1 - free * (1 - over)
            spared[gain] = 1 - flipped * (1 - safe * safe)
            first[0] += first[gain] * (1 - spared[gain])
            first[gain] *= spared[gain]


@kernel()
def score_chains(cards: Bytes, seats: Ints) -> tuple[Floats, Floats]:
    """Return `first[seat, gain]`, where a hit leads, and `later[seat, gain, jump]`.

    The rows of `cards` are the hands, then the pile that the next card comes from, then the
    discards. In `later`, jump 0 is a hand that may not hit after all, being a Flip 7 or frozen,
    and what is missing from a row is a bust.
    """
    count = len(seats)
    first = np.zeros((count, GAINS), np.float32)
    later = np.zeros((count, GAINS, JUMPS), np.float32)
    pile, soon = cards[count], _later_pile(cards[count], cards[count + 1])
    adds, attackers = np.zeros(_SCORING, np.int64), _attackers(cards, seats)
    movers = 0
    for seat in range(count):
        movers += seats[seat, CAN_HIT]
    for seat in range(count):
        if not seats[seat, CAN_HIT]:
            continue
        hand, chain, hands = cards[seat], later[seat], np.zeros((2, GAINS), np.float32)
        held = _points_added(hand, adds)
        _chain(hand, adds, held, soon, chain)
        flip_three = _next_card(hand, adds, held, pile, hands, first[seat])
        _force(hands, chain, soon, seats[seat, FORCED_DRAWS] - 1)
        if movers == 1 and not seats[seat, FORCED_DRAWS]:  # Nobody else can take a Flip Three.
            forced = np.zeros((2, GAINS), np.float32)
            forced[hand[SECOND_CHANCE_INDEX], 1] = flip_three
            hands[hand[SECOND_CHANCE_INDEX], 1] -= flip_three
            _force(forced, chain, soon, seats[seat, FORCED_DRAWS] + FLIP_THREE_DRAWS)
            for gain in range(GAINS):
                hands[0, gain] += forced[0, gain]
                hands[1, gain] += forced[1, gain]
        if seats[seat, FREEZE_PENDING]:
            chain[:] = 0
        _spend_second_chances(hands, chain)
        for gain in range(GAINS):
            first[seat, gain] += max(0, hands[0, gain] + hands[1, gain])
        if attackers[seat]:
            _expose(first[seat], chain, soon, attackers[seat])
    return first, later
