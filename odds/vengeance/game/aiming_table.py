"""A table at the moment when one of its players must play a Steal, Swap or Discard."""

from collections.abc import Iterable

from odds.cards import CardsLike
from odds.errors import ImpossiblePosition
from odds.reading.inputs import one_of, read_list, whole_number
from odds.vengeance.game.player import Player
from odds.vengeance.game.table import Table as WholeTable
from odds.vengeance.rules.cards import DISCARD, STEAL, SWAP

AIMED_CARDS = (STEAL, SWAP, DISCARD)
STATUSES = ("active", "stayed", "busted")
MOST_PLAYERS = 18


class Table(WholeTable):
    """Seat `me` has drawn `action_card`: it carries out a Steal or Swap, or aims a Discard.

    As in the base game, `action_card` takes nothing out of the draw pile: list it in `table`.
    """

    __slots__ = ()
    me: int
    action_card: str

    def __init__(
        self,
        players: Iterable[Player],
        *,
        action_card: str,
        me: int = 0,
        table: CardsLike = (),
        discards: CardsLike = (),
        draw_pile: CardsLike | None = None,
        deck_count: int = 1,
        brutal: bool = False,
    ) -> None:
        seats = read_list(players, "players", "players", least=1, most=MOST_PLAYERS)
        super().__init__(
            seats,
            me=whole_number(me, "me", 0, len(seats) - 1),
            action_card=one_of(action_card, "action_card", AIMED_CARDS),
            table=table,
            discards=discards,
            draw_pile=draw_pile,
            deck_count=deck_count,
            brutal=brutal,
        )
        for seat, player in enumerate(self.players):
            one_of(player.status, f"players.{seat}.status", STATUSES)
        if self.players[self.me].status == "busted" and self.action_card != DISCARD:
            raise ImpossiblePosition("me", f"a busted player cannot carry out a {self.action_card}")

    @classmethod
    def of(cls, table: WholeTable) -> "Table":
        names = "action_card", "table", "discards", "draw_pile", "deck_count", "brutal"
        return cls(
            table.players, me=table.my_seat, **{name: getattr(table, name) for name in names}
        )
