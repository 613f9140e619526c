"""Thresholds and verifications as CSV and SVG."""

from typing import TypeVar

from odds.stopping.position import HandPosition
from odds.stopping.results import Thresholds, Verification
from service.formats.charts import curve_chart, distribution_chart
from service.formats.csv_tables import Table
from service.questions.schemas import Call

P = TypeVar("P")

_LEAST_SHOWN = 20
_FLAT = 0.01  # Of the curve's height.


def only_what_is_shown(request: Call[P], format: str) -> Call[P]:
    return request.changed(include=(), chart=request.options["chart"] and format == "csv")


def chart_table(answer: Thresholds[HandPosition]) -> Table:
    """The chart of best play; or, for an answer without one, the rules on points."""
    if not answer.chart:
        rules = [(row.threshold, row.value, row.expected_score, row.loss) for row in answer.stay_at]
        return Table(["stay_at", "value", "expected_score", "loss"], rules)
    rows = [(" ".join(row.numbers), row.advice, row.hit, row.stay) for row in answer.chart]
    return Table(["numbers", "advice", "hit", "stay"], rows)


def stay_at_chart(
    answer: Thresholds[HandPosition], *, game: str, y_label: str, percent: bool
) -> str:
    """The value of each "stay at N", under the line of best play."""
    best, values = answer.best_stay_at, [float(row.value) for row in answer.stay_at]
    # Far out, every rule is as good as never staying.
    margin = _FLAT * (max(values) - min(values))
    last = max(
        (at for at, value in enumerate(values) if abs(value - values[-1]) > margin), default=0
    )
    rows = answer.stay_at[: max(last, int(best.threshold), _LEAST_SHOWN) + 6]
    shown = "{:.1%}" if percent else "{:.2f}"
    return curve_chart(
        {"Stay at N": [(row.threshold, row.value) for row in rows]},
        title=f"{game}: stay at N points, from {_hand(answer)}",
        subtitle=f"Best: stay at {best.threshold}, worth {shown.format(float(best.value))}. "
        f"Method: {answer.method.kind}.",
        x_label="N",
        y_label=y_label,
        marks={best.threshold: f"Stay at {best.threshold}"},
        levels={f"Best play {shown.format(float(answer.optimal))}": answer.optimal},
        percent=percent,
    )


def scores_chart(report: Verification[HandPosition], *, game: str) -> str:
    """The distribution of a strategy's score."""
    return distribution_chart(
        report.distribution,
        title=f"{game}: a strategy's score, from {_hand(report)}",
        subtitle=f"Mean {float(report.expected_score):.2f}, bust {float(report.bust):.1%}, "
        f"Flip 7 {float(report.flip7):.1%}. Method: {report.method.kind}.",
        x_label="Banked score",
    )


def _hand(answer: Thresholds[HandPosition] | Verification[HandPosition]) -> str:
    if isinstance(answer, Verification) and answer.piles:
        return f"{answer.piles} real piles"
    return " ".join(answer.position.hand.elements()) or "no cards"
