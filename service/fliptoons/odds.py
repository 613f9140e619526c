"""GET and POST /v1/fliptoons/odds."""

from dataclasses import dataclass, replace
from typing import Any

from odds import fliptoons
from odds.fliptoons.analysis import HIGHEST_TARGET, INCLUDES, MOST_TARGETS, Analysis, predicted_ms
from odds.fliptoons.cards import WINNING_FAME
from service.charts import distribution_chart
from service.fields import ListOf, Text, Whole
from service.fliptoons.schemas import (
    DECK_HELP,
    GRID_HELP,
    DeckField,
    FlipRequest,
    GridField,
    Order,
    PositionEcho,
)
from service.odds_fields import DistributionList, Exact, Include, MethodField, Probability
from service.question import Question
from service.schemas import AnswerSchema
from service.tables import distribution_table


@dataclass(frozen=True, slots=True)
class OddsRequest:
    position: fliptoons.Position
    include: tuple[str, ...]
    targets: tuple[int, ...]
    exact: bool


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

    def build(self, **given: Any) -> OddsRequest:
        include = tuple(extra for extra in given.pop("include") if extra in INCLUDES)
        targets, exact = given.pop("targets"), given.pop("exact")
        return OddsRequest(fliptoons.Position(**given), include, targets, exact)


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
    position = PositionEcho()


def _solve(request: OddsRequest) -> Analysis:
    return fliptoons.analyze(
        request.position, include=request.include, targets=request.targets, exact=request.exact
    )


def _work_ms(request: OddsRequest) -> float:
    deck = request.position.deck
    assert deck is not None
    return predicted_ms(deck, 1 + len(deck) * bool(request.include))


def _chart(analysis: Analysis) -> str:
    deck, fames = analysis.position.deck, list(analysis.distribution)
    assert deck is not None
    marks: dict[float, str] = {
        level: f"{level}+: {float(chance):.0%}"
        for level, chance in analysis.at_least.items()
        if fames[0] < level <= fames[-1]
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
    solve=_solve,
    work_ms=_work_ms,
    example={"deck": ["starter", "sheep"]},
    csv=lambda analysis: distribution_table(analysis.distribution, key="fame"),
    svg=_chart,
    for_format=lambda request, _: replace(request, include=()),
)

QUESTIONS = (ODDS,)
