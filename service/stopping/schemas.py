"""The answers about strategies. A game subclasses each `...Answer`, and adds its `position`."""

from collections.abc import Sequence

from odds.stopping.results import ChartRow
from odds.stopping.strategy import CHOICES, Rules
from service.questions.fields import Choice, Custom, ListOf, Number, Object, Switch, Whole
from service.questions.odds_fields import (
    CardList,
    CardSet,
    DistributionList,
    MethodField,
    Probability,
    Warnings,
    probability,
)
from service.questions.schemas import AnswerSchema


class MistakeSchema(AnswerSchema):
    """A hand with which the strategy chooses wrongly, summed over the ways to come to hold it."""

    hand = CardSet("The cards held.")
    chosen = Choice("What the strategy does.", CHOICES)
    best = Choice("What best play does.", CHOICES)
    reach = Probability("The chance that a round comes to this wrong choice.")
    visits = Probability(
        "How often a round does, on average. More than `reach` where a hit can leave the hand as "
        "it was."
    )
    cost = Probability("The best value less the chosen one's, with best play afterwards.")
    loss = Probability("`visits` times `cost`: this hand's share of the whole loss.")


class VerificationAnswer(AnswerSchema):
    value = Probability("What the strategy is worth, in the objective's unit.")
    optimal = Probability("What best play is worth.")
    loss = Probability("`optimal` less `value`.")
    expected_score = Probability("The strategy's mean banked score.")
    bust = Probability("Its chance to bust.")
    flip7 = Probability("Its chance to make a Flip 7.")
    mistakes = ListOf("Those that lose most, the worst first.", MistakeSchema)
    other_mistakes_loss = Probability("The part of `loss` that `mistakes` leaves out.")
    warnings = Warnings("Rules that can never fire, and what was too large to list.")
    distribution = DistributionList("The chance of each banked score. A bust counts as 0.")
    method = MethodField()


class _Worth(AnswerSchema):
    value = Probability("What it is worth, in the objective's unit.")
    expected_score = Probability("Its mean banked score.")
    loss = Probability("What best play is worth, less `value`.")


class ThresholdSchema(_Worth):
    """The rule that stays at a threshold or above, and hits below it."""

    threshold = Number("Points, or a bust chance from 0 to 1.")


class LimitSchema(AnswerSchema):
    """The threshold for one kind of hand."""

    numbers = Whole("How many numbers it has, if the table tells them apart.", optional=True)
    second_chance = Switch("Whether it has one, if the table tells them apart.", optional=True)
    stay_at = Whole("Stay at these points or more. Null: always hit.", nullable=True)


class ThresholdTableSchema(_Worth):
    """A threshold for each kind of hand that can arise."""

    limits = ListOf("The thresholds.", LimitSchema)
    strategy = Custom(
        "The same as a strategy, ready to be verified.", {"type": "object"}, write=Rules.as_data
    )


class ChartRowSchema(AnswerSchema):
    """Best play with one set of numbers."""

    numbers = CardList("The number cards held.")
    advice = Choice("The better move. A tie is `stay`.", CHOICES)
    hit = Probability("The value of taking a card, then playing best.")
    stay = Probability("The value of staying. Null where that is illegal.", nullable=True)


class _Chart(ListOf):
    """Thousands of rows, which marshmallow would take as long to write as they take to solve."""

    def write(self, value: Sequence[ChartRow]) -> list[object]:
        return [
            {
                "numbers": list(row.numbers),
                "advice": row.advice,
                "hit": probability(row.hit),
                "stay": None if row.stay is None else probability(row.stay),
            }
            for row in value
        ]


class BreakEvenSchema(AnswerSchema):
    """How many bonus points this hand can carry before it should stay."""

    bonus = Whole("The total of plus points, those held included, at which hit turns to stay.")
    points = Whole("The hand's score with that bonus.")
    crossing = Probability(
        "The bonus at which hit and stay are worth the same. Negative if the hand should stay "
        "with none. Null unless the objective is the expected score.",
        nullable=True,
    )


class ThresholdsAnswer(AnswerSchema):
    optimal = Probability("What best play is worth, in the objective's unit.")
    best_stay_at = Object("The best rule on points.", ThresholdSchema)
    best_bust_chance = Object("The best rule on the next card's bust chance.", ThresholdSchema)
    by_numbers = Object(
        "Thresholds by how many numbers are held.", ThresholdTableSchema, optional=True
    )
    by_second_chance = Object(
        "Thresholds without a Second Chance and with one.", ThresholdTableSchema, optional=True
    )
    by_numbers_and_second_chance = Object(
        "Thresholds by both.", ThresholdTableSchema, optional=True
    )
    break_even = Object(
        "Null if the hand has no choice, or no bonus turns its hit into a stay.",
        BreakEvenSchema,
        nullable=True,
    )
    stay_at = ListOf("The rules on points, in rising order.", ThresholdSchema)
    bust_chance = ListOf("The rules on the bust chance, in rising order.", ThresholdSchema)
    chart = _Chart(
        "Best play for each set of numbers, with this hand's other cards.", ChartRowSchema
    )
    warnings = Warnings(optional=True)
    method = MethodField()
