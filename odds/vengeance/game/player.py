"""One seat at a table of With a Vengeance."""

from dataclasses import dataclass

from odds.cards import Cards
from odds.errors import ImpossiblePosition
from odds.table import player
from odds.table.cards import FLIP7_BONUS, FLIP7_NUMBERS
from odds.table.player import HIGHEST_TOTAL
from odds.table.referee.codes import Status
from odds.vengeance.rules.cards import ACTIONS, FLIP_FOUR_DRAWS, READER
from odds.vengeance.rules.draws import check_hand, is_flip7, number_count
from odds.vengeance.rules.scoring import LOWEST_SCORE, hand_score

STATUSES: tuple[Status, ...] = ("active", "stayed", "busted", "flip7", "left")


@dataclass(frozen=True, slots=True, init=False)
class Player(player.Player):
    """One seat, as in `Player(185, "12 5")`. A busted hand may hold its duplicate, or be empty.

    `forced_draws` are owed to a Flip Four or a Just One More, and with `stay_pending` it must then
    stay. In Brutal Mode, a busted seat's `score` is that of the minus cards given to it since.
    """

    stay_pending: bool

    reader, statuses, most_forced_draws = READER, STATUSES, FLIP_FOUR_DRAWS
    lowest_total, score_range = -HIGHEST_TOTAL, (LOWEST_SCORE, 0)
    pending_field = "stay_pending"

    @staticmethod
    def _count_numbers(hand: Cards) -> int:
        return number_count(hand)

    def points(self, brutal: bool = False, bonus: int = FLIP7_BONUS) -> int:
        if self.status == "busted":
            return self.score or 0
        return hand_score(self.hand, brutal, bonus)

    def _check(self) -> None:
        for card in ACTIONS:
            if card in self.hand:
                raise ImpossiblePosition("hand", f"a {card} is never kept; list it in discards")
        if self.status != "busted":
            check_hand(self.hand)
            if self.score or (self.score == 0 and self.hand):
                raise ImpossiblePosition("score", "is for a busted seat; this one needs its cards")
        if self.status == "flip7" and not is_flip7(self.hand):
            raise ImpossiblePosition("status", f"flip7 takes {FLIP7_NUMBERS} numbers")
        if self.status not in ("active", "stayed") and (self.forced_draws or self.stay_pending):
            field = "forced_draws" if self.forced_draws else "stay_pending"
            raise ImpossiblePosition(field, f"is not for a seat whose status is {self.status}")
