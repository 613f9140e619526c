"""A whole table, as scoring apps and bot runners hold it, checked and in canonical form."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition, OddsError, quoted
from odds.flip7.rules import scoring
from odds.flip7.rules.board import Board, Seat, as_copies
from odds.flip7.rules.cards import (
    ACTIONS,
    FLIP_THREE,
    FREEZE,
    IDS,
    READER,
    SECOND_CHANCE,
    full_deck,
    most_forced_draws,
)
from odds.flip7.rules.scoring import TOP_SCORE, top_score
from odds.reading.inputs import one_of, set_fields, switch, whole_number
from odds.stopping.position import no_cards_left
from odds.table.cards import FLIP7_NUMBERS, TARGET, read_deck_count
from odds.table.referee.codes import STATUSES, Status
from odds.table.seating import (
    ALONE,
    HIGHEST_TARGET,
    NO_TOTAL,
    SCORE_OR_TOTAL,
    read_id,
    read_places,
    read_players,
    read_score,
    read_seats,
    read_total,
)


@dataclass(frozen=True, slots=True, init=False)
class Player:
    """One seat. `total` is from earlier rounds. Add `score` if the cards were not recorded.

    A busted hand may hold its duplicate, or be empty. Played action cards may lie in a hand.
    """

    total: int
    hand: Cards
    status: Status
    id: str | int | None
    forced_draws: int
    freeze_pending: bool
    score: int | None

    def __init__(
        self,
        total: int = NO_TOTAL,
        hand: CardsLike = (),
        *,
        status: str = "active",
        id: str | int | None = None,
        forced_draws: int = 0,
        freeze_pending: bool = False,
        score: int | None = None,
    ) -> None:
        held = READER.read(hand, "hand")
        status = one_of(status, "status", STATUSES)
        if status not in ("busted", "left") and len(scoring.numbers_in(held)) == FLIP7_NUMBERS:
            status = "flip7"
        fields = {
            "hand": held,
            "status": status,
            "id": read_id(id),
            "forced_draws": whole_number(forced_draws, "forced_draws", 0, most_forced_draws()),
            "freeze_pending": switch(freeze_pending, "freeze_pending"),
            "score": read_score(score, 0, TOP_SCORE),
            "total": read_total(total, score, 0),
        }
        set_fields(self, **fields)
        self._check_hand()
        self._check_status()

    @property
    def kept(self) -> Cards:
        """The hand without the action cards that were played on it."""
        return self.hand - {card: self.hand[card] for card in (FREEZE, FLIP_THREE)}

    @property
    def points(self) -> int:
        """What the seat would bank now."""
        if self.status in ("busted", "left"):
            return 0
        return scoring.score(self.hand) if self.score is None else self.score

    @property
    def is_unrecorded(self) -> bool:
        """Whether it is still in the round, with only a score in place of its cards."""
        return self.status == "active" and bool(self.score) and not self.kept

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
        known = self.kept or self.status == "busted"
        worth = 0 if self.status == "busted" else scoring.score(self.hand)
        if known and self.score not in (None, worth):
            detail = f"is {self.score}, but this {self.status} hand scores {worth}; leave one out"
            raise ImpossiblePosition("score", detail)

    def _check_status(self) -> None:
        if self.status == "active":
            if FREEZE in self.hand and not self.freeze_pending:
                detail = f"a {FREEZE} is never kept: set status frozen, or list it in table"
                raise ImpossiblePosition("hand", detail)
            return
        for field in ("forced_draws", "freeze_pending"):
            if getattr(self, field):
                raise ImpossiblePosition(field, f"is for an active seat, not a {self.status} one")
        if self.status == "left" and (self.hand or self.score):
            raise ImpossiblePosition("hand", "a seat that has left holds nothing; use table")
        if self.status in ("stayed", "flip7") and not self.kept and self.score is None:
            raise ImpossiblePosition("hand", f"a {self.status} seat needs its cards, or a score")
        count = len(scoring.numbers_in(self.hand))
        if self.status == "flip7" and self.kept and count < FLIP7_NUMBERS:
            raise ImpossiblePosition("status", f"flip7 takes seven numbers; the hand has {count}")

    def seat(self) -> Seat:
        """The same as a view for code in Python."""
        is_frozen = self.freeze_pending and not self.forced_draws
        seat = Seat(
            self.total,
            "frozen" if is_frozen else self.status,
            forced_draws=self.forced_draws,
            freeze_pending=self.freeze_pending and not is_frozen,
            recorded=bool(self.kept) or not self.score,
        )
        for card in (
            map(IDS.index, self.kept.elements()) if seat.recorded else _stand_in(self.points)
        ):
            seat.add(card)
        seat.score = self.points
        return seat


def _stand_in(score: int) -> list[int]:
    """Common numbers that add up to about `score`."""
    numbers: list[int] = []
    for number in (9, 8, 10, 7, 11, 6, 5, 4, 3, 2, 1):
        if sum(numbers) + number <= score and len(numbers) < FLIP7_NUMBERS - 2:
            numbers.append(number)
    return numbers


@dataclass(frozen=True, slots=True, init=False)
class Table:
    """The players in seat order, and where the other cards are.

    A player is a `Player` or its fields. `me` is a seat, or `"all"`. By default it is my turn and
    the last seat deals. `table` holds face-up cards in nobody's hand. `action_card` is one that I
    must aim; it removes nothing from the draw pile, so list it in `table` too. `reshuffled` says
    that this round has had its one reshuffle.
    """

    players: tuple[Player, ...]
    me: int | Literal["all"]
    turn: int
    dealer: int
    action_card: str | None
    table: Cards
    discards: Cards
    draw_pile: Cards
    deck_count: int
    target: int
    reshuffled: bool

    _FEWEST_PLAYERS: ClassVar[int] = 2

    def __init__(
        self,
        players: Iterable[Player | Mapping[str, Any]],
        *,
        me: int | str = 0,
        turn: int | None = None,
        dealer: int | None = None,
        action_card: str | None = None,
        table: CardsLike = (),
        discards: CardsLike = (),
        draw_pile: CardsLike | None = None,
        deck_count: int = 1,
        target: int = TARGET,
        reshuffled: bool = False,
    ) -> None:
        deck_count = read_deck_count(deck_count)
        seated = read_players(players, Player)
        if len(seated) < self._FEWEST_PLAYERS:
            raise OddsError("players", ALONE)
        set_fields(
            self, players=seated, deck_count=deck_count, **read_seats(seated, me, turn, dealer)
        )
        card = None if action_card is None else READER.card(action_card, "action_card")
        places = read_places(seated, READER, full_deck(deck_count), table, discards, draw_pile)
        set_fields(self, action_card=card, **places, reshuffled=switch(reshuffled, "reshuffled"))
        set_fields(self, target=whole_number(target, "target", 1, HIGHEST_TARGET))
        self._check_scores()
        self._check_me()

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is legal, but seldom meant."""
        hands = (player.hand for player in self.players)
        return no_cards_left(self, full_deck(self.deck_count), *hands)

    @property
    def my_seat(self) -> int:
        """The seat that the main answer is for: with `me="all"`, the one whose turn it is."""
        return self.turn if self.me == "all" else self.me

    def board(self) -> Board:
        """The same as a view for code in Python."""
        seats = [player.seat() for player in self.players]
        pile = as_copies(self.draw_pile)
        discards = as_copies({} if self.reshuffled else self.discards)
        return Board(seats, pile, discards, self.dealer, self.target, self.deck_count)

    def _check_scores(self) -> None:
        for seat, player in enumerate(self.players):
            if player.score and player.score > (most := top_score(self.deck_count)):
                cause = f"is {player.score}, but one deck gives at most {most} in a round"
                raise ImpossiblePosition(f"players.{seat}.score", f"{cause}; {SCORE_OR_TOTAL}")

    def _check_me(self) -> None:
        mine = self.players[self.my_seat]
        if self.me != "all" and mine.is_unrecorded:
            detail = "advice needs your cards, not just a score"
            raise OddsError(f"players.{self.me}.hand", detail)
        if self.action_card is None:
            return
        if self.action_card not in ACTIONS:
            detail = f"must be one of {', '.join(ACTIONS)}, not {quoted(self.action_card)}"
            raise OddsError("action_card", detail)
        if mine.status != "active":
            detail = f"only an active player aims one, and seat {self.my_seat} is {mine.status}"
            raise ImpossiblePosition("action_card", detail)
        if any(player.status == "flip7" for player in self.players):
            raise ImpossiblePosition("action_card", "a Flip 7 has ended the round")


class AnyTable(Table):
    """A record's table, which may have a single player."""

    __slots__ = ()
    _FEWEST_PLAYERS = 1
