"""The luck of a game's cards, by a forecast that is fitted to its players.

Any valuation gives luck that averages 0. But it takes out all the noise only if it knows how these
players play: a card is worth little to a bot that will throw the game away after it. So we copy the
players' habits, and retrain a copy of the network on games between those copies.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import cos, pi, sin

import numpy as np
from numpy.typing import NDArray

from odds.checkpoints import checkpoint
from odds.kernels.compiled import Floats
from odds.kernels.dense import aligned_record
from odds.kernels.records import Floats32, Records
from odds.table.arena import loop
from odds.table.edition import Edition
from odds.table.grading.forecast import (
    CONSTANT,
    EDGE,
    FIRST_BADGE_INPUT,
    RELATIVE_EDGE,
    TRAITS,
    Forecast,
    Habits,
    kernels_of,
)
from odds.table.grading.steps import steps_of
from odds.table.network.network import INPUTS, Weights
from odds.table.network.self_play import adam_step, find_gradients
from odds.table.referee import codes
from odds.table.referee.codes import HIT, GameState
from odds.table.winning.evaluator import Evaluator
from odds.tournament import PlayedGame

_BUILT_IN = loop.compiled([loop.Bot(loop.RULES)], ())
_MOST_EVALUATIONS = 5000  # For one look.
_RIDGE = 1e-3
_BADGE_SIZE = 1.0

_SEATS_A_LESSON = 4000  # A lesson is some rehearsed cards, and then some steps of learning.
_STEPS_A_LESSON, _SEATS_A_STEP, _LESSONS_REMEMBERED = 32, 256, 30
_RATE = 1e-3
_LATE_SHARE, _LATE_POINTS = 0.7, 70  # Most rehearsals are noted only so near the target.


@dataclass(frozen=True)
class Forecaster:
    """`habits` are by place in the lineup. It can be sent to another process."""

    edition: Edition
    opening: GameState
    habits: Records
    weights: Records

    def luck_in(self, games: Sequence[PlayedGame]) -> list[Floats]:
        """For each game, each seat's."""
        work, forecast = _room(self.edition)
        forecast["network"]["weights"], seats = self.weights, len(self.habits)
        after, mean = forecast[0]["after"][:, :seats], forecast[0]["mean"][:seats]
        foresee, lucks = kernels_of(self.edition).foresee, []
        for game in games:
            checkpoint()
            forecast["habits"][0, :seats], luck = self.habits[list(game.places)], np.zeros(seats)
            for step in steps_of(self.edition, self.opening, game):
                if step.awaits == codes.CARD:
                    foresee(work, forecast, step.state)
                    luck += after[step.move] - mean
            lucks.append(luck)
        return lucks


def _room(edition: Edition) -> tuple[Records, Records]:
    work, forecast = Evaluator(edition).work, aligned_record(Forecast.dtype)
    work["most_evaluations"] = _MOST_EVALUATIONS
    forecast["built_in"], forecast["features"] = _BUILT_IN[0], len(edition.features)
    return work, forecast


def habits_in(edition: Edition, opening: GameState, games: Sequence[PlayedGame]) -> Records:
    """Each player's, by place in the lineup."""
    (work, forecast), kernels = _room(edition), edition.kernels
    players = int(opening["players"][0])
    traits: list[list[Floats]] = [[] for _ in range(players)]
    hits: list[list[bool]] = [[] for _ in range(players)]
    habits, lean_to_winning = np.zeros(players, Habits.dtype), np.zeros(players)
    for game in games:
        checkpoint()
        for _, state, seat, awaits, move in steps_of(edition, opening, game):
            place = game.places[seat]
            if awaits == codes.CHOICE:
                kernels_of(edition).read_traits(work, forecast, state)
                traits[place].append(forecast[0]["traits"].copy())
                hits[place].append(move == HIT)
            elif awaits != codes.CARD:
                lean_to_winning[place] += move == kernels.look_ahead(work, state, 0.0, False)
                lean_to_winning[place] -= move == kernels.choose(state, *_BUILT_IN)
    for place, each in enumerate(habits):
        each["weights"] = _fitted(np.reshape(traits[place], (-1, TRAITS)), np.array(hits[place]))
        each["aims_to_win"], angle = lean_to_winning[place] > 0, 2 * pi * place / players
        each["badge"] = _BADGE_SIZE * cos(angle), _BADGE_SIZE * sin(angle)
    return habits


