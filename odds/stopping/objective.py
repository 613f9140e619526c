"""What a player wants from a round, as the worth of each banked score."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import TypeAlias

import numpy as np

from odds.errors import OddsError, did_you_mean, quoted
from odds.kernels.modular import centred
from odds.reading.inputs import exact_number, expand_objective, one_of, read_list, whole_number
from odds.stopping.features import Floats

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
        listed = read_list(worths, field, "numbers", most=LONGEST_UTILITY)
        if not listed:
            raise OddsError(field, "needs at least one number")
        exact = tuple(exact_number(worth, f"{field}.{i}") for i, worth in enumerate(listed))
        start = whole_number(start, "objective.from", -SCORE_LIMIT, SCORE_LIMIT)
        object.__setattr__(self, "worths", exact)
        object.__setattr__(self, "start", start)

    def __hash__(self) -> int:
        """A fraction's own hash is slow, and a review takes this one for each row."""
        return hash((self.start, *map(Fraction.as_integer_ratio, self.worths)))

    def worth(self, score: int) -> Fraction:
        return self.worths[min(max(score - self.start, 0), len(self.worths) - 1)]


Objective: TypeAlias = ExpectedScore | Reach | Utility
ObjectiveLike: TypeAlias = Objective | str | Mapping[str, object]


def read_objective(objective: object) -> Objective:
    """Read `"expected_score"`, `{"reach": 40}` or `{"utility": [...], "from": 0}`.

    >>> read_objective("reach:40"), read_objective("utility:0,0.2").worths[1]
    (Reach(target=40), Fraction(1, 5))
    """
    objective = expand_objective(objective)
    match objective:
        case ExpectedScore() | Reach() | Utility():
            return objective
        case str() if re.search(r"[\d:=]", objective):
            forms = "expected_score, reach:40 or utility:0,1,4"
            raise OddsError("objective", f"must be {forms}, not {quoted(objective)}")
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


@dataclass(frozen=True)
class ScaledUtility:
    """An objective as kernels need it: from -1 to 1, with the worth `origin` at 0.

    The worth of a score is `origin + unit * gains[score] / span`.
    """

    origin: Fraction
    unit: Fraction
    span: int
    gains: Sequence[int]
    floats: Floats  # `gains / span`, then 0 for a hand that cannot occur, then a bust's.

    def table(self, modulus: int) -> Floats:
        """The scaled worths, as floats (`modulus` 0) or as residues."""
        if not modulus:
            return self.floats
        inverse, gains = pow(self.span, -1, modulus), (*self.gains, 0, self.gains[0])
        return np.array([centred(gain * inverse, modulus) for gain in gains], np.float64)

    @property
    def floor(self) -> float:
        """Added to a value's size to tell a tie, where gains and losses can cancel."""
        return float(abs(self.floats[self.floats != 0]).min()) if self.floats.min() < 0 else 0.0

    def value(self, scaled: float) -> float:
        """Return a result of the kernels to the objective's unit."""
        return float(self.origin) + float(self.unit) * scaled

    def exact_value(self, scaled: Fraction) -> Fraction:
        return self.origin + self.unit * scaled


@lru_cache(maxsize=32)
def scaled_utility(
    objective: Objective, scores: Sequence[int], origin: Fraction | int | None = None
) -> ScaledUtility:
    """Scale the worths of these scores exactly. The first is that of a bust.

    `origin` is one of them, by default 0 or the nearest to it. Measured from a bust of -10¹⁵,
    a point would be lost in rounding.
    """
    worths = [objective.worth(score) for score in scores]
    origin = min(max(0, min(worths)), max(worths)) if origin is None else origin
    denominator = lcm(*{worth.denominator for worth in worths})
    whole = [worth.numerator * (denominator // worth.denominator) for worth in (origin, *worths)]
    gains = [worth - whole[0] for worth in whole[1:]]
    span = 1 << max(map(abs, gains)).bit_length()
    floats = np.array([gain / span for gain in (*gains, 0, gains[0])])
    return ScaledUtility(Fraction(origin), Fraction(span, denominator), span, gains, floats)
