"""What a player wants from a round, as the worth of each banked score."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import TypeAlias

from odds.errors import OddsError, TooLarge, did_you_mean, quoted
from odds.inputs import exact_number, one_of, whole_number

LONGEST_UTILITY = 1000
SCORE_LIMIT = 1000

_SHORT_FORM = re.compile(r"\s*(reach|utility)[\s:=]*(.*)", re.IGNORECASE | re.ASCII | re.DOTALL)
_NUMBER = re.compile(r"[-+]?(\d{1,200}(\.\d{1,200})?|\.\d{1,200})([eE][-+]?\d{1,4})?", re.ASCII)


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
    """Read `"expected_score"`, `{"reach": 40}` or `{"utility": [...], "from": 0}`.

    >>> read_objective("reach:40"), read_objective("utility:0,0.2").worths[1]
    (Reach(target=40), Fraction(1, 5))
    """
    match objective:
        case ExpectedScore() | Reach() | Utility():
            return objective
        case str():
            return _read_text(objective)
        case {"reach": target, **others} if not others:
            return Reach(target)
        case {"utility": worths, **others} if set(others) <= {"from"}:
            return Utility(worths, others.get("from", 0))
    known = ("reach", "utility", "from")
    keys = objective if isinstance(objective, Mapping) else ()
    hint = next((did_you_mean(str(key), known) for key in keys if key not in known), "")
    forms = '"expected_score", {"reach": 40} or {"utility": [...], "from": 0}'
    raise OddsError("objective", f"must be {forms}{hint}")


def _read_text(text: str) -> Objective:
    """The forms that fit in a URL, a command or a spreadsheet's cell."""
    if short := _SHORT_FORM.fullmatch(text):
        if short[1].lower() == "reach":
            return read_objective({"reach": _number(short[2].strip())})
        return Utility(map(_number, short[2].replace(",", " ").split()))
    if re.search(r"[\d:=]", text):
        forms = "expected_score, reach:40 or utility:0,1,4"
        raise OddsError("objective", f"must be {forms}, not {quoted(text)}")
    one_of(text, "objective", ["expected_score"])
    return ExpectedScore()


def _number(text: str) -> object:
    """The number as written; or else the text, to be refused under its own field's name."""
    if not _NUMBER.fullmatch(text):
        return text
    number = Decimal(text)
    return int(number) if number.adjusted() < 20 and number == int(number) else number
