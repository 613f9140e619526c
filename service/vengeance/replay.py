"""POST /v1/vengeance/replay and /game-review."""

from odds.vengeance import game
from service.questions.fields import Object, Switch
from service.vengeance.table import WholeTableRequestSchema, WholeTableSchema
from service.whole_games.records import RecordBase, replay_question
from service.whole_games.reviews import review_question


class RecordRequestSchema(RecordBase):
    """A game of With a Vengeance, move by move."""

    brutal = Switch("Brutal Mode, which is off by default.", optional=True)
    start = Object(
        "The table, for a game that was joined late.", WholeTableRequestSchema, optional=True
    )


_TABLE = Object("The table as it stands.", WholeTableSchema)
_MOVES = ["5", "12", "-4", "@1", "9", "stay", "steal", "@2", "@1:12"]
REPLAY = replay_question("vengeance", game.replay, RecordRequestSchema, _TABLE, _MOVES)
GAME_REVIEW = review_question(REPLAY, game.review)
