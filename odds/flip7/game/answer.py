"""What `advise` returns."""

from dataclasses import dataclass

from odds.flip7.answer import Advice
from odds.flip7.game.board import Status
from odds.flip7.game.table import Table
from odds.method import Method, Value


@dataclass(frozen=True, slots=True)
class Standing:
    """One seat's chance to win and its bust odds, and with `me="all"` its advice.

    The bust odds are None for a seat that cannot draw, or whose cards were not recorded.
    """

    seat: int
    id: str | int | None
    status: Status
    score: int
    win: Value
    bust_next_card: Value | None = None
    bust_in_three: Value | None = None
    advice: Advice | None = None
    stay: Value | None = None
    hit: Value | None = None


@dataclass(frozen=True, slots=True)
class Target:
    """A use of my action card: my chance to win after it, and what that adds to not playing it."""

    seat: int
    id: str | int | None
    win: Value
    gain: Value


@dataclass(frozen=True, slots=True)
class GameAdvice:
    """`stay` and `hit` are my chances to win, None where the move is illegal.

    `advice` is None once I am out of the round. `targets` is ranked, best first.
    """

    position: Table
    method: Method
    advice: Advice | None
    stay: Value | None
    hit: Value | None
    players: tuple[Standing, ...]
    targets: tuple[Target, ...]
