"""Numbers and tables, for a person at a terminal."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

import click

from odds.errors import escaped, quoted
from odds.method import Estimate, Method, Value

_LONGEST_INLINE_FRACTION = 21


def echo(text: str, *, err: bool = False) -> None:
    """Print lines that may hold users' text."""
    click.echo(escaped(text, keep="\n"), err=err)


def number(value: Value, places: int = 3) -> str:
    """23.517, 20, or an estimate with its interval."""
    if isinstance(value, Estimate):
        return f"{value.value:.{places}f} ({value.low:.{places}f} to {value.high:.{places}f})"
    return f"{float(value):.{0 if value == int(value) else places}f}"


def percent(value: Value) -> str:
    """18.68% (17/91), with the fraction if it is short, or an estimate with its interval."""
    if isinstance(value, Estimate):
        return f"{value.value:.2%} ({value.low:.2%} to {value.high:.2%})"
    exact = str(value) if isinstance(value, Fraction) and value.denominator > 1 else ""
    is_short = 0 < len(exact) <= _LONGEST_INLINE_FRACTION
    return f"{float(value):.2%} ({exact})" if is_short else f"{float(value):.2%}"


def chance(value: Value, places: int = 2) -> str:
    """As `percent`, but what is not certain is never rounded to 0% or 100%."""
    if isinstance(value, Estimate) or (isinstance(value, Fraction) and 0.001 < value < 0.999):
        return percent(value)
    least = 10.0 ** -(places + 2)
    if 0 < value < least or 1 - least < value < 1:
        return f"<{least:.{places}%}" if value < least else f">{1 - least:.{places}%}"
    return f"{float(value):.{places}%}"


def printable(name: str | int) -> str:
    """A user's text, quoted if it could not be seen or could move the cursor."""
    return str(name) if str(name).strip() and str(name).isprintable() else quoted(name)


def columns(rows: Iterable[Sequence[object]]) -> str:
    """Rows with their columns lined up."""
    cells = [[escaped(str(cell)) for cell in row] for row in rows]
    count = max(map(len, cells), default=0)
    widths = [max(len(row[at]) for row in cells if at < len(row)) for at in range(count)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def method_lines(method: Method) -> str:
    """How the answer was obtained, and what it assumes."""
    sample = f" from {method.trials:,} trials, seed {method.seed}" if method.trials else ""
    return "\n".join([f"Method: {method.kind}{sample}", *(f"- {a}" for a in method.assumptions)])
