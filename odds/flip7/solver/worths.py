"""An objective as the kernels need it: from -1 to 1, with a bust at 0."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import lcm

import numpy as np

from odds.flip7.objective import Objective
from odds.flip7.solver.hands import TOP_SCORE, Floats
from odds.modular import centred


@dataclass(frozen=True)
class Worths:
    """The worth of a score is `bust + unit * gains[score] / span`."""

    bust: Fraction
    unit: Fraction
    span: int
    gains: Sequence[int]
    floats: Floats  # `gains / span`, and then 0 for NO_SCORE.

    def table(self, modulus: int) -> Floats:
        """The scaled worths, as floats (`modulus` 0) or as residues."""
        if not modulus:
            return self.floats
        inverse = pow(self.span, -1, modulus)
        return np.array([*(centred(gain * inverse, modulus) for gain in self.gains), 0.0])

    def value(self, scaled: float) -> float:
        """Return a result of the kernels to the objective's unit."""
        return float(self.bust) + float(self.unit) * scaled

    def exact_value(self, scaled: Fraction) -> Fraction:
        return self.bust + self.unit * scaled


@lru_cache(maxsize=16)
def worths_of(objective: Objective) -> Worths:
    """Scale an objective's worths exactly."""
    worths = [objective.worth(score) for score in range(TOP_SCORE + 1)]
    denominator = lcm(*{worth.denominator for worth in worths})
    whole = [worth.numerator * (denominator // worth.denominator) for worth in worths]
    gains = [worth - whole[0] for worth in whole]
    span = 1 << max(map(abs, gains)).bit_length()
    floats = np.array([*(gain / span for gain in gains), 0.0])
    return Worths(Fraction(worths[0]), Fraction(span, denominator), span, gains, floats)
