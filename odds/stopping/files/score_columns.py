"""Which columns of a table give the scores and their counts, and which rows count."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from odds.errors import OddsError, quoted
from odds.reading.inputs import choice_in, whole_number
from odds.reading.words import folded
from odds.stopping.files.tables import Row, heading_key, unquoted
from odds.stopping.sample import LARGEST_SCORE, MOST_COUNTED

FIELD = "scores"

_WRITE_0 = "write 0 for a bust"
_SUMS_UP = "was not read, since it sums up the others"
_MAY_SUM_UP = "may be a round, or sum up the others; take it out, or give it a number"
_COUNT_OR_ROUND = "name it count if it says how often each score came, and otherwise round"
_FIRST_ROWS = 50
_MOST_WARNINGS = 50
# A heading's kind is that of the first pattern to match its letters.
_KINDS = {
    "count": re.compile(
        r"(score|round|game|total)?(counts?|freq|frequency|frequencies)|countof(scores?|points)"
        r"|(n|no|num|number)?(of)?(occurr?ences|times(seen|scored)?)|tally|observed|howmany"
        r"|howoften|qty|quantity|cnt|weight|n|num|number"
        r"|(n|no|num|number|total|count)?(of)?(games|rounds|trials|runs|hands|samples|sims)(played)?"
    ),
    "index": re.compile(
        r"|(round|game|trial|run|hand|row|sample|sim)(no|nr|number|id)?|index|id|i"
    ),
    "share": re.compile(r"p|prob|probability|chance|share|percent|percentage|pct"),
    "score": re.compile(r"(round|final|banked)?(scores?|points|pts)(points|pts)?"),
    "named score": re.compile(r"(?!(no|zero)(sc|p)|\d+p).*(score|points|pts).*"),
    "result": re.compile(r"results?|totals?|values?|outcomes?|banked|rowlabels"),
}
_SCORE_KINDS = ("score", "named score", "result", "vector")
_OF_A_BUST = re.compile(r"(is|was|did|has)?bust(ed)?")
_SUMMARY = re.compile(r"(grand|sub)?(totals?|sum|mean|average|avg|median|std(ev|dev)?|min|max|all)")
_ALSO_NAMES = ("max", "min", "mean", "all")
_NUMBER = re.compile(r"[-+]?[0-9]{1,20}([.,][0-9]{1,30})?(e[-+]?[0-9]{1,2})?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,' ][0-9]{3})+")


@lru_cache(maxsize=1024)
def number_in(cell: str) -> float | None:
    """What a cell says, a bust being 0. None if it is no number."""
    text = folded(unquoted(cell)).strip("\u200b")
    if _NUMBER.fullmatch(text):
        return float(text.replace(",", "."))
    return 0 if choice_in(text, ("busted",)) else None


@lru_cache(maxsize=1024)
def score_in(cell: str) -> int:
    if not cell:
        raise OddsError("", f"is empty; {_WRITE_0}, or take the line out")
    if (number := number_in(cell)) is None:
        raise OddsError("", f"{quoted(cell)} is not a score; give a whole number, and {_WRITE_0}")
    return whole_number(number, "", -LARGEST_SCORE, LARGEST_SCORE)


def _count_in(cell: str) -> int:
    """A count is whole, so 2.500 is thousands; but 2.000 has two readings."""
    text = folded(cell)
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,]000", text):
        raise OddsError("", f"{quoted(cell)} may be thousands or a decimal; write digits alone")
    text = re.sub(r"\D", "", text) if _GROUPED.fullmatch(text) else unquoted(text)
    number = number_in(text) if text[:1].isdigit() else None
    return whole_number(cell if number is None else number, "", 0, MOST_COUNTED)


@lru_cache(maxsize=1024)
def kind_of(heading: str) -> str:
    key = "percent" if "%" in heading else heading_key(heading)
    return next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(key)), "")


def _is_indexed(headings: Sequence[str]) -> bool:
    """R and pandas write a vector beside its index, which has no name. Its own may be x or 0."""
    return [at for at, heading in enumerate(headings) if heading] == [1]


def _kinds(headings: Sequence[str]) -> list[str]:
    kinds = [kind_of(heading) for heading in headings]
    if _is_indexed(headings):
        if headings[1] == "count":
            return ["score", *kinds[1:]]
        if kinds[1] not in _SCORE_KINDS and (headings[1] == "0" or number_in(headings[1]) is None):
            return ["index", "vector", *kinds[2:]]
    return kinds


def rank(headings: Sequence[str]) -> float:
    """How many headings are usual ones, if any gives the scores. `Ann's score` is half so."""
    kinds = _kinds(headings)
    if set(kinds).isdisjoint(_SCORE_KINDS):
        return 0
    has_number = any(_NUMBER.fullmatch(heading) for heading in headings)
    if has_number and {"score", "vector"}.isdisjoint(kinds):  # As the row `Total,54` has.
        return 0
    named = (kind for kind, heading in zip(kinds, headings, strict=True) if kind and heading)
    return sum(0.5 if kind in ("named score", "vector") else 1 for kind in named)


def has_score(headings: Sequence[str], cells: Sequence[str]) -> bool:
    """Whether there is a number under a heading for the scores."""
    kinds = _kinds(headings)
    if "vector" in kinds and not any(cells[:1]):
        return False
    under = zip(kinds, cells, strict=False)
    return any(kind in _SCORE_KINDS and number_in(cell) is not None for kind, cell in under)


def refusal_at(unit: str, place: int, detail: str) -> OddsError:
    return OddsError(f"{FIELD}, {unit} {place}", detail)


class Sheet:
    """Rows under headings: one column has the scores, and one may say how often each came."""

    def __init__(self, headings: list[str], unit: str = "line") -> None:
        self._headings, self._unit, self._kinds = headings, unit, _kinds(headings)
        kind = next((each for each in _SCORE_KINDS if each in self._kinds), None)
        if kind is None:
            raise OddsError(FIELD, "each row needs a field named score")
        self._scores = self._only(kind, "the scores")
        if "#" in headings[self._scores :]:  # Before the scores, it numbers the rows.
            self._kinds[headings.index("#", self._scores)] = "count"
        self._counts = self._only("count", "the counts") if "count" in self._kinds else None
        others = [at for at in range(len(headings)) if at not in (self._scores, self._counts)]
        self._unread = [at for at in others if self._kinds[at] != "index"]
        self._first_rows: list[list[str]] = []
        self.warnings = [f"the column {quoted(headings[at])} was not read" for at in self._unread]

    def _only(self, kind: str, meaning: str) -> int:
        first, *more = [place for place, each in enumerate(self._kinds) if each == kind]
        if more:
            both = f"{quoted(self._headings[first])} and {quoted(self._headings[more[0]])}"
            raise OddsError(FIELD, f"{both} could both be {meaning}; keep one")
        return first

    def count(self, rows: Iterable[Row]) -> Counter[int]:
        """How often each score came."""
        counts: Counter[int] = Counter()
        names: Counter[str] = Counter()
        empty_line, last, first_rows = 0, None, self._first_rows
        for line, cells in rows:
            if not any(cells):
                empty_line = empty_line or line
                continue
            if label := _summary_word(cells[:2]):
                if self._sums_up(label, cells):
                    if len(self.warnings) < _MOST_WARNINGS:
                        self.warnings.append(f"{self._unit} {line} {_SUMS_UP}")
                    continue
                names[label] += 1
            if cells[0][:1].isalpha() and self._are_numbered():
                raise refusal_at(self._unit, line, _MAY_SUM_UP)
            # Where rows have more than a score, a round with none would still show.
            if empty_line and min(sum(map(bool, row)) for row in (cells, *first_rows[:1])) < 2:
                line, cells = empty_line, [""] * len(cells)
            try:
                counts[self._score(cells)] += self._count(cells)
            except OddsError as error:
                raise refusal_at(self._unit, line, error.detail) from None
            if len(first_rows) < _FIRST_ROWS:
                first_rows.append(cells)
            empty_line, last = 0, (line, cells)
        if last and (names[_summary_word(last[1][:2])] == 1 or self._is_total(last[1], counts)):
            raise refusal_at(self._unit, last[0], _MAY_SUM_UP)
        if len(first_rows) > 1:
            for place in range(len(self._headings)):
                self._check_counts(place, has_busts=0 in counts)
        return counts

    def _sums_up(self, label: str, cells: Sequence[str]) -> bool:
        """Among names, Max is a player and `mean` a bot."""
        if label != heading_key(cells[0] or cells[1]):
            return False
        first = self._first_rows[0] if self._first_rows else cells
        return label not in _ALSO_NAMES or not any(
            map(str.isalpha, first[0] or "".join(first[1:2]))
        )

    def _are_numbered(self) -> bool:
        """Whether the rows start with their numbers, so that one with a word there is no round."""
        return self._kinds[0] == "index" and any(row[0].isdigit() for row in self._first_rows[:1])

    def _is_total(self, cells: Sequence[str], counts: Counter[int]) -> bool:
        """Whether the last row lacks the others' first cell, and has the sum of their scores."""
        total = sum(score * count for score, count in counts.items())
        is_unnamed = not cells[0] and bool(self._first_rows[0][0])
        return is_unnamed and total == 2 * score_in(cells[self._scores])

    def _score(self, cells: Sequence[str]) -> int:
        for place in range(self._scores + 1, len(cells)):
            if cells[place] and not any(self._headings[place : place + 1]):
                raise OddsError("", f"{quoted(cells[place])} is in a column with no name")
        score = score_in(cells[self._scores])
        for place in self._unread if score else ():
            if _says_bust(heading := self._headings[place], cells[place]):
                detail = f"{quoted(heading)} says that this round bust, but its score is {score}"
                raise OddsError("", f"{detail}; {_WRITE_0}")
        return score

    def _count(self, cells: Sequence[str]) -> int:
        if self._counts is None:
            return 1
        try:
            return _count_in(cells[self._counts])
        except OddsError as error:
            heading = quoted(self._headings[self._counts])
            raise OddsError("", f"the count, under {heading}: {error.detail}") from None

    def _check_counts(self, place: int, *, has_busts: bool) -> None:
        """Refuse a column that may hold counts, or may not."""
        rows, heading, kind = self._first_rows, self._headings[place], self._kinds[place]
        has_repeats = len({row[self._scores] for row in rows}) < len(rows)
        column = [number_in(row[place].removesuffix("%")) for row in rows]
        is_numbering = column in ([*range(len(rows))], [*range(1, len(rows) + 1)])
        if place == self._counts:
            is_odd = has_repeats or (is_numbering and place < self._scores)
            if is_odd and "count" not in heading.lower():
                raise _unclear(heading)
        elif place == 0 and "vector" in self._kinds and not rows[0][0]:
            # Without an index, the header may be the first score.
            raise _unclear(heading, "head the scores with score")
        elif self._counts is not None or place == self._scores or None in column:
            return
        elif place == 0 and _is_indexed(self._headings):  # pandas writes scores and counts so too.
            if not (is_numbering or (has_busts and "vector" not in self._kinds)):
                raise _unclear(heading, "head the columns round,score or score,count")
        elif kind == "share" and not has_repeats:
            raise OddsError(FIELD, f"{quoted(heading)} has shares; the test needs counts")
        elif (heading == "#" or not kind) and not (has_repeats or is_numbering):
            raise _unclear(heading)


def _unclear(heading: str, advice: str = _COUNT_OR_ROUND) -> OddsError:
    name = quoted(heading) if heading else "with no name"
    return OddsError(FIELD, f"the column {name} is unclear: {advice}")


def _summary_word(cells: Iterable[str]) -> str:
    """A word such as `total`, if a cell is one."""
    for cell in cells:
        if cell[:1] > "9" and _SUMMARY.fullmatch(key := heading_key(cell)):
            return key
    return ""


@lru_cache(maxsize=1024)
def _says_bust(heading: str, cell: str) -> bool:
    if _OF_A_BUST.fullmatch(heading_key(heading)):
        return heading_key(unquoted(cell)) in ("yes", "y", "true", "t", "1", "x", "bust", "busted")
    return heading_key(cell) in ("bust", "busted")
