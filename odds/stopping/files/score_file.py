"""Reading a file of scores: a column, a table with a header, or JSON. Only JSON is held whole."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import IO

from odds.checkpoints import checkpoint
from odds.errors import OddsError, TooLarge, quoted
from odds.reading.json_text import is_json, parse_value
from odds.stopping.files.score_columns import (
    FIELD,
    Sheet,
    has_score,
    kind_of,
    number_in,
    rank,
    refusal_at,
    score_in,
)
from odds.stopping.files.tables import (
    LINE_BREAK,
    MOST_TITLE_LINES,
    find_table,
    is_comment,
    is_ruled,
)

LARGEST_FILE = 64 << 20

_LARGEST_JSON = 8 << 20
_BLOCK = 1 << 18
_BETWEEN_ITEMS = re.compile(r"\s*[,;|\t]\s*|\s+")
_AROUND_A_CELL = "\"',;| \t\u200b"
_NO_SCORE = re.compile(
    r"\W+|#.*|x|o|b|n/?a|nan|nil|none|null|zero|false|lost|out|froze.?|no .*", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class ScoreFile:
    """The scores as `check_sample` takes them, and warnings about what was not read."""

    scores: object
    warnings: tuple[str, ...] = ()


def read_score_file(text: str | IO[str]) -> ScoreFile:
    """Read a file's text, as docs/logs.md describes it.

    >>> read_score_file("round;score\\n1;22\\n2;bust\\n3;22").scores
    Counter({22: 2, 0: 1})
    """
    file = io.StringIO(text, newline="") if isinstance(text, str) else text
    start = file.read(_BLOCK).lstrip("\ufeff")
    if is_json(start):
        return _of_json("".join(_blocks(start, file, _LARGEST_JSON)))
    blocks = _blocks(start, file, LARGEST_FILE)
    top = LINE_BREAK.split(start.rstrip(f"{_AROUND_A_CELL}\r\n\x1a"), MOST_TITLE_LINES)
    if len(top) == 1:
        return _of_column(_split(blocks, _BETWEEN_ITEMS), "item", 0, "")
    # Nothing under a score is a header.
    scores = (at for at, line in enumerate(top, 1) if _is_score(line))
    table = find_table(top[: next(scores, None)], rank, has_score)
    lines = _split(blocks, LINE_BREAK)
    if table is None:
        return _of_column(lines, "line", 0, "")
    if len(table.headings) == 1:
        return _of_column(lines, "line", table.line, table.headings[0])
    sheet = Sheet(table.headings)
    counts = sheet.count(table.rows(chain.from_iterable(lines), FIELD))
    return ScoreFile(counts, tuple(sheet.warnings))


def _is_score(line: str) -> bool:
    return number_in(line.rstrip(_AROUND_A_CELL).lstrip('" ')) is not None


def _blocks(block: str, file: IO[str], most: int) -> Iterator[str]:
    size = 0
    while block:
        if (size := size + len(block)) > most:
            raise TooLarge(FIELD, f"at most {most:,} characters; give each score with its count")
        yield block
        block = file.read(_BLOCK)


def _split(blocks: Iterable[str], separator: re.Pattern[str]) -> Iterator[list[str]]:
    """The pieces between separators, a block's worth at a time."""
    rest = ""
    for block in blocks:
        if len(rest) > _BLOCK:
            raise TooLarge(FIELD, f"a line may have at most {_BLOCK:,} characters")
        text = rest + block
        # The last piece, or the separator after it, may go on in the next block.
        whole = text.rstrip("\r" if separator is LINE_BREAK else ",;| \t\r\n")
        *pieces, rest = separator.split(whole)
        rest += text[len(whole) :]
        yield pieces
    yield separator.split(rest.removesuffix("\x1a"))


def _of_json(text: str) -> ScoreFile:
    only = parse_value(text, FIELD)
    if not (isinstance(only, list) and only and all(isinstance(row, Mapping) for row in only)):
        return ScoreFile(only)
    names = dict.fromkeys(name for row in only for name in row)
    headings = [name for name in names if name in only[0] or kind_of(name) == "count"]
    rows = ([str(row.get(name, "")) for name in headings] for row in only)
    sheet = Sheet(headings, unit="row")
    # An object with no score must not pass for an empty line.
    counts = sheet.count(enumerate((row if any(row) else ["-"] * len(row) for row in rows), 1))
    return ScoreFile(counts, tuple(sheet.warnings))


def _of_column(blocks: Iterable[list[str]], unit: str, header: int, heading: str) -> ScoreFile:
    """A score in each cell after the first `header`. A block's equal cells are read once."""
    counts: Counter[int] = Counter()
    done, first_empty, word = 0, 0, ""
    for cells in blocks:
        if not done and cells:
            if not header and _may_be_heading(cells[0]):
                header, word = 1, _bare(cells[0])
            done, cells = header, cells[header:]
        filled = len(cells)  # Up to the last value.
        for cell in map(_bare, reversed(cells)):
            if cell and not _is_layout(cell, heading):
                break
            filled -= 1
        for given, times in Counter(cells[:filled]).items():
            checkpoint()
            cell = "" if first_empty else _bare(given)
            try:
                if not _is_layout(cell, heading):
                    counts[score_in(cell) if heading else _one_score(cell)] += times
            except OddsError as error:
                place = 1 if word and cell == word else first_empty or done + cells.index(given) + 1
                raise refusal_at(unit, place, error.detail) from None
        # Empty cells are harmless if no score follows them.
        ends = (at for at in range(filled, len(cells)) if not _bare(cells[at]))
        first_empty = first_empty or next((done + at + 1 for at in ends), 0)
        done += len(cells)
    if not word or word == "x" or rank([word]):
        return ScoreFile(counts)
    if not counts[0]:
        doubt = f"{quoted(word)} may be a heading, or the only bust"
        raise refusal_at(unit, 1, f"{doubt}; write score for a heading, and 0 for a bust")
    return ScoreFile(counts, (f"{unit} 1, {quoted(word)}, was taken for a heading",))


def _bare(cell: str) -> str:
    return cell.strip().strip(_AROUND_A_CELL)


def _is_layout(cell: str, heading: str) -> bool:
    return is_comment(cell) or is_ruled(cell) or (bool(heading) and cell == heading)


def _may_be_heading(given: str) -> bool:
    """R heads a vector `"x"`. A bare x, like `n/a`, is a round that must not be dropped."""
    cell = _bare(given)
    is_words = bool(cell) and number_in(cell) is None and not re.search(r"\d", cell)
    return given == '"x"' or (is_words and not _NO_SCORE.fullmatch(cell) and not is_comment(cell))


def _one_score(cell: str) -> int:
    if re.search(r"\d\s*[,;|\t ]\s*\w", cell[:100]):
        advice = "add a heading, such as round,score or score,count"
        raise OddsError("", f"{quoted(cell)} has several values; {advice}")
    return score_in(cell)
