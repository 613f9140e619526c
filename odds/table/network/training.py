"""Trains an edition's network from nothing, by self-play. One core plays while another learns."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from math import cos, pi
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tqdm import trange

from odds.kernels.dense import aligned_record
from odds.table.cards import MOST_PLAYERS_A_DECK, TARGET
from odds.table.network.network import INPUTS, NETWORK
from odds.table.network.self_play import adam_step, find_slopes
from odds.table.referee.codes import GameState
from odds.table.referee.dealing import DEALER
from odds.table.referee.referee import Referee
from odds.table.seating import HIGHEST_TARGET
from odds.table.winning.lookahead import WORK

# Seats at a table, and how often so many play. Large tables have many more moves.
_SEATS = {2: 460, 3: 230, 4: 190, 5: 50, 6: 30, 8: 28, 11: 6, 15: 3, 20: 1.5, 34: 0.5}
_ROWS_A_LESSON, _LESSONS_REMEMBERED = 100_000, 12
_TABLES_A_STEP = 256
_MOST_MOVES = 500
_WARMING_STEPS = 500


class Course(NamedTuple):
    """So many lessons, over which the rate of learning falls from `rate` to nearly 0."""

    lessons: int
    steps_a_lesson: int
    rate: float


class Lesson(NamedTuple):
    """Tables from self-play: a row of `inputs` and a `wanted` chance for each of their `seats`."""

    inputs: Any
    wanted: Any
    seats: Any


def _opening(kind: type[Referee[Any]], random: np.random.Generator) -> GameState:
    """Half of the games start late, and some from odd piles, since people ask about those too."""
    shares = np.array([*_SEATS.values()])
    seats = int(random.choice([*_SEATS], p=shares / shares.sum()))
    decks = 2 if random.random() < 0.06 + 0.8 * (seats > MOST_PLAYERS_A_DECK) else 1
    target = int(random.integers(TARGET, HIGHEST_TARGET + 1)) if random.random() < 0.07 else TARGET
    totals = np.zeros(seats)
    if random.random() < 0.6:
        lead = target + 5 - random.exponential(45) - random.integers(target - TARGET + 1)
        totals = np.maximum(lead - random.exponential(random.choice([10, 30, 70]), seats), 0)
    copies = np.array([card.copies * decks for card in kind.catalogue])
    odds: Any = random.uniform(0.05, 1) if random.random() < 0.6 else 1
    if random.random() < 0.1:
        odds *= random.random(len(copies)) ** 2
    pile = random.binomial(copies, odds)
    discards = random.binomial(copies - pile, 1 if random.random() < 0.93 else random.random() ** 2)
    table = kind.table_type(
        [{"total": int(total)} for total in totals],
        me="all",
        dealer=int(random.integers(seats)),
        draw_pile=dict(zip(kind.reader.ids, pile, strict=True)),
        discards=dict(zip(kind.reader.ids, discards, strict=True)),
        deck_count=decks,
        target=target,
        **({"brutal": bool(random.random() < 0.3)} if kind.edition == "vengeance" else {}),
    )
    state = kind(table).state
    state["logs_events"] = False
    return state


def _play(
    kind: type[Referee[Any]], practise: Callable[..., int], network: GameState, seed: int
) -> Lesson:
    random, work, dealer = np.random.default_rng(seed), aligned_record(WORK), np.zeros(1, DEALER)
    work["evaluator"]["network"], work["most_evaluations"] = network, 5000
    dealer["random"] = random.integers(2**63)
    games, rows = [], 0
    while rows < _ROWS_A_LESSON:
        state = _opening(kind, random)
        seats = int(state["players"][0])
        inputs = np.empty((_MOST_MOVES, seats, INPUTS), np.float32)
        notes = np.empty((3, _MOST_MOVES, seats))
        moves = practise(work, state, dealer, inputs, notes)
        wanted = notes[0, :moves].astype(np.float32).ravel()
        games.append((inputs[:moves].reshape(-1, INPUTS), wanted, np.full(moves, seats)))
        rows += len(wanted)
    return Lesson(*map(np.concatenate, zip(*games, strict=True)))


def _untrained(random: np.random.Generator) -> GameState:
    network = np.zeros(1, NETWORK)
    for name in ("first", "second", "from_table", "third"):
        shape = network[name].shape
        network[name] = random.normal(0, shape[1] ** -0.5, shape)
    network["output"] = random.normal(0, 0.02, network["output"].shape)
    return network


def _learn(
    network: GameState, lesson: Lesson, ends: Any, random: np.random.Generator, slopes: GameState
) -> float:
    """Find the slopes on some of a lesson's tables, whose rows have these `ends`."""
    tables = random.integers(len(ends), size=_TABLES_A_STEP)
    starts = np.append(0, np.cumsum(lesson.seats[tables]))
    rows = np.arange(starts[-1]) + np.repeat(ends[tables] - starts[1:], lesson.seats[tables])
    return find_slopes(network, slopes, lesson.inputs[rows], lesson.wanted[rows], starts)


def take_course(
    kind: type[Referee[Any]],
    practise: Callable[..., int],
    network: GameState,
    course: Course,
    seed: int,
) -> None:
    random, slopes, weights = (
        np.random.default_rng(seed),
        np.zeros(1, NETWORK),
        network.view(np.float32),
    )
    moments, steps = np.zeros((2, len(weights)), np.float32), 0
    remembered: list[tuple[Lesson, Any]] = []
    with ThreadPoolExecutor(1) as player, trange(course.lessons, disable=None) as bar:
        coming = player.submit(_play, kind, practise, network.copy(), seed)
        for number in bar:
            lesson = coming.result()
            coming = player.submit(_play, kind, practise, network.copy(), seed + number + 1)
            remembered = [*remembered[1 - _LESSONS_REMEMBERED :], (lesson, np.cumsum(lesson.seats))]
            error, cooled = 0.0, 0.502 + cos(pi * number / course.lessons) / 2
            for _ in range(course.steps_a_lesson):
                error += _learn(
                    network, *remembered[random.integers(len(remembered))], random, slopes
                )
                steps += 1
                rate = course.rate * min(steps / _WARMING_STEPS, cooled)
                adam_step(weights, slopes.view(np.float32), moments[0], moments[1], rate)
            bar.set_postfix_str(f"{100 * error / course.steps_a_lesson:.2f} points off")


def train(
    kind: type[Referee[Any]], practise: Callable[..., int], courses: list[Course], file: Path
) -> None:
    network = _untrained(np.random.default_rng(0))
    for number, course in enumerate(courses):
        take_course(kind, practise, network, course, seed=number * 10**6)
    np.save(file, network.view(np.float32))
