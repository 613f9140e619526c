"""What the records of all games share: a version, named seats and numbered moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Protocol, TypeAlias

from odds.errors import OddsError, TooLarge, quoted
from odds.play.game import Awaited, RecordData
from odds.reading.inputs import read_list, whole_number

Id: TypeAlias = str | int | None
LONGEST_ID = 100


@dataclass(frozen=True, slots=True)
class Next:
    """The move that is awaited, and the `legal` ones as a record spells them.

    For a `target`, `card` is the one being played.
    """

    seat: int
    awaits: Awaited
    legal: tuple[str, ...]
    card: str | None


class HasRecord(Protocol):
    @property
    def record(self) -> RecordData | None: ...


def record_of(given: object) -> object:
    """A record itself, or that of a `Game`, a bot's `Turn` or a replay."""
    return getattr(given, "record", given)


def check_version(version: object, known: int) -> None:
    """Call it before all else: a later version may have fields that this one lacks."""
    if version is not None and (version != known or isinstance(version, bool)):
        raise OddsError(
            "version", f"this release reads version {known}, as a number, not {quoted(version)}"
        )


def in_move(index: int, error: OddsError) -> OddsError:
    """The error as that of a move. People count moves from 1, and fields from 0."""
    field, part = f"moves.{index}", f"{error.field}: " if error.field else ""
    below = f"{field}.{error.field}" if error.field else field
    placed = type(error)(below, f"move {index + 1}: {part}{error.detail}")
    return placed.knowing(**error.facts | {"move": index + 1})


def read_id(id: object) -> Id:
    """Read a player's name or number."""
    if id is None or (isinstance(id, str) and len(id) <= LONGEST_ID):
        return id
    if isinstance(id, str):
        raise TooLarge("id", f"at most {LONGEST_ID} characters")
    if isinstance(id, bool) or not isinstance(id, int | float):
        raise OddsError("id", f"must be a string or a whole number, not {quoted(id)}")
    return whole_number(id, "id", -(2**53), 2**53)


def ids_for(names: Sequence[str]) -> list[str]:
    """A lineup's names, as a record can hold them. Where some are alike, each gets its place."""
    ids = [name[-LONGEST_ID:] for name in names]
    if len({*ids}) == len(ids):
        return ids
    return [f"{name} #{place}"[-LONGEST_ID:] for place, name in enumerate(names)]


def read_ids(players: object, most: int) -> list[Id]:
    """A record's `players`: a count, or a list of names."""
    if isinstance(players, Real):
        return [None] * whole_number(players, "players", 1, most)
    ids = read_list(players, "players", "names (or a count)", least=1, most=most)
    for seat, id in enumerate(ids):
        try:
            ids[seat] = read_id(id)
            if id is not None and id in ids[:seat]:
                raise OddsError("", f"{quoted(id)} is also an earlier seat's name")
        except OddsError as error:
            raise type(error)(f"players.{seat}", error.detail) from None
    return ids
