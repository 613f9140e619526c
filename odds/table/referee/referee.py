"""Python's hold on a compiled referee. Each edition's subclass adds its kernels and its table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np

from odds.cards import CardReader, Cards
from odds.errors import ImpossiblePosition
from odds.kernels.compiled import Bytes, Ints
from odds.table.cards import Card
from odds.table.referee import codes, rounds
from odds.table.referee.codes import EVENT_KINDS, KINDS, NONE, STATUSES, EventKind, Game, GameState

Table = TypeVar("Table", bound=Any)

_EVENTS_AT_ONCE = 8 * codes.MOST_EVENTS
_MOST_WAITING_AT_THE_START = codes.MOST_WAITING // 4


@dataclass(frozen=True, slots=True)
class Event:
    """One line of a game's story. `target` is the other seat in it, and `points` are banked."""

    round: int
    seat: int
    kind: EventKind
    card: str | None = None
    target: int | None = None
    points: int | None = None


class Referee(ABC, Generic[Table]):
    """A game in progress, from `table` on."""

    edition: ClassVar[str]
    reader: ClassVar[CardReader]
    catalogue: ClassVar[tuple[Card, ...]]
    player_type: ClassVar[type]
    table_type: ClassVar[type]
    rules: ClassVar[Any]  # The module with its kernels: `follow`, `hold` and `resume`.

    def __init__(self, table: Table, *, keeps_the_pile: bool = False) -> None:
        """An unlisted `action_card` comes out of the pile, unless it `keeps_the_pile`."""
        self._keeps_the_pile = keeps_the_pile
        self.state: GameState = np.zeros(1, codes.GAME)
        self.game = game = self.state[0]
        self.ids = [player.id for player in table.players]
        self._logged: list[GameState] = []
        game["players"], game["brutal"] = len(self.ids), getattr(table, "brutal", False)
        for name in ("target", "deck_count", "dealer", "turn", "reshuffled"):
            game[name] = getattr(table, name)
        game["logs_events"] = True
        game["pile"], game["discards"] = self.copies(table.draw_pile), self.copies(table.discards)
        for seat, player in enumerate(table.players):
            self.seat_player(seat, player)
        # Cards that are listed nowhere are out of this round, and back in the next.
        deck = self.copies({card.id: card.copies * table.deck_count for card in self.catalogue})
        hands = game["seats"]["hand"].sum(axis=0, dtype=np.uint8)
        game["face_up"] = deck - hands - game["pile"] - game["discards"]
        self._set_waiting(table)
        game["turn"] += bool(game["waiting_count"])  # That seat has had its turn.
        last = (table.dealer - table.turn) % len(self.ids)
        for seat in ((table.turn + step) % len(self.ids) for step in range(last + 1)):
            if not game["seats"][seat]["card_bits"] and (
                seat != table.turn or not game["waiting_count"]
            ):
                game["undealt"] |= 1 << seat
        self.rules.resume(self.state)
        self._keep_events()

    def end_if_won(self) -> None:
        """With no card dealt, a seat that leads alone at or past the target has won."""
        game, seats = self.game, self.game["seats"]
        has_cards = seats["hand"].any() or seats["score"].any()
        is_playing = game["owed"] or game["waiting_count"]
        if not (has_cards or is_playing) and game["active"] in (0, game["present"]):
            self.close_round(is_banked=False)
            if self.awaits != codes.NOTHING:
                self.rules.resume(self.state)

    def begin(self, *, has_moves: bool) -> None:
        """As a record's start. If cards follow, the table played on whatever its totals were."""
        if not (has_moves and self.game["active"]):
            self.end_if_won()
        if self.awaits != codes.NOTHING:
            self.resume()

    @abstractmethod
    def _set_waiting(self, table: Table) -> None:
        """Line up the forced draws and the action card that the table has."""

    @staticmethod
    @abstractmethod
    def check_waiting(table: Table) -> None:
        """Refuse more actions at work than the deck has. A record's start is spared."""

    @abstractmethod
    def why_illegal(self, move: int) -> str | None:
        """The rule or the ruling that a move breaks, where the legal ones do not show it."""

    @abstractmethod
    def player(self, seat: int) -> Any:
        """A seat, as the edition's `Player`."""

    @abstractmethod
    def holding(self, player: Any) -> tuple[Cards, int]:
        """The cards that a `Player` keeps, and its score."""

    @staticmethod
    @abstractmethod
    def score_range(game: Game) -> tuple[int, int]:
        """The least and the most that a seat can bank in a round."""

    def copies(self, cards: Mapping[str, int]) -> Bytes:
        listed = [cards.get(card, 0) for card in self.reader.ids]
        return np.array(listed + [0] * (KINDS - len(listed)), np.uint8)

    def cards(self, copies: Bytes) -> Cards:
        return Cards(dict(zip(self.reader.ids, copies.tolist(), strict=False)))

    def seat_player(self, seat: int, player: Any) -> None:
        """Overwrite a seat. The caller accounts for the cards."""
        hand, score = self.holding(player)
        self.rules.hold(self.state, seat, self.copies(hand))
        me = self.game["seats"][seat]
        me["total"], me["score"] = player.total, score
        me["status"] = STATUSES.index(player.status)

    def take(self, card: str, places: Sequence[str], field: str) -> None:
        """Take a card out of the first of `places` that has one to spare."""
        game, index = self.game, self.reader.ids.index(card)
        waiting = game["waiting"]["card"][: game["waiting_count"]].tolist().count(index)
        for place in places:
            if game[place][index] > waiting * (place == "face_up"):
                game[place][index] -= 1
                return
        raise ImpossiblePosition(field, f"every {card} is already in play")

    def _add_waiting(self, card: str, drawer: int, target: int = NONE, draws: int = 0) -> None:
        game, index = self.game, self.reader.ids.index(card)
        if game["waiting_count"] == _MOST_WAITING_AT_THE_START:
            raise ImpossiblePosition("players", "more actions wait than the deck has")
        if target == NONE:
            if not self._keeps_the_pile or game["face_up"][index] or game["discards"][index]:
                self.take(card, ("face_up", "discards", "pile"), "action_card")
            game["face_up"][index] += 1
            game["seat"] = drawer
        game["waiting"][game["waiting_count"]] = (index, drawer, target, draws)
        game["waiting_count"] += 1

    @property
    def seat(self) -> int:
        """The seat that must move, or that has won."""
        return int(self.game["seat"])

    @property
    def awaits(self) -> int:
        return int(self.game["awaits"])

    @property
    def action_card(self) -> str | None:
        """The card that is being aimed or carried out."""
        is_aimed = self.awaits in (codes.TARGET, codes.PICK) and self.game["card"] != NONE
        return self.reader.ids[self.game["card"]] if is_aimed else None

    def legal(self) -> list[int]:
        moves = np.empty(codes.MOVE_CODES, np.int64)
        legal: list[int] = moves[: rounds.list_legal(self.state, moves)].tolist()
        return legal

    def follow(self, moves: Ints) -> int:
        """Apply moves up to the first illegal one, and count them."""
        start = 0
        while start < len(moves):
            events = np.empty(_EVENTS_AT_ONCE, codes.EVENT)
            followed, told = self.rules.follow(self.state, moves[start:], events)
            if not followed:
                break
            self._logged.append(events[:told].copy())
            start += followed
        return start

    def resume(self) -> None:
        """Go on from a state that was set by hand."""
        self.game["event_count"] = 0
        self.rules.resume(self.state)
        self._keep_events()
        if self.awaits == codes.BANKING:
            self.close_round(is_banked=True)

    def close_round(self, *, is_banked: bool) -> None:
        rounds.close_round(self.state, is_banked)
        self._keep_events()

    def log_correction(self) -> None:
        told = (self.game["rounds"] + 1, self.seat, codes.CORRECTS, NONE, NONE)
        self._logged.append(np.array([told], codes.EVENT))

    def _keep_events(self) -> None:
        self._logged.append(self.game["events"][: self.game["event_count"]].copy())

    def events(self) -> tuple[Event, ...]:
        names = {**dict(enumerate(self.reader.ids)), NONE: None}
        return tuple(
            Event(number, seat, "banks", points=other)
            if kind == codes.BANKS
            else Event(
                number, seat, EVENT_KINDS[kind], names[card], None if other == NONE else other
            )
            for events in self._logged
            for number, seat, kind, card, other in events.tolist()
        )

    def banked(self) -> tuple[tuple[int | None, ...], ...]:
        """By round and seat. None where the seat was not in the game."""
        scores: list[list[int | None]] = [
            [None] * len(self.ids) for _ in range(self.game["rounds"])
        ]
        for events in self._logged:
            for number, seat, _, _, points in events[events["kind"] == codes.BANKS].tolist():
                scores[number - 1][seat] = points
        return tuple(map(tuple, scores))

    def table_fields(self) -> dict[str, Any]:
        """The arguments of the edition's `Table`. Once the game is over, everyone has stayed."""
        game, players = self.game, [self.player(seat) for seat in range(len(self.ids))]
        if self.awaits == codes.NOTHING:
            players = [
                self.player_type(total=each.total, id=each.id, status="stayed", score=0)
                if each.status == "active"
                else each
                for each in players
            ]
        is_mid_turn = game["owed"] or game["waiting_count"]
        return {
            "players": players,
            "me": self.seat,
            "turn": (int(game["turn"]) - 1) % len(players) if is_mid_turn else self.seat,
            "action_card": self.action_card,
            "table": self.cards(game["face_up"]),
            "discards": self.cards(game["discards"]),
            "draw_pile": self.cards(game["pile"]),
            **{
                name: game[name].item() for name in ("dealer", "deck_count", "target", "reshuffled")
            },
        }

    @abstractmethod
    def table(self) -> Table:
        """The game as it stands."""

    def _seat_fields(self, seat: int) -> dict[str, Any]:
        me = self.game["seats"][seat]
        hand, status = self.cards(me["hand"]), STATUSES[me["status"]]
        return {"total": int(me["total"]), "hand": hand, "status": status, "id": self.ids[seat]}
