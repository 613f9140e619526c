"""Whether a simulator's scores fit an exact distribution."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from math import sqrt
from typing import Any, cast

from odds.distribution import Distribution
from odds.errors import OddsError, TooLarge, quoted
from odds.intervals import student_margin
from odds.method import Estimate, Value, tidy
from odds.reading.inputs import choice_in, exact_number, whole_number

MOST_SCORES = 10_000_000
MOST_COUNTED = 10**12
LARGEST_SCORE = 10_000
SIGNIFICANCE = 0.01

_LEAST_EXPECTED = 10  # In thinner bins, the chi-square law understates the chance of a misfit.
_MOST_OFF = 5
_SMALL_SAMPLE = 10_000


@dataclass(frozen=True, slots=True)
class Misfit:
    """The scores from `low` to `high`, and how many standard deviations their count is off."""

    low: int
    high: int
    observed: int
    expected: float
    deviations: float


@dataclass(frozen=True, slots=True)
class Fit:
    """A goodness-of-fit test. An honest simulator fails it with a chance of `significance`."""

    fits: bool
    p_value: float
    significance: float
    size: int
    bins: int
    mean: Estimate
    most_off: tuple[Misfit, ...]
    impossible: tuple[int, ...]
    warnings: tuple[str, ...]


def read_scores(scores: object, field: str = "scores") -> dict[int, int]:
    """Count a list of scores, or read counts such as `{"0": 310, "23": 41}`."""
    counts: Counter[int] = Counter()
    if getattr(scores, "name", None) == "count":  # From pandas' `value_counts`, and no Mapping.
        scores = dict(cast(Any, scores))
    if isinstance(scores, Mapping):
        if len(scores) > 2 * LARGEST_SCORE:
            raise TooLarge(field, f"at most {2 * LARGEST_SCORE} different scores")
        for key, count in scores.items():
            score = _read_score(_number_in(key), field)
            counts[score] += whole_number(count, f"{field}.{score}", 0, MOST_COUNTED)
    elif isinstance(scores, Iterable) and not isinstance(scores, str | bytes):
        for index, score in enumerate(islice(scores, MOST_SCORES + 1)):
            if type(score) is not int or abs(score) > LARGEST_SCORE:
                score = _read_score(score, f"{field}.{index}")
            counts[score] += 1
        if counts.total() > MOST_SCORES:
            raise TooLarge(field, f"at most {MOST_SCORES:,} scores; give counts instead")
    else:
        raise OddsError(field, f"must be a list of scores, or counts, not {quoted(scores)}")
    if counts.total() < 2:
        raise OddsError(field, "needs at least two scores")
    return {score: counts[score] for score in sorted(counts) if counts[score]}


def _number_in(key: object) -> object:
    try:
        return float(key) if isinstance(key, str) else key
    except ValueError:
        return key


def _read_score(score: object, field: str) -> int:
    if choice_in(score, ("busted",)):
        return 0
    return whole_number(score, field, -LARGEST_SCORE, LARGEST_SCORE)


def read_significance(significance: object) -> float:
    """Read the chance of a false alarm."""
    level = exact_number(significance, "significance")
    if not 1e-6 <= float(level) <= 0.5:
        raise OddsError("significance", f"must be from 0.000001 to 0.5, not {float(level):g}")
    return float(level)


def check_fit(
    counts: Mapping[int, int], exact: Distribution[Value], significance: float = SIGNIFICANCE
) -> Fit:
    """Test counted scores against `exact`. One score that cannot occur is a misfit.

    >>> coin = Distribution({0: 0.5, 9: 0.5})
    >>> check_fit({0: 52, 9: 48}, coin).fits, check_fit({0: 70, 9: 30}, coin).fits
    (True, False)
    """
    size = sum(counts.values())
    bins = [_misfit(scores, counts, exact, size) for scores in _pooled(exact, size)]
    impossible = tuple(score for score in counts if score not in exact)
    p_value = 0.0 if impossible else _p_value(bins, size)
    small = f"{size:,} scores show only gross faults; a rare bug can take a million or more"
    return Fit(
        fits=p_value >= significance,
        p_value=p_value,
        significance=significance,
        size=size,
        bins=len(bins),
        mean=_mean(counts, exact),
        most_off=tuple(sorted(bins, key=lambda each: -abs(each.deviations))[:_MOST_OFF]),
        impossible=impossible,
        warnings=(small,) if size < _SMALL_SAMPLE else (),
    )


def _mean(counts: Mapping[int, int], exact: Distribution[Value]) -> Estimate:
    """A few scores may have no bust among them, so the spread is at least the exact one."""
    size = sum(counts.values())
    mean, variance = _moments({score: count / size for score, count in counts.items()})
    margin = student_margin(max(variance / (size - 1), _moments(exact)[1] / size), size - 1)
    return Estimate(mean, max(mean - margin, min(0, *counts)), mean + margin)


def _moments(chances: Mapping[int, Value]) -> tuple[float, float]:
    mean = tidy(sum(score * float(chance) for score, chance in chances.items()))
    return mean, sum((score - mean) ** 2 * float(chance) for score, chance in chances.items())


def _pooled(exact: Distribution[Value], size: int) -> list[list[int]]:
    """Runs of neighbouring scores, each expected often enough; failing that, two halves."""
    runs: list[list[int]] = [[]]
    expected = 0.0
    for score, chance in exact.items():
        runs[-1].append(score)
        expected += size * float(chance)
        if expected >= _LEAST_EXPECTED:
            runs.append([])
            expected = 0.0
    if len(runs) > 2:
        return [*runs[:-2], runs[-2] + runs[-1]]
    scores = list(exact)
    cut = min(
        range(1, len(scores)),
        key=lambda cut: abs(sum(float(exact[score]) for score in scores[:cut]) - 0.5),
        default=0,
    )
    return [half for half in (scores[:cut], scores[cut:]) if half]


def _misfit(
    scores: list[int], counts: Mapping[int, int], exact: Distribution[Value], size: int
) -> Misfit:
    chance = min(1.0, sum(float(exact[score]) for score in scores))
    observed = sum(counts.get(score, 0) for score in scores)
    spread = sqrt(size * chance * (1 - chance))
    deviations = (observed - size * chance) / spread if spread else 0.0
    return Misfit(scores[0], scores[-1], observed, size * chance, deviations)


def _p_value(bins: list[Misfit], size: int) -> float:
    """Pearson's chi-square test; for two bins, the exact binomial test."""
    from scipy import special  # Slow to import, and seldom needed.

    if len(bins) == 1:
        return 1.0
    if len(bins) == 2:
        seen, chance = min((each.observed, each.expected / size) for each in bins)
        at_least = special.betainc(seen, size - seen + 1, chance) if seen else 1.0
        at_most = special.betaincc(seen + 1, size - seen, chance)
        return min(1.0, 2 * float(min(at_least, at_most)))
    statistic = sum((each.observed - each.expected) ** 2 / each.expected for each in bins)
    return float(special.chdtrc(len(bins) - 1, statistic))
