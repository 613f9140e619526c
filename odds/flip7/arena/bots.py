"""The best-known public strategies, written from their descriptions, and the round-optimal player.

Each default is the best that `python -m benchmarks.flip7_bots` found.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

from odds.cards import Cards
from odds.flip7.analysis import analyze
from odds.flip7.bust import seat_bust_within
from odds.flip7.position import Position, position_at
from odds.flip7.rules.board import Board
from odds.flip7.rules.cards import (
    ACTIONS,
    FLIP7_NUMBERS,
    FLIP_THREE_DRAWS,
    FLIP_THREE_INDEX,
    FREEZE_INDEX,
    IDS,
    SECOND_CHANCE_INDEX,
    X2_INDEX,
    full_deck,
)
from odds.flip7.strategies.state import seat_gain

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
        if card == FREEZE_INDEX:
            is_ahead = seats[seat].total > seats[ranked[0]].total
            return seat if is_ahead and board.risk(seat) > _RISKY else ranked[0]
        if card == FLIP_THREE_INDEX:
            doomed = (other for other in ranked if len(ranked) > 1 and self._dooms(board, other))
            return next(doomed, ranked[0])
        return min(rivals, key=lambda other: seats[other].total)

    def _dooms(self, board: Board, seat: int) -> bool:
        return seat_bust_within(board, seat, FLIP_THREE_DRAWS) > self.limit


@dataclass(frozen=True, slots=True)
class ByNumbers:
    """After Eppie/flip-seven: Freeze the leader, and give Flip Three to a long hand or take it."""

    def target(self, board: Board, seat: int, card: int, targets: list[int]) -> int:
        seats = board.seats
        rivals = [other for other in board.after(seat) if other in targets and other != seat]
        if card == FREEZE_INDEX:
            return max(rivals, key=lambda other: (seats[other].total, len(seats[other].numbers)))
        if card == FLIP_THREE_INDEX:
            longest = max(rivals, key=lambda other: (len(seats[other].numbers), seats[other].total))
            return longest if len(seats[longest].numbers) >= _LONG_HAND else seat
        return rivals[0]


Aim: TypeAlias = ByRisk | ByNumbers


_ONE_SHORT = FLIP7_NUMBERS - 1


@dataclass(frozen=True)
class Bot:
    """A way to aim. Subclasses add the choice between hit and stay."""

    aim: Aim = field(default=ByRisk(), kw_only=True)

    def aims(self, board: Board, seat: int, card: int, targets: list[int]) -> int:
        return self.aim.target(board, seat, card, targets)


@dataclass(frozen=True)
class StayAt(Bot):
    """Stay once the numbers add up to `limit` (2222-42), or the whole score does (astrowonk)."""

    limit: int = 25
    counts_modifiers: bool = False

    def hits(self, board: Board, seat: int) -> bool:
        me = board.seats[seat]
        points = me.score if self.counts_modifiers else sum(me.numbers)
        return me.has_second_chance or points < self.limit


@dataclass(frozen=True)
class OneStep(Bot):
    """Hit while exactly one more card raises the mean score (2222-42)."""

    def hits(self, board: Board, seat: int) -> bool:
        return board.seats[seat].has_second_chance or seat_gain(board, seat) > 0


@dataclass(frozen=True)
class Aggressive(Bot):
    """Stay when the risk passes `limit`, but chase a Flip 7 at up to even odds (2222-42)."""

    limit: float = 0.225

    def hits(self, board: Board, seat: int) -> bool:
        me, risk = board.seats[seat], board.risk(seat)
        chases = len(me.numbers) == _ONE_SHORT and risk < 0.5
        return me.has_second_chance or chases or risk <= self.limit


@dataclass(frozen=True)
class Probabilistic(Bot):
    """A risk limit that rises when far behind, and falls near the target (2222-42)."""

    limit: float = 0.225

    def hits(self, board: Board, seat: int) -> bool:
        me, limit = board.seats[seat], self.limit
        if max(other.total for other in board.seats) - me.total > 50:
            limit = 0.4
        elif me.total > board.target - 20:
            limit = 0.05
        return me.has_second_chance or board.risk(seat) <= limit


@dataclass(frozen=True)
class Cautious(Bot):
    """A risk limit, and a stay above 30 points whatever the risk (2222-42)."""

    limit: float = 0.225

    def hits(self, board: Board, seat: int) -> bool:
        me = board.seats[seat]
        return me.has_second_chance or (me.score <= 30 and board.risk(seat) <= self.limit)


# By numbers held, then without and with x2, then by plus cards: none, up to 5, more.
_TALLY_CHART = {
    2: ((23, 21, 20), (22, 22, 21)),
    3: ((24, 23, 21), (23, 23, 22)),
    4: ((25, 24, 22), (24, 23, 23)),
    5: ((27, 26, 24), (25, 24, 24)),
    6: ((36, 35, 33), (31, 30, 30)),
}


@dataclass(frozen=True)
class Tally(Bot):
    """Stay when the numbers add up to the chart's entry (AleFire99)."""

    def hits(self, board: Board, seat: int) -> bool:
        me = board.seats[seat]
        if me.has_second_chance or len(me.numbers) not in _TALLY_CHART:
            return True
        limits = _TALLY_CHART[len(me.numbers)][me.hand[X2_INDEX] > 0]
        return sum(me.numbers) < limits[(me.bonus > 0) + (me.bonus > 5)]


@dataclass(frozen=True)
class ScoreOptimal(Bot):
    """The exact solution for a fresh deck without action cards (Eppie).

    As published it takes no notice of a Second Chance. It does better to hit on one.
    """

    uses_second_chance: bool = True

    def hits(self, board: Board, seat: int) -> bool:
        me = board.seats[seat]
        is_safe = self.uses_second_chance and me.has_second_chance
        return is_safe or _hits_from_fresh_deck(bytes(me.hand[:FREEZE_INDEX]))


@lru_cache(maxsize=1 << 17)
def _hits_from_fresh_deck(copies: bytes) -> bool:
    hand = Cards({card: min(1, count) for card, count in zip(IDS, copies, strict=False)})
    actions = {card: full_deck()[card] for card in ACTIONS}
    return analyze(Position(hand, table=actions)).advice == "hit"


@dataclass(frozen=True)
class RoundOptimal(Bot):
    """The exact solver's advice for the most points in this round, with every card counted."""

    def hits(self, board: Board, seat: int) -> bool:
        clear = self.clear_choice(board, seat)
        return analyze(position_at(board, seat)).advice == "hit" if clear is None else clear

    @staticmethod
    def clear_choice(board: Board, seat: int) -> bool | None:
        """The solver's choice where one card ahead is enough to tell it, or else None."""
        me, pile = board.seats[seat], board.next_cards()
        gain, size = seat_gain(board, seat), sum(pile) or 1
        at_stake = me.score * pile[FLIP_THREE_INDEX] / size if board.is_alone(seat) else 0
        if gain > at_stake:  # Proved: one card and a stay is already better.
            return True
        # Not proved, but tested: a generous allowance for all that later cards could add.
        allowance = 0.5 + 4 * (len(me.numbers) == _ONE_SHORT - 1)
        allowance += (25 << me.hand[X2_INDEX]) * pile[SECOND_CHANCE_INDEX] / size
        return False if gain < -allowance and size > 12 else None
