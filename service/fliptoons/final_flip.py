"""POST /v1/fliptoons/final-flip."""

from dataclasses import dataclass
from typing import Any

from odds import fliptoons
from odds.fliptoons.analysis import LONGEST_MS, predicted_ms
from odds.fliptoons.cards import MOST_PLAYERS
from service.fields import ListOf, Object, Switch, Whole
from service.fliptoons.schemas import DECK_HELP, ContextEcho, ContextField, DeckField, Pile
from service.odds_fields import Exact, MethodField, Probability
from service.question import Question
from service.schemas import AnswerSchema, RequestSchema


@dataclass(frozen=True, slots=True)
class FinalFlipRequest:
    table: fliptoons.Table
    exact: bool


class _PlayerFields:
    deck = DeckField(DECK_HELP)
    dismissed = Pile("The player's dismissed pile.", optional=True)
    button_face_down = Switch("The player's Big Button is used, for a platypus.", optional=True)


class FinalistRequestSchema(_PlayerFields, RequestSchema):
    """One player in the Final Flip."""

    def build(self, **given: Any) -> fliptoons.Player:
        return fliptoons.Player(**given)


class FinalFlipRequestSchema(RequestSchema):
    """The players' decks, and who holds Critic's Choice."""

    players = ListOf("In seat order.", FinalistRequestSchema, least=2, most=MOST_PLAYERS)
    critics_choice = Whole(
        "The seat, from 0, that adds 3 to every flip. Null if nobody does.",
        low=0,
        high=MOST_PLAYERS - 1,
        optional=True,
        nullable=True,
    )
    context = ContextField("What the players share: `market`, `toon_deck`, `seasons` and `seen`.")
    exact = Exact()

    def build(self, **given: Any) -> FinalFlipRequest:
        exact = given.pop("exact")
        return FinalFlipRequest(fliptoons.Table(**given), exact)


class FinalistSchema(_PlayerFields, AnswerSchema):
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


def _work_ms(request: FinalFlipRequest) -> float:
    players = request.table.finalists()
    ties = 0.02 * 3 ** len(players)
    return min(LONGEST_MS, ties + sum(predicted_ms(player.deck, repeats=2) for player in players))


FINAL_FLIP = Question(
    path="/v1/fliptoons/final-flip",
    summary="Who wins the Final Flip",
    description="Each player's chance to score the most, with ties flipped again. Dogs, camels "
    "and foxes see the other players' grids.",
    request=FinalFlipRequestSchema,
    answer=FinalFlipSchema,
    solve=lambda request: fliptoons.final_flip(request.table, exact=request.exact),
    work_ms=_work_ms,
    example={
        "players": [{"deck": "starter, camel, dog"}, {"deck": "starter, 2 camels, dog"}],
        "critics_choice": 0,
    },
    methods=("POST",),
)

QUESTIONS = (FINAL_FLIP,)
