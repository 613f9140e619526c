"""Tables as people save them: where the header is, what divides the cells, and the rows."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import TypeAlias

from odds.errors import OddsError, quoted

MOST_TITLE_LINES = 50
LINE_BREAK = re.compile(r"\r{0,2}\n|\r")  # On Windows, Python's csv often writes \r\r\n.

Row: TypeAlias = tuple[int, list[str]]
IsData: TypeAlias = Callable[[Sequence[str], Sequence[str]], bool]

_LONGEST_HEADER = 4000
_DELIMITERS = ",;\t|"
_RULED = re.compile(r"[-:]{3,}")
_QUOTING = re.compile(r"""'(.*)|="(.*)"|(\d+)\.0+""", re.DOTALL)
_ROW_NUMBER = re.compile(r"# ?\d+")
_SPREADSHEET_ERROR = re.compile(
    r"#[^\s\da-z#][^\sa-z]*|(?i:#(n/a|error|div/0|value|ref|num|name)[!?]?)"
)
_END = "\uffff"


@dataclass(frozen=True)
class Table:
    """A header, and the line that it is on. `is_data` tells a row of values from other text."""

    line: int
    delimiter: str
    headings: list[str]
    is_data: IsData

    @cached_property
    def width(self) -> int:
        """How many columns there are, up to the last that has a name."""
        return max(place for place, heading in enumerate(self.headings, 1) if heading)

    def rows(self, lines: Iterable[str], field: str) -> Iterator[Row]:
        """The rows under the header, each with its first line. `lines` are the whole file's.

        Empty rows are kept. A row may start with #, as `#1` does, if they all do.
        """
        first: Row | None = None
        is_marked = False
        below = islice(lines, self.line, None)
        for line, cells in _rows(below, self.line + 1, self.delimiter, field):
            if any(cells):
                if self._is_layout(cells):
                    continue
                cells += [""] * (len(self.headings) - len(cells))
                if first is None:
                    first, is_marked = (line, cells), _is_marked(cells[0])
                if _is_marked(cells[0]) != is_marked:
                    raise _perhaps_a_comment(field, *(first if is_marked else (line, cells)))
            yield line, cells

    def _is_layout(self, cells: list[str]) -> bool:
        if is_comment(cells[0]):
            is_overflow = not cells[0].strip("#") and any(cells[1:])  # Too wide for its column.
            return not (is_overflow or self.is_data(self.headings, cells))
        is_header = cells == self.headings[: len(cells)] and len(cells) >= self.width
        return is_header or is_ruled("".join(cells))


def find_table(
    lines: Sequence[str], rank: Callable[[Sequence[str]], float], is_data: IsData
) -> Table | None:
    """The header of the first row of values. A title above it may look like a header too.

    `rank` is 0 for cells that are no header, and 1 or more for those that need no values to prove
    it. Of headers that suit the first values, the highest in rank wins, and then the nearest.
    """
    tables: list[Table] = []
    suited: list[Table] = []
    for number, line in enumerate(lines[:MOST_TITLE_LINES], 1):
        splits = {each: _cells(line, each) for each in (*_DELIMITERS, " ")}
        if suited := [each for each in tables if is_data(each.headings, splits[each.delimiter])]:
            break
        for delimiter in [each for each in _DELIMITERS if len(splits[each]) > 1] or [";", " "]:
            table = Table(number, delimiter, splits[delimiter], is_data)
            if rank(table.headings) and all(each.headings != table.headings for each in tables):
                tables.append(table)
    sure = [each for each in tables if each.delimiter != " " and rank(each.headings) >= 1]
    return max(suited or sure, key=lambda each: (rank(each.headings), each.line), default=None)


def heading_key(heading: str) -> str:
    """A heading's letters and digits, in lower case."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading[:100]).casefold())


def unquoted(cell: str) -> str:
    """Without what keeps a cell as text, or makes a whole number a decimal."""
    found = _QUOTING.fullmatch(cell)
    return "".join(found.groups("")).strip() if found else cell


def is_ruled(text: str) -> bool:
    """Whether it is the line under a Markdown header."""
    return bool(_RULED.fullmatch(text))


def is_comment(cell: str) -> bool:
    """Not `#1`, which is a round, nor a spreadsheet's `#N/A`."""
    return _is_marked(cell) and not _ROW_NUMBER.fullmatch(cell)


def _is_marked(cell: str) -> bool:
    return cell.startswith(("#", "//", "```")) and not _SPREADSHEET_ERROR.fullmatch(cell)


def _perhaps_a_comment(field: str, line: int, cells: Sequence[str]) -> OddsError:
    doubt = f"{quoted(cells[0])} may begin a row or a comment"
    return OddsError(field, f"line {line}: {doubt}; take out the {cells[0][0]}, or the whole line")


def _cells(line: str, delimiter: str) -> list[str]:
    """One line's cells, or none if it is not CSV."""
    try:
        return next(_rows([line[:_LONGEST_HEADER]], 1, delimiter, ""))[1]
    except OddsError:
        return []


def _rows(lines: Iterable[str], first: int, delimiter: str, field: str) -> Iterator[Row]:
    # A quote that is left open swallows the rows after it, and so the mark at the end.
    ended = chain(map("{}\n".format, lines), [_END])
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True)
    line = first
    try:
        for row in reader:
            if row and row[-1].endswith(f"\n{_END}"):
                raise csv.Error("a quote is never closed")
            yield line, [] if row == [_END] else [*map(str.strip, row)]
            line = first + reader.line_num
    except csv.Error as error:
        raise OddsError(field, f"line {line}: {error}") from None
