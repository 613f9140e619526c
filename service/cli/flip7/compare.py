"""`flip-odds compare`: strategies, ranked on the same piles."""

from contextlib import ExitStack
from typing import Any

import click

from odds.errors import OddsError, quoted
from odds.flip7.strategies.checking.comparison import Comparison, Pair, unused_name
from odds.stopping.bots import is_code
from service.cli.asking import print_result, question_options, refuse_beside_argument
from service.cli.stopping_reports import amount, cards_text, paragraphs, warning_lines
from service.cli.text import columns, method_lines, percent, printable
from service.cli.user_code import running_a_bot
from service.cli.verify import (
    BOT_OPTIONS,
    STRATEGY_HELP,
    at_a_terminal,
    is_request,
    request_in,
    strategy_in,
)
from service.flip7.compare import COMPARE
from service.flip7.schemas import PositionRequest
from service.questions.query import FORMAT


def _describe_pair(pair: Pair) -> str:
    better, worse = printable(pair.better), printable(pair.worse)
    line = f"{better} is ahead of {worse} by {amount(pair.gap)}"
    line += "." if pair.is_clear else ", so the two cannot be told apart."
    rows = [
        (cards_text(each.hand), each.mistake, amount(each.better_loses), amount(each.worse_loses))
        for each in pair.hands
    ]
    header = ("Hand", "Mistake", f"{better} loses", f"{worse} loses")
    return f"{line}\n{columns([header, *rows])}" if rows else line


def _describe(result: Comparison) -> str:
    """Only neighbours in the ranking are set side by side."""
    rows = [
        (printable(each.name), amount(each.value), amount(each.loss), percent(each.bust))
        for each in result.ranking
    ]
    names = [each.name for each in result.ranking]
    neighbours = (p for p in result.pairs if names.index(p.worse) == names.index(p.better) + 1)
    return paragraphs(
        columns([("Strategy", "Value", "Loss", "Bust"), *rows]),
        *map(_describe_pair, neighbours),
        warning_lines(result.warnings),
        method_lines(result.method),
    )


def _refuse_own_position(source: str, request: dict[str, Any], options: dict[str, Any]) -> None:
    for name, field in PositionRequest().fields.items():
        if name not in options and field.deserialize(request.get(name)) != field.deserialize(None):
            detail = "all strategies start from one position, so give it as an option"
            raise OddsError(name, f"{quoted(source)} has its own, but {detail}")


@click.command(
    params=[
        click.Argument(["sources"], metavar="STRATEGY...", nargs=-1),
        *question_options(COMPARE),
        *BOT_OPTIONS,
    ],
    help=f"{COMPARE.summary}.\n\n{COMPARE.description}\n\n{STRATEGY_HELP}".replace("`", ""),
    epilog="\b\nflip-odds compare my_bot.py:choose tally stay_at:25 --players 4",
)
def compare(sources: tuple[str, ...], **given: Any) -> None:
    with running_a_bot(), ExitStack() as programs:
        found: dict[str, Any] = {}
        document = request_in(COMPARE, given)
        for source in sources:
            refuse_beside_argument(given, "strategies")
            each = strategy_in(source, programs, given)
            if is_request(each):
                _refuse_own_position(source, each, document)
            name = unused_name(" ".join(source.split())[-60:] or "?", list(found))
            found[name] = each["strategy"] if is_request(each) else each
        code = {name: each for name, each in found.items() if is_code(each)}
        if found:
            document["strategies"] = found | dict.fromkeys(code, "optimal")
        asked = COMPARE.read(document)
        asked = at_a_terminal(asked, strategies=asked.request.options["strategies"] | code)
        result = asked.result()
    print_result(asked, result, None if FORMAT in document else _describe)
