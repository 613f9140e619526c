"""Advice for winning a game of Flip 7, and a review of one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar

import numpy as np

from odds.errors import ImpossiblePosition, OverBudget
from odds.flip7.analysis import analyze, predicted_work
from odds.flip7.bust import seat_bust_within
from odds.flip7.game import kernels
from odds.flip7.game.edition import Flip7Referee
from odds.flip7.game.endgame import last_hand, settle
from odds.flip7.game.table import Table
from odds.flip7.position import position_at
from odds.flip7.rules.board import Board, as_cards
from odds.flip7.rules.cards import FLIP_THREE_DRAWS, FLIP_THREE_INDEX, NUMBER_CARDS, SECOND_CHANCE
from odds.flip7.rules.scoring import score
from odds.flip7.strategies.state import seat_gain
from odds.table.records.record import RecordData
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.winning.advice import advise_with
from odds.table.winning.advisor import Advisor
from odds.table.winning.answers import Advice
from odds.table.winning.evaluation import Evaluation
from odds.table.winning.position import GamePosition
from odds.table.winning.review import GameReview, review_with

_STAND_IN = "An active seat with only a score holds common numbers that add up to it."


class _StandInReferee(Flip7Referee):
    def _seat_unrecorded(self, seat: int, table: Table) -> None:
        stand_in = table.players[seat].seat()
        self.rules.hold(self.state, seat, self.copies(as_cards(stand_in.hand)))
        me, loose = self.game["seats"][seat], self.game["face_up"]
        loose -= np.minimum(loose, me["hand"])
        me["bonus"], me["score"] = stand_in.score - me["score"], stand_in.score


def _suits_the_solver(board: Board, seat: int) -> bool:
    """Stand-in cards may miss the score. They, or an unlisted action card, may be one too many."""
    try:
        return score(position_at(board, seat).hand) == board.seats[seat].score
    except ImpossiblePosition:
        return False


@dataclass(frozen=True, slots=True)
class GameAdvice(Advice):
    position: Table


class Flip7Advisor(Advisor):
    answer_type = GameAdvice
    referee_type = Flip7Referee
    kernels: ClassVar[Any] = kernels
    number_cards = NUMBER_CARDS
    last_live_status = codes.ACTIVE

    def set_up(self, table: Table) -> Flip7Referee:
        return _StandInReferee(table, keeps_the_pile=True)

    def notes(self, table: Table) -> tuple[str, ...]:
        is_unknown = any(each.is_unrecorded for each in table.players)
        return (_STAND_IN,) * bool(is_unknown and table.board().movers())

    def may_aim(self, table: Table, move: int) -> bool:
        """A first Second Chance is always kept."""
        is_first = (
            table.action_card == SECOND_CHANCE
            and SECOND_CHANCE not in table.players[table.my_seat].hand
        )
        return not is_first or move < codes.FIRST_AIM or move == codes.aim_at(table.my_seat)

    def turn_of(self, table: Table, seat: int) -> GameState | None:
        me = table.players[seat]
        if me.status != "active" or me.is_unrecorded:
            return None
        state = self.set_up(replace(table, action_card=None, me="all", turn=seat)).state
        game = state[0]
        if me.forced_draws or me.freeze_pending or game["awaits"] == codes.BANKING:
            return state
        if game["owed"]:  # Another seat's draws then wait for this move.
            count = game["waiting_count"]
            game["waiting"][1 : count + 1] = game["waiting"][:count].copy()
            game["waiting"][0] = FLIP_THREE_INDEX, game["seat"], game["seat"], game["owed"]
            game["waiting_count"], game["owed"] = count + 1, 0
        game["seat"], game["awaits"] = seat, codes.CHOICE if me.kept else codes.CARD
        return state

    def standings(self, table: Table) -> list[dict[str, Any]]:
        board = table.board()
        found: list[dict[str, Any]] = [{"score": player.points} for player in table.players]
        for seat in board.movers():
            if board.seats[seat].recorded:
                found[seat]["bust_next_card"] = seat_bust_within(board, seat, 1)
                found[seat]["bust_in_three"] = seat_bust_within(board, seat, FLIP_THREE_DRAWS)
        return found

    def hits_for_points(self, state: GameState) -> bool:
        board, seat = Board.of(state[0]), int(state["seat"][0])
        if not _suits_the_solver(board, seat):
            return seat_gain(board, seat) > 0
        return analyze(position_at(board, seat)).advice == "hit"

    def solve_last_hand(self, state: GameState) -> Evaluation | None:
        if not (board := last_hand(state[0])) or not _suits_the_solver(
            board, int(state["seat"][0])
        ):
            return None
        must_hit = bool(state["awaits"][0] == codes.CARD)
        try:
            playoff = partial(self._playoff, state)
            return settle(board, playoff, must_hit=must_hit, fractions=self.fractions)
        except OverBudget:
            if self.exact:
                raise
            return None

    def _playoff(self, state: GameState, points: int) -> list[float]:
        ended = state.copy()
        ended["seats"][0, state["seat"][0]]["score"], ended["awaits"] = points, codes.BANKING
        return [float(win) for win in self.evaluate_shallow(ended).wins]


def predicted_solver_work(table: Table, include: Iterable[str]) -> int:
    """The states of the solver for one hand, if this move or the next may come to the last hand."""
    board = table.board()
    is_ending = max(seat.total + seat.score for seat in board.seats) >= board.target
    if (
        not is_ending
        or any(player.is_unrecorded for player in table.players)
        or len(board.movers()) > 2
    ):
        return 0
    wanted = ["outcomes", *{"fractions"}.intersection(include)]
    alone = (replace(position_at(board, seat), actions="self") for seat in board.movers())
    return sum(2 * predicted_work(position, include=wanted) for position in alone)


def advise(
    table: Table | RecordData | GamePosition,
    *,
    me: int | str | None = None,
    include: Iterable[str] = (),
    exact: bool = False,
) -> GameAdvice:
    """Each player's chance to win, mine after a hit and after a stay, and whom to target.

    A game record may stand in for the table. `me` is then by default the seat that is awaited.
    `include` may have `fractions`, for an exact answer; `round`; and `rollout`. A last hand that is
    past the work budget falls to the model; with `exact` it is an `OddsError` instead.

    >>> players = [{"total": 185, "hand": "12 11 5"}, {"total": 196, "hand": "12 10"}]
    >>> advise(Table(players)).advice  # For points alone, 28 is a stay.
    'hit'
    """
    answer: GameAdvice = advise_with(Flip7Advisor, table, me, include, exact)
    return answer


def review(record: RecordData, *, progress: bool = False) -> GameReview:
    """Each seat's luck and the cost of its choices, and the chances to win after every move.

    >>> game = review({"players": 2, "moves": "3 4 stay"})
    >>> game.moves[-1].best, game.players[0].cost > 0.05
    ('hit', True)
    """
    return review_with(Flip7Advisor, record, progress=progress)
