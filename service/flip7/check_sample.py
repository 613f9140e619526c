"""POST /v1/flip7/check-sample."""

from typing import Any

from odds import flip7
from odds.flip7.strategies.named import NAMED
from odds.flip7.strategies.state import VOCABULARY
from odds.stopping.sample import (
    LARGEST_SCORE,
    MOST_COUNTED,
    SIGNIFICANCE,
    read_scores,
    read_significance,
)
from service.flip7.schemas import POSITION_ECHO, PositionRequest
from service.questions.fields import Custom, ListOf, Number, Switch, Text, Whole
from service.questions.odds_fields import MethodField, Probability, Warnings
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, calling
from service.questions.shapes import array, either, integer
from service.stopping.fields import strategy_field

_LISTED = array(integer(-LARGEST_SCORE, LARGEST_SCORE), least=2)
_COUNTED = {"type": "object", "additionalProperties": integer(0, MOST_COUNTED)}


class SampleRequestSchema(PositionRequest):
    """The scores that a simulator got by playing one strategy, many times, from one position."""

    strategy = strategy_field(VOCABULARY, NAMED)
    scores = Custom(
        "One score for each round, a bust being 0; or, for a large sample, how often each score "
        'came: `{"0": 310, "23": 41}`.',
        either(_LISTED, _COUNTED),
        read=read_scores,
    )
    significance = Number(
        "The chance that an honest simulator fails, from 0.000001 to 0.5.", default=SIGNIFICANCE
    )

    def build(self, **given: Any) -> Any:
        return super().build(**given | {"significance": read_significance(given["significance"])})


class MisfitSchema(AnswerSchema):
    """A score, or neighbouring rare scores pooled, and how far its count is from the exact one."""

    low = Whole("The lowest of the scores.")
    high = Whole("The highest of the scores.")
    observed = Whole("How often the sample has them.")
    expected = Number("How often it should, on average.")
    deviations = Number("The difference, in standard deviations.")


class CauseSchema(AnswerSchema):
    """A difference from the request with which the scores would fit."""

    code = Text("A stable label, such as `actions` or `busts_left_out`.")
    detail = Text("What the simulator seems to do, in a sentence or two.")
    p_value = Number("How well the scores fit if it does.")


class SampleCheckSchema(AnswerSchema):
    """Whether a sample fits the strategy's exact distribution."""

    fits = Switch("Whether `p_value` is at least `significance`.", attribute="fit.fits")
    p_value = Number(
        "The chance that an honest simulator fits this badly or worse.", attribute="fit.p_value"
    )
    significance = Number("As in the request.", attribute="fit.significance")
    size = Whole("How many scores there were.", attribute="fit.size")
    bins = Whole("How many bins were compared, once thin ones were pooled.", attribute="fit.bins")
    mean = Probability("The sample's mean, with its 95% interval.", attribute="fit.mean")
    expected_score = Probability("The exact mean.")
    most_off = ListOf("The bins that fit worst.", MisfitSchema, attribute="fit.most_off")
    impossible = ListOf(
        "Scores that cannot occur. One makes `p_value` 0.", Whole(), attribute="fit.impossible"
    )
    causes = ListOf("After a misfit, the usual faults that fit, the likeliest first.", CauseSchema)
    warnings = Warnings("What weakens the test.", attribute="fit.warnings")
    method = MethodField()
    position = POSITION_ECHO


CHECK_SAMPLE = Question(
    path="/v1/flip7/check-sample",
    summary="Check a simulator",
    description="Whether the scores from your own simulator fit the exact distribution. Every "
    "score must come from the same position: the log of a game with several players is no such "
    "sample. After a misfit, it names the usual faults that would explain it.",
    request=SampleRequestSchema,
    answer=SampleCheckSchema,
    solve=calling(flip7.check_sample),
    heavy=True,
    example={
        "hand": [3, 7, 10],
        "draw_pile": [2, 7, 12, 12],
        "strategy": {"stay_at": 21},
        "scores": {"0": 2460, "22": 2533, "32": 5007},
    },
)
