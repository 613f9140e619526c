"""GET and POST /v1/fliptoons/odds."""

from typing import Any

from odds import fliptoons
from odds.fliptoons.analysis import INCLUDES, MOST_TARGETS, Analysis
from odds.fliptoons.rules.cards import WINNING_FAME
from odds.fliptoons.rules.context import HIGHEST_TARGET
from service.fliptoons.schemas import (
    DECK_HELP,
    GRID_HELP,
    POSITION_ECHO,
    DeckField,
    FlipRequest,
    GridField,
    Order,
)
from service.formats.charts import distribution_chart
from service.formats.csv_tables import distribution_table
from service.questions.fields import ListOf, Text, Whole
from service.questions.odds_fields import DistributionList, Exact, Include, MethodField, Probability
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, Call, calling


class OddsRequestSchema(FlipRequest):
    """A deck, and optionally the part of its flip that has happened."""

    deck = DeckField(DECK_HELP)
    order = Order(
        "The cards taken from the top so far, in turn, with any that a snake dismissed.",
        optional=True,
    )
    grid = GridField(f"In place of `order`, the part-flipped grid. {GRID_HELP}", optional=True)
    targets = ListOf(
        "More amounts of fame for `at_least`.",
        Whole(low=0, high=HIGHEST_TARGET),
        most=MOST_TARGETS,
        default=[],
    )
    include = Include(
        "Extras: `worth` adds `cards`. Exact answers always have `fractions`.",
        (*INCLUDES, "fractions"),
    )
    exact = Exact()

    def build(self, **given: Any) -> Call[fliptoons.Position]:
        include = tuple(extra for extra in given.pop("include") if extra in INCLUDES)
        return super().build(**given, include=include)


class CardWorthSchema(AnswerSchema):
    """What one card adds to the deck."""

    card = Text("Its id.")
    copies = Whole("How many are still to be revealed.")
    worth = Probability("The mean fame, less the mean with one copy left out.")


class OddsSchema(AnswerSchema):
    """The fame of a deck over all shuffles."""

    mean = Probability("The mean fame.")
    distribution = DistributionList("The chance of each amount of fame.", key="fame")
    at_least = DistributionList(
        "The chance of at least each market price, 30 and each of `targets`, even where it is 0.",
        key="fame",
    )
    cards = ListOf("With `include=worth`, each unrevealed card.", CardWorthSchema, optional=True)
    method = MethodField()
    position = POSITION_ECHO


def _chart(analysis: Analysis) -> str:
    deck, totals = analysis.position.deck, list(analysis.distribution)
    assert deck is not None
    marks: dict[float, str] = {
        level: f"{level}+: {float(chance):.0%}"
        for level, chance in analysis.at_least.items()
        if totals[0] < level <= totals[-1]
    }
    return distribution_chart(
        analysis.distribution,
        title=f"FlipToons: the fame of a {deck.size}-card deck",
        subtitle=f"Mean {float(analysis.mean):.2f}, {WINNING_FAME} or more "
        f"{float(analysis.at_least[WINNING_FAME]):.1%}. Method: {analysis.method.kind}.",
        x_label="Fame",
        marks=marks,
    )


ODDS = Question(
    path="/v1/fliptoons/odds",
    summary="A deck's fame over all shuffles",
    description="The distribution of a flip's fame, from the start or from a part-flipped grid, "
    "and the chance to afford each market price or reach 30. As CSV or SVG: the distribution.",
    request=OddsRequestSchema,
    answer=OddsSchema,
    solve=calling(fliptoons.analyze),
    example={"deck": ["starter", "sheep"]},
    methods=("GET", "POST"),
    csv=lambda analysis: distribution_table(analysis.distribution, key="fame"),
    svg=_chart,
    for_format=lambda request, _: request.changed(include=()),
)
