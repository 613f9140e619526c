"""A judge that knows its edition's tables."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any, ClassVar

from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.referee.referee import Referee
from odds.table.winning.answers import Advice
from odds.table.winning.evaluator import OPTIONS_IN_FULL, Judge
from odds.table.winning.lookahead import needs_deeper_look

_MS_A_STATE, _MS_A_STATE_NEAR_END = 5, 20
_MS_A_STATE_SEARCHED, _MS_A_SEAT_EVALUATED = 0.001, 0.008
_CARDS_A_HAND = 4


class Advisor(Judge):
    """An edition's subclass says how its tables become states."""

    answer_type: ClassVar[type[Advice]]

    @abstractmethod
    def set_up(self, table: Any) -> Referee[Any]:
        """The referee at this table."""

    @abstractmethod
    def turn_of(self, table: Any, seat: int) -> GameState | None:
        """The state if it were this seat's turn, with no card to aim. None if it gets no advice."""

    @abstractmethod
    def standings(self, table: Any) -> list[dict[str, Any]]:
        """Each seat's score and bust odds."""

    def notes(self, table: Any) -> tuple[str, ...]:
        """What had to be assumed in setting the table up."""
        return ()

    def may_aim(self, table: Any, move: int) -> bool:
        return True

    def without_the_card(self, table: Any) -> GameState:
        """The state if the card that is being aimed had not come."""
        owes = any(player.forced_draws for player in table.players)
        order = [(table.turn + step + 1) % len(table.players) for step in range(len(table.players))]
        in_game = (seat for seat in order if table.players[seat].status != "left")
        turn = table.turn if owes else next(in_game)
        state = self.set_up(replace(table, action_card=None, me="all", turn=turn)).state
        if state["flipped_7"][0]:  # In Brutal Mode it then just takes its bonus.
            state["awaits"] = codes.BANKING
        return state

    def predicted_ms(self, table: Any) -> float:
        """Of the main answer, without what the edition's solver for one hand may add."""
        state, seats = self.set_up(table).state, len(table.players)
        states = 2 + 2 * seats * (table.me == "all") + OPTIONS_IN_FULL * bool(table.action_card)
        each = _MS_A_STATE_NEAR_END if needs_deeper_look(state) else _MS_A_STATE
        swaps = (table.action_card == "swap") * (_CARDS_A_HAND * seats) ** 2 * seats
        searched = self.predicted_states(state) * _MS_A_STATE_SEARCHED
        return float(states * each + swaps * _MS_A_SEAT_EVALUATED + searched)
