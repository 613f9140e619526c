"""POST /v1/fliptoons/flip and /turns: the rules, for a client that follows a game."""

from typing import Any

from odds import fliptoons
from odds.fliptoons.following import SOURCES, follow_flip
from odds.fliptoons.game.market.plays import list_turns
from service.fliptoons.schemas import DECK_HELP, ContextField, DeckField, Order, Pile
from service.fliptoons.score import OutcomeFields
from service.fliptoons.turns import Echo, EchoSchema, MarketFields, PlaySchema
from service.questions.fields import Choice, ListOf
from service.questions.odds_fields import MethodField
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, CallSchema, RequestSchema, calling


class FlipSoFarRequestSchema(RequestSchema):
    """A flip, as far as it has gone."""

    deck = DeckField(DECK_HELP)
    cards = Order(
        "Each card as it came up, those that a snake or mongoose dismissed or drew too. A returned "
        "card is not named again.",
        default=[],
    )
    context = ContextField()


class ProgressSchema(OutcomeFields, AnswerSchema):
    """The grid so far, and what comes next."""

    awaits = Choice(
        "The deck's `top` card, its `bottom` one, or a `toon` card. Null once the flip is over.",
        tuple(SOURCES.values()),
        nullable=True,
    )
    legal = Pile("The cards that it can be.")
    deck = Pile("The deck, after this flip's trades.")
    dismissed = Pile("The dismissed pile, likewise.")
    pending = Order("The cards whose effects are due before the Market: a turn's `pending`.")
    if_least = Order("Those that join them if you alone scored least.")


FLIP: Question[Any, Any] = Question(
    path="/v1/fliptoons/flip",
    summary="Follow a flip, card by card",
    description="Lays out and scores the cards so far, and says which card is awaited.",
    request=FlipSoFarRequestSchema,
    answer=ProgressSchema,
    solve=lambda given: follow_flip(**given),
    example={"deck": "starter, ostrich", "cards": ["ostrich", "bee", "dragonfly"]},
)


class LegalTurnsRequestSchema(MarketFields, CallSchema):
    """A Market turn, at its start or part way through."""

    position_type = fliptoons.MarketPosition
    context = ContextField("`dismissed` is your pile. With `player_count`, a pig goes to a seat.")


class LegalPositionSchema(MarketFields, EchoSchema):
    """A Market turn as it was read."""


class LegalTurnsSchema(AnswerSchema):
    """Every legal turn."""

    turns = ListOf("Each result once, the simplest first; then those with `resume`.", PlaySchema)
    method = MethodField()
    position = Echo(LegalPositionSchema)


TURNS = Question(
    path="/v1/fliptoons/turns",
    summary="Every legal Market turn",
    description="What each turn leaves, after-market effects included. None is valued.",
    request=LegalTurnsRequestSchema,
    answer=LegalTurnsSchema,
    solve=calling(list_turns),
    example={"deck": "starter", "face_up": "starter", "fame": 3, "market": ["eagle", "goat"]},
)
