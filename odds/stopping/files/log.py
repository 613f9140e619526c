"""Reading a log of decisions: a list of objects, JSON, or CSV as spreadsheets save it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from numbers import Integral

from odds.errors import OddsError, TooLarge, did_you_mean, quoted, within
from odds.reading.card_names import CardReader
from odds.reading.inputs import choice_in, one_of
from odds.reading.json_text import is_json, parse_value
from odds.reading.text_files import decoded
from odds.stopping.files.log_columns import Columns, is_header, named_columns, names_decision
from odds.stopping.files.tables import LINE_BREAK, Table, find_table, heading_key, unquoted
from odds.stopping.strategy import CHOICES, Choice

MOST_DECISIONS = 2000
LONGEST_CSV = 1 << 20

_NUMBERED: dict[str, Choice] = {"0": "stay", "1": "hit"}
_NO_HEADER = (
    "the CSV needs a header row with the columns hand and decision; "
    "all the cards of a hand go in one cell, or under card1, card2 and so on"
)


@dataclass(frozen=True, slots=True)
class Entry:
    """A decision, and the fields of its position as they were given. CSV gives them as text."""

    index: int
    line: int | None
    fields: Mapping[str, object]
    decision: Choice


@dataclass(frozen=True, slots=True)
class Log:
    """The entries of a log, and warnings about columns that were not read."""

    entries: tuple[Entry, ...]
    warnings: tuple[str, ...] = ()


@contextmanager
def within_row(index: int, line: int | None) -> Iterator[None]:
    """Report errors raised inside as belonging to one row of the log."""
    try:
        with within(f"decisions.{index}"):
            yield
    except OddsError as error:
        if line is None:
            raise
        raise type(error)(error.field, f"line {line}: {error.detail}") from None


def read_log(log: object, fields: Sequence[str], reader: CardReader) -> Log:
    """Read rows that have `hand`, `decision`, and any of the game's other `fields`.

    >>> read_log("Tuesday\\r\\nHand;Action\\r\\n;\\r\\n3,7;Hit", ["hand"], CardReader({})).entries
    (Entry(index=0, line=4, fields={'hand': '3,7'}, decision='hit'),)
    """
    known = (*fields, "decision")
    if isinstance(log, str | bytes):
        read = _read_text(log, known, reader)
    elif isinstance(log, list | tuple):
        read = _read_objects(log, known)
    else:
        raise OddsError("decisions", f"must be a list of decisions or CSV text, not {quoted(log)}")
    if not read.entries:
        raise OddsError("decisions", "the log has no decisions")
    return read


def _read_text(data: str | bytes, known: Sequence[str], reader: CardReader) -> Log:
    if len(data) > LONGEST_CSV:
        raise TooLarge("decisions", f"at most {LONGEST_CSV:,} characters")
    text = (data if isinstance(data, str) else decoded(data, "decisions")).lstrip("\ufeff")
    lines = LINE_BREAK.split(text.removesuffix("\x1a"))
    if table := find_table(lines, partial(is_header, known=known), _has_move):
        return _read_table(table, lines, known, reader)
    if not is_json(text):
        raise OddsError("decisions", _NO_HEADER if text.strip() else "the log is empty")
    rows = parse_value(text, "decisions")
    return _read_objects(rows if isinstance(rows, list) else [rows], known)


def _check_length(rows: Sequence[object]) -> None:
    if len(rows) > MOST_DECISIONS:
        raise TooLarge("decisions", f"at most {MOST_DECISIONS} decisions")


def _read_objects(rows: Sequence[object], known: Sequence[str]) -> Log:
    _check_length(rows)
    return Log(tuple(_read_object(index, row, known) for index, row in enumerate(rows)))


def _read_object(index: int, row: object, known: Sequence[str]) -> Entry:
    with within_row(index, None):
        if not isinstance(row, Mapping):
            raise OddsError("", f"must be an object with hand and decision, not {quoted(row)}")
        keys, values = [str(key) for key in row], list(row.values())
        columns = named_columns(keys, known)
        for place, key in enumerate(keys):
            if place not in columns.values():
                hint = did_you_mean(key, known) or f"; use {', '.join(known)}"
                raise OddsError("", f"{quoted(key)} is not known here{hint}")
        return _entry(index, None, {name: values[place] for name, place in columns.items()})


def _entry(index: int, line: int | None, cells: dict[str, object]) -> Entry:
    for name in ("hand", "decision"):
        if name not in cells:
            raise OddsError(name, f"the {name} is missing")
    word = cells.pop("decision")
    return Entry(
        index, line, cells, _move(word) or _numbered(word) or one_of(word, "decision", CHOICES)
    )


def _move(word: object) -> Choice | None:
    return choice_in(heading_key(word), CHOICES) if isinstance(word, str) else None


def _numbered(word: object) -> Choice | None:
    """As a bot may answer."""
    return _NUMBERED.get(str(word).strip()) if isinstance(word, str | Integral) else None


def _has_move(headings: Sequence[str], cells: Sequence[str]) -> bool:
    under = zip(headings, cells, strict=False)
    return any(_move(cell) for heading, cell in under if cell and names_decision(heading))


def _read_table(
    table: Table, lines: Sequence[str], known: Sequence[str], reader: CardReader
) -> Log:
    filled = ((line, cells) for line, cells in table.rows(lines, "decisions") if any(cells))
    rows = [(line, [*map(unquoted, cells)]) for line, cells in islice(filled, MOST_DECISIONS + 1)]
    _check_length(rows)
    try:
        columns = Columns(table.headings, rows, known, reader)
        warnings = columns.warnings()
    except OddsError as error:
        raise OddsError("decisions", f"line {table.line}: {error.detail}") from None
    entries = []
    for index, (line, cells) in enumerate(rows):
        with within_row(index, line):
            if any(cells[table.width :]):
                advice = f"put quotes round a cell that contains {table.delimiter!r}"
                raise OddsError("", f"more cells than the header's {table.width}; {advice}")
            given: dict[str, object] = {"hand": ""}
            for name, places in columns.places.items():
                if texts := [cells[at] for at in places if cells[at]]:
                    given[name] = ", ".join(texts)
            entries.append(_entry(index, line, given))
    return Log(tuple(entries), tuple(warnings))
