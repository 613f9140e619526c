"""What a player wants from a round, as the worth of each banked score."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import TypeAlias

from odds.errors import OddsError, TooLarge, did_you_mean, quoted
from odds.inputs import exact_number, one_of, whole_number

LONGEST_UTILITY = 1000
SCORE_LIMIT = 1000


@dataclass(frozen=True, slots=True)
class ExpectedScore:
    """The most points on average."""

    def worth(self, score: int) -> int:
        return score


@dataclass(frozen=True, slots=True)
class Reach:
    """The best chance to bank at least `target`."""

    target: int

    def __post_init__(self) -> None:
        target = whole_number(self.target, "objective.reach", -SCORE_LIMIT, SCORE_LIMIT)
        object.__setattr__(self, "target", target)

    def worth(self, score: int) -> int:
        return int(score >= self.target)


@dataclass(frozen=True, slots=True, init=False)
class Utility:
    """The worth of banking `start`, `start` + 1, and so on. The list's ends extend outward."""

    worths: tuple[Fraction, ...]
    start: int

    def __init__(self, worths: Iterable[object], start: object = 0) -> None:
        field = "objective.utility"
        if isinstance(worths, str | Mapping) or not isinstance(worths, Iterable):
            raise OddsError(field, f"must be a list of numbers, not {quoted(worths)}")
        listed = list(islice(worths, LONGEST_UTILITY + 1))
        if not listed:
            raise OddsError(field, "needs at least one number")
        if len(listed) > LONGEST_UTILITY:
            raise TooLarge(field, f"at most {LONGEST_UTILITY} numbers")
        exact = tuple(exact_number(worth, f"{field}.{i}") for i, worth in enumerate(listed))
        start = whole_number(start, "objective.from", -SCORE_LIMIT, SCORE_LIMIT)
        object.__setattr__(self, "worths", exact)
        object.__setattr__(self, "start", start)

    def worth(self, score: int) -> Fraction:
        return self.worths[min(max(score - self.start, 0), len(self.worths) - 1)]


Objective: TypeAlias = ExpectedScore | Reach | Utility
ObjectiveLike: TypeAlias = Objective | str | Mapping[str, object]


def read_objective(objective: object) -> Objective:
    """Read `"expected_score"`, `{"reach": 40}` or `{"utility": [...], "from": 0}`."""
    match objective:
        case ExpectedScore() | Reach() | Utility():
            return objective
        case str():
            one_of(objective, "objective", ["expected_score"])
            return ExpectedScore()
        case {"reach": target, **others} if not others:
            return Reach(target)
        case {"utility": worths, **others} if set(others) <= {"from"}:
            return Utility(worths, others.get("from", 0))
    known = ("reach", "utility", "from")
    keys = objective if isinstance(objective, Mapping) else ()
    hint = next((did_you_mean(str(key), known) for key in keys if key not in known), "")
    forms = '"expected_score", {"reach": 40} or {"utility": [...], "from": 0}'
    raise OddsError("objective", f"must be {forms}{hint}")
