"""Checks a simulator's records against the rules, move by move and score by score."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from pkgutil import resolve_name
from typing import IO, Any, TypeAlias, cast

from tqdm import tqdm

from odds.answer import Answer
from odds.checkpoints import checkpoint
from odds.errors import OddsError, quoted, within
from odds.method import Method
from odds.play.game import Game
from odds.play.records import record_of
from odds.reading.editions import read_edition
from odds.reading.inputs import one_of, switch
from odds.reading.json_stream import objects_in
from odds.reading.text_files import decoding

# By a record's `game`. Each is imported when its first record comes.
GAMES = {
    "flip7": "odds.flip7.game:Game",
    "vengeance": "odds.vengeance.game:Game",
    "fliptoons": "odds.fliptoons:Game",
}
MOST_FAULTS = 100

Source: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str] | Iterable[object]


@dataclass(frozen=True, slots=True)
class Fault:
    """The first thing that is wrong with a record. What does not apply is None.

    `game`, `line`, `round` and `move` count from 1. `code`, `field` and `detail` are as a replay
    refuses it. `right` is the score by the rules, and `hand` has the cards that make it.
    """

    game: int
    line: int | None
    code: str
    field: str
    detail: str
    round: int | None = None
    seat: int | None = None
    move: int | None = None
    legal: tuple[str, ...] | None = None
    claimed: int | None = None
    right: int | None = None
    hand: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Place:
    """A record's number, and its line if it is in a file."""

    game: int
    line: int | None


@dataclass(frozen=True, slots=True)
class RecordCheck(Answer):
    """Of so many `games`, `at_fault` break a rule or cannot be read. `faults` has the first 100.

    Of the others, `unfinished` stop before the game's end, and `unclaimed` have no `rounds`.
    """

    games: int
    at_fault: int
    unfinished: int
    unclaimed: int
    faults: tuple[Fault, ...]
    first_unfinished: Place | None
    method: Method

    main_table = "faults"


def check_records(
    records: Source,
    *,
    game: str = "flip7",
    settings: Mapping[str, object] | None = None,
    progress: bool = False,
) -> RecordCheck:
    """Find the first move or score in each record that breaks the rules.

    `records` is a file or its path, a record, or any iterable of records. `game` is for a record
    that names none, and `settings` take the place of each record's own fields.

    >>> check = check_records([{"players": 1, "moves": "7 +4 x2 stay", "rounds": [[22]]}])
    >>> check.at_fault, check.faults[0].right
    (1, 18)
    """
    _game_type(game)
    games = at_fault = unfinished = unclaimed = 0
    faults: list[Fault] = []
    first_unfinished = None
    for line, given in _read(records, None if switch(progress, "progress") else True):
        checkpoint()
        games += 1
        try:
            record = {**_record_in(given), **(settings or {})}
            with within("record"):
                game_type = _game_type(record.get("game") or game)
            played = game_type.from_record(record, seed=0)
        except OddsError as error:
            at_fault += 1
            if len(faults) < MOST_FAULTS:
                facts = cast(dict[str, Any], error.facts)
                faults.append(Fault(games, line, error.code, error.field, error.detail, **facts))
            continue
        unclaimed += record.get("rounds") is None
        if played.awaits:
            unfinished += 1
            first_unfinished = first_unfinished or Place(games, line)
    if not games:
        raise OddsError("records", "there is none to check")
    counts = games, at_fault, unfinished, unclaimed
    return RecordCheck(*counts, tuple(faults), first_unfinished, Method("exact"))


def _game_type(game: object) -> type[Game]:
    with suppress(OddsError):
        game = read_edition(game)
    return _imported(one_of(game, "game", list(GAMES)))


@cache
def _imported(game: str) -> type[Game]:
    return cast(type[Game], resolve_name(GAMES[game]))


def _record_in(given: object) -> Mapping[str, object]:
    """It may be part of a larger object, whose `rounds` are then a claim too."""
    if isinstance(given, OddsError):
        raise given
    if not isinstance(given := record_of(given), Mapping):
        raise OddsError("record", f"must be an object with players and moves, not {quoted(given)}")
    if not isinstance(record := given.get("record"), Mapping):
        return given
    rounds = given.get("rounds")
    if not isinstance(rounds, list | tuple):
        return record
    if record.get("rounds") not in (None, rounds):
        raise OddsError("rounds", "differs from the record's own")
    return {**record, "rounds": rounds}


def _read(records: Source, is_hidden: bool | None) -> Iterator[tuple[int | None, object]]:
    """Each with its line. None for `is_hidden` hides the progress bar only when it is piped."""
    if isinstance(records, str | os.PathLike | io.IOBase):
        try:
            yield from _in_file(records, is_hidden)
        except OSError as error:
            name = os.fspath(records) if isinstance(records, str | os.PathLike) else "the file"
            raise OddsError("records", f"cannot read {quoted(name)}: {error.strerror}") from None
    elif records is None or isinstance(records, bytes | bytearray):
        raise OddsError("records", f"must be a path, an open file or records: {quoted(records)}")
    elif isinstance(records, Iterable) and not isinstance(records, Mapping):
        with tqdm(records, unit="game", disable=is_hidden, leave=False) as each:
            yield from ((None, record) for record in each)
    else:
        yield None, records


def _in_file(file: Any, is_hidden: bool | None) -> Iterator[tuple[int, object]]:
    with ExitStack() as stack:
        size = None
        if not isinstance(file, io.IOBase):
            size, file = os.path.getsize(file) or None, stack.enter_context(open(file, "rb"))
        if not isinstance(file, io.TextIOBase):
            file = decoding(file, "records", newline=None)
            stack.callback(lambda: file.detach().detach())  # Or it would close the caller's file.
        bar = tqdm.wrapattr(file, "read", size, disable=is_hidden, leave=False)
        objects = objects_in(cast(IO[str], stack.enter_context(bar)))
        start = list(islice(objects, MOST_FAULTS))
        if start and all(isinstance(found, OddsError) for _, found in start):
            raise OddsError(
                "records", f"must be records in JSON; line {start[0][0]}: {start[0][1]}"
            )
        yield from chain(start, objects)
