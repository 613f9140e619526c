"""A Flip 7 position in requests and answers, for every route that takes one."""

from dataclasses import fields
from typing import Any, ClassVar

from odds.flip7.cards import READER
from odds.flip7.objective import (
    LONGEST_UTILITY,
    SCORE_LIMIT,
    Objective,
    Reach,
    Utility,
    read_objective,
)
from odds.flip7.position import ACTION_MODELS, Position
from service.fields import Choice, Field, JsonSchema, Object, Switch, Whole
from service.odds_fields import CardSet, DistributionList, Probability
from service.schemas import AnswerSchema, RequestSchema

_SCORE = {"type": "integer", "minimum": -SCORE_LIMIT, "maximum": SCORE_LIMIT}

# Fields that mean the same on several routes. Each schema takes its own copy.
DISCARDS = CardSet(
    "The discard pile, which becomes the draw pile when that runs out.", READER, default=[]
)
DRAW_PILE = CardSet(
    "The cards left to draw. By default, the deck less `hand`, `table` and `discards`.",
    READER,
    counts=True,
    optional=True,
)
DECK_COUNT = Whole("How many decks are shuffled together.", low=1, high=2, default=1)


class ObjectiveField(Field):
    """`expected_score`, `{"reach": 40}` or a utility. As text: `reach:40`, `utility:0,1,4`."""

    may_hold_cards = False

    def read(self, value: Any, name: str) -> Objective:
        is_json = isinstance(value, str) and value.lstrip().startswith("{")
        return read_objective(self.from_text(value, name) if is_json else value)

    def write(self, value: Objective) -> Any:
        if isinstance(value, Utility):
            worths = [int(each) if each.denominator == 1 else float(each) for each in value.worths]
            return {"utility": worths, "from": value.start}
        return {"reach": value.target} if isinstance(value, Reach) else "expected_score"

    def json_schema(self, convert: Any) -> JsonSchema:
        reach = {"reach": {**_SCORE, "description": "The least score that counts as a success."}}
        utility = {
            "utility": {
                "type": "array",
                "items": {"type": "number"},
                "minItems": 1,
                "maxItems": LONGEST_UTILITY,
                "description": "The worth of each banked score. Its ends extend outward.",
            },
            "from": {**_SCORE, "default": 0, "description": "The score of the first worth."},
        }
        closed = {"type": "object", "additionalProperties": False}
        return {
            "oneOf": [
                {"type": "string", "enum": ["expected_score"]},
                {**closed, "properties": reach, "required": ["reach"]},
                {**closed, "properties": utility, "required": ["utility"]},
            ]
        }


class _PositionFields:
    hand = CardSet("The cards in front of you.", READER, default=[])
    table = CardSet(
        "Cards in front of the other players, which no reshuffle brings back this round.",
        READER,
        default=[],
    )
    discards = DISCARDS
    draw_pile = DRAW_PILE
    deck_count = DECK_COUNT
    actions = Choice(
        "`give_away`: others are still in, and you hand them each Freeze, Flip Three and spare "
        "Second Chance. `self`: you are the last one in, so they all land on you.",
        ACTION_MODELS,
        default="give_away",
    )
    forced_draws = Whole("Cards that you still owe to a Flip Three.", low=0, high=18, default=0)
    freeze_pending = Switch("A Freeze on you waits behind the forced draws.", default=False)
    objective = ObjectiveField(
        "What to maximise: the expected score, the chance to bank at least `reach`, or the "
        "expected `utility`. In a URL or a command: `expected_score`, `reach:40`, `utility:0,1,4`.",
        default="expected_score",
    )


class StartsFromPosition(RequestSchema):
    """The base of requests that are a game's position and more: override `build_with`."""

    position_type: ClassVar[type]

    def build(self, **given: Any) -> Any:
        names = [field.name for field in fields(self.position_type) if field.name in given]
        position = self.position_type(**{name: given.pop(name) for name in names})
        return self.build_with(position, **given)

    def build_with(self, position: Any, **others: Any) -> Any:
        return position


class PositionRequest(_PositionFields, StartsFromPosition):
    """A request that starts from a Flip 7 position."""

    position_type = Position


class PositionSchema(_PositionFields, AnswerSchema):
    """A position as it was read. It can be sent back as a request."""


class PositionEcho(Object):
    """The answer's `position`."""

    def __init__(self, **kw: Any) -> None:
        super().__init__("The position as it was read.", PositionSchema, **kw)


class OutcomesSchema(AnswerSchema):
    """How the round ends."""

    expected_score = Probability("The mean banked score.")
    bust = Probability("The chance to bust.")
    flip7 = Probability("The chance to collect seven different numbers.")
    distribution = DistributionList("The chance of each banked score. A bust counts as 0.")
