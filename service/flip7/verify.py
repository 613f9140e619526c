"""POST /v1/flip7/verify."""

from functools import partial
from typing import Any

from odds import flip7
from odds.flip7.strategies.state import VOCABULARY
from odds.flip7.strategies.verification import predicted_work
from service.flip7.odds import STATES_A_MS
from service.flip7.requests import VerifyRequest, calling, most_mistakes_field
from service.flip7.schemas import PositionEcho, PositionRequest
from service.odds_fields import Exact, Include
from service.question import Question
from service.stopping.exports import scores_chart
from service.stopping.fields import strategy_field
from service.stopping.schemas import VerificationAnswer
from service.tables import distribution_table


class VerifyRequestSchema(PositionRequest):
    """A strategy, and the position from which it plays: by default the start of a round."""

    strategy = strategy_field(VOCABULARY)
    include = Include("Extras: `fractions` (values and the distribution exactly).", ("fractions",))
    most_mistakes = most_mistakes_field()
    exact = Exact()

    def build_with(self, position: flip7.Position, **others: Any) -> VerifyRequest[flip7.Position]:
        return VerifyRequest(position, **others)


class VerificationSchema(VerificationAnswer):
    """A strategy's exact worth, beside best play, and its costliest mistakes."""

    position = PositionEcho()


def _verify_ms(request: VerifyRequest[flip7.Position]) -> float:
    states = predicted_work(request.strategy, request.position, include=request.include)
    return 3 + states / STATES_A_MS


VERIFY = Question(
    path="/v1/flip7/verify",
    summary="Verify a strategy",
    description="A strategy's exact worth, its loss against best play, and the hands with which it "
    "loses most. As CSV or SVG: the distribution of its score.",
    request=VerifyRequestSchema,
    answer=VerificationSchema,
    solve=calling(flip7.verify),
    work_ms=_verify_ms,
    example={"hand": [3, 7, 10], "strategy": {"stay_at": 25}, "most_mistakes": 2},
    methods=("POST",),
    csv=lambda report: distribution_table(report.distribution),
    svg=partial(scores_chart, game="Flip 7"),
)


QUESTIONS = (VERIFY,)
