"""The vocabulary in which cards are written: what they do when placed, scored and traded."""

import re
from dataclasses import dataclass
from enum import Enum, IntEnum, auto


class Place(IntEnum):
    """What a card does when it lands in the grid. The three that flip must stay side by side."""

    NOTHING = 0
    CARRY_NEXT = auto()
    HIDE_NEXT = auto()
    RETURN_LOW_NEXT = auto()
    LIFT_NEXT = auto()
    JOIN_HIDDEN_OR_TWIN = auto()
    JOIN_PREVIOUS = auto()
    FLIP_PREVIOUS = auto()
    FLIP_AND_JOIN_PREVIOUS = auto()
    FLIP_PREVIOUS_HIDE_NEXT = auto()
    CLIMB_FROM_UPPER_ROW = auto()
    CLIMB_FROM_LOWER_ROW = auto()
    REPLACE_PREVIOUS = auto()
    REPLACE_LOWEST = auto()
    LEAVE_MIDDLE = auto()
    TRADE_TOP = auto()
    TRADE_BOTTOM = auto()


TRADES = frozenset({Place.TRADE_TOP, Place.TRADE_BOTTOM})
REPLACES = frozenset({Place.REPLACE_PREVIOUS, Place.REPLACE_LOWEST})
BUILDS_UP = frozenset({Place.LIFT_NEXT, Place.CLIMB_FROM_UPPER_ROW})
FLIPS_PREVIOUS = frozenset(
    {Place.FLIP_PREVIOUS, Place.FLIP_AND_JOIN_PREVIOUS, Place.FLIP_PREVIOUS_HIDE_NEXT}
)
HIGHEST_LOW_RANK = 1  # What RETURN_LOW_NEXT returns.


class Count(Enum):
    """What a card's bonus counts. A condition counts 1 when it holds."""

    IN_UPPER_ROW = auto()
    IN_LOWER_ROW = auto()
    IN_MIDDLE_COLUMN = auto()
    CARDS_ABOVE = auto()
    CARDS_BELOW = auto()
    FACE_UP_CARDS = auto()
    ANY_FACE_DOWN = auto()
    CROWDED_GRID = auto()
    CARDS_LEFT = auto()
    ENOUGH_LEFT = auto()
    DISMISSED_CARDS = auto()
    DISMISSED_MATCHES = auto()
    DISMISSED_PAIRS = auto()
    BUTTON_DOWN = auto()
    MATCH_ELSEWHERE = auto()
    MATCH_ANYWHERE = auto()
    LARGEST_HERD = auto()
    GRID_MATCHES = auto()
    NO_NAME_TWICE = auto()
    ADJACENT_NAMES = auto()
    ADJACENT_MATCHES = auto()
    ANY_ADJACENT_MATCH = auto()
    NO_ADJACENT_MATCH = auto()
    BEST_ADJACENT = auto()


LOWEST_FAME, HIGHEST_FAME = -7, 20  # Of one card.
# The most for each thing counted. The solver has nine bits for what a cow copies.
_HIGHEST_EACH = {Count.DISMISSED_CARDS: 2, Count.DISMISSED_MATCHES: 2, Count.DISMISSED_PAIRS: 4}
CROWD = 8  # The cards that make CROWDED_GRID hold.
ENOUGH = 3  # The cards that make ENOUGH_LEFT hold.


class Trade(Enum):
    """What a card does once fame is counted: in, before or after the Market."""

    LEAST_FAME_DISMISS = auto()
    LEAST_FAME_BONUS = auto()
    HIRE_DISMISS_CATERPILLAR = auto()
    HIRE_DISMISS_ANY = auto()
    HIRE_REDRAW_MARKET = auto()
    HIRE_EXTRA_ACTION = auto()
    HIRE_FROM_DISMISSED = auto()
    HIRE_RESET_BUTTON = auto()
    CHANGE_DECKS = auto()
    DISMISSAL_FREE_HIRE = auto()
    CHEAPEN_ADJACENT = auto()
    CHEAPEN_STACK = auto()
    AFTER_LEAVE_LOWER_ROW = auto()
    AFTER_LEAVE_CORNER = auto()
    AFTER_DISMISS_RIGHT = auto()
    AFTER_DISMISS_LOWEST = auto()


@dataclass(frozen=True, slots=True)
class Match:
    """The cards that a bonus looks for. `words` names them in a reason."""

    words: str = "cards"
    ranks: range = range(100)
    names: tuple[str, ...] = ()
    fish: bool = False


@dataclass(frozen=True, slots=True)
class Bonus:
    """`each` more fame for every one of `count`."""

    count: Count
    each: int = 1
    match: Match = Match()


@dataclass(frozen=True, slots=True)
class Card:
    """One kind of card. `copies` is per player for a starter card; `fame` is its base value.

    `dismiss_cost` is None for a card that nothing can dismiss. `aliases` are other names for it.
    """

    id: str
    season: int
    rank: int
    copies: int
    fame: int
    effect: str = ""
    place: Place = Place.NOTHING
    bonus: Bonus | None = None
    trade: Trade | None = None
    dismiss_cost: int | None = 5
    unflippable: bool = False
    fish: bool = False
    big_button: bool = False
    aliases: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        """Refuse a row that the name parser or the solver would get wrong."""
        bonus = self.bonus
        if not (re.fullmatch("[a-z]{3,20}", self.id) and 0 <= self.rank < 99):
            raise ValueError(f"{self.id}: an id is 3 to 20 small letters, and a rank is 0 to 98")
        if self.fame < (0 if bonus else LOWEST_FAME) or (bonus and bonus.each < 1):
            raise ValueError(f"{self.id}: fame is from {LOWEST_FAME}, or 0 with a positive bonus")
        most = _HIGHEST_EACH.get(bonus.count, 10) if bonus else 0
        if self.fame > HIGHEST_FAME or (bonus and bonus.each > most):
            raise ValueError(
                f"{self.id}: fame is at most {HIGHEST_FAME}, and this bonus {most} each"
            )
        if bonus and bonus.match != Match() and not re.search("MATCH|HERD", bonus.count.name):
            raise ValueError(f"{self.id}: {bonus.count.name} takes no match")
        if self.copies_a_neighbour and self.fame:
            raise ValueError(f"{self.id}: a card that copies has no fame of its own")
        if bonus and bonus.count is Count.LARGEST_HERD and bonus.match.names != (self.id,):
            raise ValueError(f"{self.id}: a herd is of the card itself")

    @property
    def starter(self) -> bool:
        return self.rank == 0

    @property
    def undismissable(self) -> bool:
        return self.dismiss_cost is None

    @property
    def unreturnable(self) -> bool:
        return self.place in REPLACES

    @property
    def copies_a_neighbour(self) -> bool:
        return self.bonus is not None and self.bonus.count is Count.BEST_ADJACENT

    def matches(self, match: Match) -> bool:
        named = not match.names or self.id in match.names
        return named and self.rank in match.ranks and (self.fish or not match.fish)
