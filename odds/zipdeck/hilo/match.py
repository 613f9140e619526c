"""From the chances of one hand to the chance of a match."""

from fractions import Fraction
from functools import cache

from odds.zipdeck.question import check_length


def win_match(starter: Fraction, second: Fraction, needs: tuple[int, int]) -> Fraction | None:
    """The chance that the next starter gets the hands they need first; None if nobody can.

    >>> win_match(Fraction(1, 2), Fraction(1, 4), (1, 1))
    Fraction(3, 5)
    """
    drawn = 1 - starter - second

    @cache
    def chance(mine: int, theirs: int) -> Fraction:
        if not mine or not theirs:
            return Fraction(not mine)
        # A drawn hand gives the same score with the other starter: two equations, two unknowns.
        soon = decided(mine, theirs) + drawn * (1 - drawn - decided(theirs, mine))
        ever = soon / (1 - drawn**2)
        check_length(ever.denominator)
        return ever

    def decided(mine: int, theirs: int) -> Fraction:
        """The chance that this hand is not drawn and its starter goes on to win the match."""
        return starter * (1 - chance(theirs, mine - 1)) + second * (1 - chance(theirs - 1, mine))

    return None if drawn == 1 and all(needs) else chance(*needs)
