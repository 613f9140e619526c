"""CSV that a spreadsheet opens as it was written."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from odds.method import Estimate, Value

# A spreadsheet would run the first kind as a formula, and turn the second (1/4) into a date.
_NOT_LEFT_ALONE = re.compile(r"\s*[-+=@＋－＝＠]|[\t\r\n]|\d+/\d+$")  # noqa: RUF001


@dataclass(frozen=True, slots=True)
class Table:
    """Strings stay text, behind an apostrophe if need be. Any number is written as a decimal.

    >>> Table(["card", "gain"], [["+4", -0.5], ["x2", Fraction(1, 4)]]).text().split()
    ['card,gain', "'+4,-0.5", 'x2,0.25']
    """

    header: Sequence[str]
    rows: Iterable[Sequence[object]]

    def text(self) -> str:
        written = io.StringIO()
        csv.writer(written).writerows(map(_cell, row) for row in (self.header, *self.rows))
        return written.getvalue()


def distribution_table(chances: Mapping[int, Value], *, key: str = "score") -> Table:
    """A row an outcome, with its fraction or its interval where it has one."""
    rows = [[outcome, chance, *_details(chance).values()] for outcome, chance in chances.items()]
    details = _details(next(iter(chances.values()), 0.0))
    return Table([key, "probability", *details], rows)


def _details(chance: Value) -> dict[str, object]:
    if isinstance(chance, Estimate):
        return {"low": chance.low, "high": chance.high}
    return {"fraction": str(chance)} if isinstance(chance, Fraction) else {}


def _cell(value: object) -> object:
    if isinstance(value, str):
        return f"'{value}" if _NOT_LEFT_ALONE.match(value) else value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, Fraction) and value.denominator == 1:
        return value.numerator
    return float(value) if isinstance(value, Fraction | Estimate | float) else value
