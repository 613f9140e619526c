"""`flip-odds thresholds`, `verify`, `review`, `check-sample` and `formulas`, for Flip 7."""

import io
import re
import sys
from collections import Counter
from typing import Any

import click

from odds.flip7 import Position
from odds.flip7.algebra.formulas import Formulas
from odds.inputs import whole_number
from odds.stopping.results import Review, SampleCheck
from odds.stopping.sample import SCORE_LIMIT
from service.cli.asking import document_of, question_command, question_options, read_file, show
from service.cli.stopping_reports import (
    amount,
    cards_text,
    describe_thresholds,
    paragraphs,
    warning_lines,
)
from service.cli.text import columns, method_lines, number
from service.cli.verify import (
    STRATEGY_HELP,
    answer_for_strategy,
    read_bytes,
    strategy_options,
    verify_command,
)
from service.fields import number_from_text
from service.flip7.formulas import FORMULAS
from service.flip7.review import REVIEW
from service.flip7.thresholds import THRESHOLDS
from service.flip7.verify import CHECK_SAMPLE, VERIFY
from service.json_text import read_json

_LARGEST_SAMPLE_FILE = 64 << 20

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
    if log is not None:
        content = read_bytes(log, "decisions")
        if re.match(rb"\s*\[\s*[{\]]", content):
            document = {"decisions": read_json(content, "decisions")}
        else:
            document = read_file(REVIEW, io.BytesIO(content))
    show(REVIEW, document | document_of(REVIEW, given), _describe_review)


def _describe_check(check: SampleCheck[Position]) -> str:
    fit = check.fit
    rows = [
        ("Verdict", "fits" if fit.fits else "does not fit"),
        ("p-value", f"{fit.p_value:.3g} (fails below {fit.significance:g})"),
        ("Scores", f"{fit.size:,}, in {fit.bins} bins"),
        ("Sample's mean", number(fit.mean)),
        ("Exact mean", number(check.expected_score)),
    ]
    if fit.impossible:
        rows.append(("Cannot occur", " ".join(map(str, fit.impossible))))
    off = [
        (
            f"{each.low} to {each.high}" if each.high > each.low else each.low,
            f"{each.observed:,}",
            f"{each.expected:,.1f}",
            f"{each.deviations:+.1f}",
        )
        for each in fit.most_off
    ]
    return paragraphs(
        columns(rows),
        columns([("Most off", "Seen", "Expected", "Deviations"), *off]),
        warning_lines(fit.warnings),
        method_lines(check.method),
    )


def _scores_in(name: str) -> object:
    """JSON, or whole numbers: one to a line under a heading or none, or all on one line."""
    text = read_bytes(name, "scores", _LARGEST_SAMPLE_FILE).decode().strip()
    if text.startswith(("[", "{")):
        return read_json(text, "scores")
    lines = text.splitlines()
    if len(lines) == 1:
        lines = re.split(r"[\s,;]+", text)
    counts: Counter[object] = Counter()
    for line, times in Counter(lines).items():
        cell = line.strip(" \t,;\"'")
        if cell and (line != lines[0] or any(map(str.isdigit, cell))):
            field = f"scores, line {lines.index(line) + 1}"
            counts[
                whole_number(number_from_text(cell, field), field, -SCORE_LIMIT, SCORE_LIMIT)
            ] += times
    return counts


@click.command(
    "check-sample",
    params=[
        *strategy_options(CHECK_SAMPLE),
        click.Argument(["sample"], metavar="SCORES", required=False),
    ],
    help=f"{CHECK_SAMPLE.summary}.\n\n{CHECK_SAMPLE.description} Exits with status 1 if they do "
    f"not fit. SCORES is a file, or -, with a score on each line, or JSON.\n\n{STRATEGY_HELP}",
    epilog="\b\nflip-odds check-sample strategy.json scores.txt --actions self",
)
def check_sample(sample: str | None, **given: Any) -> None:
    scores = {} if sample is None else {"scores": _scores_in(sample)}
    if not answer_for_strategy(CHECK_SAMPLE, given, _describe_check, **scores).fit.fits:
        sys.exit(1)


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
