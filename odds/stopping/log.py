"""Reading a log of decisions: a list of objects, or CSV as spreadsheets save it."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches

from odds.errors import OddsError, TooLarge, did_you_mean, quoted, within
from odds.inputs import one_of
from odds.stopping.strategy import CHOICES, Choice

MOST_DECISIONS = 2000
LONGEST_CSV = 1 << 20

_DELIMITERS = ",;\t|"
_MOST_TITLE_LINES = 50
_MOST_WARNINGS = 100
_NEAR_MISS = 0.8
_OTHER_NAMES = {
    "decision": ("action", "choice", "move", "hit or stay", "hit/stay"),
    "seen": ("cards seen", "seen cards"),
    "discards": ("discard", "discard pile"),
}
_WORDS = {"hit": "hit", "h": "hit", "stay": "stay", "s": "stay", "stand": "stay"}
_RULED = re.compile(r"([-:]{3,})?")  # An empty row, or the line under a Markdown header.
_DRESSING = re.compile(r"""'(.*)|="(.*)"|(\d+)\.0+""", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Entry:
    """A decision, and the fields of its position as they were given. CSV gives them as text."""

    index: int
    line: int | None
    fields: Mapping[str, object]
    decision: Choice


@dataclass(frozen=True, slots=True)
class Log:
    """The entries of a log, and warnings about columns and rows that were not read."""

    entries: tuple[Entry, ...]
    warnings: tuple[str, ...] = ()


@contextmanager
def blaming(index: int, line: int | None) -> Iterator[None]:
    """Report errors raised inside as belonging to one row of the log."""
    try:
        with within(f"decisions.{index}"):
            yield
    except OddsError as error:
        if line is None:
            raise
        raise type(error)(error.field, f"line {line}: {error.detail}") from None


def read_log(log: object, fields: Sequence[str]) -> Log:
    """Read rows that have `hand`, `decision`, and any of the game's other `fields`.

    >>> read_log("Tuesday\\r\\nHand;Action\\r\\n;\\r\\n3,7;Hit", ["hand"]).entries
    (Entry(index=0, line=4, fields={'hand': '3,7'}, decision='hit'),)
    """
    if isinstance(log, str | bytes):
        read = _read_csv(log, (*fields, "decision"))
    elif isinstance(log, list | tuple):
        _check_length(len(log))
        read = Log(tuple(_read_object(index, row, fields) for index, row in enumerate(log)))
    else:
        raise OddsError("decisions", f"must be a list of decisions or CSV text, not {quoted(log)}")
    if not read.entries:
        raise OddsError("decisions", "the log has no decisions")
    return read


def _check_length(rows: int) -> None:
    if rows > MOST_DECISIONS:
        raise TooLarge("decisions", f"at most {MOST_DECISIONS} decisions")


def _read_object(index: int, row: object, fields: Sequence[str]) -> Entry:
    with blaming(index, None):
        if not isinstance(row, Mapping):
            raise OddsError("", f"must be an object with hand and decision, not {quoted(row)}")
        known = (*fields, "decision")
        columns, unknown = _columns([str(key) for key in row], known)
        if unknown:
            hint = did_you_mean(unknown[0], known) or f"; use {', '.join(known)}"
            raise OddsError("", f"{quoted(unknown[0])} is not known here{hint}")
        values = list(row.values())
        return _entry(index, None, {name: values[place] for name, place in columns.items()})


def _entry(index: int, line: int | None, cells: dict[str, object]) -> Entry:
    for name in ("hand", "decision"):
        if name not in cells:
            raise OddsError(name, f"the {name} is missing")
    word = cells.pop("decision")
    if isinstance(word, str):
        word = _WORDS.get(_key(word), word)
    return Entry(index, line, cells, one_of(word, "decision", CHOICES))


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading[:100]).casefold())


def _spellings(known: Sequence[str]) -> dict[str, str]:
    return {_key(each): name for name in known for each in (name, *_OTHER_NAMES.get(name, ()))}


