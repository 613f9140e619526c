"""Rates turns on one footing, for both advisors: counted if they can be, or else on one sample."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from odds.checkpoints import checkpoint
from odds.fliptoons.game.candidates import Candidates, Worth
from odds.fliptoons.game.network.inputs import Floats, mean_fame, reach
from odds.fliptoons.game.redraws import Course, courses_of, promising_deals
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.rules.market import TurnState
from odds.fliptoons.rules.turns import Line, result_of
from odds.intervals import student_margin
from odds.method import Estimate, Value, comparable

SAMPLE = Sample(2048)
_PARTS, _TRIALS_A_PART = 10, 128  # The small samples whose spread gives the intervals.
_UNSEEN = 2  # An interval also allows for this many flips of a kind that no sample held.
_PLACES, _LEAST = 5, 1e-5  # Only a count says that a game is sure to be won or lost.
_ENDS_AT_ONCE = 64
ON_INTERVALS = (
    "Values with an interval are sampled, all on the same shuffles. The intervals cover that "
    "sampling, and nothing else."
)


class RatedTurn(NamedTuple):
    """A turn's `Worth`. Its `cost` is the best turn's chance to win, less its own."""

    line: Line
    wins: tuple[Value, ...]
    reach: Value | None
    mean: Value | None
    cost: Value


def rate_turns(
    candidates: Candidates,
    also: Sequence[Line] = (),
    sample: Sample = SAMPLE,
    *,
    intervals: bool = False,
) -> list[RatedTurn]:
    """The best few turns and those of `also`, best first; or all, if the last turn is counted.

    A sampled value is a float, or with `intervals` an `Estimate`.
    """
    lines, deals = candidates.lines or candidates.all_lines[:1], promising_deals(candidates)
    counted = candidates.counted([line.end for line in lines]) if candidates.is_last_turn else {}
    if not counted:
        lines = candidates.shortlist() or lines
    courses = {result_of(each.line): each for each in (*courses_of(candidates, lines), *deals)}
    others = {result_of(line): line for line in also if result_of(line) not in courses}
    every = [*courses.values(), *courses_of(candidates, list(others.values()))]
    return rate_courses(candidates, every, sample, intervals=intervals)


def place_of(line: Line, rated: Sequence[RatedTurn]) -> int:
    """Of the turn with the same result."""
    return [result_of(turn.line) for turn in rated].index(result_of(line))


def rate_courses(
    candidates: Candidates, courses: Sequence[Course], sample: Sample, *, intervals: bool
) -> list[RatedTurn]:
    """Best first: by the player's own chance, and then by mean fame."""
    counted = candidates.counted([course.ends[0] for course in courses if not course.kinds])
    exact = [None if course.kinds else counted.get(course.ends[0]) for course in courses]
    unknown = [course for course, worth in zip(courses, exact, strict=True) if worth is None]
    rows = iter(_figures(candidates, unknown, sample).tolist())
    worths = [worth or _worth(next(rows)) for worth in exact]
    order = sorted(range(len(courses)), key=lambda place: _merit(worths[place]), reverse=True)
    best = comparable(worths[order[0]].wins[0])
    turns = [
        RatedTurn(course.line, *worth, best - comparable(worth.wins[0]))
        for course, worth in zip(courses, worths, strict=True)
    ]
    if intervals and unknown:
        small = (Sample(_TRIALS_A_PART, sample.seed + n + 1) for n in range(_PARTS))
        figures = np.array([_figures(candidates, unknown, each) for each in small])
        parts = np.zeros((_PARTS, len(courses), figures.shape[2]))
        parts[:, [worth is None for worth in exact]] = figures
        costs = parts[:, order[0], :1] - parts[..., 0]
        margins = _margins(np.dstack((parts, costs)), sample).tolist()
        turns = [_with_intervals(*each) for each in zip(turns, margins, strict=True)]
        turns[order[0]] = turns[order[0]]._replace(cost=Fraction())
    return [turns[place] for place in order]


def _merit(worth: Worth) -> tuple[Fraction | float, ...]:
    return comparable(worth.wins[0]), comparable(worth.mean or 0.0)


def _worth(figures: list[float]) -> Worth:
    return Worth(tuple(figures[:-2]), figures[-2], figures[-1])


def _figures(candidates: Candidates, courses: Sequence[Course], sample: Sample) -> Floats:
    """A row for each turn: every seat's chance, the next flip's chance of 30, and its mean."""
    places: dict[TurnState, int] = {}
    mixes = [
        [
            (places.setdefault(course.ends[place], len(places)), share)
            for place, share in course.shares(candidates.view, sample).items()
        ]
        for course in courses
    ]
    ends, rows = list(places), list[Floats]()
    for start in range(0, len(ends), _ENDS_AT_ONCE):
        checkpoint()
        wins, histograms = candidates.valued(ends[start : start + _ENDS_AT_ONCE], sample)
        rows += list(np.column_stack((wins, reach(histograms), mean_fame(histograms))))
    mixed = [sum(share * rows[place] for place, share in mix) for mix in mixes]
    return np.array(mixed, float).round(_PLACES)


def _margins(parts: Floats, sample: Sample) -> Floats:
    """A sample's variance falls with its size. If anything it falls faster, as it is balanced."""
    spread = student_margin(_TRIALS_A_PART / sample.trials, _PARTS - 1) * parts.std(axis=0, ddof=1)
    return np.asarray(spread + _UNSEEN / sample.trials)


def _with_intervals(turn: RatedTurn, margins: list[float]) -> RatedTurn:
    def around(value: Value | None, margin: float, low: float, high: float) -> Value:
        assert value is not None
        if not isinstance(value, float):
            return value
        three = value, value - margin, value + margin
        return Estimate(*(round(min(max(each, low), high), _PLACES) for each in three))

    *of_wins, of_reach, of_mean, of_cost = margins
    if not isinstance(turn.wins[0], float):
        return turn._replace(cost=around(turn.cost, of_cost, -1, 1))
    unsure = (min(max(float(win), _LEAST), 1 - _LEAST) for win in turn.wins)
    return RatedTurn(
        turn.line,
        tuple(around(*each, 0, 1) for each in zip(unsure, of_wins, strict=True)),
        around(turn.reach, of_reach, 0, 1),
        around(turn.mean, of_mean, 0, np.inf),
        around(turn.cost, of_cost, -1, 1),
    )
