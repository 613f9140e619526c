"""`/game-review` of every game: the answer, its table and its chart."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from odds.play.game import RecordData
from odds.play.review import GameReview
from service.formats.charts import curve_chart
from service.formats.csv_tables import Table
from service.questions.fields import Custom, ListOf, Text, Whole
from service.questions.odds_fields import MethodField, Probability, Warnings
from service.questions.question import Question
from service.questions.records import id_field
from service.questions.schemas import AnswerSchema
from service.whole_games.records import WINNER, WINNERS, RecordRequest

_CURVES, _MARKS, _LONGEST_NAME = 4, 12, 12


class StepSchema(AnswerSchema):
    """One move of the record."""

    number = Whole("Counted from 1.")
    round = Whole("Counted from 1.")
    seat = Whole("Who made it. Null for a shuffle or a correction.", nullable=True)
    move = Custom("As the record has it.", {"type": ["string", "object"]})
    wins = ListOf("Each seat's chance to win after it.", Probability(""))
    best = Text("For a choice, the best move: `hit`, `stay` or one with `@`.", nullable=True)
    cost = Probability("For a choice, the best move's value less this one's.", nullable=True)
    luck = Probability("All other change in the seat's own chance.", nullable=True)


class AccountSchema(AnswerSchema):
    """One seat's game: `start + luck - cost + from_others` is `final`."""

    seat = Whole("Counted from 0.")
    id = id_field("The player's name, if one was given.")
    start = Probability("Its chance to win before the first move.")
    luck = Probability("What the cards did to that, with any shuffles and corrections.")
    cost = Probability("What its own choices gave away.")
    from_others = Probability("What the other seats' choices did to it.")
    final = Probability("Its chance after the last move: its share of the win, in a finished game.")


class GameReviewSchema(AnswerSchema):
    """Who was lucky, and who played well."""

    players = ListOf("In seat order.", AccountSchema)
    mistakes = ListOf("The costliest choices, the worst first.", StepSchema)
    moves = ListOf("Every move.", StepSchema)
    winner = WINNER
    winners = WINNERS
    warnings = Warnings(optional=True)
    method = MethodField()


def _names(review: GameReview) -> list[str]:
    return [f"Seat {each.seat}" if each.id is None else str(each.id) for each in review.players]


def moves_table(review: GameReview, more: Sequence[str] = ()) -> Table:
    columns = ["number", "round", "seat", "move", *more, "best", "cost", "luck"]
    rows = [[*(getattr(step, name) for name in columns), *step.wins] for step in review.moves]
    return Table(
        [*columns, *(f"win_{each.seat}" for each in review.players)],
        ([json.dumps(cell) if isinstance(cell, dict) else cell for cell in row] for row in rows),
    )


def _chart(review: GameReview) -> str:
    names = _names(review)
    curves = [
        [float(each.start), *(float(step.wins[each.seat]) for step in review.moves)]
        for each in review.players
    ]
    seats = sorted(sorted(range(len(names)), key=lambda seat: -max(curves[seat]))[:_CURVES])
    starts = {step.round: step.number - 1 for step in reversed(review.moves)}
    every = len(starts) // _MARKS + 1
    labels = [names[seat][:_LONGEST_NAME] for seat in seats]
    if len(set(labels)) < len(labels):
        labels = [f"Seat {seat}" for seat in seats]
    outcome = "The win is shared." if review.winners else "The game goes on."
    if not any(curve[-1] for curve in curves):
        outcome = "The game is lost."
    if review.winner is not None:
        outcome = f"{names[review.winner]} wins."
    if len(names) > _CURVES:
        outcome += f" The {_CURVES} seats that came closest are shown."
    return curve_chart(
        {label: list(enumerate(curves[seat])) for label, seat in zip(labels, seats, strict=True)},
        title="Chances to win",
        subtitle=f"Method: {review.method.kind}. {outcome}",
        x_label="Move",
        y_label="Chance",
        marks={at: f"R{number}" for number, at in starts.items() if (number - 1) % every == 0},
        percent=True,
    )


def review_question(
    replay: Question[RecordRequest, Any], review: Callable[[RecordData], GameReview]
) -> Question[RecordRequest, GameReview]:
    return Question(
        path=replay.path.replace("replay", "game-review"),
        summary="Review a game",
        description="The chances to win after every move, what each choice cost, and each seat's "
        "result split into luck and play. As SVG: a chart of the chances. As CSV: the moves.",
        request=replay.request,
        answer=GameReviewSchema,
        solve=lambda given: review(given["record"]),
        heavy=True,
        example=replay.example,
        csv=moves_table,
        svg=_chart,
    )
