"""The objects in a JSON text of any length, read one at a time."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any, cast

from odds.errors import OddsError, TooLarge, quoted
from odds.reading.json_text import not_json, parse_start

LONGEST_OBJECT = 1 << 22  # Characters.
_AT_ONCE = 1 << 16
_LONGEST_TOKEN = 12  # Of those that could be cut in two, but for strings.
# Files that were joined keep their byte order marks, and Windows' `copy` adds Ctrl-Z.
_GAP = re.compile(r"[\s,\ufeff\x1a]*+")
_NEXT_OBJECT = re.compile(r"\n[ \t\ufeff]*+(?=\{|\[\s*+\{)")
_NEXT_LINE = re.compile(r"\n")
_COMMENTS = "//", "#", "```"


def objects_in(text: IO[str]) -> Iterator[tuple[int, dict[str, Any] | OddsError]]:
    """Each object with the line on which it starts. They may be in a list, or follow each other.

    Comment lines and Markdown fences between them are skipped. What cannot be read is given as its
    error. In a list, that is the end. Otherwise, reading goes on from the next line with an object.

    >>> from io import StringIO
    >>> list(objects_in(StringIO('{"a": 1}\\n\\n[{"b": 2},\\n {"c": 3}]')))
    [(1, {'a': 1}), (3, {'b': 2}), (4, {'c': 3})]
    """
    window, is_in_list = _Window(text), False
    while next_character := window.skip_gap():
        if next_character == "[]"[is_in_list]:
            is_in_list = not is_in_list
            window.move_to(window.place + 1)
            continue
        if window.starts_with(_COMMENTS):
            window.skip_past(_NEXT_LINE)
            continue
        line = window.line
        try:
            found = window.take_object()
        except OddsError as error:
            if is_in_list:
                yield line, type(error)("", f"{error.detail}; nothing after this was read")
                return
            yield line, error
            window.skip_past(_NEXT_OBJECT)
        else:
            yield line, found
    if is_in_list:
        yield window.line, OddsError("", "not valid JSON: the file ends before the list does")


class _Window:
    """The part of a text that is being read. `place` is on `line`."""

    def __init__(self, stream: IO[str]) -> None:
        self._stream, self._text, self._column = stream, "", 0
        self.place, self.line = 0, 1

    def _read_more(self) -> bool:
        """Drop what has been read, and at least double the rest."""
        rest = self._text[self.place :]
        more = self._stream.read(max(_AT_ONCE, len(rest)))
        self._column = self._column_at(self.place)
        self._text, self.place = rest + more, 0
        return bool(more)

    def _column_at(self, place: int) -> int:
        last_break = self._text.rfind("\n", 0, place)
        return place - last_break - 1 + (self._column if last_break < 0 else 0)

    def move_to(self, place: int) -> None:
        self.line += self._text.count("\n", self.place, place)
        self.place = place

    def skip_gap(self) -> str:
        """The character after it; or at the end, none."""
        while True:
            gap = _GAP.match(self._text, self.place)
            self.move_to(gap.end() if gap else self.place)
            if self.place < len(self._text) or not self._read_more():
                return self._text[self.place : self.place + 1]

    def starts_with(self, words: tuple[str, ...]) -> bool:
        while len(self._text) - self.place < _LONGEST_TOKEN and self._read_more():
            pass
        return self._text.startswith(words, self.place)

    def skip_past(self, pattern: re.Pattern[str]) -> None:
        while not (found := pattern.search(self._text, self.place)):
            self.move_to(max(self.place, len(self._text) - _AT_ONCE // 2))
            if not self._read_more():
                self.move_to(len(self._text))
                return
        self.move_to(found.end())

    def take_object(self) -> dict[str, Any]:
        if self._text[self.place] != "{":
            words = quoted(self._text[self.place : self.place + 100].partition("\n")[0])
            raise OddsError("", f"a JSON object must start here, not {words}")
        while True:
            try:
                found, end = parse_start(self._text, self.place)
            except json.JSONDecodeError as error:
                if not self._may_be_cut_short(error):
                    raise self._refusal(error) from None
                if len(self._text) - self.place > LONGEST_OBJECT:
                    raise TooLarge("", f"at most {LONGEST_OBJECT:,} characters each") from None
                if not self._read_more():
                    raise OddsError("", "not valid JSON: the file ends in this object") from None
            else:
                self.move_to(end)
                return cast(dict[str, Any], found)

    def _may_be_cut_short(self, error: json.JSONDecodeError) -> bool:
        rest = self._text[error.pos :]
        is_in_a_word = len(rest) < _LONGEST_TOKEN and "\n" not in rest
        return is_in_a_word or error.msg.startswith("Unterminated string")

    def _refusal(self, error: json.JSONDecodeError) -> OddsError:
        line = self.line + self._text.count("\n", self.place, error.pos)
        return not_json(error, "", line, self._column_at(error.pos) + 1)
