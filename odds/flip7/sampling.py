"""An estimate of a hit's value, for two-deck positions past the work budget.

Rounds are dealt under the full rules and played by a *guide*: best play in a simpler game, where
no action card comes and modifiers never run out. So the estimate is a lower bound on best play.
"""

from dataclasses import dataclass
from math import gcd

import numpy as np
from numpy.typing import NDArray

from odds.cards import Cards
from odds.distribution import Distribution
from odds.flip7.position import Position
from odds.flip7.rules.cards import (
    FLIP7_NUMBERS,
    IDS,
    MOST_DECKS,
    NUMBER_CARDS,
    PLUS_BY_INDEX,
    SECOND_CHANCE,
    SECOND_CHANCE_INDEX,
    X2,
    X2_INDEX,
    full_deck,
)
from odds.flip7.rules.draws import AIMED, BUST, FLIP7, KEPT, SAVED, SPARE, after_action, effect_of
from odds.flip7.rules.scoring import TOP_SCORE, numbers_in, plus_total, points
from odds.flip7.solver.round import utility_of
from odds.kernels.compiled import Floats, Ints, kernel
from odds.method import Estimate
from odds.stopping.outcomes import Outcomes

SEED = 7
TRIALS = 500_000

_MOST_X2 = full_deck(MOST_DECKS)[X2]
_STEP = gcd(*PLUS_BY_INDEX)  # Plus points come in steps of this.
_MOST_PLUS_STEPS = MOST_DECKS * sum(PLUS_BY_INDEX) // _STEP


@dataclass(frozen=True)
class Sample:
    """What followed a hit, over all rounds and by the card that came first."""

    value: Estimate
    after: dict[str, Estimate]
    outcomes: Outcomes


