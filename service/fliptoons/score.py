"""POST /v1/fliptoons/score."""

from typing import Any

from odds import fliptoons
from odds.fliptoons.rules.context import LARGEST_DECK
from service.fliptoons.schemas import (
    DECK_HELP,
    GRID_HELP,
    POSITION_ECHO,
    DeckField,
    FlipRequest,
    GridField,
    Order,
)
from service.questions.fields import ListOf, Switch, Text, Whole
from service.questions.odds_fields import MethodField
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, calling


class ScoreRequestSchema(FlipRequest):
    """One flip: either `order` or `grid`."""

    order = Order("The deck from the top, at least as far as the flip goes.", optional=True)
    grid = GridField(f"The finished grid. {GRID_HELP}", optional=True)
    deck = DeckField(f"{DECK_HELP} By default, the cards of `order` or `grid`.", optional=True)
    dismissed_in_flip = Order(
        "With `grid`: the cards that snakes or mongooses dismissed in this flip.", optional=True
    )
    cards_left = Whole(
        "With `grid`: the cards left in the deck. By default, those of `deck` not in the grid.",
        low=0,
        high=LARGEST_DECK,
        optional=True,
    )


class _CardId(Text):
    def write(self, value: Any) -> Any:
        return value or None


class ScoredCardSchema(AnswerSchema):
    """A card of the grid."""

    id = _CardId("Null for a face-down card that the request did not name.", nullable=True)
    face_up = Switch("Which way it lies.")
    fame = Whole("What it scores.")
    reason = Text("Why, for a person to read.")
    gained = Switch("Whether it came from the toon deck in this flip.")


class SpaceSchema(AnswerSchema):
    """One stack."""

    row = Whole("0 is the upper row, 1 the lower, and extra rows are below 0.")
    column = Whole("From 0, on the left.")
    cards = ListOf("From the bottom.", ScoredCardSchema)


class ExtraSchema(AnswerSchema):
    """Fame that belongs to no card."""

    fame = Whole("How much.")
    reason = Text("Why, for a person to read.")


class OutcomeFields:
    fame = Whole("The total, with `extras`.")
    grid = ListOf("The spaces that hold cards, in reading order.", SpaceSchema)
    extras = ListOf("Critic's Choice, and each peacock gained in the flip.", ExtraSchema)
    dismissed_in_flip = Order("The cards that snakes or mongooses dismissed, in turn.")
    gained = Order("The toon cards known to have joined the deck.")
    cards_left = Whole("The cards left in the deck.")
    method = MethodField()


class ScoreSchema(OutcomeFields, AnswerSchema):
    """A scored flip."""

    position = POSITION_ECHO


SCORE = Question(
    path="/v1/fliptoons/score",
    summary="The fame of one flip",
    description="Lays out the cards in the order drawn, or takes a finished grid, and gives each "
    "card's fame with its reason.",
    request=ScoreRequestSchema,
    answer=ScoreSchema,
    solve=calling(fliptoons.score),
    example={"order": ["caterpillar", "sheep", "caterpillar", "dragonfly", "bee", "camel"]},
)
