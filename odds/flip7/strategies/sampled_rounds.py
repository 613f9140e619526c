"""Estimates for two-deck positions past the work budget.

Rounds are dealt once, hitting to the end. Any strategy's round is the start of one of those, so
all strategies are tried on the same cards.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.cards import Cards
from odds.distribution import Distribution
from odds.flip7.analysis import Analysis
from odds.flip7.assumptions import GIVE_AWAY, RUNS_DRY
from odds.flip7.position import Position
from odds.flip7.rules.cards import (
    FLIP7_NUMBERS,
    IDS,
    NUMBER_CARDS,
    PLUS_BY_INDEX,
    SECOND_CHANCE_INDEX,
    X2_INDEX,
)
from odds.flip7.rules.draws import BUST, FLIP7, KEPT, SAVED, SPARE, after_action, effect_of
from odds.flip7.rules.scoring import points
from odds.flip7.strategies.state import (
    MODIFIER_SHIFTS,
    SECOND_CHANCE_SHIFT,
    bust_next_card,
    one_card_gain,
    points_added,
)
from odds.method import Estimate, Method
from odds.stopping.bots import Bot
from odds.stopping.features import Mask, Picked
from odds.stopping.objective import ExpectedScore, Objective, Reach
from odds.stopping.outcomes import Outcomes
from odds.stopping.strategy import Bitmap, Rules

SEED = 11  # Not that of `analyze`, so that the two estimates are independent.
TRIALS = 200_000
SAMPLING_WORK = 600_000_000  # What dealing them costs, in the solver's states.

Array: TypeAlias = Any  # Counts are [card][round].

_NUMBERS = slice(NUMBER_CARDS)
_FACES = range(NUMBER_CARDS)
# [card][a copy is held][a Second Chance is held][numbers held]
_EFFECTS = np.fromfunction(np.vectorize(effect_of), (len(IDS), 2, 2, FLIP7_NUMBERS), dtype=int)
_SHIFTS = [*_FACES, *MODIFIER_SHIFTS.values(), 0, 0, SECOND_CHANCE_SHIFT]
_BITMAP_SHIFTS = [*range(X2_INDEX + 1), 0, 0, X2_INDEX + 1]


@dataclass(frozen=True)
class _Layer:
    """The decisions that come after so many cards, and the rounds in which they do."""

    rounds: NDArray[np.intp]
    states: dict[str, Array]


class SampledRounds:
    """Seeded rounds from `position`, under the full rules."""

    def __init__(self, position: Position, trials: int = TRIALS) -> None:
        self.trials = trials
        self._layers: list[_Layer] = []
        self._scores, self._ends = np.zeros((2, trials), np.int64)
        table, rng = _Table(position, trials), np.random.default_rng(SEED)
        while len(table.rounds):
            table.reshuffle()
            is_over = (table.frozen & (table.owed == 0)) | (table.end != KEPT)
            deciding = ~is_over & (table.owed == 0) & table.hand.any(axis=0)
            if deciding.any():
                states = _features(table.hand[:, deciding], table.pile[:, deciding])
                self._layers.append(_Layer(table.rounds[deciding], states))
            is_over |= ~table.pile.any(axis=0)
            over, ends = table.rounds[is_over], table.end[is_over]
            banked = _points(table.hand[:, is_over], ends == FLIP7)
            self._scores[over], self._ends[over] = banked * (ends != BUST), ends
            table.keep(~is_over)
            table.draw(rng, alone=position.actions == "self")

    def play(self, player: Rules | Bitmap | Bot) -> Outcomes:
        """How these rounds end for `player`, who is asked only where it has got to."""
        scores, ends, is_on = self._scores.copy(), self._ends.copy(), np.ones(self.trials, np.bool_)
        for layer in self._layers:
            reached = np.flatnonzero(is_on[layer.rounds])
            if not len(reached):
                continue
            states = Picked(layer.states, layer.rounds.shape, (reached,))
            hits = (
                player.hits(states, len(reached))
                if isinstance(player, Bot)
                else player.hits(states)
            )
            stays = reached[~np.broadcast_to(hits, reached.shape)]
            stopped = layer.rounds[stays]
            scores[stopped], ends[stopped] = layer.states["points"][stays], KEPT
            is_on[stopped] = False
        counts = dict(enumerate(np.bincount(scores).tolist()))
        return Outcomes(
            expected_score=_mean(counts, ExpectedScore()),
            bust=Estimate.of_chance(int(np.count_nonzero(ends == BUST)), self.trials),
            flip7=Estimate.of_chance(int(np.count_nonzero(ends == FLIP7)), self.trials),
            distribution=Distribution.of_sample(counts),
        )

    def value(self, outcomes: Outcomes, objective: Objective) -> Estimate:
        """What outcomes from `play` are worth, in the objective's unit."""
        shares = outcomes.distribution.items()
        return _mean({at: round(float(share) * self.trials) for at, share in shares}, objective)

    @property
    def most_points(self) -> int:
        """The highest score at any decision."""
        return max((int(layer.states["points"].max()) for layer in self._layers), default=-1)


