"""GET and POST /v1/flip7/odds."""

from odds import flip7
from odds.distribution import Distribution
from odds.flip7.analysis import Analysis
from odds.flip7.rules.cards import READER
from odds.method import Value
from odds.stopping.objective import Reach
from odds.stopping.position import INCLUDES
from service.flip7.schemas import OutcomesSchema, PositionEcho, PositionRequest
from service.formats.charts import distribution_chart
from service.formats.csv_tables import distribution_table
from service.questions.fields import Choice, ListOf, Object, Switch, Whole
from service.questions.odds_fields import Card, Exact, Include, MethodField, Probability, Warnings
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, Call, calling

ADVICE_WARNINGS = Warnings(
    "Input that is seldom meant, and a hit and stay too close to be told apart.", optional=True
)


class OddsRequestSchema(PositionRequest):
    """A position, and the extras wanted."""

    include = Include(
        "Extras: `fractions` (every value exactly), `outcomes` (how the round ends after a hit) "
        "and `next_card` (each card's chance, and the value after it).",
        INCLUDES,
    )
    exact = Exact()


class NextCardSchema(AnswerSchema):
    """A card that can come next."""

    card = Card("Its id.", READER)
    probability = Probability("The chance that it does.")
    busts = Switch("Whether it busts the hand.")
    value = Probability("The value of best play after it, in the objective's unit.")


class OddsSchema(AnswerSchema):
    """The odds of a position. `stay`, `hit` and `best` are in the objective's unit."""

    advice = Choice("The better move. A tie is `stay`.", ("hit", "stay"))
    score = Whole("The points that the hand would bank now.")
    bust_next_card = Probability("The chance that the next card busts the hand.")
    bust_in_three = Probability("The chance to bust within three forced cards.")
    stay = Probability("The value of staying. Null where staying is illegal.", nullable=True)
    hit = Probability(
        "The value of taking a card, then playing best. Null where the hand is finished.",
        nullable=True,
    )
    best = Probability("The greater of `stay` and `hit`.")
    outcomes = Object("What follows a hit, if included and legal.", OutcomesSchema, optional=True)
    next_card = ListOf("If included and a hit is legal.", NextCardSchema, optional=True)
    warnings = ADVICE_WARNINGS
    method = MethodField()
    position = PositionEcho()


def _with_outcomes(request: Call[flip7.Position], format: str) -> Call[flip7.Position]:
    fractions = (
        ("fractions",) if "fractions" in request.options["include"] and format == "csv" else ()
    )
    return request.changed(include=(*fractions, "outcomes"))


def _scores(analysis: Analysis) -> Distribution[Value]:
    """What a hit leads to. A finished hand has only its score."""
    if analysis.outcomes is None:
        return Distribution.of_weights({analysis.score: 1})
    return analysis.outcomes.distribution


def chart(analysis: Analysis, *, game: str = "Flip 7") -> str:
    position, outcomes = analysis.position, analysis.outcomes
    hand = " ".join(position.hand.elements()) or "no cards"
    marks: dict[float, str] = {}
    if isinstance(position.objective, Reach):
        marks[position.objective.target] = f"Target {position.objective.target}"
    if position.can_stay:
        marks[analysis.score] = f"Stay {analysis.score}"
    subtitle = "The hand is finished."
    if outcomes:
        subtitle = (
            f"Mean {float(outcomes.expected_score):.2f}, bust {float(outcomes.bust):.1%}, "
            f"Flip 7 {float(outcomes.flip7):.1%}. Advice: {analysis.advice}."
        )
    return distribution_chart(
        _scores(analysis),
        title=f"{game}: the score after a hit on {hand}" if outcomes else f"{game}: {hand}",
        subtitle=f"{subtitle} Method: {analysis.method.kind}.",
        x_label="Banked score",
        marks=marks,
    )


ODDS = Question(
    path="/v1/flip7/odds",
    summary="Hit or stay",
    description="The chance to bust, and the value of hitting and of staying, to the end of the "
    "round. As CSV or SVG: the distribution of the score after a hit.",
    request=OddsRequestSchema,
    answer=OddsSchema,
    solve=calling(flip7.analyze),
    example={"hand": [3, 7, 10]},
    csv=lambda analysis: distribution_table(_scores(analysis)),
    svg=chart,
    for_format=_with_outcomes,
)
