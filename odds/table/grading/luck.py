"""The luck of a game's cards, by a forecast that is fitted to its players.

Any valuation gives luck that averages 0. But it takes out all the noise only if it knows how these
players play: a card is worth little to a bot that will throw the game away after it. So we copy the
players' habits, and retrain a copy of the network on games between those copies.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from odds.checkpoints import checkpoint
from odds.kernels.compiled import Floats
from odds.kernels.dense import aligned_record
from odds.kernels.records import Records
from odds.table.edition import Edition
from odds.table.grading.forecast import FIRST_BADGE_INPUT, kernels_of, room_to_forecast
from odds.table.grading.habits import slowness
from odds.table.grading.steps import steps_of
from odds.table.network.learning import Examples, adam_step, find_gradients, flat
from odds.table.network.network import INPUTS, Weights
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.winning.lookahead import needs_deeper_look
from odds.tournament import PlayedGame

_EFFORT, _EFFORT_NEAR_END = 40, 300  # For one card.
_SEATS_AT_FULL_EFFORT = 4  # A larger table has less, as each step costs so much more.

_SEATS_A_LESSON = 4000  # A lesson is some rehearsed cards, and then some steps of learning.
_STEPS_A_LESSON, _SEATS_A_STEP, _LESSONS_REMEMBERED = 48, 256, 30
_RATE = 2e-4
_LAST_STRETCH = 40  # Points. Every rehearsal is noted from there on, and some from sooner.


@dataclass(frozen=True)
class Forecaster:
    """`habits` are by place in the lineup. It can be sent to another process."""

    edition: Edition
    opening: GameState
    habits: Records
    weights: Records

    def luck_in(self, games: Sequence[PlayedGame]) -> list[Floats]:
        """For each game, each seat's."""
        work, forecast = room_to_forecast(self.edition)
        forecast["network"]["weights"], seats = self.weights, len(self.habits)
        after, mean = forecast[0]["after"][:, :seats], forecast[0]["mean"][:seats]
        foresee, lucks = kernels_of(self.edition).foresee, []
        share = min(1, _SEATS_AT_FULL_EFFORT / seats) ** 3 / slowness(self.habits)
        for game in games:
            checkpoint()
            forecast["habits"][0, :seats], luck = self.habits[list(game.places)], np.zeros(seats)
            leads = 0.5  # The leader's chance, or a half if more. A game in doubt gets more effort.
            for step in steps_of(self.edition, self.opening, game):
                if step.awaits == codes.CARD:
                    effort = _EFFORT_NEAR_END if needs_deeper_look(step.state) else _EFFORT
                    foresee(work, forecast, step.state, effort * share * 4 * leads * (1 - leads))
                    luck += after[step.move] - mean
                    leads = max(0.5, after[step.move].max())
            lucks.append(luck)
        return lucks


def trained(
    edition: Edition,
    opening: GameState,
    habits: Records,
    lessons: int,
    on_lesson: Callable[[], object],
) -> Forecaster:
    (work, forecast), random = room_to_forecast(edition), np.random.default_rng(0)
    weights, gradients = forecast["network"]["weights"], aligned_record(Weights.dtype)
    weights[:] = work["network"]["weights"]
    weights["matrices"][0, 0, FIRST_BADGE_INPUT:] = 0
    flat_weights, flat_gradients = flat(weights), flat(gradients)
    means, squares = np.zeros((2, len(flat_weights)), np.float32)
    remembered = deque[Examples](maxlen=_LESSONS_REMEMBERED)
    tables = max(1, _SEATS_A_STEP // len(habits))
    for lesson in range(lessons):
        checkpoint()
        remembered.append(_rehearsed(edition, opening, habits, work, forecast, random))
        for step in range(_STEPS_A_LESSON):
            examples = remembered[random.integers(len(remembered))]
            some = random.integers(len(examples.starts), size=tables)
            find_gradients(forecast["network"], gradients, examples, some)
            done = lesson + (step + 1) / _STEPS_A_LESSON
            rate = _RATE * min(done / 4, 1) * (1.02 - done / lessons)
            adam_step(flat_weights, flat_gradients, means, squares, rate)
        on_lesson()
    return Forecaster(edition, opening, habits, weights.copy())


def _rehearsed(
    edition: Edition,
    opening: GameState,
    habits: Records,
    work: Records,
    forecast: Records,
    random: np.random.Generator,
) -> Examples:
    """The network's inputs at some cards, and the chances to learn, by temporal differences."""
    seats, cards, done = len(habits), int(_SEATS_A_LESSON / len(habits) / slowness(habits)), 0
    inputs = np.empty((cards, seats + 1, INPUTS), np.float32)
    wanted = np.empty((cards, seats + 1), np.float32)
    notes, target = np.zeros((2, cards, seats + 1)), int(opening["target"][0])
    work["dealer"]["random"] = random.integers(2**63)
    while done < cards:
        forecast["habits"][0, :seats] = np.roll(habits, random.integers(seats))
        late = int(random.uniform(-target / 2, max(0, target - _LAST_STRETCH)))
        count = kernels_of(edition).rehearse(
            work, forecast, opening.copy(), late, inputs[done:], notes
        )
        wanted[done : done + count] = notes[0, :count]
        done += count
    starts = np.arange(cards) * (seats + 1)
    return Examples(inputs.reshape(-1, INPUTS), wanted.ravel(), starts, np.full(cards, seats))
