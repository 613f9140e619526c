"""POST /v1/zip-deck/rainbow."""

from typing import ClassVar

from odds.zipdeck import RainbowFinish
from odds.zipdeck.rainbow import GOLDS_TO_WIN
from service.questions.fields import Choice, ListOf, Object, Whole
from service.questions.odds_fields import CardSet, Probability
from service.zipdeck import schemas


class _Fields(schemas.DrawFields):
    hand = CardSet("My seven cards, or eight before the discard. Gold is not among them.")
    golds = Whole(
        "My Gold cards. The opponents' go in `seen`.", low=0, high=GOLDS_TO_WIN, default=0
    )


class RainbowRequestSchema(_Fields, schemas.GameRequest):
    """A Rainbow Maker question. Shapes play no part, so a card may be just its number."""

    questions: ClassVar = {"rainbow_finish": RainbowFinish}
    question = Choice("This game has one question.", list(questions), default="rainbow_finish")


class RainbowPositionSchema(_Fields, schemas.Echo):
    """A Rainbow Maker question as it was read."""


class RainbowSchema(schemas.GameAnswer):
    """What a Rainbow Maker hand needs, and its chance to finish."""

    missing = ListOf("The numbers that the hand lacks.", Whole())
    outs = Whole("How many unseen cards have those numbers.")
    by_rainbow = Probability("The hand gets all seven numbers within `turns`, before two Gold.")
    by_gold = Probability("I get a second Gold within `turns`, before the rainbow.")
    finish = Probability("The sum of the two.")
    position = Object("The question's fields as they were read.", RainbowPositionSchema)


RAINBOW = schemas.game_route(
    path="/v1/zip-deck/rainbow",
    summary="Rainbow Maker: the chance to finish",
    description="What a hand lacks, and the chance of all seven numbers or two Gold within "
    "`turns`, drawing from the main pile while the opponents wait.",
    request=RainbowRequestSchema,
    answer=RainbowSchema,
    example={"question": "rainbow_finish", "hand": "1 2 3 4 5 5 activity", "hidden": 7, "turns": 3},
)
