"""GET and POST /v1/vengeance/thresholds."""

from odds import vengeance
from odds.stopping.objective import Reach
from odds.stopping.results import Thresholds
from service.questions.fields import Switch
from service.questions.question import Question
from service.questions.schemas import calling
from service.stopping.exports import chart_table, only_what_is_shown, stay_at_chart
from service.stopping.schemas import ThresholdsAnswer
from service.vengeance.schemas import EXACT, FRACTIONS, POSITION_ECHO, PositionRequest


class ThresholdsRequestSchema(PositionRequest):
    """A position, by default the start of a round."""

    include = FRACTIONS
    chart = Switch("Whether to chart every set of numbers that the hand can reach.", default=True)
    exact = EXACT


class ThresholdsSchema(ThresholdsAnswer):
    """Simple stopping rules beside best play. There are no bonus cards, so no `break_even`."""

    position = POSITION_ECHO


def _curve(answer: Thresholds[vengeance.Position]) -> str:
    is_chance = isinstance(answer.position.objective, Reach)
    label = "Chance" if is_chance else "Expected value"
    return stay_at_chart(answer, game="Vengeance", y_label=label, percent=is_chance)


THRESHOLDS = Question(
    path="/v1/vengeance/thresholds",
    summary="When to stay, With a Vengeance",
    description="The worth of every rule that stays at N points, of rules on the bust chance and "
    "of thresholds by the numbers held, each beside best play; and the chart of best play. As CSV: "
    "that chart, or with `chart` false the rules on points. As SVG: the rules on points.",
    request=ThresholdsRequestSchema,
    answer=ThresholdsSchema,
    solve=calling(vengeance.thresholds),
    heavy=True,
    example={"hand": [1, 3, 7, 10], "table": ["unlucky_7"], "chart": False},
    methods=("GET", "POST"),
    csv=chart_table,
    svg=_curve,
    for_format=only_what_is_shown,
)
