"""Every hand's value in a simpler game, from which sampled rounds take their choices.

That game has the actual pile and objective. It tracks the numbers, the x2s, the plus points, the
Second Chances and the draws owed, but not which plus cards or actions are left: plus cards run
down evenly, and actions keep their share of the pile. No estimate rests on its being right.
"""

from math import gcd
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.cards import Cards
from odds.checkpoints import checkpoint
from odds.flip7.rules import draws
from odds.flip7.rules.cards import (
    FLIP_THREE_INDEX,
    FREEZE_INDEX,
    IDS,
    NUMBER_CARDS,
    PLUS_BY_INDEX,
    SECOND_CHANCE,
    SECOND_CHANCE_INDEX,
    X2,
    X2_INDEX,
)
from odds.flip7.rules.scoring import numbers_in, plus_total, points
from odds.kernels.compiled import Floats, Ints, helper, inlined, kernel, rule, table
from odds.table.cards import FLIP7_NUMBERS
from odds.table.referee.codes import NONE, Game

Values: TypeAlias = NDArray[np.float32]

_KINDS = len(IDS)
_NUMBER_BITS = (1 << NUMBER_CARDS) - 1
_STEP = gcd(*PLUS_BY_INDEX)  # Plus points come in steps of this.
_STEPS = table([plus // _STEP for plus in PLUS_BY_INDEX])
_SIZES = np.array([numbers.bit_count() for numbers in range(_NUMBER_BITS + 1)])

# A *stage* is the draws owed, 0 being a decision; or _FROZEN plus those owed before a Freeze.
# Longer runs count as the longest that has a stage.
_FROZEN, _STAGES = 5, 8
_MOST_HANDS = 400_000  # Second Chances past the first are tracked while the hands are fewer.

_after_action = rule(draws.after_action)


class Approximation(NamedTuple):
    """`values` is by [set of numbers][x2s drawn][chances][plus steps drawn][stage].

    `chances` counts each Second Chance taken and each one spent, so it is odd while one is held.
    """

    values: Values
    sets: Ints  # The place in `values` of the numbers held, as bits.
    doublings: int  # These two are those of the hand that it starts from.
    steps: int
    flip7_bonus: int


def approximate(
    hand: Cards,
    pile: Cards,
    utility: Floats,
    *,
    is_alone: bool,
    flip7_bonus: int,
    later: Approximation | None = None,
) -> Approximation:
    """For `hand` and what `pile` can make of it. Play goes on by `later` if the pile runs out."""
    in_hand, fresh = (sum(1 << number for number in numbers_in(each)) for each in (hand, pile))
    bits = np.arange(_NUMBER_BITS + 1)
    is_reached = ((bits & ~fresh) == (in_hand & ~fresh)) & ((bits & in_hand) == in_hand)
    is_reached &= _SIZES < FLIP7_NUMBERS
    sets, steps = np.flatnonzero(is_reached), plus_total(pile) // _STEP + 1
    room = _MOST_HANDS // (2 * len(sets) * (pile[X2] + 1) * steps)
    saves = min(pile[SECOND_CHANCE] + hand[SECOND_CHANCE], max(1, room))
    values = np.zeros((len(sets), pile[X2] + 1, 2 * saves + 1, steps, _STAGES), np.float32)
    approx = Approximation(
        values, is_reached.cumsum() - 1, hand[X2], plus_total(hand) // _STEP, flip7_bonus
    )
    copies = np.array([pile[card] for card in IDS])
    copies[SECOND_CHANCE_INDEX] += hand[SECOND_CHANCE]
    run_out = later.values[0, 0, :2, 0] if later else np.empty((0, _STAGES), np.float32)
    checkpoint()
    _fill(approx, sets, copies, utility, is_alone, np.ascontiguousarray(run_out))
    return approx


@kernel(fastmath=True)
def _fill(
    approx: Approximation,
    sets: Ints,
    copies: Ints,
    utility: Floats,
    is_alone: bool,
    run_out: Values,
) -> None:
    """Value the hands, the fullest first. Until then, each sums copies times value over draws."""
    _, doublings, chances, steps, _ = approx.values.shape
    by_set, by_hand = approx.values.reshape(len(sets), -1), approx.values.reshape(-1, _STAGES)
    size = max(1, copies.sum())
    freeze, flip_three = copies[FREEZE_INDEX] / size, copies[FLIP_THREE_INDEX] / size
    plus_cards, flip7 = copies[NUMBER_CARDS:X2_INDEX].sum(), np.zeros(steps)
    hand = len(by_hand)
    for place in range(len(sets) - 1, -1, -1):
        numbers, total, duplicates, fresh = sets[place], 0, 0, 0
        is_last = _SIZES[numbers] == FLIP7_NUMBERS - 1
        for number in range(NUMBER_CARDS):
            if (numbers >> number) & 1:
                total += number
                duplicates += copies[number] - 1 + ((sets[0] >> number) & 1)
            elif copies[number]:
                fresh += copies[number]
                if not is_last:
                    _add(by_set, place, approx.sets[numbers | (1 << number)], copies[number])
        for doubled in range(doublings - 1, -1, -1):
            x2s, x2s_left = approx.doublings + doubled, doublings - 1 - doubled
            flip7[:] = 0
            for number in range(NUMBER_CARDS * is_last):
                for step in range(0 if (numbers >> number) & 1 else steps):
                    plus = _STEP * (approx.steps + step)
                    score = points(total + number, x2s, plus, approx.flip7_bonus)
                    flip7[step] += copies[number] * utility[score]
            for chance in range(chances - 1, -1, -1):
                unsaved = max(0, duplicates - chance // 2)
                to_take = (copies[SECOND_CHANCE_INDEX] - chance // 2) * (chance < chances - 1)
                onward = unsaved if chance & 1 else to_take  # The cards that add 1 to `chance`.
                cards = fresh + x2s_left + unsaved + (0 if chance & 1 else to_take)
                for step in range(steps - 1, -1, -1):
                    hand -= 1
                    plus_share = (steps - 1 - step) / max(1, steps - 1)
                    if x2s_left:
                        _add(by_hand, hand, hand + chances * steps, x2s_left)
                    if onward:
                        _add(by_hand, hand, hand + steps, onward)
                    for card in range(NUMBER_CARDS, X2_INDEX):
                        more = min(_STEPS[card], steps - 1 - step)
                        _add(by_hand, hand, hand + more, copies[card] * plus_share)
                    stay = utility[points(total, x2s, _STEP * (approx.steps + step), 0)]
                    left = cards + plus_cards * plus_share
                    if left:
                        for stage in range(_STAGES):
                            by_hand[hand, stage] = (by_hand[hand, stage] + flip7[step]) / left
                        must_hit = not numbers | x2s | approx.steps | step | (chance & 1)
                        _settle(by_hand[hand], stay, must_hit, freeze, flip_three, is_alone)
                    elif len(run_out):
                        by_hand[hand] = run_out[min(chance & 1, len(run_out) - 1)]
                    else:
                        by_hand[hand] = stay


@inlined
def _add(rows: Values, row: int, other: int, copies: float) -> None:
    weight = np.float32(copies)
    for column in range(rows.shape[1]):
        rows[np.uint32(row), column] += weight * rows[np.uint32(other), column]


@inlined
def _settle(
    stages: Values, stay: float, must_hit: bool, freeze: float, flip_three: float, is_alone: bool
) -> None:
    """Turn each stage's value after a card that is no action into the hand's own value."""
    after = stages[0], stages[1], stages[2], stages[3], stages[_FROZEN], stages[_FROZEN + 1]
    action, floor = freeze + flip_three, -1.0 if must_hit else stay
    real = 1 - action
    stages[_FROZEN] = stay
    stages[_FROZEN + 1] = frozen_1 = real * after[4] + action * stay
    stages[_FROZEN + 2] = frozen_2 = real * after[5] + action * frozen_1
    if is_alone:
        stages[4] = owing_4 = (real * after[3] + freeze * frozen_2) / (1 - flip_three)
        stages[3] = owing_3 = real * after[2] + freeze * frozen_2 + flip_three * owing_4
        stages[2] = real * after[1] + freeze * frozen_1 + flip_three * owing_4
        stages[1] = hit = real * after[0] + freeze * stay + flip_three * owing_3
        stages[0] = max(floor, hit)
    else:
        stages[0] = max(floor, after[0])
        for owed in range(1, _FROZEN):
            stages[owed] = real * after[owed - 1] + action * stages[owed - 1]


@inlined
def _value(
    approx: Approximation, numbers: int, x2s: int, chance: int, steps: int, stage: int
) -> float:
    most = approx.values.shape[2] - 1
    chance = chance if chance <= most else max(0, most - (chance & 1))
    place = approx.sets[numbers]
    return float(approx.values[place, x2s - approx.doublings, chance, steps - approx.steps, stage])


@inlined
def rough_hit_value(approx: Approximation, game: Game, saves: int) -> float:
    """At a decision, the stored value of a hit: quicker than `hit_value`, and less right."""
    me = game.seats[0]
    numbers, chance = me.card_bits & _NUMBER_BITS, 2 * saves + me.hand[SECOND_CHANCE_INDEX]
    return _value(approx, numbers, me.hand[X2_INDEX], chance, me.bonus // _STEP, 1)


@helper
def hit_value(
    approx: Approximation, game: Game, saves: int, utility: Floats, after: Floats
) -> float:
    """Fill `after` with the stored value after each next card, and average over the real pile.

    `saves` counts the Second Chances spent on this pile.
    """
    me, pile = game.seats[0], game.pile if game.pile_size else game.discards
    owed, frozen = _owed_after_a_card(game)
    protected, total, size = me.hand[SECOND_CHANCE_INDEX], 0.0, 0
    for card in range(_KINDS):
        if not pile[card]:
            continue
        effect = draws.effect_of(card, (me.card_bits >> card) & 1, protected, me.numbers)
        if effect == draws.BUST:
            after[card] = 0.0
        elif effect == draws.FLIP7:
            score = points(me.number_sum + card, me.hand[X2_INDEX], me.bonus, approx.flip7_bonus)
            after[card] = utility[score]
        else:
            owes, stops = (owed, frozen) if game.gives_away else _after_action(card, owed, frozen)
            is_taken = card == SECOND_CHANCE_INDEX and not protected
            after[card] = _value(
                approx,
                (me.card_bits | (1 << card)) & _NUMBER_BITS,
                me.hand[X2_INDEX] + (card == X2_INDEX),
                2 * saves + protected + (is_taken or effect == draws.SAVED),
                me.bonus // _STEP + _STEPS[card],
                min(_FROZEN + owes, _STAGES - 1) if stops else min(owes, _FROZEN - 1),
            )
        total, size = total + pile[card] * after[card], size + pile[card]
    return total / size


@inlined
def _owed_after_a_card(game: Game) -> tuple[int, bool]:
    owed, frozen = max(0, game.owed - 1), False
    for place in range(game.waiting_count):
        if game.waiting[place].target != NONE or not game.gives_away:
            owed, frozen = _after_action(game.waiting[place].card, owed, frozen)
    return owed, frozen
