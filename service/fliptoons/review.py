"""POST /v1/fliptoons/game-review."""

from dataclasses import replace
from functools import partial

from odds import fliptoons
from service.fliptoons.records import REPLAY
from service.questions.fields import ListOf, Text
from service.questions.odds_fields import Probability
from service.whole_games.reviews import GameReviewSchema, StepSchema, moves_table, review_question


class ToonStepSchema(StepSchema):
    """One move of the record. A turn is judged as a whole, at its first move."""

    turn = Text("The turn that begins with this move, in words.", nullable=True)
    best = Text("The best turn there, in words.", nullable=True)
    best_moves = ListOf("The same, as a record spells it.", Text(), nullable=True)
    cost = Probability(
        "The best turn's value less this one's. 0 for a turn's later moves.", nullable=True
    )


class ToonGameReviewSchema(GameReviewSchema):
    """Who was lucky, and who played well."""

    mistakes = ListOf("The costliest turns, the worst first.", ToonStepSchema)
    moves = ListOf("Every move.", ToonStepSchema)


GAME_REVIEW = replace(
    review_question(REPLAY, fliptoons.review),
    answer=ToonGameReviewSchema,
    csv=partial(moves_table, more=["turn"]),
    example={
        "record": REPLAY.example["record"] | {"moves": [*REPLAY.example["record"]["moves"], "done"]}
    },
)
