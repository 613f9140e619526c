"""A FlipToons record in requests and answers, and POST /v1/fliptoons/replay."""

from collections.abc import Mapping
from typing import Any

from marshmallow import ValidationError, validates_schema

from odds import fliptoons
from odds.errors import OddsError
from odds.fliptoons.records.moves import LONGEST_TEXT, MOST_MOVES
from odds.fliptoons.records.record import BOTH, GAME, VERSION
from odds.fliptoons.records.replay import Replay
from odds.fliptoons.records.start import PHASES, QUESTIONS
from odds.fliptoons.rules.cards import MOST_OPPONENTS, MOST_PLAYERS, SEASONS
from odds.fliptoons.rules.dealing import DIFFICULTIES
from odds.fliptoons.rules.referee.state import STEPS
from odds.play.game import AWAITED, RecordData
from service.fliptoons.schemas import Order, Pile
from service.fliptoons.score import ExtraSchema, SpaceSchema
from service.fliptoons.turns import MarketField
from service.problems import MissingField
from service.questions.fields import Choice, Custom, ListOf, Object, Switch, Text, Whole
from service.questions.odds_fields import MethodField
from service.questions.question import Question
from service.questions.records import (
    RecordField,
    claims_field,
    id_field,
    players_field,
    rounds_field,
)
from service.questions.schemas import AnswerSchema, Call, CallSchema, RequestSchema, parameters_of
from service.questions.shapes import array, either, integer, string

_OF_A_TURN = parameters_of(fliptoons.MarketPosition)


class ToonRecordSchema(RequestSchema):
    """A whole game: its settings and its moves."""

    version = Whole("The version of this format.", low=VERSION, high=VERSION, optional=True)
    game = Choice("The game.", (GAME,), optional=True)
    players = players_field("How many, or their names clockwise.", MOST_PLAYERS)
    season = Custom(
        "By default 1, or both for five players or more.",
        either(integer(1, SEASONS), {"type": "string", "enum": [BOTH]}),
        optional=True,
    )
    difficulty = Choice("For one player. By default `normal`.", DIFFICULTIES, optional=True)
    first_player = Whole("Who buys first, by default 0.", low=0, high=MOST_OPPONENTS, optional=True)
    starters = ListOf(
        "With both seasons, the season of each seat's starter deck. By default they alternate.",
        Whole(low=1, high=SEASONS),
        most=MOST_PLAYERS,
        optional=True,
    )
    unrecorded = Switch("Whether only seat 0's cards are followed.", optional=True)
    start = Custom(
        "For a game joined late: a `table` as a replay answers it, with every field optional.",
        {"type": "object"},
        optional=True,
    )
    moves = Custom(
        "Each card as it came up, and each step of a turn: `hire goat`, `dismiss bee`, `done` and "
        "so on. `fame 12` stands for a whole flip, and an object is a correction. Or all but "
        "corrections, as one string.",
        either(array({"type": ["string", "object"]}, most=MOST_MOVES), string(LONGEST_TEXT)),
        optional=True,
    )
    rounds = claims_field(MOST_PLAYERS)


class ToonReplayRequestSchema(RequestSchema):
    """A record."""

    record = RecordField("The game so far.", ToonRecordSchema)


class TurnOrRecord(CallSchema):
    """The base of requests for advice. With a `record`, none of the table's fields is required."""

    record = RecordField(
        "A game record that awaits a step of a turn, in place of the table's fields.",
        ToonRecordSchema,
        optional=True,
    )

    def __init__(self, **options: Any) -> None:
        self._needed: list[str] = []
        super().__init__(**options)

    def on_bind_field(self, field_name: str, field_obj: Any) -> None:
        if field_obj.required:
            self._needed.append(field_name)
            field_obj.required = False
            help = f"{field_obj.description} Required unless there is a `record`."
            field_obj.metadata = {"description": help}

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def _check_needed(self, _: object, sent: Mapping[str, Any], **_options: Any) -> None:
        lacking = [name for name in self._needed if sent.get(name) is None]
        if lacking and sent.get("record") is None:
            detail = "is required, unless there is a record"
            raise ValidationError({name: [MissingField("", detail)] for name in lacking})

    def call_with_record(self, given: dict[str, Any]) -> Call[Any]:
        record, table = given.pop("record"), {*parameters_of(self.position_type), *_OF_A_TURN}
        if not isinstance(record, dict):
            raise OddsError("record", "must be an object with players and moves")
        for name in (name for name in list(given) if name in table):
            if given.pop(name) != self.fields[name].deserialize(None):
                raise OddsError(name, "cannot go with a record, which has the whole table")
        return Call(record, given)


