"""POST /v1/fliptoons/game."""

from typing import Any

from odds import fliptoons
from odds.fliptoons.rules.cards import MOST_OPPONENTS, MOST_PLAYERS, SUPPLY
from odds.fliptoons.rules.context import HIGHEST_TARGET
from service.fliptoons.final_flip import SeatSchema
from service.fliptoons.records import TurnOrRecord
from service.fliptoons.schemas import DECK_HELP, ContextEcho, ContextField, DeckField, Pile
from service.fliptoons.turns import COST_HELP, RATED_HELP, PlaySchema, RatingFields, TurnFields
from service.questions.fields import DependentWhole, ListOf, Object, Switch, Whole
from service.questions.odds_fields import Exact, MethodField, Probability
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, Call, RequestSchema, calling


class ContestantRequestSchema(RequestSchema):
    """One player."""

    deck = DeckField(DECK_HELP)
    dismissed = Pile("The player's dismissed pile.", optional=True)
    fame = Whole(
        "What it scored in this round.", low=-HIGHEST_TARGET, high=HIGHEST_TARGET, optional=True
    )


class ContestantSchema(ContestantRequestSchema, AnswerSchema):
    """A player as they were read."""


def _seat(description: str, **kw: Any) -> DependentWhole:
    return DependentWhole(description, low=0, high=MOST_OPPONENTS, **kw)


class _RaceFields(TurnFields):
    deck = DeckField("Your deck again, if you wish: it is in `players`.", optional=True)
    me = _seat("Your seat, from 0.", default=0)
    first_player = _seat("Who buys first in this round. By default you are last.", optional=True)
    last_round = Switch(
        "The Final Flip follows this round. A fame of 30 or `critics_choice` says so too.",
        default=False,
    )
    critics_choice = _seat(
        "The seat with the award. By default the one with the most fame, if that is 30 or more.",
        optional=True,
        nullable=True,
    )
    toons_left = DependentWhole(
        "The cards in the toon deck now, for when `context` does not list every discard.",
        low=0,
        high=SUPPLY.size,
        optional=True,
    )


class RaceRequestSchema(RatingFields, _RaceFields, TurnOrRecord):
    """Your Market turn, with every player's cards."""

    position_type = fliptoons.GamePosition
    players = ListOf("2 to 8, clockwise.", ContestantRequestSchema, most=MOST_PLAYERS)
    context = ContextField(
        "What is known of the toon deck: what it holds as `toon_deck`, or the discards as `seen`; "
        "and `seasons`."
    )
    exact = Exact()

    def build(self, **given: Any) -> Call[fliptoons.GamePosition]:
        if "record" in given:
            return self.call_with_record(given)
        options = {name: given.pop(name) for name in ("rate", "all_turns", "exact")}
        return Call(fliptoons.GamePosition(**given), options)


class RacePositionSchema(_RaceFields, AnswerSchema):
    """A table as it was read. It can be sent back as a request."""

    players = ListOf("In seat order.", ContestantSchema)
    context = ContextEcho()

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        return getattr(obj if hasattr(obj, attr) else obj.turn, attr)


class RaceTurnSchema(PlaySchema):
    """One way to play the turn."""

    win = Probability("Your chance to win the game after it.")
    cost = Probability(COST_HELP)
    mean = Probability("The next flip's mean fame, from a sample. Not if exact.", optional=True)
    reach = Probability("The chance of 30 in that flip, likewise.", optional=True)


class RaceSchema(AnswerSchema):
    """Who wins, and how to play for it."""

    players = ListOf("In seat order, after your best turn.", SeatSchema)
    turns = ListOf(
        "The best first: all of them if exact, or else the best few and those asked for.",
        RaceTurnSchema,
    )
    rated = ListOf(RATED_HELP, RaceTurnSchema)
    method = MethodField()
    position = Object("The position as it was read.", RacePositionSchema)


GAME = Question(
    path="/v1/fliptoons/game",
    summary="Who wins, and the best turn against other players",
    description="Each player's chance to win the game, and your turns ranked by yours. It weighs "
    "reaching 30 first, Critic's Choice and the Final Flip. Exact on the last turn before the "
    "Final Flip where that fits the budget, and otherwise a forecast.",
    request=RaceRequestSchema,
    answer=RaceSchema,
    solve=calling(fliptoons.advise_game),
    example={
        "players": [
            {"deck": "bee, snail, goat, sheep, lion"},
            {"deck": "snail, goat, eagle, bull"},
        ],
        "face_up": "bee, snail, goat, sheep, lion",
        "fame": 4,
        "market": ["ostrich", "donkey", "rabbit", "rooster", "bear"],
        "critics_choice": 1,
    },
)
