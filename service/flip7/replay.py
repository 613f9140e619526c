"""POST /v1/flip7/replay and /game-review."""

from odds.flip7 import game
from service.flip7.table import TableRequestSchema, TableSchema
from service.questions.fields import Object
from service.whole_games.records import RecordBase, replay_question
from service.whole_games.reviews import review_question


class RecordRequestSchema(RecordBase):
    """A game of Flip 7, move by move."""

    start = Object("The table, for a game that was joined late.", TableRequestSchema, optional=True)


_TABLE = Object("The table as it stands, which `/game` takes.", TableSchema)
_MOVES = ["7", "freeze", "@0", "12", "5", "stay"]
REPLAY = replay_question("flip7", game.replay, RecordRequestSchema, _TABLE, _MOVES)
GAME_REVIEW = review_question(REPLAY, game.review)
