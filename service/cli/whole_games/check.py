"""`flip-odds replay --check`: a file of any game's records, against the rules."""

import io
import sys
from collections.abc import Mapping

import click

from odds.errors import escaped
from odds.play.checking import Fault, Place, RecordCheck, Source, check_records
from service.cli.text import echo
from service.formats.json_text import write_json

_SHOWN_FAULTS = 5


def check_option() -> click.Option:
    help = (
        "Check a file of records, as JSON Lines or a list, and name the first move or score in "
        "each that breaks the rules. Exits with status 1 if there is one."
    )
    return click.Option(["--check"], is_flag=True, help=help)


def check(file: str, game: str, settings: Mapping[str, object], as_json: bool) -> None:
    """`file` is a name, `-` or JSON typed out. `game` is for a record that names none."""
    source: Source = io.StringIO(file) if file.lstrip().startswith(("{", "[{")) else file
    if file == "-":
        source = sys.stdin.buffer
    result = check_records(source, game=game, settings=settings, progress=True)
    if as_json:
        click.echo(write_json(result.to_dict()), nl=False)
    else:
        echo(_describe(result))
    if result.at_fault:
        sys.exit(1)


def _describe(result: RecordCheck) -> str:
    faults = [_fault_line(fault) for fault in result.faults[:_SHOWN_FAULTS]]
    if more := result.at_fault - len(faults):
        faults.append(f"... and {more:,} more.")
    lines = [f"{_games(result.games)} checked, {result.at_fault:,} at fault."]
    if first := result.first_unfinished:
        lines.append(f"Unfinished: {_games(result.unfinished)}, first at {_place(first)}.")
    if result.unclaimed:
        lines.append(f"Without `rounds`, so with no score to check: {_games(result.unclaimed)}.")
    return "\n\n".join(filter(None, ("\n".join(faults), "\n".join(lines))))


def _fault_line(fault: Fault) -> str:
    where = ""
    if fault.move and fault.round:
        where = f"round {fault.round}, "
    elif not (fault.move or fault.round) and fault.field:
        where = f"{fault.field}: "
    return escaped(f"{_place(fault).capitalize()}: {where}{fault.detail}")


def _place(place: Fault | Place) -> str:
    return f"line {place.line}" + ("" if place.game == place.line else f" (game {place.game})")


def _games(count: int) -> str:
    return f"{count:,} game" + "s" * (count != 1)
