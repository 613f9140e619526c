"""What every answer can do in a notebook: print briefly, show as a table, and become plain data."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from html import escape
from itertools import islice
from numbers import Integral, Real
from typing import Any, ClassVar, TypeAlias

from odds.cards import Cards
from odds.errors import OddsError, quoted
from odds.method import Estimate

Row: TypeAlias = dict[str, Any]

_SHOWN_ROWS, _SHOWN_COLUMNS, _SHOWN_CHARACTERS = 12, 12, 60
_NOT_FIGURES = ("position", "method", "warnings", "record")


class Answer:
    """The base of the dataclasses that the library returns."""

    __slots__ = ()
    main_table: ClassVar[str | None] = None  # What `rows` gives by default.

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__repr__ = Answer.__repr__  # type: ignore[method-assign]  # Else dataclass adds its own.

    def to_dict(self) -> Row:
        """The whole answer as data that `json.dumps` takes.

        A number is a float. Beside a fraction `x` stands `x_fraction`, and beside an estimate
        `x_low` and `x_high`. A distribution is a list of `outcome` and `probability`.
        """
        parts = _parts(self)
        return _record(parts | {"warnings": list(_warnings(parts))})

    def rows(self, table: str | None = None) -> list[Row]:
        """Flat records, as `pandas.DataFrame` takes them: one for each item of a list.

        `table` names the list, as in `chart` or `outcomes.distribution`. By default it is the
        answer's main one, or if there is none, the answer is a single row.
        """
        table = table or self.main_table
        if table is None:
            return [_record(_figures(_parts(self)))]
        tables = dict(_tables(self))
        if table not in tables:
            raise OddsError("table", f"{quoted(table)} is not one of {', '.join(tables) or 'any'}")
        return [_record(dict(_leaves(item))) for item in tables[table]]

    def __repr__(self) -> str:
        return _brief(self)

    def _repr_html_(self) -> str:
        parts = _parts(self)
        figures = [{"": name, "value": text} for name, text in _shown_cells(parts).items()]
        method = parts.get("method")
        title = type(self).__name__ + (f" ({method.kind})" if method else "")
        notes = [*_warnings(parts), *(method.assumptions if method else ())]
        if method and method.seed is not None:
            notes.append(f"Seed {method.seed}, {method.trials:,} trials; intervals are 95%.")
        html = [_html_table(title, figures)]
        for name, items in _tables(self):
            if items:
                shown = [_shown_cells(item) for item in items[:_SHOWN_ROWS]]
                caption = f"rows({name!r}): {len(shown)} of {len(items):,}"
                table = _html_table("", shown)
                is_open = ' open=""' if name == self.main_table else ""
                html.append(f"<details{is_open}><summary>{caption}</summary>{table}</details>")
        return "".join([*html, *(f"<p><small>{escape(note)}</small></p>" for note in notes)])


def _is_record(value: object) -> bool:
    if isinstance(value, Estimate) or hasattr(value, "as_data"):
        return False
    return hasattr(value, "_asdict") or (is_dataclass(value) and bool(fields(value)))


def _parts(record: Any) -> Row:
    if hasattr(record, "_asdict"):
        return dict(record._asdict())
    parts = {f.name: getattr(record, f.name) for f in fields(record) if f.name[0] != "_"}
    return {name: part for name, part in parts.items() if not getattr(part, "is_default", False)}


def _warnings(parts: Row) -> tuple[str, ...]:
    """The answer's own, and those of what it holds: its position above all."""
    records = filter(_is_record, parts.values())
    inner = (warning for each in records for warning in getattr(each, "warnings", ()))
    return (*parts.get("warnings", ()), *inner)


def _items(value: object) -> list[Row] | None:
    """The parts of each item, if this is a list of records or of chances."""
    if isinstance(value, Mapping) and not isinstance(value, Cards | dict):
        return [{"outcome": key, "probability": each} for key, each in value.items()]
    if isinstance(value, tuple) and not _is_record(value):
        if all(map(_is_record, value)):
            return [_parts(item) for item in value]
        if all(type(item) is tuple for item in value):
            return [{str(at): each for at, each in enumerate(item)} for item in value]
        if all(isinstance(item, Fraction | Estimate) for item in value):
            return [{"index": index, "value": item} for index, item in enumerate(value)]
    if isinstance(value, dict) and value and all(map(_is_record, value.values())):
        return [{"key": key, **_parts(item)} for key, item in value.items()]
    if isinstance(value, dict) and value and all(isinstance(key, int) for key in value):
        return [{"outcome": key, "probability": each} for key, each in value.items()]
    return None


