"""Follows a game of Flip 7 from its record."""

from math import ceil
from typing import Any, ClassVar

from odds.cards import Cards
from odds.errors import OddsError
from odds.flip7.game.refusals import why_illegal
from odds.flip7.game.table import AnyTable, Player, Table
from odds.flip7.rules import cards, referee
from odds.flip7.rules.board import owed_by_seat
from odds.flip7.rules.cards import FLIP_THREE, FLIP_THREE_DRAWS, FREEZE, SECOND_CHANCE
from odds.flip7.rules.scoring import top_score
from odds.table.records.record import RecordData
from odds.table.records.replay import Replay, replay_with
from odds.table.referee.codes import Game
from odds.table.referee.referee import Referee
from odds.table.seating import check_actions


class Flip7Referee(Referee[Table]):
    edition = "flip7"
    reader = cards.READER
    catalogue = cards.CATALOGUE
    player_type = Player
    table_type = AnyTable
    rules: ClassVar[Any] = referee

    def _set_waiting(self, table: Table) -> None:
        if table.action_card == SECOND_CHANCE:  # It comes before any further draw.
            self._add_waiting(SECOND_CHANCE, table.my_seat)
        # A table lacks the queue. A Flip Three that is under way is first; then, by turns.
        order = [(table.turn + step) % len(self.ids) for step in range(len(self.ids))]
        for seat in sorted(
            order, key=lambda at: not table.players[at].forced_draws % FLIP_THREE_DRAWS
        ):
            player = table.players[seat]
            if player.is_unrecorded:
                self._seat_unrecorded(seat, table)
            whole, begun = divmod(player.forced_draws, FLIP_THREE_DRAWS)
            for draws in filter(None, [begun, *[FLIP_THREE_DRAWS] * whole]):
                self._add_waiting(FLIP_THREE, seat, seat, draws)
            if player.freeze_pending:
                self._add_waiting(FREEZE, seat, seat)
        if table.action_card in (FREEZE, FLIP_THREE):
            self._add_waiting(table.action_card, table.my_seat)

    @staticmethod
    def check_waiting(table: Table) -> None:
        deck, players = cards.full_deck(table.deck_count), table.players
        flip_threes = [ceil(each.forced_draws / FLIP_THREE_DRAWS) for each in players]
        check_actions(table, deck, FLIP_THREE, "forced_draws", flip_threes)
        check_actions(
            table, deck, FREEZE, "freeze_pending", [each.freeze_pending for each in players]
        )

    def _seat_unrecorded(self, seat: int, table: Table) -> None:
        raise OddsError(f"players.{seat}.hand", "an active seat needs its cards")

    def why_illegal(self, move: int) -> str | None:
        return why_illegal(self, move)

    def player(self, seat: int) -> Player:
        given, score = self._seat_fields(seat), int(self.game["seats"][seat]["score"])
        if not given["hand"] and (score or given["status"] in ("stayed", "flip7")):
            given["score"] = score
        for debtor, owed, is_frozen in owed_by_seat(self.game):
            if debtor == seat:
                given |= {
                    "forced_draws": min(owed, cards.most_forced_draws()),
                    "freeze_pending": is_frozen,
                }
        return Player(**given)

    def holding(self, player: Player) -> tuple[Cards, int]:
        return player.kept, player.points

    @staticmethod
    def score_range(game: Game) -> tuple[int, int]:
        return 0, top_score(int(game["deck_count"]))

    def table(self) -> Table:
        return (Table if len(self.ids) > 1 else AnyTable)(**self.table_fields())


def replay(record: RecordData) -> Replay[Table]:
    """The scores so far, the table, and the move that is awaited. An illegal move is an error.

    >>> game = replay({"players": 3, "moves": "7 freeze @0 12 5 stay"})
    >>> game.next.seat, game.next.awaits, game.table.players[0].status
    (1, 'choice', 'frozen')
    """
    return replay_with(Flip7Referee, record)
