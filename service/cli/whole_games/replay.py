"""`flip-odds replay`: a record of either edition, from a file or typed out."""

import os
import re
from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import Any

import click

from odds.errors import OddsError, within
from odds.reading.editions import read_edition
from odds.reading.json_text import is_json
from service.cli.asking import (
    CommandWithCards,
    format_of,
    read_text,
    refuse_unknown_options,
    rules_option,
    show,
)
from service.cli.whole_games.check import check, check_option
from service.cli.whole_games.story import describe_replay
from service.formats.json_text import read_json
from service.questions.fields import number_from_text
from service.questions.query import FORMAT

_HELP = """RECORD is a record's JSON or its moves: typed out, in a file, or - for standard input.
Options override the record's own fields.
"""


def record_in(source: str) -> dict[str, Any]:
    """The record in a text, or in the file that it names. It may be part of a larger object."""
    if source == "-" or source.lower().endswith((".json", ".txt")) or os.path.isfile(source):
        source = _text_of(source, "record")
    if not is_json(source) or source.lstrip().startswith("["):
        return {"moves": source}
    document: dict[str, Any] = read_json(source, "record")
    return document["record"] if isinstance(document.get("record"), dict) else document


def _text_of(file: str, field: str) -> str:
    if not (text := read_text(file, field)).strip():
        raise OddsError(field, "the file is empty")
    return text


def _read_players(text: str) -> object:
    count = number_from_text(text, "players")
    if not isinstance(count, str):
        return count
    names = re.split("[,;]", text) if re.search("[,;]", text) else text.split()
    return [name.strip() for name in names if name.strip()]


def _record_of(words: tuple[str, ...], file: str | None, fields: dict[str, Any]) -> dict[str, Any]:
    refuse_unknown_options(words)
    if bool(words) == bool(file):
        raise OddsError("record", "give one: a file, or the moves")
    record = record_in(_text_of(file, "--file") if file else " ".join(words))
    if not fields["players"] and record.keys() == {"moves"} and isinstance(record["moves"], str):
        raise OddsError(
            "--players", "is needed with bare moves; if you meant a file, there is none"
        )
    return record | _settings(fields)


def _settings(fields: dict[str, Any]) -> dict[str, Any]:
    """The record's fields that options give."""
    players = fields["players"] and _read_players(fields["players"])
    given = fields | {"players": players}
    return {name: value for name, value in given.items() if value is not None}


def _source_of(words: tuple[str, ...], file: str | None) -> str:
    refuse_unknown_options(words)
    if len(words) + bool(file) != 1:
        raise OddsError("--check", "takes one file, or - for standard input; join several with cat")
    return file or words[0]


def _flip7_settings(edition: str | None) -> list[click.Option]:
    dealer = "The first dealer's seat, by default the last."
    return [
        click.Option(["--game"], help=f"flip7 or vengeance. By default {edition or 'flip7'}."),
        click.Option(["--target"], type=int, help="The total that ends the game."),
        click.Option(["--deck-count"], type=int, help="1 or 2."),
        click.Option(["--dealer"], type=int, help=dealer),
        click.Option(["--brutal"], is_flag=True, default=None, help="Vengeance's Brutal Mode."),
        rules_option(),
    ]


def record_command(
    name: str,
    summary: str,
    answer: Callable[[str, dict[str, Any]], None],
    edition: str | None,
    examples: str,
    formats: tuple[str, ...] = (),
    settings: Sequence[click.Option] = (),
) -> click.Command:
    """`answer` is given the edition and the request. With no `edition`, the record says which.

    `settings` are the options for a record's fields, by default those of Flip 7.
    """

    # Unknown options are let through so that a minus card is a move.
    @click.command(
        name,
        cls=CommandWithCards,
        help=f"{summary}\n\n{_HELP}",
        epilog=f"\b\n{examples}",
        context_settings={"ignore_unknown_options": True},
    )
    @click.argument("record", nargs=-1)
    @click.option("--players", help="How many, or their names with commas between.")
    @click.option("--file", metavar="FILE", help="The same as giving FILE for RECORD.")
    @click.option(
        "--json", "as_json", is_flag=True, help="Print the answer as the HTTP API gives it."
    )
    def command(record: tuple[str, ...], file: str | None, as_json: bool, **fields: Any) -> None:
        format = format_of(fields.pop(FORMAT, None), as_json)
        if fields.pop("check", False):
            check(_source_of(record, file), edition or "flip7", _settings(fields), as_json)
            return
        document = _record_of(record, file, fields)
        if document.get("game") == "fliptoons" != edition:
            raise OddsError("record.game", f"is fliptoons, so run flip-odds fliptoons {name}")
        with within("record"):
            game = edition or read_edition(document.get("game") or "flip7")
        answer(game, {"record": document, **format})

    command.params[2:2] = settings or _flip7_settings(edition)
    if formats:
        choice = click.Choice(formats, case_sensitive=False)
        command.params.append(click.Option(["--format"], type=choice, help="Print this form."))
    return command


def _replay(edition: str, request: dict[str, Any]) -> None:
    show(resolve_name(f"service.{edition}.replay:REPLAY"), request, describe_replay)


def replay_command(edition: str | None, examples: str) -> click.Command:
    summary = "Tell a recorded game's story, with its score sheet and the move that is awaited."
    command = record_command("replay", summary, _replay, edition, examples)
    command.params.append(check_option())
    return command


replay = replay_command(
    None,
    'flip-odds replay game.json\nflip-odds replay "7 freeze @0 12 5 stay" --players Ann,Bo,Cy\n'
    "flip-odds replay --check games.jsonl",
)
