"""GET and POST /v1/vengeance/odds, and the cards that it takes."""

from dataclasses import replace
from functools import partial
from typing import Any

from odds import vengeance
from odds.method import Method
from odds.stopping.position import INCLUDES
from odds.vengeance.rules.cards import CATALOGUE, READER
from service.flip7 import catalogue as base_catalogue
from service.flip7 import odds as base
from service.questions.odds_fields import Include, Probability
from service.questions.question import Question
from service.questions.schemas import calling
from service.questions.spelling import spelling_question
from service.vengeance.schemas import PositionEcho, PositionRequest, exact_field


class OddsRequestSchema(PositionRequest):
    """A position, and the extras wanted."""

    include = Include(
        "Extras, as in the base game: `fractions`, `outcomes`, `next_card`.", INCLUDES
    )
    exact = exact_field()


class OddsSchema(base.OddsSchema):
    """The odds of a position. The bust chances count duplicates only, and are always exact."""

    bust_in_four = Probability("The chance to bust within the four cards of a Flip Four.")
    position = PositionEcho()  # type: ignore[assignment]


_BASE: Question[Any, Any] = base.ODDS

ODDS = replace(
    _BASE,
    path="/v1/vengeance/odds",
    summary="Hit or stay, With a Vengeance",
    request=OddsRequestSchema,
    answer=OddsSchema,
    solve=calling(vengeance.analyze),
    svg=partial(base.chart, game="Vengeance"),
    example={"hand": [3, 10, "lucky_13", "-4"]},
)

CARDS = replace(
    base_catalogue.CARDS,
    path="/v1/vengeance/cards",
    summary="The 108 cards",
    solve=lambda _: {"cards": CATALOGUE, "method": Method("exact")},
)
SPELLING = spelling_question("vengeance", READER.spell, READER.for_hands.spell, "Lucky 13; ÷2")
