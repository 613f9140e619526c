"""/v1/vengeance/thresholds and /v1/vengeance/verify."""

from dataclasses import replace
from functools import partial
from typing import Any

from odds import vengeance
from odds.flip7.objective import Reach
from odds.stopping.results import Thresholds
from odds.vengeance.budget import predicted_ms
from odds.vengeance.strategies.state import VOCABULARY
from service.fields import Switch
from service.flip7.requests import ThresholdsRequest, VerifyRequest, calling, most_mistakes_field
from service.flip7.thresholds import THRESHOLDS as FLIP7_THRESHOLDS
from service.flip7.verify import VERIFY as FLIP7_VERIFY
from service.odds_fields import Include
from service.question import Question
from service.stopping.exports import scores_chart, stay_at_chart
from service.stopping.fields import strategy_field
from service.stopping.schemas import ThresholdsAnswer, VerificationAnswer
from service.vengeance.schemas import PositionEcho, PositionRequest, exact_field

_BASE_THRESHOLDS: Question[Any, Any] = FLIP7_THRESHOLDS
_BASE_VERIFY: Question[Any, Any] = FLIP7_VERIFY


class ThresholdsRequestSchema(PositionRequest):
    """A position, by default the start of a round."""

    include = Include("Extras: `fractions`, where they are within the budget.", ("fractions",))
    chart = Switch("Whether to chart every set of numbers that the hand can reach.", default=True)
    exact = exact_field()

    def build_with(
        self, position: vengeance.Position, **others: Any
    ) -> ThresholdsRequest[vengeance.Position]:
        return ThresholdsRequest(position, **others)


class ThresholdsSchema(ThresholdsAnswer):
    """Simple stopping rules beside best play. There are no bonus cards, so no `break_even`."""

    position = PositionEcho()


def _curve(answer: Thresholds[vengeance.Position]) -> str:
    is_chance = isinstance(answer.position.objective, Reach)
    label = "Chance" if is_chance else "Expected value"
    return stay_at_chart(answer, game="Vengeance", y_label=label, percent=is_chance)


THRESHOLDS = replace(
    _BASE_THRESHOLDS,
    path="/v1/vengeance/thresholds",
    summary="When to stay, With a Vengeance",
    description="The worth of every rule that stays at N points, of rules on the bust chance and "
    "of thresholds by the numbers held, each beside best play; and the chart of best play. As CSV: "
    "that chart, or with `chart` false the rules on points. As SVG: the rules on points.",
    request=ThresholdsRequestSchema,
    answer=ThresholdsSchema,
    solve=calling(vengeance.thresholds),
    work_ms=lambda asked: 200 + 4 * predicted_ms(asked.position),
    example={"hand": [1, 3, 7, 10], "table": ["unlucky_7"], "chart": False},
    svg=_curve,
)


class VerifyRequestSchema(PositionRequest):
    """A strategy, and the position from which it plays: by default the start of a round."""

    strategy = strategy_field(VOCABULARY)
    include = Include("Extras: `fractions`, where they are within the budget.", ("fractions",))
    most_mistakes = most_mistakes_field()
    exact = exact_field()

    def build_with(
        self, position: vengeance.Position, **others: Any
    ) -> VerifyRequest[vengeance.Position]:
        return VerifyRequest(position, **others)


class VerificationSchema(VerificationAnswer):
    """A strategy's worth, beside best play, and its costliest mistakes."""

    position = PositionEcho()


VERIFY = replace(
    _BASE_VERIFY,
    path="/v1/vengeance/verify",
    summary="Verify a strategy, With a Vengeance",
    description="A strategy's worth, its loss against best play, and the hands with which it loses "
    "most. As CSV or SVG: the distribution of its score.",
    request=VerifyRequestSchema,
    answer=VerificationSchema,
    solve=calling(vengeance.verify),
    work_ms=lambda asked: 4 * predicted_ms(asked.position),
    svg=partial(scores_chart, game="Vengeance"),
)

QUESTIONS = (THRESHOLDS, VERIFY)
