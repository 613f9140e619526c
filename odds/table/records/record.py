"""The game record: stored data, whose format docs/records.md states."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from odds.cards import Cards
from odds.errors import OddsError, UnknownCard, quoted, within
from odds.play.claims import Rounds, read_claims
from odds.play.records import Id, check_version, read_ids, record_of
from odds.reading.card_names import is_blank
from odds.reading.editions import read_edition
from odds.reading.inputs import read_list, read_object
from odds.table.cards import MOST_DECKS, MOST_PLAYERS, TARGET
from odds.table.edition import Edition
from odds.table.house_rules import PRINTED, HouseRules
from odds.table.player import SCORE_OR_TOTAL, Player
from odds.table.records.moves import Move, read_moves, row_numbers_in
from odds.table.table import Table, field_names

VERSION = 1
_SETTINGS = ("target", "deck_count", "brutal", "dealer", "rules")
_FIELDS = ("players", "moves", "game", "version", *_SETTINGS, "start", "rounds")


@dataclass(frozen=True, slots=True)
class Opening:
    """A record that has been read: the table before its first move, and the moves.

    `unread` is the error of a move after those, and `claimed` is the record's `rounds`.
    """

    table: Table
    has_start: bool
    moves: list[Move]
    unread: OddsError | None
    claimed: Rounds | None
    warnings: tuple[str, ...]


def read_record(record: object, edition: Edition) -> Opening:
    """Check all but the moves and the scores."""
    if isinstance(record := record_of(record), Mapping):
        check_version(record.get("version"), VERSION)
    given = _without_nulls(read_object(record, _FIELDS, required=0))
    if (game := read_edition(given.get("game", edition.name))) != edition.name:
        raise OddsError("game", f"is {game}, so give this record to that game")
    settings = {name: given[name] for name in _SETTINGS if name in given}
    if "players" not in given and "start" not in given:
        raise OddsError("players", "is required")
    ids = read_ids(given["players"], MOST_PLAYERS) if "players" in given else None
    rules = edition.table_type.rulebook.read(settings.pop("rules", None), MOST_DECKS)
    is_plain = all(isinstance(each, int) for each in settings.values())
    seat = _new_table if is_plain else _new_table.__wrapped__
    table = seat(
        edition,
        tuple(ids or [None] * MOST_PLAYERS),
        PRINTED if "start" in given else rules,
        **settings,
    )
    warnings: tuple[str, ...] = ()
    if "start" in given:
        settings = {name: getattr(table, name) for name in settings}
        settings |= {"rules": rules} if "rules" in given else {}
        with within("start"):
            table, warnings = _read_start(given["start"], edition, ids, settings)
    warnings = tuple(f"start.{each}" for each in warnings)
    if doubt := row_numbers_in(given.get("moves")):
        if "version" not in given:
            raise UnknownCard("moves", f"{doubt}; leave them out, or put the moves on one line")
        warnings += (f"moves: {doubt}; a record of version 1 plays them as cards",)
    seated = [each.id for each in table.players]
    moves, unread = read_moves(given.get("moves", ()), edition.reader, seated)
    claimed = read_claims(given.get("rounds"), MOST_PLAYERS)
    return Opening(table, "start" in given, moves, unread, claimed, warnings)


@lru_cache(maxsize=256, typed=True)
def _new_table(edition: Edition, ids: tuple[Id, ...], rules: HouseRules, **settings: Any) -> Table:
    """Many records open alike, and this takes longer than a whole game's moves."""
    return edition.table_type([{"id": id} for id in ids], me="all", rules=rules, **settings)


def _without_nulls(given: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in given.items() if value is not None}


def _read_start(
    start: object,
    edition: Edition,
    ids: list[Id] | None,
    settings: dict[str, Any],
) -> tuple[Table, tuple[str, ...]]:
    """The record's settings and names hold for its start, which must not say otherwise."""
    if isinstance(start, Table):
        start = table_data(start)
    given = _without_nulls(read_object(start, field_names(edition.table_type), required=1))
    doubts = tuple(_fill_in(given))
    table = edition.table_type(**settings | given).with_playoff_seated()
    for name, value in settings.items():
        if getattr(table, name) != value:
            own, other = _as_data(getattr(table, name)), _as_data(value)
            raise OddsError(name, f"is {own}, but the record's is {other}")
    if ids and len(ids) != len(table.players):
        raise OddsError("players", f"has {len(table.players)}, but the record has {len(ids)}")
    data = table_data(table)
    for seat, (player, id) in enumerate(zip(data["players"], ids or (), strict=False)):
        if id is not None and player.setdefault("id", id) != id:
            raise OddsError(f"players.{seat}.id", f"differs from the record's, {quoted(id)}")
    is_before_the_deal = not any(each.hand or each.score for each in table.players)
    if is_before_the_deal and not given.keys() & {"me", "turn", "action_card"}:
        data |= {"me": "all", "turn": None}
    return edition.table_type(**data), (*doubts, *table.warnings)


def _fill_in(start: dict[str, Any]) -> Iterator[str]:
    """Records are stored data. In version 1, a blank pile is empty, and a missing total is 0."""
    if is_blank(start.get("draw_pile")):
        start["draw_pile"] = []
    start["players"] = players = read_list(
        start["players"], "players", "players", most=MOST_PLAYERS
    )
    for seat, player in enumerate(players):
        if isinstance(player, Mapping) and player.get("score") and player.get("total") is None:
            players[seat] = {**player, "total": 0}
            doubt = f"has a score of {quoted(player['score'])} and no total, so its total is 0"
            yield f"players.{seat}: {doubt}; {SCORE_OR_TOTAL}"


def table_data(table: Table | Player) -> dict[str, Any]:
    """A table or a player as JSON."""
    data = _without_nulls({name: getattr(table, name) for name in field_names(type(table))})
    data = {name: _as_data(each) for name, each in data.items() if each is not PRINTED}
    if isinstance(table, Table):
        data["players"] = [table_data(player) for player in table.players]
    return data


def _as_data(value: object) -> object:
    if isinstance(value, HouseRules):
        return value.as_data()
    return value.elements() if isinstance(value, Cards) else value


def record_data(
    edition: Edition, table: Table, moves: Sequence[object], *, has_start: bool
) -> dict[str, Any]:
    """A record in its clean form, without the settings that are at their defaults."""
    ids = [player.id for player in table.players]
    players = ids if any(id is not None for id in ids) else len(ids)
    defaults = {"target": TARGET, "deck_count": 1, "brutal": False, "dealer": len(ids) - 1}
    settings = {
        name: getattr(table, name)
        for name, default in defaults.items()
        if getattr(table, name) != default
    }
    settings |= {} if table.rules.is_default else {"rules": table.rules.as_data()}
    start = {"start": table_data(table)} if has_start else {}
    head = {"version": VERSION, "game": edition.name, "players": players}
    return {**head, **settings, **start, "moves": moves}
