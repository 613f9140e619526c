"""POST /v1/flip7/game."""

from odds.flip7 import game
from odds.flip7.game.edition import EDITION
from odds.table.cards import MOST_PLAYERS
from service.flip7.replay import RecordRequestSchema
from service.flip7.table import PlayerRequestSchema, TableFields, TableSchema
from service.questions.fields import ListOf, Object
from service.questions.odds_fields import Probability
from service.questions.question import Question
from service.questions.records import RecordField
from service.questions.schemas import calling
from service.whole_games import chances


class _TableOrRecord:
    players = ListOf(
        chances.PLAYERS_OR_RECORD, PlayerRequestSchema, most=MOST_PLAYERS, optional=True
    )
    record = RecordField(chances.RECORD, RecordRequestSchema, optional=True)


class GameRequestSchema(chances.GameRequest, TableFields, _TableOrRecord):
    """A whole table, or a game record."""

    position_type, edition = game.Table, EDITION


class StandingSchema(chances.StandingAnswer):
    """One seat's odds. `advice`, `stay` and `hit` are filled in with `me: all`."""

    bust_in_three = Probability("The chance to bust within three forced cards.", nullable=True)


class TargetSchema(chances.TargetAnswer):
    """A seat that may be given the action card."""


class GameSchema(chances.GameAnswer):
    """Who wins, and what to do. With `me: all`, "you" are the seat whose turn it is."""

    players = ListOf("In seat order.", StandingSchema)
    targets = ListOf("Every legal target of `action_card`, best first.", TargetSchema)
    position = Object("The table as it was read.", TableSchema)


GAME = Question(
    path="/v1/flip7/game",
    summary="Play to win",
    description="Each player's chance to win the game, yours after a hit and after a stay, and "
    "whom to give an action card. Exact when this round decides the game, at most two seats are "
    "active and the search fits its budget; otherwise a model.",
    request=GameRequestSchema,
    answer=GameSchema,
    solve=calling(game.advise, "table"),
    heavy=True,
    example={"players": [{"total": 185, "hand": [12, 11, 5]}, {"total": 196, "hand": [12, 10]}]},
)
