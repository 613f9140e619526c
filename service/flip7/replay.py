"""POST /v1/flip7/replay and /game-review."""

from odds.flip7 import game
from service.flip7.table import TableRequestSchema, TableSchema
from service.questions.fields import Object
from service.questions.schemas import RequestSchema
from service.whole_games.records import RecordBase, RecordField, ReplayAnswer, replay_question
from service.whole_games.reviews import review_question


class RecordRequestSchema(RecordBase):
    """A game of Flip 7, move by move."""

    start = Object("The table, for a game that was joined late.", TableRequestSchema, optional=True)


class ReplayRequestSchema(RequestSchema):
    """A game to replay or review."""

    record = RecordField("The game so far.", RecordRequestSchema)


class ReplaySchema(ReplayAnswer):
    """A game so far."""

    table = Object("The table as it stands, which `/game` takes.", TableSchema)
    record = RecordField("The record as it was read, in its clean form.", RecordRequestSchema)


_MOVES = ["7", "freeze", "@0", "12", "5", "stay"]
REPLAY = replay_question("flip7", game.replay, ReplayRequestSchema, ReplaySchema, _MOVES)
GAME_REVIEW = review_question(REPLAY, game.review)
