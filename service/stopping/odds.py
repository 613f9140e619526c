"""`/odds` of both editions: the answer, its table and its chart."""

from typing import TypeVar

from odds.distribution import Distribution
from odds.method import Value
from odds.stopping.objective import Reach
from odds.stopping.outcomes import HandOdds
from service.formats.charts import distribution_chart
from service.formats.csv_tables import Table, distribution_table
from service.questions.fields import Choice, ListOf, Object, Switch, Text, Whole
from service.questions.odds_fields import DistributionList, MethodField, Probability, Warnings
from service.questions.schemas import AnswerSchema, Call

P = TypeVar("P")

DESCRIPTION = (
    "The chance to bust, and the value of hitting and of staying, to the end of the round. As CSV "
    "or SVG: the distribution of the score after a hit."
)
ADVICE_WARNINGS = Warnings(
    "Input that is seldom meant, and a hit and stay too close to be told apart.", optional=True
)


class Flip7OutcomesSchema(AnswerSchema):
    """How the round ends."""

    expected_score = Probability("The mean banked score.")
    bust = Probability("The chance to bust.")
    flip7 = Probability("The chance to collect seven different numbers.")
    distribution = DistributionList("The chance of each banked score. A bust counts as 0.")


class Flip7NextCardSchema(AnswerSchema):
    """A card that can come next."""

    card = Text("Its id.")
    probability = Probability("The chance that it does.")
    busts = Switch("Whether it busts the hand.")
    value = Probability("The value of best play after it, in the objective's unit.")


class OddsAnswer(AnswerSchema):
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
    outcomes = Object(
        "What follows a hit, if included and legal.", Flip7OutcomesSchema, optional=True
    )
    next_card = ListOf("If included and a hit is legal.", Flip7NextCardSchema, optional=True)
    warnings = ADVICE_WARNINGS
    method = MethodField()


def with_outcomes(request: Call[P], format: str) -> Call[P]:
    has_fractions = "fractions" in request.options["include"] and format == "csv"
    return request.changed(include=("fractions", "outcomes") if has_fractions else ("outcomes",))


def _scores(analysis: HandOdds) -> Distribution[Value]:
    """What a hit leads to. A finished hand has only its score."""
    if analysis.outcomes is None:
        return Distribution.of_weights({analysis.score: 1})
    return analysis.outcomes.distribution


def scores_table(analysis: HandOdds) -> Table:
    return distribution_table(_scores(analysis))


def hit_chart(analysis: HandOdds, *, game: str) -> str:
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
