"""One seat at a table of Flip 7."""

from dataclasses import dataclass

from odds.cards import Cards
from odds.errors import ImpossiblePosition
from odds.flip7.rules import scoring
from odds.flip7.rules.cards import FLIP_THREE, FREEZE, READER, SECOND_CHANCE, most_forced_draws
from odds.table import player
from odds.table.cards import FLIP7_BONUS, FLIP7_NUMBERS
from odds.table.referee.codes import STATUSES

_COMMON_NUMBERS = (9, 8, 10, 7, 11, 6, 5, 4, 3, 2, 1)


@dataclass(frozen=True, slots=True, init=False)
class Player(player.Player):
    """One seat, as in `Player(185, "12 5")`. Add `score` if the cards were not recorded.

    A busted hand may hold its duplicate, or be empty. Played action cards may lie in a hand.
    `forced_draws` are owed to a Flip Three, and with `freeze_pending` a Freeze waits behind them.
    """

    freeze_pending: bool

    reader, statuses, most_forced_draws = READER, STATUSES, most_forced_draws()
    lowest_total, score_range = 0, (0, scoring.TOP_SCORE)
    pending_field = "freeze_pending"

    def _check(self) -> None:
        self._check_hand()
        self._check_status()

    @staticmethod
    def _count_numbers(hand: Cards) -> int:
        return len(scoring.numbers_in(hand))

    @property
    def kept(self) -> Cards:
        return self.hand - {card: self.hand[card] for card in (FREEZE, FLIP_THREE)}

    @property
    def can_hit(self) -> bool:
        return self.status == "active" and (self.forced_draws > 0 or not self.freeze_pending)

    def points(self, brutal: bool = False, bonus: int = FLIP7_BONUS) -> int:
        if self.status in ("busted", "left"):
            return 0
        return scoring.score(self.hand, bonus) if self.score is None else self.score

    def stand_in(self) -> Cards:
        """Common numbers that add up to about its score."""
        numbers: list[int] = []
        for number in _COMMON_NUMBERS:
            if sum(numbers) + number <= self.points() and len(numbers) < FLIP7_NUMBERS - 2:
                numbers.append(number)
        return Cards({str(number): 1 for number in numbers})

    def _check_hand(self) -> None:
        numbers = scoring.numbers_in(self.hand)
        extra = [number for number in numbers for _ in range(self.hand[str(number)] - 1)]
        if len(extra) > (self.status == "busted"):
            cause = "one duplicate ends a hand" if self.status == "busted" else "set status busted"
            detail = f"{self.hand[str(extra[-1])]} copies of {extra[-1]}; {cause}"
            raise ImpossiblePosition("hand", detail)
        if (copies := self.hand[SECOND_CHANCE]) > 1:
            detail = f"{copies} copies of {SECOND_CHANCE}; list a spare one in table"
            raise ImpossiblePosition("hand", detail)
        if len(numbers) > FLIP7_NUMBERS - (self.status == "busted"):
            detail = f"{len(numbers)} different numbers; the seventh is a Flip 7 and ends the round"
            raise ImpossiblePosition("hand", detail)
        if self.status == "busted":
            self._check_score_is(0)
        elif self.kept and self.status != "flip7":
            self._check_score_is(scoring.score(self.hand))

    def _check_status(self) -> None:
        if self.status == "active":
            if FREEZE in self.hand and not self.freeze_pending:
                detail = f"a {FREEZE} is never kept: set status frozen, or list it in table"
                raise ImpossiblePosition("hand", detail)
            return
        for field in ("forced_draws", "freeze_pending"):
            if getattr(self, field):
                raise ImpossiblePosition(field, f"is for an active seat, not a {self.status} one")
        if self.status in ("stayed", "flip7") and not self.kept and self.score is None:
            raise ImpossiblePosition("hand", f"a {self.status} seat needs its cards, or a score")
        count = len(scoring.numbers_in(self.hand))
        if self.status == "flip7" and self.kept and count < FLIP7_NUMBERS:
            raise ImpossiblePosition("status", f"flip7 takes seven numbers; the hand has {count}")
