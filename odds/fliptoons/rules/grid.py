"""Where cards lie. Row 0 is the upper row, row 1 the lower, and extra rows count down from -1."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

UPPER_ROW, LOWER_ROW, MIDDLE_COLUMN = 0, 1, 1
COLUMNS = 3
SLOTS = 6
HIGHEST_ROW = -8  # Two monkeys and two gorillas, and four returns that let one act again.
UNSEEN = ""  # The id of a face-down card that was not named.


class Spot(NamedTuple):
    """A row and a column. Spots sort in reading order."""

    row: int
    column: int

    def touches(self, other: "Spot") -> bool:
        return abs(self.row - other.row) + abs(self.column - other.column) == 1


SLOT_SPOTS = tuple(Spot(*divmod(slot, COLUMNS)) for slot in range(SLOTS))


class Held(NamedTuple):
    """A card during a flip. `gained` marks one that came from the toon deck in this flip."""

    id: str
    face_up: bool = True
    gained: bool = False


Stacks: TypeAlias = dict[Spot, list[Held]]


@dataclass(frozen=True, slots=True)
class ScoredCard:
    """A card of a finished grid, with what it is worth and why. A face-down one may have no id."""

    id: str
    face_up: bool
    fame: int
    reason: str
    gained: bool = False


@dataclass(frozen=True, slots=True)
class Space:
    """One stack of a finished grid, from the bottom."""

    row: int
    column: int
    cards: tuple[ScoredCard, ...]
