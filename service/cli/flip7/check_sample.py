"""`flip-odds check-sample`: a file of scores, against the exact distribution."""

import os
import sys
from dataclasses import replace
from typing import Any

import click

from odds.errors import OddsError, TooLarge, quoted
from odds.flip7 import Position
from odds.reading.text_files import decoding
from odds.stopping.files.score_file import LARGEST_FILE, ScoreFile, read_score_file
from odds.stopping.results import SampleCheck
from service.cli.stopping_reports import paragraphs, warning_lines
from service.cli.text import columns, method_lines, number
from service.cli.verify import STRATEGY_HELP, answer_for_strategy, strategy_options
from service.flip7.check_sample import CHECK_SAMPLE
from service.questions.schemas import Call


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
        "\n".join(f"Would fit (p = {each.p_value:.2g}): {each.detail}" for each in check.causes),
        columns([("Most off", "Seen", "Expected", "Deviations"), *off]),
        warning_lines(fit.warnings),
        method_lines(check.method),
    )


def _scores_in(name: str) -> ScoreFile:
    try:
        if name != "-" and os.path.getsize(name) > LARGEST_FILE:
            raise TooLarge("scores", f"{quoted(name)} has more than {LARGEST_FILE:,} bytes")
        with click.open_file(name, "rb") as file:
            return read_score_file(decoding(file, "scores"))
    except OSError as error:
        raise OddsError("scores", f"cannot read {quoted(name)}: {error.strerror}") from None


@click.command(
    "check-sample",
    params=[
        *strategy_options(CHECK_SAMPLE),
        click.Argument(["sample"], metavar="SCORES", required=False),
    ],
    help=f"{CHECK_SAMPLE.summary}.\n\n{CHECK_SAMPLE.description} Exits with status 1 if they do "
    f"not fit. SCORES is a file, or -, with a score on each line; CSV with a score column, and "
    f"perhaps one of counts; or JSON.\n\n{STRATEGY_HELP}",
    epilog="\b\nflip-odds check-sample strategy.json scores.txt --actions self",
)
def check_sample(sample: str | None, **given: Any) -> None:
    file = ScoreFile(None) if sample is None else _scores_in(sample)

    def solve(request: Call[Position]) -> SampleCheck[Position]:
        check: SampleCheck[Position] = CHECK_SAMPLE.solve(request)
        return replace(check, fit=replace(check.fit, warnings=file.warnings + check.fit.warnings))

    question = replace(CHECK_SAMPLE, solve=solve)
    scores = {} if sample is None else {"scores": file.scores}
    if not answer_for_strategy(question, given, _describe_check, **scores).fit.fits:
        sys.exit(1)
