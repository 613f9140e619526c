"""POST /v1/vengeance/verify."""

from functools import partial

from odds import vengeance
from odds.vengeance.strategies.named import NAMED
from odds.vengeance.strategies.state import VOCABULARY
from service.formats.csv_tables import distribution_table
from service.questions.question import Question
from service.questions.schemas import calling
from service.stopping.exports import scores_chart
from service.stopping.fields import MISTAKES_LISTED, strategy_field
from service.stopping.schemas import VerificationAnswer
from service.vengeance.schemas import EXACT, FRACTIONS, POSITION_ECHO, PositionRequest


class VerifyRequestSchema(PositionRequest):
    """A strategy, and the position from which it plays: by default the start of a round."""

    strategy = strategy_field(VOCABULARY, NAMED)
    include = FRACTIONS
    most_mistakes = MISTAKES_LISTED
    exact = EXACT


class VerificationSchema(VerificationAnswer):
    """A strategy's worth, beside best play, and its costliest mistakes."""

    position = POSITION_ECHO


VERIFY = Question(
    path="/v1/vengeance/verify",
    summary="Verify a strategy, With a Vengeance",
    description="A strategy's worth, its loss against best play, and the hands with which it loses "
    "most. As CSV or SVG: the distribution of its score.",
    request=VerifyRequestSchema,
    answer=VerificationSchema,
    solve=calling(vengeance.verify),
    example={"hand": [3, 7, 10], "strategy": {"stay_at": 25}, "most_mistakes": 2},
    csv=lambda report: distribution_table(report.distribution),
    svg=partial(scores_chart, game="Vengeance"),
)
