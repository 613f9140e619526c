"""What the questions about strategies return. `P` is the game's position."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from odds.answer import Answer
from odds.cards import Cards
from odds.distribution import Distribution
from odds.method import Method, Value
from odds.stopping.position import HandPosition
from odds.stopping.sample import Fit
from odds.stopping.strategy import Choice, Rules

MISTAKES, MOST_MISTAKES = 10, 100  # How many a verification lists: by default, and at most.

P = TypeVar("P", bound=HandPosition, covariant=True)


@dataclass(frozen=True, slots=True)
class Mistake:
    """A hand with which a strategy chooses wrongly, summed over the ways to come to hold it.

    `reach` is the chance that a round has this wrong choice. `visits` is how often it does on
    average, which is more where a hit can leave the hand as it was. `cost` is the best value less
    the chosen one's, each time. `loss`, its share of the whole, is `visits` times `cost`.
    """

    hand: Cards
    chosen: Choice
    best: Choice
    reach: float
    visits: float
    cost: float
    loss: float


@dataclass(frozen=True, slots=True)
class Verification(Answer, Generic[P]):
    """A strategy's worth. `value`, `optimal` and `loss` are in the objective's unit.

    The losses of `mistakes`, the costliest first, and `other_mistakes_loss` add up to `loss`.
    If it is a mean over real piles, `piles` is how many.
    """

    position: P
    method: Method
    value: Value
    optimal: Value
    loss: Value
    expected_score: Value
    bust: Value
    flip7: Value
    distribution: Distribution[Value]
    mistakes: tuple[Mistake, ...] = ()
    other_mistakes_loss: Value = 0.0
    warnings: tuple[str, ...] = ()
    piles: int | None = None

    main_table = "mistakes"


@dataclass(frozen=True, slots=True)
class Threshold:
    """The rule that stays at `threshold` or more: points, or a bust chance."""

    threshold: int | float
    value: Value
    expected_score: Value
    loss: Value


@dataclass(frozen=True, slots=True)
class Limit:
    """The points at which to stay, with so many numbers or with a Second Chance or without.

    A part of the case that does not matter is None. So is `stay_at` where it is best to hit on.
    """

    numbers: int | None
    second_chance: bool | None
    stay_at: int | None


@dataclass(frozen=True, slots=True)
class ThresholdTable:
    """A threshold for each case, and what playing by all of them is worth."""

    limits: tuple[Limit, ...]
    value: Value
    expected_score: Value
    loss: Value
    strategy: Rules


@dataclass(frozen=True, slots=True)
class ChartRow:
    """Best play with one set of numbers. `stay` is None where it is illegal."""

    numbers: tuple[str, ...]
    advice: Choice
    hit: Value
    stay: Value | None


@dataclass(frozen=True, slots=True)
class BreakEven:
    """The whole `bonus` at which this hand's hit turns to stay, and its `points` with that bonus.

    `crossing` is the bonus at which the two are worth the same, for the expected score only.
    """

    bonus: int
    points: int
    crossing: Value | None


@dataclass(frozen=True, slots=True)
class Thresholds(Answer, Generic[P]):
    """Simple stopping rules, each beside best play, and best play itself as a chart."""

    position: P
    method: Method
    optimal: Value
    stay_at: tuple[Threshold, ...]
    best_stay_at: Threshold
    bust_chance: tuple[Threshold, ...]
    best_bust_chance: Threshold
    by_numbers: ThresholdTable | None = None
    by_second_chance: ThresholdTable | None = None
    by_numbers_and_second_chance: ThresholdTable | None = None
    break_even: BreakEven | None = None
    chart: tuple[ChartRow, ...] = ()

    main_table = "stay_at"


@dataclass(frozen=True, slots=True)
class ReviewedDecision(Generic[P]):
    """One row of a log. `line` is its line in a CSV file. `cost` is 0 for a best choice."""

    position: P
    line: int | None
    decision: Choice
    advice: Choice
    hit: Value | None
    stay: Value | None
    cost: Value


@dataclass(frozen=True, slots=True)
class Review(Answer, Generic[P]):
    """A log's decisions with their costs. `mistakes` counts those that cost something."""

    method: Method
    decisions: tuple[ReviewedDecision[P], ...]
    total_cost: Value
    mistakes: int
    warnings: tuple[str, ...]

    main_table = "decisions"


@dataclass(frozen=True, slots=True)
class Cause:
    """A difference from what was asked, with which a simulator's scores fit at `p_value`."""

    code: str
    detail: str
    p_value: float


@dataclass(frozen=True, slots=True)
class SampleCheck(Answer, Generic[P]):
    """A simulator's scores, set against the strategy's exact distribution.

    After a misfit, `causes` are those that would explain it, the likeliest first.
    """

    position: P
    method: Method
    expected_score: Value
    fit: Fit
    causes: tuple[Cause, ...] = ()
