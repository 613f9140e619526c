"""A Rummy position in the form that the search and the sampler share."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from odds.zipdeck.question import Integers


@dataclass(frozen=True, slots=True, eq=False)
class Draw:
    """Number cards are indices into `melds`. Blanks are the unseen Gold and Activities."""

    melds: NDArray[np.bool_]
    hand: Integers
    unseen: Integers
    blanks: int
    hidden: int

    @property
    def numbers_in_pile(self) -> int:
        """How many of the unseen Numbers are not in opponents' hands."""
        return len(self.unseen) - self.hidden

    @property
    def size(self) -> int:
        """How many cards the main pile has."""
        return self.numbers_in_pile + self.blanks

    def chances(self, numbers: int, blanks: int) -> tuple[Fraction, Fraction]:
        """After so many were drawn: the chance of one given Number next, and of any blank."""
        blank = Fraction(self.blanks - blanks, self.size - numbers - blanks)
        return (1 - blank) / max(1, len(self.unseen) - numbers), blank
