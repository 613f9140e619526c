"""Our advisor as a player: the advice of `game.advise`, with no time spent on the figures."""

from dataclasses import dataclass

from odds.errors import OverBudget
from odds.flip7.game.endgame import is_endgame, settle, wins_after
from odds.flip7.game.model.win_chances import prospects, rank_targets
from odds.flip7.rules.board import Board
from odds.flip7.strategies.state import seat_gain

_NEAR_THE_END = 25  # Points from the target.
_CLEAR_GAIN = 2.5


@dataclass(frozen=True)
class Advisor:
    """Plays to win."""

    def hits(self, board: Board, seat: int) -> bool:
        if seat not in board.movers():
            return False
        if is_endgame(board):
            if_stays = wins_after(board, seat, board.seats[seat].score)[seat]
            return not if_stays if if_stays in (0, 1) else _solved(board, seat)
        return is_clear_hit(board, seat) or prospects(board, seat).hits

    def aims(self, board: Board, seat: int, card: int, targets: list[int]) -> int:
        return next(iter(rank_targets(board, seat, card, targets)))


def is_clear_hit(board: Board, seat: int) -> bool:
    """Whether a card gains so much, so far from the end, that the model need not be asked."""
    me = board.seats[seat]
    is_early = me.total + me.score < board.target - _NEAR_THE_END
    return is_early and seat_gain(board, seat) > _CLEAR_GAIN


def _solved(board: Board, seat: int) -> bool:
    try:
        return settle(board).prospects.hits
    except OverBudget:
        return prospects(board, seat).hits
