"""Trains an edition's network from nothing, by self-play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from odds.kernels.compiled import Ints
from odds.kernels.dense import UNITS, aligned_record
from odds.kernels.records import Floats32, Records
from odds.table.cards import MOST_PLAYERS
from odds.table.edition import Edition
from odds.table.network.learning import Examples, Soap, flat
from odds.table.network.network import INPUTS
from odds.table.network.openings import opening, rearrange
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.winning.lookahead import Work

_WARMING_STEPS = 300
_MOST_EVALUATIONS = 5000  # For one move.
_MOVES_A_ROUND = 9  # For each seat.
_MOST_ROUNDS, _MOST_MOVES = 14, 600
_REARRANGED_SHARE = 0.55  # Of the games.


class Schedule(NamedTuple):
    """So many batches of play, over which the learning rate falls from `rate` to nearly 0.

    It learns from the last few batches, which are `remembered`. With more, the noise is less, but
    what it has learned of the end takes longer to reach the start. The same goes for a shorter
    `reach`, which is how many rounds ahead a table learns from.
    """

    batches: int
    rate: float
    remembered: int
    reach: float
    steps_a_batch: int = 100
    tables_a_step: int = 512
    rows_a_batch: int = 65_000


def untrained() -> Records:
    """Room for looking ahead, with random weights."""
    work, random = aligned_record(Work.dtype), np.random.default_rng(0)
    weights = work["network"]["weights"]
    weights["matrices"] = random.normal(0, UNITS**-0.5, weights["matrices"].shape)
    weights["output"] = random.normal(0, 0.02, UNITS)
    work["most_evaluations"] = _MOST_EVALUATIONS
    return work


@dataclass(frozen=True)
class Trainer:
    edition: Edition
    brutal_share: float = 0  # Of the games.

    def train(self, schedules: Sequence[Schedule], file: Path) -> None:
        work = untrained()
        for seed, schedule in enumerate(schedules):
            bar = tqdm(self.follow(schedule, work, seed), total=schedule.batches, disable=None)
            for error in bar:
                bar.set_postfix_str(f"{100 * error:.2f} points off")
        np.save(file, flat(work["network"]["weights"]))

    def follow(self, schedule: Schedule, work: Records, seed: int) -> Iterator[float]:
        """Train the network in `work`, and give its mean error in each batch."""
        random, soap = np.random.default_rng(seed), Soap(work["network"])
        work["dealer"]["random"] = random.integers(2**63)
        room = schedule.rows_a_batch + _MOST_MOVES * (MOST_PLAYERS + 1)
        inputs = np.empty((schedule.remembered * room, INPUTS), np.float32)
        wanted, tables = np.empty(len(inputs), np.float32), {}
        steps = schedule.batches * schedule.steps_a_batch
        for batch in range(schedule.batches):
            start = batch % schedule.remembered * room
            rows = range(start, start + schedule.rows_a_batch)
            tables[start] = self._play(work, schedule.reach, inputs, wanted, rows, random)
            examples, error = Examples(inputs, wanted, *np.hstack([*tables.values()])), 0.0
            for step in range(batch * schedule.steps_a_batch, (batch + 1) * schedule.steps_a_batch):
                some = np.sort(random.integers(len(examples.starts), size=schedule.tables_a_step))
                share = min((step + 1) / _WARMING_STEPS, 1.002 - step / steps)
                error += soap.step(examples, some, schedule.rate * share)
            yield error / schedule.steps_a_batch

    def _stretches(self, random: Generator) -> Iterator[tuple[GameState, int]]:
        """States, and how many moves to play in each. Some games' piles are changed on the way."""
        while True:
            state = opening(self.edition, self.brutal_share, random)
            a_round = _MOVES_A_ROUND * int(state["players"][0])
            if random.random() > _REARRANGED_SHARE:
                yield state, _MOST_ROUNDS * a_round
                continue
            yield state, int(random.integers(a_round))
            for _ in range(3):
                if state["awaits"][0] < codes.BANKING:
                    rearrange(state, random)
                    yield state, int(a_round * random.uniform(1, 3))

    def _play(
        self,
        work: Records,
        reach: float,
        inputs: Floats32,
        wanted: Floats32,
        rows: range,
        random: Generator,
    ) -> Ints:
        """Fill these rows, and a few more. Gives each table's first row, and its seats."""
        tables, row, stretches = [], rows.start, self._stretches(random)
        while row in rows:
            state, most = next(stretches)
            most, seats = min(most, _MOST_MOVES), int(state["players"][0])
            notes = np.zeros((3, most, seats + 1))
            room = inputs[row : row + notes[0].size].reshape(most, seats + 1, INPUTS)
            moves = self.edition.kernels.self_play(work, state, reach, room, notes)
            end = row + moves * (seats + 1)
            wanted[row:end] = notes[0, :moves].ravel()
            tables.append(np.array([np.arange(row, end, seats + 1), np.full(moves, seats)]))
            row = end
        return np.hstack(tables)
