"""The end of a game: one player can still draw, and the target has been reached.

Winning is then a known function of that player's score, so the solver for one hand applies. Only a
tie for the lead, which means another round, has to be valued by the network.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from odds.flip7.analysis import Analysis, analyze
from odds.flip7.position import position_at
from odds.flip7.rules.board import Board, no_cards
from odds.flip7.rules.scoring import top_score
from odds.stopping.objective import Utility
from odds.table.referee.codes import CARD, CHOICE, NONE, Game
from odds.table.winning.evaluation import LATER_ROUNDS, Evaluation

_NO_DIFFERENCE = 1e-12
_PLAYOFF_PLACES, _LEAST_IN_A_PLAYOFF = 6, 1e-6


def last_hand(game: Game) -> Board | None:
    """The table, if this round ends the game, ties apart, and hangs on one hand."""
    active, seats = int(game["active"]), game["seats"][: game["players"]]
    is_aiming = (game["waiting"]["target"][: game["waiting_count"]] == NONE).any()
    if game["awaits"] not in (CARD, CHOICE) or active.bit_count() != 1 or is_aiming:
        return None
    sure = (
        seat["total"] + seat["score"] * (index != game["seat"])
        for index, seat in enumerate(seats)
        if game["present"] >> index & 1
    )
    if max(sure) < game["target"]:
        return None
    board = Board.of(game)
    # The solver allows a pile no reshuffle if it has just had one.
    return replace(board, pile=no_cards(), discards=board.pile) if game["reshuffled"] else board


def settle(
    board: Board, playoff: Callable[[int], Sequence[float]], *, must_hit: bool, fractions: bool
) -> Evaluation:
    """`playoff` values the tie that a score leads to. Raises `OverBudget` if it is too large."""
    [me] = board.active()
    endings = [
        _ending(board, me, score, playoff) for score in range(top_score(board.deck_count) + 1)
    ]
    ties = {score for score, wins in enumerate(endings) if 1 not in wins}
    worths = [wins[me] for wins in endings]
    analysis = _solve(board, me, worths, "outcomes")
    hits = must_hit or analysis.advice == "hit"
    is_exact = not ties & {*_scores(analysis), *[analysis.score] * (not must_hit)}
    if ties and is_exact:  # Best play avoids a tie. Would it, even if a tie were a sure win?
        hoped = _solve(board, me, [1 if at in ties else worth for at, worth in enumerate(worths)])
        is_exact = float(hoped.hit or 0) - float(analysis.hit or 0) < _NO_DIFFERENCE
    if fractions and is_exact:
        analysis = _solve(board, me, worths, "outcomes", "fractions")
    scores = _scores(analysis) if hits else {analysis.score: Fraction(1)}
    wins = (
        sum((chance * endings[score][seat] for score, chance in scores.items()), Fraction(0))
        for seat in range(len(board.seats))
    )
    are_fractions = isinstance(analysis.best, Fraction)
    notes = (*analysis.method.assumptions, *[LATER_ROUNDS] * (not is_exact))
    return Evaluation(tuple(wins if are_fractions else map(float, wins)), is_exact, notes)


def _ending(
    board: Board, me: int, score: int, playoff: Callable[[int], Sequence[float]]
) -> tuple[Fraction | int, ...]:
    totals = [-1 if each.status == "left" else each.total + each.score for each in board.seats]
    totals[me] = board.seats[me].total + score
    if totals.count(best := max(totals)) == 1:
        return tuple(int(total == best) for total in totals)
    # Never quite 0 or 1, which would pass for a game that is over.
    least = _LEAST_IN_A_PLAYOFF
    chances = (chance and min(max(chance, least), 1 - least) for chance in playoff(score))
    return tuple(Fraction(f"{chance:.{_PLAYOFF_PLACES}f}") for chance in chances)


def _solve(board: Board, me: int, worths: Sequence[Fraction | int], *include: str) -> Analysis:
    return analyze(position_at(board, me, Utility(worths)), include=include, exact=True)


def _scores(analysis: Analysis) -> dict[int, Fraction | float]:
    """What a hit leads to."""
    chances = analysis.outcomes.distribution if analysis.outcomes else {}
    return {
        score: chance if isinstance(chance, Fraction) else float(chance)
        for score, chance in chances.items()
    }
