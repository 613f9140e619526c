"""A Zip Catch position, reduced to what decides it, and what one take does to it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

End: TypeAlias = Literal["zip_alone", "last_holder"]
Seats: TypeAlias = tuple[int, ...]


class Table(NamedTuple):
    """Hands with their pairs laid down. Numbers are interchangeable, so they have no names."""

    numbers: tuple[int, ...]  # For each number in play, the seats that hold it, as bits; sorted.
    zip_seat: int
    activities: tuple[int, ...]  # By seat.
    sizes: tuple[int, ...]  # By seat.

    @classmethod
    def of(cls, numbers: tuple[int, ...], zip_seat: int, activities: tuple[int, ...]) -> "Table":
        """A table, with its hands' sizes counted."""
        sizes = [count + (seat == zip_seat) for seat, count in enumerate(activities)]
        for holders in numbers:
            for seat in range(len(sizes)):
                sizes[seat] += (holders >> seat) & 1
        return cls(tuple(sorted(filter(None, numbers))), zip_seat, activities, tuple(sizes))

    def is_won(self, end: End) -> bool:
        """Whether the game is over. Its winner is always the holder of Zip."""
        held = self.sizes[self.zip_seat]
        return held == sum(self.sizes) or (held == 1 and end == "zip_alone")

    def turned_to(self, mover: int) -> tuple["Table", Seats]:
        """The table of those who still have cards, counted from `mover`, and their seats here."""
        seats, holders, sizes = _seating(self.sizes, mover)
        numbers = tuple(sorted([holders[bits] for bits in self.numbers]))
        activities = tuple([self.activities[seat] for seat in seats])
        return Table(numbers, seats.index(self.zip_seat), activities, sizes), seats

    def takes(self) -> Iterator[tuple[int, "Table", int]]:
        """Seat 0 takes from the last: each result's number of cards, its table and its mover."""
        giver = len(self.sizes) - 1
        both = 1 | (1 << giver)
        taken, middle, given = self.sizes[0], self.sizes[1:-1], self.sizes[-1] - 1
        kept, paired = (taken + 1, *middle, given), (taken - 1, *middle, given)
        for holders in set(self.numbers):
            if holders >> giver:
                cards = self.numbers.count(holders)
                numbers = list(self.numbers)
                numbers.remove(holders)
                numbers += [holders ^ both] if holders != both else []
                sizes = paired if holders & 1 else kept
                yield cards, Table(tuple(numbers), self.zip_seat, self.activities, sizes), 1
        if self.zip_seat == giver:
            yield 1, Table(self.numbers, 0, self.activities, kept), 1
        if cards := self.activities[-1]:
            activities = (*self.activities[:-1], cards - 1)
            yield cards, Table(self.numbers, self.zip_seat, activities, (taken, *middle, given)), 0


@lru_cache(maxsize=4096)
def _seating(sizes: tuple[int, ...], mover: int) -> tuple[Seats, list[int], tuple[int, ...]]:
    seats = tuple([seat for seat in (*range(mover, len(sizes)), *range(mover)) if sizes[seat]])
    return seats, _renumbering(seats), tuple([sizes[seat] for seat in seats])


@cache
def _renumbering(seats: Seats) -> list[int]:
    """What each set of holders becomes when `seats` are renumbered from 0."""
    return [
        sum(((holders >> seat) & 1) << place for place, seat in enumerate(seats))
        for holders in range(2 << max(seats))
    ]
