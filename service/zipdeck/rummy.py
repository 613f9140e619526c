"""POST /v1/zip-deck/rummy."""

from typing import ClassVar

from odds.zipdeck import RummyDiscard
from service.questions.fields import Choice, ListOf, MapOf, Object, Switch, Text
from service.questions.odds_fields import CardSet, Probability
from service.questions.schemas import AnswerSchema
from service.zipdeck import schemas


class _Fields(schemas.DrawFields):
    hand = CardSet("My seven cards before the discard, or six after it.")


class RummyRequestSchema(_Fields, schemas.GameRequest):
    """A Rainbow Rummy question."""

    questions: ClassVar = {"rummy_discard": RummyDiscard}
    question = Choice("This game has one question.", list(questions), default="rummy_discard")


class RummyPositionSchema(_Fields, schemas.Echo):
    """A Rainbow Rummy question as it was read."""


class ProspectsSchema(AnswerSchema):
    """What six cards can hope for."""

    won = Switch("Whether they are two melds already. Then `outs` is empty and `finish` is 1.")
    outs = ListOf("The unseen cards that would win on the next turn, sorted by id.", Text())
    finish = Probability("The chance to win within `turns`, with the best later discards.")


class RummySchema(ProspectsSchema, schemas.GameAnswer):
    """The prospects of a hand of six, or of seven after a best discard, and of every discard."""

    discards = MapOf("By the card thrown. Empty for a hand of six.", ProspectsSchema)
    best = ListOf("Every discard with the highest `finish`, sorted by id.", Text())
    position = Object("The question's fields as they were read.", RummyPositionSchema)


RUMMY = schemas.game_route(
    path="/v1/zip-deck/rummy",
    summary="Rainbow Rummy: what to throw",
    description="For each discard, the cards that would win next turn and the chance of two melds "
    "within `turns`, drawing from the main pile while the opponents wait.",
    request=RummyRequestSchema,
    answer=RummySchema,
    example={
        "question": "rummy_discard",
        "hand": "2-star 2-heart 2-circle 4-star 5-star 5-heart 7-square",
        "hidden": 6,
        "turns": 2,
    },
)
