"""GET and POST /v1/vengeance/odds, and the cards that it takes."""

from functools import partial

from odds import vengeance
from odds.stopping.position import INCLUDES
from odds.vengeance.rules.cards import CATALOGUE, READER
from service.questions.odds_fields import Include, Probability
from service.questions.question import Question
from service.questions.schemas import calling
from service.questions.spelling import spelling_question
from service.stopping.catalogue import cards_question
from service.stopping.odds import DESCRIPTION, OddsAnswer, hit_chart, scores_table, with_outcomes
from service.vengeance.schemas import EXACT, POSITION_ECHO, PositionRequest


class OddsRequestSchema(PositionRequest):
    """A position, and the extras wanted."""

    include = Include(
        "Extras, as in the base game: `fractions`, `outcomes`, `next_card`.", INCLUDES
    )
    exact = EXACT


class OddsSchema(OddsAnswer):
    """The odds of a position. The bust chances count duplicates only, and are always exact."""

    position = POSITION_ECHO
    bust_in_four = Probability("The chance to bust within the four cards of a Flip Four.")


ODDS = Question(
    path="/v1/vengeance/odds",
    summary="Hit or stay, With a Vengeance",
    description=DESCRIPTION,
    request=OddsRequestSchema,
    answer=OddsSchema,
    solve=calling(vengeance.analyze),
    example={"hand": [3, 10, "lucky_13", "-4"]},
    methods=("GET", "POST"),
    csv=scores_table,
    svg=partial(hit_chart, game="Vengeance"),
    for_format=with_outcomes,
)

CARDS = cards_question("vengeance", CATALOGUE)
SPELLING = spelling_question("vengeance", READER.spell, READER.for_hands.spell, "Lucky 13; ÷2")