def _fitted(traits: Floats, hits: NDArray[np.bool_]) -> Floats:
    """By logistic regression. The more a choice matters, the more it counts."""
    from scipy import optimize, special  # Slow to import, and seldom needed.

    if not len(hits):
        return np.where(np.arange(TRAITS) == RELATIVE_EDGE, 1000.0, 0.0)  # It plays to win.
    centre, spread = traits.mean(axis=0), traits.std(axis=0)
    centre[CONSTANT], spread[spread < 1e-9] = 0, 1
    rows = (traits - centre) / spread * np.where(hits, 1, -1)[:, None]
    counts = np.sqrt(abs(traits[:, EDGE]) + 1e-4)
    counts /= counts.mean()

    def loss(weights: Floats) -> tuple[float, Floats]:
        fits = rows @ weights
        slope = _RIDGE * weights - (counts * special.expit(-fits)) @ rows
        return _RIDGE * weights @ weights / 2 - counts @ special.log_expit(fits), slope

    weights: Floats = optimize.minimize(loss, np.zeros(TRAITS), jac=True).x / spread
    weights[CONSTANT] -= weights @ centre
    return weights


def trained(
    edition: Edition,
    opening: GameState,
    habits: Records,
    lessons: int,
    on_lesson: Callable[[], object],
) -> Forecaster:
    (work, forecast), random = _room(edition), np.random.default_rng(0)
    forecast["network"]["weights"] = work["network"]["weights"]
    weights, gradients = work["network"]["weights"].copy(), Weights.zeros()
    weights["first"][0, FIRST_BADGE_INPUT:] = 0
    flat_weights, flat_gradients = weights.view(np.float32), gradients.view(np.float32)
    means, squares = np.zeros((2, len(flat_weights)), np.float32)
    remembered = deque[tuple[Floats32, Floats32]](maxlen=_LESSONS_REMEMBERED)
    tables = max(1, _SEATS_A_STEP // len(habits))
    starts = np.arange(tables + 1) * len(habits)
    for lesson in range(lessons):
        checkpoint()
        forecast["network"]["weights"] = weights
        remembered.append(_rehearsed(edition, opening, habits, work, forecast, random))
        for step in range(_STEPS_A_LESSON):
            inputs, wanted = remembered[random.integers(len(remembered))]
            some = random.integers(len(inputs), size=tables)
            rows = inputs[some].reshape(-1, INPUTS)
            find_gradients(weights, gradients, rows, wanted[some].ravel(), starts)
            done = lesson + (step + 1) / _STEPS_A_LESSON
            rate = _RATE * min(done / 4, 1) * (1.02 - done / lessons)
            adam_step(flat_weights, flat_gradients, means, squares, rate)
        on_lesson()
    return Forecaster(edition, opening, habits, weights)


def _rehearsed(
    edition: Edition,
    opening: GameState,
    habits: Records,
    work: Records,
    forecast: Records,
    random: np.random.Generator,
) -> tuple[Floats32, Floats32]:
    """The network's inputs at some cards, and the chances to learn, by temporal differences."""
    seats, cards, done = len(habits), _SEATS_A_LESSON // len(habits), 0
    inputs, wanted = (
        np.empty((cards, seats, INPUTS), np.float32),
        np.empty((cards, seats), np.float32),
    )
    notes, target = np.empty((2, cards, seats)), int(opening["target"][0])
    work["dealer"]["random"] = random.integers(2**63)
    while done < cards:
        forecast["habits"][0, :seats] = np.roll(habits, random.integers(seats))
        late = target - _LATE_POINTS if random.random() < _LATE_SHARE else 0
        count = kernels_of(edition).rehearse(
            work, forecast, opening.copy(), late, inputs[done:], notes
        )
        wanted[done : done + count] = notes[0, :count]
        done += count
    return inputs, wanted