def sample_hit(position: Position, *, trials: int = TRIALS) -> Sample:
    """Play out a hit from `position`, which must have a card to draw."""
    pile = position.next_pile
    discards = position.discards if position.draw_pile else None
    hand, utility = position.hand, utility_of(position.objective)
    numbers = sum(1 << number for number in numbers_in(hand))
    guides = [_guide(_copies(each), numbers, utility.floats) for each in (pile, discards or pile)]
    ends = _play(
        np.repeat(np.arange(len(IDS)), _copies(pile)),
        np.repeat(np.arange(len(IDS)), _copies(discards or Cards())),
        discards is not None,
        np.stack(guides),
        (numbers, plus_total(hand) // _STEP, hand[X2], hand[SECOND_CHANCE]),
        (position.forced_draws or 1, position.freeze_pending, position.actions == "self"),
        trials,
    )
    worth = np.array([float(position.objective.worth(score)) for score in range(TOP_SCORE + 1)])
    scores = ends.sum(axis=(0, 1))
    return Sample(
        value=_mean(scores, worth),
        after={card: _mean(ends[IDS.index(card)].sum(axis=0), worth) for card in pile},
        outcomes=Outcomes(
            expected_score=_mean(scores, np.arange(TOP_SCORE + 1.0)),
            bust=Estimate.of_chance(int(ends[:, BUST].sum()), trials),
            flip7=Estimate.of_chance(int(ends[:, FLIP7].sum()), trials),
            distribution=Distribution.of_sample(dict(enumerate(scores.tolist()))),
        ),
    )


def _copies(pile: Cards) -> Ints:
    return np.array([pile[card] for card in IDS])


def _mean(counts: Ints, worth: Floats) -> Estimate:
    trials, total = int(counts.sum()), float(counts @ worth)
    if set(worth.tolist()) <= {0.0, 1.0}:
        return Estimate.of_chance(total, trials)
    return Estimate.of_mean(total, float(counts @ worth**2), trials)


@kernel()
def _size_and_sum(numbers: int) -> tuple[int, int]:
    size = total = 0
    for number in range(NUMBER_CARDS):
        size += numbers >> number & 1
        total += number * (numbers >> number & 1)
    return size, total


@kernel()
def _guide(copies: Ints, start: int, score_utility: Floats) -> NDArray[np.bool_]:
    """Whether to hit, by [numbers held][x2 cards][plus steps][Second Chance held]."""
    shape = (1 << NUMBER_CARDS, _MOST_X2 + 1, _MOST_PLUS_STEPS + 1, 2)
    values, hits = np.zeros(shape), np.zeros(shape, np.bool_)
    for numbers in range(shape[0] - 1, -1, -1):
        size, total = _size_and_sum(numbers)
        if numbers & start != start or size > FLIP7_NUMBERS:
            continue
        duplicates = 0
        for number in range(NUMBER_CARDS):
            if numbers >> number & 1:
                duplicates += max(0, copies[number] - 1 + (start >> number & 1))
        for doublings in range(_MOST_X2, -1, -1):
            for steps in range(_MOST_PLUS_STEPS, -1, -1):
                stay = score_utility[points(total, doublings, _STEP * steps, size == FLIP7_NUMBERS)]
                for held in range(2):
                    if size == FLIP7_NUMBERS:
                        values[numbers, doublings, steps, held] = stay
                        continue
                    weight = duplicates
                    hit = held * duplicates * values[numbers, doublings, steps, 0]
                    for card in range(X2_INDEX + 1):
                        more = (numbers, doublings + 1, steps)
                        if card < NUMBER_CARDS:
                            more = (numbers | 1 << card, doublings, steps)
                        elif card < X2_INDEX:
                            more = (numbers, doublings, steps + PLUS_BY_INDEX[card] // _STEP)
                        is_new = card >= NUMBER_CARDS or more[0] != numbers
                        if is_new and more[1] <= _MOST_X2 and more[2] <= _MOST_PLUS_STEPS:
                            weight += copies[card]
                            hit += copies[card] * values[more[0], more[1], more[2], held]
                    hit = hit / weight if weight else stay
                    hits[numbers, doublings, steps, held] = hit > stay
                    values[numbers, doublings, steps, held] = max(hit, stay)
    return hits


@kernel()
def _play(
    first_pile: Ints,
    discards: Ints,
    can_reshuffle: bool,
    guides: NDArray[np.bool_],
    hand: tuple[int, int, int, int],
    forced: tuple[int, bool, bool],
    trials: int,
) -> Ints:
    """Count the rounds by [first card][KEPT, BUST or FLIP7][score]."""
    np.random.seed(SEED)
    ends = np.zeros((len(PLUS_BY_INDEX), FLIP7 + 1, TOP_SCORE + 1), np.int64)
    second_pile = np.zeros(len(discards) + len(first_pile) + 1, np.int64)
    for _ in range(trials):
        numbers, steps, doublings, held = hand
        owed, frozen, alone = forced
        size, total = _size_and_sum(numbers)
        pile, left, spent = first_pile, len(first_pile), len(discards)
        reshuffles, first, how = 0, -1, KEPT
        while how == KEPT:
            if not owed:
                can_stay = numbers or steps or doublings or held
                if frozen or (can_stay and not guides[reshuffles, numbers, doublings, steps, held]):
                    break
                owed = 1
            if not left and not reshuffles and can_reshuffle:
                for place in range(len(discards)):
                    second_pile[place] = discards[place]
                pile, left, reshuffles = second_pile, spent, 1
            if not left:
                break
            place, left, owed = int(np.random.random() * left), left - 1, owed - 1
            card = pile[place]
            pile[place], pile[left] = pile[left], card
            first = card if first < 0 else first
            effect = effect_of(card, numbers >> card & 1, held, size)
            if effect in (BUST, FLIP7):
                how = effect
            if effect == AIMED:
                owed, frozen = after_action(card, owed, frozen) if alone else (owed, frozen)
            elif effect in (SAVED, SPARE):
                if effect == SAVED and not reshuffles:
                    second_pile[spent], spent = card, spent + 1
                if (effect == SAVED or alone) and not reshuffles:
                    second_pile[spent], spent = SECOND_CHANCE_INDEX, spent + 1
                held = int(effect == SPARE)
            elif card < NUMBER_CARDS:
                numbers, size, total = numbers | 1 << card, size + 1, total + card
            else:
                steps += PLUS_BY_INDEX[card] // _STEP
                doublings += card == X2_INDEX
                held |= card == SECOND_CHANCE_INDEX
        banked = points(total, doublings, _STEP * steps, how == FLIP7)
        ends[first, how, 0 if how == BUST else banked] += 1
    return ends
