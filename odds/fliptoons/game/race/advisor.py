"""The advisor for several players.

Every legal turn is screened on a small sample of its next flip, and the best few are sampled again
at length. `forecast` turns all seats' next flips into chances to win. The last turn before the
Final Flip needs no forecast, and is counted exactly where it can be.
"""

from fractions import Fraction
from typing import NamedTuple

from odds.fliptoons.game.candidates import Candidates
from odds.fliptoons.game.network.inputs import Floats, mean_fame
from odds.fliptoons.game.race.candidates import is_last_turn
from odds.fliptoons.game.race.last_turn import exact_wins
from odds.fliptoons.game.redraws import has_unvalued_deal, redraw_turns
from odds.fliptoons.rules.cards import WINNING_FAME
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.solver.fame_counts import MOST_MOVES

TRIALS, SHORTLIST = 2000, 10
USUAL_MOVES = MOST_MOVES // 2
_LEAST_CHANCE, _PLACES = 1e-5, 5


class RatedTurn(NamedTuple):
    """Every seat's chance to win; and if it was sampled, the next flip's mean and chance of 30."""

    line: Line
    wins: tuple[Fraction | float, ...]
    mean: float | None = None
    reach: float | None = None


def rate_turns(candidates: Candidates, moves: int = USUAL_MOVES) -> tuple[list[RatedTurn], bool]:
    """The best turns, best first, and whether they are exact. If so, every turn is there."""
    view, lines = candidates.view, candidates.lines
    rated = [_sampled(*turn) for turn in redraw_turns(candidates)]
    theirs = (card for rival in view.rivals for card in rival.deck)
    can_count = is_last_turn(view) and not (rated or has_unvalued_deal(candidates, theirs))
    counted = exact_wins(view, lines, moves) if can_count else None
    if counted:
        rated = list(map(RatedTurn, lines, counted))
    else:
        lines = candidates.shortlist(most=SHORTLIST)
        wins, histograms = candidates.rated([line.end for line in lines], TRIALS)
        rated = [*map(_sampled, lines, wins, histograms), *rated]
    rated.sort(key=lambda turn: (-turn.wins[0], -(turn.mean or 0)))
    return rated, bool(counted)


def _sampled(line: Line, wins: Floats, histogram: Floats) -> RatedTurn:
    """Only an exact answer says 0 or 1."""
    chances = tuple(
        wins.astype(float).clip(_LEAST_CHANCE, 1 - _LEAST_CHANCE).round(_PLACES).tolist()
    )
    mean, reach = mean_fame(histogram), histogram[WINNING_FAME:].sum()
    return RatedTurn(line, chances, round(float(mean), 3), round(float(reach), 4))
