"""A `verify` command for any game. Only here, and never over HTTP, can a strategy be code."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from fractions import Fraction
from importlib.machinery import PathFinder
from typing import Any, TypeVar

import click
from tqdm import tqdm

from odds.errors import OddsError, quoted
from odds.flip7.strategies.named import NAMED
from odds.reading.inputs import exact_number
from odds.reading.json_text import parse_rows
from odds.stopping import Program
from odds.stopping.bots import is_code
from odds.stopping.results import Verification
from service.cli.asking import (
    document_of,
    print_result,
    question_options,
    read_text,
    refuse_beside_argument,
)
from service.cli.stopping_reports import amount, describe_verification
from service.cli.user_code import imported_bot, running_a_bot
from service.formats.json_text import read_json
from service.questions.fields import number_from_text
from service.questions.query import FORMAT
from service.questions.question import Asked, Question

Result = TypeVar("Result")

STRATEGY_HELP = """\b
STRATEGY is one of:
  a JSON file, or -     rules, {"stay_at": 25} or a bitmap; or a whole request
  the JSON itself       '{"stay_at": 25}', or optimal
  a built-in bot        tally, stay_at:25: any that reads only its hand and the pile
  a Python function     my_bot:choose, or bots/mine.py:choose
  any program           "program:node bot.js" (it answers JSON lines)
"""

BOT_OPTIONS = (
    click.Option(
        ["--hand-only"],
        is_flag=True,
        help="Do not show a program the draw pile. It is then asked far fewer questions.",
    ),
    click.Option(
        ["--counts-cards"], is_flag=True, help="Always send a program draw_pile and discards."
    ),
    click.Option(
        ["--timeout"],
        type=click.FloatRange(0, 86_400, min_open=True),
        default=10.0,
        show_default=True,
        help="The seconds for which a program may be silent.",
    ),
)


class _ProgramWithProgress(Program):
    _bar: "tqdm[Any] | None" = None

    def ask_lines(self, lines: Sequence[str]) -> list[object]:
        if self._bar is None:
            self._bar = tqdm(unit=" states", unit_scale=True, disable=None, leave=False, delay=1)
        self._bar.update(len(lines))
        return super().ask_lines(lines)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
        self._bar = None
        super().close()

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_bar": None}


def verify_command(question: Question[Any, Verification[Any]], examples: str) -> click.Command:
    """`question`'s request must be a `Call` with a `strategy`, which may be given code."""

    def run(max_loss: str | None, **given: Any) -> None:
        limit = None if max_loss is None else _read_limit(max_loss)
        report = answer_for_strategy(question, given, describe_verification)
        loss = report.loss
        if limit is not None and (loss if isinstance(loss, Fraction) else float(loss)) > limit:
            click.echo(f"Failed: the loss, {amount(loss)}, is above {max_loss}.", err=True)
            sys.exit(1)

    gate = click.Option(
        ["--max-loss"], metavar="NUMBER", help="Exit with status 1 if the loss is above this."
    )
    return click.Command(
        "verify",
        callback=run,
        params=[*strategy_options(question), gate],
        help=f"{question.summary}.\n\n{question.description}\n\n{STRATEGY_HELP}",
        short_help=f"{question.summary}.",
        epilog=f"\b\n{examples}",
    )


def _read_limit(text: str) -> Fraction:
    limit = exact_number(number_from_text(text, "--max-loss"), "--max-loss")
    if limit < 0:
        raise OddsError("--max-loss", "must be 0 or more")
    return limit


def strategy_options(question: Question[Any, Any]) -> list[click.Parameter]:
    """The request's options, after an argument for the strategy."""
    source = click.Argument(["source"], metavar="STRATEGY", required=False)
    return [source, *question_options(question), *BOT_OPTIONS]


def answer_for_strategy(
    question: Question[Any, Result],
    given: dict[str, Any],
    describe: Callable[[Result], str],
    **fields: object,
) -> Result:
    """Solve and print a request whose strategy is data or code. `fields` join the request."""
    with running_a_bot(), ExitStack() as programs:
        refuse_beside_argument(given, *fields)
        document: dict[str, Any] = {}
        code = None
        if given["source"] is not None:
            refuse_beside_argument(given, "strategy")
            found = strategy_in(given["source"], programs, given)
            if is_code(found):
                document, code = {"strategy": "optimal"}, found
            else:
                document = found if is_request(found) else {"strategy": found}
            fields["strategy"] = document["strategy"]  # The argument overrides --file.
        options = {} if code is None else {"strategy": code}
        document |= request_in(question, given) | fields
        asked = at_a_terminal(question.read(document), **options)
        result = asked.result()
    print_result(asked, result, None if FORMAT in document else describe)
    return result


def request_in(question: Question[Any, Any], given: dict[str, Any]) -> dict[str, Any]:
    """The request that the options make. `--records` has one record, a list, or JSON Lines."""
    document = document_of(question, {**given, "records": ()})
    records = []
    for name in given.get("records", ()):
        is_inline = name.lstrip().startswith(("{", "["))
        text = name if is_inline else read_text(name, "records")
        for found in parse_rows(text, "records"):
            for each in found if isinstance(found, list) else [found]:
                records.append(each.get("record", each) if isinstance(each, dict) else each)
    return document | ({"records": records} if given.get("records") else {})


def at_a_terminal(asked: Asked[Any, Result], **options: object) -> Asked[Any, Result]:
    """With these `options`; and over real piles, with a progress bar and no bound on the work."""
    if "most_work" in asked.request.options:
        options |= {"most_work": None, "progress": True}
    return replace(asked, request=asked.request.changed(**options))


def strategy_in(source: str, programs: ExitStack, given: dict[str, Any]) -> Any:
    """As `player_in`. A program has the `BOT_OPTIONS` given, and is closed with `programs`."""
    options = {name: given[name] for name in ("hand_only", "counts_cards", "timeout")}
    return player_in(
        source, lambda command: programs.enter_context(_ProgramWithProgress(command, **options))
    )


def player_in(
    source: str, program: Callable[[str], Program] = Program, field: str = "strategy"
) -> Any:
    """The program, function, JSON or built-in bot's name that an argument stands for."""
    if source.startswith("program:"):
        return program(source.removeprefix("program:"))
    if source.lstrip().startswith("{"):
        return read_json(source, field)
    is_json = source == "-" or source.lower().endswith(".json")
    if not is_json and re.fullmatch(r".+:[^\W\d][\w.]*", source):
        name = source.partition(":")[0]  # A user's module may have a built-in bot's name.
        if name not in NAMED or PathFinder.find_spec(name, [os.getcwd(), *sys.path]):
            return imported_bot(source)
    elif source.lower().endswith(".py"):
        raise OddsError(field, f"name the function too, as in {quoted(source + ':choose')}")
    is_file = (
        source.casefold() != "optimal" and os.path.exists(source) and not os.path.isdir(source)
    )
    if is_json or is_file or re.search(r"[/\\]", source):
        return read_json(read_text(source, field), field)
    return source


def is_request(data: object) -> bool:
    """Whether it is a whole request for `verify`, rather than just the strategy."""
    return isinstance(data, dict) and "strategy" in data