def _columns(headings: Sequence[str], known: Sequence[str]) -> tuple[dict[str, int], list[str]]:
    """The place of each known column, and the other headings."""
    spellings = _spellings(known)
    columns: dict[str, int] = {}
    unknown = []
    for place, heading in enumerate(headings):
        name = spellings.get(_key(heading))
        if name is None:
            unknown.append(heading)
        elif columns.setdefault(name, place) != place:
            both = f"{quoted(headings[columns[name]])} and {quoted(heading)}"
            raise OddsError("", f"{both} both give the {name}")
    return columns, unknown


def _read_csv(data: str | bytes, known: Sequence[str]) -> Log:
    if len(data) > LONGEST_CSV:
        raise TooLarge("decisions", f"at most {LONGEST_CSV:,} characters of CSV")
    text = (data if isinstance(data, str) else decoded(data)).lstrip("\ufeff").rstrip("\x1a")
    lines = io.StringIO(text, newline=None).readlines()
    start, delimiter, headings = _find_header(lines, known)
    with within("decisions"):
        columns, unknown = _columns(headings, known)
    warnings = [_ignored(name, known, columns, start + 1) for name in unknown[:50] if name]
    width = max(place for place, heading in enumerate(headings) if heading) + 1
    entries: list[Entry] = []
    for line, cells in _rows(lines, start + 1, delimiter):
        if _RULED.fullmatch("".join(cells)) or cells[:width] == headings[:width]:
            continue
        if cells[0].startswith(("#", "```")):
            # "#1" may be a player or a round, so a comment that looks like a row is reported.
            if any(_key(cell) in _WORDS for cell in cells[1:]) and len(warnings) < _MOST_WARNINGS:
                warnings.append(f"line {line} was not read, since it starts with {cells[0][0]}")
            continue
        _check_length(len(entries) + 1)
        with blaming(len(entries), line):
            if any(cells[width:]):
                advice = f"put quotes round a cell that contains {delimiter!r}"
                raise OddsError("", f"more cells than the header's {width}; {advice}")
            cells += [""] * (width - len(cells))
            filled: dict[str, object] = {"hand": ""}
            filled |= {name: cells[place] for name, place in columns.items() if cells[place]}
            entries.append(_entry(len(entries), line, filled))
    return Log(tuple(entries), tuple(warnings))


def decoded(data: bytes) -> str:
    """Spreadsheets save UTF-8, UTF-16 with a byte order mark, or Windows' own code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _find_header(lines: Sequence[str], known: Sequence[str]) -> tuple[int, str, list[str]]:
    """The first line that names both needed columns, under whichever delimiter shows them."""
    spellings = _spellings(known)
    for number, line in enumerate(lines[:_MOST_TITLE_LINES]):
        for delimiter in _DELIMITERS:
            try:
                headings = _cells(next(csv.reader([line[:4000]], delimiter=delimiter), []))
            except csv.Error:
                continue
            if {"hand", "decision"} <= {spellings.get(_key(heading)) for heading in headings}:
                return number, delimiter, headings
    raise OddsError("decisions", "the CSV needs a header row with the columns hand and decision")


def _cells(row: Sequence[str]) -> list[str]:
    """Trimmed, and without what keeps a cell as text or makes a lone card a decimal."""
    return [_undressed(cell.strip()).strip() for cell in row]


def _undressed(cell: str) -> str:
    dressed = _DRESSING.fullmatch(cell)
    return "".join(dressed.groups("")) if dressed else cell


def _rows(lines: Sequence[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the number of the line on which it starts."""
    # The last line shows that no quote was left open, to swallow the rows after it.
    reader = csv.reader([*lines[start:], "#"], delimiter=delimiter, skipinitialspace=True)
    line = start + 1
    try:
        for row in reader:
            if start + reader.line_num > len(lines) >= line:
                raise csv.Error("a quote is never closed")
            yield line, _cells(row)
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise OddsError("decisions", f"line {line}: {error}") from None


def _ignored(heading: str, known: Sequence[str], columns: Mapping[str, int], line: int) -> str:
    """A column of the user's own is passed over; a misspelt one of ours would change the odds."""
    absent = {key: name for key, name in _spellings(known).items() if name not in columns}
    if near := get_close_matches(_key(heading), absent, n=1, cutoff=_NEAR_MISS):
        hint = f"did you mean {absent[near[0]]!r}?"
        raise OddsError("decisions", f"line {line}: {quoted(heading)} is not a column; {hint}")
    return f"the column {quoted(heading)} was not read"
