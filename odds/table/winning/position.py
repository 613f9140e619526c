"""The point in a game that advice is asked for: a table, or the end of a record."""

from dataclasses import dataclass, replace
from typing import Any

from odds.errors import OddsError
from odds.table.records.replay import replay_with, snapshot
from odds.table.referee.referee import Referee
from odds.table.seating import ALONE, read_me


@dataclass(frozen=True, slots=True)
class GamePosition:
    """What is asked about: a table, and for a record that says more, the referee's `state`."""

    table: Any
    state: bytes | None = None
    has_choice: bool = True
    has_targets: bool = True
    warnings: tuple[str, ...] = ()


def position_of(kind: type[Referee[Any]], asked: Any, me: object = None) -> GamePosition:
    """`asked` is a table or a record. A record's `me` is by default the awaited seat."""
    if isinstance(asked, GamePosition):
        return asked
    is_table = hasattr(asked, "my_seat")
    game = None if is_table else replay_with(kind, asked)
    table, warnings = (game.table, game.warnings) if game else (asked, ())
    if is_table:
        kind.check_waiting(table)
    if sum(player.status != "left" for player in table.players) < 2:
        raise OddsError("players" if is_table else "record.players", ALONE)
    me = table.me if me is None else read_me(me, len(table.players))
    awaits = game.next.awaits if game and game.next else "choice"
    held = None if not game or awaits == "choice" else snapshot(game)
    if awaits == "target":  # The table stays that of the seat that aims.
        return GamePosition(table, held, me == table.me, me in (table.me, "all"), warnings)
    table = table if me == table.me else replace(table, me=me)
    return GamePosition(table, held, awaits == "choice", warnings=warnings)