class OptionSchema(AnswerSchema):
    """A legal move, in parts."""

    move = Text("As a record spells it.")
    action = Text("Its first word.")
    card = Text("The card that it hires, dismisses or moves, or whose redraw it is.", optional=True)
    cost = Whole("The fame that it takes.")
    position = Whole("The card's position in the market, from 0.", optional=True)
    row = Whole("The card's row in the grid.", optional=True)
    column = Whole("The card's column in the grid.", optional=True)
    seat = Whole("The seat that it names.", optional=True)
    cards = Order("The cards to redraw.", optional=True)


class NextStepSchema(AnswerSchema):
    """The move that is awaited."""

    seat = Whole("Whose it is. The round's first player deals to the market.")
    awaits = Choice("A `choice` is an action, and a `target` is for an effect.", AWAITED)
    step = Choice("What the move is for.", tuple(STEPS))
    card = Text("For an effect, the card that has it.", nullable=True)
    legal = ListOf("The moves as a record spells them, without `skip` or a flip's fame.", Text())
    options = ListOf("The same in parts. Empty where a card is awaited.", OptionSchema)


class SeatedSchema(AnswerSchema):
    """One player."""

    id = id_field("The player's name.")
    deck = Pile("The deck, with its grid, after any trade.")
    dismissed = Pile("The dismissed pile.")
    flip = Order("This flip's cards, as they came up.")
    gained = Order("The toon cards that this flip brought in.")
    dismissed_in_flip = Order("The cards that it dismissed.")
    grid = ListOf(
        "The grid so far, or in the Market what is left of it. Null if it is not recorded.",
        SpaceSchema,
        nullable=True,
    )
    new_cards = Order("In the Market with no `grid`, the cards that came after the flip.")
    fame = Whole("This flip's score so far, without `award`. Null if not known.", nullable=True)
    extras = ListOf("The part of it that belongs to no card.", ExtraSchema)
    award = Whole("What Critic's Choice adds in this flip.")
    to_spend = Whole("In the Market, the fame left. Null if it is not known.", nullable=True)
    actions_left = Whole("In the Market, the actions left.")
    pending = Order("The cards whose effects are due.")
    done = Switch("Whether its flip is over; in the Market, whether its turn is.")
    sits_out = Switch("Whether it is out of a tie-break.")


class GameTableSchema(AnswerSchema):
    """The table as it stands. It can be a record's `start`."""

    round = Whole("From 1. The Final Flip counts as one.")
    phase = Choice("`cleanup` is a round's last refill. `scored` follows the Final Flip.", PHASES)
    first_player = Whole("Who buys first in this round.")
    players = ListOf("In seat order.", SeatedSchema)
    market = MarketField("In price order, with null for a gap.")
    prices = ListOf("What each position costs.", Whole())
    to_deal = ListOf("The positions that await cards, from 0.", Whole())
    to_discard = Whole("How many of a solo set-up's discards are still to come.")
    seen = Pile("The toon cards that are known to have left the game.")
    toon_deck = Pile("The toon cards that are placed nowhere.")
    toons_left = Whole("How many of them the toon deck holds.")
    in_view = Pile("What the grids that are not recorded show.")
    last_round = Switch("Whether the Final Flip follows this round, or is under way.")
    final_flip = Switch("Whether this is the Final Flip, or a tie-break.")
    critics_choice = Whole("The seat with the award.", nullable=True)
    to_ask = ListOf("What the record has still to say.", Choice("", QUESTIONS))


class ToonReplaySchema(AnswerSchema):
    """A game so far."""

    rounds = rounds_field(
        "Each seat's fame in each round, or null where it is not known. The Final Flip is a round, "
        "with Critic's Choice in it, and so is each tie-break."
    )
    winner = Whole("Null until the game is over, and if a solo game is lost.", nullable=True)
    next = Object("What is awaited. Null once the game is over.", NextStepSchema, nullable=True)
    table = Object("The table as it stands.", GameTableSchema)
    record = RecordField("The record in its clean form.", ToonRecordSchema)
    method = MethodField()


_MARKET = ["goat", "eagle", "bull", "rooster", "butterfly"]
_FLIP = ["snail", "dragonfly", "bee", "caterpillar", "skunk", "caterpillar"]

REPLAY: Question[Mapping[str, RecordData], Replay] = Question(
    path="/v1/fliptoons/replay",
    summary="Replay a game record",
    description="Applies the rules to the cards as they came up: each round's fame, the table as "
    "it stands, and the move that is awaited. An illegal move is refused by its number.",
    request=ToonReplayRequestSchema,
    answer=ToonReplaySchema,
    solve=lambda given: fliptoons.replay(given["record"]),
    example={
        "record": {
            "version": VERSION,
            "game": GAME,
            "players": 2,
            "moves": [*_MARKET, *_FLIP, "fame 6"],
        }
    },
)
