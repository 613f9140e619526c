"""POST /v1/fliptoons/final-flip."""

from typing import Any

from odds import fliptoons
from odds.fliptoons.game.final_flip import FEWEST_PLAYERS
from odds.fliptoons.rules.cards import MOST_OPPONENTS, MOST_PLAYERS
from service.fliptoons.schemas import DECK_HELP, ContextEcho, ContextField, DeckField, Pile
from service.questions.fields import DependentWhole, ListOf, Object, Switch, Whole
from service.questions.odds_fields import Exact, MethodField, Probability
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, CallSchema, RequestSchema, calling


class FinalistRequestSchema(RequestSchema):
    """One player in the Final Flip."""

    deck = DeckField(DECK_HELP)
    dismissed = Pile("The player's dismissed pile.", optional=True)
    button_face_down = Switch("The player's Big Button is used, for a platypus.", optional=True)

    def build(self, **given: Any) -> fliptoons.Player:
        return fliptoons.Player(**given)


class FinalFlipRequestSchema(CallSchema):
    """The players' decks, and who holds Critic's Choice."""

    position_type = fliptoons.Table
    players = ListOf(
        "In seat order.", FinalistRequestSchema, least=FEWEST_PLAYERS, most=MOST_PLAYERS
    )
    critics_choice = DependentWhole(
        "The seat, from 0, that adds 3 to every flip. Null if nobody does.",
        low=0,
        high=MOST_OPPONENTS,
        optional=True,
        nullable=True,
    )
    context = ContextField("What the players share: `market`, `toon_deck`, `seasons` and `seen`.")
    exact = Exact()


class FinalistSchema(FinalistRequestSchema, AnswerSchema):
    """A player as they were read."""


class FinalTableSchema(AnswerSchema):
    """A Final Flip as it was read. It can be sent back as a request."""

    players = ListOf("In seat order.", FinalistSchema)
    critics_choice = Whole("The seat that holds the award.", nullable=True)
    context = ContextEcho()


class SeatSchema(AnswerSchema):
    """One player's prospects."""

    seat = Whole("From 0.")
    win = Probability("The chance to win, tie-breaks included.")


class FinalFlipSchema(AnswerSchema):
    """Who wins the Final Flip."""

    players = ListOf("In seat order.", SeatSchema)
    method = MethodField()
    position = Object("The position as it was read.", FinalTableSchema)


FINAL_FLIP = Question(
    path="/v1/fliptoons/final-flip",
    summary="Who wins the Final Flip",
    description="Each player's chance to score the most, with ties flipped again. Dogs, camels "
    "and foxes see the other players' grids.",
    request=FinalFlipRequestSchema,
    answer=FinalFlipSchema,
    solve=calling(fliptoons.final_flip, "table"),
    example={
        "players": [{"deck": "starter, camel, dog"}, {"deck": "starter, 2 camels, dog"}],
        "critics_choice": 0,
    },
)
