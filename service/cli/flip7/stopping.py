"""`flip-odds thresholds`, `verify`, `review` and `formulas`, for Flip 7."""

from typing import Any

import click

from odds.flip7 import Position
from odds.flip7.algebra.formulas import Formulas
from odds.stopping.results import Review
from service.cli.asking import (
    document_of,
    question_command,
    question_options,
    read_file,
    refuse_beside_argument,
    show,
)
from service.cli.stopping_reports import (
    amount,
    cards_text,
    describe_thresholds,
    paragraphs,
    warning_lines,
)
from service.cli.text import columns, method_lines
from service.cli.verify import verify_command
from service.flip7.formulas import FORMULAS
from service.flip7.review import REVIEW
from service.flip7.thresholds import THRESHOLDS
from service.flip7.verify import VERIFY

thresholds = question_command(
    THRESHOLDS,
    "thresholds",
    describe_thresholds,
    words="hand",
    examples="flip-odds thresholds\n"
    "flip-odds thresholds 3 7 10 --actions self\n"
    "flip-odds thresholds x2 --format csv > chart.csv",
)

verify = verify_command(
    VERIFY,
    "flip-odds verify strategy.json\n"
    "flip-odds verify my_bot:choose --actions self --max-loss 0.1\n"
    'flip-odds verify "program:node bot.js" --hand-only',
)


def _describe_review(review: Review[Position]) -> str:
    rows = [
        (row.line or at, cards_text(row.position.hand), row.decision, row.advice, amount(row.cost))
        for at, row in enumerate(review.decisions, start=1)
    ]
    place = "Line" if review.decisions[0].line else "Row"
    return paragraphs(
        columns([(place, "Hand", "Did", "Best", "Cost"), *rows]),
        f"Mistakes: {review.mistakes} of {len(rows)}. Total cost: {amount(review.total_cost)}",
        warning_lines(review.warnings),
        method_lines(review.method),
    )


@click.command(
    params=[click.Argument(["log"], required=False), *question_options(REVIEW)],
    help=f"{REVIEW.summary}.\n\n{REVIEW.description}".replace("`", ""),
    epilog="\b\nflip-odds review game.csv\nflip-odds review game.json --actions self --format csv",
)
def review(log: str | None, **given: Any) -> None:
    document: dict[str, Any] = {}
    options = document_of(REVIEW, given)
    if log is not None:
        refuse_beside_argument(given, "decisions")
        options.pop("decisions", None)  # The argument overrides --file.
        document = read_file(REVIEW, log, "decisions")
        if "decision" in document:  # JSON Lines, with one line.
            document = {"decisions": [document]}
    show(REVIEW, document | options, _describe_review)


def _describe_formulas(answer: Formulas) -> str:
    named = {
        f"Bust within {answer.k}": answer.bust_within,
        "One-card gain": answer.one_card_gain,
        "Break-even score": answer.break_even,
    }
    worked = [
        f"{name}\n  {each.text}\n  = {each.substituted}\n  = {each.value} = {amount(each.value)}"
        for name, each in named.items()
        if each
    ]
    symbols = columns((each.name, each.value, each.meaning) for each in answer.symbols)
    return paragraphs(*worked, symbols, method_lines(answer.method))


formulas = question_command(
    FORMULAS,
    "formulas",
    _describe_formulas,
    words="hand",
    examples="flip-odds formulas 3 7 10\nflip-odds formulas 12 SC --k 4 --json",
)
