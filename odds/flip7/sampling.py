"""An estimate of a hit's value, for two-deck positions past the work budget.

Rounds are dealt under the full rules and played by a *guide*: best play in a simpler game, where
no action card comes and modifiers never run out. So the estimate is a lower bound on best play.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from odds.cards import Cards
from odds.compiled import kernel
from odds.distribution import Distribution
from odds.flip7 import cards
from odds.flip7.answer import Outcomes
from odds.flip7.cards import FLIP7_BONUS, FLIP7_NUMBERS, FLIP_THREE_DRAWS, READER
from odds.flip7.position import Position
from odds.flip7.scoring import numbers_in, plus_total
from odds.flip7.solver.hands import TOP_SCORE, Floats, Ints
from odds.flip7.solver.worths import worths_of
from odds.method import Estimate

SEED = 7
TRIALS = 500_000

# A card is its place in the catalogue: the numbers, the plus cards, then these.
_NUMBER_COUNT = len(cards.NUMBERS)
_X2, _FREEZE, _FLIP_THREE, _SECOND_CHANCE = map(READER.ids.index, (cards.X2, *cards.ACTIONS))
_MOST_X2 = 2
_MOST_PLUS_STEPS = 30  # Plus points come in steps of 2.
_BANKED, _BUST, _FLIP7 = range(3)

_compiled = kernel(depends_on=(cards,))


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
    hand, worths = position.hand, worths_of(position.objective)
    numbers = sum(1 << number for number in numbers_in(hand))
    guides = [_guide(_copies(each), numbers, worths.floats) for each in (pile, discards or pile)]
    ends = _play(
        np.repeat(np.arange(len(READER.ids)), _copies(pile)),
        np.repeat(np.arange(len(READER.ids)), _copies(discards or Cards())),
        discards is not None,
        np.stack(guides),
        (numbers, plus_total(hand) // 2, hand[cards.X2], hand[cards.SECOND_CHANCE]),
        (position.forced_draws or 1, position.freeze_pending, position.actions == "self"),
        trials,
    )
    worth = np.array([float(position.objective.worth(score)) for score in range(TOP_SCORE + 1)])
    scores = ends.sum(axis=(0, 1))
    return Sample(
        value=_mean(scores, worth),
        after={card: _mean(ends[READER.ids.index(card)].sum(axis=0), worth) for card in pile},
        outcomes=Outcomes(
            expected_score=_mean(scores, np.arange(TOP_SCORE + 1.0)),
            bust=Estimate.of_chance(int(ends[:, _BUST].sum()), trials),
            flip7=Estimate.of_chance(int(ends[:, _FLIP7].sum()), trials),
            distribution=Distribution.of_sample(dict(enumerate(scores.tolist()))),
        ),
    )


def _copies(pile: Cards) -> Ints:
    return np.array([pile[card] for card in READER.ids])


def _mean(counts: Ints, worth: Floats) -> Estimate:
    trials, total = int(counts.sum()), float(counts @ worth)
    if set(worth.tolist()) <= {0.0, 1.0}:
        return Estimate.of_chance(total, trials)
    return Estimate.of_mean(total, float(counts @ worth**2), trials)


@_compiled
def _size_and_sum(numbers: int) -> tuple[int, int]:
    size = total = 0
    for number in range(_NUMBER_COUNT):
        size += numbers >> number & 1
        total += number * (numbers >> number & 1)
    return size, total


@_compiled
def _guide(copies: Ints, start: int, worths: Floats) -> NDArray[np.bool_]:
    """Whether to hit, by [numbers held][x2 cards][plus steps][Second Chance held]."""
    shape = (1 << _NUMBER_COUNT, _MOST_X2 + 1, _MOST_PLUS_STEPS + 1, 2)
    values, hits = np.zeros(shape), np.zeros(shape, np.bool_)
    for numbers in range(shape[0] - 1, -1, -1):
        size, total = _size_and_sum(numbers)
        if numbers & start != start or size > FLIP7_NUMBERS:
            continue
        duplicates = 0
        for number in range(_NUMBER_COUNT):
            if numbers >> number & 1:
                duplicates += max(0, copies[number] - 1 + (start >> number & 1))
        for doublings in range(_MOST_X2, -1, -1):
            for steps in range(_MOST_PLUS_STEPS, -1, -1):
                points = (total << doublings) + 2 * steps
                for held in range(2):
                    if size == FLIP7_NUMBERS:
                        values[numbers, doublings, steps, held] = worths[points + FLIP7_BONUS]
                        continue
                    weight, hit = (
                        duplicates,
                        held * duplicates * values[numbers, doublings, steps, 0],
                    )
                    for card in range(_X2 + 1):
                        more = (numbers, doublings + 1, steps)
                        if card < _NUMBER_COUNT:
                            more = (numbers | 1 << card, doublings, steps)
                        elif card < _X2:
                            more = (numbers, doublings, steps + card - _NUMBER_COUNT + 1)
                        is_new = card >= _NUMBER_COUNT or more[0] != numbers
                        if is_new and more[1] <= _MOST_X2 and more[2] <= _MOST_PLUS_STEPS:
                            weight += copies[card]
                            hit += copies[card] * values[more[0], more[1], more[2], held]
                    hit = hit / weight if weight else worths[points]
                    hits[numbers, doublings, steps, held] = hit > worths[points]
                    values[numbers, doublings, steps, held] = max(hit, worths[points])
    return hits


@_compiled
def _play(
    first_pile: Ints,
    discards: Ints,
    can_reshuffle: bool,
    guides: NDArray[np.bool_],
    hand: tuple[int, int, int, int],
    demand: tuple[int, bool, bool],
    trials: int,
) -> Ints:
    """Count the rounds by [first card][how they ended][score]."""
    np.random.seed(SEED)
    ends = np.zeros((_SECOND_CHANCE + 1, 3, TOP_SCORE + 1), np.int64)
    second_pile = np.zeros(len(discards) + len(first_pile) + 1, np.int64)
    for _ in range(trials):
        numbers, steps, doublings, held = hand
        owed, frozen, alone = demand
        size, total = _size_and_sum(numbers)
        pile, left, leg, spent, first, how = (
            first_pile,
            len(first_pile),
            0,
            len(discards),
            -1,
            _BANKED,
        )
        while how == _BANKED:
            if not owed:
                can_stay = numbers or steps or doublings or held
                if frozen or (can_stay and not guides[leg, numbers, doublings, steps, held]):
                    break
                owed = 1
            if not left and not leg and can_reshuffle:
                for place in range(len(discards)):
                    second_pile[place] = discards[place]
                pile, left, leg = second_pile, spent, 1
            if not left:
                break
            place, left, owed = int(np.random.random() * left), left - 1, owed - 1
            card = pile[place]
            pile[place], pile[left] = pile[left], card
            first = card if first < 0 else first
            if card < _NUMBER_COUNT and not numbers >> card & 1:
                numbers, size, total = numbers | 1 << card, size + 1, total + card
                how = _FLIP7 if size == FLIP7_NUMBERS else how
            elif card < _NUMBER_COUNT:
                if held and not leg:
                    second_pile[spent], second_pile[spent + 1] = card, _SECOND_CHANCE
                    spent += 2
                how, held = how if held else _BUST, 0
            elif card < _X2:
                steps += card - _NUMBER_COUNT + 1
            elif card == _X2:
                doublings += 1
            elif card == _SECOND_CHANCE:
                if held and alone and not leg:
                    second_pile[spent] = card
                    spent += 1
                held = 1
            elif alone and not frozen:
                frozen = card == _FREEZE
                owed += FLIP_THREE_DRAWS * (card == _FLIP_THREE)
        points = (total << doublings) + 2 * steps + FLIP7_BONUS * (how == _FLIP7)
        ends[first, how, 0 if how == _BUST else points] += 1
    return ends
