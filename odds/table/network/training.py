"""Trains an edition's network from nothing, by self-play. One core plays while another learns."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from math import cos, pi
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import trange

from odds.kernels.compiled import Floats, Ints
from odds.kernels.dense import aligned_record
from odds.kernels.records import Floats32, Records
from odds.table.cards import MOST_PLAYERS_A_DECK, TARGET
from odds.table.edition import Edition
from odds.table.network.network import INPUTS, Weights
from odds.table.network.self_play import adam_step, find_gradients
from odds.table.referee.codes import GameState
from odds.table.referee.referee import Referee
from odds.table.table import HIGHEST_TARGET
from odds.table.winning.lookahead import Work

# Seats at a table, and how often so many play. Large tables have many more moves.
_SEATS = {2: 460, 3: 230, 4: 190, 5: 50, 6: 30, 8: 28, 11: 6, 15: 3, 20: 1.5, 34: 0.5}
_BATCHES_REMEMBERED = 12
_TABLES_A_STEP = 256
_MOST_MOVES = 500
_WARMING_STEPS = 500


class Schedule(NamedTuple):
    """So many batches, over which the learning rate falls from `rate` to nearly 0."""

    batches: int
    steps_a_batch: int
    rate: float
    rows_a_batch: int = 100_000


class Batch(NamedTuple):
    """Tables from self-play: a row of `inputs` and a `wanted` chance for each of their `seats`."""

    inputs: Floats32
    wanted: Floats32
    seats: Ints
    ends: Ints  # Of each table's rows.


def _opening(edition: Edition, brutal_share: float, random: np.random.Generator) -> GameState:
    """Half of the games start late, and some from odd piles, since people ask about those too."""
    shares = np.array([*_SEATS.values()])
    seats = int(random.choice([*_SEATS], p=shares / shares.sum()))
    decks = 2 if random.random() < 0.06 + 0.8 * (seats > MOST_PLAYERS_A_DECK) else 1
    target = int(random.integers(TARGET, HIGHEST_TARGET + 1)) if random.random() < 0.07 else TARGET
    totals = np.zeros(seats)
    if random.random() < 0.6:
        lead = target + 5 - random.exponential(45) - random.integers(target - TARGET + 1)
        totals = np.maximum(lead - random.exponential(random.choice([10, 30, 70]), seats), 0)
    copies = np.array([card.copies * decks for card in edition.catalogue])
    odds: float | Floats = random.uniform(0.05, 1) if random.random() < 0.6 else 1
    if random.random() < 0.1:
        odds *= random.random(len(copies)) ** 2
    pile = random.binomial(copies, odds)
    discards = random.binomial(copies - pile, 1 if random.random() < 0.93 else random.random() ** 2)
    table = edition.table_type(
        [{"total": int(total)} for total in totals],
        me="all",
        dealer=int(random.integers(seats)),
        draw_pile=edition.cards(pile.astype(np.uint8)),
        discards=edition.cards(discards.astype(np.uint8)),
        deck_count=decks,
        target=target,
        brutal=bool(brutal_share and random.random() < brutal_share),
    )
    state = Referee(edition, table).state
    state["logs_events"] = False
    return state


def _untrained(random: np.random.Generator) -> Records:
    weights = Weights.zeros()
    for name in ("first", "second", "from_table", "third"):
        shape = weights[name].shape
        weights[name] = random.normal(0, shape[1] ** -0.5, shape)
    weights["output"] = random.normal(0, 0.02, weights["output"].shape)
    return weights


@dataclass(frozen=True)
class Trainer:
    edition: Edition
    brutal_share: float = 0  # Of the games.

    def train(self, schedules: Sequence[Schedule], file: Path) -> None:
        weights = _untrained(np.random.default_rng(0))
        for number, schedule in enumerate(schedules):
            self._follow(schedule, weights, seed=number * 10**6)
        np.save(file, weights.view(np.float32))

    def _play(self, weights: Records, least_rows: int, seed: int) -> Batch:
        random, work = np.random.default_rng(seed), aligned_record(Work.dtype)
        work["network"]["weights"], work["most_evaluations"] = weights, 5000
        work["dealer"]["random"] = random.integers(2**63)
        games, rows = [], 0
        while rows < least_rows:
            state = _opening(self.edition, self.brutal_share, random)
            seats = int(state["players"][0])
            inputs = np.empty((_MOST_MOVES, seats, INPUTS), np.float32)
            notes = np.empty((3, _MOST_MOVES, seats))
            moves = self.edition.kernels.self_play(work, state, inputs, notes)
            wanted = notes[0, :moves].astype(np.float32).ravel()
            games.append((inputs[:moves].reshape(-1, INPUTS), wanted, np.full(moves, seats)))
            rows += len(wanted)
        all_inputs, all_wanted, all_seats = map(np.concatenate, zip(*games, strict=True))
        return Batch(all_inputs, all_wanted, all_seats, np.cumsum(all_seats))

    def _follow(self, schedule: Schedule, weights: Records, seed: int) -> None:
        random, gradients = np.random.default_rng(seed), Weights.zeros()
        flat_weights, flat_gradients = weights.view(np.float32), gradients.view(np.float32)
        means, squares = np.zeros((2, len(flat_weights)), np.float32)
        remembered, steps = deque[Batch](maxlen=_BATCHES_REMEMBERED), 0
        with ThreadPoolExecutor(1) as player, trange(schedule.batches, disable=None) as bar:
            coming = player.submit(self._play, weights.copy(), schedule.rows_a_batch, seed)
            for number in bar:
                remembered.append(coming.result())
                seed += 1
                coming = player.submit(self._play, weights.copy(), schedule.rows_a_batch, seed)
                error, cooled = 0.0, 0.502 + cos(pi * number / schedule.batches) / 2
                for _ in range(schedule.steps_a_batch):
                    batch = remembered[random.integers(len(remembered))]
                    error += find_gradients(weights, gradients, *_some_tables(batch, random))
                    steps += 1
                    rate = schedule.rate * min(steps / _WARMING_STEPS, cooled)
                    adam_step(flat_weights, flat_gradients, means, squares, rate)
                bar.set_postfix_str(f"{100 * error / schedule.steps_a_batch:.2f} points off")


def _some_tables(batch: Batch, random: np.random.Generator) -> tuple[Floats32, Floats32, Ints]:
    """Their inputs, their wanted chances, and the row at which each starts."""
    tables = random.integers(len(batch.ends), size=_TABLES_A_STEP)
    starts = np.append(0, np.cumsum(batch.seats[tables]))
    rows = np.arange(starts[-1]) + np.repeat(batch.ends[tables] - starts[1:], batch.seats[tables])
    return batch.inputs[rows], batch.wanted[rows], starts
