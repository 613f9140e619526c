"""GET and POST /v1/flip7/thresholds."""

from odds import flip7
from odds.stopping.objective import Reach, Utility
from odds.stopping.results import Thresholds
from service.flip7.schemas import POSITION_ECHO, PositionRequest
from service.questions.fields import Switch
from service.questions.odds_fields import Exact, Include
from service.questions.question import Question
from service.questions.schemas import calling
from service.stopping.exports import chart_table, only_what_is_shown, stay_at_chart
from service.stopping.schemas import ThresholdsAnswer


class ThresholdsRequestSchema(PositionRequest):
    """A position, by default the start of a round."""

    include = Include(
        "Extras: `fractions`, for the best rules, and for all where that is quick.", ("fractions",)
    )
    chart = Switch("Whether to chart best play for every set of numbers.", default=True)
    exact = Exact()


class ThresholdsSchema(ThresholdsAnswer):
    """Simple stopping rules, each beside best play, and best play itself as a chart."""

    position = POSITION_ECHO


def _curve(answer: Thresholds[flip7.Position]) -> str:
    objective = answer.position.objective
    label = "Expected utility" if isinstance(objective, Utility) else "Expected score"
    if isinstance(objective, Reach):
        label = f"Chance to bank {objective.target} or more"
    return stay_at_chart(answer, game="Flip 7", y_label=label, percent=isinstance(objective, Reach))


THRESHOLDS = Question(
    path="/v1/flip7/thresholds",
    summary="When to stay",
    description="The exact worth of every rule that stays at N points, of rules on the bust chance "
    "and of thresholds by the cards held, each beside best play; this hand's break-even bonus; and "
    "the chart of best play. As CSV: that chart, or with `chart` false the rules on points. As "
    "SVG: the rules on points.",
    request=ThresholdsRequestSchema,
    answer=ThresholdsSchema,
    solve=calling(flip7.thresholds),
    heavy=True,
    example={"hand": [1, 3, 7, 10], "chart": False},
    methods=("GET", "POST"),
    csv=chart_table,
    svg=_curve,
    for_format=only_what_is_shown,
)
