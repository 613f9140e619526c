"""The end of a game: one player can still draw, and the target has been reached.

Winning is then a known function of that player's score, so the solver for one hand applies. Only a
tie for the lead, where it means another round, has to be valued by the network.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TypeAlias

import numpy as np

from odds.errors import ImpossiblePosition
from odds.flip7.analysis import Analysis, analyze
from odds.flip7.position import Position
from odds.flip7.rules.scoring import top_score
from odds.flip7.seats import position_at
from odds.flip7.strategies.in_play import next_card_gains
from odds.stopping.objective import Utility
from odds.table.referee.codes import CARD, CHOICE, LEFT, NONE, GameState
from odds.table.winning.evaluation import LATER_ROUNDS, Evaluation

Playoff: TypeAlias = Callable[[int], Sequence[float]]
Wins: TypeAlias = tuple[Fraction | int, ...]

_NO_DIFFERENCE = 1e-12
_PLAYOFF_PLACES, _LEAST_IN_A_PLAYOFF = 6, 1e-6


def hits_for_points(state: GameState) -> bool:
    if position := _position_for_the_solver(state[0]):
        return analyze(position).advice == "hit"
    return next_card_gains(state)


def _position_for_the_solver(game: np.void) -> Position | None:
    """Stand-in cards may miss the score. They, or an unlisted action card, may be one too many."""
    try:
        position = position_at(game)
    except ImpossiblePosition:
        return None
    return position if position.score == game["seats"]["score"][game["seat"]] else None


def solve_last_hand(state: GameState, playoff: Playoff, *, fractions: bool) -> Evaluation | None:
    """If this round ends the game, ties apart, and hangs on one hand. May raise `OverBudget`."""
    game = state[0]
    is_aiming = (game["waiting"]["target"][: game["waiting_count"]] == NONE).any()
    if game["awaits"] not in (CARD, CHOICE) or int(game["active"]).bit_count() != 1 or is_aiming:
        return None
    me, seats = int(game["seat"]), game["seats"][: game["players"]]
    sure = np.where(seats["status"] == LEFT, -1, seats["total"] + seats["score"]).tolist()
    sure[me] = int(seats["total"][me])
    if game["reshuffled"]:  # The solver allows no second reshuffle if this is the first.
        game = state.copy()[0]
        game["pile"], game["discards"] = 0, state["pile"][0]
    if max(sure) < game["target"] or not (position := _position_for_the_solver(game)):
        return None
    points = range(top_score(position.deck_count, position.rules.bonus) + 1)
    is_shared = position.rules.ties == "shared"
    endings = [_ending(sure, me, each, None if is_shared else playoff) for each in points]
    return _settle(position, endings, me, must_hit=game["awaits"] == CARD, fractions=fractions)


def _settle(
    position: Position, endings: Sequence[Wins], me: int, *, must_hit: bool, fractions: bool
) -> Evaluation:
    """`endings` are by my score."""
    has_playoffs = position.rules.ties != "shared"
    ties = {score for score, wins in enumerate(endings) if has_playoffs and 1 not in wins}
    worths = [wins[me] for wins in endings]
    analysis = _solve(position, worths, "outcomes")
    hits = must_hit or analysis.advice == "hit"
    is_exact = not ties & {*_scores(analysis), *([] if must_hit else [analysis.score])}
    if ties and is_exact:  # Best play avoids a tie. Would it, even if a tie were a sure win?
        hoped = _solve(position, [1 if at in ties else worth for at, worth in enumerate(worths)])
        is_exact = float(hoped.hit or 0) - float(analysis.hit or 0) < _NO_DIFFERENCE
    if fractions and is_exact:
        analysis = _solve(position, worths, "outcomes", "fractions")
    scores = _scores(analysis) if hits else {analysis.score: Fraction(1)}
    wins = (
        sum((chance * endings[score][seat] for score, chance in scores.items()), Fraction(0))
        for seat in range(len(endings[0]))
    )
    are_fractions = isinstance(analysis.best, Fraction)
    notes = analysis.method.assumptions + (() if is_exact else (LATER_ROUNDS,))
    return Evaluation(tuple(wins if are_fractions else map(float, wins)), is_exact, notes)


def _ending(sure: list[int], me: int, points: int, playoff: Playoff | None) -> Wins:
    totals = sure.copy()
    totals[me] += points
    if totals.count(best := max(totals)) == 1:
        return tuple(int(total == best) for total in totals)
    if not playoff:
        return tuple(Fraction(total == best, totals.count(best)) for total in totals)
    # Never quite 0 or 1, which would pass for a game that is over.
    least = _LEAST_IN_A_PLAYOFF
    chances = (chance and min(max(chance, least), 1 - least) for chance in playoff(points))
    return tuple(Fraction(f"{chance:.{_PLAYOFF_PLACES}f}") for chance in chances)


def _solve(position: Position, worths: Sequence[Fraction | int], *include: str) -> Analysis:
    return analyze(replace(position, objective=Utility(worths)), include=include, exact=True)


def _scores(analysis: Analysis) -> dict[int, Fraction | float]:
    """What a hit leads to."""
    chances = analysis.outcomes.distribution if analysis.outcomes else {}
    return {
        score: chance if isinstance(chance, Fraction) else float(chance)
        for score, chance in chances.items()
    }
