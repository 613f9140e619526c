"""GET and POST /v1/flip7/odds, and the cards that it takes."""

from functools import partial

from odds import flip7
from odds.flip7.rules.cards import CATALOGUE, READER
from odds.stopping.position import INCLUDES
from service.flip7.schemas import POSITION_ECHO, PositionRequest
from service.questions.odds_fields import Exact, Include
from service.questions.question import Question
from service.questions.schemas import calling
from service.questions.spelling import spelling_question
from service.stopping.catalogue import cards_question
from service.stopping.odds import DESCRIPTION, OddsAnswer, hit_chart, scores_table, with_outcomes


class OddsRequestSchema(PositionRequest):
    """A position, and the extras wanted."""

    include = Include(
        "Extras: `fractions` (every value exactly), `outcomes` (how the round ends after a hit) "
        "and `next_card` (each card's chance, and the value after it).",
        INCLUDES,
    )
    exact = Exact()


class OddsSchema(OddsAnswer):
    """The odds of a position. `stay`, `hit` and `best` are in the objective's unit."""

    position = POSITION_ECHO


ODDS = Question(
    path="/v1/flip7/odds",
    summary="Hit or stay",
    description=DESCRIPTION,
    request=OddsRequestSchema,
    answer=OddsSchema,
    solve=calling(flip7.analyze),
    example={"hand": [3, 7, 10]},
    methods=("GET", "POST"),
    csv=scores_table,
    svg=partial(hit_chart, game="Flip 7"),
    for_format=with_outcomes,
)

CARDS = cards_question("flip7", CATALOGUE)
SPELLING = spelling_question("flip7", READER.spell, READER.for_hands.spell, "3 Flip 3; ×2")
