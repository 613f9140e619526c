"""A game to step through, move by move. docs/stepping.md is the manual."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random
from secrets import randbelow
from typing import Any, Literal, Self, TypeAlias, get_args

from odds.errors import IllegalMove
from odds.play.bots import toss
from odds.reading.inputs import whole_number
from odds.tournament import LARGEST_SEED

Awaited: TypeAlias = Literal["card", "choice", "target"]
AWAITED: tuple[Awaited, ...] = get_args(Awaited)
RecordData: TypeAlias = Mapping[str, Any]


def sole_winner(winners: Sequence[int]) -> int | None:
    return winners[0] if len(winners) == 1 else None


class Game(ABC):
    """A pile has no order: each card is chosen as it is dealt, so nothing can show it sooner."""

    def __init__(self, seed: int | None) -> None:
        self._seed_with(_read_seed(seed))

    def _seed_with(self, seed: int) -> None:
        self.__seed, self.__copies = seed, 0
        self.__random: Random | None = None  # Seeding is slow, and many copies never deal.

    @classmethod
    @abstractmethod
    def from_record(cls, record: RecordData, *, seed: int | None = None) -> Self:
        """The game after a record's last move. `seed` deals the cards from there on."""

    @property
    @abstractmethod
    def players(self) -> int:
        """How many seats there are."""

    @property
    @abstractmethod
    def awaits(self) -> Awaited | None:
        """What the game waits for. None once it is over."""

    @property
    @abstractmethod
    def seat(self) -> int | None:
        """Who must choose, or whose card comes. None where that is nobody."""

    @property
    @abstractmethod
    def winner(self) -> int | None:
        """None until the game is over, and if nobody won alone."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The `winner`, or the seats that share a win."""
        return () if self.winner is None else (self.winner,)

    @property
    @abstractmethod
    def rounds(self) -> tuple[tuple[int | None, ...], ...]:
        """Each seat's score in each round so far. None where it has none."""

    @property
    @abstractmethod
    def record(self) -> dict[str, Any]:
        """The record so far, as plain data of the caller's own."""

    @abstractmethod
    def legal(self) -> list[str]:
        """The moves that answer what is awaited, as a record spells them."""

    @abstractmethod
    def apply(self, move: object) -> None:
        """Make a move or a correction. An illegal one is an `OddsError`, and changes nothing."""

    @abstractmethod
    def ask(self, player: object) -> str:
        """The move that a player of the arena would choose now. The game does not change."""

    @abstractmethod
    def _next_cards(self) -> Mapping[str, int]:
        """The copies of each card that can come. It is called only where one is awaited."""

    @abstractmethod
    def _part_from_original(self) -> None:
        """In a shallow copy, copy whatever a move changes in place."""

    def chances(self) -> dict[str, Fraction]:
        """Each card that can come, with its chance. Empty unless a card is awaited."""
        cards = self._next_cards() if self.awaits == "card" else {}
        size = sum(cards.values())
        return {card: Fraction(copies, size) for card, copies in cards.items()}

    def deal(self) -> str:
        """Apply a random card, by the seed, and say which it was."""
        if self.awaits != "card":
            raise IllegalMove("move", f"no card is awaited: {self._what_is_awaited()}")
        cards = self._next_cards()
        self.__random = self.__random or Random(self.__seed)
        [card] = self.__random.choices(list(cards), list(cards.values()))
        self.apply(card)
        return card

    def copy(self, *, seed: int | None = None) -> Self:
        """An independent game. It deals other cards than this one will, and than any other copy.

        So a search learns nothing of the cards to come. Copies with equal `seed` deal alike.
        """
        own_seed = self._seed_of_a_copy() if seed is None else _read_seed(seed)
        game = object.__new__(type(self))
        vars(game).update(vars(self))
        game._seed_with(own_seed)
        game._part_from_original()
        return game

    def _seed_of_a_copy(self) -> int:
        self.__copies += 1
        return hash((self.__seed, self.__copies))  # Of whole numbers, so the same in every run.

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, _memo: object) -> Self:
        return self.copy()

    def _toss(self, moves: int) -> float:
        """For a bot that answers with a chance, after so many moves. It changes no card to come."""
        return toss(self.__seed, moves)

    def _check_a_choice_is_awaited(self) -> None:
        if self.awaits in ("card", None):
            raise IllegalMove("game", f"nobody has a choice: {self._what_is_awaited()}")

    def _what_is_awaited(self) -> str:
        if self.awaits is None:
            return "the game is over"
        if self.awaits == "card":
            return "a card is awaited"
        return f"seat {self.seat} must choose a move"

    def __repr__(self) -> str:
        return f"<Game of {self.players}: {self._what_is_awaited()}>"


def _read_seed(seed: int | None) -> int:
    if seed is None:
        return randbelow(LARGEST_SEED)
    return whole_number(seed, "seed", 0, LARGEST_SEED)
