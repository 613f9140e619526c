"""One seat at a table, as a user gives it: the fields that both editions have."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Real
from typing import ClassVar

from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition, OddsError
from odds.play.records import Id, read_id
from odds.reading.card_names import CardReader
from odds.reading.inputs import one_of, read_object, set_fields, switch, whole_number
from odds.table.cards import FLIP7_BONUS, FLIP7_NUMBERS
from odds.table.referee.codes import Status

HIGHEST_TOTAL = 10_000
SCORE_OR_TOTAL = "score is for this round alone; did you mean total?"


class _Unstated(int):
    """A default that can be told from the same number, given."""


NO_TOTAL = _Unstated(0)


@dataclass(frozen=True, slots=True, init=False)
class Player(ABC):
    """`total` is from earlier rounds. It and `hand` need no keyword: a number is the total."""

    total: int
    hand: Cards
    status: Status
    id: Id
    forced_draws: int
    score: int | None

    reader: ClassVar[CardReader]
    statuses: ClassVar[Sequence[Status]]
    lowest_total: ClassVar[int]
    score_range: ClassVar[tuple[int, int]]
    most_forced_draws: ClassVar[int]
    pending_field: ClassVar[str]

    def __init__(
        self,
        *total_and_hand: int | CardsLike,
        total: int = NO_TOTAL,
        hand: CardsLike = (),
        status: str = "active",
        id: Id = None,
        forced_draws: int = 0,
        score: int | None = None,
        **pending: bool,
    ) -> None:
        """`pending` is the edition's own field, for a card that will end the seat's round."""
        read_object(pending, (self.pending_field,), required=0)
        given = {"total": total, "hand": hand} | _by_name(total_and_hand, total, hand)
        cards = self.reader.for_hands.read(given["hand"], "hand")
        status = one_of(status, "status", self.statuses)
        if status not in ("busted", "left") and self._count_numbers(cards) == FLIP7_NUMBERS:
            status = "flip7"
        set_fields(
            self,
            total=whole_number(given["total"], "total", self.lowest_total, HIGHEST_TOTAL),
            hand=cards,
            status=status,
            id=read_id(id),
            forced_draws=whole_number(forced_draws, "forced_draws", 0, self.most_forced_draws),
            score=self._read_score(score),
            **{
                self.pending_field: switch(
                    pending.get(self.pending_field, False), self.pending_field
                )
            },
        )
        if self.score and given["total"] is NO_TOTAL:  # Many apps call the running total `score`.
            detail = f"needs a total beside it, even if that is 0; {SCORE_OR_TOTAL}"
            raise OddsError("score", detail)
        if status == "left" and (cards or self.score):
            raise ImpossiblePosition("hand", "a seat that has left holds nothing; use table")
        self._check()

    def _read_score(self, score: object) -> int | None:
        try:
            return None if score is None else whole_number(score, "score", *self.score_range)
        except OddsError as error:
            raise OddsError("score", f"{error.detail}; {SCORE_OR_TOTAL}") from None

    @abstractmethod
    def _check(self) -> None:
        """Refuse what the edition's rules cannot lead to."""

    @staticmethod
    @abstractmethod
    def _count_numbers(hand: Cards) -> int:
        """The cards that count toward a Flip 7."""

    @abstractmethod
    def points(self, brutal: bool = False, bonus: int = FLIP7_BONUS) -> int:
        """What the seat would bank now."""

    def check_score(self, bonus: int) -> None:
        """Refuse a `score` that its cards do not make. That of a Flip 7 depends on the table."""
        if self.status == "flip7" and self.kept:
            self._check_score_is(replace(self, score=None).points(bonus=bonus))

    def _check_score_is(self, worth: int) -> None:
        if self.score not in (None, worth):
            detail = f"is {self.score}, but this {self.status} hand scores {worth}; leave one out"
            raise ImpossiblePosition("score", detail)

    @property
    def kept(self) -> Cards:
        """The hand without the action cards that were played on it."""
        return self.hand

    @property
    def is_unrecorded(self) -> bool:
        """Whether it is still in the round, with only a score in place of its cards."""
        return self.status == "active" and bool(self.score) and not self.kept

    def stand_in(self) -> Cards:
        """Likely cards for a seat that `is_unrecorded`."""
        return Cards()


def _by_name(unnamed: Sequence[object], total: object, hand: object) -> dict[str, object]:
    names = ("total", "hand") if unnamed and isinstance(unnamed[0], Real) else ("hand",)
    given = dict(zip(names, unnamed, strict=False))
    is_twice = ("total" in given and total is not NO_TOTAL) or ("hand" in given and hand != ())
    if is_twice or len(unnamed) > len(names):
        raise OddsError("hand", 'give a total and then a hand, once each, as in Player(185, "12")')
    return given
