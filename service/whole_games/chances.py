"""What `/game` takes and answers in both editions."""

from typing import Any, ClassVar

from odds.errors import OddsError
from odds.table.edition import Edition
from odds.table.referee.codes import STATUSES
from odds.table.winning.advice import INCLUDES
from odds.table.winning.position import GamePosition, position_of
from service.problems import MissingField
from service.questions.fields import Choice, Field, ListOf, Object, Switch, Whole
from service.questions.odds_fields import Include, MethodField, Probability, Warnings
from service.questions.records import id_field
from service.questions.schemas import AnswerSchema, Call, CallSchema

PLAYERS_OR_RECORD = "In seat order. Required unless there is a `record`."
RECORD = "A game record, in place of the table's fields. `me` is then by default the awaited seat."
_MOVES = ("hit", "stay")


class GameRequest(CallSchema):
    """A table or a record, read as a `GamePosition`."""

    edition: ClassVar[Edition]

    include = Include(
        "`fractions` gives an exact answer's chances as fractions too. `round` and `rollout` add "
        "those fields, and take a second or two, or longer at a large table.",
        INCLUDES,
    )
    exact = Switch(
        "Search harder for an exact answer. In Flip 7, also refuse with `over_budget`, rather than "
        "use the model, where a last hand that decides the game is too large to solve.",
        default=False,
    )

    def build(self, **given: Any) -> Call[GamePosition]:
        if "record" not in given:
            if "players" not in given:
                raise MissingField("players", "is required, unless there is a record")
            call = super().build(**given)
            return Call(position_of(self.edition, call.position), call.options)
        record, me = given.pop("record"), given.pop("me", None)
        options = {name: given.pop(name) for name in ("include", "exact")}
        for name, value in given.items():
            if value != self.fields[name].deserialize(None):
                raise OddsError(name, "cannot go with a record, which has the whole table")
        if not isinstance(record, dict):
            raise OddsError("record", "must be an object with players and moves")
        return Call(position_of(self.edition, record, me), options)


class StandingAnswer(AnswerSchema):
    seat = Whole("The seat, counted from 0.")
    id = id_field("The player's `id`, if one was given.")
    status = Choice("The seat's status.", STATUSES)
    score = Whole("The points that it would bank now.")
    win = Probability("Its chance to win the game; with `action_card`, after the best target.")
    bust_next_card = Probability(
        "The chance that the next card busts it. Null if it cannot draw or its cards are unknown.",
        nullable=True,
    )
    advice = Choice("Its better move, were it its turn.", _MOVES, nullable=True)
    stay = Probability("Its chance to win after staying.", nullable=True)
    hit = Probability("Its chance to win after hitting.", nullable=True)


class TargetAnswer(AnswerSchema):
    seat = Whole("The seat, counted from 0.")
    id = id_field("The player's `id`, if one was given.")
    win = Probability("Your chance to win if the card goes there.")
    gain = Probability("That chance, less what it would be without the card. It can be negative.")


class RoundOddsSchema(AnswerSchema):
    """How this round ends for one seat."""

    seat = Whole("The seat, counted from 0.")
    expected_score = Probability("The points that it banks, on average.")
    bust = Probability("The chance that it ends the round busted.")
    flip7 = Probability("The chance that it makes a Flip 7.")


class RoundSchema(AnswerSchema):
    """This round at this table, with everyone's attacks and reactions."""

    players = ListOf("In seat order.", RoundOddsSchema)
    method = MethodField()


class RolloutSchema(AnswerSchema):
    """The answer's chances to win, found again by playing on."""

    stay = Probability("Yours after staying.", nullable=True)
    hit = Probability("Yours after hitting.", nullable=True)
    players = ListOf("Each seat's.", Probability(""))
    targets = ListOf("Yours after each of the first few `targets`.", Probability(""))
    method = MethodField()


class GameAnswer(AnswerSchema):
    advice = Choice(
        "Your better move for winning; or for points, where both win or lose alike. Null once you "
        "are out of the round, and while a record awaits a card.",
        _MOVES,
        nullable=True,
    )
    stay = Probability("Your chance to win after staying. Null if illegal.", nullable=True)
    hit = Probability("Your chance to win after hitting. Null if illegal.", nullable=True)
    players = Field()  # Each edition declares these two again, and they keep their places.
    targets = Field()
    round = Object("With `include: round`.", RoundSchema, optional=True)
    rollout = Object("With `include: rollout`.", RolloutSchema, optional=True)
    warnings = Warnings(optional=True)
    method = MethodField()
