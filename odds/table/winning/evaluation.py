"""Each seat's chance to win, with how it was found and what of it is proved."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from odds.method import Method

TO_WIN = (
    "Everyone plays to win. A seat whose chance is the same either way hits if the next card "
    "raises its mean score."
)
LOOKAHEAD = (
    "The next few cards are played out by the full rules. From there on, chances come from a "
    "network that was fitted to self-play, and nobody's weak play is exploited."
)
LATER_ROUNDS = (
    "This round is solved in full. Where it may not end the game, as after a tie for the lead, "
    "later rounds are valued by a network that was fitted to self-play."
)
MANY_CHOOSERS = "With more than two seats choosing, best play can have more than one outcome."

_LEAST_SHOWN, _PLACES = 1e-7, 7
_DOUBT = 1e-10  # Too small to show, and large enough for a proved result to beat an unproved one.


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Even if it is not exact, a chance of 0 is proved, and so is a 1 beside nothing but 0."""

    wins: tuple[Fraction | float, ...]
    is_exact: bool
    assumptions: tuple[str, ...] = ()

    def is_won_by(self, seat: int) -> bool:
        return not any(win for other, win in enumerate(self.wins) if other != seat)

    def among(self, contenders: Collection[int]) -> "Evaluation":
        """With a chance for each of these seats, however small, and none for any other."""
        wins = [(win + _DOUBT) * (seat in contenders) for seat, win in enumerate(self.wins)]
        whole = sum(wins)
        return replace(self, wins=tuple(win / whole for win in wins), is_exact=False)

    def shown(self, seat: int, *, is_exact: bool) -> Fraction | float:
        """As an answer gives it. Only what is proved is 0 or 1."""
        chance = self.wins[seat]
        if is_exact:
            return chance if isinstance(chance, Fraction) else round(chance, 12) + 0.0
        if not chance or self.is_won_by(seat):
            return float(bool(chance))
        return round(min(max(float(chance), _LEAST_SHOWN), 1 - _LEAST_SHOWN), _PLACES)


def method_of(evaluations: Iterable[Evaluation], *notes: str) -> Method:
    """Of an answer that rests on all of these. With `notes`, it is not exact."""
    found = list(evaluations)
    assumptions = dict.fromkeys((*(note for each in found for note in each.assumptions), *notes))
    if LOOKAHEAD in assumptions:
        assumptions.pop(LATER_ROUNDS, None)
    is_exact = not notes and all(each.is_exact for each in found)
    return Method("exact" if is_exact else "model", tuple(assumptions))
