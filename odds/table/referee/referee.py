"""Sets a state up from a table, feeds it moves, and reads a table back from it."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Self

import numpy as np

from odds.errors import ImpossiblePosition, OddsError
from odds.kernels.compiled import Ints
from odds.kernels.records import Records
from odds.table.edition import Edition
from odds.table.player import Player
from odds.table.referee import codes, rounds
from odds.table.referee.codes import NONE, STATUSES, GameState
from odds.table.referee.events import Event, read_events
from odds.table.table import Table, WaitingCard

_EVENTS_AT_ONCE = 8 * codes.MOST_EVENTS
_MOST_WAITING_AT_THE_START = codes.MOST_WAITING // 4


def legal_moves(state: GameState) -> list[int]:
    moves = np.empty(codes.MOVE_CODES, np.int64)
    legal: list[int] = moves[: rounds.list_legal(state, moves)].tolist()
    return legal


def seats_in(mask: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(mask.bit_length()) if (mask >> seat) & 1)


def winners_of(game: np.void) -> tuple[int, ...]:
    """Nobody until the game is over, and several only where a tie is shared."""
    return seats_in(int(game["winners"])) if game["awaits"] == codes.NOTHING else ()


def action_card(edition: Edition, game: np.void) -> str | None:
    """The card that is being aimed or carried out."""
    is_aimed = game["awaits"] in (codes.TARGET, codes.PICK) and game["card"] != NONE
    return edition.reader.ids[int(game["card"])] if is_aimed else None


class Referee:
    """A game in progress, from `table` on.

    A table that is `for_advice` may have gaps. Cards stand in for a seat that has only a score, and
    an `action_card` that is listed nowhere is not taken out of the pile.
    """

    def __init__(self, edition: Edition, table: Table, *, for_advice: bool = False) -> None:
        self.edition, self._for_advice = edition, for_advice
        self.state: GameState = codes.Game.zeros()
        self.game: np.void = self.state[0]
        self.ids = [player.id for player in table.players]
        self._logged: list[Records] = []
        self.game["players"], self.game["logs_events"] = len(self.ids), True
        for name in ("target", "deck_count", "dealer", "turn", "reshuffled", "brutal"):
            self.game[name] = getattr(table, name)
        table.rulebook.write_to(self.game, table.rules)
        self.rules = table.rules
        self._place_cards(table)
        for waiting in table.waiting_cards():
            self._add_waiting(waiting)
        if (seat := table.drawing_seat()) is not None:
            self.game["seat"], self.game["owed"] = seat, table.players[seat].forced_draws
        self._place_the_deal(table)
        edition.resume(self.state)
        self._keep_events()

    def copy(self) -> Self:
        twin = copy(self)
        twin.state = self.state.copy()
        twin.game, twin.ids, twin._logged = twin.state[0], self.ids.copy(), self._logged.copy()
        return twin

    def __setstate__(self, parts: dict[str, Any]) -> None:
        """`game` is a view of `state`, which pickling does not keep."""
        vars(self).update(parts, game=parts["state"][0])

    def _place_cards(self, table: Table) -> None:
        """Cards that are listed nowhere are out of this round, and back in the next."""
        game, copies = self.game, self.edition.copies
        game["pile"], game["discards"] = copies(table.draw_pile), copies(table.discards)
        for seat, player in enumerate(table.players):
            self.seat_player(seat, player)
        hands = game["seats"]["hand"].sum(axis=0, dtype=np.uint8)
        game["face_up"] = copies(table.deck) - hands - game["pile"] - game["discards"]
        for seat, player in enumerate(table.players):
            if player.is_unrecorded:
                self._seat_stand_in(seat, player)

    def _seat_stand_in(self, seat: int, player: Player) -> None:
        if not self._for_advice:
            raise OddsError(f"players.{seat}.hand", "an active seat needs its cards")
        self.edition.hold(self.state, seat, self.edition.copies(player.stand_in()))
        me, face_up = self.game["seats"][seat], self.game["face_up"]
        face_up -= np.minimum(face_up, me["hand"])
        me["bonus"], me["score"] = player.points() - me["score"], player.points()

    def _add_waiting(self, waiting: WaitingCard) -> None:
        game, index = self.game, self.edition.reader.ids.index(waiting.card)
        if game["waiting_count"] == _MOST_WAITING_AT_THE_START:
            raise ImpossiblePosition("players", "more actions wait than the deck has")
        if waiting.target == NONE:
            if not self._for_advice or game["face_up"][index] or game["discards"][index]:
                self.take(waiting.card, ("face_up", "discards", "pile"), waiting.field)
            game["face_up"][index] += 1
            game["seat"] = waiting.drawer
        game["waiting"][game["waiting_count"]] = (
            index,
            waiting.drawer,
            waiting.target,
            waiting.draws,
        )
        game["waiting_count"] += 1

    def _place_the_deal(self, table: Table) -> None:
        """The deal has yet to reach the empty hands from the seat to move up to the dealer."""
        order = table.seats_from(table.turn)
        to_come = order[: order.index(table.dealer) + 1]
        if self.game["waiting_count"]:  # The first of them has had its turn.
            self.game["turn"], to_come = table.turn + 1, to_come[1:]
        for seat in to_come:
            if not self.game["seats"][seat]["card_bits"]:
                self.game["undealt"] |= 1 << seat

    def end_if_won(self) -> None:
        """With no card dealt, the totals may have ended the game."""
        game, seats = self.game, self.game["seats"]
        has_cards = seats["hand"].any() or seats["score"].any()
        is_playing = game["owed"] or game["waiting_count"]
        if not (has_cards or is_playing) and game["active"] in (0, game["present"]):
            self.close_round(is_banked=False)
            if self.awaits != codes.NOTHING:
                self.edition.resume(self.state)

    def begin(self, *, has_moves: bool) -> None:
        """As a record's start. If cards follow, the table played on whatever its totals were."""
        if not (has_moves and self.game["active"]):
            self.end_if_won()
        if self.awaits != codes.NOTHING:
            self.resume()

    def seat_player(self, seat: int, player: Player) -> None:
        """Overwrite a seat. The caller accounts for the cards."""
        self.edition.hold(self.state, seat, self.edition.copies(player.kept))
        me = self.game["seats"][seat]
        me["total"] = player.total
        me["score"] = player.points(bool(self.game["brutal"]), self.rules.bonus)
        self.game["left_for_playoff"] &= ~(1 << seat)
        me["status"] = STATUSES.index(player.status)

    def take(self, card: str, places: Sequence[str], field: str) -> None:
        """Take a card out of the first of `places` that has one to spare."""
        game, index = self.game, self.edition.reader.ids.index(card)
        waiting = game["waiting"]["card"][: game["waiting_count"]].tolist().count(index)
        for place in places:
            if game[place][index] > (waiting if place == "face_up" else 0):
                game[place][index] -= 1
                return
        lost = ", or is in rules.missing" if game["missing"][index] else ""
        raise ImpossiblePosition(field, f"every {card} is already in play{lost}")

    @property
    def seat(self) -> int:
        """The seat that must move, or the first that has won."""
        return int(self.game["seat"])

    @property
    def winners(self) -> tuple[int, ...]:
        return winners_of(self.game)

    @property
    def awaits(self) -> int:
        return int(self.game["awaits"])

    def follow(self, moves: Ints) -> int:
        """Apply moves up to the first illegal one, and count them."""
        start = 0
        while start < len(moves):
            events = np.empty(_EVENTS_AT_ONCE, codes.LoggedEvent.dtype)
            followed, logged = self.edition.kernels.follow(self.state, moves[start:], events)
            if not followed:
                break
            self._logged.append(events[:logged].copy())
            start += followed
        return start

    def resume(self) -> None:
        """Go on from a state that was set by hand."""
        self.game["event_count"] = 0
        self.edition.resume(self.state)
        self._keep_events()
        if self.awaits == codes.BANKING:
            self.close_round(is_banked=True)

    def close_round(self, *, is_banked: bool) -> None:
        rounds.close_round(self.state, is_banked)
        self._keep_events()

    def log_correction(self) -> None:
        event = (self.game["rounds"] + 1, self.seat, codes.CORRECTS, NONE, NONE)
        self._logged.append(np.array([event], codes.LoggedEvent.dtype))

    def _keep_events(self) -> None:
        self._logged.append(self.game["events"][: self.game["event_count"]].copy())

    def events(self) -> tuple[Event, ...]:
        ids = self.edition.reader.ids
        return tuple(event for logged in self._logged for event in read_events(logged, ids))

    def banked(self) -> tuple[tuple[int | None, ...], ...]:
        """By round and seat. None where the seat was not in the game."""
        scores: list[list[int | None]] = [
            [None] * len(self.ids) for _ in range(self.game["rounds"])
        ]
        for events in self._logged:
            for number, seat, _, _, points in events[events["kind"] == codes.BANKS].tolist():
                scores[number - 1][seat] = points
        return tuple(map(tuple, scores))

    def player(self, seat: int) -> Player:
        return self.edition.player_at(self.game, seat, self.ids[seat])

    def table(self) -> Table:
        """The game as it stands. Once it is over, everyone has stayed."""
        game, cards = self.game, self.edition.cards
        players = [self.player(seat) for seat in range(len(self.ids))]
        for seat, each in enumerate(players):
            if self.awaits == codes.NOTHING and each.status == "active":
                players[seat] = type(each)(each.total, id=each.id, status="stayed", score=0)
        is_mid_turn = game["owed"] or game["waiting_count"]
        settings = ("dealer", "deck_count", "target", "reshuffled", "brutal")
        return self.edition.table_type(
            players,
            me=self.seat,
            turn=(int(game["turn"]) - 1) % len(players) if is_mid_turn else self.seat,
            action_card=action_card(self.edition, game),
            table=cards(game["face_up"]),
            discards=cards(game["discards"]),
            draw_pile=cards(game["pile"]),
            rules=self.rules,
            **{name: game[name].item() for name in settings},
        )
