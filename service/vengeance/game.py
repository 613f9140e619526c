"""POST /v1/vengeance/game."""

from odds.table.cards import MOST_PLAYERS
from odds.vengeance import game
from odds.vengeance.game.edition import EDITION
from service.questions.fields import ListOf, Object, Text
from service.questions.question import Question
from service.questions.records import RecordField
from service.questions.schemas import calling
from service.vengeance.replay import RecordRequestSchema
from service.vengeance.table import SeatRequestSchema, TableFields, WholeTableSchema
from service.whole_games import chances


class _TableOrRecord:
    players = ListOf(chances.PLAYERS_OR_RECORD, SeatRequestSchema, most=MOST_PLAYERS, optional=True)
    record = RecordField(chances.RECORD, RecordRequestSchema, optional=True)


class GameRequestSchema(chances.GameRequest, TableFields, _TableOrRecord):
    """A whole table, or a game record."""

    position_type, edition = game.Table, EDITION


class StandingSchema(chances.StandingAnswer):
    """One seat's odds. `advice`, `stay` and `hit` are filled in with `me: all`."""


class TargetSchema(chances.TargetAnswer):
    """A seat that may be given the card, or that may lose one."""

    card = Text("The card that is picked from the seat's hand.", optional=True)
    moves = ListOf(
        "The choice as a record spells it, if it is written. Then the best cards for a Steal or a "
        "Swap, if they are yours to pick.",
        Text(),
    )


class GameSchema(chances.GameAnswer):
    """Who wins, and what to do. With `me: all`, "you" are the seat whose turn it is."""

    players = ListOf("In seat order.", StandingSchema)
    targets = ListOf("Every legal use of your card, best first.", TargetSchema)
    position = Object("The table as it was read.", WholeTableSchema)


GAME = Question(
    path="/v1/vengeance/game",
    summary="Play to win",
    description="Each player's chance to win the game, yours after a hit and after a stay, and the "
    "best use of a modifier or an action. A model, except in the smallest endgames.",
    request=GameRequestSchema,
    answer=GameSchema,
    solve=calling(game.advise, "table"),
    heavy=True,
    example={
        "players": [
            {"total": 120, "hand": [3, 9]},
            {"total": 150, "hand": [12, 9, 4]},
            {"hand": [7]},
        ],
        "action_card": "swap",
        "table": ["swap"],
    },
)
