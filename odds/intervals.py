"""95% intervals that hold for small samples too. `Estimate.of_mean` is for large ones."""

from math import inf, sqrt

import numpy as np
from numpy.typing import NDArray

from odds.method import Estimate


def student_margin(variance_of_mean: float, degrees_of_freedom: int) -> float:
    """Half the width of Student's interval."""
    from scipy import special  # Slow to import, and seldom needed.

    return float(special.stdtrit(degrees_of_freedom, 0.975)) * sqrt(max(0.0, variance_of_mean))


def mean_with_rare_values(values: NDArray[np.float64], rare: float, most: float = inf) -> Estimate:
    """The mean of one or more values, which is known to be from 0 to `most`.

    Most values are close together, and a few are far off. A sample may show none of those, so one
    is imagined that is `rare` from the mean.
    """
    count, mean = len(values), float(values.mean())
    margin = student_margin((count * float(values.var()) + rare**2) / count**2, count)
    return Estimate(
        *(min(max(each, 0.0), float(most)) for each in (mean, mean - margin, mean + margin))
    )


def sample_mean(
    values: NDArray[np.floating | np.integer],
    least: float = -inf,
    most: float = inf,
    *,
    shares: NDArray[np.float64] | None = None,
    groups: NDArray[np.int64] | None = None,
) -> Estimate:
    """The mean of two or more values, which is known to be from `least` to `most`.

    `shares` weigh the values, and add up to 1. Values in one of the `groups` may depend on each
    other: the margin is then the larger of that for independent values and that for independent
    groups. Rare far values are what a small sample misses, so each end is moved out by twice the
    pull of the farthest one seen on its side.
    """
    shares = np.full(len(values), 1 / len(values)) if shares is None else shares
    mean = min(max(float(shares @ values), float(values.min())), float(values.max()))
    pulls = shares * (values - mean)
    parts: list[NDArray[np.number]] = [pulls]
    if groups is not None:
        parts.append(np.bincount(np.unique(groups, return_inverse=True)[1], pulls))
    margin = max(
        student_margin(float(each @ each) * len(each) / (len(each) - 1), len(each) - 1)
        for each in parts
        if len(each) > 1
    )
    low, high = mean - margin + 2 * float(pulls.min()), mean + margin + 2 * float(pulls.max())
    return Estimate(mean, min(mean, max(float(least), low)), max(mean, min(float(most), high)))