def sampled_method(odds: Analysis, *notes: str) -> Method:
    """The method of an answer that sets sampled rounds against the best play in `odds`."""
    assumptions = [each for each in odds.method.assumptions if each in (*GIVE_AWAY, RUNS_DRY)]
    assumptions.append("An exact solve is past the work budget, so rounds were sampled.")
    if odds.method.kind == "estimate":
        assumptions.append("The value of best play is a lower bound, and so is a loss against it.")
    return Method("estimate", (*assumptions, *notes), seed=SEED, trials=TRIALS)


def _mean(counts: dict[int, int], objective: Objective) -> Estimate:
    worths = [(float(objective.worth(score)), count) for score, count in counts.items()]
    total, trials = sum(worth * count for worth, count in worths), sum(counts.values())
    if isinstance(objective, Reach):
        return Estimate.of_chance(total, trials)
    return Estimate.of_mean(total, sum(worth**2 * count for worth, count in worths), trials)


class _Table:
    """The rounds that are still going. Every array has them as its last axis."""

    def __init__(self, position: Position, trials: int) -> None:
        def counts(place: Cards) -> Array:
            return np.repeat(np.array([[place[card]] for card in IDS], np.int8), trials, 1)

        self.rounds = np.arange(trials)
        self.hand, self.pile = counts(position.hand), counts(position.draw_pile)
        self.discards = counts(position.discards)
        self.owed = np.full(trials, position.forced_draws)
        self.frozen = np.full(trials, position.freeze_pending)
        self.reshuffled = np.zeros(trials, np.bool_)
        self.end = np.full(trials, KEPT)

    def keep(self, kept: Mask) -> None:
        vars(self).update({name: each.compress(kept, axis=-1) for name, each in vars(self).items()})

    def reshuffle(self) -> None:
        due = np.flatnonzero(~self.pile.any(axis=0) & ~self.reshuffled)
        self.pile[:, due], self.reshuffled[due] = self.discards[:, due], True

    def draw(self, rng: np.random.Generator, *, alone: bool) -> None:
        each, below = np.arange(len(self.rounds)), self.pile.cumsum(axis=0, dtype=np.int16)
        card = (below <= rng.integers(below[-1])).sum(axis=0)
        self.pile[card, each] -= 1
        is_held, numbers = np.minimum(self.hand[card, each], 1), self.hand[_NUMBERS].sum(axis=0)
        effect = _EFFECTS[card, is_held, self.hand[SECOND_CHANCE_INDEX], numbers]
        self.hand[card, each] += (effect == KEPT) | (effect == FLIP7)
        self.hand[SECOND_CHANCE_INDEX] -= effect == SAVED
        self.discards[card, each] += (effect == SAVED) | ((effect == SPARE) & alone)
        self.discards[SECOND_CHANCE_INDEX] += effect == SAVED
        self.end = np.where((effect == BUST) | (effect == FLIP7), effect, KEPT)
        self.owed = np.maximum(self.owed - 1, 0)
        if alone:
            self.owed, self.frozen = after_action(card, self.owed, self.frozen)


def _weighted(weights: Sequence[int], counts: Array) -> Array:
    return sum(
        np.int32(weight) * row for weight, row in zip(weights, counts, strict=True) if weight
    )


def _points(hand: Array, is_flip7: Array = False) -> Array:
    return points(
        _weighted(_FACES, hand[_NUMBERS]), hand[X2_INDEX], _weighted(PLUS_BY_INDEX, hand), is_flip7
    )


def _features(hand: Array, pile: Array) -> dict[str, Array]:
    held, protected = hand[_NUMBERS], hand[SECOND_CHANCE_INDEX] > 0
    numbers, number_sum, now = held.sum(axis=0), _weighted(_FACES, held), _points(hand)
    fresh, left = pile[_NUMBERS] * (1 - held), pile.sum(axis=0)
    busts = (pile[_NUMBERS] * held).sum(axis=0) * ~protected
    new, new_sum, plus = fresh.sum(axis=0), _weighted(_FACES, fresh), _weighted(PLUS_BY_INDEX, pile)
    added = points_added(number_sum, hand[X2_INDEX], numbers, new, new_sum, pile[X2_INDEX], plus)
    code = _weighted([1 << shift for shift in _SHIFTS], hand)
    return {
        "hand": code,
        "holds": code & (1 << len(_FACES)) - 1,
        "bitmap_index": _weighted([1 << shift for shift in _BITMAP_SHIFTS], hand > 0),
        "numbers": numbers.astype(np.int8),
        "number_sum": number_sum,
        "bonus": _weighted(PLUS_BY_INDEX, hand),
        "x2": hand[X2_INDEX] > 0,
        "second_chance": protected,
        "points": now,
        "cards_left": left.astype(np.int16),
        "bust_next_card": bust_next_card(busts, left),
        "one_card_gain": one_card_gain(added, busts, now, left),
    }
