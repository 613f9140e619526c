"""What the Hi-Lo questions return."""

from dataclasses import dataclass
from typing import Literal

from odds.method import Method
from odds.zipdeck.question import Chance


@dataclass(frozen=True, slots=True)
class Calls:
    """A chance for each of the two calls."""

    higher: Chance
    lower: Chance


@dataclass(frozen=True, slots=True)
class CallOdds:
    """`best_call` is None until the row shows a Number: there is no call, and both are alike."""

    method: Method
    next_card_safe: Calls
    win_row: Calls
    best_call: Literal["higher", "lower"] | None


@dataclass(frozen=True, slots=True)
class RowOdds:
    """The chance that a fresh row wins, by Gold or by reaching its end."""

    method: Method
    win_row: Chance


@dataclass(frozen=True, slots=True)
class HandOdds:
    """Who wins a hand."""

    method: Method
    starter: Chance
    second: Chance
    drawn: Chance


@dataclass(frozen=True, slots=True)
class MatchOdds:
    """`next_starter_wins` is None if every hand is drawn."""

    method: Method
    next_starter_wins: Chance | None
