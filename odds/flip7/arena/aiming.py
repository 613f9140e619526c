"""The two best published ways to aim action cards."""

from dataclasses import dataclass
from typing import TypeAlias

from odds.flip7.cards import FLIP_THREE_DRAWS
from odds.flip7.game.board import FLIP_THREE, FREEZE, Board

_RISKY = 0.5
_LONG_HAND = 3


@dataclass(frozen=True, slots=True)
class ByRisk:
    """After 2222-42/flip7_strategy: hurt the leader, unless a Flip Three will bust somebody."""

    limit: float = 0.65

    def target(self, board: Board, seat: int, card: int, targets: list[int]) -> int:
        seats = board.seats
        rivals = [other for other in board.after(seat) if other in targets and other != seat]
        ranked = sorted(rivals, key=lambda other: -seats[other].total)
        if card == FREEZE:
            is_ahead = seats[seat].total > seats[ranked[0]].total
            return seat if is_ahead and board.risk(seat) > _RISKY else ranked[0]
        if card == FLIP_THREE:
            doomed = (other for other in ranked if len(ranked) > 1 and self._dooms(board, other))
            return next(doomed, ranked[0])
        return min(rivals, key=lambda other: seats[other].total)

    def _dooms(self, board: Board, seat: int) -> bool:
        return board.bust_within(seat, FLIP_THREE_DRAWS) > self.limit


@dataclass(frozen=True, slots=True)
class ByNumbers:
    """After Eppie/flip-seven: Freeze the leader, and give Flip Three to a long hand or take it."""

    def target(self, board: Board, seat: int, card: int, targets: list[int]) -> int:
        seats = board.seats
        rivals = [other for other in board.after(seat) if other in targets and other != seat]
        if card == FREEZE:
            return max(rivals, key=lambda other: (seats[other].total, len(seats[other].numbers)))
        if card == FLIP_THREE:
            longest = max(rivals, key=lambda other: (len(seats[other].numbers), seats[other].total))
            return longest if len(seats[longest].numbers) >= _LONG_HAND else seat
        return rivals[0]


Aim: TypeAlias = ByRisk | ByNumbers