def _tables(record: object, prefix: str = "") -> Iterator[tuple[str, list[Row]]]:
    for name, value in _parts(record).items():
        if name in _NOT_FIGURES:
            continue
        if _is_record(value):
            yield from _tables(value, f"{prefix}{name}.")
        elif (items := _items(value)) is not None:
            yield prefix + name, items


def _record(parts: Row) -> Row:
    record = {}
    for name, value in parts.items():
        record[name] = _plain(value)
        if isinstance(value, Fraction):
            record[f"{name}_fraction"] = str(value)
        elif isinstance(value, Estimate):
            record |= {f"{name}_low": float(value.low), f"{name}_high": float(value.high)}
    return record


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, Real | Estimate):
        return int(value) if isinstance(value, Integral) else float(value)
    if hasattr(value, "as_data"):
        return value.as_data()
    if _is_record(value):
        return _record(_parts(value))
    if (items := _items(value)) is not None:
        return [_record(item) for item in items]
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list | frozenset):
        return [_plain(each) for each in (sorted(value) if type(value) is frozenset else value)]
    return str(value)


def _leaves(parts: Row, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Everything that is no record, by its dotted name."""
    for name, value in parts.items():
        if _is_record(value):
            yield from _leaves(_parts(value), f"{prefix}{name}.")
        elif isinstance(value, Cards):
            yield prefix + name, " ".join(value.elements())
        elif isinstance(value, tuple) and all(isinstance(each, str) for each in value):
            yield prefix + name, " ".join(value)
        else:
            yield prefix + name, value


def _figures(parts: Row) -> Row:
    return {name: value for name, value in _leaves(parts) if _items(value) is None}


def _shown_cells(parts: Row) -> dict[str, str]:
    figures = _figures({name: part for name, part in parts.items() if name not in _NOT_FIGURES})
    hand = getattr(parts.get("position"), "hand", None)
    cells = {"hand": " ".join(hand.elements())} if isinstance(hand, Cards) else {}
    return cells | {
        name: _text(value) for name, value in figures.items() if value not in (None, "")
    }


def _text(value: object) -> str:
    if isinstance(value, Estimate):
        return f"{value.value:.5g} ({value.low:.5g} to {value.high:.5g})"
    if isinstance(value, Fraction):
        return str(value) if value.denominator < 10_000 else f"≈{float(value):.5g}"
    text = f"{value:.5g}" if isinstance(value, float) else str(_plain(value))
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}…"


def _brief(record: object) -> str:
    shown, parts = [], _parts(record)
    for name, value in parts.items():
        if name == "method":
            shown.append(f"method={value.kind!r}")
        elif name in _NOT_FIGURES or value is None or value == ():
            continue
        elif _is_record(value):
            numbers = (
                each for each in _parts(value).items() if isinstance(each[1], Real | Estimate)
            )
            first = "".join(f"{key}={_text(number)}, " for key, number in islice(numbers, 2))
            shown.append(f"{name}={type(value).__name__}({first}…)")
        elif _items(value) is not None:
            shown.append(f"{name}=<{len(value):,} {'item' if len(value) == 1 else 'items'}>")
        else:
            text = _text(value)
            shown.append(f"{name}={text!r}" if isinstance(value, str) else f"{name}={text}")
    if warnings := _warnings(parts):
        more = f" and {len(warnings) - 1} more" if len(warnings) > 1 else ""
        shown.append(f"warnings={warnings[0]!r}{more}")
    return f"{type(record).__name__}({', '.join(shown)})"


def _html_table(caption: str, rows: list[dict[str, str]]) -> str:
    columns = list(dict.fromkeys(name for row in rows for name in row))[:_SHOWN_COLUMNS]
    lines = ["".join(f"<th>{escape(name)}</th>" for name in columns)]
    lines += ("".join(f"<td>{escape(row.get(name, ''))}</td>" for name in columns) for row in rows)
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f"<table><caption>{escape(caption)}</caption>{body}</table>"
