"""Exact chances to win Zip Catch: an absorbing Markov chain, solved in whole numbers.

Tables with the same hand sizes form a block. A take that removes no card leads every table of a
block into one next block, and once each player has taken and given, back to the first. So the
only loops are those laps, and each lap is one linear system the size of its smallest block.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import gcd, lcm, prod
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from odds.checkpoints import checkpoint
from odds.zipdeck.catch.table import End, Seats, Table
from odds.zipdeck.question import check_length, over_budget

MOST_TABLES = 15_000

Matrix: TypeAlias = NDArray[np.object_]
Link: TypeAlias = tuple["_Block", Seats]


class _Chances(NamedTuple):
    """Each table's chance for each seat, over one denominator."""

    counts: Matrix
    denominator: int


@dataclass(eq=False)
class _Block:
    sizes: tuple[int, ...]
    choices: int  # How many equally likely things can happen next.
    tables: dict[Table, int] = field(default_factory=dict)
    wins: list[tuple[int, int, int]] = field(default_factory=list)  # Line, seat, choices.
    # By where they lead: the line here, the line there, and how many of the choices.
    moves: dict[Link, list[tuple[int, int, int]]] = field(default_factory=lambda: defaultdict(list))
    onward: Link | None = None  # The link by which no card and no player leaves the game.
    chances: _Chances | None = None

    def lap(self) -> list["_Block"]:
        """The blocks that follow, this one first, for as long as they are unsolved: one round."""
        blocks = [self]
        while len(blocks) <= len(self.sizes) and (link := blocks[-1].onward):
            if link[0].chances:
                break
            blocks.append(link[0])
        return blocks

    def following(self, link: Link, counts: Matrix) -> Matrix:
        """For each table, the sum of `counts` over the choices that take `link`."""
        here, there, choices = zip(*self.moves[link], strict=True)
        total = np.zeros((len(self.tables), counts.shape[1]), counts.dtype)
        np.add.at(total, list(here), counts[list(there)] * np.array(choices, counts.dtype)[:, None])
        return total


class _Chain:
    def __init__(self, end: End) -> None:
        self.end, self.tables = end, 0
        self.blocks: dict[object, _Block] = {}
        self.unexplored: list[tuple[_Block, Table]] = []

    def add(self, block: _Block, line: int, choices: int, table: Table, mover: int) -> None:
        """Record that `choices` of what can happen at a line of `block` lead to `table`."""
        if table.is_won(self.end):
            block.wins.append((line, table.zip_seat, choices))
            return
        table, seats = table.turned_to(mover)
        key = (table.sizes, table.activities, len(table.numbers))
        if (target := self.blocks.get(key)) is None:
            target = self.blocks[key] = _Block(table.sizes, table.sizes[-1])
        if table not in target.tables:
            target.tables[table] = len(target.tables)
            self.unexplored.append((target, table))
            self.tables += 1
            if self.tables > MOST_TABLES:
                raise over_budget(f"more than {MOST_TABLES:,} positions")
        block.moves[target, seats].append((line, target.tables[table], choices))
        if len(seats) == len(block.sizes) and sum(table.sizes) == sum(block.sizes):
            block.onward = (target, seats)

    def explore(self) -> None:
        while self.unexplored:
            checkpoint()
            block, table = self.unexplored.pop()
            for choices, after, mover in table.takes():
                self.add(block, block.tables[table], choices, after, mover)

    def step(self, block: _Block, onward: _Chances | None) -> _Chances:
        """A block's chances from those that follow it. With no `onward`, that link counts as 0."""
        checkpoint()
        known = {link: onward if link == block.onward else link[0].chances for link in block.moves}
        parts = {link: chances for link, chances in known.items() if chances}
        common = lcm(*(chances.denominator for chances in parts.values()))
        check_length(common * block.choices)
        total = np.zeros((len(block.tables), len(block.sizes)), object)
        for line, seat, choices in block.wins:
            total[line, seat] += choices * common
        for link, (counts, denominator) in parts.items():
            total[:, link[1]] += block.following(link, counts) * (common // denominator)
        return _Chances(total, common * block.choices)

    def solve_lap(self, lap: list[_Block]) -> _Chances:
        """The chances x of a lap's first block, from x = (one lap's wins) + (returns) x."""
        first_time, returns = None, np.identity(len(lap[0].tables), object)
        for block in reversed(lap):
            assert block.onward
            first_time, returns = (
                self.step(block, first_time),
                block.following(block.onward, returns),
            )
        assert first_time
        choices, size = prod(block.choices for block in lap), len(returns)
        adjugate, determinant = _inverse(choices * np.identity(size, object) - returns)
        counts = (adjugate * choices) @ first_time.counts
        return _reduced(counts, determinant * first_time.denominator)

    def solve(self) -> None:
        """Fewer cards first, then fewer players; in a lap, its smallest block first."""
        blocks = sorted(
            self.blocks.values(), key=lambda b: (sum(b.sizes), len(b.sizes), len(b.tables))
        )
        for first in blocks:
            if first.chances:
                continue
            lap = first.lap()
            if len(lap) > len(first.sizes):
                first.chances = self.solve_lap(lap[:-1])
            for block in reversed(lap):
                onward = block.onward[0].chances if block.onward else None
                block.chances = block.chances or self.step(block, onward)


def _reduced(counts: Matrix, denominator: int) -> _Chances:
    shared = gcd(denominator, *counts.flat)
    return _Chances(counts // shared, denominator // shared)


def _inverse(matrix: Matrix) -> tuple[Matrix, int]:
    """The adjugate and determinant, by Bareiss's elimination in place, with no fractions.

    Every lap can be left, so the matrix is a nonsingular M-matrix and no pivot is zero.
    """
    previous = 1
    for place in range(len(matrix)):
        checkpoint()
        pivot, line, column = matrix[place, place], matrix[place], matrix[:, place]
        matrix = (matrix * pivot - np.outer(column, line)) // previous
        matrix[place], matrix[:, place] = line, -column
        matrix[place, place], previous = previous, pivot
    return matrix, previous


def win_chances(openings: Mapping[Table, int], mover: int, end: End) -> tuple[Fraction, ...]:
    """Each seat's chance to win, when each table comes in proportion to its weight."""
    chain, some_table = _Chain(end), next(iter(openings))
    start = _Block((0,) * len(some_table.sizes), sum(openings.values()), {some_table: 0})
    for table, weight in openings.items():
        chain.add(start, 0, weight, table, mover)
    chain.explore()
    chain.solve()
    counts, denominator = chain.step(start, None)
    return tuple(Fraction(count, denominator) for count in counts[0])
