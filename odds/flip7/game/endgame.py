"""The end of a game: at most one player can still draw, and the target has been reached.

Winning is then a known function of that player's score, so the exact solver applies. Only a tie
for the lead, which means another round, has to be valued by the model.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from statistics import fmean

from odds.flip7.analysis import Analysis, analyze
from odds.flip7.game.model.win_chances import Prospects, prospects
from odds.flip7.position import position_at
from odds.flip7.rules.board import Board, Seat, as_copies
from odds.flip7.rules.cards import full_deck
from odds.flip7.rules.scoring import top_score
from odds.method import Value
from odds.stopping.objective import Utility

_PLAYOFF_PLACES = 6
_NO_DIFFERENCE = 1e-12


@dataclass(frozen=True, slots=True)
class Verdict:
    """The last player's prospects. `tie` is the greater of the two moves' chances of a tie."""

    prospects: Prospects
    is_exact: bool
    tie: float = 0.0
    assumptions: tuple[str, ...] = ()


def is_endgame(board: Board) -> bool:
    """Whether this round ends the game, ties apart, and hangs on one known hand at most."""
    movers = board.movers()
    if len(movers) > 1 or not all(board.seats[seat].recorded for seat in movers):
        return False
    return any(
        seat.total + (0 if index in movers else seat.score) >= board.target
        for index, seat in enumerate(board.seats)
    )


def wins_after(board: Board, seat: int, score: int) -> tuple[Fraction, ...]:
    """Everyone's chance once `seat` banks `score`: 1 for the sole leader, if there is one."""
    totals = [each.total + each.score for each in board.seats]
    totals[seat] = board.seats[seat].total + score
    best = max(totals)
    if totals.count(best) == 1:
        return tuple(Fraction(total == best) for total in totals)
    return _playoff(tuple(best - total for total in totals), board.deck_count)


@lru_cache(maxsize=1024)
def _playoff(deficits: tuple[int, ...], deck_count: int) -> tuple[Fraction, ...]:
    """The model's chances in a further round from a full deck. Equal totals get equal chances."""
    best = max(deficits) + 1
    board = Board([Seat(best - deficit) for deficit in deficits], as_copies(full_deck(deck_count)))
    wins = prospects(replace(board, target=best), deficits.index(0)).wins
    pairs = list(zip(deficits, map(float, wins), strict=True))
    shares = (fmean(win for other, win in pairs if other == deficit) for deficit in deficits)
    # Never quite 1, which would pass for a game that is over.
    return tuple(Fraction(f"{min(share, 0.999):.{_PLAYOFF_PLACES}f}") for share in shares)


def settle(board: Board, *, fractions: bool = False) -> Verdict:
    """Solve an endgame. Raises `OverBudget` if it is too large. Fractions come only if exact."""
    if not (movers := board.movers()):
        wins = wins_after(board, 0, board.seats[0].score)
        is_over = 1 in wins
        shown = wins if fractions and is_over else tuple(map(float, wins))
        return Verdict(Prospects(None, None, False, shown), is_over, tie=float(not is_over))

    [me] = movers
    endings = [wins_after(board, me, score) for score in range(top_score(board.deck_count) + 1)]
    ties = {score for score, wins in enumerate(endings) if 1 not in wins}
    worths = [wins[me] for wins in endings]
    analysis = _solve(board, me, worths, "outcomes")
    tie = max(
        float(sum(chance for score, chance in _scores(analysis).items() if score in ties)),
        float(analysis.stay is not None and analysis.score in ties),
    )
    is_exact = not tie
    if ties and is_exact:  # Best play avoids a tie. Would it, even if a tie were a sure win?
        hoped = _solve(board, me, [1 if at in ties else worth for at, worth in enumerate(worths)])
        is_exact = float(hoped.hit or 0) - float(analysis.hit or 0) < _NO_DIFFERENCE
    if fractions and is_exact:
        analysis = _solve(board, me, worths, "outcomes", "fractions")

    hits = analysis.advice == "hit"
    scores = _scores(analysis) if hits else {analysis.score: Fraction(1)}
    chances: list[Value] = [
        sum(
            chance * endings[score][seat]
            for score, chance in scores.items()
            if endings[score][seat]
        )
        or Fraction(0)
        for seat in range(len(board.seats))
    ]
    if not isinstance(analysis.best, Fraction):
        chances = [min(1.0, float(chance)) for chance in chances]
    chances[me] = analysis.best
    mine = Prospects(analysis.stay, analysis.hit, hits, tuple(chances))
    return Verdict(mine, is_exact, tie, analysis.method.assumptions)


def _solve(board: Board, me: int, worths: Sequence[Fraction | int], *include: str) -> Analysis:
    return analyze(position_at(board, me, Utility(worths)), include=include, exact=True)


def _scores(analysis: Analysis) -> dict[int, Fraction | float]:
    """What a hit leads to."""
    chances = analysis.outcomes.distribution if analysis.outcomes else {}
    return {
        score: chance if isinstance(chance, Fraction) else float(chance)
        for score, chance in chances.items()
    }
