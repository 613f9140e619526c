"""The point in a game that advice is asked for: a table, or the end of a record."""

from dataclasses import dataclass, replace
from typing import Literal

from odds.errors import OddsError
from odds.play.game import Awaited
from odds.table.edition import Edition
from odds.table.game import TableGame, state_of
from odds.table.records.replay import Replay, replay_with, snapshot
from odds.table.table import Table, read_me

ALONE = "needs at least 2 in the game; for a game alone there is Flip 7's solo challenge"


@dataclass(frozen=True, slots=True)
class GamePosition:
    """A table; and for a record that says more than its table, the referee's `state`."""

    table: Table
    state: bytes | None = None
    has_choice: bool = True
    has_targets: bool = True
    warnings: tuple[str, ...] = ()


def position_of(edition: Edition, asked: object, me: object = None) -> GamePosition:
    """`asked` is a table, or else a game or its record, whose `me` is by default awaited."""
    if isinstance(asked, GamePosition):
        return asked
    if isinstance(asked, Table):
        if not isinstance(asked, edition.table_type):
            raise OddsError("table", f"is of another edition; use odds.{edition.name}.game.Table")
        asked = asked.with_playoff_seated()
        seat = _read_asker(asked, me, "players")
        asked.check_waiting_cards()
        return GamePosition(asked if seat == asked.me else replace(asked, me=seat))
    if isinstance(asked, TableGame) and asked.edition is edition:
        return _position_in(asked, asked.awaits, state_of(asked).tobytes(), me)
    game = replay_with(edition, asked)
    return _position_in(game, game.next.awaits if game.next else None, snapshot(game), me)


def _position_in(
    game: TableGame | Replay, awaits: Awaited | None, state: bytes, me: object
) -> GamePosition:
    table = game.table
    seat = _read_asker(table, me, "record.players")
    if awaits == "target":  # The table stays that of the seat that aims.
        return GamePosition(
            table, state, seat == table.me, seat in (table.me, "all"), game.warnings
        )
    table = table if seat == table.me else replace(table, me=seat)
    if awaits == "card":
        return GamePosition(table, state, has_choice=False, warnings=game.warnings)
    return GamePosition(table, warnings=game.warnings)


def _read_asker(table: Table, me: object, field: str) -> int | Literal["all"]:
    if sum(player.status != "left" for player in table.players) < 2:
        raise OddsError(field, ALONE)
    return table.me if me is None else read_me(me, len(table.players))
