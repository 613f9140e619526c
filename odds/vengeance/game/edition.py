"""Follows a game of With a Vengeance from its record."""

from typing import Any, ClassVar

from odds.cards import Cards
from odds.errors import ImpossiblePosition
from odds.table.cards import FLIP7_BONUS
from odds.table.records.record import RecordData
from odds.table.records.replay import Replay, replay_with
from odds.table.referee.codes import Game
from odds.table.referee.referee import Referee
from odds.table.seating import check_actions
from odds.vengeance.game.refusals import why_illegal
from odds.vengeance.game.table import Player, Table
from odds.vengeance.rules import cards, referee
from odds.vengeance.rules.cards import FLIP_FOUR, JUST_ONE_MORE, JUST_ONE_MORE_INDEX
from odds.vengeance.rules.scoring import LOWEST_SCORE, TOP_SCORE


class VengeanceReferee(Referee[Table]):
    edition = "vengeance"
    reader = cards.READER
    catalogue = cards.CATALOGUE
    player_type = Player
    table_type = Table
    rules: ClassVar[Any] = referee

    def _set_waiting(self, table: Table) -> None:
        drawing = [seat for seat, player in enumerate(table.players) if player.forced_draws]
        if len(drawing) + bool(table.action_card) > 1:
            detail = "one seat draws at a time, and no card is played until it has"
            raise ImpossiblePosition(f"players.{drawing[-1]}.forced_draws", detail)
        if table.action_card:
            self._add_waiting(table.action_card, table.my_seat)
        for seat in drawing:
            self.game["seat"], self.game["owed"] = seat, table.players[seat].forced_draws
            if self.game["owed"] > 1 or not table.players[seat].stay_pending:
                self._add_waiting(FLIP_FOUR, seat, seat)
        for seat, player in enumerate(table.players):
            if player.stay_pending:
                self._add_waiting(JUST_ONE_MORE, seat, seat)

    @staticmethod
    def check_waiting(table: Table) -> None:
        waiting = [each.stay_pending for each in table.players]
        deck = cards.full_deck(table.deck_count)
        check_actions(table, deck, JUST_ONE_MORE, "stay_pending", waiting)

    def why_illegal(self, move: int) -> str | None:
        return why_illegal(self, move)

    def player(self, seat: int) -> Player:
        given, game = self._seat_fields(seat), self.game
        if given["status"] == "busted":
            given["score"] = int(game["seats"][seat]["score"]) or None
        elif given["status"] in ("active", "stayed"):
            waiting = game["waiting"][: game["waiting_count"]][["card", "target"]].tolist()
            given["stay_pending"] = (JUST_ONE_MORE_INDEX, seat) in waiting
            given["forced_draws"] = int(game["owed"]) * (seat == self.seat)
        return Player(**given)

    def holding(self, player: Player) -> tuple[Cards, int]:
        return player.hand, player.points(bool(self.game["brutal"]))

    @staticmethod
    def score_range(game: Game) -> tuple[int, int]:
        return LOWEST_SCORE - FLIP7_BONUS if game["brutal"] else 0, TOP_SCORE

    def table(self) -> Table:
        return Table(**self.table_fields(), brutal=bool(self.game["brutal"]))


def replay(record: RecordData) -> Replay[Table]:
    """The scores so far, the table, and the move that is awaited. An illegal move is an error.

    >>> replay({"players": 3, "moves": "5 12 steal @0"}).table.players[0].hand
    Cards({'5': 1, '12': 1})
    """
    return replay_with(VengeanceReferee, record)
