"""A Market turn at a table of several players, as a user gives it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from odds.cards import Cards, CardsLike, check_copies
from odds.errors import OddsError, within
from odds.fliptoons.game.final_flip import FEWEST_PLAYERS, Player, refuse_seats_in
from odds.fliptoons.game.market.position import MarketPosition
from odds.fliptoons.rules.cards import MOST_PLAYERS, SUPPLY, WINNING_FAME, full_toon_deck
from odds.fliptoons.rules.context import (
    Context,
    read_context,
    read_deck,
    read_fame,
    refuse_starters,
)
from odds.fliptoons.rules.market import Rules, cards_of, pile_of
from odds.fliptoons.rules.names import read_cards
from odds.fliptoons.rules.view import Rival, View, sole_leader
from odds.reading.inputs import read_list, read_object, set_fields, switch, whole_number


@dataclass(frozen=True, slots=True)
class Contestant:
    """`fame` is what this round's flip scored, if it is known."""

    deck: Cards
    dismissed: Cards
    fame: int | None


@dataclass(frozen=True, slots=True, init=False)
class GamePosition:
    """Each of `players` has a `deck`, and may have `dismissed` and this round's `fame`.

    `turn` has the other arguments of a `MarketPosition`. By default I am the last to buy. The
    round is the last if anyone's fame shows it, or if `last_round` or `critics_choice` is given.

    >>> table = GamePosition([{"deck": "starter"}, {"deck": "starter"}], fame=5, market="eagle")
    >>> table.first_player, table.last_round, table.toons_left
    (1, False, 52)
    """

    players: tuple[Contestant, ...]
    me: int
    first_player: int
    last_round: bool
    critics_choice: int | None
    toons: Cards
    toons_left: int
    turn: MarketPosition

    def __init__(
        self,
        players: Sequence[Player | Mapping[str, object]],
        *,
        me: int = 0,
        first_player: int | None = None,
        last_round: bool = False,
        critics_choice: int | None = None,
        toons_left: int | None = None,
        context: Context | None = None,
        **turn: Any,
    ) -> None:
        context = read_context(context)
        listed = read_list(players, "players", "players", most=MOST_PLAYERS)
        _check_table(context, len(listed))
        last = len(listed) - 1
        me = whole_number(me, "me", 0, last)
        given = [_fields_of(player, seat) for seat, player in enumerate(listed)]
        position = _read_turn(given[me], me, context.replace(player_count=len(listed)), turn)
        seasons = context.seasons_with(position.deck)
        seated = [_read_player(fields, seat, seasons) for seat, fields in enumerate(given)]
        seated[me] = Contestant(position.deck, position.context.dismissed, seated[me].fame)
        first = (me + 1) % len(listed) if first_player is None else first_player
        set_fields(self, players=tuple(seated), me=me, turn=position)
        set_fields(self, first_player=whole_number(first, "first_player", 0, last))
        self._set_toons(toons_left)
        self._set_ending(switch(last_round, "last_round"), critics_choice)

    def _set_toons(self, left: int | None) -> None:
        context = self.turn.context
        piles = {"market": cards_of(self.turn.market), "context.seen": context.seen}
        for seat, player in enumerate(self.players):
            piles[f"players.{seat}.deck"] = player.deck
            piles[f"players.{seat}.dismissed"] = player.dismissed
        check_copies(SUPPLY, piles | {"context.toon_deck": context.toon_deck or Cards()})
        placed = sum(piles.values(), Cards())
        seasons = context.seasons_with(placed)
        toons = full_toon_deck(seasons) - placed if context.toon_deck is None else context.toon_deck
        left = toons.size if left is None else whole_number(left, "toons_left", 0, toons.size)
        set_fields(self, toons=toons, toons_left=left)

    def _set_ending(self, is_last: bool, award: int | None) -> None:
        """Fame to spend stands for my score. With `is_last`, that alone gives me no award."""
        fames = [-1 if player.fame is None else player.fame for player in self.players]
        if self.players[self.me].fame is None and (max(fames) >= 0 or not is_last):
            fames[self.me] = self.turn.fame
        if award is not None:
            award = whole_number(award, "critics_choice", 0, len(self.players) - 1)
        elif max(fames) >= WINNING_FAME:
            is_last, award = True, sole_leader(fames)
        is_last |= not (self.toons_left or any(self.turn.market))
        set_fields(self, last_round=is_last or award is not None, critics_choice=award)

    def view(self) -> View:
        """As the referee would show it."""
        count, turn = len(self.players), self.turn
        first = (self.first_player - self.me) % count
        rivals = tuple(
            Rival(pile_of(each.deck), pile_of(each.dismissed), each.fame, step < (first or count))
            for step, each in enumerate((*self.players[self.me + 1 :], *self.players[: self.me]), 1)
        )
        piles = tuple((n, card) for n, rival in enumerate(rivals, 1) for card in rival.dismissed)
        waits = not turn.actions_left
        return View(
            *(turn.stage()._replace(rival_piles=piles), self.toons, self.toons_left),
            Rules(turn.prices, turn.smallest_deck, tuple(range(1, count)), market_waits=waits),
            *(rivals, first, self.last_round),
            None if self.critics_choice is None else (self.critics_choice - self.me) % count,
        )


def _check_table(context: Context, count: int) -> None:
    if count < FEWEST_PLAYERS or context.solo:
        field = "context.solo" if context.solo else "players"
        raise OddsError(field, "a game here has 2 players or more; alone, ask for solo advice")
    if context.player_count not in (None, count):
        raise OddsError(
            "context.player_count", f"is {context.player_count}, but players has {count}"
        )
    refuse_seats_in(context)
    if context.button_face_down:
        raise OddsError("context.button_face_down", "this advice does not cover the Big Button")
    refuse_starters(context.toon_deck or (), "context.toon_deck")


def _fields_of(player: object, seat: int) -> dict[str, Any]:
    if isinstance(player, Player):
        player = {name: value for name, value in asdict(player).items() if value}
    with within(f"players.{seat}"):
        return dict(read_object(player, ("deck", "dismissed", "fame"), required=1))


def _read_player(given: Mapping[str, object], seat: int, seasons: tuple[int, ...]) -> Contestant:
    with within(f"players.{seat}"):
        fame = None if given.get("fame") is None else read_fame(given["fame"])
        dismissed = read_cards(given.get("dismissed") or (), "dismissed")
        return Contestant(read_deck(given["deck"], Context(seasons=seasons)), dismissed, fame)


def _read_turn(
    mine: dict[str, Any], me: int, context: Context, turn: dict[str, Any]
) -> MarketPosition:
    """`deck` and `context.dismissed` may repeat my own, as they are in a market turn."""
    with within(f"players.{me}"):
        dismissed = read_cards(mine.get("dismissed") or context.dismissed, "dismissed")
    if context.dismissed not in (dismissed, Cards()):
        raise OddsError("context.dismissed", f"differs from players.{me}.dismissed; leave it out")
    repeated: CardsLike | None = turn.pop("deck", None)
    context = context.replace(dismissed=dismissed, opponents=None)
    try:
        position = MarketPosition(mine["deck"], context=context, **turn)
    except OddsError as error:
        own = {"deck": f"players.{me}.deck", "context.dismissed": f"players.{me}.dismissed"}
        raise type(error)(own.get(error.field, error.field), error.detail) from None
    if repeated is not None and MarketPosition(repeated, context=context, **turn) != position:
        raise OddsError("deck", f"differs from players.{me}.deck; leave it out")
    return position
