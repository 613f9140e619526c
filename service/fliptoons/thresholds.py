"""GET and POST /v1/fliptoons/thresholds."""

from typing import Any

from odds.fliptoons.objective import Mean, Reach
from odds.fliptoons.rules.context import HIGHEST_TARGET
from odds.fliptoons.rules_of_thumb.summary import (
    HIGHEST_PLAIN_FAME,
    Thresholds,
    ThresholdsPosition,
    read_question,
    thresholds_of,
)
from service.fliptoons.objective import ObjectiveField
from service.fliptoons.schemas import DECK_HELP, ContextField, DeckField, Pile
from service.fliptoons.turns import SMALLEST_DECK_FIELD, Echo, EchoSchema
from service.formats.charts import curve_chart
from service.formats.csv_tables import Table
from service.questions.fields import ListOf, Switch, Text, Whole
from service.questions.odds_fields import Exact, MethodField, Probability, probability
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, Call, RequestSchema, calling

_VALUE_COLUMNS = ("value", "fraction", "low", "high")


class _ThresholdsFields:
    deck = DeckField(DECK_HELP)
    objective = ObjectiveField()
    fame = Whole(
        "This flip's fame, to decide on a re-flip.",
        low=-HIGHEST_TARGET,
        high=HIGHEST_TARGET,
        optional=True,
    )
    smallest_deck = SMALLEST_DECK_FIELD


class ThresholdsRequestSchema(_ThresholdsFields, RequestSchema):
    """A deck, and what to build it for."""

    context = ContextField("What lies around the deck at its next flip.")
    exact = Exact()

    def build(self, **given: Any) -> Call[ThresholdsPosition]:
        options = {"exact": given.pop("exact")}
        return Call(read_question(**{"fame": None, **given}), options)


class ThresholdsPositionSchema(_ThresholdsFields, EchoSchema):
    """A deck and its objective, as they were read."""


class CardGainSchema(AnswerSchema):
    """What one card is worth to this deck, whatever it costs."""

    card = Text("Its id.")
    hire_gain = Probability(
        "The gain from hiring one, with the best use of its effect. Null if none is left.",
        nullable=True,
    )
    dismiss_gain = Probability(
        "The gain from dismissing one, with the best use of its effect. Null if you cannot.",
        nullable=True,
    )


class DeckSizeSchema(AnswerSchema):
    """The best thinning to one size."""

    size = Whole("The cards kept.")
    value = Probability("The worth of their next flip.")
    deck = Pile("Which to keep.")
    dismiss = Pile("Which to dismiss.")
    proven = Switch("Whether every deck of this size was tried.")


class ThresholdsSchema(AnswerSchema):
    """When to stop. Values and gains are in the objective's unit."""

    value = Probability("The worth of the deck as it is.")
    hire_above = Probability(
        "A new card without an effect helps if its fame is above this: the break-even point for "
        f"`mean`, else a whole number. Null if no fame up to {HIGHEST_PLAIN_FAME} helps.",
        nullable=True,
    )
    cards = ListOf("The deck's cards, and those that can still be hired.", CardGainSchema)
    by_size = ListOf("From the whole deck down to the smallest allowed.", DeckSizeSchema)
    best_size = Whole("The size with the best value; of equals, the largest.")
    stop = Switch("Nothing beats passing: no thinning, and no turn of one or two actions.")
    reflip_below = Probability("The Big Button's grid reset pays if your fame is below this.")
    reflip = Switch("With `fame`: whether to flip again.", optional=True)
    reflip_better = Probability(
        "With `fame`: the chance that a re-flip scores more.", optional=True
    )
    method = MethodField()
    position = Echo(ThresholdsPositionSchema)


def _table(answer: Thresholds) -> Table:
    rows = []
    for size in answer.by_size:
        value = probability(size.value)
        numbers = (value.get(key, "") for key in _VALUE_COLUMNS)
        piles = (" ".join(pile.elements()) for pile in (size.deck, size.dismiss))
        rows.append((size.size, *numbers, *piles, str(size.proven).lower()))
    return Table(("size", *_VALUE_COLUMNS, "deck", "dismiss", "proven"), rows)


def _chart(answer: Thresholds) -> str:
    objective = answer.position.objective
    unit = "Mean fame" if isinstance(objective, Mean) else "Chance to win"
    return curve_chart(
        {"Best thinning": [(size.size, float(size.value)) for size in reversed(answer.by_size)]},
        title="FlipToons: how far to thin the deck",
        subtitle=f"Method: {answer.method.kind}.",
        x_label="Cards kept",
        y_label=f"Chance of {objective.target} or more" if isinstance(objective, Reach) else unit,
        marks={answer.best_size: f"Best: {answer.best_size} cards"},
        percent=not isinstance(objective, Mean),
    )


THRESHOLDS = Question(
    path="/v1/fliptoons/thresholds",
    summary="When to stop hiring, thinning or re-flipping",
    description="What a hire must be worth, each card's gain, the best deck of each size, and the "
    "fame below which to flip again. As CSV or SVG: the best deck of each size.",
    request=ThresholdsRequestSchema,
    answer=ThresholdsSchema,
    solve=calling(thresholds_of),
    heavy=True,
    example={"deck": "2 peacocks, 2 horses, snail", "fame": 20},
    methods=("GET", "POST"),
    csv=_table,
    svg=_chart,
)
