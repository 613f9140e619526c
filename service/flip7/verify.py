"""POST /v1/flip7/verify."""

from functools import partial

from odds import flip7
from odds.flip7.strategies.named import NAMED
from odds.flip7.strategies.state import VOCABULARY
from service.flip7.piles import PilesRequest
from service.flip7.schemas import POSITION_ECHO
from service.formats.csv_tables import distribution_table
from service.questions.fields import Whole
from service.questions.odds_fields import Exact, Include
from service.questions.question import Question
from service.questions.schemas import calling
from service.stopping.exports import scores_chart
from service.stopping.fields import MISTAKES_LISTED, strategy_field
from service.stopping.schemas import VerificationAnswer


class VerifyRequestSchema(PilesRequest):
    """A strategy, and the position or real piles that it plays from. By default, a fresh deck."""

    strategy = strategy_field(VOCABULARY, NAMED)
    include = Include("Extras: `fractions` (values and the distribution exactly).", ("fractions",))
    most_mistakes = MISTAKES_LISTED
    exact = Exact()


class VerificationSchema(VerificationAnswer):
    """A strategy's exact worth, beside best play, and its costliest mistakes."""

    piles = Whole("If these are means over real piles, how many.", optional=True)
    position = POSITION_ECHO


VERIFY = Question(
    path="/v1/flip7/verify",
    summary="Verify a strategy",
    description="A strategy's exact worth, its loss against best play, and the hands with which it "
    "loses most. With `piles`, `players` or `records`: the mean over the piles that real rounds "
    "begin with. As CSV or SVG: the distribution of its score.",
    request=VerifyRequestSchema,
    answer=VerificationSchema,
    solve=calling(flip7.verify),
    example={"hand": [3, 7, 10], "strategy": {"stay_at": 25}, "most_mistakes": 2},
    csv=lambda report: distribution_table(report.distribution),
    svg=partial(scores_chart, game="Flip 7"),
)
