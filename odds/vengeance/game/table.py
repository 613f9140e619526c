"""A whole table of With a Vengeance, checked and in canonical form."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition, OddsError, quoted
from odds.reading.inputs import one_of, set_fields, switch, whole_number
from odds.stopping.position import no_cards_left
from odds.table.cards import FLIP7_NUMBERS, TARGET, read_deck_count
from odds.table.referee.codes import Status
from odds.table.seating import (
    HIGHEST_TARGET,
    HIGHEST_TOTAL,
    NO_TOTAL,
    read_id,
    read_places,
    read_players,
    read_score,
    read_seats,
    read_total,
)
from odds.vengeance.rules.cards import ACTIONS, FLIP_FOUR_DRAWS, NUMBER_VALUES, READER, full_deck
from odds.vengeance.rules.draws import check_hand, is_flip7
from odds.vengeance.rules.scoring import LOWEST_SCORE, hand_score

STATUSES: tuple[Status, ...] = ("active", "stayed", "busted", "flip7", "left")


@dataclass(frozen=True, slots=True, init=False)
class Player:
    """One seat. `total` is from earlier rounds. A busted hand may hold its duplicate, or be empty.

    `forced_draws` are owed to a Flip Four or a Just One More, and with `stay_pending` it must then
    stay. In Brutal Mode, a busted seat's `score` is that of the minus cards given to it since.
    """

    hand: Cards
    status: Status
    total: int
    id: str | int | None
    forced_draws: int
    stay_pending: bool
    score: int | None

    def __init__(
        self,
        hand: CardsLike = (),
        *,
        status: str = "active",
        total: int = NO_TOTAL,
        id: str | int | None = None,
        forced_draws: int = 0,
        stay_pending: bool = False,
        score: int | None = None,
    ) -> None:
        fields = {
            "hand": READER.read(hand, "hand"),
            "status": one_of(status, "status", STATUSES),
            "id": read_id(id),
            "forced_draws": whole_number(forced_draws, "forced_draws", 0, FLIP_FOUR_DRAWS),
            "stay_pending": switch(stay_pending, "stay_pending"),
            "score": read_score(score, LOWEST_SCORE, 0),
            "total": read_total(total, score, -HIGHEST_TOTAL),
        }
        set_fields(self, **fields)
        self._check()

    def _check(self) -> None:
        for card in ACTIONS:
            if card in self.hand:
                raise ImpossiblePosition("hand", f"a {card} is never kept; list it in discards")
        if self.status != "busted":
            check_hand(self.hand)
            if is_flip7(self.hand) and self.status != "flip7":
                raise ImpossiblePosition("hand", "seven numbers have ended the round")
            if self.score or (self.score == 0 and self.hand):
                raise ImpossiblePosition("score", "is for a busted seat; this one needs its cards")
        if self.status == "flip7" and not is_flip7(self.hand):
            raise ImpossiblePosition("status", f"flip7 takes {FLIP7_NUMBERS} numbers")
        if self.status == "left" and self.hand:
            raise ImpossiblePosition("hand", "a seat that has left holds nothing; use table")
        if self.status not in ("active", "stayed") and (self.forced_draws or self.stay_pending):
            field = "forced_draws" if self.forced_draws else "stay_pending"
            raise ImpossiblePosition(field, f"is not for a seat whose status is {self.status}")

    def points(self, brutal: bool) -> int:
        """What the seat would bank now."""
        return self.score or 0 if self.status == "busted" else hand_score(self.hand, brutal)


@dataclass(frozen=True, slots=True, init=False)
class Table:
    """The players in seat order, and where the other cards are, as in the base game's `Table`.

    `action_card` is a modifier or an action that I have drawn and must play. It takes nothing out
    of the draw pile: list it in `table`.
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
    brutal: bool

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
        brutal: bool = False,
    ) -> None:
        deck_count, seated = read_deck_count(deck_count), read_players(players, Player)
        if not seated:
            raise OddsError("players", "needs at least 1, not 0")
        set_fields(self, players=seated, **read_seats(seated, me, turn, dealer))
        card = None if action_card is None else READER.card(action_card, "action_card")
        if card in NUMBER_VALUES:
            raise OddsError("action_card", f"must be a modifier or an action, not {quoted(card)}")
        places = read_places(seated, READER, full_deck(deck_count), table, discards, draw_pile)
        set_fields(self, action_card=card, **places, reshuffled=switch(reshuffled, "reshuffled"))
        set_fields(self, deck_count=deck_count, brutal=switch(brutal, "brutal"))
        set_fields(self, target=whole_number(target, "target", 1, HIGHEST_TARGET))
        if card and any(player.status == "flip7" for player in seated):
            raise ImpossiblePosition("action_card", "a Flip 7 has ended the round")
        if card and seated[self.my_seat].status == "left":
            raise ImpossiblePosition("action_card", f"seat {self.my_seat} has left the game")
        for seat, player in enumerate(seated):
            if player.score and not self.brutal:
                raise ImpossiblePosition(f"players.{seat}.score", "is below 0 only in Brutal Mode")

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is legal, but seldom meant."""
        hands = (player.hand for player in self.players)
        return no_cards_left(self, full_deck(self.deck_count), *hands)

    @property
    def my_seat(self) -> int:
        """With `me="all"`, the seat whose turn it is."""
        return self.turn if self.me == "all" else self.me
