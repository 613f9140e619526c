"""The point in a game that advice is asked for: a table, or the end of a record."""

from dataclasses import dataclass, replace
from typing import Literal

from odds.errors import OddsError
from odds.table.edition import Edition
from odds.table.records.replay import replay_with, snapshot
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
    """`asked` is a table or a record. A record's `me` is by default the awaited seat."""
    if isinstance(asked, GamePosition):
        return asked
    if isinstance(asked, Table):
        if not isinstance(asked, edition.table_type):
            raise OddsError("table", f"is of another edition; use odds.{edition.name}.game.Table")
        seat = _read_asker(asked, me, "players")
        asked.check_waiting_cards()
        return GamePosition(asked if seat == asked.me else replace(asked, me=seat))
    game = replay_with(edition, asked)
    table, awaits = game.table, game.next.awaits if game.next else "choice"
    seat = _read_asker(table, me, "record.players")
    state = None if awaits == "choice" else snapshot(game)
    if awaits == "target":  # The table stays that of the seat that aims.
        return GamePosition(
            table, state, seat == table.me, seat in (table.me, "all"), game.warnings
        )
    table = table if seat == table.me else replace(table, me=seat)
    return GamePosition(table, state, has_choice=awaits == "choice", warnings=game.warnings)


def _read_asker(table: Table, me: object, field: str) -> int | Literal["all"]:
    if sum(player.status != "left" for player in table.players) < 2:
        raise OddsError(field, ALONE)
    return table.me if me is None else read_me(me, len(table.players))
