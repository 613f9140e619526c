"""The turn that a `Game`, a bot's `Turn` or a record awaits, as the advisors take it."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, Protocol, TypeAlias, TypeVar

from odds.errors import OddsError, quoted, within
from odds.fliptoons.game.market.plays import Play
from odds.fliptoons.game.market.position import MarketPosition
from odds.fliptoons.game.race.position import GamePosition
from odds.fliptoons.records.record import referee_of
from odds.fliptoons.records.refusals import check_a_turn_is_awaited
from odds.fliptoons.records.table import GameTable, as_start, table_of
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.market import AFTER_MARKET, TurnState, cards_of
from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.view import View
from odds.play.game import RecordData
from odds.play.records import HasRecord
from odds.reading.inputs import set_fields

Recorded: TypeAlias = RecordData | HasRecord


class _HasPosition(Protocol):
    @property
    def position(self) -> object: ...


Advice = TypeVar("Advice", bound=_HasPosition)


@dataclass(frozen=True, slots=True, init=False, repr=False)
class _RecordedTurn(MarketPosition):
    """The referee knows more than the fields can say, such as which effects are still to come."""

    _referee: Referee = field(compare=False)

    def stage(self) -> TurnState:
        return _view(self._referee).state


@dataclass(frozen=True, slots=True, init=False, repr=False)
class _RecordedTable(GamePosition):
    _referee: Referee = field(compare=False)

    def view(self) -> View:
        return _view(self._referee)


def _view(referee: Referee) -> View:
    assert referee.due
    return referee.view(referee.due.seat)


def market_position(given: MarketPosition | Recorded) -> MarketPosition:
    return given if isinstance(given, MarketPosition) else _turn_of(_referee_at_a_turn(given))


def solo_position(
    given: MarketPosition | Recorded, difficulty: str | None, toons_left: int | None
) -> tuple[MarketPosition, int | None]:
    """With the toon deck's size, if it is known."""
    if isinstance(given, MarketPosition):
        return given, toons_left
    for name, value in (("difficulty", difficulty), ("toons_left", toons_left)):
        if value is not None:
            raise OddsError(name, "cannot go with a record, which has the whole table")
    referee = _referee_at_a_turn(given)
    if not referee.set_up.is_solo:
        raise OddsError("record", "has several players; ask `game` or advise_game")
    return _turn_of(referee), referee.dealer.left


def game_position(given: GamePosition | Recorded) -> GamePosition:
    if isinstance(given, GamePosition):
        return given
    referee = _referee_at_a_turn(given)
    if referee.set_up.is_solo:
        raise OddsError("record", "has one player; ask `solo` or advise_solo")
    if referee.set_up.unrecorded:
        raise OddsError("record", "lacks the rivals' decks; ask `market` or advise_market")
    assert referee.due
    table, me = _table(referee), referee.due.seat
    players = [{"deck": p.deck, "dismissed": p.dismissed, "fame": p.fame} for p in table.players]
    with within("record"):
        position = _RecordedTable(
            players,
            me=me,
            first_player=table.first_player,
            toons_left=table.toons_left,
            context=Context(toon_deck=table.toon_deck, seasons=referee.set_up.seasons),
            **_turn_fields(table, me),
        )
    ending = {"last_round": table.last_round, "critics_choice": table.critics_choice}
    set_fields(position, _referee=referee, **ending)
    return position


def _referee_at_a_turn(given: object) -> Referee:
    if isinstance(given, str | list | tuple | MarketPosition | GamePosition):
        detail = f"must be this question's position, a Game or a record, not {quoted(given)}"
        raise OddsError("position", detail)
    with within("record"):
        check_a_turn_is_awaited(referee := referee_of(given))
    return referee


def _table(referee: Referee) -> GameTable:
    return table_of(referee, (None,) * len(referee.seats))


def _turn_fields(table: GameTable, seat: int) -> dict[str, Any]:
    me = table.players[seat]
    owned = me.deck + me.dismissed
    return {
        "fame": me.to_spend,
        "market": table.market,
        "grid": as_start(me.grid),
        "actions_left": me.actions_left,
        "pending": [card for card in me.pending if card in owned and card not in AFTER_MARKET],
    }


def _turn_of(referee: Referee) -> MarketPosition:
    assert referee.due
    table, seat, set_up = _table(referee), referee.due.seat, referee.set_up
    context = Context(
        dismissed=table.players[seat].dismissed,
        toon_deck=table.toon_deck if table.toons_left else (),
        seasons=set_up.seasons,
        solo=set_up.is_solo,
        player_count=set_up.players,
    )
    others = cards_of(card for _, card in _view(referee).state.rival_piles)
    with within("record"):
        position = _RecordedTurn(
            table.players[seat].deck,
            context=context,
            other_dismissed=others,
            **_turn_fields(table, seat),
        )
    set_fields(position, _referee=referee)
    return position


def with_moves(advice: Advice) -> Advice:
    """If its position came from a game, each turn in the advice gets its `moves`."""
    position = advice.position
    if not isinstance(position, _RecordedTurn | _RecordedTable):
        return advice
    referee, me = position._referee, getattr(position, "me", 0)

    def spelled(part: Any) -> Any:
        if isinstance(part, Play):
            steps = [
                step
                if step.seat is None
                else step._replace(seat=(step.seat - me) % len(referee.seats))
                for step in part.actions
            ]
            return replace(part, moves=tuple(referee.moves_of(steps)))
        if hasattr(part, "turns"):
            return replace(part, **{f.name: spelled(getattr(part, f.name)) for f in fields(part)})
        return tuple(map(spelled, part)) if type(part) is tuple else part

    result: Advice = spelled(advice)
    return result
