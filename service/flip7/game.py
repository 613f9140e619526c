"""POST /v1/flip7/game."""

from typing import Any

from odds.flip7 import game
from odds.flip7.game import table as tables
from odds.flip7.game.advisor import INCLUDES, predicted_effort
from odds.flip7.rules.board import STATUSES
from odds.flip7.rules.cards import MOST_PLAYERS, READER, TARGET, most_forced_draws
from odds.flip7.rules.scoring import TOP_SCORE
from service.flip7.odds import STATES_A_MS
from service.flip7.schemas import DECK_COUNT, DISCARDS
from service.questions.fields import (
    Choice,
    Custom,
    DependentWhole,
    ListOf,
    Object,
    Switch,
    Whole,
    number_from_text,
)
from service.questions.odds_fields import Card, CardSet, Include, MethodField, Probability
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, Call, CallSchema, RequestSchema, calling

_LAST_SEAT = MOST_PLAYERS - 1
_MOVES = ("hit", "stay")
_ID = {"type": ["string", "integer"], "maxLength": tables.LONGEST_ID}
_MS_A_PAIR_OF_SEATS = 0.01


class _Me(Custom):
    may_hold_cards = False

    def from_text(self, text: str, name: str) -> Any:
        return number_from_text(text, name)


def _id(description: str) -> Custom:
    return Custom(description, _ID, read=tables.read_id, optional=True)


class _PlayerFields:
    id = _id("Your own name or number for the player, given back in the answer.")
    total = Whole("Points banked in earlier rounds.", low=0, high=tables.HIGHEST_TOTAL, default=0)
    hand = CardSet(
        "The cards in front of the player. A busted hand may hold its duplicate, or be empty.",
        READER,
        default=[],
    )
    status = Choice("Seven numbers are always read as `flip7`.", STATUSES, default="active")
    forced_draws = Whole(
        "Cards still owed to a Flip Three.", low=0, high=most_forced_draws(), default=0
    )
    freeze_pending = Switch("A Freeze waits behind the forced draws.", default=False)
    score = Whole(
        "This round's points, for a seat whose cards were not recorded.",
        low=0,
        high=TOP_SCORE,
        optional=True,
    )


class PlayerRequestSchema(_PlayerFields, RequestSchema):
    """One seat at the table."""


class PlayerSchema(_PlayerFields, AnswerSchema):
    """One seat, as it was read."""


class _TableFields:
    me = _Me(
        "Your seat, counted from 0; or `all`, for every active seat's advice.",
        {
            "oneOf": [
                {"type": "integer", "minimum": 0, "maximum": _LAST_SEAT},
                {"type": "string", "enum": ["all"]},
            ]
        },
        default=0,
    )
    turn = DependentWhole(
        "The seat to move. By default yours; with `all`, the first active one after the dealer.",
        low=0,
        high=_LAST_SEAT,
        optional=True,
    )
    dealer = DependentWhole(
        "The dealer's seat, by default the last.", low=0, high=_LAST_SEAT, optional=True
    )
    action_card = Card(
        "A Freeze, Flip Three or spare Second Chance that you must aim. It removes nothing from "
        "the draw pile, so list it in `table` or `discards` too.",
        READER,
        optional=True,
    )
    table = CardSet("Face-up cards in nobody's hand.", READER, default=[])
    discards = DISCARDS
    draw_pile = CardSet(
        "The cards left to draw. By default, the deck less the hands, `table` and `discards`.",
        READER,
        counts=True,
        optional=True,
    )
    deck_count = DECK_COUNT
    target = Whole(
        "The total that ends the game.", low=1, high=tables.HIGHEST_TARGET, default=TARGET
    )


class _PlayersFirst:
    players = ListOf("In seat order.", PlayerRequestSchema, least=2, most=MOST_PLAYERS)


class GameRequestSchema(_TableFields, _PlayersFirst, CallSchema):
    """A whole table."""

    position_type = game.Table
    include = Include("`fractions` gives an exact answer's chances as fractions too.", INCLUDES)
    exact = Switch(
        "Refuse with `over_budget`, rather than use the model, where a last hand that decides the "
        "game is too large to solve.",
        default=False,
    )


class TableSchema(_TableFields, AnswerSchema):
    """A table as it was read. It can be sent back as a request."""

    players = ListOf("In seat order.", PlayerSchema)


class StandingSchema(AnswerSchema):
    """One seat's odds. `advice`, `stay` and `hit` are filled in with `me: all`."""

    seat = Whole("The seat, counted from 0.")
    id = _id("The player's `id`, if one was given.")
    status = Choice("The seat's status.", STATUSES)
    score = Whole("The points that it would bank now.")
    win = Probability("Its chance to win the game; with `action_card`, after the best target.")
    bust_next_card = Probability(
        "The chance that the next card busts it. Null if it cannot draw or its cards are unknown.",
        nullable=True,
    )
    bust_in_three = Probability("The same within three forced cards.", nullable=True)
    advice = Choice("Its better move, were it its turn.", _MOVES, nullable=True)
    stay = Probability("Its chance to win after staying.", nullable=True)
    hit = Probability("Its chance to win after hitting.", nullable=True)


class TargetSchema(AnswerSchema):
    """A seat that may be given the action card."""

    seat = Whole("The seat, counted from 0.")
    id = _id("The player's `id`, if one was given.")
    win = Probability("Your chance to win if the card goes there.")
    gain = Probability("That chance, less what it would be without the card. It can be negative.")


class GameSchema(AnswerSchema):
    """Who wins, and what to do. With `me: all`, "you" are the seat whose turn it is."""

    advice = Choice(
        "Your better move for winning. A tie is `stay`, except that the model hits where staying "
        "is sure to lose. Null once you are out of the round.",
        _MOVES,
        nullable=True,
    )
    stay = Probability("Your chance to win after staying. Null if illegal.", nullable=True)
    hit = Probability("Your chance to win after hitting. Null if illegal.", nullable=True)
    players = ListOf("In seat order.", StandingSchema)
    targets = ListOf("Every legal target of `action_card`, best first.", TargetSchema)
    method = MethodField()
    position = Object("The table as it was read.", TableSchema)


def _work_ms(request: Call[game.Table]) -> float:
    runs, states = predicted_effort(request.position, include=request.options["include"])
    return (
        runs * (0.5 + _MS_A_PAIR_OF_SEATS * len(request.position.players) ** 2)
        + states / STATES_A_MS
    )


GAME = Question(
    path="/v1/flip7/game",
    summary="Play to win",
    description="Each player's chance to win the game, yours after a hit and after a stay, and "
    "whom to give an action card. Exact when the last active hand decides the game and no tie is "
    "in reach; otherwise a model.",
    request=GameRequestSchema,
    answer=GameSchema,
    solve=calling(game.advise, "table"),
    work_ms=_work_ms,
    example={"players": [{"total": 185, "hand": [12, 11, 5]}, {"total": 196, "hand": [12, 10]}]},
    methods=("POST",),
)
