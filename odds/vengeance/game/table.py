"""A table of players, at the moment when one of them must play a Steal, Swap or Discard."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition, OddsError, quoted
from odds.flip7.rules.cards import read_deck_count
from odds.inputs import one_of, read_list, set_fields, switch, whole_number
from odds.vengeance.position import read_draw_pile
from odds.vengeance.rules.cards import ACTIONS, DISCARD, READER, STEAL, SWAP
from odds.vengeance.rules.draws import check_hand, is_flip7

Status: TypeAlias = Literal["active", "stayed", "busted"]
STATUSES: tuple[Status, ...] = ("active", "stayed", "busted")
AIMED_CARDS = (STEAL, SWAP, DISCARD)
MOST_PLAYERS = 18


@dataclass(frozen=True, slots=True, init=False)
class Player:
    """One seat. A busted hand may hold its duplicate, or be empty."""

    hand: Cards
    status: Status

    def __init__(self, hand: CardsLike = (), *, status: str = "active") -> None:
        cards, read_status = READER.read(hand, "hand"), one_of(status, "status", STATUSES)
        for card in ACTIONS:
            if card in cards:
                raise ImpossiblePosition("hand", f"a {card} is never kept; list it in discards")
        if read_status != "busted":
            check_hand(cards)
            if is_flip7(cards):
                raise ImpossiblePosition("hand", "seven numbers have ended the round")
        set_fields(self, hand=cards, status=read_status)


@dataclass(frozen=True, slots=True, init=False)
class Table:
    """Seat `me` has drawn `action_card`: it carries out a Steal or Swap, or aims a Discard.

    As in the base game, `action_card` takes nothing out of the draw pile: list it in `table`.
    """

    players: tuple[Player, ...]
    me: int
    action_card: str
    table: Cards
    discards: Cards
    draw_pile: Cards
    deck_count: int
    brutal: bool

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
        seats = _read_players(players)
        me = whole_number(me, "me", 0, len(seats) - 1)
        card = one_of(action_card, "action_card", AIMED_CARDS)
        if seats[me].status == "busted" and card != DISCARD:
            raise ImpossiblePosition("me", f"a busted player cannot carry out a {card}")
        deck_count = read_deck_count(deck_count)
        hands = {f"players.{seat}.hand": player.hand for seat, player in enumerate(seats)}
        given = {"table": table, "discards": discards}
        piles = {field: READER.read(cards, field) for field, cards in given.items()}
        piles["draw_pile"] = read_draw_pile(draw_pile, deck_count, hands | piles)
        set_fields(self, players=seats, me=me, action_card=card, **piles)
        set_fields(self, deck_count=deck_count, brutal=switch(brutal, "brutal"))


def _read_players(players: Iterable[Player]) -> tuple[Player, ...]:
    seats = tuple(read_list(players, "players", "players", least=1, most=MOST_PLAYERS))
    for seat, player in enumerate(seats):
        if not isinstance(player, Player):
            raise OddsError(f"players.{seat}", f"must be a Player, not {quoted(player)}")
    return seats
