"""A whole table, as scoring apps and bot runners hold it, checked and in canonical form."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from odds.cards import Cards, CardsLike, check_copies
from odds.errors import ImpossiblePosition, OddsError, TooLarge, did_you_mean, quoted, within
from odds.flip7.rules import scoring
from odds.flip7.rules.board import STATUSES, Board, Seat, Status, as_copies
from odds.flip7.rules.cards import (
    ACTIONS,
    FLIP7_NUMBERS,
    FLIP_THREE,
    FREEZE,
    IDS,
    MOST_PLAYERS,
    READER,
    SECOND_CHANCE,
    TARGET,
    full_deck,
    most_forced_draws,
    read_deck_count,
)
from odds.flip7.rules.scoring import TOP_SCORE
from odds.inputs import one_of, read_list, set_fields, switch, whole_number

HIGHEST_TARGET = 1000
HIGHEST_TOTAL = 10_000
LONGEST_ID = 100


@dataclass(frozen=True, slots=True, init=False)
class Player:
    """One seat. `total` is from earlier rounds. Give `score` only if the cards were not recorded.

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
        total: int = 0,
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
        if status != "busted" and len(scoring.numbers_in(held)) == FLIP7_NUMBERS:
            status = "flip7"
        fields = {
            "total": whole_number(total, "total", 0, HIGHEST_TOTAL),
            "hand": held,
            "status": status,
            "id": read_id(id),
            "forced_draws": whole_number(forced_draws, "forced_draws", 0, most_forced_draws()),
            "freeze_pending": switch(freeze_pending, "freeze_pending"),
            "score": None if score is None else whole_number(score, "score", 0, TOP_SCORE),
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
        if self.status == "busted":
            return 0
        return scoring.score(self.hand) if self.score is None else self.score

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
        if self.status in ("stayed", "flip7") and not self.kept and self.score is None:
            raise ImpossiblePosition("hand", f"a {self.status} seat needs its cards, or a score")
        count = len(scoring.numbers_in(self.hand))
        if self.status == "flip7" and self.kept and count < FLIP7_NUMBERS:
            raise ImpossiblePosition("status", f"flip7 takes seven numbers; the hand has {count}")

    def seat(self) -> Seat:
        """The same in the model's terms."""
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


def read_id(id: object) -> str | int | None:
    """Read a player's name or number."""
    if id is None or (isinstance(id, str) and len(id) <= LONGEST_ID):
        return id
    if isinstance(id, str):
        raise TooLarge("id", f"at most {LONGEST_ID} characters")
    if isinstance(id, bool) or not isinstance(id, int | float):
        raise OddsError("id", f"must be a string or a whole number, not {quoted(id)}")
    return whole_number(id, "id", -(2**53), 2**53)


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
    must aim; it removes nothing from the draw pile, so list it in `table` too.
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
    ) -> None:
        deck_count = read_deck_count(deck_count)
        seated = _read_players(players)
        last = len(seated) - 1
        dealer = last if dealer is None else whole_number(dealer, "dealer", 0, last)
        me = _read_me(me, last)
        if turn is None:
            turn = _first_active(seated, dealer) if me == "all" else me
        fields = {
            "players": seated,
            "me": me,
            "turn": whole_number(turn, "turn", 0, last),
            "dealer": dealer,
            "action_card": None if action_card is None else READER.card(action_card, "action_card"),
            **_read_places(seated, full_deck(deck_count), table, discards, draw_pile),
            "deck_count": deck_count,
            "target": whole_number(target, "target", 1, HIGHEST_TARGET),
        }
        set_fields(self, **fields)
        self._check_me()

    @property
    def my_seat(self) -> int:
        """The seat that the main answer is for: with `me="all"`, the one whose turn it is."""
        return self.turn if self.me == "all" else self.me

    def board(self) -> Board:
        """The same in the model's terms."""
        seats = [player.seat() for player in self.players]
        pile, discards = as_copies(self.draw_pile), as_copies(self.discards)
        return Board(seats, pile, discards, self.dealer, self.target, self.deck_count)

    def _check_me(self) -> None:
        mine = self.players[self.my_seat]
        if self.me != "all" and mine.status == "active" and mine.score and not mine.kept:
            raise OddsError(f"players.{self.me}.hand", "advice needs your cards, not just a score")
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


def _read_me(me: object, last: int) -> int | Literal["all"]:
    """Read a seat, or `all`."""
    if not isinstance(me, str):
        return whole_number(me, "me", 0, last)
    if me.strip().casefold() != "all":
        raise OddsError("me", f'must be a seat number from 0, or "all", not {quoted(me)}')
    return "all"


def _first_active(players: tuple[Player, ...], dealer: int) -> int:
    order = [(dealer + 1 + step) % len(players) for step in range(len(players))]
    return next((seat for seat in order if players[seat].status == "active"), order[0])


def _read_players(players: object) -> tuple[Player, ...]:
    listed = read_list(players, "players", "players", most=MOST_PLAYERS)
    if len(listed) < 2:
        raise OddsError("players", "needs at least 2; a game alone is the challenge")
    seated: list[Player] = []
    for index, given in enumerate(listed):
        with within(f"players.{index}"):
            player = _read_player(given)
            if player.id is not None and any(other.id == player.id for other in seated):
                raise OddsError("id", f"{quoted(player.id)} is also an earlier seat's id")
            if player.status == "flip7" and any(other.status == "flip7" for other in seated):
                raise ImpossiblePosition("status", "the first Flip 7 ends the round")
        seated.append(player)
    return tuple(seated)


def _read_player(given: object) -> Player:
    if isinstance(given, Player):
        return given
    if not isinstance(given, Mapping):
        raise OddsError("", f"must be a Player or its fields, not {quoted(given)}")
    for name in given:
        if name not in Player.__slots__:
            raise OddsError(str(name), f"unknown field{did_you_mean(str(name), Player.__slots__)}")
    return Player(**given)


def _read_places(
    players: tuple[Player, ...], deck: Cards, table: object, discards: object, draw_pile: object
) -> dict[str, Cards]:
    places = {"table": READER.read(table, "table"), "discards": READER.read(discards, "discards")}
    if draw_pile is not None:
        places["draw_pile"] = READER.read(draw_pile, "draw_pile")
    seen = {f"players.{seat}.hand": player.hand for seat, player in enumerate(players)} | places
    check_copies(deck, seen)
    return {"draw_pile": deck - sum(seen.values(), Cards())} | places
