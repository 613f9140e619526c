"""A game record and its replay in requests and answers, for both editions."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from odds.play.game import AWAITED, RecordData
from odds.reading.editions import EDITIONS
from odds.table.cards import MOST_DECKS, MOST_PLAYERS, TARGET
from odds.table.records.moves import LONGEST_TEXT
from odds.table.records.record import VERSION
from odds.table.records.replay import Replay
from odds.table.referee.codes import MOST_MOVES
from odds.table.table import HIGHEST_TARGET
from service.questions.fields import Choice, Custom, ListOf, Object, Text, Whole
from service.questions.odds_fields import MethodField, Warnings
from service.questions.question import Question
from service.questions.records import RecordField, claims_field, players_field, rounds_field
from service.questions.schemas import AnswerSchema, RequestSchema
from service.questions.shapes import array, either, string
from service.whole_games.house_rules import RulesField

RecordRequest: TypeAlias = Mapping[str, RecordData]

WINNER = Whole("The seat that has won. Null until then, and if the win is shared.", nullable=True)
WINNERS = ListOf("The `winner`, or the seats that share the win. Empty until then.", Whole())

_MOVE = either({"type": ["string", "integer"]}, {"type": "object"})


class RecordBase(RequestSchema):
    version = Whole("The version of this format.", low=VERSION, high=VERSION, optional=True)
    game = Choice("The edition, which must be the route's.", EDITIONS, optional=True)
    players = players_field(
        "How many, or their names in seat order. Required unless there is a `start`.",
        MOST_PLAYERS,
        optional=True,
    )
    moves = Custom(
        "Each card as it left the pile, `stay`, `shuffle`, `@2` for a seat that is given a card, "
        "`@2:11` for a card in a hand, or an object for a correction. Or all but corrections, as "
        "one string. A choice is written only where it has two or more options.",
        either(array(_MOVE, most=MOST_MOVES), string(LONGEST_TEXT)),
        optional=True,
    )
    target = Whole(
        f"The total that ends the game, by default {TARGET}.",
        low=1,
        high=HIGHEST_TARGET,
        optional=True,
    )
    deck_count = Whole("How many decks, by default 1.", low=1, high=MOST_DECKS, optional=True)
    dealer = Whole(
        "The first dealer, by default the last seat.", low=0, high=MOST_PLAYERS - 1, optional=True
    )
    rules = RulesField()
    rounds = claims_field(MOST_PLAYERS)


class NextSchema(AnswerSchema):
    """The move that is awaited."""

    seat = Whole("The seat that must make it.")
    awaits = Choice("A `choice` is between a card and a stay.", AWAITED)
    legal = ListOf("Every legal move but corrections, as a record spells them.", Text())
    card = Text("For a `target`, the card that is being played.", nullable=True)


class ReplayAnswer(AnswerSchema):
    rounds = rounds_field(
        "For each finished round, what each seat banked. Null where it was not in the game.",
    )
    totals = ListOf("Each seat's total from those rounds.", Whole())
    winner = WINNER
    winners = WINNERS
    next = Object("What is awaited. Null once the game is over.", NextSchema, nullable=True)
    warnings = Warnings(optional=True)
    method = MethodField()


def replay_question(
    edition: str,
    replay: Callable[[RecordData], Replay],
    record_schema: type[RecordBase],
    table_field: Object,
    moves: list[str],
) -> Question[RecordRequest, Replay]:
    class ReplayRequestSchema(RequestSchema):
        """A game to replay or review."""

        record = RecordField("The game so far.", record_schema)

    class ReplaySchema(ReplayAnswer):
        """A game so far."""

        table = table_field
        record = RecordField("The record as it was read, in its clean form.", record_schema)

    # The contract names a schema after its module's game.
    ReplayRequestSchema.__module__ = ReplaySchema.__module__ = record_schema.__module__
    return Question(
        path=f"/v1/{edition}/replay",
        summary="Replay a game record",
        description="Applies the rules to the cards as they fell: the scores, the table as it "
        "stands, and the move that is awaited. An illegal move is refused by its number.",
        request=ReplayRequestSchema,
        answer=ReplaySchema,
        solve=lambda given: replay(given["record"]),
        example={"record": {"version": VERSION, "game": edition, "players": 3, "moves": moves}},
    )
