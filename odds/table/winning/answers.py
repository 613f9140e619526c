"""What advice for winning says, in either edition."""

from dataclasses import dataclass, field

from odds.answer import Answer
from odds.method import Estimate, Method, Value
from odds.play.records import Id
from odds.stopping.strategy import Choice
from odds.table.referee.codes import Status
from odds.table.table import Table


@dataclass(frozen=True, slots=True)
class Standing:
    """One seat's chance to win and its bust odds, and with `me="all"` its advice.

    The bust odds are None for a seat that cannot draw, or whose cards were not recorded.
    """

    seat: int
    id: Id
    status: Status
    score: int
    win: Value
    bust_next_card: Value | None = None
    bust_in_three: Value | None = None
    advice: Choice | None = None
    stay: Value | None = None
    hit: Value | None = None


@dataclass(frozen=True, slots=True)
class Target:
    """A use of my card: my chance to win after it, and what that adds to not playing it.

    `card` is the one picked from the seat's hand, if any. `moves` are as a record spells them: the
    choice itself, and then the best cards for a Steal or a Swap, if they are mine to pick.
    """

    seat: int
    id: Id
    win: Value
    gain: Value
    card: str | None = None
    moves: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RoundOdds:
    """How this round ends for one seat."""

    seat: int
    expected_score: Estimate
    bust: Estimate
    flip7: Estimate


@dataclass(frozen=True, slots=True)
class Round:
    players: tuple[RoundOdds, ...]
    method: Method


@dataclass(frozen=True, slots=True)
class Rollout:
    """The chances of the main answer, found again by playing on. `targets` are its first few."""

    stay: Estimate | None
    hit: Estimate | None
    players: tuple[Estimate, ...]
    targets: tuple[Estimate, ...]
    method: Method


@dataclass(frozen=True, slots=True)
class GameAdvice(Answer):
    """`stay` and `hit` are my chances to win, None where the move is illegal.

    `advice` is None once I am out of the round. `targets` is ranked, best first.
    """

    position: Table
    method: Method
    advice: Choice | None
    stay: Value | None
    hit: Value | None
    players: tuple[Standing, ...]
    targets: tuple[Target, ...]
    round: Round | None = None
    rollout: Rollout | None = None
    warnings: tuple[str, ...] = field(default=(), compare=False)

    main_table = "players"
